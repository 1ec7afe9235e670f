import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgbuild.errors import SourceError
from kgbuild.sources.formats.rows import row
from kgbuild.sources.opening import open_source
from kgbuild.sources.origin import Origin
from tests.sources.samples import links, read, skipped, texts

CSV = 'id,title,text\n1,Ann,"Ann Lee founded ""Acme"", a firm."\n2,Bob,Bob Ray lives in Zürich.\n'


def jsonl(folder, *rows):
    path = folder / "rows.jsonl"
    path.write_text("\n".join(r if isinstance(r, str) else json.dumps(r) for r in rows))
    return path


def link(start, end, target):
    return {"start": start, "end": end, "target": target}


def test_html_in_a_row_is_read_as_html(tmp_path):
    text = 'AT&amp;T grew.\n\nIt is in <a href="https://en.wikipedia.org/wiki/Dallas">Dallas</a>.'
    records = read(jsonl(tmp_path, {"text": text}, {"text": "In it, a<b & c>d."}))
    assert texts(records) == ["AT&T grew.", "It is in Dallas.", "In it, a<b & c>d."]
    assert links(records[0].paragraphs[1]) == [("Dallas", "enwiki:Dallas")]


def test_a_dataframes_numbers_and_gaps(tmp_path):
    def fields(number, gap):
        return {"id": number, "title": gap, "text": "Ann sang.", "links": [link(0, 3, number)]}

    assert read(jsonl(tmp_path, fields(7.0, float("nan")))) == read(
        jsonl(tmp_path, fields(7, None))
    )


def test_a_remark_above_the_header_is_not_the_header(tmp_path):
    (tmp_path / "a.csv").write_text(f"Description,Our articles\n{CSV}", encoding="utf-8")
    assert texts(read(tmp_path / "a.csv"))[-1] == "Bob Ray lives in Zürich."


def test_every_field_of_a_line_is_used(tmp_path):
    fields = {
        "id": 7,
        "title": "Ann",
        "url": "https://example.org/ann",
        "categories": ["Living people"],
        "text": "  Ann  Lee was born.\r\n\r\nShe lives in New\nYork.",
        "links": [
            link(37, 45, "https://en.wikipedia.org/wiki/New_York_City"),
            link(2.0, "10", "Q1"),
        ],
    }
    [document] = read(jsonl(tmp_path, fields))
    assert (document.title, document.url) == ("Ann", "https://example.org/ann")
    assert document.id.startswith("7/") and document.private
    assert document.categories == ("Living people",)
    assert list(map(links, document.paragraphs)) == [
        [("Ann Lee", "id:Q1")],
        [("New York", "enwiki:New York City")],
    ]


@given(st.text("ab -\n\r\t\x01\xad’\u0301"), st.text("ab -\n\r\t\x01\xad’\u0301"))
def test_a_link_keeps_its_words_whatever_surrounds_it(before, after):
    fields = {"text": f"the the {before} Ann Lee {after}"}
    fields["links"] = [link(len(before) + 9, len(before) + 16, "Q1")]
    [document] = row(fields, "text", Origin("a", "a")).read()
    assert [found for p in document.paragraphs for found in links(p)] == [("Ann Lee", "id:Q1")]


def test_of_overlapping_links_the_longest_stays(tmp_path):
    entries = [link(0, 4, "Q1"), link(0, 15, "Q2"), link(5, 15, "Q3"), link(16, 22, None)]
    [document] = read(jsonl(tmp_path, {"text": "York University opened.", "links": entries}))
    assert links(document.paragraphs[0]) == [("York University", "id:Q2")]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('{"text": "Ann', "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("3", "not a JSON object"),
        ({"words": "Ann"}, 'no field "text"'),
        ({"text": None}, "not a string"),
        ({"text": "Ann", "links": [link(0, 9, "Q1")]}, "not within the 3 characters"),
        ({"text": "Ann", "links": [{"start": 0}]}, "a link needs"),
    ],
    ids=range(7),
)
def test_a_bad_line_is_named_and_the_rest_are_read(tmp_path, line, fault):
    records = read(jsonl(tmp_path, {"text": "Ann sang."}, "", line, {"Text": "Bob sang."}))
    assert texts(records) == ["Ann sang.", "Bob sang."]
    [(_, name)] = skipped(records)
    assert "line 3" in name and fault in name


def test_a_line_past_the_limit_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setattr("kgbuild.sources.formats.json_rows.MAX_ROW", 50)
    records = read(jsonl(tmp_path, {"text": "word " * 100}, {"text": "Bob sang."}))
    assert texts(records) == ["Bob sang."]
    assert len(skipped(records)) == 1


ROWS = [{"title": "Ann", "text": "Ann sang."}, {"title": "Bob", "text": "Bob sang."}]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(ROWS),
        "\n" + json.dumps(ROWS, indent=2),
        json.dumps({"tags": [{"name": "song"}], "articles": ROWS}),
        json.dumps({"count": 2, "articles": ROWS}, indent=1),
        "\n".join(json.dumps(row, indent=2) for row in ROWS),
    ],
    ids=range(5),
)
def test_json_in_any_usual_shape_is_read_as_its_lines_are(tmp_path, content):
    assert read(jsonl(tmp_path, content)) == read(jsonl(tmp_path, *ROWS))


def test_a_fault_in_an_array_is_named(tmp_path, monkeypatch):
    records = read(jsonl(tmp_path, [ROWS[0], 3]))
    assert texts(records) == ["Ann sang."] and "object 2" in skipped(records)[0][1]
    with pytest.raises(SourceError, match="not valid JSON at line 3"):
        read(jsonl(tmp_path, "[", '{"text": "Ann sang."}', "{}]"))
    monkeypatch.setattr("kgbuild.sources.formats.json_rows.MAX_JSON", 50)
    with pytest.raises(SourceError, match="one object on each line"):
        read(jsonl(tmp_path, ROWS))


def test_a_rows_token_is_dropped_and_its_id_is_no_title(tmp_path):
    url = "https://example.org/doc?id=4&auth=hunter2"
    rows = [{"id": "bob@example.org", "url": url}, {"id": url, "title": url}]
    first, second = read(jsonl(tmp_path, *(row | {"text": "Ann sang."} for row in rows)))
    assert (first.title, first.url) == ("rows", "https://example.org/doc?id=4")
    assert "hunter2" not in repr(second)


@pytest.mark.parametrize("iri", ["https://example.org/people/Ann_Lee?v=a%20b#me", "urn:isbn:1"])
def test_an_iri_as_a_target_stays_whole(tmp_path, iri):
    [document] = read(jsonl(tmp_path, {"text": "Ann sang.", "links": [link(0, 3, iri)]}))
    assert links(document.paragraphs[0]) == [("Ann", f"id:{iri}")]


@pytest.mark.parametrize(
    ("fields", "date"),
    [
        ({"Published_At": "2019-11-18T23:30:00-08:00", "date": "2020-01-01"}, "2019-11-18"),
        ({"date": "Mon, 18 Nov 2019 09:00:00 EST"}, "2019-11-18"),
        ({"date": "2019/03/04"}, "2019-03-04"),
        ({"date": "43787"}, "2019-11-18"),
        ({"date": "03/04/2019"}, ""),
        ({"date": "November 2019", "birth_date": "1950-01-01"}, ""),
        ({"date": None}, ""),
    ],
)
def test_a_rows_date_is_kept_if_it_names_one_day(tmp_path, fields, date):
    assert read(jsonl(tmp_path, fields | {"text": "Ann sang."}))[0].date == date


def test_rows_that_share_an_id_both_survive(tmp_path):
    first, second = read(jsonl(tmp_path, {"id": 1, "text": "Ann."}, {"id": 1, "text": "Bob."}))
    assert first.id != second.id


def test_no_local_path_is_published(tmp_path):
    fields = {"id": "/home/ann/a.txt", "url": "file:///home/ann/a.txt", "text": "Ann sang."}
    [document] = read(jsonl(tmp_path, fields))
    assert "home" not in repr(document) and tmp_path.name not in repr(document)


def test_a_new_row_leaves_the_others_cached(tmp_path):
    def digests(*rows):
        return [item.digest for item in open_source(str(jsonl(tmp_path, *rows))).items()]

    assert digests({"text": "Ann."}, {"text": "Bob."})[1:] == digests({"text": "Bob."})


@pytest.mark.parametrize(
    "content",
    [
        CSV.replace("\n", "\r\n").encode("utf-8-sig"),
        CSV.encode("cp1252"),
        CSV.replace(",", ";").replace("; ", ", ").encode(),
        CSV.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
        CSV.replace("id,title,text", "ID, Title , TEXT").encode(),
        CSV.replace("\n", "\n\n,,\n").encode(),
        CSV.replace("\n", ",,\n").encode(),
        f"sep=,\nExported on Monday\n\n{CSV}id,title,text\n".encode(),
    ],
    ids=range(8),
)
def test_a_table_as_spreadsheets_save_it(tmp_path, content):
    (tmp_path / "a.csv").write_text(CSV, encoding="utf-8")
    clean = read(tmp_path / "a.csv")
    assert texts(clean) == ['Ann Lee founded "Acme", a firm.', "Bob Ray lives in Zürich."]
    (tmp_path / "b.CSV").write_bytes(content)
    assert read(tmp_path / "b.CSV") == clean


def test_the_text_column_can_be_named(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("Name;Life story\nAnn;Ann sang, and left.\n")
    with pytest.raises(SourceError, match=r"Name;Life story.*--text-column"):
        read(path)
    assert texts(read(path, text_column="life story")) == ["Ann sang, and left."]


def test_a_single_column_needs_no_quotes(tmp_path):
    (tmp_path / "a.csv").write_text("text\nAnn sold 1,200 records, and left.\n")
    assert texts(read(tmp_path / "a.csv")) == ["Ann sold 1,200 records, and left."]


@pytest.mark.parametrize("line", ["1,Ann sang, and left.", '1,"Ann sang.'])
def test_a_row_that_would_be_misread_is_named(tmp_path, line):
    (tmp_path / "a.csv").write_text(f"id,text\n2,Bob sang.\n{line}\n")
    records = read(tmp_path / "a.csv")
    assert texts(records) == ["Bob sang."]
    assert "line 3" in skipped(records)[0][1]
