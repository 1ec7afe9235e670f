"""Subjects that mean a page's own subject, as only a parse shows."""

from dataclasses import replace

from kgbuild.extraction.simplify import Parsed
from kgbuild.language.literals import MEASURES
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence

_OWNED = word_list("clauses.owned by the topic") | MEASURES


def with_topic(parsed: Parsed, topic: Referent | None) -> Parsed:
    """The same parse, in which "the 13-minute film" and "the population" mention the topic."""
    if not topic or topic.gender is not None:
        return parsed
    described = not parsed.sentence.heading  # elsewhere, "the members" may be anyone's
    found = {
        noun: Mention(noun.start, noun.end, Kind.DESCRIPTION, topic, doubtful=True)
        for noun in parsed.words
        if noun.dep in ("nsubj", "nsubjpass")
        and noun not in parsed.mentions
        and ((_is_owned(noun) and (described or noun.lower in MEASURES)) or _describes(noun, topic))
    }
    return replace(parsed, mentions=parsed.mentions | found) if found else parsed


def opens_with_topic(sentence: Sentence, topic: Referent | None) -> bool:
    """Whether the subject may be such a noun, which the gate cannot know."""
    if not sentence.text.startswith("The ") or not topic or topic.gender is not None:
        return False
    opening = sentence.text[:40].split()[1:4]
    return any(mention.is_usable for mention in sentence.mentions) and (
        not _OWNED.isdisjoint(opening)
        or ("-" in opening[0] and not topic.nouns.isdisjoint(opening))
    )


def stands_for_owner(word: Word) -> bool:
    """In "the capital is B" the mention is of whatever has the capital."""
    return word.lower in _OWNED


def _is_owned(noun: Word) -> bool:
    return noun.lower in _OWNED and not any(
        child.dep in ("poss", "prep", "appos", "relcl", "acl")
        or child.sort == "name"
        or child.lower in ("a", "an")
        for child in noun.children
    )


def _describes(noun: Word, topic: Referent) -> bool:
    if noun.lower not in topic.nouns or not any(w.lower == "the" for w in noun.under("det")):
        return False
    return all(
        child.dep in ("det", "punct")
        or (child.index < noun.index and ("-" in child.lower or child.lower == "entire"))
        for child in noun.children
    )
