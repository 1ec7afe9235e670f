"""What the user's classes are in terms of the core's."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from kgbuild.classes import CLASSES, EXCLUSIVE, phrase_class
from kgbuild.classes.nouns import synset_class
from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list
from kgbuild.own.labels import done_by
from kgbuild.own.ontology import Ontology, OwnClass
from kgbuild.relations.phrasing import singular
from kgbuild.relations.senses import Fit

_PROPER = frozenset([*EXCLUSIVE, "Character", "Agent", "Being"])
_GENUS = re.compile(r"(?:an?|any) ((?:[\w-]+ ){0,3}?[\w-]+)(?:[.,;]| that| which| who| or| of|$)")
_NAMED_THINGS = word_list("ontologies.named_things")
_MOST_ANCESTORS = 20


class Noun(NamedTuple):
    """A class's label, as far as WordNet knows it: "pharmaceutical" and "company"."""

    head: str
    senses: tuple[str, ...]
    modifiers: tuple[str, ...]


def web_form(iri: str) -> str:
    """One spelling for a term of schema.org or Wikidata, which have several."""
    return re.sub(r"^https?://|(?<=wikidata\.org/)(?:entity|prop/direct|prop|wiki)/", "", iri)


@cache
def _by_words() -> dict[str, str]:
    listed = dict(pair.split("=") for pair in word_list("ontologies.same_classes"))
    return {entry.label: name for name, entry in CLASSES.items()} | listed


@cache
def _by_iri() -> dict[str, str]:
    pairs = ((match, name) for name, entry in CLASSES.items() for match in entry.matches)
    return {web_form(match.iri): name for match, name in pairs if match.kind == "exact"}


def class_called(words: str) -> str | None:
    """The core class that these words mean exactly.

    >>> [class_called(words) for words in ("political parties", "human", "hospital")]
    ['PoliticalParty', 'Person', None]
    """
    words = " ".join(map(singular, words.split()))
    return _by_words().get(words) or _by_words().get(words.replace("ization", "isation"))


class ClassMatches:
    """`corrected` gives the core classes that the user has put within some of their own."""

    def __init__(self, ontology: Ontology, corrected: Mapping[str, tuple[str, ...]]) -> None:
        self.ontology = ontology
        self.corrected = corrected
        self._bounds: dict[str, tuple[str, ...]] = {}
        self._nouns: dict[str, list[Noun]] = {}

    def within(self, iri: str) -> tuple[tuple[str, ...], str]:
        """The core classes whose members all belong to it, and what that rests on."""
        if iri in self.corrected:
            return self.corrected[iri], "overrides"
        own = self._class(iri)
        for other in (iri, *own.same):
            if name := _by_iri().get(web_form(other)):
                return (name,), "IRI"
        name = next(filter(None, map(class_called, own.wordings)), None)
        told = self._told(own)
        # An ontology's Band that falls under its Frequency is no group of musicians.
        agrees = name and (told in (None, "Concept") or fit(name, [told or name]) is not Fit.NO)
        return ((name,), "label") if name and agrees else ((), "")

    def bounds(self, iris: Iterable[str]) -> tuple[str, ...]:
        """Core classes that together hold all the members of these; empty if none is known to."""
        found = [self._bound(iri) for iri in iris]
        return tuple(sorted({name for names in found for name in names})) if all(found) else ()

    def holds(self, iris: Iterable[str], name: str) -> bool:
        """Whether all members of a core class are in one of these: a Ship is a Vessel."""
        return any(
            any(CLASSES.is_within(name, wider) for wider in self.within(iri)[0])
            or any(
                not noun.modifiers and not _above(name).isdisjoint(noun.senses)
                for noun in self.nouns(iri)
            )
            for iri in iris
        )

    def is_akin(self, iris: Iterable[str], name: str) -> bool:
        """Whether a core class is no sign against these. To be an athlete is, of a seafarer."""
        senses = (sense for iri in iris for noun in self.nouns(iri) for sense in noun.senses)
        wider = {*self.bounds(iris), *filter(None, map(synset_class, senses))}
        if not self.bounds(iris):  # "art" may be any work, but is no person
            return CLASSES.top(name) not in ("Person", "Place", "Organisation")
        return not CLASSES[name].parent or any(CLASSES.is_within(own, name) for own in wider)

    def nouns(self, iri: str) -> list[Noun]:
        """Those of its labels that WordNet knows. A user's correction replaces them."""
        if iri not in self._nouns:
            wordings = () if iri in self.corrected else self._class(iri).wordings
            found = (_noun(wording, self._bound(iri)) for wording in wordings)
            self._nouns[iri] = [noun for noun in found if noun.senses]
        return self._nouns[iri]

    def named_in(self, definition: str, besides: tuple[str, ...]) -> tuple[str, ...]:
        """The classes in "The researcher who discovered the drug or germ", less the range."""
        said = set(map(singular, re.findall(r"[a-z]+", definition.lower()))) - self.words(besides)
        return tuple(iri for word in sorted(said) for iri in self._by_head.get(word, ()))

    @cached_property
    def _by_head(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for iri, own in self.ontology.classes.items():
            for wording in own.wordings:
                found[singular(wording.rpartition(" ")[2])].append(iri)
        return found

    def words(self, iris: Iterable[str]) -> set[str]:
        return {
            singular(word)
            for iri in iris
            for wording in self._class(iri).wordings
            for word in wording.split()
        }

    def _class(self, iri: str) -> OwnClass:
        return self.ontology.classes.get(iri) or OwnClass(iri, iri, ())

    def _bound(self, iri: str) -> tuple[str, ...]:
        if iri not in self._bounds:
            own = self._class(iri)
            guess, told = _guess(own), self._told(own)
            likely = (
                guess if guess and (told == "Concept" or CLASSES.is_within(guess, told)) else told
            )
            names = self.within(iri)[0] or ([likely] if likely else [])
            self._bounds[iri] = tuple(map(_exclusive, names))
        return self._bounds[iri]

    def _told(self, own: OwnClass) -> str | None:
        """What its definition or its parents say that it is."""
        above = [self._class(iri) for iri in self.ontology.lineage(own.iri)[:_MOST_ANCESTORS]]
        for each in above:
            exact = (class_called(words) for words in each.wordings if each is not above[0])
            genus = _GENUS.match(each.definition.lower())
            if found := next(filter(None, exact), None) or (genus and _of_words(genus[1])):
                return found
        return next(filter(None, map(_guess, above[1:])), None)


def _noun(wording: str, bound: tuple[str, ...]) -> Noun:
    *modifiers, head = wording.split()
    for length in (1, 0):
        compound = " ".join((*modifiers[len(modifiers) - length :], singular(head)))
        senses = [own for own in wordnet.senses(compound) if fit(synset_class(own), bound)]
        if senses or not length:
            modifiers = modifiers[: len(modifiers) - length]
            break
    is_wide = not _above_the_named().isdisjoint(senses[:1])  # "legal entity" says what it is like
    return Noun(compound, tuple(senses), () if is_wide else tuple(modifiers))


@cache
def _above(name: str) -> set[str]:
    lineage = (CLASSES[own] for own in CLASSES[name].lineage)
    return {
        above for own in lineage for first in own.synsets[:1] for above in wordnet.ancestors(first)
    }


def _guess(own: OwnClass) -> str | None:
    return next(filter(None, map(_of_words, own.wordings)), None)


def _of_words(words: str) -> str | None:
    """A publisher or an operator is as often a firm as a person."""
    if exact := class_called(words):
        return exact
    found, head = phrase_class(words), words.rpartition(" ")[2]
    if done_by(head) and wordnet.is_kind_of(head, "person.n.01", first=None):
        return "Agent" if CLASSES.is_within(found, "Agent") else None
    if found in (None, "Concept"):
        return "Concept" if _is_never_named(singular(head)) else None
    return found


def _is_never_named(noun: str) -> bool:
    """A gene is no person, place, organisation, work or event; an entity or a party may be."""
    senses = wordnet.senses(noun)
    is_wide = not _above_the_named().isdisjoint(senses)
    above = {synset for sense in senses for synset in wordnet.ancestors(sense)}
    return bool(senses) and not is_wide and above.isdisjoint(_NAMED_THINGS)


@cache
def _above_the_named() -> set[str]:
    return {above for synset in _NAMED_THINGS for above in wordnet.ancestors(synset)}


def _exclusive(name: str) -> str:
    """A writer may act too; but a film is never an album, nor a party a band."""
    return "Person" if CLASSES.top(name) == "Person" else name


def fit(name: str | None, wanted: Iterable[str]) -> Fit:
    """Whether what has a core class, or none, can be within any of the `wanted` ones."""
    return max((_fit(name, other) for other in wanted), default=Fit.YES)


def _fit(name: str | None, wanted: str) -> Fit:
    if CLASSES.is_within(name, wanted):
        return Fit.YES
    if CLASSES.is_within(wanted, name):
        return Fit.MAYBE
    tops = {CLASSES.top(name), CLASSES.top(wanted)}
    # A drug is a substance and a product, and so is a program a work and a product.
    is_sold = tops == {"Work", "Product"} and "Product" in (name, wanted)
    overlap = len(tops) == 2 and (tops.isdisjoint(_PROPER) or is_sold)
    trades = tops == {"Organisation"} and "Company" in CLASSES[wanted].lineage
    is_housed = {name, wanted} == {"Structure", "Organisation"}  # a museum is both
    return Fit.MAYBE if overlap or trades or is_housed else Fit.NO


def is_proper(name: str) -> bool:
    """Whether its members have names with capitals."""
    return CLASSES.top(name) in _PROPER
