"""Phrases and clauses that set the scene for a whole clause: "In her dream", "Had A married B".

What stands before a clause's subject must be understood to be harmless. What follows its verb
is far more varied, and is a frame only where it is known to be one.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from kgbuild.language import wordnet
from kgbuild.language.assertion.hedges import SUBJECTS, noun_hedges
from kgbuild.language.assertion.modes import (
    DENIED,
    FRAMED,
    POSSIBLE,
    SUPPOSED,
    VERB_MODES,
    Mode,
    Stance,
)
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

CONDITIONS = word_list("assertion.conditions")
FACTIVE_LINKS = word_list("assertion.factive links")

_FRAMING = word_list("assertion.framing prepositions")
_HEARSAY = word_list("assertion.hearsay nouns")
_WORDS = _HEARSAY | word_list("assertion.planned nouns")
_SETTINGS, _SETTING_KINDS = map(word_list, ("assertion.setting nouns", "assertion.setting kinds"))
_STORIES, _STORY_KINDS = map(word_list, ("assertion.story nouns", "assertion.story kinds"))
_ABOUT_WORKS = word_list("assertion.verbs about works")
_BEFORE_INFINITIVES = word_list("assertion.verbs before infinitives")
_SUMMING = word_list("assertion.summing up")
_WITHIN = ("in", "within", "inside", "on", "during", "throughout")
_ODD_OPENERS = ("intj", "dep", "acomp", "amod", "oprd", "nmod", "appos", "meta")


def settings(verb: Word, sentence: Sequence[Word], meant: Collection[Word]) -> Iterator[Stance]:
    """A phrase that holds one of the words that are `meant` is no frame for them."""
    subjects = verb.under(*SUBJECTS)
    opening = min(verb.index, subjects[-1].index) if subjects else 0 if verb.head else verb.index
    for child in verb.children:
        if child.lower == "to" and _is_infinitive_in_disguise(child, verb):
            yield POSSIBLE
        if child in meant and (subjects or child.index > opening):
            continue
        if child.dep == "prep":
            if child.index < opening:
                yield from _fronted(child, verb)
            elif _sets_terms(child, verb):
                yield SUPPOSED
            elif _leads_into_story(child, verb) or _gives_source(child, sentence):
                yield FRAMED
        elif child.dep == "advcl":
            yield from _subordinate(child)
            if child.tag == "VBG" and any(_gives_source(p, sentence) for p in child.under("prep")):
                yield FRAMED  # going by the gossip
        elif child.index < opening and _is_odd_opener(child, sentence):
            yield FRAMED


def is_within_story(verb: Word, meant: Collection[Word]) -> bool:
    return any(_leads_into_story(joint, verb) for joint in verb.under("prep") if joint not in meant)


def _fronted(preposition: Word, verb: Word) -> Iterator[Stance]:
    """In 1990, in Leeds and after the war are harmless; in the hoax and on paper are not."""
    noun = preposition.child("pobj")
    if preposition.lower in CONDITIONS:
        yield SUPPOSED
    elif not noun or preposition.lower == "according":
        return
    elif any(word.lower == "no" for word in noun.children):
        yield DENIED
    elif noun.index == preposition.index + 1 and noun.lower in _SUMMING:
        return
    elif any(noun_hedges(noun)) or _leads_into_story(preposition, verb):
        yield FRAMED
    elif (
        preposition.lower in ("by", "under", "from", "inside", "as", "for") and noun.sort != "name"
    ):
        if noun.lemma in _WORDS or is_story(noun):
            yield FRAMED  # by his account; under the plan
    elif preposition.lower not in _FRAMING or noun.sort == "time" or noun.tag == "CD":
        return
    elif noun.tag in ("WDT", "WP"):  # a world *in which* A married B
        if preposition.lower in _WITHIN and verb.head and verb.head.sort != "name":
            yield FRAMED
    elif noun.sort == "name":
        narrated = verb.tag == "VBZ" and verb.lemma not in _ABOUT_WORKS and not _is_state(verb)
        if preposition.lower in ("to", "for", "per"):
            yield Stance(Mode.REPORTED, noun)
        elif narrated and preposition.lower == "in":  # In Casablanca, A marries B.
            yield FRAMED
    elif any(word.lower == "another" for word in noun.children) or not (
        _is_setting(noun.lemma) or (noun.lemma not in _WORDS and is_general(verb))
    ):
        yield FRAMED


def is_general(verb: Word) -> bool:
    """In education, *phones give* pupils access: it says where a rule holds, and tells no story."""
    present = any(
        word.tag in ("VBZ", "VBP", "MD") for word in (verb, *verb.under("aux", "auxpass"))
    )
    return present and any(subject.is_common_noun for subject in verb.under(*SUBJECTS))


def _is_infinitive_in_disguise(preposition: Word, verb: Word) -> bool:
    """A applied *to work* at B."""
    bare = (noun for noun in preposition.under("pobj") if noun.index == preposition.index + 1)
    hopes = verb.lemma in _BEFORE_INFINITIVES or verb.lemma in VERB_MODES
    return hopes and any(wordnet.can_be(noun.lower, "v") for noun in bare)


def _sets_terms(preposition: Word, verb: Word) -> bool:
    """A gets B on condition that she stays."""
    clauses = (clause for noun in preposition.under("pobj") for clause in noun.under("acl"))
    return verb.tag in ("VBZ", "VBP") and any(clause.child("mark") for clause in clauses)


def _gives_source(preposition: Word, sentence: Sequence[Word]) -> bool:
    """A married B, per the tabloids; by her own account; in the words of C."""
    if "," not in (
        word.form for word in sentence[max(0, preposition.index - 2) : preposition.index]
    ):
        return False
    nouns = preposition.under("pobj") if preposition.lower in ("by", "in", "from") else []
    return preposition.lower == "per" or any(noun.lemma in _HEARSAY for noun in nouns)


def _is_state(verb: Word) -> bool:
    return any(
        wordnet.ancestors(s)[-1].startswith("be.") for s in wordnet.senses(verb.lemma, "v")[:3]
    )


def _leads_into_story(preposition: Word, verb: Word) -> bool:
    """A married B in the film, at the end of the novel, in Hamlet, or only on paper."""
    noun = preposition.child("pobj")
    if not noun:
        return False
    if noun.is_common_noun and any(child.lower == "only" for child in preposition.children):
        return preposition.lower in _WITHIN and not _is_setting(noun.lemma)
    wholes = [of for joint in noun.under("prep") if joint.lower == "of" for of in joint.children]
    if wholes and noun.lemma == "series":  # in a series of deals
        return False
    partial = preposition.index < verb.index and preposition.lower in ("at", "by", "towards")
    candidates = [noun, *wholes] if preposition.lower in _WITHIN else wholes if partial else []
    return any(map(is_story, candidates)) and (
        verb.lemma not in _ABOUT_WORKS or verb.lemma in ("be", "have", "win", "work", "make")
    )


def is_story(noun: Word) -> bool:
    if noun.sort == "name":
        last = noun.text.rstrip("0123456789 ").rpartition(" ")[2].lower()
        labelled = any(_names_story(w.lower) for w in noun.under("compound", "nmod", "amod"))
        return (
            noun.is_work
            or labelled
            or last in ("universe", "mythology", "legend", "chapter", "episode")
        )
    return noun.is_common_noun and _names_story(noun.lemma.rpartition("-")[2])


@lru_cache(maxsize=1 << 14)
def _names_story(noun: str) -> bool:
    return noun in _STORIES or _is_under(noun, _STORY_KINDS)


@lru_cache(maxsize=1 << 14)
def _is_setting(noun: str) -> bool:
    decade = noun[:1].isdigit() or noun.startswith(("mid-", "'"))
    return noun in _SETTINGS or decade or _is_under(noun, _SETTING_KINDS)


def _is_under(noun: str, kinds: frozenset[str]) -> bool:
    above = (kind for sense in wordnet.senses(noun)[:1] for kind in wordnet.ancestors(sense))
    return any(kind.replace("_", " ") in kinds for kind in above)


def _subordinate(clause: Word) -> Iterator[Stance]:
    """If A joins B; were A a member of B; as long as A owns B; as the tabloids tell it."""
    marks = [word.lower for word in clause.under("mark")]
    subject = clause.child(*SUBJECTS)
    supposes = clause.lower in CONDITIONS and (clause.child("ccomp") or not clause.index)
    if marks == ["whether"] and not subject and clause.child("cc"):
        return  # whether told or read, a story lasts
    if _is_inverted(clause) or supposes or not CONDITIONS.isdisjoint(marks):
        yield SUPPOSED
    elif marks == ["as"] and (mode := VERB_MODES.get(clause.lemma)):
        reported = mode in (Mode.REPORTED, Mode.ANNOUNCED, Mode.ALLEGED)
        yield Stance(mode, subject) if reported else FRAMED
    elif clause.index == 1 and clause.child("aux") and clause.child("ccomp"):  # To hear C tell it
        yield FRAMED


def _is_inverted(clause: Word) -> bool:
    subject = clause.child(*SUBJECTS)
    first = min([clause, *clause.under("aux", "auxpass")], key=lambda word: word.index)
    return bool(subject and first.index < subject.index) and first.lower in (
        "had",
        "were",
        "should",
    )


def _is_odd_opener(word: Word, sentence: Sequence[Word]) -> bool:
    """Fake news, A married B. The parser takes such a label for almost anything."""
    if word.dep in ("npadvmod", *SUBJECTS):
        bare = word.is_common_noun and sentence[word.index + 1].form == "," and word.index < 3
        return bare and not _is_setting(word.lemma)
    if word.dep == "advmod":
        return word.tag in ("JJ", "NN") and sentence[word.index + 1].form == ","
    return word.dep in _ODD_OPENERS and word.tag not in ("CD", "LS", "RB") and word.sort == "word"
