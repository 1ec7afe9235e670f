"""Statements that need no parse: addresses, labels, dates in brackets."""

import re
from collections.abc import Iterator
from itertools import pairwise

from kgbuild.classes import EXCLUSIVE, phrase_class, top_class
from kgbuild.extraction.addresses import addresses, may_contain
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.lives import life_statements
from kgbuild.extraction.clauses.mention_features import (
    broad_class,
    is_miscalled,
    mention_features,
    narrow_class,
)
from kgbuild.extraction.clauses.origins import origin_statements
from kgbuild.language.assertion import UNREAL_MODIFIERS, may_qualify
from kgbuild.language.word_lists import FUNCTION_WORDS, KIN, word_list
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence
from kgbuild.mentions.names import is_office, is_place, is_region
from kgbuild.mentions.nearby_words import word_after, word_before

_DATE = Kind.DATE  # an enum is slow to look in
_LINKED = (Kind.CONCEPT, Kind.LINK, Kind.PIPED)
_NAMED = (Kind.LINK, Kind.PIPED, Kind.BOLD, Kind.NAME, Kind.REPEAT)
_PARTICIPLES = {"based": "was based in", "born": "was born in", "owned": "was owned by"}
_COMPOUND = re.compile(rf"-({'|'.join(_PARTICIPLES)})(?: (?!(?:and|of|in|to)\b)[a-z]+){{0,3}} ")
_CASE = re.compile(r" v\.? [A-Z]")
_DATED_NOUNS = dict(entry.split("=") for entry in word_list("clauses.dated nouns"))
_DATED_NOUN = re.compile(r"(?:['’]s?)? ([a-z]+) [io]n ")


def pattern_statements(sentence: Sentence, topic: Referent | None) -> Iterator[Candidate]:
    text, mentions = sentence.text, sentence.mentions
    yield from origin_statements(sentence, topic)
    if len(mentions) < 2:
        return
    for address in addresses(sentence):
        yield from _nested(sentence, address, topic)
    if "(" in text:
        yield from life_statements(sentence, topic)
    for first, second in pairwise(mentions):
        if second.start - first.end > 40 or not first.referent:
            continue
        if second.kind is _DATE:
            if first.is_usable:
                yield from _dated(sentence, first, second, topic)
        elif second.kind in _NAMED and second.is_usable:
            if second.start - first.end < 3 and first.kind in _LINKED:
                yield from _labelled(sentence, first, second, topic)
            if compound := _COMPOUND.fullmatch(text, first.end, second.start):
                yield from _compounded(sentence, second, compound[1], first, topic)
            apposed = text[first.end : second.start] in (", a ", ", an ", ", the ")
            if apposed and text.startswith("-based ", second.end) and first.kind in _NAMED:
                yield from _compounded(sentence, first, "based", second, topic)


def _nested(
    sentence: Sentence, address: list[Mention], topic: Referent | None
) -> Iterator[Candidate]:
    """Leeds, England."""
    text = sentence.text
    for inner, outer in pairwise(address):
        name, within = text[outer.start : outer.end], text[inner.start : inner.end]
        if inner.is_usable and outer.is_usable and may_contain(name, within):
            features = (
                "address",
                f"address region={is_region(name)}",
                f"address of {len(address)}",
                f"address after {word_before(text, address[0].start)}",
                f"address before {text[address[-1].end :][:2].rstrip()}",
                f"address known {is_place(within)} {is_place(name)}",
                f"address {broad_class(inner)} in {broad_class(outer)}",
                f"address {inner.referent and inner.referent.name.endswith(f', {name}')}",
                *mention_features("inner", inner, sentence, topic),
                *mention_features("outer", outer, sentence, topic),
            )
            yield Candidate(sentence, inner, "is in", outer, features, "present")


def _dated(
    sentence: Sentence, named: Mention, date: Mention, topic: Referent | None
) -> Iterator[Candidate]:
    """Dusk (1952); A's death in 1952; its founding in 1952."""
    text = sentence.text
    if text.startswith(")", date.end):
        yield from _dated_title(sentence, named, date, topic)
    found = _DATED_NOUN.fullmatch(text, named.end, date.start)
    if not found or found[1] not in _DATED_NOUNS or sentence.quoted:
        return
    owns = found[0][0] != " " or text[named.start : named.end].lower() in (
        "his",
        "her",
        "its",
        "their",
    )
    if owns and date.literal and not may_qualify(text) and not text.startswith(" or ", date.end):
        features = (
            "dated noun",
            f"dated noun {found[1]} of {broad_class(named)}",
            f"dated noun after {word_before(text, named.start).lower()}",
            *mention_features("subject", named, sentence, topic),
        )
        phrase = f"{_DATED_NOUNS[found[1]]} {'on' if date.literal.datatype == 'date' else 'in'}"
        yield Candidate(sentence, named, phrase, date, features, "past")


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
    titled = label.referent.name if label.referent else ""
    if is_miscalled(label, noun) or (label.kind == Kind.PIPED and not is_office(titled)):
        return  # [[Knighthood|Sir]] A
    if noun.rpartition(" ")[2] in KIN:
        return  # her [[second cousin]] A
    if top_class(kind) == "Person" and (
        broad_class(named) == "Organisation" or narrow_class(named) == "Country"
    ):
        return  # the [[leftist]] Labour Party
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
    text = sentence.text
    if text[work.end : date.start] in (" (", '" (') and work.referent and work.referent.work:
        features = (
            "dated title",
            f"dated title {narrow_class(work)}",
            f"dated title in quotes {text[work.end] != ' '}",
            f"dated title after {word_before(text, work.start)}",
            *mention_features("subject", work, sentence, topic),
        )
        phrase = "was decided in" if _CASE.search(work.referent.name) else "came out in"
        if broad_class(work) != "Organisation":
            yield Candidate(sentence, work, phrase, date, features, "past")


def _compounded(
    sentence: Sentence, named: Mention, participle: str, owner: Mention, topic: Referent | None
) -> Iterator[Candidate]:
    """The Leeds-based company A; Leeds-born A; A, a Leeds-based company."""
    if owner.kind in _NAMED and owner.is_usable and named.is_usable:
        features = (
            "compound",
            f"compound {broad_class(named)} {participle} {broad_class(owner)}",
            *mention_features("subject", named, sentence, topic),
            *mention_features("object", owner, sentence, topic),
        )
        yield Candidate(sentence, named, _PARTICIPLES[participle], owner, features, "past")
