"""What a triple leaves out of an amount, or of a duty: "about", "per year", "within 30 days"."""

import re
from dataclasses import replace

from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.concepts.counts import number_of
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.extraction.concepts.routes import Path
from kgbuild.extraction.concepts.wording import text_of
from kgbuild.extraction.parsed import Parsed
from kgbuild.language.amounts import CURRENCIES, bound_before
from kgbuild.language.parser import Word

_RATE = re.compile(
    r" (?:(?:per|an?|each) (?:diluted )?(share|hour|day|week|month|year|annum)\b|per ([a-z]+)\b)"
)
_LONGEST = 7
"""Words in one phrase of a qualifier."""


def qualified(proposal: Proposal, predicate: Predicate, path: Path, parsed: Parsed) -> Proposal:
    """An amount's bound goes into the phrase and its rate into the unit, or the triple is false."""
    text, object_, phrase = parsed.sentence.text, proposal.object, proposal.phrase
    word, literal, rate = object_.word, object_.literal, None
    notes = [f"{bound_before(text, w.start)} {w.text}".strip() for w in _amounts(path, word)]
    notes += [text_of([*number_of(noun), noun], text) for noun in path if number_of(noun)]
    if literal and literal.unit:
        first = next(iter(number_of(word)), word)
        bound = bound_before(text, first.start)
        if bound and not phrase.endswith(bound):
            phrase = f"{phrase.removesuffix(' ' + bound.split()[0])} {bound}"
        if rate := _RATE.match(text, word.end):
            span = (rate[1] or rate[2]).replace("annum", "year")
            object_ = object_._replace(literal=literal._replace(unit=f"{literal.unit} per {span}"))
        if (
            word.sort == "amount"
            and literal.unit not in CURRENCIES
            and not word.text.endswith(literal.unit)
        ):
            notes.append(word.text)  # 200 mg, which is stored in kilograms
    if (literal and not literal.is_time) or proposal.standing.claim:
        said = rate[0].strip() if rate else ""
        notes += [
            note
            for note in _circumstances(predicate.verb, path, word, parsed)
            if note != said and not (literal and literal.unit.endswith(note))
        ]
    return replace(proposal, phrase=phrase, object=object_, qualifier="; ".join(notes) or None)


def _amounts(path: Path, object_: Word) -> list[Word]:
    """18% of A; an 18% stake in A; a $5 million grant."""
    before = [w for noun in (*path, object_) for w in noun.children if w.index < noun.index]
    return [word for word in (*path, *before) if word.sort == "amount"]


def _circumstances(verb: Word, path: Path, object_: Word, parsed: Parsed) -> list[str]:
    """The short phrases after the object: for the second quarter; in damages; once daily."""
    meant = {*path, object_, *object_.ancestors()}
    heads = (
        (object_, *path[:1], verb)
        if object_.sort == "amount" or object_.child("nummod")
        else (verb,)
    )
    found = {
        child.index: words
        for head in heads
        for child in head.under("prep", "npadvmod", "dative")
        if child not in meant
        and child.index > verb.index
        and len(words := child.subtree()) <= _LONGEST
        and words[-1].sort != "time"
        and words[-1].tag not in ("IN", "CC", "TO")
    }
    return [text_of(found[at], parsed.sentence.text) for at in sorted(found)]
