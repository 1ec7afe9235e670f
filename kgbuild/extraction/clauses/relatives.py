"""What a relative clause says of its antecedent, where that is not the clause's subject."""

from collections.abc import Iterator

from kgbuild.extraction.clauses.predicates import described_by
from kgbuild.extraction.clauses.routes import Route
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_PLACED = word_list("clauses.placed verbs")


def antecedent(pronoun: Word, verb: Word) -> Word | None:
    """The B of "B, which A founded" and of "B, for which A played"."""
    if pronoun.tag not in ("WDT", "WP") or verb.dep != "relcl" or not verb.head:
        return None
    noun = verb.head
    if noun.is_common_noun and not any(w.sort == "name" for w in noun.under("appos")):
        joints = (joint for joint in noun.under("prep") if joint.lower == "of")
        named = [w for joint in joints for w in joint.under("pobj") if w.index < verb.index]
        if named and named[-1].sort == "name" and verb.lemma not in ("be", "have"):
            return named[-1]  # the founder of B, which A sold
    return described_by(noun)[0]


def places(verb: Word) -> Iterator[Route]:
    """A attended B, where he studied law: he studied law at B."""
    first = verb.head if verb.dep == "conj" and verb.head and not verb.child("nsubj") else verb
    place = first.head
    where = first.children[0] if first.children else first
    if first.dep != "relcl" or where.lower != "where" or not place or place.sort != "name":
        return
    placed = any(joint.lower in ("in", "at", "on") for joint in verb.under("prep"))
    if verb.lemma in _PLACED and not placed and not verb.child("ccomp", "xcomp", "auxpass", "prt"):
        yield (*verb.under("dobj")[:1], _preposition(where)), place


def _preposition(where: Word) -> Word:
    """It stands for "at" or "in", whichever suits the place."""
    return Word(
        "where", "where", where.start, where.end, "word", where.index, "IN", "prep", lower="where"
    )
