"""Which relations of a graph state each property of the user's ontology."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from kgbuild.classes import CLASSES
from kgbuild.language.word_lists import word_list
from kgbuild.own import labels
from kgbuild.own.class_matching import ClassMatches, fit, web_form
from kgbuild.own.kin import Mapping
from kgbuild.own.labels import COUNTS, DATES, Ends, When, value_words
from kgbuild.own.ontology import OwnProperty, words_of
from kgbuild.own.rdf_file import local_name
from kgbuild.own.values import kinds_of_value, without_unit
from kgbuild.relations.core import Core, CoreRelation, Value
from kgbuild.relations.fields import field_wording, is_noun_field, read_field
from kgbuild.relations.meanings import Meanings, Sense
from kgbuild.relations.phrasing import Wording, in_value, normalise
from kgbuild.relations.senses import Fit

_WIKIDATA = dict(pair.split("=") for pair in word_list("ontologies.wikidata"))
_IDLE = {"date": DATES, "number": COUNTS, "string": frozenset[str]()}


class Phrase(NamedTuple):
    """One way in which the documents put a relation."""

    relation: str
    text: str
    reversed: bool
    value: Value
    is_field: bool


class _Wanted(NamedTuple):
    """What a property asks of a relation."""

    value: Value
    domain: tuple[str, ...]
    range: tuple[str, ...]
    when: When


class PropertyMatcher:
    def __init__(self, core: Core, classes: ClassMatches, phrases: Iterable[Phrase]) -> None:
        self._core, self._classes = core, classes
        self._meanings = Meanings(core)
        self._by_iri: dict[str, list[Sense]] = defaultdict(list)
        self._by_name: dict[tuple[object, Value], list[Sense]] = defaultdict(list)
        """By the core's own names, and those that other vocabularies have for its relations."""
        self._open: dict[tuple[object, Value], list[tuple[str, bool, bool]]] = defaultdict(list)
        self._fields: dict[tuple[str, Value], list[Phrase]] = defaultdict(list)
        present = {
            name: state
            for state in core.relations.values()
            if state.past
            for name in (state.past, state.any_time)
        }
        for relation in core.relations.values():
            self._index(relation, present.get(relation.name, relation))
        for phrase in phrases:
            if phrase.relation in core.relations:
                if phrase.is_field:
                    self._fields[read_field(phrase.text).key, phrase.value].append(phrase)
                continue
            field = phrase.is_field and read_field(phrase.text)
            wording = field_wording(field, phrase.value) if field else normalise(phrase.text)
            key = wording.words if phrase.value == "entity" else _name(phrase.text, phrase.value)
            turned = phrase.value == "entity" and wording.passive != phrase.reversed
            self._open[key, phrase.value].append((phrase.relation, turned, wording.past))

    def match(self, own: OwnProperty) -> list[Mapping]:
        """By the first that finds anything of its IRIs, its labels and its definition."""
        values = kinds_of_value(own, self._classes)
        senses = [sense for iri in (own.iri, *own.same) for sense in self._by_iri[web_form(iri)]]
        if senses:
            return [Mapping(sense.relation.name, sense.reversed, "IRI") for sense in senses]
        bounds = self._classes.bounds(own.domain), self._classes.bounds(own.range)
        ends = Ends(self._classes.words(own.domain), self._classes.words(own.range))
        for group in values:
            found = [
                mapping
                for value in group
                for label in own.wordings
                for mapping in self._by_label(label, ends, _Wanted(value, *bounds, None))
            ]
            if found:
                return found
        label = next(iter(own.wordings), "of")
        for value in values[0]:
            wanted = _Wanted(value, *bounds, labels.tense_of(label))
            for wording in labels.of_definition(own.definition, labels.bare(label), ends):
                if found := self._by_wordings([wording], wanted, "definition"):
                    return found
        return []

    def _index(self, relation: CoreRelation, present: CoreRelation) -> None:
        """A name leads to a state's present, since the label that has it gives the tense."""
        if relation.wordings or relation.fields:
            key = _name(words_of(relation.name), relation.value), relation.value
            self._by_name[key].append(Sense(relation, False))
            if relation.name.endswith("By"):
                wording = normalise(f"was {words_of(relation.name)}")
                self._by_name[wording.words, relation.value].append(
                    Sense(relation, wording.passive)
                )
        for match in relation.matches:
            sense = Sense(relation, match.kind == "inverse")
            self._by_iri[web_form(match.iri)].append(sense)
            name = _WIKIDATA.get(local_name(match.iri)) or words_of(local_name(match.iri))
            self._by_name[_name(name, relation.value), relation.value].append(
                sense._replace(relation=present)
            )

    def _by_label(self, label: str, ends: Ends, wanted: _Wanted) -> list[Mapping]:
        wanted = wanted._replace(when=labels.tense_of(label))
        whole = labels.bare(without_unit(label) if wanted.value == "number" else label)
        if found := self._by_words(whole, wanted):
            return found
        # Without a class to check, "material used" would take in whatever is used.
        ends = Ends(ends.domain if wanted.domain else set(), ends.range if wanted.range else set())
        for part in labels.alternatives(whole):
            shorter = (part, *labels.without_classes(part, ends))
            found += next(filter(None, (self._by_words(words, wanted) for words in shorter)), [])
        return found

    def _by_words(self, label: str, wanted: _Wanted) -> list[Mapping]:
        """A field "parish" says where a place lies, but not every such place is a parish."""
        found = self._by_meaning(label, wanted)
        if any(mapping.relation in self._core.relations for mapping in found):
            return found
        return found + [
            Mapping(phrase.relation, phrase.reversed, "field", phrase.text)
            for phrase in self._fields.get((read_field(label).key, wanted.value), ())
            if read_field(phrase.text).tense == wanted.when
            or wanted.when in (None, "ever")
            or (wanted.when == "present" and not read_field(phrase.text).tense)
        ]

    def _by_meaning(self, label: str, wanted: _Wanted) -> list[Mapping]:
        named = self._by_name.get((_name(label, wanted.value), wanted.value), [])
        field = [
            sense
            for sense in self._meanings.fields.get((read_field(label).key, wanted.value), ())
            if labels.says_no_more(label, f"{words_of(sense.relation.name)} {sense.relation.label}")
        ]
        if wanted.value != "entity":
            wordings = [in_value(field_wording(read_field(label), wanted.value), wanted.value)]
            worded = self._senses(wordings, wanted.value)
            core = self._fitting([*named, *field], wanted) or self._fitting(worded, wanted)
            return core + self._in_the_open(_name(label, wanted.value), False, wanted, "label")
        if labels.is_present_verb(label) and (
            said := self._by_wordings([normalise(label)], wanted, "label")
        ):
            return said  # "uses" is no field of purposes
        wordings = list(labels.prose(label))
        said = self._by_wordings(wordings, wanted, "label")
        listed = self._fitting(field, wanted) or self._fitting(named, wanted)
        if not listed or (said and not is_noun_field(label)):
            return said
        if labels.done_by(label):
            return listed + said
        # As a noun, "parent" names the object, whatever "is the parent of" says of others.
        return listed + [found for found in said if found.relation not in self._core.relations]

    def _by_wordings(self, wordings: list[Wording], wanted: _Wanted, rule: str) -> list[Mapping]:
        wordings = [in_value(wording, wanted.value) for wording in wordings]
        found = self._fitting(self._senses(wordings, wanted.value), wanted, rule)
        for words, _, passive in wordings:
            key = words if wanted.value == "entity" else _name(" ".join(words), wanted.value)
            found += self._in_the_open(key, passive, wanted, rule)
        return found

    def _senses(self, wordings: list[Wording], value: Value) -> list[Sense]:
        return [
            sense._replace(reversed=sense.reversed != wording.passive)
            for wording in wordings
            for senses in (self._meanings.wordings, self._by_name)
            for sense in senses.get((wording.words, value), ())
        ]

    def _in_the_open(self, key: object, passive: bool, wanted: _Wanted, rule: str) -> list[Mapping]:
        is_state = isinstance(key, tuple) and key[0] in ("be", "have")
        return [
            Mapping(relation, turned != passive, rule)
            for relation, turned, past in self._open.get((key, wanted.value), ())
            if not (wanted.when == "present" and past and (is_state or not passive))
            and not (wanted.when == "past" and not past)
        ]

    def _fitting(self, senses: list[Sense], wanted: _Wanted, rule: str = "label") -> list[Mapping]:
        """A "cast" from actors to films runs against the usual one, as only its classes show."""
        senses = [sense for sense in senses if not sense.narrower]
        fitting = [sense for sense in senses if _takes(sense, wanted)]
        if not fitting and wanted.domain and wanted.range:
            turned = (sense._replace(reversed=not sense.reversed) for sense in senses)
            fitting = [sense for sense in turned if _takes(sense, wanted) is Fit.YES]
        return [
            Mapping(name, sense.reversed and wanted.value == "entity", rule)
            for sense in fitting
            for name in self._tenses(sense.relation, "ever" if sense.ended else wanted.when, wanted)
        ]

    def _tenses(self, relation: CoreRelation, when: When, wanted: _Wanted) -> list[str]:
        if wanted.when in ("present", "past"):
            return [self._core.in_tense(relation, wanted.when).name]
        if when is None and relation.lasting:
            return [relation.name]
        both = [relation.name, *filter(None, [relation.past])]
        return [relation.any_time] if relation.any_time else both


def _name(label: str, value: Value) -> object:
    """The order of words gives a relation between entities its direction."""
    if value == "entity":
        return read_field(label).key
    return value_words(label, _IDLE[value]) or label


def _takes(sense: Sense, wanted: _Wanted) -> Fit:
    ends = (wanted.domain, wanted.range)[:: -1 if sense.reversed else 1]
    taken = sense.relation.subjects, sense.relation.objects
    fits = []
    for own, allowed, required in zip(ends, taken, sense.required, strict=True):
        if required and not (own and all(CLASSES.is_within(name, required) for name in own)):
            return Fit.NO
        fits.append(max((fit(name, allowed) for name in own), default=Fit.MAYBE))
    return Fit.NO if sense.needs_classes and min(fits) is not Fit.YES else min(fits)
