"""A sentence that opens with its subject, cut into what that is and what follows, with no parse.

The parser goes astray in the brackets, aliases and piled adjectives that such sentences have.
"""

import re
from itertools import islice
from typing import NamedTuple

from kgbuild.language import wordnet
from kgbuild.language.dates import MONTH
from kgbuild.language.word_lists import FUNCTION_WORDS, word_list
from kgbuild.mentions.mention import Kind, Mention, Sentence

_BRACKETS = r" {0,2}\((?:[^()]|\([^()]*\)){0,300}\)"
_ALIAS = rf", (?:{'|'.join(sorted(word_list('openings.asides')))})\b[^;]{{1,200}}?(?=,| is | was )"
_ASIDES = rf"""["”]?(?:,? [A-Z]{{2,4}})*(?:{_BRACKETS}|{_ALIAS}){{0,3}},? +"""
_COPULA = re.compile(rf"{_ASIDES}(?P<verb>is|was|became|has been|served as) (?:also )?")
_OPENING = re.compile(
    rf"""(?:(?:In|On|From|Since)(?: (?:{MONTH}|\d+,?|to|until)){{1,8}} )?(?:[Tt]he )?["“]?"""
)
_WORD = re.compile(r"[^\s.,;:(]+|[.,;:(]")
_ENDS_THE_KIND = word_list("definitions.after_the_kind") | FUNCTION_WORDS - {"and", "first"}
_UNREAL = word_list("definitions.unreal")
_LONGEST = 24
"""Words of what something is."""


class Definition(NamedTuple):
    sentence: Sentence
    subject: Mention
    verb: str
    start: int
    """Where the words after the verb begin."""
    kinds: list[list[str]]
    """The noun phrases after "a" or "the": [["Danish", "poet"], ["translator"]]."""
    end: int
    """Where those end."""


def find_definition(sentence: Sentence) -> Definition | None:
    subject = next((found for found in sentence.mentions if found.kind is not Kind.DATE), None)
    text = sentence.text
    if not subject or not subject.referent or subject.doubtful or subject.kind is Kind.CONCEPT:
        return None
    if not _OPENING.fullmatch(text, 0, subject.start) or sentence.quoted:
        return None
    if not subject.is_usable or not (copula := _COPULA.match(text, subject.end)):
        return None
    kinds, end = _kinds(text, copula.end())
    if any(not _UNREAL.isdisjoint(words) for words in kinds):
        return None
    return Definition(sentence, subject, copula["verb"], copula.end(), kinds, end)


def _kinds(text: str, start: int) -> tuple[list[list[str]], int]:
    if not text.startswith(("a ", "an ", "the "), start):
        return [], start
    words = list(islice(_WORD.finditer(text, start), 1, _LONGEST))
    kinds: list[list[str]] = [[]]
    end = start
    for found, following in zip(words, [*(word[0] for word in words[1:]), "."], strict=False):
        word, before = found[0], kinds[-1][-1:]
        if word in (",", "and") or (word in ("a", "an") and not before):
            kinds.append([])
        elif word in _ENDS_THE_KIND or not word[0].isalnum() or _opens_clause(word, following):
            if kinds[0] or word in _ENDS_THE_KIND:
                break
            kinds[0].append(word)  # a retired Danish poet
        else:
            kinds[-1].append(word)
            end = found.end()
    return list(filter(None, kinds)), end


def _opens_clause(word: str, following: str) -> bool:
    """As in "a tenor inducted into", and "a film originally made"; not "an animated film"."""
    if word.endswith("ly") and wordnet.can_be(word, "r") and not wordnet.can_be(word, "a"):
        return following in _ENDS_THE_KIND
    is_verb = not word.endswith("s") and wordnet.lemma(word, "v") != word
    is_noun = word.endswith("ing") and following in ("and", ",", ".")
    return is_verb and not is_noun and (following in FUNCTION_WORDS or not following.islower())
