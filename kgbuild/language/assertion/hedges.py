"""What a verb's or a noun's own dependents take from its truth."""

from collections.abc import Iterator, Sequence

from kgbuild.language.assertion.modes import (
    ADVERB_MODES,
    DENIED,
    MODIFIER_MODES,
    POSSIBLE,
    SUPPOSED,
    Mode,
    Stance,
)
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

SUBJECTS = ("nsubj", "nsubjpass")

_DEGREES = word_list("assertion.adverbs of degree")
_SUDDEN = word_list("assertion.sudden verbs")
_NOTHING = frozenset(["no", "neither", "none", "nobody", "nothing", "not"])
_SOME = ("a", "the")
"""Few people came, but a few people did."""
_MODALS = {"will": Mode.PLANNED, "'ll": Mode.PLANNED, "must": Mode.REQUIRED, "shall": Mode.REQUIRED}


def verb_hedges(verb: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    """A never joined B. A may join B. At no point did A join B."""
    for child in verb.children:
        if child.dep in ("aux", "auxpass"):
            yield from _auxiliary(child, verb, sentence)
        elif child.dep in ("neg", "advmod", "preconj"):
            yield from _adverb(child, verb, sentence)
        elif child.dep in SUBJECTS:
            if any(word.lower in _NOTHING for word in (child, *child.children)):
                yield DENIED
        elif child.dep == "prep":
            determiners = (w.lower for noun in child.under("pobj") for w in noun.under("det"))
            if child.lower != "with" and "no" in determiners:
                yield DENIED
        elif child.dep == "attr" and child.lower == "anything":  # anything but a friend
            yield DENIED
        elif child.dep == "cc" and child.lower in ("or", "nor"):
            yield POSSIBLE
    yield from _just_before(verb, sentence)
    subject, noun = verb.child("nsubj"), verb.child("attr")
    if subject and noun and verb.index < subject.index < noun.index:  # were A a member of B
        yield SUPPOSED
    if _is_still_to_come(verb):
        yield Stance(Mode.PLANNED)


def noun_hedges(noun: Word) -> Iterator[Stance]:
    """The alleged founder; not A; a would-be king. In "alleged thief A" it may hang on the name."""
    name = noun.head if noun.is_common_noun and noun.dep in ("compound", "nmod") else None
    strays = name.under("amod") if name and name.sort == "name" else ()
    for child in (*noun.children, *(word for word in strays if word.index < noun.index)):
        if child.lower == "few" and any(
            w.lower in _SOME for w in (*noun.children, *child.children)
        ):
            continue
        if mode := MODIFIER_MODES.get(child.lower) or ADVERB_MODES.get(child.lower):
            yield Stance(mode)


def _auxiliary(auxiliary: Word, verb: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    perfect = any(word.lower == "have" for word in verb.under("aux"))
    subject = verb.child(*SUBJECTS)
    inverted = subject and auxiliary.index < subject.index < verb.index
    if inverted and auxiliary.lower in ("had", "were", "should"):  # had A married B
        yield SUPPOSED
    elif auxiliary.tag == "MD" and not (auxiliary.lower == "would" and _is_foretold(verb)):
        yield POSSIBLE if perfect else Stance(_MODALS.get(auxiliary.lower, Mode.POSSIBLE))
    elif auxiliary.tag == "TO" and subject:  # arranged for A to join B
        yield POSSIBLE
    elif inverted and [word.lower for word in sentence[:2]] != [
        "not",
        "only",
    ]:  # at no point did A join B
        yield DENIED


def _is_foretold(verb: Word) -> bool:
    """He would later join B: the narrator knows that he did."""
    return not any(aux.lower == "have" for aux in verb.under("aux")) and any(
        child.lower in ("later", "eventually", "on") for child in verb.under("advmod", "prt")
    )


def _adverb(adverb: Word, verb: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    following = sentence[min(adverb.index + 1, len(sentence) - 1)]
    if following.lower == "only" or (adverb.lower == "yet" and not adverb.index):
        return
    for word in (adverb, *adverb.children):
        if mode := ADVERB_MODES.get(word.lower):
            yield Stance(mode)


def _just_before(verb: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    """Wherever the parser has hung them: A all but owned B; A very nearly married B."""
    before = [word.lower for word in sentence[max(0, verb.index - 3) : verb.index]]
    if " ".join(before[-2:]) in _DEGREES or " ".join(before) in _DEGREES:
        yield POSSIBLE
    if before and (mode := ADVERB_MODES.get(before[-1])) and before[-1] != "yet":
        yield Stance(mode)


def _is_still_to_come(verb: Word) -> bool:
    """A is buying B. A joins B next year. A is stepping down in May."""
    next_ = any(
        word.lower in ("next", "tomorrow")
        for when in verb.under("npadvmod")
        for word in (when, *when.children)
    )
    if verb.tag != "VBG":
        return next_ and verb.tag in ("VBZ", "VBP")
    auxiliaries = verb.under("aux")
    if any(aux.lower in ("is", "are") for aux in auxiliaries) and (next_ or _is_dated(verb)):
        return True
    progressive = any(aux.lemma == "be" for aux in auxiliaries)
    return verb.lemma in _SUDDEN and progressive and not _is_trend(verb)


def _is_dated(verb: Word) -> bool:
    joints = (joint for joint in verb.under("prep") if joint.lower in ("in", "on"))
    return any(when.sort == "time" for joint in joints for when in joint.under("pobj"))


def _is_trend(verb: Word) -> bool:
    """Shoppers are buying less meat; plates, which are moving: no one event is awaited."""
    subject = verb.head if verb.dep == "relcl" else verb.child(*SUBJECTS)
    if not subject or not subject.is_common_noun:
        return False
    kind = subject.tag == "NNS" or not subject.child("det", "poss")
    return kind and all(w.sort == "word" for w in verb.subtree() if w.index > verb.index)
