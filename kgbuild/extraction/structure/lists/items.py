"""How one item of a list, or the subject of one row, relates to the page's subject."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kgbuild.document import key_title
from kgbuild.extraction.statement import Statement
from kgbuild.extraction.structure.lists.sections import Section
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.statements import Source, Value, statement
from kgbuild.extraction.structure.values.heads import NOTHING, is_role
from kgbuild.extraction.structure.values.parts import LINK, Part, without_notes
from kgbuild.language.word_lists import word_list
from kgbuild.mentions import names

LINKED, PLAIN = 0.96, 0.94
"""The trust in an item that opens with a link, or with a plain name or title."""

MADE = ("records", "films", "writings", "works")
WORKS = (*MADE, "tracks", "episodes")
PEOPLE = ("members", "credits", "cast", "people")

STANDS_IN = re.compile(r"(?i)\b(?:touring|tour|session|live|guest|backing|substitute|additional)")

_DIVISIONS, _TAXA = word_list("headings.divisions"), word_list("headings.taxa")
_AWARD_WORDS = word_list("headings.award_words")
_OF_COUNTRIES = ("country", "state", "operator", "nation")
_PARTS_OF_A_WORK = {
    "credits": "workedOn",
    "cast": "actedIn",
    "tracks": "trackOn",
    "episodes": "episodeOf",
}
_LONGEST_TITLE = 120
_VERSION = re.compile(
    r"(?i)(?:^|[(\[])[^()]*\b(?:remix|mix|live|edit|version|demo|acoustic)(?:[)\]]|$)"
)
_THEN = r"(?:\.?$|\"? ?(?:[-–—:]|\.\.\.|…) ?| (?:as|by|with|for|in|at|from|featuring|feat\.) )"
_LINK_FIRST = re.compile(rf"(?:[Tt]he |Sir |Dr\.? )?{LINK}{_THEN}")
_NAME_FIRST = re.compile(rf"([^{LINK}]+?)(?:$| ?(?:[–—:]|\.\.\.|…) ?| (?:-|as) )")


class Tie(NamedTuple):
    relation: str | None = None
    """A core relation; or else the heading's phrase serves."""
    from_item: bool = False


def leading(part: Part, family: str, page: Page) -> Value | None:
    """The entity with which an item opens. Its note is the words that follow."""
    name, key, confidence = "", None, PLAIN
    is_a_species = family == "things" and part.title and part.shape.startswith(f"{LINK} ")
    if _LINK_FIRST.match(part.shape) or is_a_species:
        name, link = part.links[0]
        if not link.section:
            key, confidence = page.linked(name, link), LINKED
        elif family in WORKS:
            key = page.work(name)
    elif family in WORKS and not part.shape.startswith(LINK):
        name = without_notes(part.title).strip(" )") if part.title.endswith(")") else part.title
        key = page.work(name) if _is_title(name) else None
    elif family in PEOPLE and (found := _NAME_FIRST.match(part.shape)):
        name = found[1]
        key = page.named(name) if _is_personal(name) else None
    if not key:
        return None
    return Value("", key, confidence, note=part.text.partition(name)[2].strip(" \"'.…:-–—"))


def related(item: Value, section: Section, source: Source, page: Page) -> Iterator[Statement]:
    tie = _tie(item, section, page)
    if not tie or source.subject in ("", item.object) or not _fits(item.object, section):
        return
    item = item._replace(phrase=_phrase(section))
    if tie.from_item:
        source, item = source._replace(subject=item.object), item._replace(object=source.subject)
    yield statement(source, item, tie.relation)


def _phrase(section: Section) -> str:
    """Under "Members", then "Touring", stand no members."""
    phrase = "member" if section.phrase == "personnel" else section.phrase
    stands_in = STANDS_IN.search(section.context) if section.family in PEOPLE[:2] else None
    is_lost = stands_in and phrase.endswith("member") and not STANDS_IN.search(phrase)
    return f"{stands_in[0].lower()} member" if stands_in and is_lost else phrase


def dating(section: Section) -> str | None:
    """What a year beside one of these works is. Beside a series it is when someone was in it."""
    noun = section.phrase.rpartition(" ")[2]
    if section.family == "records" or noun in ("film", "movie"):
        return "release date"
    return "publication date" if noun in ("book", "novel") else None


def is_a_version(title: str) -> bool:
    """The length of a remix is not the song's."""
    return bool(_VERSION.search(title))


def is_award(key: str) -> bool:
    return not _AWARD_WORDS.isdisjoint(key_title(key).lower().split())


def _is_title(text: str) -> bool:
    return 0 < len(text) < _LONGEST_TITLE and text.lower() not in NOTHING and not text[0].islower()


def _is_personal(text: str) -> bool:
    """Ann Lee, but not "Record Producer" or "Main Cast"."""
    if not names.may_be_personal(text) or is_role(text):
        return False
    return names.name_gender(text) is not None or not all(map(names.is_common_word, text.split()))


def _fits(key: str, section: Section) -> bool:
    """Under "Sister cities", a country only says where the city is."""
    title = key_title(key)
    if section.family == "awards":
        return is_award(key)
    if section.family in PEOPLE:
        return not names.is_place(title) and not is_role(names.short_forms(title)[0])
    return not names.is_country(title) or section.phrase.endswith(_OF_COUNTRIES)


def _tie(item: Value, section: Section, page: Page) -> Tie | None:
    family = section.family
    if family in MADE:
        return _made(item, section, page)
    if section.phrase in _DIVISIONS and page.is_territory:
        return Tie("locatedIn", from_item=True)
    if section.phrase in _TAXA:
        return Tie("inTaxon", from_item=True) if page.is_taxon else Tie()
    if section.phrase == "story" and page.is_work:
        return Tie("includedIn", from_item=True)
    if family == "credits" and page.is_band:
        return Tie()
    if family in _PARTS_OF_A_WORK:
        is_work = page.is_work or (family == "cast" and not page.is_maker)
        return Tie(_PARTS_OF_A_WORK[family], from_item=True) if is_work else None
    return None if family in ("births", "deaths") else Tie()


def _made(item: Value, section: Section, page: Page) -> Tie | None:
    """A filmography does not say who acted, nor a drummer's discography whose records they are."""
    family = section.family
    if not page.is_maker:  # Its "Books" and "Films" are about it.
        is_own = family in ("records", "works") or section.phrase in ("novel", "publication")
        return Tie() if is_own and not section.is_grouped else None
    if family == "films":
        return Tie("actedIn" if item.note.startswith("as ") else "workedOn")
    if family == "records" and (section.is_grouped or not page.records_alone):
        return Tie("workedOn")
    noun = section.phrase.rpartition(" ")[2]
    return Tie({"album": "albumBy", "single": "singleBy"}.get(noun, "workBy"), from_item=True)
