"""Which relations a property is matched with, and which facts are then stated in it."""

from functools import cache

import pytest

from kgbuild.own.class_matching import ClassMatches
from kgbuild.own.corrections import Corrections
from kgbuild.own.mapping import map_graph
from kgbuild.own.ontology import Ontology, OwnClass, OwnProperty
from kgbuild.own.property_matching import Phrase, PropertyMatcher
from kgbuild.relations.core import load_core
from kgbuild.tables import Tables

XSD = "http://www.w3.org/2001/XMLSchema#"
CLASSES = {
    name: OwnClass(name, name, (name,))
    for name in (
        *("human", "film", "company", "river", "studio", "gene", "ship", "seafarer"),
        *("locomotive", "church", "diocese"),
    )
}
PHRASES = [
    Phrase("audited", "was audited by", True, "entity", False),
    Phrase("refitted", "was refitted in", False, "date", False),
    Phrase("locatedIn", "parish", False, "entity", True),
]


def own(label, domain="", range="", **more):
    ranges = (range if range in CLASSES else XSD + range,) if range else ()
    return OwnProperty(
        label, label, (label,), domain=(domain,) if domain else (), range=ranges, **more
    )


@cache
def matcher():
    return PropertyMatcher(load_core(), ClassMatches(Ontology(CLASSES), {}), PHRASES)


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        (own("place of birth"), "bornIn"),
        (own("has founder"), "foundedBy"),
        (own("founded", "human", "company"), "^foundedBy"),
        (own("founded", "company", "date"), "foundingDate"),
        (own("employs"), "^worksFor"),
        (own("employer"), "everWorkedFor"),
        (own("former employer"), "workedFor"),
        (own("uses"), "uses"),
        (own("cast member", "human", "film"), "actedIn"),
        (own("river tributary", "river"), "^tributaryOf"),
        (own("auditor"), "^audited"),
        (own("year of refitting", "ship", "gYear"), "refitted"),
        (own("parish"), "locatedIn[parish]"),
        (own("x1", same=("http://www.wikidata.org/entity/P19",)), "bornIn"),
        (own("x2", "film", "human", definition="The human who directed the film."), "directedBy"),
        (own("x3", "film", "human", definition="The human who directed the film's sequel."), ""),
        (own("x4", "film", "human", definition="A human who never directed the film."), ""),
        (own("student", literal=False), None),
        (own("director", "river", "ship"), ""),
        (own("is founded", range="boolean", literal=True), ""),
    ],
    ids=lambda value: getattr(value, "label", ""),
)
def test_a_property_is_matched_by_its_words(asked, expected):
    found = {
        "^" * turned + relation + (f"[{field}]" if field else "")
        for relation, turned, _, field, *_ in matcher().match(asked)
    }
    assert "students" not in found
    assert expected is None or found == set(filter(None, [expected]))


@pytest.fixture
def joined(tmp_path):
    def joined(asked, relation, pairs, classes=(), called=(), pages=()):
        """The pairs of entities that are stated in the property."""
        with Tables(tmp_path, 1) as tables:
            tables.write_rows("relations", [(relation, relation, False)])
            tables.write_rows("facts", [(s + o, s, relation, o) for s, o in pairs])
            keys = sorted({key for pair in pairs for key in pair})
            tables.write_rows("entities", [(key, key, key, "enwiki" * bool(pages)) for key in keys])
            tables.write_rows("entity_classes", dict(classes).items())
            tables.write_rows("descriptions", [(*row, "lead", 1) for row in dict(called).items()])
            tables.write_rows("documents", [(key, key, "", "", key) for key in pages])
            map_graph(tables, Ontology(CLASSES, {asked.iri: asked}), Corrections())
            return set(tables.rows("SELECT subject, object FROM mapped_facts"))

    return joined


def test_what_has_a_page_must_be_called_something_like_the_domain(joined):
    pairs = [("a", "x"), ("b", "x"), ("c", "x")]
    classes = dict.fromkeys("abc", "Vehicle")
    called = {"a": "steam locomotive", "b": "sports car"}
    found = joined(own("builder", "locomotive"), "builtBy", pairs, classes, called, pages="ab")
    assert found == {("a", "x")}


def test_a_few_strangers_do_not_outweigh_the_users_own_documents(joined):
    pairs = [(name, "x") for name in "abcdef"]
    found = joined(own("builder", "ship"), "builtBy", pairs, {"a": "Film"})
    assert found == set(pairs[1:])
    assert not joined(own("builder", "ship"), "builtBy", pairs[:2], {"a": "Film"})


def test_a_definition_stands_in_for_a_domain(joined):
    asked = own("builder", range="company", definition="The company that built the ship.")
    found = joined(asked, "builtBy", [("a", "x"), ("b", "x")], {"a": "Ship", "b": "Stadium"})
    assert found == {("a", "x")}


def test_a_wider_relation_serves_with_the_right_classes(joined):
    classes = {"a": "Film", "b": "Book", "x": "Person"}
    found = joined(own("screenwriter"), "writtenBy", [("a", "x"), ("b", "x")], classes)
    assert found == {("a", "x")}


def test_a_property_called_by_its_range_takes_what_is_called_so(joined):
    pairs = [("a", "Diocese of Ely"), ("a", "Kent")]
    assert joined(own("diocese", "church", "diocese"), "locatedIn", pairs) == {pairs[0]}


@pytest.fixture
def mapped(tmp_path):
    def mapped(asked, relation, facts, unit=None):
        """Each fact is a subject, its class and a value."""
        with Tables(tmp_path, 1) as tables:
            kind = "decimal" if unit else "date"
            tables.write(
                "relations",
                f"SELECT $1, $1, true, NULL, '{kind}', false, {'NULL, ' * 8} $2",
                [relation, unit],
            )
            tables.write_rows("facts", [(s, s, relation, value, kind) for s, _, value in facts])
            tables.write_rows("entity_classes", [fact[:2] for fact in facts if fact[1]])
            map_graph(tables, Ontology(CLASSES, {asked.iri: asked}), Corrections())
            return dict(tables.rows("SELECT subject, object FROM mapped_facts"))

    return mapped


def test_an_entity_of_no_class_follows_the_others(mapped):
    asked, day = own("release date", "film", "date"), "2001-02-03"
    film, unknown, album = ("a", "Film", day), ("b", None, day), ("c", "Album", day)
    assert set(mapped(asked, "releaseDate", [film, unknown])) == {"a", "b"}
    assert set(mapped(asked, "releaseDate", [film, unknown, album])) == {"a"}
    assert not mapped(own("release date", "gene", "date"), "releaseDate", [film])


def test_not_every_person_belongs_to_a_narrow_domain(mapped):
    asked, day = own("birth date", "seafarer", "date"), "1901-02-03"
    plain, athlete = ("a", "Person", day), ("b", "Athlete", day)
    assert set(mapped(asked, "birthDate", [plain])) == {"a"}
    assert not mapped(asked, "birthDate", [plain, athlete])
    assert len(mapped(own("birth date", "human", "date"), "birthDate", [plain, athlete])) == 2


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("length", "304.8"),
        ("length in feet", "1000"),
        ("length (kg)", None),
        ("length (ell)", None),
    ],
)
def test_a_number_is_given_in_the_propertys_unit_or_not_at_all(mapped, label, expected):
    found = mapped(own(label, range="decimal"), "length", [("a", "Ship", "304.8")], unit="m")
    assert found.get("a") == expected
