"""The lexicon's consistency, normalisation and names."""

from hypothesis import given
from hypothesis import strategies as st

from kgbuild.classes import CLASSES
from kgbuild.relations.lexicon import load_lexicon
from kgbuild.relations.naming import VALID_NAME, phrase_name
from kgbuild.relations.wording import normalise
from tests.relations.corpus import Ontology, stated


def test_every_entry_is_well_formed():
    lexicon = load_lexicon()
    for name, entry in lexicon.entries.items():
        assert VALID_NAME.fullmatch(name)
        assert {*entry.subjects, *entry.objects} <= CLASSES.keys(), name
        assert all(lexicon.entries[n].value == entry.value for n in lexicon.lineage(name))
        assert not entry.converse or lexicon.entries[entry.converse].converse in (
            entry.concept,
            "",
        ), name
        senses = lexicon.senses(normalise(entry.label), entry.value)
        assert any(sense.entry is entry and not sense.narrower for sense in senses), name


def test_every_pattern_names_a_class():
    slots = {word for words, _ in load_lexicon().wordings for word in words if "{" in word}
    assert slots and slots <= {f"{{{name.lower()}}}" for name in CLASSES}


_WORDS = "is was has had been a the by of as served one former also ex- 3 é 東京 ' - set".split()


@given(st.lists(st.sampled_from(_WORDS) | st.text(max_size=4), min_size=1).map(" ".join))
def test_any_phrase_has_a_wording_and_a_valid_name(phrase):
    assert normalise(phrase).words
    assert all(VALID_NAME.fullmatch(phrase_name(phrase, v)) for v in ("entity", "date", "number"))


def test_phrases_that_would_share_a_name_do_not(tmp_path):
    phrases = [f"is {letter} to" for letter in "αβγδεζηθικλμ"]
    made = Ontology(tmp_path, [stated(phrase, "Person", "Person")[0] for phrase in phrases])
    assert len(made.relations) == len(phrases)
    assert all(map(VALID_NAME.fullmatch, made.relations))
