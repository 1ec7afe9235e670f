"""Counted things as numbers, whose unit is what they count: 4,300 people, thirty days."""

from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.language.amounts import amount_at
from kgbuild.language.literals import Literal
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

SPANS_OF_TIME = word_list("concepts.spans of time")

_NUMBERS = dict(pair.split(":") for pair in word_list("concepts.numbers"))


def number_of(noun: Word) -> list[Word]:
    """The words that count a noun, with no "about" or "more than"."""
    numbers = [word for word in noun.under("nummod") if word.index < noun.index]
    parts = numbers[0].subtree() if len(numbers) == 1 else []
    return [word for word in parts if word.tag == "CD" or word.text[:1].isdigit()]


def count_of(noun: Word) -> Literal | None:
    """In digits; or in words where it is a time. "Two patents" are better taken as patents."""
    number = number_of(noun)
    timed = noun.lemma in SPANS_OF_TIME
    if not number or number[0].sort != "word" or not (nouns.is_plural(noun) or timed):
        return None
    spelled = " ".join(word.lower for word in number)
    spelled = _NUMBERS.get(spelled, spelled) if timed else spelled
    found = amount_at(spelled)
    if not found or found.end < len(spelled) or any(word.child("conj") for word in number):
        return None
    kinds = [
        nouns.spelling(word) for word in nouns.modifiers(noun) if word.index > number[-1].index
    ]
    unit = [*kinds, f"{noun.lemma}s" if timed else noun.lower]
    other = nouns.of_object(noun)
    if other and nouns.is_noun(other):  # 43 cases of measles
        unit += ["of", *map(nouns.spelling, (*nouns.modifiers(other), other))]
    return found.literal._replace(unit=" ".join(unit))
