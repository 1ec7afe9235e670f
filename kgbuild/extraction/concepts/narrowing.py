"""The words before a noun that tell which kind is meant, and their spelling."""

import re
from collections.abc import Iterable

from kgbuild.language import wordnet
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.names import is_demonym

IDLE_ADJECTIVES = word_list("concepts.idle adjectives")
PLURAL_ONLY = word_list("concepts.plural only")

_CLASSIFIERS = word_list("concepts.classifiers")
_COUNTED = word_list("concepts.plurals in ics")
_SINGULAR = ("ss", "us", "is")
_NARROWING = ("amod", "compound", "nmod", "nummod")
_RANKING = ("RBS", "RBR", "JJS")
_MOST = 5


def is_plural(noun: Word) -> bool:
    return noun.tag in ("NNS", "NNPS")


def spelling(word: Word) -> str:
    """As written, but for a capital that only opens the sentence."""
    proper = word.sort != "word" or (word.index and word.tag == "NNP")
    proper = proper or is_demonym(word.text.partition("-")[0])
    return word.text if proper or not word.text[1:].islower() else word.lower


def spelled(words: Iterable[Word]) -> str:
    """With the hyphen of "Dublin-based", and the apostrophe of "potter's wheel"."""
    text, last = "", None
    for word in words:
        hyphen = last and word.index == last.index + 2 and word.start == last.end + 1
        close = not last or word.start == last.end or word.tag == "POS"
        text += ("" if close else "-" if hyphen else " ") + spelling(word)
        last = word
    return text


def singular(noun: Word) -> str:
    form = spelling(noun)
    science = form.endswith("ics") and noun.lower not in _COUNTED
    if not is_plural(noun) or noun.lower in PLURAL_ONLY or science or form.endswith(_SINGULAR):
        return form
    if wordnet.lemmas(noun.lower.rpartition("-")[2], "n") and form.islower():
        return noun.lemma
    return re.sub(r"(?<=[sc]h)es$|s$", "", re.sub("ies$", "y", form))


def modifiers(noun: Word) -> list[Word]:
    """The "type 2" of "type 2 diabetes"."""
    kept: list[Word] = []
    for child in noun.children:
        if child.index < noun.index and child.dep in _NARROWING and not _counts(child, kept):
            kept += [] if is_ranked(child) or child.lower == "based" else _narrowing(child, noun)
    kept = sorted(kept, key=lambda word: word.index)[-_MOST:]
    if kept and kept[-1].lower in _CLASSIFIERS and not wordnet.is_word(noun.lower):
        return []
    while kept and kept[0].tag == "CC":
        del kept[0]
    while kept and kept[-1].tag == "CC":
        del kept[-1]
    return kept


def is_ranked(modifier: Word) -> bool:
    """The oldest craft; the least explored sea: no kind of craft or sea."""
    return any(word.tag in _RANKING for word in (modifier, *modifier.under("advmod")))


def _counts(modifier: Word, earlier: list[Word]) -> bool:
    number = modifier.tag == "CD" and not modifier.child("compound", "nmod")
    return modifier.sort in ("amount", "time") or (
        number and not earlier and "-" not in modifier.text
    )


def _narrowing(modifier: Word, noun: Word) -> list[Word]:
    return [
        word
        for word in modifier.subtree()
        if not _is_idle(word, noun)
        and word.text[:1].isalnum()
        and word.sort in ("word", "name")
        and word.tag not in ("DT", *_RANKING, "PRP$")
        and not (word.tag == "RB" and word.head and word.head.tag not in ("VBN", "VBG"))
    ]


def _is_idle(word: Word, noun: Word) -> bool:
    """A *central* role; but a central bank, and a primary key."""
    if word.lower not in IDLE_ADJECTIVES:
        return word.lower.endswith("-year-old")
    if word.lower == "first" and noun.dep in ("nsubj", "nsubjpass"):
        return False  # the first telescope was built in Holland
    between = (other.lower for other in noun.children if word.index < other.index < noun.index)
    return not wordnet.can_be(" ".join([word.lower, *between, noun.lemma]), "n")
