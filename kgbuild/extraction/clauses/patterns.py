"""Statements that need no parse: life dates, addresses, labels."""

import re
from collections.abc import Iterator
from itertools import pairwise

from kgbuild.classes import EXCLUSIVE, phrase_class, top_class
from kgbuild.extraction.addresses import addresses, may_contain
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.mention_features import broad_class, mention_features, narrow_class
from kgbuild.extraction.clauses.origins import origin_statements
from kgbuild.extraction.simplify import asides
from kgbuild.language.assertion import UNREAL_MODIFIERS
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence
from kgbuild.mentions.names import is_office, is_place, is_region
from kgbuild.mentions.nearby_words import word_after, word_before

_UNCERTAIN = re.compile(
    r"\b(?:c|ca|circa|fl|r|or|before|after|about|bapti[sz]ed|bapt|reigned|BC|probably|O\.S)\b|\?|\d/\d"
)
_DASH = re.compile(r"^[^\d–—-]*\s[-–—]\s\D*$|^ ?[-–—] ?$|^\D*[–—]\D*$")
_LINKED = (Kind.CONCEPT, Kind.LINK, Kind.PIPED)
_NAMED = (Kind.LINK, Kind.PIPED, Kind.BOLD, Kind.NAME, Kind.REPEAT)
_PARTICIPLES = {"based": "was based in", "born": "was born in", "owned": "was owned by"}
_COMPOUND = re.compile(rf"-({'|'.join(_PARTICIPLES)})(?: (?!(?:and|of|in|to)\b)[a-z]+){{0,3}} ")
_BORN = re.compile(r"\b(?:born|b\.)[^\d;]*$")


def pattern_statements(sentence: Sentence, topic: Referent | None) -> Iterator[Candidate]:
    for address in addresses(sentence):
        for inner, outer in pairwise(address):
            name = sentence.text[outer.start : outer.end]
            within = sentence.text[inner.start : inner.end]
            if not (inner.is_usable and outer.is_usable and may_contain(name, within)):
                continue
            features = (
                "address",
                f"address region={is_region(name)}",
                f"address of {len(address)}",
                f"address after {word_before(sentence.text, address[0].start)}",
                f"address before {sentence.text[address[-1].end :][:2].rstrip()}",
                f"address known {is_place(within)} {is_place(name)}",
                f"address {broad_class(inner)} in {broad_class(outer)}",
                f"address {inner.referent and inner.referent.name.endswith(f', {name}')}",
                *mention_features("inner", inner, sentence, topic),
                *mention_features("outer", outer, sentence, topic),
            )
            yield Candidate(sentence, inner, "is in", outer, features, "present")
    for label, named in pairwise(sentence.mentions):
        if (
            named.start - label.end > 40
            or named.kind not in (*_NAMED, Kind.DATE)
            or not named.is_usable
        ):
            continue
        if named.literal:
            yield from _dated_title(sentence, label, named, topic)
            continue
        if label.kind in _LINKED:
            yield from _labelled(sentence, label, named, topic)
        if compound := _COMPOUND.fullmatch(sentence.text, label.end, named.start):
            yield from _compounded(sentence, named, compound[1], label, topic)
    for named, owner in pairwise(sentence.mentions) if "-based " in sentence.text else ():
        apposed = sentence.text[named.end : owner.start] in (", a ", ", an ", ", the ")
        based = apposed and sentence.text.startswith("-based ", owner.end)
        if based and named.kind in _NAMED and named.is_usable:
            yield from _compounded(sentence, named, "based", owner, topic)
    if sentence.defines and topic:
        yield from origin_statements(sentence, topic)
        if topic.gender is not None:
            yield from _life(sentence, topic)


def _labelled(
    sentence: Sentence, label: Mention, named: Mention, topic: Referent | None
) -> Iterator[Candidate]:
    """The [[political scientist]] A; [[Air Commodore]] A."""
    text = sentence.text
    if text[label.end : named.start] not in (" ", ' "') or label.doubtful:
        return
    noun = text[label.start : label.end]
    kind = (
        phrase_class(noun) if label.kind == Kind.CONCEPT else "Person" if is_office(noun) else None
    )
    following = word_after(text, named.end)
    if not kind or top_class(kind) not in EXCLUSIVE or following[:1].isupper():
        return
    if any(word in UNREAL_MODIFIERS for word in text[: label.start].lower().split()[-3:]):
        return
    modifies = following.islower() and following not in FUNCTION_WORDS and not named.acts
    features = (
        "label",
        f"label {label.kind} {top_class(kind)} for {broad_class(named)}",
        f"label agrees {top_class(kind) == broad_class(named)}",
        f"label before a word {modifies}",
        f"label plural {noun.endswith('s')}",
        *mention_features("subject", named, sentence, topic),
        *mention_features("object", label, sentence, topic),
    )
    past = top_class(kind) == "Person"  # the text does not say whether they still are
    yield Candidate(
        sentence, named, "was a" if past else "is a", label, features, "past" if past else "present"
    )


def _dated_title(
    sentence: Sentence, work: Mention, date: Mention, topic: Referent | None
) -> Iterator[Candidate]:
    """Dusk (1952)."""
    text = sentence.text
    bracketed = text[work.end : date.start] in (" (", '" (') and text.startswith(")", date.end)
    if bracketed and work.is_usable and work.referent and work.referent.work:
        features = (
            "dated title",
            f"dated title {narrow_class(work)}",
            f"dated title in quotes {text[work.end] != ' '}",
            f"dated title after {word_before(text, work.start)}",
            *mention_features("subject", work, sentence, topic),
        )
        yield Candidate(sentence, work, "came out in", date, features, "past")


def _compounded(
    sentence: Sentence, named: Mention, participle: str, owner: Mention, topic: Referent | None
) -> Iterator[Candidate]:
    """The Leeds-based company A; Leeds-born A; A, a Leeds-based company."""
    if owner.kind in _NAMED and owner.is_usable:
        features = (
            "compound",
            f"compound {broad_class(named)} {participle} {broad_class(owner)}",
            *mention_features("subject", named, sentence, topic),
            *mention_features("object", owner, sentence, topic),
        )
        yield Candidate(sentence, named, _PARTICIPLES[participle], owner, features, "past")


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
        if " and " in text[subject.end : start]:
            return  # the dates of a second subject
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
                    features = (
                        "life",
                        "life place",
                        *mention_features("object", place, sentence, topic),
                    )
                    yield Candidate(sentence, subject, f"{verb} in", place, features, "past")
