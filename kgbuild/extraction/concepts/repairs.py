"""The parser often takes a verb for a noun: "Merck markets aspirin". Such a tree is made again."""

from collections.abc import Sequence

from kgbuild.extraction.mending import mend
from kgbuild.extraction.parsed import Parsed
from kgbuild.extraction.simplify import simplify
from kgbuild.language import wordnet
from kgbuild.language.parser import Word, parse
from kgbuild.language.word_lists import AUXILIARIES, word_list

_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_PLURAL_ONLY = word_list("concepts.plural only")
_FINITE = ("VBZ", "VBP", "VBD", "MD")


def repaired(trees: Sequence[Parsed]) -> list[Parsed]:
    """The parser is shown an unmistakable verb in place of the one that it missed."""
    found, again = list(trees), []
    for at, parsed in enumerate(trees):
        if verb := _missed_verb(parsed.words):
            found[at] = simplify(parsed.sentence)
            found[at].words[verb.index].form = "receives" if verb.lower.endswith("s") else "receive"
            for word in filter(_is_no_verb, parsed.words):
                found[at].words[word.index].form = "water"
            again.append(found[at].words)
    parse(again)
    for words in again:
        mend(words)
    return found


def _missed_verb(words: Sequence[Word]) -> Word | None:
    if len(words) < 4 or words[-1].text != ".":
        return None
    finite = [word for word in words if word.tag in _FINITE and not _is_no_verb(word)]
    root = next(word for word in words if not word.head)
    whole = root.child(*_SUBJECTS) and (root in finite or root.child("aux", "auxpass"))
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if not word.text.islower() or not wordnet.lemmas(word.lower, "v"):
            continue
        main = not finite or (not whole and word.index <= root.index + 3)
        third_person = any(verb.tag == "VBZ" and verb.index < word.index for verb in finite)
        if (
            _is_misplaced(word)
            or (main and _follows_subject(before, word, after))
            or (third_person and _continues_list(before, word, after))
        ):
            return word
    return None


def _is_no_verb(word: Word) -> bool:
    """The name of a drug, which the tagger has taken for one."""
    return (
        word.tag in ("VB", "VBP") and word.lower.isalpha() and not wordnet.lemmas(word.lower, "v")
    )


def _is_misplaced(word: Word) -> bool:
    """The contract *requires* written notice."""
    auxiliary = word.lower in AUXILIARIES or not word.lower.isalpha()
    return word.tag == "VBZ" and word.dep in ("aux", "compound", "pobj", "nsubj") and not auxiliary


def _follows_subject(before: Word, word: Word, after: Word) -> bool:
    """Merck *markets* aspirin."""
    nominal = word.tag in ("NN", "NNS", "JJ", "JJR") and before.tag.startswith("NN")
    agrees = word.lower.endswith("s") != (before.tag == "NNS")
    return nominal and agrees and after.form not in (".", "of")


def _continues_list(before: Word, word: Word, after: Word) -> bool:
    """It checks the basket and *stores* orders."""
    plural = word.tag == "NNS" and word.lower not in _PLURAL_ONLY
    modifies = word.dep in ("compound", "nmod", "conj") and after.tag[:2] in ("NN", "DT", "JJ")
    return before.lower in ("and", ",") and plural and modifies
