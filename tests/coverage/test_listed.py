import pytest

from kgbuild.coverage.comparison import compare
from kgbuild.coverage.listed import Wanted, read_list
from kgbuild.errors import SourceError


@pytest.mark.parametrize(
    "text",
    [
        "name,wordings\nspouse,married|wife of\n",
        "spouse,married,wife of",
        '\ufeffName;Wordings\r\n;\r\nspouse;"married; wife of"\r\n',
        "My list\n\nid\twordings\tname\nP26\tmarried, wife of\t spouse \n",
    ],
)
def test_a_list_as_people_save_it(tmp_path, text):
    (tmp_path / "list.csv").write_bytes(text.encode())
    assert read_list(tmp_path / "list.csv") == [Wanted("spouse", ("married", "wife of"))]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"name,wordings\n", "lists no relation"),
        (b"name,object\nx,colour", "use entity, date, number"),
        (b",married", "no name"),
    ],
)
def test_a_bad_list_is_explained(tmp_path, content, message):
    (tmp_path / "list.csv").write_bytes(content)
    with pytest.raises(SourceError, match=message):
        read_list(tmp_path / "list.csv")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_list_as_a_spreadsheet_saves_it(tmp_path, encoding):
    (tmp_path / "list.csv").write_bytes("fiancé,’s fiancé".encode(encoding))
    assert read_list(tmp_path / "list.csv") == [Wanted("fiancé", ("'s fiancé",))]


def test_table_3(known_graph, reference, tmp_path):
    (tmp_path / "list.csv").write_text(
        "name,wordings,object\n"
        "place of birth,,entity\n"
        "date of birth,,date\n"
        "native town,born in,entity\n"
        "residence,lives in|resides in\n"
        "spouse,wife of\n"
        "instrument,plays\n"
    )
    coverage = compare(known_graph, {"kb": reference}, relations=tmp_path / "list.csv")["kb"]
    assert [
        [iri and iri.rpartition("/")[2] for iri in (row.relation, row.property)]
        for row in coverage.listed_relations
    ] == [
        ["bornIn", "birthPlace"],
        ["bornOn", "birthDate"],
        ["bornIn", "birthPlace"],
        ["livesIn", None],
        ["married", "spouse"],
        [None, None],
    ]
    assert [row[1:3] for row in coverage.summary()[-2:]] == [(5, 6), (4, 6)]
