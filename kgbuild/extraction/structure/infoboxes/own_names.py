"""The fields that give other names of a box's subject."""

from collections.abc import Iterator
from string import ascii_lowercase

from kgbuild.document import BARRIER
from kgbuild.extraction.statement import Name, Statement
from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.infoboxes.entries import Entry
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.statements import DOUBTFUL, Source, Value, statement
from kgbuild.extraction.structure.values.heads import NOTHING, PLAIN
from kgbuild.extraction.structure.values.parts import cut, without_notes
from kgbuild.language.word_lists import word_list
from kgbuild.structure import Box

_NAMES = word_list("fields.names")
_NAMING = word_list("fields.naming")
_PUBLISHED = word_list("fields.published_names")
_LONGEST_NAME = 80


def is_naming(entry: Entry, box: Box, page: Page) -> bool:
    """ "birth name" is such a field, as is a lake's "lake name" and a conflict's "conflict"."""
    *stem, last = entry.label.words
    kind = box.kind.split()
    if last in ("name", "names") and all(word in _NAMING or word in kind for word in stem):
        return True
    if last in _NAMES - {"name", "names"} or (
        entry.fields[0] == box.fields[0].name and kind[-1:] == [last]
    ):
        return True
    return last in ("name", "title") and page.is_own_name(without_notes(entry.lines[0].text))


def read_names(entry: Entry, source: Source, page: Page) -> Iterator[Statement | Name]:
    phrase = labels.for_one(entry.label.words)
    if source.confidence <= DOUBTFUL:
        return
    is_list = phrase != entry.label.phrase or phrase in ("alias", "nickname", "pseudonym")
    for line in entry.lines:
        if line.text.endswith(":") or (
            phrase == "name" and "," in line.text and entry.fields == ("NAME",)
        ):
            continue
        whole = [without_notes(line.text)]
        for name in [part.text for part in cut(line)] if is_list else whole:
            if not 1 < len(name) <= _LONGEST_NAME or BARRIER in name or name.lower() in NOTHING:
                continue
            if name[0] in ascii_lowercase or (":" in name and not page.is_own_name(name)):
                continue
            yield Name(source.subject, name, 1, alias=True)
            if phrase in _PUBLISHED and not entry.in_group:
                here = source._replace(shown=f"{entry.label.phrase.capitalize()}: {line.text}")
                published = "scientific name" if phrase.endswith(("nomial", "taxon")) else phrase
                yield statement(here, Value(published, name, PLAIN, "string"))
