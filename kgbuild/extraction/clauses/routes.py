"""The ways through a tree from a verb or a noun to its objects."""

from collections.abc import Iterator

from kgbuild.language.assertion import third_argument
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

PREPOSITIONAL = ("prep", "agent", "dative")
DIRECTIONS = word_list("clauses.directions") | word_list("clauses.nearness")

_SHARED = ("in", "at", "on", "with", "for")
_ONCE = ("to", "of", "by", "from", "with", "for")

Route = tuple[tuple[Word, ...], Word]
"""A path and the object at its end."""


def conjuncts(word: Word) -> list[Word]:
    """The word and those coordinated with it."""
    found = [word]
    for member in found:
        found.extend(member.under("conj"))
    return found


def gives_examples(preposition: Word) -> bool:
    """Bands such as A; bands including A."""
    such = any(child.lower == "such" for child in preposition.children)
    return preposition.lower in ("including", "like") or (preposition.lower == "as" and such)


def complements(verb: Word) -> Iterator[Route]:
    """Every object that the verb reaches, with what must stay between the two."""
    particle = tuple(word for word in verb.children if _is_particle(word, verb))
    direct = verb.child("dobj")
    predicative = verb.child("attr", "oprd", "acomp")
    if direct and (predicative or verb.child("ccomp", "xcomp")) and verb.lemma != "tell":
        # "A named B the best album" does not say that A named B.
        if predicative:
            yield (*particle, direct), predicative
        return
    if predicative and predicative.dep == "acomp" and predicative.child("xcomp", "ccomp"):
        return  # was able to ...
    complement = direct or predicative
    if complement and not (direct and third_argument(verb)):
        yield from _through_complement(verb, particle, complement)
    before = (*particle, *([complement] if complement else []))
    if direct and (inner := direct.child("prep")):
        before = (*before, inner)
    for path, object_ in prepositional(verb, depth=2):
        follows = path[0].index > before[-1].index if before else True
        if follows or path[0].index < verb.index:
            yield (*before, *_role(verb, path[0]), *path), object_
    for adverb in verb.under("advmod", "npadvmod"):
        if adverb.lower in DIRECTIONS:  # lies north of B
            for path, object_ in prepositional(adverb, depth=1):
                yield (*before, *([] if adverb in particle else [adverb]), *path), object_
    if partner := _partner(verb):
        passive = verb.tag == "VBN" or partner.child("agent")
        for path, object_ in complements(partner):  # but not "resigned and returned to B"
            if passive or not path or path[0].dep != "prep" or path[0].lower in _SHARED:
                yield path, object_


def prepositional(head: Word, depth: int) -> Iterator[Route]:
    """The objects of the head's prepositions, through at most `depth` of them."""
    seen = set()
    for first in head.under(*PREPOSITIONAL):
        if first.lower in seen and first.lower in _ONCE and not _follows_stop(first, head):
            continue  # in "a witness to A's marriage to B", the second is another noun's
        seen.add(first.lower)
        if gives_examples(first) or any(joint.lower == "or" for joint in first.under("cc")):
            continue
        for preposition in conjuncts(first):
            path: tuple[Word, ...] = (preposition,)
            object_ = preposition.child("pobj")
            if not object_ and (inner := preposition.child("prep")):  # out of B; along with B
                path, object_ = (preposition, inner), inner.child("pobj")
            if not object_:
                continue
            yield path, object_
            if head.is_verb and preposition.lower == "as" and object_.is_common_noun:
                # served as B's interpreter
                yield from (((*path, object_), owner) for owner in object_.under("poss"))
            if head.is_verb:
                yield from _misattached(path[-1], object_)
            if depth > 1 and object_.is_common_noun:
                for noun in conjuncts(object_):
                    for rest, further in prepositional(noun, depth - 1):
                        yield (*path, noun, *rest), further


def _through_complement(verb: Word, particle: tuple[Word, ...], head: Word) -> Iterator[Route]:
    indirect = tuple(word for word in verb.under("dative") if not word.child("pobj"))
    yield (*particle, *indirect), head
    for noun in conjuncts(head):
        for path, object_ in prepositional(noun, depth=2 if noun.lower == "one" else 1):
            yield (*particle, *indirect, noun, *path), object_
        if noun.is_common_noun and head.dep != "dobj":  # was B's father
            yield from (((noun,), owner) for owner in noun.under("poss"))


def _follows_stop(preposition: Word, head: Word) -> bool:
    """Bordered by B in the south; by C in the west."""
    return preposition.index < head.index or any(
        word.index == preposition.index - 1 for word in head.under("punct", "cc")
    )


def _partner(verb: Word) -> Word | None:
    """The "directed" of "written and directed by B", whose objects the two verbs share."""
    second = verb.child("conj")
    if not second or not second.is_verb or second.index - verb.index > 3:
        return None
    between = [word.dep for word in verb.children if verb.index < word.index < second.index]
    alone = len(between) == second.index - verb.index - 1 and set(between) <= {"cc", "punct"}
    alike = second.tag == verb.tag or {second.tag, verb.tag} == {"VBD", "VBN"}
    apart = second.child("nsubj", "nsubjpass", "prt", "aux", "auxpass", "attr")
    return second if alone and alike and not apart else None


def _is_particle(word: Word, verb: Word) -> bool:
    """The "up" of "grew up in", and the stranded "to" of "is referred to as"."""
    stranded = word.dep == "prep" and not word.children
    adjacent = word.index == verb.index + 1 and (stranded or word.lower == "away")
    return word.dep == "prt" or adjacent


def _role(verb: Word, preposition: Word) -> tuple[Word, ...]:
    """The "as guitarist" of "served as guitarist for B"."""
    for earlier in verb.under("prep"):
        noun = earlier.child("pobj")
        if earlier.lower != "as" or not noun or not noun.is_common_noun or noun.child("prep"):
            continue
        if verb.index < earlier.index and noun.index + 1 == preposition.index:
            return earlier, noun
    return ()


def _misattached(preposition: Word, object_: Word) -> Iterator[Route]:
    """What the parser hangs on a place but is the verb's: born in Leeds *in 1950*."""
    if object_.child("conj"):
        return
    for inner in (*object_.under("prep"), *preposition.under("prep")):
        further = inner.child("pobj")
        if not further:
            continue
        placed = preposition.dep == "agent" and inner.lower == "at"  # discovered by A at B
        if placed or inner.head is preposition or "time" in (object_.sort, further.sort):
            yield (inner,), further
