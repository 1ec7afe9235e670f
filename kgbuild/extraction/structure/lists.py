"""The statements in lists under a heading."""

import re
from collections.abc import Iterator

from kgbuild.document import Paragraph
from kgbuild.extraction.statement import Statement
from kgbuild.extraction.structure.items import LINKED, leading, related
from kgbuild.extraction.structure.labels import word_table
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.parts import Part, cut
from kgbuild.extraction.structure.sections import Section, section
from kgbuild.extraction.structure.statements import Source, statement
from kgbuild.extraction.structure.times import times, whole_span
from kgbuild.extraction.structure.values import Value
from kgbuild.language.dates import MONTH, date_at
from kgbuild.structure import ItemList

_SHARE = 0.5
"""Of a list's items, how many must open with an entity for it to be a list of entities."""

_DAY = re.compile(rf"{MONTH} \d\d?")
_YEAR = re.compile(r"(?:AD )?\d{1,4}(?: BC)?")
_DATED = re.compile(rf"({_DAY.pattern}|{_YEAR.pattern}) ?[-–—:] ?")
_PLAYERS = word_table("headings.players")
_STANDS_IN = re.compile(r"(?i)tour|session|live|guest|substitut|additional")
_NOT_WON = re.compile(r"(?i)nominat|runners?.up|finalist|shortlist|\b(?:2nd|3rd|second|third)\b")


def read_list(listed: ItemList, page: Page) -> Iterator[Statement]:
    above = section(listed.headings)
    if not above:
        return
    if above.family in ("births", "deaths"):
        yield from _calendar(listed, above, page)
        return
    found = [(line, item) for line in listed.items if (item := _item(line, above, page))]
    if len(found) < _SHARE * len(listed.items):
        return
    for line, item in found:
        source = Source("list", page.owner, f"{above.context}: {line.text}", above.context)
        if (
            above.family == "awards"
            and _NOT_WON.search(source.shown)
            and "won" not in line.text.lower()
        ):
            continue
        if above.family == "awards" and not (page.is_maker or page.is_work):
            continue  # a team's awards are mostly its players'
        yield from related(item, above, source, page)
        if above.family == "members" and page.is_maker and not page.is_person:
            yield from _player(item, source)
        if above.family == "cast" and page.is_work:
            yield from _role(line, item, source, page)


def _item(line: Paragraph, above: Section, page: Page) -> Value | None:
    parts = cut(line, with_prefix=False)
    first = next((part for part in parts if part.text), None)
    found = first and leading(first, above.family, page)
    if not first or not found or _is_sentence(first, found[2]):
        return None
    key, confidence, rest = found
    has_ended = above.family in ("members", "credits", "things")
    when = whole_span(times(line.text)) if has_ended else next(iter(times(first.note)), None)
    if above.family in ("people", "cast"):
        when = None  # the years beside a person are their life
    note = rest if len(parts) == 1 or not rest else line.text[line.text.find(rest[:20]) :]
    return Value(
        "",
        key,
        confidence,
        note=note or first.note,
        when=when or next(iter(first.times), None),
        words=first.note,
    )


def _is_sentence(first: Part, rest: str) -> bool:
    return " is " in f" {rest[:40]} " or " was " in f" {rest[:40]} "


def _player(member: Value, source: Source) -> Iterator[Statement]:
    """Ann Lee – drums, percussion (1990–1995)"""
    role = _PLAYERS.get(re.split(r"[,(]", member.note)[0].strip().lower())
    if role and source.subject and not _STANDS_IN.search(source.shown):
        yield statement(source, member._replace(phrase=role))


def _role(line: Paragraph, actor: Value, source: Source, page: Page) -> Iterator[Statement]:
    """Ann Lee as Emma Woodhouse"""
    for link in line.links[1:2]:
        between = line.text[line.links[0].end : link.start]
        role = page.linked(line.text[link.start : link.end], link)
        is_whole = line.text[link.end : link.end + 2].strip(" ") in ("", ",", ":", ".", "(", "/")
        if (
            between == " as "
            and is_whole
            and role
            and page.is_someone(role, line.text[link.start : link.end])
        ):
            yield statement(
                source._replace(subject=actor.object), Value("", role, LINKED), "portrayed"
            )


def _calendar(listed: ItemList, above: Section, page: Page) -> Iterator[Statement]:
    """On the page of a day, "1947 – David Bowie"; on that of a year, "January 8 – David Bowie"."""
    relation = "birthDate" if above.family == "births" else "deathDate"
    for line in listed.items:
        dated = _DATED.match(line.text)
        link = next((link for link in line.links if dated and link.start == dated.end()), None)
        if not dated or not link or line.text[link.end : link.end + 1] not in (",", ""):
            continue
        day, year = sorted((page.title, dated[1]), key=lambda text: not _DAY.fullmatch(text))
        if _DAY.fullmatch(day) and _YEAR.fullmatch(year) and (date := date_at(f"{day}, {year}")):
            source = Source("list", link.target, f"{page.title}: {above.context}: {line.text}")
            yield statement(
                source, Value("", date.literal.value, LINKED, date.literal.datatype), relation
            )
