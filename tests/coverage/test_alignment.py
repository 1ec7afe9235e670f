import pytest

from kgbuild.coverage.comparison import compare
from tests.coverage.known import ntriples
from tests.rdf import sample

PEOPLE = [f"Singer {n}" for n in range(12)]
TOWNS = [f"Town {n}" for n in range(12)]
BANDS = [f"Band {n}" for n in range(12)]
PHRASES = {"bornIn": "was born in", "livesIn": "lives in", "likes": "likes", "founded": "founded"}


@pytest.fixture
def align(tmp_path, monkeypatch):
    """Each side gives its relations' or its properties' pairs."""
    monkeypatch.setattr(sample, "TYPES", {"Person": PEOPLE, "Settlement": TOWNS, "Band": BANDS})

    def run(ours, theirs):
        statements = [(s, PHRASES[r], o, r, {}) for r, pairs in ours.items() for s, o in pairs]
        facts = [(s, p, o) for p, pairs in theirs.items() for s, o in pairs]
        (tmp_path / "kb.nt").write_text(ntriples(facts=facts))
        graph = sample.write_graph(tmp_path / "graph", statements)
        return {
            (a.relation.split("/")[-1], a.property.split("/")[-1], a.inverse, a.kind, a.link)
            for a in compare(graph, {"kb": tmp_path / "kb.nt"})["kb"].alignments
        }

    return run


def pairs(subjects, objects):
    return list(zip(subjects, objects, strict=False))


def test_a_few_pairs_yield_to_a_better_rival(align):
    homes = pairs(PEOPLE, TOWNS)
    assert align({"bornIn": homes, "livesIn": homes[:3]}, {"origin": homes}) == {
        ("bornIn", "origin", False, "pairs", "narrower")
    }


def test_a_relation_that_holds_several_properties_is_broader_and_gets_no_link(align):
    homes = pairs(PEOPLE, TOWNS)
    assert align({"livesIn": homes}, {"seat": homes[:6], "exile": homes[6:]}) == {
        ("livesIn", "seat", False, "broader", None),
        ("livesIn", "exile", False, "broader", None),
    }


def test_shared_pairs_say_nothing_of_a_relations_other_classes(align):
    liked = pairs(PEOPLE[:3], TOWNS) + pairs(PEOPLE, BANDS)
    assert align({"likes": liked}, {"origin": liked[:3]}) == set()


@pytest.mark.parametrize(("founded", "expected"), [(BANDS, 1), (TOWNS, 0)])
def test_a_label_alone_needs_the_same_classes(align, founded, expected):
    ours = {"founded": pairs(PEOPLE[:3], founded), "likes": [(PEOPLE[5], BANDS[5])]}
    found = align(ours, {"foundedBy": [(BANDS[5], PEOPLE[5])]})
    assert list(found) == [("founded", "foundedBy", True, "label", None)] * expected
