"""Each shipped query, with its answer on the sample graph."""

import re
from datetime import date

import pytest

from kgbuild.graph import Graph
from kgbuild.rdf import shipped

BEATLES = "The_Beatles"

# The columns to look at, and all their distinct values in order.
EXPECTED = {
    "about": ("subject relation", [("Pete_Best", "likes")]),
    "between": ("relation facts", [("memberOf", 3), ("drummerOf", 1), ("founded", 1)]),
    "born-before-1960": (
        "person born",
        [
            ("Julius_Caesar", "-0100"),
            ("Ringo_Starr", "1940"),
            ("John_Lennon", date(1940, 10, 9)),
            ("Paul_McCartney", "1942-06"),
        ],
    ),
    "classes": (
        "parent entities",
        [("Thing", 7), ("Person", 5), ("Thing", 3), ("Organisation", 2), ("Thing", 2)]
        + [("Place", n) for n in (2, 1)],
    ),
    "dbpedia-links": ("predicate", [("sameAs",)]),
    "evidence": ("confidence", [(0.9684,), (0.9,)]),
    "hierarchy": (
        "subject relation object",
        [
            ("John_Lennon", "memberOf", BEATLES),
            ("Noel_Gallagher", "memberOf", "Oasis_(band)"),
            ("Paul_McCartney", "memberOf", BEATLES),
            ("Ringo_Starr", "drummerOf", BEATLES),
        ],
    ),
    "relations": ("facts", [(17,), (5,), (4,), (3,), (2,), (1,)]),
    "senses": ("phrase range", [("was born in", "Place"), ("was born in", "Literal")]),
    "signatures": (
        "category weight",
        [("English singers", 0.5), ("Guitarists", 0.25), ("Rock groups", 1)],
    ),
    "synonyms": ("relation", [("bornOn",), ("locatedIn",), ("memberOf",)]),
    "timeline": (
        "time relation",
        [
            ("1960", "memberOf"),
            ("1960-08", "memberOf"),
            (date(1969, 3, 20), "married"),
        ],
    ),
}


@pytest.mark.parametrize("name", shipped.queries())
def test_a_shipped_query_gives_its_answer(graph, name):
    columns, expected = EXPECTED[name]
    answer = graph.query(name)
    positions = [answer.columns.index(column) for column in columns.split()]
    found = [tuple(_last(row[position]) for position in positions) for row in answer]
    assert list(dict.fromkeys(found)) == expected
    assert re.fullmatch(r"[A-Z].*\.", shipped.summary(shipped.queries()[name]))


def test_the_best_attested_fact_comes_first_with_each_sentence(graph):
    assert [row.sentence for row in graph.query("evidence")][:2] == [
        "John Lennon is a member of The Beatles.",
        "John Lennon joined The Beatles.",
    ]


@pytest.mark.parametrize("name", ["relations", "classes", "about", "born-before-1960", "evidence"])
def test_the_main_queries_find_something_in_a_real_build(demo_graph, name):
    with Graph(demo_graph) as graph:
        assert len(graph.query(name)) >= 5


def _last(value):
    return re.split("[/#]", value)[-1] if isinstance(value, str) else value
