import bz2
import gzip
import lzma
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import RdfFormat, parse

from kgbuild.coverage import files
from kgbuild.coverage.files import File
from kgbuild.coverage.matching import decoded, spellings
from kgbuild.coverage.terms import YAGO, value_of
from kgbuild.errors import SourceError

GOOD = [f"<x:s{n}> <x:p> <x:o{n}> .".encode() for n in range(40)]
BAD = [
    b"<x:s> <x:p> .",
    b'<x:s> <x:p> "unclosed .',
    b"<x:s> <x:p> <x:cut",
    b'<x:s> <x:p> """Heroes"" .',
    b"<x:s> <x:p> <x:\xff> .",
    b"no:prefix <x:p> <x:o> .",
    b"words.",
]


def read(path, yago=False):
    file = File(path, yago=yago)
    return [triple for batch in file.batches() for triple in batch], file.invalid_lines


@pytest.fixture
def path(tmp_path):
    return tmp_path / "kb"


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress])
def test_the_bytes_decide_the_format_not_the_name(path, pack):
    path.write_bytes(pack(b"\xef\xbb\xbf# started\r\n" + b"\r\n".join(GOOD)))
    assert read(path) == ([(f"x:s{n}", "x:p", f"x:o{n}") for n in range(40)], 0)


def test_a_zip_gives_its_facts_and_not_its_facts_about_facts(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("README.md", "Read me.")
        archive.writestr("yago-facts.ttl", "@prefix y: <y:> .\ny:a\ty:b\ty:c\t.\n")
        archive.writestr("yago-meta-facts.ntx", '<< y:a y:b y:c >> y:since "1" .\n')
        archive.writestr("more/star.ttl", '<< <y:a> <y:b> <y:c> >> <y:since> "1" .\n')
    assert read(path) == ([("y:a", "y:b", "y:c")], 0)


@given(st.lists(st.tuples(st.integers(1, 40), st.sampled_from(BAD)), max_size=6))
def test_an_invalid_line_costs_no_other(tmp_path_factory, flaws):
    lines = list(GOOD)
    for position, line in flaws:
        lines.insert(position, line)
    path = tmp_path_factory.getbasetemp() / "flawed.nt"
    path.write_bytes(b"\n".join(lines) + b"\n")
    triples, invalid = read(path)
    assert [subject for subject, _, _ in triples] == [f"x:s{n}" for n in range(40)]
    assert invalid == len(flaws)


@pytest.mark.parametrize("block", [60, 61, 97, 1 << 16])
def test_turtle_is_the_same_wherever_the_blocks_end(path, monkeypatch, block):
    statement = ':a{0} :p :b, :c ;\n  # A remark.\n  :q """One.\nTwo.\n""" ;\n  :r 1.5 .\n'
    text = "PREFIX : <x:>\n:a :b :c .\n" + "".join(map(statement.format, range(30)))
    text += "@prefix : <z:> .\n:a :b :c ."
    path.write_text(text)
    monkeypatch.setattr(files, "_BLOCK", block)
    triples, invalid = read(path)
    assert [(s, p, getattr(o, "value", o)) for s, p, o in triples] == [
        (q.subject.value, q.predicate.value, q.object.value) for q in parse(text, RdfFormat.TURTLE)
    ]
    assert invalid == 0


def test_tsv_of_bare_titles_and_of_yago(path):
    path.write_text(
        '"Heroes"\tcreatedBy\tBowie_Jr.\n'
        "two\tcells\r"
        "A\twasBornOnDate\t03/05/1950\n"
        '"A ""B"""\t"knows" \t"C"\ta remark\n'
        '<id_1>\t<A\\u0022B>\t<wasBornOnDate>\t"1962-##-##"^^xsd:date\t1962.0\n'
        '\t<A>\t<hasArea>\t"5.5"^^<m2>\t5.5\n'
    )
    (first, quoted, second, third), invalid = read(path, yago=True)
    assert first == (f'{YAGO}"Heroes"', f"{YAGO}createdBy", f"{YAGO}Bowie_Jr.")
    assert (second[0], value_of(second[2])) == (f'{YAGO}A"B', ("1962", "date"))
    assert value_of(third[2]) == ("5.5", "number")
    assert quoted == (f'{YAGO}A "B"', f"{YAGO}knows", f"{YAGO}C")
    assert invalid == 2
    assert read(path)[0][0] == ('"Heroes"', "createdBy", "Bowie_Jr.")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"subject,predicate,object\n" * 100_000, "is not N-Triples, Turtle or TSV"),
        ("a\tb\tc\n".encode("utf-16"), "is not N-Triples, Turtle or TSV in UTF-8"),
        (("a\tb\tc\n" * 3).encode("utf-16"), "is not in UTF-8"),
        ("a\tb\tZürich\n".encode("cp1252"), "is not in UTF-8"),
        (gzip.compress(b"\n".join(GOOD))[:-12], "cannot be read to its end"),
        (bz2.compress(b"\n".join(GOOD))[:-12], "cannot be read to its end"),
        (b"PK\x03\x04cut", "cannot be read to its end"),
    ],
    ids=["csv", "utf-16", "rows in utf-16", "cp1252", "gzip", "bzip2", "zip"],
)
def test_a_file_that_cannot_be_read_is_named(path, content, message):
    path.write_bytes(content)
    with pytest.raises(SourceError, match=f"kb {message}"):
        read(path)


@given(st.text('aZ9_é東😀"%?/&().,:', min_size=1, max_size=8))
def test_every_spelling_decodes_to_its_name(name):
    assert {decoded(spelling) for spelling in spellings(name)} == {name}


@pytest.mark.parametrize(
    "text",
    [
        "subject\tobject\tpredicate\nAnn\tYork\tlivesIn\n",
        '"Row"\t"Relation"\t"Head"\t"Tail"\r\n"1"\t"livesIn"\t"Ann"\t"York"\r\n',
        "?s\t?p\t?o\nAnn\tlivesIn\tYork\n?s\t?p\t?o\n",
    ],
)
def test_a_header_says_which_column_is_which_and_is_no_fact(path, text):
    path.write_bytes(text.encode())
    assert read(path) == ([("Ann", "livesIn", "York")], 0)
