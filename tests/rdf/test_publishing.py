"""What a publisher expects of a real build, and what must stay at home."""

import io

import pytest
from pyoxigraph import RdfFormat, parse

from kgbuild import Graph, build
from kgbuild.rdf.triples import Exporter
from tests.pipeline.wikis import write_dump

ADA = """{{Short description|English singer}}
'''Ada Mary Quill''' (born 1931) is an English singer. She was born in [[Leeds]].

She married [[Tom Reed]] in 1955."""


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    (folder / "staff.csv").write_text(
        "id,url,text\nann@example.org,https://intranet.example.org/7,Joe Marsh was born in Rome.\n"
    )
    return write_dump(folder / "wiki.xml", {"Ada Quill": ADA}), folder / "staff.csv"


@pytest.fixture(scope="module")
def published(sources, tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    build(sources, folder, workers=1, fast=True, store="facts")
    with Graph(folder) as graph:
        yield graph


def turtle(graph, **options):
    graph.dump(output := io.BytesIO(), **options)
    return output.getvalue().decode()


def test_a_bare_year_is_no_day(published):
    assert published.query('ASK { res:Ada_Quill rel:birthDate "1931"^^xsd:gYear }')
    assert "-01-01" not in turtle(published)
    early = published.query("SELECT ?who { ?who rel:birthDate ?born FILTER(YEAR(?born) < 1960) }")
    assert len(early) == 1


def test_an_entity_has_its_abstract_description_and_other_names(published):
    [row] = published.query("""SELECT * {
        res:Ada_Quill rdfs:comment ?abstract ; dct:description ?short ; skos:altLabel ?name
    }""")
    assert row.abstract == "Ada Mary Quill (born 1931) is an English singer. She was born in Leeds."
    assert (row.short, row.name) == ("English singer", "Ada Mary Quill")


@pytest.mark.parametrize("secret", ["ann@example.org", "intranet", "was born in Rome"])
def test_only_a_private_dump_holds_a_private_documents_id_address_and_words(published, secret):
    assert secret not in turtle(published)
    assert secret in turtle(published, private=True)


def test_a_store_of_facts_leaves_the_evidence_to_the_tables(published):
    assert not published.query("ASK { ?fact rdf:subject ?anything }")
    assert "She was born in Leeds." in [fact.sentence for fact in published.facts("Leeds")]
    tables = published.catalogue.tables
    exporter = Exporter(tables, published.manifest, published.iris.base)
    fact = tables.value("SELECT id FROM facts WHERE object LIKE '%Rome'")
    for private in (False, True):
        values = {
            quad.object.value
            for quad in parse(exporter.describe("statement", fact, private), RdfFormat.TURTLE)
        }
        assert published.iris.entity("Rome") in values
        assert ("Joe Marsh was born in Rome." in values) == private
    assert exporter.describe("statement", "unknown", True) is None


def test_a_spreadsheet_gets_no_formula(published):
    query = 'SELECT ?cell { BIND("=1+1" AS ?cell) }'
    published.write_query(query, as_csv := io.BytesIO(), "csv")
    published.write_query(query, as_tsv := io.BytesIO(), "tsv")
    assert as_csv.getvalue().split()[1].strip(b'"') == b"'=1+1"
    assert as_tsv.getvalue().split()[1] == b'"=1+1"'
