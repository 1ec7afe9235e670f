"""Statements that punctuation makes, which need no parse: life dates and addresses."""

import re
from collections.abc import Iterator
from itertools import pairwise

from kgbuild.entities.mention import Kind, Mention, Referent, Sentence
from kgbuild.entities.names import is_region
from kgbuild.extraction.candidate import Candidate
from kgbuild.extraction.mention_clues import broad_class, mention_clues
from kgbuild.extraction.simplify import addresses, asides

_UNCERTAIN = re.compile(
    r"\b(?:c|ca|circa|fl|r|or|before|after|about|bapti[sz]ed|bapt|reigned|BC|probably|O\.S)\b|\?|\d/\d"
)
_DASH = re.compile(r"^[^\d–—-]*\s[-–—]\s\D*$|^ ?[-–—] ?$|^\D*[–—]\D*$")
_BORN = re.compile(r"\b(?:born|b\.)[^\d;]*$")


def pattern_statements(sentence: Sentence, topic: Referent | None) -> Iterator[Candidate]:
    for address in addresses(sentence):
        for inner, outer in pairwise(address):
            name = sentence.text[outer.start : outer.end]
            clues = (
                "address",
                f"address region={is_region(name)}",
                f"address of {len(address)}",
                f"address {broad_class(inner)} in {broad_class(outer)}",
                f"address {inner.referent and inner.referent.name.endswith(f', {name}')}",
                *mention_clues("inner", inner, sentence, topic),
                *mention_clues("outer", outer, sentence, topic),
            )
            yield Candidate(sentence, inner, "is in", outer, clues, "present")
    if sentence.defines and topic and topic.gender is not None:
        yield from _life(sentence, topic)


def _life(sentence: Sentence, topic: Referent) -> Iterator[Candidate]:
    """A (3 May 1921 – 4 June 1990) was a poet. A (born 1950 in Leeds) is a poet."""
    text, mentions = sentence.text, sentence.mentions
    if not mentions or mentions[0].start > 40:
        return
    subject = next((m for m in mentions[:3] if m.referent is topic), None)
    for start, end in asides(sentence)[:2]:
        dates = [m for m in mentions if start < m.start < end and m.kind == Kind.DATE]
        if not subject or not dates or _UNCERTAIN.search(text, start, end):
            continue
        if re.search(r"\b(?:is|was)\b", text[:start]):
            return
        events: list[tuple[str, Mention]] = []
        if len(dates) == 2 and _DASH.match(text[dates[0].end : dates[1].start]):
            events = [("was born", dates[0]), ("died", dates[1])]
        elif len(dates) == 1 and _BORN.search(text, start, dates[0].start):
            events = [("was born", dates[0])]
        for verb, date in events:
            exact = date.literal and date.literal.datatype == "date"
            phrase = f"{verb} {'on' if exact else 'in'}"
            yield Candidate(sentence, subject, phrase, date, ("life", f"life {phrase}"), "past")
            for place in mentions:
                linked = place.kind in (Kind.LINK, Kind.PIPED)
                if linked and place.end < end and text[date.end : place.start] in (" in ", ", "):
                    clues = ("life", "life place", *mention_clues("object", place, sentence, topic))
                    yield Candidate(sentence, subject, f"{verb} in", place, clues, "past")
