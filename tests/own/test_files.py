"""Terms, ontologies and corrections as people write and save them."""

import contextlib
import http.server
import threading

import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st

from kgbuild import KgbuildError
from kgbuild.own.corrections import read_corrections
from kgbuild.own.ontology import read_ontology
from kgbuild.own.terms import Term, read_terms

EX = "https://example.org/"
PREFIXES = f"""@prefix : <{EX}> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
"""
ONTOLOGY = f"""{PREFIXES}
:Café a owl:Class ; rdfs:label "coffee house"@en-GB, "Kaffeehaus"@de .
:runBy a owl:ObjectProperty ; rdfs:domain [ owl:unionOf ( :Café :Shop ) ] .
:old a owl:ObjectProperty ; owl:deprecated true .
:note a owl:AnnotationProperty .
"""
RDF = """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
    xmlns:owl="http://www.w3.org/2002/07/owl#">\n{}\n</rdf:RDF>"""
TERM = Term(f"id:{EX}1", f"{EX}1", ["Café Zoë, Ltd", "Zoë's", "CZ"], ["Company"])


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")

    def save(name, content, encoding="utf-8"):
        (folder / name).write_bytes(
            content if isinstance(content, bytes) else content.encode(encoding)
        )
        return folder / name

    return save


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (f'iri,name,aliases,class\n{EX}1,"Café Zoë, Ltd",Zoë\'s|CZ,Company', "utf-8"),
        (
            "Suppliers\r\n\r\nLabel;Type;URI;Synonyms\r\n"
            f'Café Zoë, Ltd ;Company;{EX}1;"Zoë’s; CZ"\r\n;;;',
            "cp1252",
        ),
        (
            f"ID\tName\tAlias 1\tAlias 2\tClass\tPrice\n<{EX}1>\tCafé Zoë, Ltd\tZoë's\tCZ\tCompany",
            "utf-16",
        ),
        (
            f'iri,name,class\r{EX}1,"Café Zoë, Ltd",Company\r{EX}1,Zoë\'s\r'
            f"iri,name,class\r{EX}1,CZ",
            "utf-8-sig",
        ),
    ],
)
def test_a_table_of_terms_is_read_however_it_was_saved(saved, text, encoding):
    assert read_terms(saved("terms.csv", text, encoding)) == [TERM]


def test_skos_gives_its_concepts_with_their_english_labels(saved):
    text = f"""{PREFIXES}
    :scheme a skos:ConceptScheme ; skos:prefLabel "Shops" .
    :1 a skos:Concept, :Shop ; skos:altLabel "CZ" ; skos:prefLabel "Zoë"@en, "Zoé"@fr ."""
    assert read_terms(saved("terms.ttl", text)) == [
        Term(TERM.key, TERM.iri, ["Zoë", "CZ"], [f"{EX}Shop"])
    ]


@pytest.mark.parametrize("syntax", ["turtle", "nt", "xml", "json-ld"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_ontology_is_the_same_in_any_syntax(saved, syntax, encoding):
    text = rdflib.Graph().parse(data=ONTOLOGY).serialize(format=syntax)
    ontology = read_ontology(saved("any.owl", text, encoding))
    assert [own.wordings for own in ontology.classes.values()] == [("coffee house",), ("shop",)]
    [own] = ontology.properties.values()
    assert (own.wordings, own.domain) == (("run by",), (f"{EX}Café", f"{EX}Shop"))


def test_an_editors_entities_are_read(saved):
    text = f'<!DOCTYPE rdf:RDF [<!ENTITY ex "{EX}">]>' + RDF.format(
        '<owl:Class rdf:about="&ex;A"/>'
    )
    assert list(read_ontology(saved("a.rdf", text)).classes) == [f"{EX}A"]


def test_nothing_is_fetched(saved):
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{server.server_port}/more"
        try:
            assert read_ontology(saved("a", f"{ONTOLOGY} : owl:imports <{url}> .")).imports == (
                url,
            )
            for text, message in (
                (f'{{\n"@context": "{url}"}}', "line 2: a remote @context"),
                (f'<!DOCTYPE a [\n<!ENTITY e SYSTEM "{url}">]><a>&e;</a>', "line 2: this entity"),
                (f'<!DOCTYPE a SYSTEM "{url}">{RDF.format("")}', "no class or property"),
            ):
                with pytest.raises(KgbuildError, match=message):
                    read_ontology(saved("a", text))
        finally:
            server.shutdown()
    assert not asked


def corrections(path):
    return read_corrections(path, read_ontology(path.with_name("known.ttl")))


ADD = '[[add_fact]]\nsubject = "A"\n'
MISTAKES = [
    (read_terms, "a.csv", "Acme\nBolt", "line 1: no column is called name"),
    (read_terms, "a.csv", "name,iri\nA,\n\nB,ex:b", "line 4: 'ex:b' is not a full IRI"),
    (read_terms, "a.csv", f"name,iri\n,{EX}a", "line 2: this term has no name"),
    (read_terms, "a.csv", "name,class\nAcme, Inc,Company", "line 2: there are more cells"),
    (read_terms, "a.csv", 'name,class\n"A\nb",x\n"Acme,Company\nB,x', "line 4: unexpected end"),
    (read_terms, "a.csv", "name\n", "there is no term"),
    (read_terms, "a.xlsx", b"PK\x03\x04\x14\0\0\0\xff\xfe\x81", "is not text"),
    (
        read_terms,
        "a.ttl",
        f'{PREFIXES}:a skos:prefLabel "{"a" * 301}" .',
        "line 4: a name is longer",
    ),
    (read_ontology, "a.ttl", f"{PREFIXES}:a a foaf:Person .", "line 4: this is not valid Turtle"),
    (
        read_ontology,
        "a.ttl",
        f"{PREFIXES}\n:p a owl:ObjectProperty, owl:DatatypeProperty .",
        "line 5: p is",
    ),
    (read_ontology, "a.rdf", RDF.format("<owl:Class>"), "line 4: this is not valid XML"),
    (read_ontology, "a.rdf", RDF.format('<owl:Class rdf:about="a b"/>'), "line 3: .*RDF/XML"),
    (
        read_ontology,
        "a.rdf",
        '<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><a/>',
        "holds another",
    ),
    (
        read_ontology,
        "a.rdf",
        f'<!DOCTYPE a [<!ENTITY a "{"a" * 9999}">]><a>{"&a;" * 999}</a>',
        "ten times",
    ),
    (read_ontology, "a.json", '{"a":' * 50_000, "nested more than"),
    (read_ontology, "a.ttl", "<a> <b> " + "<<( <a> <b> " * 300, "line 1: this is nested"),
    (read_ontology, "a.ofn", f"Prefix(:=<{EX}>)\nOntology()", "save it as Turtle"),
    (
        corrections,
        "a.toml",
        '[[drop_fact]]\nsubject = "A"\n[[drop_fact]]\nsubjet = "B"',
        "line 4: .*'subjet'",
    ),
    (
        corrections,
        "a.toml",
        '\n[[merge_entity]]\nentities = "A"',
        "line 2: 'merge_entity' is unknown",
    ),
    (corrections, "a.toml", '[[merge_entities]]\nentities = "A"', "line 2: a merge takes two"),
    (corrections, "a.toml", '[[split_entity]]\nentity = "A"\nname = "B"', "line 1: say what moves"),
    (corrections, "a.toml", '[[retype_entity]]\nentity = "A"\nclass = "Tune"', "line 3: 'Tune'"),
    (
        corrections,
        "a.toml",
        f'{ADD}relation = "bornInn"\nobject = "B"',
        "line 3: bornInn is no core",
    ),
    (
        corrections,
        "a.toml",
        f'{ADD}relation = "birthDate"\nobject = "1/2/1990"',
        "line 4: .*a date",
    ),
    (
        corrections,
        "a.toml",
        f'{ADD}relation = "birthDate"\nobject = "1990-02-30"',
        "line 4: .*a date",
    ),
    (
        corrections,
        "a.toml",
        '[[map_property]]\nproperty = "ran"\nrelations = []',
        "line 2: .*no property",
    ),
    (corrections, "a.toml", "#" * 5_000_001, "larger than 5 MB"),
]


@pytest.mark.parametrize(
    ("read", "name", "text", "message"), MISTAKES, ids=[m[3] for m in MISTAKES]
)
def test_a_mistake_is_named_with_its_line(saved, read, name, text, message):
    saved("known.ttl", ONTOLOGY)
    with pytest.raises(KgbuildError, match=message) as raised:
        read(saved(name, text))
    assert "\n" not in str(raised.value)


SAMPLES = [
    (read_terms, "b.csv", f'iri,name,aliases,class\n{EX}1,"A, B",C|D,Company\n'),
    (read_ontology, "b.ttl", ONTOLOGY),
    (read_ontology, "b.rdf", RDF.format(f'<owl:Class rdf:about="{EX}A"/>')),
    (corrections, "b.toml", f'{ADD}relation = "birthDate"\nobject = 1990-02-03'),
]


@given(st.sampled_from(SAMPLES), st.integers(0, 400), st.integers(0, 9), st.binary(max_size=4))
def test_a_damaged_file_is_read_or_refused(saved, sample, place, length, noise):
    read, name, text = sample
    content, place = text.encode(), place % len(text)
    saved("known.ttl", ONTOLOGY)
    with contextlib.suppress(KgbuildError):
        assert read(saved(name, content[:place] + noise + content[place + length :])) is not None
