"""Each verb of a sentence with its subject, wherever the grammar has put that."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgbuild.language.assertion import Stance, goes_on, stance
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_RELATIVES = word_list("clauses.relatives")
_FACTIVE_PREPOSITIONS = word_list("clauses.before gerunds")
_NOT_PARTICIPLES = word_list("clauses.not participles")


class Predicate(NamedTuple):
    verb: Word
    subject: Word
    construction: str
    """How the subject was found, such as "main", "relative" or "participle+conjunct"."""
    auxiliaries: tuple[Word, ...]
    """Its own, or those it shares with an earlier verb."""
    passive: bool
    tense: str
    sentence: Sequence[Word] = ()
    governors: tuple[Word, ...] = ()
    """The verbs that lead to it: "went on" in "went on to win"."""

    @property
    def stance(self) -> Stance:
        return stance(self.verb, self.sentence)

    @property
    def asserted(self) -> bool:
        return self.stance.is_stated


def predicates(sentence: Sequence[Word]) -> Iterator[Predicate]:
    found: dict[Word, Predicate | None] = {}

    def read(verb: Word) -> Predicate | None:
        if verb not in found:
            governor = verb.head.head if verb.dep == "pcomp" and verb.head else verb.head
            if governor and governor.lower == "prior":
                governor = governor.head
            above = read(governor) if governor and governor.is_verb else None
            predicate = _predicate(verb, above)
            found[verb] = predicate and Predicate(*predicate[:6], sentence, predicate.governors)
        return found[verb]

    for word in sentence:
        if word.is_verb and word.dep not in ("aux", "auxpass") and (predicate := read(word)):
            yield predicate
            if rival := _raised(predicate):
                yield rival


def _raised(predicate: Predicate) -> Predicate | None:
    """F is a book about G, written by A: the parser hangs such a clause on the nearest noun."""
    construction = predicate.construction
    if construction.partition("+")[0] != "participle" or not predicate.passive:
        return None
    if predicate.subject.sort == "name" and predicate.subject.index + 1 == predicate.verb.index:
        return None
    for noun in predicate.subject.ancestors():
        described, how = described_by(noun)
        if how == "-defined" and described.index < 3:
            return predicate._replace(subject=described, construction=f"{construction}-raised")
        if noun.is_verb and noun.dep != "acl":
            break
    return None


def tense_around(word: Word) -> str:
    """The tense of the nearest finite clause at or above the word."""
    for verb in (word, *word.ancestors()):
        for form in (*verb.under("aux", "auxpass")[:1], verb):
            if form.tag in ("VBZ", "VBP", "VBD", "MD"):
                return "present" if form.tag in ("VBZ", "VBP") else "past"
    return "past"


def described_by(noun: Word) -> tuple[Word, str]:
    """What a noun describes: the film in "F is a comedy" and in "F, a comedy"; else itself."""
    first = noun
    while first.dep == "conj" and first.head and first.head.is_common_noun:
        first = first.head
    if noun.is_common_noun and first.head:
        if first.dep == "appos" and (first.head.sort == "name" or first.head.tag == "PRP"):
            return first.head, "-apposed"
        if first.dep == "attr" and (subject := _shared_subject(first.head)):
            return subject, "-defined"
    return noun, ""


def _shared_subject(verb: Word) -> Word | None:
    while not verb.child("nsubj", "nsubjpass") and verb.dep == "conj" and verb.head:
        verb = verb.head
    return verb.child("nsubj", "nsubjpass")


def _predicate(verb: Word, above: Predicate | None) -> Predicate | None:
    auxiliaries = tuple(verb.under("aux", "auxpass"))
    if subjects := verb.under("nsubj", "nsubjpass"):
        subject, construction = _own_subject(verb, subjects[-1], above)
        return _finite(verb, subject, construction, auxiliaries)
    if verb.dep == "conj" and above:
        return _conjunct(verb, above, auxiliaries)
    infinitive = verb.dep == "advcl" and any(auxiliary.tag == "TO" for auxiliary in auxiliaries)
    controlled = verb.dep == "xcomp" or (infinitive and above and goes_on(above.verb))
    if controlled and above and not above.verb.child("dobj"):
        return _controlled(verb, above, auxiliaries)
    if verb.tag not in ("VBN", "VBG", "VBD") or verb.lower in _NOT_PARTICIPLES or not verb.head:
        return None
    if any(auxiliary.tag == "TO" for auxiliary in auxiliaries):
        return None
    if verb.dep in ("acl", "relcl"):  # a film directed by D
        subject, how = described_by(verb.head)
        return _participle(verb, subject, f"participle{how}", auxiliaries)
    if above and verb.dep == "advcl":  # Born in B, A left.
        side = "before" if verb.index < above.verb.index else "after"
        return _participle(verb, above.subject, f"adverbial-{side}", auxiliaries)
    if above and verb.dep == "pcomp" and _is_factive(verb.head):
        return _participle(verb, above.subject, "gerund", auxiliaries)  # After leaving B, A ...
    return None


def _is_factive(preposition: Word) -> bool:
    prior = preposition.head is not None and preposition.head.lower == "prior"
    return prior or preposition.lower in _FACTIVE_PREPOSITIONS


def _own_subject(verb: Word, subject: Word, above: Predicate | None) -> tuple[Word, str]:
    if subject.lower in _RELATIVES and verb.head:
        if verb.dep == "relcl":  # A, who founded B
            antecedent, how = described_by(verb.head)
            return antecedent, f"relative{how}"
        if verb.dep == "conj" and above and above.construction.startswith("relative"):
            return above.subject, f"{above.construction}+conjunct"
    return subject, "main" if verb.dep == "ROOT" else f"clause-{verb.dep}"


def _finite(
    verb: Word, subject: Word, construction: str, auxiliaries: tuple[Word, ...]
) -> Predicate:
    passive = verb.tag in ("VBN", "VBD") and (
        auxiliaries[-1].lemma in ("be", "get", "become")
        if auxiliaries
        else bool(verb.child("agent"))
    )
    return Predicate(verb, subject, construction, auxiliaries, passive, tense_around(verb))


def _conjunct(verb: Word, above: Predicate, auxiliaries: tuple[Word, ...]) -> Predicate:
    """She played for A and attended B. It was written by C and produced by D."""
    construction = above.construction.removesuffix("+conjunct") + "+conjunct"
    shares = verb.tag in ("VBN", "VB", "VBG") or verb.child("agent")
    if auxiliaries or not shares:
        return _finite(verb, above.subject, construction, auxiliaries)
    passive = bool(verb.child("agent")) or (above.passive and not verb.child("dobj"))
    return above._replace(verb=verb, construction=construction, passive=passive)


def _controlled(verb: Word, above: Predicate, auxiliaries: tuple[Word, ...]) -> Predicate:
    """A went on to win B. A planned to join B."""
    governor = above.verb
    return _finite(verb, above.subject, "controlled", auxiliaries)._replace(
        tense=above.tense,
        governors=(*above.governors, *above.auxiliaries, governor, *governor.under("prt")),
    )


def _participle(
    verb: Word, subject: Word, construction: str, auxiliaries: tuple[Word, ...]
) -> Predicate:
    perfect = bool(auxiliaries) and auxiliaries[-1].lower == "having"
    passive = verb.tag != "VBG" and not perfect and not verb.child("dobj")
    done = any(aux.lemma == "have" for above in verb.ancestors() for aux in above.under("aux"))
    past = perfect or construction == "gerund" or (done and construction.startswith("adverbial"))
    tense = "past" if past else tense_around(verb)
    return Predicate(verb, subject, construction, auxiliaries, passive, tense)
