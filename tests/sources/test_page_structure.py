import pytest

from kgbuild.document import Document, Redirect
from kgbuild.sources.site import Site
from kgbuild.sources.wikitext.page import scan
from tests.sources.samples import dump, links, page, read, skipped

WIKINEWS = Site("enwikinews", "en", "https://en.wikinews.org/wiki/")


def fields(box):
    return {field.name: [line.text for line in field.lines] for field in box.fields}


def cells(table):
    return [[cell.text for cell in row] for row in table.rows]


def records(tmp_path, *pages):
    (tmp_path / "wiki.xml").write_text(dump(*pages))
    return read(tmp_path / "wiki.xml")


def test_a_box_keeps_its_lines_and_loses_its_notes_and_pictures():
    found = scan(
        "{{Short description|English town}}{{Infobox town\n|image=[[File:a.jpg|thumb|[[Leeds]]]]\n"
        "|mayor=[[Ann Lee|Ann]]<ref>{{cite web|a=b}}</ref><br/>Sam<!-- x -->\n|empty=\n"
        "|rivers={{flatlist|\n* Aire\n* {{nowrap|Wharfe}}\n}}}}Otley is a town.",
        Site(),
    )
    assert fields(*found.boxes) == {"mayor": ["Ann", "Sam"], "rivers": ["Aire", "Wharfe"]}
    assert found.short_description == "English town"


@pytest.mark.parametrize("broken", ["{{convert|1", "1}}"])
def test_unpaired_braces_cost_only_their_field(tmp_path, broken):
    box = "{{Infobox town\n|a={{plainlist|\n*1\n}}\n|b=" + broken + "\n|c=3\n}}\n"
    text = box + "'''Otley''' is a town."
    document, *rest = records(tmp_path, page("Otley", text))
    assert fields(*document.boxes) == {"a": ["1"], "c": ["3"]}
    assert [paragraph.text for paragraph in document.paragraphs] == ["Otley is a town."]
    assert skipped(rest) == [("infobox field with broken markup", "")]


def test_an_infobox_written_as_a_table():
    text = '{| class="infobox"\n|-\n! Mayor:\n| [[Ann Lee]]\n|}\nOtley is a town.'
    assert fields(*scan(text, Site()).boxes) == {"Mayor": ["Ann Lee"]}


@pytest.mark.parametrize(
    "markup",
    [
        '{|\n|+ Hits\n! rowspan="2" | Title !! colspan=2 | Peak\n|-\n! UK\n! US\n'
        "|-\n| A || rowspan=2 | 1 || 2\n|-\n! scope=row | B\n| 3\n|-\n| C\n|}",
        "<table><caption>Hits</caption><tr><th rowspan=2>Title</th><th colspan='2'>Peak</th></tr>"
        "<tr><th>UK<th>US<tr><td>A<td rowspan=2>1<td>2<tr><th>B<td>3<tr><td>C</table>",
    ],
)
def test_spanning_cells_stand_in_each_of_their_places(markup):
    [table] = scan(f"==Music==\n===Singles===\n{markup}", Site()).tables
    assert (table.headings, table.caption) == (("Music", "Singles"), "Hits")
    assert table.columns == ("Title", "Peak UK", "Peak US")
    assert cells(table) == [["A", "1", "2"], ["B", "1", "3"], ["C", "", ""]]


def test_a_broken_row_is_counted_and_a_table_too_wide_is_named(tmp_path):
    text = "A.\n{|\n!A!!B\n|-\n|1||2||3\n|-\n|4||5\n|}\n{|\n!A" + "!!B" * 100 + "\n|-\n|1\n|}"
    document, *rest = records(tmp_path, page("Otley", text))
    assert cells(*document.tables) == [["4", "5"]]
    assert skipped(rest) == [
        ("table row with too many cells", ""),
        ("table of over 64 columns", "Otley"),
    ]


def test_a_template_that_redirects_to_an_infobox(tmp_path):
    redirect = page("Template:Disc facts", "#REDIRECT [[Template:Infobox album]]", 10)
    redirect = redirect.replace(
        "<revision>", '<redirect title="Template:Infobox album"/><revision>'
    )
    alias, album = records(tmp_path, redirect, page("Dusk", "{{Disc facts\n|name=Dusk\n}}Music."))
    assert alias == Redirect("infobox:disc facts", "infobox:album")
    assert album.infoboxes == ("disc facts",)


def test_translated_subpages_are_skipped(tmp_path):
    english, polish = "The shell is the way in.", "Ta biblioteka została napisana wiele lat temu."
    pages = {"Bar/sh": english, "Bar/en": english, "Bar/pt-br": "Olá.", "Bar/pl": polish}
    found = records(tmp_path, *(page(title, text) for title, text in pages.items()))
    assert [record.title for record in found if isinstance(record, Document)] == ["Bar/sh"]
    assert skipped(found) == [("translation of another page", "")] * 3


def test_a_news_wiki_links_to_wikipedia_and_dates_its_stories():
    story = scan("{{date|June 2, 2019}}\n{{w|Ann Lee}} met [[w:Sam Orr]] in [[Hull]].", WIKINEWS)
    assert story.date == "2019-06-02"
    assert links(*story.paragraphs) == [
        ("Ann Lee", "enwiki:Ann Lee"),
        ("Sam Orr", "enwiki:Sam Orr"),
        ("Hull", "enwikinews:Hull"),
    ]
