"""Read a dependency tree as subject, phrase and object, knowing nothing of entities."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgbuild.extraction.clauses.predicates import Predicate, described_by, predicates, tense_around
from kgbuild.language.assertion import Stance, stance
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import words

_PREPOSITIONAL = ("prep", "agent", "dative")
_MAKINGS = words(
    """found co-found establish form build construct create release publish write compose record
    sell purchase acquire launch"""
)
_CLASSIFIERS = words(
    """department province district region state county commune municipality river island peninsula
    archipelago label magazine newspaper channel network neighbourhood neighborhood franchise series
    constellation service program programme platform app rover spacecraft telescope mission"""
)
_ONCE = words("to of by from with for")
_DIRECTIONS = words(
    """north south east west northeast northwest southeast southwest north-east north-west
    south-east south-west close next adjacent upstream downstream back away out"""
)


class Clause(NamedTuple):
    subject: Word
    """The head of the subject, or of its first conjunct."""
    path: tuple[Word, ...]
    """The heads between the verb and the object: (debut, for) in "made his debut for B"."""
    object: Word
    predicate: Predicate | None
    """None where no verb states the relation, and "is" must be understood."""
    construction: str
    tense: str
    sentence: Sequence[Word]
    head: Word
    """The verb or the noun that states the relation."""

    @property
    def stance(self) -> Stance:
        return stance(self.head, self.sentence, self.object)

    @property
    def asserted(self) -> bool:
        return self.stance.is_stated


def read_clauses(sentence: Sequence[Word]) -> Iterator[Clause]:
    for predicate in predicates(sentence):
        for path, object_ in _complements(predicate.verb):
            yield _verbal(predicate, predicate.subject, path, object_)
        yield from _inverted_copula(predicate)
        yield from _undergone(predicate)
    for word in sentence:
        if word.sort != "name" and not (word.is_common_noun and word.children):
            continue
        found = _around_noun(word) if word.is_common_noun else _around_name(word, sentence)
        for construction, subject, path, object_ in found:
            tense = tense_around(word)
            yield Clause(subject, path, object_, None, construction, tense, sentence, word)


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


def classified_name(noun: Word) -> Word | None:
    """The name in "the Moselle department", which is what the whole phrase means."""
    names = [word for word in noun.under("compound", "nmod") if word.sort == "name"]
    indefinite = any(word.lower in ("a", "an") for word in noun.children)
    fits = names and noun.lower in _CLASSIFIERS and noun.index - names[-1].index == 1
    return names[-1] if fits and not indefinite else None


def _verbal(predicate: Predicate, subject: Word, path: tuple[Word, ...], object_: Word) -> Clause:
    return Clause(
        subject,
        path,
        object_,
        predicate,
        predicate.construction,
        predicate.tense,
        predicate.sentence,
        predicate.verb,
    )


Route = tuple[tuple[Word, ...], Word]
"""A path and the object at its end."""


def _complements(verb: Word) -> Iterator[Route]:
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
    if complement:
        indirect = tuple(word for word in verb.under("dative") if not word.child("pobj"))
        yield (*particle, *indirect), complement
        for noun in conjuncts(complement):
            for path, object_ in _prepositional(noun, depth=2 if noun.lower == "one" else 1):
                yield (*particle, *indirect, noun, *path), object_
            if noun.is_common_noun and not direct:  # was B's father
                yield from (((noun,), owner) for owner in noun.under("poss"))
    before = (*particle, *([complement] if complement and not complement.child("prep") else []))
    if complement and complement.child("prep") and complement.dep == "attr":
        before = (*before, complement)
    elif complement and complement.child("prep"):
        before = (*before, complement, *complement.under("prep")[:1])
    for path, object_ in _prepositional(verb, depth=2):
        follows = path[0].index > before[-1].index if before else True
        if follows or path[0].index < verb.index:
            yield (*before, *_role(verb, path[0]), *path), object_
    for adverb in verb.under("advmod", "npadvmod"):
        if adverb.lower in _DIRECTIONS:  # lies north of B
            for path, object_ in _prepositional(adverb, depth=1):
                yield (*before, adverb, *path), object_


def _is_particle(word: Word, verb: Word) -> bool:
    """The "up" of "grew up in", and the stranded "to" of "is referred to as"."""
    stranded = word.dep == "prep" and not word.children and word.index == verb.index + 1
    return word.dep == "prt" or stranded


def _role(verb: Word, preposition: Word) -> tuple[Word, ...]:
    """The "as guitarist" of "served as guitarist for B"."""
    for earlier in verb.under("prep"):
        noun = earlier.child("pobj")
        if earlier.lower != "as" or not noun or not noun.is_common_noun or noun.child("prep"):
            continue
        if verb.index < earlier.index and noun.index + 1 == preposition.index:
            return earlier, noun
    return ()


def _prepositional(head: Word, depth: int) -> Iterator[Route]:
    """The objects of the head's prepositions, through at most `depth` of them."""
    seen = set()
    for first in head.under(*_PREPOSITIONAL):
        if first.lower in seen and first.lower in _ONCE and first.index > head.index:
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
                yield from _misattached(preposition, object_)
            if depth > 1 and object_.is_common_noun:
                for noun in conjuncts(object_):
                    for rest, further in _prepositional(noun, depth - 1):
                        yield (*path, noun, *rest), further


def _misattached(preposition: Word, object_: Word) -> Iterator[Route]:
    """What the parser hangs on a date or a place but is the verb's: born in 1950 *in Leeds*."""
    for inner in (*object_.under("prep"), *preposition.under("prep")):
        further = inner.child("pobj")
        if further and (inner.head is preposition or "time" in (object_.sort, further.sort)):
            yield (inner,), further


def _undergone(predicate: Predicate) -> Iterator[Clause]:
    """A released B on C in 1990 also says where and when B was released."""
    verb, undergoer = predicate.verb, predicate.verb.child("dobj")
    if not undergoer or verb.lemma not in _MAKINGS or verb.child("oprd", "xcomp", "ccomp"):
        return
    passive = predicate._replace(construction="undergoer", passive=True, auxiliaries=())
    for path, object_ in _prepositional(verb, depth=1):
        if path[-1].lower in ("in", "at", "on", "through", "to", "from"):
            yield _verbal(passive, undergoer, path, object_)


def _inverted_copula(predicate: Predicate) -> Iterator[Clause]:
    """A's father was B, and the capital of A is B: B is the one described."""
    noun, described = predicate.subject, predicate.verb.child("attr")
    if predicate.verb.lemma == "be" and noun.is_common_noun and described:
        for path, owner in _owners(noun):
            clause = _verbal(predicate, described, path, owner)
            yield clause._replace(predicate=None, construction="inverted")


def _owners(noun: Word) -> Iterator[Route]:
    """Whose father, capital or manager the noun is."""
    for owner in noun.under("poss"):
        yield (noun,), owner
    for path, object_ in _prepositional(noun, depth=1):
        yield (noun, *path), object_


def _roles(noun: Word) -> Iterator[Route]:
    """The same for each noun of "B's founder and chief executive", which share their owner."""
    first = noun.head if noun.dep == "conj" and noun.head and noun.head.is_common_noun else noun
    nouns = [
        word
        for word in conjuncts(first)
        if word.is_common_noun and abs(word.index - noun.index) < 5
    ]
    owned = [list(_owners(word)) for word in nouns]
    shared = next(filter(None, owned)) if sum(map(bool, owned)) == 1 else []
    for word, routes in zip(nouns, owned, strict=True):
        if word is noun or not (word.child("appos") or word.child("det")):
            yield from routes or (((word, *path[1:]), owner) for path, owner in shared)


def _modifiers(noun: Word, holder: Word) -> Iterator[Word]:
    """The Leeds of "Leeds general manager", which the parser may hang on the noun's `holder`."""
    for word in dict.fromkeys([*noun.children, *holder.children]):
        close = 0 < noun.index - word.index < 3
        if close and word.dep in ("compound", "nmod", "amod") and not word.child("cc"):
            yield word


Nominal = tuple[str, Word, tuple[Word, ...], Word]
"""A construction, a subject, a path and an object."""


def _around_noun(noun: Word) -> Iterator[Nominal]:
    described, how = described_by(noun)
    if how == "-apposed":  # A, the capital of B
        yield "apposition", described, (), noun
        for path, owner in _roles(noun) if noun.dep == "appos" else ():
            yield "apposition", described, path, owner
    if name := classified_name(noun):  # NASA's Artemis program
        for owner in noun.under("poss"):
            yield "possessed", name, (), owner
    if how:  # A is a Leeds player
        for modifier in _modifiers(noun, noun):
            yield f"{how[1:]}-modified", described, (noun,), modifier
    for name in noun.under("appos")[:1]:  # A's father, B
        if name.sort == "name":
            for path, owner in _roles(noun):
                yield "apposed-name", name, path, owner
            for modifier in _modifiers(noun, noun):
                yield "modified", name, (noun,), modifier


def _around_name(name: Word, sentence: Sequence[Word]) -> Iterator[Nominal]:
    labels = [word for word in name.under("compound", "nmod") if word.is_common_noun]
    if labels and labels[-1].index + 1 == name.index:  # his wife B; Leeds manager B
        noun = labels[-1]
        for owner in (*name.under("poss"), *noun.under("poss")):
            yield "apposed-name", name, (noun,), owner
        for modifier in _modifiers(noun, name):
            yield "modified", name, (noun,), modifier
    else:
        for owner in name.under("poss"):  # Verdi's Aida
            yield "possessed", name, (), owner
    for path, object_ in _prepositional(name, depth=1):  # Aida by Verdi; the Louvre in Paris
        yield "attached", name, path, object_
    for joint in sentence[name.index + 1 : name.index + 2]:
        stolen = joint.lower in ("of", "by") and joint.dep == "prep" and joint.head is not name
        for object_ in joint.under("pobj") if stolen else ():
            yield "adjacent", name, (joint,), object_
