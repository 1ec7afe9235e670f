"""The makers that follow a definition: "... written and directed by A, and starring B and C"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kgbuild.extraction.definitions.definition import Definition
from kgbuild.language.word_lists import FUNCTION_WORDS, word_list
from kgbuild.mentions.mention import Kind, Mention


def _any(words: frozenset[str]) -> str:
    return f"(?:{'|'.join(sorted(words, reverse=True))})"


# In a skeleton, a name is @ and a date is #, padded with _ so that offsets stay as they are.
_NAME, _DATE = r"@_*", r"#_*"
_VERB = rf"(?:(?:co-)?{_any(word_list('definitions.credits'))}|starring)"
_ADVERB = r"(?:(?:first|originally|jointly|also|later) )?"
_JOINT = rf"(?:{_any(FUNCTION_WORDS - {'the'})}|{_VERB}|[a-z]+ed (?:by|in|on)|featuring)\b"
_DESCRIBED = rf"(?:(?!{_JOINT})(?:[\w/-]+|{_NAME}(?= [a-z]+ )) ){{0,6}}?"
_MACHINE = rf"(?: {_any(word_list('definitions.machines'))}){{0,3}}"
_ONE = rf"{_DESCRIBED}{_NAME}(?: \([^()]{{0,60}}\))?{_MACHINE}(?=[,.;]|$| {_JOINT})"
_LIST = rf"{_ONE}(?:(?:, {_ONE}){{0,20}},? and {_ONE})?"
_VERBS = re.compile(
    rf"(?:,? (?:and )?(?:(?:that|which) )?(?:(?:is|was) )?)?{_ADVERB}"
    rf"{_VERB}(?:(?:, |,? and ){_ADVERB}{_VERB}){{0,3}}"
)
_COMPLEMENT = re.compile(
    rf",? (?:(?P<when>in|on) (?P<date>{_DATE})|(?P<joint>by|at|for) (?P<names>{_LIST}))"
)
_CAST = re.compile(rf" (?P<names>{_LIST})")
_MAKERS = re.compile(rf" by (?P<names>{_LIST})")
_NAMED = re.compile(rf"{_NAME}(?= \(|{_MACHINE}(?:,| and |$))")
_DATED = word_list("definitions.dated")


class Credit(NamedTuple):
    phrase: str
    start: int
    """Of the mention that is its object."""


def credits(definition: Definition) -> Iterator[tuple[str, Mention]]:
    at = {mention.start: mention for mention in definition.sentence.mentions}
    return ((phrase, at[start]) for phrase, start in _credits(definition) if start in at)


def _credits(definition: Definition) -> Iterator[Credit]:
    """They are read for as long as nothing else comes between, which they could be about."""
    text, position = _skeleton(definition), definition.end
    if definition.kinds and (makers := _MAKERS.match(text, position)):
        if (kind := definition.kinds[-1][-1]) not in word_list("openings.works"):
            return
        yield from _each(f"is a {kind} by", makers)
        position = makers.end()
    while clause := _VERBS.match(text, position):
        verbs, position = re.findall(_VERB, clause[0]), clause.end()
        if verbs[-1] == "starring" and (cast := _CAST.match(text, position)):
            yield from _each("stars", cast)
            position = cast.end()
        while complement := _COMPLEMENT.match(text, position):
            yield from _completed(verbs, complement)
            position = complement.end()


def _completed(verbs: list[str], complement: re.Match[str]) -> Iterator[Credit]:
    """Makers did all that the verbs say; a date or a place may belong to the last alone."""
    if not complement["date"]:
        for verb in verbs if complement["joint"] == "by" else verbs[-1:]:
            if verb != "starring":
                yield from _each(f"was {verb} {complement['joint']}", complement)
    elif verbs[-1] in _DATED:
        yield Credit(f"was {verbs[-1]} {complement['when']}", complement.start("date"))


def _each(phrase: str, listed: re.Match[str]) -> Iterator[Credit]:
    start, end = listed.span("names")
    names = re.sub(r"(?<= \()[^()]*", lambda aside: "_" * len(aside[0]), listed.string[start:end])
    return (Credit(phrase, start + name.start()) for name in _NAMED.finditer(names))


def _skeleton(definition: Definition) -> str:
    text = list(re.sub("[@#_]", "?", definition.sentence.text))
    for mention in definition.sentence.mentions:
        is_name = mention.is_usable and mention.kind not in (Kind.PRONOUN, Kind.CONCEPT)
        mark = "#" if mention.kind is Kind.DATE else "@" if is_name and mention.referent else "?"
        text[mention.start : mention.end] = mark.ljust(mention.end - mention.start, "_")
    return "".join(text)
