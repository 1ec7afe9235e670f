"""What the way in which a clause hangs on the word above it does to its truth."""

from collections.abc import Iterator, Sequence

from kgbuild.language import wordnet
from kgbuild.language.assertion.hedges import SUBJECTS
from kgbuild.language.assertion.modes import (
    CLAIMS,
    DENIED,
    FRAMED,
    POSSIBLE,
    SUPPOSED,
    VERB_MODES,
    Mode,
    Stance,
)
from kgbuild.language.assertion.settings import CONDITIONS, FACTIVE_LINKS, is_story
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

DENYING_LINKS = word_list("assertion.denying links")
PLANS = word_list("assertion.planned nouns")
CONTENTS = ("ccomp", "csubj", "csubjpass", "parataxis")

_IMPLICATIVES = word_list("assertion.implicative verbs")
_ENDINGS = word_list("assertion.ending verbs")
_CERTAIN = word_list("assertion.certain adjectives")
_RENOWNED, _RANKS = word_list("assertion.renowned"), word_list("assertion.ranks")


def link(verb: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    marks = {word.lower for word in verb.under("mark")}
    head = verb.head
    if not CONDITIONS.isdisjoint(marks):
        yield SUPPOSED
    if not head:
        if marks - FACTIVE_LINKS or any(
            w.index > verb.index and _is_verdict(w) for w in verb.children
        ):
            yield FRAMED
    elif verb.dep in CONTENTS:
        if not (_is_cleft(verb, head) or _is_spliced(verb, head) or _is_affirmed(head)):
            yield _content(head)
    elif verb.dep == "xcomp" or _is_infinitive(verb):
        yield from _infinitive(verb, head)
    elif verb.dep == "pcomp" and not _is_taken_as_read(verb, head):
        prior = head.head if head.head and head.head.lower == "prior" else None
        yield from _linked_by({"before" if prior else head.lower}, (prior or head).head)
        if head.head and head.head.tag == "VBZ" and any(map(is_story, head.head.under("nsubj"))):
            yield FRAMED  # the film ends with A marrying B
    elif verb.dep == "advcl":
        if _is_asked(verb, head, sentence) or {"as", "though"} <= marks or _is_open(verb, marks):
            yield SUPPOSED
        yield from _linked_by(marks, head)
    elif verb.dep in ("acl", "relcl"):
        opening = (word for word in verb.children[:1] if word.index < verb.index)
        within = any(word.tag == "WRB" or word.lower == "in" for word in opening)
        if "that" in marks or "whether" in marks or (within and is_story(head)):
            yield FRAMED  # the rumour that A owns B; a story where A owns B
    elif verb.dep == "conj":
        if any(joint.lower in ("or", "nor") for joint in head.under("cc")):
            yield POSSIBLE
        elif _continues_content(verb, head):
            yield _content(head)
    elif verb.child(*SUBJECTS) and verb.dep != "pcomp":
        yield FRAMED


def goes_on(verb: Word) -> bool:
    return verb.lemma == "go" and any(child.lower == "on" for child in verb.children)


def stands_apart(verb: Word, sentence: Sequence[Word]) -> bool:
    """The parser takes a clause before a semicolon for a complement of the one after it."""
    head = verb.head
    if not head or verb.dep not in CONTENTS:
        return False
    first, last = sorted((verb.index, head.index))
    return any(word.form == ";" for word in sentence[first:last])


def _is_asked(verb: Word, head: Word, sentence: Sequence[Word]) -> bool:
    """It is unclear when A left B."""
    asks = [word for word in verb.under("advmod") if word.tag == "WRB" and word.index]
    return any(sentence[word.index - 1].tag == "JJ" for word in asks) and head.lemma == "be"


def _is_open(verb: Word, marks: set[str]) -> bool:
    """When A leaves B; once A buys B; as long as A owns B: in the present, these are conditions."""
    present = any(word.tag in ("VBZ", "VBP") for word in (verb, *verb.under("aux", "auxpass")))
    links = marks | {word.lower for word in verb.under("advmod")}
    degree = verb.head is not None and verb.head.tag in ("RB", "JJ")
    return present and (
        degree or not links.isdisjoint(("when", "once", "until", "after", "before"))
    )


def _is_cleft(verb: Word, copula: Word) -> bool:
    """It was in Leeds that A founded B."""
    empty = any(word.lower == "it" for word in copula.under("nsubj"))
    placed = copula.child("prep") and not copula.child("attr", "acomp", "advmod")
    return copula.lemma == "be" and empty and bool(placed) and copula.index < verb.index


def _is_affirmed(copula: Word) -> bool:
    """It is clear that A founded B."""
    bare = (word for word in copula.under("acomp") if not word.children)
    return not copula.child("prep") and any(word.lower in _CERTAIN for word in bare)


def _is_taken_as_read(verb: Word, preposition: Word) -> bool:
    """A is famous for founding B. A was born in what is now B."""
    if preposition.lower == "for":
        return preposition.head is not None and preposition.head.lower in _RENOWNED
    return verb.lemma == "be" and any(word.lower == "what" for word in verb.children)


def _is_spliced(verb: Word, later: Word) -> bool:
    """A took B, C took D, and E fell: three clauses, of which none reports another."""
    listed = later.child("conj") and later.child("dobj", "attr", "auxpass")
    joined = any(w.lower == "and" and verb.index < w.index < later.index for w in later.children)
    return bool(listed or joined) and verb.index < later.index and later.lemma not in VERB_MODES


def _is_verdict(word: Word) -> bool:
    """In "Reports A founded B are wrong", the parser makes the main verb a complement."""
    finite = word.dep == "ccomp" and word.tag in ("VBZ", "VBP", "VBD")
    return finite and not word.child(*SUBJECTS, "csubj")


def _content(governor: Word) -> Stance:
    """C said that A owns B. Under a verb that is not known, nothing is."""
    passive = governor.child("auxpass")
    agents = [noun for by in governor.under("agent") for noun in by.under("pobj")]
    source = next(iter(agents), None) if passive else _subject(governor)
    return Stance(VERB_MODES.get(governor.lemma, Mode.FRAMED), source)


def _subject(verb: Word) -> Word | None:
    while not verb.child(*SUBJECTS) and verb.dep in ("conj", "advcl", "xcomp") and verb.head:
        verb = verb.head
    return verb.child(*SUBJECTS)


def _continues_content(verb: Word, first: Word) -> bool:
    """C said that A left and B joined: the parser may pair "joined" with "said"."""
    content = first.child("ccomp")
    return bool(content and first.index < content.index and verb.child(*SUBJECTS))


def _is_infinitive(verb: Word) -> bool:
    return any(auxiliary.tag == "TO" for auxiliary in verb.under("aux"))


def _infinitive(verb: Word, governor: Word) -> Iterator[Stance]:
    """A went on to win B, and so won it; A planned to join B, and may not have."""
    passive = governor.child("auxpass")
    if not passive and (goes_on(governor) or governor.lemma in _IMPLICATIVES):
        return
    if (governor.lemma, verb.tag) == ("spend", "VBG") or _is_ranked(governor):
        return
    mode = VERB_MODES.get(governor.lemma, Mode.POSSIBLE)
    if governor.lemma in PLANS or (governor.lemma == "be" and not governor.child("attr", "acomp")):
        mode = Mode.PLANNED  # a plan to buy B; A is to buy B
    elif verb.dep != "xcomp" and mode in CLAIMS and not passive:
        mode = Mode.POSSIBLE  # a purpose, and not what was said
    yield Stance(mode, _content(governor).source if mode in CLAIMS else None)


def _is_ranked(noun: Word) -> bool:
    """The first woman to reach B; but not the first attempt, or the last chance, to reach it."""
    ranked = any(word.lower in _RANKS for word in (noun, *noun.under("amod")))
    return ranked and (noun.lower in _RANKS or wordnet.is_kind_of(noun.lemma, "person.n.01"))


def _linked_by(links: set[str], main: Word | None) -> Iterator[Stance]:
    """After joining B, A did join; without joining B, or dying before joining B, A did not."""
    if not links.isdisjoint(DENYING_LINKS) or (
        "before" in links and main and main.lemma in _ENDINGS
    ):
        yield DENIED
    elif links - FACTIVE_LINKS:
        yield FRAMED
    elif main and "after" in links and any(aux.lower == "will" for aux in main.under("aux")):
        yield POSSIBLE  # after buying B, A will own C
