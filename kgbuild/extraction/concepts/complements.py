"""The run of words that completes a verb."""

from collections.abc import Sequence

from kgbuild.extraction.concepts.routes import is_idle_adverb
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_GOING_ON = word_list("concepts.going on")
_PARTING = ("punct", "cc", "conj")


def complement_of(verb: Word, words: Sequence[Word]) -> list[Word]:
    """What follows the verb, up to the end of its clause or the first comma outside a list."""
    apart = {below for word in verb.under("conj", "cc") for below in word.subtree()}
    apart |= {word for second in _second_clauses(verb) for word in words[second:]}
    found: list[Word] = []
    for word in words[verb.index + 1 :]:
        if word.form == "," and _is_within_list(word, words):
            found.append(word)
        elif word in apart or word.form in (",", ".", ";", ":", "--", "!", "?"):
            break
        elif verb not in word.ancestors():
            return found if word.tag == "CC" or word.is_verb else []
        elif found or not _is_passed_over(word, verb):
            found.append(word)
    return found[:-1] if found and found[-1].form == "," else found


def _is_passed_over(word: Word, verb: Word) -> bool:
    """Relies *mainly* on; but has fallen *sharply*."""
    more = any(other.index > word.index for other in verb.children if other.dep not in _PARTING)
    return is_idle_adverb(word) and more and word.head in (verb, *verb.under("prep"))


def undated(words: list[Word]) -> list[Word]:
    """Sued *on Monday* for damages; left the firm *last week*."""
    for end in (0, -1):
        date = next((word for word in (words[:2], words[-1:])[end] if word.sort == "time"), None)
        joint = date and (date.head if date.dep == "pobj" else date)
        if joint and joint.lower in ("", "on") and words[end] in (joint, date):
            words = [word for word in words if word not in (joint, date)]
    return words


def _second_clauses(verb: Word) -> list[int]:
    """Where they start, if the parser has hung them on an adjective: is rare *and costs* more."""
    return [
        joint.index
        for adjective in verb.under("acomp")
        if any(word.tag in ("VB", "VBZ", "VBP", "VBD") for word in adjective.under("conj"))
        for joint in adjective.under("cc")
    ]


def _is_within_list(comma: Word, words: Sequence[Word]) -> bool:
    """Soft, pale wings; for cooking, washing, and drinking; threats, such as fire."""
    before, rest = words[comma.index - 1], words[comma.index + 1 :]
    if before.dep == "amod" or [word.lower for word in rest[:2]] == ["such", "as"]:
        return True
    if rest and (rest[0].lower in _GOING_ON or before.dep == rest[0].dep == "acomp"):
        return True
    for word in rest[:6]:
        if word.head and word.head.index < comma.index and word.dep not in ("cc", "punct"):
            return word.dep == "conj" and word.tag not in ("VBZ", "VBP", "VBD", "VBN")
    return False
