"""The core's consistency, normalisation and names."""

import re
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from kgbuild.relations.core import load_core
from kgbuild.relations.fields import field_wording, read_field
from kgbuild.relations.meanings import Meanings
from kgbuild.relations.naming import VALID_NAME, field_name, phrase_name
from kgbuild.relations.phrasing import in_value, normalise
from tests.relations.corpus import Ontology, stated

CORE = load_core()
RELATIONS, CLASSES = CORE.relations, CORE.classes


def _within(own, wider):
    return not wider or (own and all(any(CLASSES.is_within(a, b) for b in wider) for a in own))


def test_every_term_is_defined_and_labelled_once():
    assert all(entry.definition for entry in CLASSES.values())
    assert all(
        r.definition and r.example and VALID_NAME.fullmatch(r.name) for r in RELATIONS.values()
    )
    for words in (
        (r.label for r in RELATIONS.values()),
        (n for c in CLASSES.values() for n in c.nouns),
    ):
        assert [word for word, count in Counter(words).items() if count > 1] == []


def test_a_relation_takes_only_what_those_that_it_entails_take():
    wrong = []
    for name, own in RELATIONS.items():
        assert _within(own.subjects, [own.domain]) or not own.domain, name
        assert _within(own.objects, [own.range]) or not own.range, name
        for parent in map(RELATIONS.get, own.parents):
            assert (parent.value, parent.unit) == (own.value, own.unit), name
            if not (
                _within(own.subjects, parent.subjects) and _within(own.objects, parent.objects)
            ):
                wrong.append((name, parent.name))
        if own.converse:
            other = RELATIONS[own.converse]
            if (other.converse, other.subjects, other.objects) != (name, own.objects, own.subjects):
                wrong.append((name, other.name))
    assert wrong == []


def test_a_relations_label_is_one_of_its_wordings():
    wordings = Meanings(CORE).wordings
    missing = []
    for own in RELATIONS.values():
        senses = wordings[in_value(normalise(own.label), own.value).words, own.value]
        if own.wordings and not any(s.relation is own and not s.narrower for s in senses):
            missing.append(own.name)
    assert missing == []


def test_every_pattern_names_real_classes():
    patterns = " ".join(p for r in RELATIONS.values() for p in (*r.wordings, *r.fields))
    assert set(re.findall(r"[({](\w+)", patterns)) - {"Thing"} <= CLASSES.keys()


_WORDS = "is was has had been a the by of as served one former also ex- 3 é 東京 ' - set".split()


@given(st.lists(st.sampled_from(_WORDS) | st.text(max_size=4), min_size=1).map(" ".join))
def test_any_phrase_has_a_wording_and_a_valid_name(phrase):
    assert normalise(phrase).words
    for value in ("entity", "date", "number"):
        assert VALID_NAME.fullmatch(phrase_name(phrase, value))
        assert VALID_NAME.fullmatch(field_name(phrase, value))
        assert field_wording(read_field(phrase), value).words


def test_phrases_that_would_share_a_name_do_not(tmp_path):
    phrases = [f"is {letter} to" for letter in "αβγδεζηθικλμ"]
    made = Ontology(tmp_path, [stated(phrase, "Person", "Person")[0] for phrase in phrases])
    assert len(made.relations) == len(phrases)
    assert all(map(VALID_NAME.fullmatch, made.relations))
