"""Which column of a table holds each row's subject, and which others describe that subject."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.labels import Label, read_label
from kgbuild.extraction.structure.lists.items import PEOPLE, WORKS, dating
from kgbuild.extraction.structure.lists.sections import Section
from kgbuild.extraction.structure.page import Page
from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list

KNOWN_COLUMN, ANY_COLUMN = 0.94, 0.8
"""The trust in a column that is known to describe a row's subject, and in any other."""

_SUBJECTS = word_list("headings.subject_columns")
_TITLES = word_list("headings.title_columns")
_PEOPLE = word_list("headings.people_columns")
_COUNTING = word_list("headings.counting_columns")
_OF_THINGS = word_list("headings.own_columns")
_OF_WORKS = word_list("headings.work_columns")
_OCCASIONS = word_list("headings.occasions")
_NOTE = re.compile(r"\((?!s\))[^()]*\)")
_SCALE = re.compile(r"000|illion|thousand|%")


class Column(NamedTuple):
    number: int
    label: Label
    confidence: float


def header(name: str) -> Label:
    """It keeps its unit, "Area (km²)", and loses other notes, "Population (2010)".

    A column in thousands has no words, and so is not read.
    """
    label = read_label(name)
    if label.unit or "(" not in name:
        return label
    return Label(()) if _SCALE.search(name) else read_label(_NOTE.sub("", name))


def subject_column(columns: Sequence[Label], above: Section | None, page: Page) -> int | None:
    """The first that does more than count or date the rows, if its header names a thing."""
    if above and above.family == "cast":
        actors = (
            n for n, label in enumerate(columns) if label.phrase.endswith(("actor", "actress"))
        )
        return next(actors, None)
    for number, label in enumerate(columns):
        if not _only_counts(label):
            heads_plain_table = not number and not page.is_encyclopedia
            return number if heads_plain_table or _names_a_thing(label, above) else None
    return None


def family_of(column: Label, above: Section | None) -> str:
    if above and above.family in (*WORKS, *PEOPLE):
        return above.family
    return "works" if column.words[-1] in _TITLES else "things"


def is_announced(column: Label, above: Section) -> bool:
    """Whether the column holds what the heading announces, and not "City" under "Singles"."""
    noun = labels.singular(column.words[-1])
    if column.words[0] == "track":
        return above.family == "tracks"
    wanted = _TITLES if above.family in WORKS else _PEOPLE if above.family in PEOPLE else ()
    return noun == "name" or (noun in wanted if wanted else above.phrase.endswith(noun))


def describing(
    columns: Sequence[Label], main: int, above: Section | None, page: Page
) -> Iterator[Column]:
    phrases = [label.phrase for label in columns]
    is_work = family_of(columns[main], above) in WORKS
    is_record = above is not None and above.family == "records"
    is_occasion = not is_record and any(_OCCASIONS.intersection(own.words) for own in columns)
    # Under "Music videos", the director is not the song's.
    is_elsewhere = is_work and not above and page.is_encyclopedia and "air date" not in str(phrases)
    if is_occasion or is_elsewhere or phrases.count(phrases[main]) > 1:
        return
    known = _OF_WORKS if is_work else _OF_THINGS
    for number, label in enumerate(columns):
        if number == main or not label.words or phrases.count(label.phrase) > 1:
            continue
        if label.phrase == "year" and above and (phrase := dating(above)):
            yield Column(number, read_label(phrase), KNOWN_COLUMN)
        elif label.phrase in known or labels.for_one(label.words) in known:
            yield Column(number, label, KNOWN_COLUMN)
        elif not page.is_encyclopedia and _is_an_attribute(label, page):
            yield Column(number, label, ANY_COLUMN)


def _only_counts(label: Label) -> bool:
    words = label.words
    return (
        not words
        or label.phrase in _COUNTING
        or words[-1] in ("number", "code")
        or labels.is_layout(words)
    )


def _names_a_thing(label: Label, above: Section | None) -> bool:
    """Station; Episode title; and "Head coach" under "Head coaches"."""
    noun = labels.singular(label.words[-1])
    if len(label.words) > 1:
        is_name = len(label.words) == 2 and noun in ("title", "name")
        return is_name or bool(above and above.phrase == label.phrase)
    return noun in _SUBJECTS or noun in _TITLES or bool(above and above.phrase.endswith(noun))


def _is_an_attribute(label: Label, page: Page) -> bool:
    """ "Supplier" is one. "Basic", "Q3" and "2019" head the things or times that are compared."""
    words = label.words
    if label.number or len(words) > 4 or labels.is_layout(words) or labels.is_vague(words):
        return False
    is_adjective = len(words) == 1 and wordnet.can_be(words[0], "a")
    return page.understands(words) and not (is_adjective and not labels.is_participle(words[0]))
