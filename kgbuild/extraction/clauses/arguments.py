"""The entities or values that a clause's subject or object stands for."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kgbuild.extraction.clauses.appositions import classified_name
from kgbuild.extraction.clauses.mention_features import broad_class, is_miscalled
from kgbuild.extraction.clauses.routes import conjuncts, gives_examples
from kgbuild.extraction.simplify import Parsed
from kgbuild.language.assertion import HEDGES, UNREAL_MODIFIERS
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.mention import Kind, Mention

_NAMED_WITH_OF = word_list("clauses.named with of")
_NAMING = word_list("clauses.naming participles")


class Argument(NamedTuple):
    word: Word
    mention: Mention
    route: str
    """How it was reached from the head of the phrase, such as "head" or "conjunct apposed"."""


def arguments(head: Word, mentions: Mapping[Word, Mention]) -> Iterator[Argument]:
    """The mentions that the phrase under `head` denotes; never one that only modifies it."""
    if not head.children and head not in mentions:
        return
    for member in _members(head, mentions):
        if not _is_denied(member) and (member.sort == "time") == (head.sort == "time"):
            for word, route in _denoted(member, mentions):
                yield Argument(
                    word, mentions[word], route if member is head else f"conjunct {route}"
                )


def _members(head: Word, mentions: Mapping[Word, Mention]) -> list[Word]:
    """Those of a list that a clause holds of: none of "A or B", and one of "A, or A River"."""
    if not head.child("conj", "cc"):
        return [head]
    members = conjuncts(head)
    referents = {mention.referent for word in members if (mention := mentions.get(word))}
    if len(referents) == 1 and all(word in mentions for word in members):
        return [head]
    joints = (joint.lower for member in members for joint in member.under("cc"))
    return members if all(joint in ("and", "as", "&") for joint in joints) else []


def containers(place: Argument, parsed: Parsed) -> Iterator[Argument]:
    """The places around one: the rest of its address, and the B of "in A in B"."""
    for first, *outer in parsed.addresses:
        if first is place.mention:
            yield from (Argument(place.word, m, "address") for m in outer if m.is_usable)
    phrase = place.word.head if place.route == "classified" else place.word
    for preposition in phrase.under("prep") if phrase and place.word.sort == "name" else ():
        if preposition.lower in ("in", "of") and (name := preposition.child("pobj")):
            for around in arguments(name, parsed.mentions):
                if not name.child("conj") and broad_class(around.mention) in ("Place", "Thing"):
                    yield Argument(around.word, around.mention, f"container {preposition.lower}")


def _is_denied(word: Word) -> bool:
    """Not A; the alleged A; and the object of a gerund taken for an adjective: "in annoying A"."""
    if not word.children:
        return False
    first = word.children[0]
    gerund = first.dep == "amod" and first.lower.endswith("ing") and first.index + 1 == word.index
    if gerund and word.dep == "pobj" and word.form == "Smith":
        return True
    return any(
        child.dep == "neg" or child.lower in UNREAL_MODIFIERS or child.lower in HEDGES
        for child in word.children
    )


def _denoted(word: Word, mentions: Mapping[Word, Mention]) -> Iterator[tuple[Word, str]]:
    mention = mentions.get(word)
    names = list(_names_of(word)) if word.is_common_noun else []
    if mention and not (names and mention.kind in (Kind.CONCEPT, Kind.DESCRIPTION)):
        if not is_miscalled(mention, word.text):
            yield word, "head"
        return
    for first, route in names:
        members = conjuncts(first)
        if not any(joint.lower == "or" for m in members for joint in m.under("cc")):
            for member in members:
                if member.sort == "name" and member in mentions:
                    yield member, route if member is first else f"{route} conjunct"


def _names_of(noun: Word) -> Iterator[tuple[Word, str]]:
    for name in noun.under("appos")[:1]:  # the album A
        if name.sort == "name":
            yield name, "apposed" if name.index == noun.index + 1 else "apposed loosely"
    for verb in noun.under("acl"):  # a journal called A
        if verb.lower in _NAMING and verb.index == noun.index + 1:
            yield from ((name, "called") for name in verb.under("oprd") if name.sort == "name")
    if classified := classified_name(noun):
        yield classified, "classified"
    trailing = noun.head.under("prep") if noun.head and noun.dep == "dobj" else []
    for preposition in (*noun.under("prep"), *(p for p in trailing if p.lower == "including")):
        other = preposition.child("pobj")
        if not other or other.sort != "name":
            continue
        if preposition.lower == "of" and noun.lemma in _NAMED_WITH_OF and is_naming(noun):
            yield other, "named"
        elif gives_examples(preposition) and (noun.tag == "NNS" or noun.dep == "dobj"):
            near = noun.tag == "NNS" and preposition.head is noun
            yield other, "example" if near else "loose example"


def is_naming(noun: Word) -> bool:
    """Whether "of" names the noun: "the city of Leeds", but not "the largest city of Wales"."""
    return (
        noun.lemma in _NAMED_WITH_OF
        and noun.dep not in ("attr", "appos")
        and any(child.lower == "the" for child in noun.children)
        and not any(c.tag == "JJS" or c.lower.endswith("ern") for c in noun.children)
    )
