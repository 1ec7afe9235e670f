"""The dates and places in brackets after a person's name: "A (3 May 1921 – 4 June 1990)"."""

import re
from collections.abc import Iterator

from kgbuild.extraction.addresses import addresses
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.mention_features import broad_class, mention_features
from kgbuild.extraction.simplify import asides
from kgbuild.language.word_lists import OFFICES, word_list
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence
from kgbuild.mentions.nearby_words import word_before

_UNCERTAIN = re.compile(
    r"\b(?:c|ca|circa|fl|r|or|before|after|about|bapti[sz]ed|bapt|reigned|BC|probably|O\.S|m"
    r"|married|ruled|in office)\b|\?|\d/\d"
)
_DASH = re.compile(r"^[^\d–—-]*\s[-–—]\s\D*$|^ ?[-–—] ?$|^\D*[–—]\D*$")
_EVENT = re.compile(r"\b(?:(?P<born>[Bb]orn|b\.)[^\d;]*|(?:[Dd]ied|d\.)(?: on| in)? )$")
_DEFINED = re.compile(r",? (?:is|was) (?:an?|the|one) ")
_DATED = re.compile(r"\([^()]*\d{3}")
_REGNAL = re.compile(r" [IVX]+\b")
_PLACES = (Kind.LINK, Kind.PIPED, Kind.NAME)
_RULERS = OFFICES | word_list("clauses.rulers")
_LIFETIME = range(30, 106)
"""Bare years that lie closer are as likely those of a reign or a marriage."""

Event = tuple[str, Mention]
"""A verb and its date."""


def life_statements(sentence: Sentence, topic: Referent | None) -> Iterator[Candidate]:
    text = sentence.text
    for start, end in asides(sentence) if _DATED.search(text) else ():
        dates = [m for m in sentence.mentions if start < m.start < end and m.kind == Kind.DATE]
        if not 0 < len(dates) < 3 or _UNCERTAIN.search(text, start, end):
            continue
        person = _defined(sentence, start, topic)
        features: tuple[str, ...] = ("life",) if person else ()
        person = person or _just_before(sentence, start)
        if person and (events := _events(text, start, dates)):
            features = features or _features(sentence, person, events, end, topic)
            for verb, date in events if features else ():
                yield from _statements(sentence, person, (verb, date), end, features, topic)


def _defined(sentence: Sentence, bracket: int, topic: Referent | None) -> Mention | None:
    """The subject of a lead, whose other names and honours may stand before the bracket."""
    text, mentions = sentence.text, sentence.mentions
    if not (sentence.defines and topic and topic.gender is not None) or mentions[0].start > 40:
        return None
    subject = next((m for m in mentions[:3] if m.referent is topic), None)
    if not subject or re.search(r"\b(?:is|was)\b", text[:bracket]):
        return None
    return None if " and " in text[subject.end : bracket] else subject


def _just_before(sentence: Sentence, bracket: int) -> Mention | None:
    named = next((m for m in sentence.mentions if m.end + 1 == bracket), None)
    return (
        named if named and named.is_usable and broad_class(named) in ("Person", "Thing") else None
    )


def _events(text: str, start: int, dates: list[Mention]) -> list[Event]:
    said = [_EVENT.search(text, start, date.start) for date in dates]
    if len(dates) == 2 and not said[1] and _DASH.match(text[dates[0].end : dates[1].start]):
        return [("was born", dates[0]), ("died", dates[1])]
    found = [
        ("was born" if word["born"] else "died", date)
        for word, date in zip(said, dates, strict=True)
        if word
    ]
    return found if len(dict(found)) == len(dates) else []


def _features(
    sentence: Sentence, person: Mention, events: list[Event], end: int, topic: Referent | None
) -> tuple[str, ...]:
    """For anyone but the subject of a lead. There are none if the dates may not be of a life."""
    text, kind = sentence.text, broad_class(person)
    years = [int(date.literal.value[:4]) for _, date in events if date.literal]
    worded = _EVENT.search(text, person.end, events[0][1].start) is not None
    defined = person.start < 40 and _DEFINED.match(text, end) is not None
    exact = all(date.literal and date.literal.datatype == "date" for _, date in events)
    lifelong = years[-1] - years[0] in _LIFETIME
    titles = (word_before(text, person.start), text[person.start :].partition(" ")[0])
    reigned = _REGNAL.search(text, person.start, person.end) or any(
        word.lower() in _RULERS for word in titles
    )
    if not worded and not (
        kind == "Person" and ((lifelong and not reigned) or (exact and defined))
    ):
        return ()
    return (
        "life of another",
        f"life of a {kind}, worded {worded}, defined {defined}",
        f"life exact {exact}, of {min(years[-1] - years[0], 60) // 15 * 15} years",
        *mention_features("subject", person, sentence, topic),
    )


def _statements(
    sentence: Sentence,
    person: Mention,
    event: Event,
    end: int,
    features: tuple[str, ...],
    topic: Referent | None,
) -> Iterator[Candidate]:
    verb, date = event
    phrase = f"{verb} {'on' if date.literal and date.literal.datatype == 'date' else 'in'}"
    yield Candidate(sentence, person, phrase, date, (*features, f"life {phrase}"), "past")
    for first in sentence.mentions:
        if first.end < end and sentence.text[date.end : first.start] in (" in ", ", ", ", in "):
            address = next((chain for chain in addresses(sentence) if chain[0] is first), [first])
            for place in (m for m in address if m.kind in _PLACES and m.is_usable):
                own = ("life place", *mention_features("object", place, sentence, topic))
                yield Candidate(sentence, person, f"{verb} in", place, (*features, *own), "past")
