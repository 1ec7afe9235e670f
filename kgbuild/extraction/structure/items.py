"""How one item of a list, or the subject of one row, relates to the page's subject."""

import re
from collections.abc import Iterator

from kgbuild.document import key_title
from kgbuild.extraction.statement import Statement
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.parts import LINK, Part, without_notes
from kgbuild.extraction.structure.sections import Section
from kgbuild.extraction.structure.statements import Source, statement
from kgbuild.extraction.structure.things import NOTHING, is_role
from kgbuild.extraction.structure.values import Value
from kgbuild.language.word_lists import word_list
from kgbuild.mentions import names

LINKED, PLAIN = 0.96, 0.94
"""How often an item is right that opens with a link, or with a plain name or title."""

WORKS = ("records", "films", "writings", "works", "tracks", "episodes")
PEOPLE = ("members", "credits", "cast", "people")

_AWARD_WORDS = word_list("headings.award_words")
_THEN = r"(?:\.?$|\"? ?(?:[-–—:]|\.\.\.|…) ?| (?:as|by|with|for|in|at|from|featuring|feat\.) )"
_LINK_FIRST = re.compile(rf"(?:[Tt]he |Sir |Dr\.? )?{LINK}{_THEN}")
_NAME_FIRST = re.compile(rf"([^{LINK}]+?)(?:$| ?(?:[–—:]|\.\.\.|…) ?| (?:-|as) )")


def leading(part: Part, family: str, page: Page) -> tuple[str, float, str] | None:
    """The entity with which an item opens, the trust in it, and the words that follow."""
    if _LINK_FIRST.match(part.shape):
        text, link = part.links[0]
        key = page.linked(text, link) if not link.section else None
        if family in WORKS and link.section:
            key = page.work(text)
        return (key, LINKED, _after(part.text, text)) if key else None
    if family in WORKS and part.title and not part.shape.startswith(LINK):
        title = without_notes(part.title) if part.title.endswith(")") else part.title
        if 0 < len(title) < 120 and title.lower() not in NOTHING and not title[0].islower():
            return page.work(title), PLAIN, _after(part.text, title)
    named = _NAME_FIRST.match(part.shape) if family in PEOPLE else None
    if named and names.may_be_personal(named[1]) and not is_role(named[1]):
        is_known = names.name_gender(named[1]) is not None
        if (is_known or not all(map(names.is_common_word, named[1].split()))) and (
            key := page.named(named[1])
        ):
            return key, PLAIN, _after(part.text, named[1])
    return None


def _after(text: str, name: str) -> str:
    return text.partition(name)[2].strip(" \"'.…:-–—")


def related(item: Value, section: Section, source: Source, page: Page) -> Iterator[Statement]:
    """`item.object` is the item's entity, and `item.note` what is said beside it."""
    if not source.subject or item.object == source.subject or not _fits(item.object, section):
        return
    relation, is_turned = _relation(item, section, page)
    if relation is None:
        return
    item = item._replace(phrase="member" if relation == "member" else section.phrase)
    if is_turned:
        source, item = source._replace(subject=item.object), item._replace(object=source.subject)
    yield statement(source, item, relation if relation not in ("", "member") else None)


def is_award(key: str) -> bool:
    return not _AWARD_WORDS.isdisjoint(key_title(key).lower().split())


def _fits(key: str, section: Section) -> bool:
    title = key_title(key)
    if section.family == "awards":
        return is_award(key)
    if section.family in PEOPLE:
        return not names.is_place(title) and not is_role(names.short_forms(title)[0])
    return not names.is_country(title) or section.phrase.endswith(
        ("country", "state", "operator", "nation")
    )


def _relation(item: Value, section: Section, page: Page) -> tuple[str | None, bool]:
    """A core relation, "" for the heading's phrase, or None; and whether the item comes first."""
    family, noun = section.family, section.phrase.rpartition(" ")[2]
    if family in ("records", "films", "writings", "works"):
        if not page.is_maker:
            is_own = family in ("records", "works") or section.phrase in ("novel", "publication")
            return ("" if is_own and not section.is_grouped else None), False
        if family == "films":
            return ("actedIn" if item.note.startswith("as ") else "workedOn"), False
        if family == "records" and (section.is_grouped or not page.records_alone):
            return "workedOn", False
        return {"album": "albumBy", "single": "singleBy"}.get(noun, "workBy"), True
    if family == "credits":
        is_band = page.is_maker and not page.is_person
        return (
            "member"
            if is_band and noun == "personnel"
            else ""
            if is_band
            else "workedOn"
            if page.is_work
            else None
        ), not is_band
    if family in ("cast", "tracks", "episodes"):
        relation = {"cast": "actedIn", "tracks": "trackOn", "episodes": "episodeOf"}[family]
        return (relation if page.is_work else None), True
    return ("" if family not in ("births", "deaths") else None), False
