"""The statements in lists under a heading."""

import re
from collections.abc import Iterator

from kgbuild.document import Paragraph, key_title
from kgbuild.extraction.statement import Statement
from kgbuild.extraction.structure.labels import word_table
from kgbuild.extraction.structure.lists.items import (
    LINKED,
    PLAIN,
    STANDS_IN,
    WORKS,
    dating,
    is_a_version,
    leading,
    related,
)
from kgbuild.extraction.structure.lists.sections import Section, section
from kgbuild.extraction.structure.page import Page, words_of
from kgbuild.extraction.structure.statements import Source, Value, statement, tense
from kgbuild.extraction.structure.values.heads import is_role
from kgbuild.extraction.structure.values.parts import Part, cut
from kgbuild.extraction.structure.values.times import When, spell, times
from kgbuild.language.amounts import duration
from kgbuild.language.dates import MONTH, date_at
from kgbuild.mentions import names
from kgbuild.structure import ItemList

_SHARE = 0.5
"""Of a list's items, how many must open with an entity for it to be a list of entities."""

_PLAYERS = word_table("headings.players")
_DAY = re.compile(rf"{MONTH} \d\d?")
_YEAR = re.compile(r"(?:AD )?\d{1,4}(?: BC)?")
_DATED = re.compile(rf"({_DAY.pattern}|{_YEAR.pattern}) ?[-–—:] ?")
_SENTENCE = re.compile(r"(?:^| )(?:is|was) ")
_NOT_WON = re.compile(r"(?i)nominat|runners?.up|finalist|shortlist|\b(?:2nd|3rd|second|third)\b")
_ROLE = re.compile(r" as ([A-Z][\w'-]+(?: [A-Z][\w'-]+){0,3})(?: ?[,:(/–—]| - |\.?$)")
_TIMED = re.compile(r"[ (](\d\d?:\d\d)\)?$")
_NOT_NEW = re.compile(
    r"(?i)\b(?:re-?(?:issue|release|print|master)|recorded|written|edition|ed\.|trans)"
)


def read_list(listed: ItemList, page: Page) -> Iterator[Statement]:
    above = section(listed.headings)
    if above and above.family in ("births", "deaths"):
        yield from _calendar(listed, above, page)
    elif above:
        found = [(line, item) for line in listed.items if (item := _item(line, above, page))]
        for line, item in found if len(found) >= _SHARE * len(listed.items) else ():
            yield from _statements(line, item, above, page)


def _item(line: Paragraph, above: Section, page: Page) -> Value | None:
    parts = [part for part in cut(line, with_prefix=False) if part.text]
    item = leading(parts[0], above.family, page) if parts else None
    if not item or _SENTENCE.search(item.note, 0, 40):
        return None
    rest = line.text[line.text.find(item.note[:20]) :] if item.note and parts[1:] else item.note
    when = _time(line, parts[0], above.family)
    return item._replace(note=rest or parts[0].note, when=when, words=parts[0].note)


def _time(line: Paragraph, first: Part, family: str) -> When | None:
    """A member's years are their time in the band, but an alumna's are her life."""
    if family in ("members", "credits", "things"):
        return spell(line.text)
    noted = [] if family in ("people", "cast") else times(first.note)
    return next(iter([*noted, *first.times]), None)


def _statements(line: Paragraph, item: Value, above: Section, page: Page) -> Iterator[Statement]:
    source = Source("list", page.owner, f"{above.context}: {line.text}", above.context)
    is_lost = above.family == "awards" and not _is_won(line, source, page)
    tie = [] if is_lost else list(related(item, above, source, page))
    yield from tie
    if tie and above.family == "members" and page.is_band:
        yield from _player(item, source)
    elif tie and above.family == "cast":
        yield from _role(line, item, source, page)
    elif tie and above.family in WORKS:
        details = _details(line, item, above)
        yield from (statement(source._replace(subject=item.object), own) for own in details)


def _details(line: Paragraph, work: Value, above: Section) -> Iterator[Value]:
    """A track's length, and the one date that stands beside a record, a book or a film."""
    if above.family == "tracks":
        timed = _TIMED.search(line.text)
        if (
            timed
            and not is_a_version(line.text[: timed.start()])
            and (length := duration(timed[1]))
        ):
            yield Value("duration", length.value, LINKED, length.datatype, length.unit)
    elif (phrase := dating(above)) and work.when and _is_first_year(line.text, work.when):
        date = work.when.since
        yield Value(phrase, date.value, PLAIN, date.datatype, words=work.words)


def _is_first_year(text: str, when: When) -> bool:
    return len(times(text)) == 1 and not (when.until or when.is_open or _NOT_NEW.search(text))


def _is_won(line: Paragraph, source: Source, page: Page) -> bool:
    """A team's awards are mostly its players'."""
    may_be_lost = _NOT_WON.search(source.shown) and "won" not in line.text.lower()
    return (page.is_maker or page.is_work) and not may_be_lost


def _player(member: Value, source: Source) -> Iterator[Statement]:
    """Ann Lee – drums, percussion (1990–1995)"""
    role = _PLAYERS.get(re.split(r"[,(]", member.note)[0].strip().lower())
    if role and not STANDS_IN.search(source.shown):
        prefix = {"present": "", "past": "was", None: "ever"}[tense(source, member)]
        relation = f"{prefix}{role[0].upper()}{role[1:]}" if prefix else role
        band = member._replace(object=source.subject)
        yield statement(source._replace(subject=member.object), band, relation)


def _role(line: Paragraph, actor: Value, source: Source, page: Page) -> Iterator[Statement]:
    """[[Ann Lee]] as [[Emma Woodhouse]]. A plain name must be a whole one, unlike "Waitress"."""
    played = _ROLE.search(line.text) if actor.note.startswith("as ") else None
    if not played or is_role(played[1]):
        return
    links = [link for link in line.links if (link.start, link.end) == played.span(1)]
    if links and words_of(played[1]) & words_of(key_title(links[0].target).partition(" (")[0]):
        role = page.linked(played[1], links[0])
    else:
        role = page.work(played[1]) if names.name_gender(played[1]) is not None else None
    if role:
        yield statement(source._replace(subject=actor.object), Value("", role, PLAIN), "portrayed")


def _calendar(listed: ItemList, above: Section, page: Page) -> Iterator[Statement]:
    """On the page of a day, "1947 – David Bowie"; on that of a year, "January 8 – David Bowie"."""
    relation = "birthDate" if above.family == "births" else "deathDate"
    for line in listed.items:
        dated = _DATED.match(line.text)
        link = next((link for link in line.links if dated and link.start == dated.end()), None)
        if not dated or not link or line.text[link.end : link.end + 1] not in (",", ""):
            continue
        day, year = (page.title, dated[1]) if _DAY.fullmatch(page.title) else (dated[1], page.title)
        if _DAY.fullmatch(day) and _YEAR.fullmatch(year) and (date := date_at(f"{day}, {year}")):
            source = Source("list", link.target, f"{page.title}: {above.context}: {line.text}")
            value = Value("", date.literal.value, LINKED, date.literal.datatype)
            yield statement(source, value, relation)
