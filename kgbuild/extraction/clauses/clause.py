"""Read a dependency tree as subject, phrase and object, knowing nothing of entities."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from kgbuild.extraction.clauses.appositions import around_name, around_noun, roles
from kgbuild.extraction.clauses.predicates import Predicate, predicates, tense_around
from kgbuild.extraction.clauses.relatives import antecedent, places
from kgbuild.extraction.clauses.routes import (
    complements,
    conjuncts,
    gives_examples,
    prepositional,
)
from kgbuild.language.assertion import Stance, stance, third_argument
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

__all__ = ["Clause", "complements", "conjuncts", "gives_examples", "read_clauses"]

_MAKINGS = word_list("clauses.makings")
_LISTING = word_list("clauses.listing verbs")
_COLLECTIVES = word_list("clauses.collectives")
_OWNED = word_list("clauses.owned by the topic")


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


def read_clauses(
    sentence: Sequence[Word], about: Container[Word] | None = None
) -> Iterator[Clause]:
    """To save time, `about` may hold the only words whose phrases are of interest."""
    about = set(sentence) if about is None else about
    for predicate in predicates(sentence):
        verb = predicate.verb
        if predicate.subject in about:
            yield from _spoken(predicate)
            yield from _had(predicate)
        if verb in about or verb.dep == "relcl":
            yield from _inverted(predicate)
            yield from _undergone(predicate)
    for word in sentence:
        if word.sort == "name":
            found = around_name(word, sentence)
        elif word.is_common_noun and (word in about or word.dep in ("appos", "conj")):
            found = around_noun(word)
        else:
            continue
        for construction, subject, path, object_ in found:
            if subject in about and object_ in about:
                tense = tense_around(word)
                yield Clause(subject, path, object_, None, construction, tense, sentence, word)


def _spoken(predicate: Predicate) -> Iterator[Clause]:
    verb, subject = predicate.verb, predicate.subject
    for path, object_ in complements(verb):
        if meant := antecedent(object_, verb):
            yield _verbal(predicate, subject, path, meant)._replace(construction="antecedent")
        else:
            yield _verbal(predicate, subject, path, object_)
    for path, place in places(verb):
        yield _verbal(predicate, subject, path, place)._replace(construction="where")


def _verbal(predicate: Predicate, subject: Word, path: tuple[Word, ...], object_: Word) -> Clause:
    how, tense, sentence = predicate.construction, predicate.tense, predicate.sentence
    return Clause(subject, path, object_, predicate, how, tense, sentence, predicate.verb)


def _verbless(clause: Clause, construction: str) -> Clause:
    return clause._replace(predicate=None, construction=construction)


def _undergone(predicate: Predicate) -> Iterator[Clause]:
    """A released B on C in 1990 also says where and when B was released."""
    verb, undergoer = predicate.verb, predicate.verb.child("dobj")
    if not undergoer or verb.child("oprd", "xcomp", "ccomp"):
        return
    third = third_argument(verb)
    if not third and verb.lemma not in _MAKINGS:
        return
    undergoer = antecedent(undergoer, verb) or undergoer
    passive = predicate._replace(construction="undergoer", passive=True, auxiliaries=())
    for object_ in third.under("pobj") if third and third.lower not in ("in", "as") else ():
        yield _verbal(passive, undergoer, (object_.head or verb,), object_)
    if verb.lemma not in _MAKINGS:
        return
    for path, object_ in prepositional(verb, depth=1):
        if path[-1].lower in ("in", "at", "on", "through", "to", "from"):
            yield _verbal(passive, undergoer, path, object_)
    for member in conjuncts(undergoer):  # released B in 1990 and C in 1992
        for path, object_ in prepositional(member, depth=1):
            if object_.sort == "time":
                yield _verbal(passive._replace(construction="undergoer-own"), member, path, object_)


def _inverted(predicate: Predicate) -> Iterator[Clause]:
    """A's father was B, and A's members include B: B is the one described."""
    verb, noun = predicate.verb, predicate.subject
    if not noun.is_common_noun or not (verb.lemma == "be" or verb.lemma in _LISTING):
        return
    of = [name for joint in verb.under("prep") if joint.lower == "of" for name in joint.children]
    described = verb.child("attr", "dobj") or next((w for w in of if w.dep == "pobj"), None)
    if not described:
        return
    how = "inverted" if verb.lemma == "be" else "listed"
    if how == "listed" and (
        noun.child("appos") or not (noun.tag == "NNS" or noun.lower in _COLLECTIVES)
    ):
        return  # what an album includes is no album
    owners = list(roles(noun))
    if not owners and noun.lower in _OWNED:  # the noun stands for the page's subject
        owners, how = [((noun,), noun)], f"{how}-unowned"
    for path, owner in owners:
        yield _verbless(_verbal(predicate, described, path, owner), how)


def _had(predicate: Predicate) -> Iterator[Clause]:
    """A has two sons, B and C."""
    direct = predicate.verb.child("dobj")
    for noun in conjuncts(direct) if direct and predicate.verb.lemma == "have" else ():
        for name in noun.under("appos")[:1] if noun.is_common_noun else ():
            yield _verbless(_verbal(predicate, name, (noun,), predicate.subject), "had")
