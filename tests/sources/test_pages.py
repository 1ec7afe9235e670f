"""HTML, Markdown, PDF and WARC."""

import io
import re

import pytest
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from kgbuild.document import BARRIER, Document
from kgbuild.sources.formats.hyphens import mended
from tests.sources.samples import html, links, pdf, read, skipped, texts

STORY = "Ann Lee founded the company in Zürich, and she ran it for thirty years after that."


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read(tmp_path / name)

    return save


@pytest.mark.parametrize("length", [1, 12])
def test_menus_and_footers_are_never_text(saved, length):
    story = [f"{STORY} It grew in {1990 + year}." for year in range(length)]
    before = """<header><p>Daily News is owned by Big Media.</p></header>
        <nav><p>Sport was founded by Menu Corp.</p></nav><div id="menu">Home is in Leeds.</div>"""
    after = """<p>© 2020 Big Media, a part of Huge Inc.</p>
        <aside><p>Read how Bob Ray bought Acme.</p></aside><script>var a = "b c.";</script>
        <div class="site-footer"><p>Big Media is based in Paris.</p></div>
        <footer><p>Big Media is part of Huge Inc.</p></footer>"""
    page = html(*story).replace("<body>", f"<body>{before}").replace("</body>", f"{after}</body>")
    assert texts(saved("a.html", page)) == story


def test_only_links_to_wikipedia_articles_are_links(saved):
    wiki = "https://en.wikipedia.org/wiki"
    [document] = saved(
        "a.html",
        html(
            f'The singer <a href="{wiki}/Bj%C3%B6rk"><b>Björk</b></a> met <a href="/bob">Bob</a> '
            f'and took a <a href="{wiki}/File:A.jpg">picture</a>.'
            f'<sup><a href="#n">1</a></sup> {STORY}'
        ),
    )
    assert texts([document]) == [f"The singer Björk met Bob and took a picture. {STORY}"]
    assert links(document.paragraphs[0]) == [("Björk", "enwiki:Björk")]


def test_a_saved_wikipedia_page_is_about_its_article(saved):
    page = html(f'{STORY} She died in <a href="/wiki/Bern">Bern</a>.', title="Ann Lee - Wikipedia")
    canonical = '<link rel="canonical" href="https://en.wikipedia.org/wiki/Ann_Lee">'
    [document] = saved("a.html", page.replace("<head>", f"<head>{canonical}"))
    assert (document.title, document.subject) == ("Ann Lee", "enwiki:Ann Lee")
    assert links(document.paragraphs[0]) == [("Bern", "enwiki:Bern")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_page_in_any_usual_encoding(saved, encoding):
    assert texts(saved("a.HTM", html(STORY).encode(encoding))) == [STORY]


def test_prose_in_a_layout_table_or_between_line_breaks(saved):
    first, second = (f"{STORY} She told <i>{x}</i> so. {STORY} {STORY}" for x in ("Time", "Life"))
    page = f"<table><tr><td><div>{first}<br>\n<br>{second}</div></td></tr></table>"
    assert texts(saved("a.html", page)) == [re.sub("</?i>", "", x) for x in (first, second)]


def test_a_fragment_of_html_is_read(saved):
    assert texts(saved("a.html", f"<p>{STORY}</p>")) == [STORY]


def test_markdown_keeps_only_prose(saved):
    [document] = saved(
        "a.md",
        "---\r\ntitle: 'Ann Lee'\r\n---\r\n## Life\r\n**Ann** was born in\r\n"
        "[Bern](https://en.wikipedia.org/wiki/Bern).[^1] ![A cat](cat.png)\n\n"
        "- She wrote *Snow*.\n\n```\nAnn = 1\n```\n\n| a | b |\n|---|---|\n| Ann | Bob |\n\n"
        "<!-- Ann is a spy. -->\n\n[^1]: Bob said so.\n\n## References\nA book by Bob.",
    )
    lead, item = document.paragraphs
    assert document.title == "Ann Lee"
    assert (lead.text, lead.heading, lead.bold) == ("Ann was born in Bern.", "Life", ((0, 3),))
    assert links(lead) == [("Bern", "enwiki:Bern")]
    assert (item.text, item.listed, item.italic) == ("She wrote Snow.", True, ((10, 14),))


def test_a_pdf_reads_across_lines_and_pages_without_running_heads(saved):
    first = ["Acme Annual Report", "Ann Lee founded the company with the help of a manu-"]
    first += ["facturer of bicycles, and she later moved it to", "Page 1 of 2"]
    second = ["Acme Annual Report", "Leeds, where it has stayed.", "Page 2 of 2"]
    assert texts(saved("a.pdf", pdf(first, second))) == [
        "Ann Lee founded the company with the help of a manufacturer of bicycles, "
        "and she later moved it to Leeds, where it has stayed."
    ]


@pytest.mark.parametrize("turn", [0, 90, 270])
def test_space_and_type_size_end_a_pdfs_paragraph(saved, turn):
    headline, teaser = "Acme buys the mills of Leeds and York", "Read more about the firm of Zeta"
    story = ["Ann Lee founded the company with Bob", "Ray, who had come to the town from Bern."]
    stamps = ["1/4/27, 12:33 PM Acme buys", "file:///home/ann/a.html 1/1"]
    page = [(headline, 14), *story, "", teaser, "", *story, *stamps]
    content = pdf(page, turn=turn)
    assert texts(saved("a.pdf", content)) == [headline, " ".join(story), teaser, " ".join(story)]


def test_a_mended_word_does_not_end_the_paragraphs_near_it(saved):
    lines = ["The firm was bought in 1990 from Ann", "Lee by the largest of the town's manu-"]
    lines += ["facturers of bicycles and motor cars."]
    assert texts(saved("a.pdf", pdf(lines))) == [" ".join(lines).replace("- ", "")]


@pytest.mark.parametrize(
    "word",
    [
        *("sup|posed", "some|thing", "be|cause", "Wake|field", "Massa|chusetts", "COM|PANY"),
        *("cost-|cutting", "London-|based", "co-|founded", "Rolls-|Royce", "year-|to-date"),
    ],
)
@pytest.mark.parametrize("hyphen", ["-", "\u2010"])
def test_a_broken_word_keeps_only_a_hyphen_of_its_own(word, hyphen):
    assert mended(re.sub(r"-?\|", f"{hyphen}\n", word)) == word.replace("|", "")


@pytest.mark.parametrize(
    "between",
    ["</body></html>", "<div>" * 1500, f'<img src="data:,{"A" * 10_100_000}">', " " * 200_000],
    ids=["an early end", "unclosed tags", "an embedded picture", "a long gap"],
)
def test_a_page_is_read_to_its_end(saved, between):
    last = "Bob Ray was born in Leeds, and he lived there for all of his life."
    assert texts(saved("a.html", f"<html><body><p>{STORY}</p>{between}<p>{last}</p>"))[-1] == last


@pytest.mark.parametrize(
    "front", ["# A remark\n\ntitle: Acme\n---", "last-saved: 1\ntitle: Acme\n..."]
)
def test_front_matter_as_people_type_it(saved, front):
    [document] = saved("a.md", f"---\n{front}\n{STORY}")
    assert (document.title, texts([document])) == ("Acme", [STORY])


def test_a_running_head_that_changes_with_the_chapter(saved):
    names = ["Ann", "Bob", "Cy"]
    pages = ([f"About {x} {n}", f"{x} sang in the town."] for n, x in enumerate(names, 7))
    assert " ".join(texts(saved("a.pdf", pdf(*pages)))) == " ".join(
        f"{name} sang in the town." for name in names
    )


@pytest.mark.parametrize(
    ("content", "reason"), [(pdf([], ["3"]), "scanned PDF"), (b"%PDF-1.4 and no more", "damaged")]
)
def test_a_pdf_without_text_says_why(saved, content, reason):
    [(given, name)] = skipped(saved("a.pdf", content))
    assert reason in given and name.endswith("a.pdf")


def archive(*responses, compressed=True):
    file = io.BytesIO()
    writer = WARCWriter(file, gzip=compressed)
    for url, status, content_type, body in responses:
        headers = StatusAndHeaders(status, [("Content-Type", content_type)], "HTTP/1.1")
        record = writer.create_warc_record(
            url, "response", io.BytesIO(body), len(body), http_headers=headers
        )
        writer.write_record(record)
    return file.getvalue()


def test_an_archive_gives_its_successful_pages(saved):
    records = saved(
        "a.warc.gz",
        archive(
            (
                "http://example.org/",
                "200 OK",
                "text/html;charset=macintosh",
                html(STORY).encode("mac_roman"),
            ),
            ("http://example.org/gone", "404 No", "text/html", html("It is gone.").encode()),
            ("http://example.org/a.css", "200 OK", "text/css", b"p {color: red}"),
        ),
    )
    assert texts(records) == [STORY]
    assert records[0].url == "http://example.org/"
    assert len(skipped(records)) == 2


def test_a_capture_that_is_cut_short_is_not_used(saved):
    whole = archive(
        ("http://example.org/", "200 OK", "text/plain", b"Ann sang. " * 9), compressed=False
    )
    assert skipped(saved("a.warc", whole[:-30])) == [
        ("capture that is cut short", "http://example.org/")
    ]


def test_real_crawls(data):
    documents = [r for r in read(data / "web/iana.warc.gz") if isinstance(r, Document)]
    assert "Introducing IANA" in {document.title for document in documents}
    assert "Abuse Information" not in texts(documents)  # the site's footer
    [(reason, name)] = skipped(read(data / "web/whirlwind.warc.gz"))
    assert reason == "not in English" and "an.wikipedia.org" in name


@pytest.mark.parametrize(
    ("declared", "encoding"), [("iso-8859-1", "utf-8"), ("utf-8", "cp1252"), ("utf-16", "utf-8")]
)
def test_the_bytes_outrank_a_wrong_declaration(saved, declared, encoding):
    page = html(STORY).replace("<head>", f'<head><meta charset="{declared}">')
    assert texts(saved("a.html", page.encode(encoding))) == [STORY]


@pytest.mark.parametrize("tag", ["time", "nobr", "label", 'span class="author"'])
def test_inline_elements_keep_their_words(saved, tag):
    sentence = f"Bob Ray was <{tag}>not</{tag.split()[0]}> born in Hull."
    story = [f"{STORY} It grew in {1990 + year}." for year in range(6)]
    assert texts(saved("a.html", html(*story, sentence)))[-1] == "Bob Ray was not born in Hull."


@pytest.mark.parametrize("name", ["a.html", "a.md"])
def test_raised_marks_are_dropped_and_powers_kept(saved, name):
    text = "Bob<sup>a</sup> left Rome<sup>1,2</sup> on the 3<sup>rd</sup> for 9 km<sup>2</sup>.[3]"
    assert texts(saved(name, f"<p>{text}</p>")) == ["Bob left Rome on the 3rd for 9 km²."]


def test_a_pdfs_raised_mark_is_dropped_and_its_date_kept(saved):
    line = "Ann Lee was born in Rome) Tj /F 6 Tf 4 Ts (12) Tj /F 10 Tf 0 Ts ( and drove an A4."
    info = b"9 0 obj\n<</CreationDate(D:20191118093000Z)>>\nendobj\ntrailer\n<</Info 9 0 R"
    [document] = saved("a.pdf", pdf([line]).replace(b"trailer\n<<", info))
    assert document.date == "2019-11-18"
    assert texts([document]) == ["Ann Lee was born in Rome and drove an A4."]


@pytest.mark.parametrize("heading", ["Notes", "Sources"])
def test_a_documents_notes_are_prose(saved, heading):
    notes = f"{STORY}\n\n## {heading}\n\nBob Ray sang.\n\n- Cy Orr danced."
    assert texts(saved("a.md", notes)) == [STORY, "Bob Ray sang.", "Cy Orr danced."]


@pytest.mark.parametrize(("name", "between"), [("a.html", "<br>"), ("a.md", "\n")])
def test_lines_without_full_stops_stay_apart_in_markup(saved, name, between):
    lines = ["Ann Lee grew up in Hampton", "Bob Ray grew up in Norfolk"]
    text = between.join(lines)
    assert texts(saved(name, html(text) if name == "a.html" else text)) == lines


@pytest.mark.parametrize(
    "metadata",
    [
        '<meta property="article:published_time" content="2019-11-18T23:10:00-05:00">',
        '<meta name="DC.date" content="18 November 2019">',
        '<script type="application/ld+json">{"datePublished": "2019-11-18"}</script>',
    ],
)
def test_a_pages_date_is_that_of_its_publication(saved, metadata):
    changed = '<meta property="article:modified_time" content="2021-01-01">'
    page = html(STORY).replace("<head>", f"<head>{changed}{metadata}")
    assert saved("a.html", page)[0].date == "2019-11-18"


def test_markdown_has_a_date_and_lists_under_their_headings(saved):
    text = "# Acme\n## Past\n## Board\nIts members:\n\n- Ann Lee\n  - York\n- Bob Ray\n"
    [document] = saved("a.md", f"---\ndate: 2019-11-18\n---\n{text}")
    [listed] = document.lists
    assert document.date == "2019-11-18"
    assert listed.headings == ("Acme", "Board", "Its members")
    assert [item.text for item in listed.items] == ["Ann Lee", "Bob Ray"]


def cells(table):
    return [[cell.text.replace(BARRIER, "/") for cell in row] for row in table.rows]


def test_a_markdown_table_is_read_even_alone(saved):
    text = (
        "# Teams\n| Team | Head |\n|-|-|\n| Sales | [Ann](https://en.wikipedia.org/wiki/Ann)[2] |"
    )
    [document] = saved("a.md", text)
    [table] = document.tables
    assert (table.headings, table.columns) == (("Teams",), ("Team", "Head"))
    assert cells(table) == [["Sales", "Ann"]] and links(table.rows[0][1]) == [("Ann", "enwiki:Ann")]
    assert saved("a.md", text.replace("Sales", "Law"))[0].id != document.id


@pytest.mark.parametrize("length", [0, 12])
def test_a_pages_own_table_is_read_with_its_spans_and_is_no_prose(saved, length):
    story = [f"{STORY} It grew in {1990 + year}." for year in range(length)]
    table = """<h2>Teams</h2><table><caption>In 2020</caption><tr><th>Team<th>Head
        <tr><td>Sales<td rowspan=2>Ann Lee<br>Bob Ray<tr><td><s>Tax</s> Law</table>"""
    page = html(*story).replace("<body>", f"<body><div>{table.replace('Sales', 'Ads')}</div><main>")
    [document] = saved("a.html", page.replace("</body>", f"{table}</main>"))
    [read] = document.tables
    assert (read.headings, read.caption, read.columns) == (("Teams",), "In 2020", ("Team", "Head"))
    assert cells(read) == [["Sales", "Ann Lee / Bob Ray"], ["Law", "Ann Lee / Bob Ray"]]
    assert "Ann Lee" not in " ".join(texts([document])).replace(STORY, "")
