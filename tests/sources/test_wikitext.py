import bz2
import re
from itertools import islice

import mwparserfromhell
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from kgbuild.document import BARRIER
from kgbuild.language.tokens import sentences
from kgbuild.sources.site import Site
from kgbuild.sources.wikitext.page import scan
from tests.sources.samples import links

SITE = Site(namespaces=(("datei", 6), ("kategorie", 14)))

PROSE = [
    # Templates
    ("It lies {{convert|12|km|mi}} north of [[Leeds]].", "It lies 12 km north of Leeds."),
    ("{{convert|6|ft|2|in|m}} or {{cvt|1|to|2|mi}}.", "6 feet 2 inches or 1 to 2 miles."),
    ("A {{convert|3|mi|km|adj=on}} road.", "A 3-mile road."),
    ("In {{lang|fr|Les Halles}}, {{nowrap|[[New York|NY]]}}.", "In Les Halles, NY."),
    ("Born {{birth date and age|df=y|1947|01|08}}.", "Born 8 January 1947."),
    ("{{As of|2010|5}}, it had {{formatnum:1200}}.", "As of May 2010, it had 1200."),
    ("{{USS|Enterprise|CV-6}} met {{ship|HMS|Hood|51|2}}.", "USS Enterprise met Hood."),
    ("It lies {{mystery|a}} north.", f"It lies {BARRIER} north."),
    ("It is old{{cn|date=May 2020}}.{{sfn|Lee|1990}}It fell.", "It is old. It fell."),
    ("Ann ({{IPAc-en|æ|n}}; born 1950) sang.", "Ann (born 1950) sang."),
    ("It is {{{name|a}}} town.", f"It is {BARRIER} town."),
    ("She said:{{blockquote|I own Rome.}}Bob left.", f"She said:{BARRIER}|Bob left."),
    ("She said:<blockquote>I own Rome.</blockquote>Bob left.", f"She said:{BARRIER}|Bob left."),
    ("{{nihongo|Aki Mori|森|Mori Aki|born 1970}} paints.", "Aki Mori (born 1970) paints."),
    # What is no prose
    ("Cats purr.<ref>Or [[Ann]] is wrong.</ref>", "Cats purr."),
    ("[[File:x.jpg|thumb|A [[cat]] in [[Rome]]]]Cats purr.[[de:Katze]]", "Cats purr."),
    ("[[Datei:x.jpg|mini|A [http://a.org cat]]]Cats purr.[[Kategorie:Cats]]", "Cats purr."),
    ("Cats purr.\n{|\n| a\n{|\n| b\n|}\nc\n|}\nDogs bark.", "Cats purr.|Dogs bark."),
    ("Cats<!-- a -->\n<!-- b -->\npurr.<gallery>\nx.jpg|A cat\n</gallery>", "Cats purr."),
    ("Cats purr.<ref>A</ref><ref name=b/>Dogs bark.", "Cats purr. Dogs bark."),
    ("Cats.\n==References==\nA book.\n===Old===\nB.\n==Dogs==\nThey bark.", "Cats.|They bark."),
    (":''For the horse, see [[Ann (horse)]].''\n'''Ann''' sang.", "Ann sang."),
    ("See [http://a.org the site][http://b.org], <nowiki>[[a]]</nowiki>.", "See the site, [[a]]."),
    ("A&nbsp;&amp; B cover 5 m<sup>2</sup>.__NOTOC__", "A & B cover 5 m²."),
    ("For the horse, see [[Ann (horse)]].\n\nAnn sang.", "Ann sang."),
    # Broken markup
    ("Cats.<ref>A <!-- page?</ref> Dogs.<!-- b --> Owls hoot.", "Cats. Dogs. Owls hoot."),
    ('India.Arie sang.She left.<ref name="a"/ Bob came.', "India.Arie sang. She left. Bob came."),
    ("{{Infobox town|a={b}}\nOtley is a town.", "Otley is a town."),
    ("{{Infobox town\n|a=b\nOtley is a town.", f"{BARRIER}Infobox town|Otley is a town."),
    ("''Otley is a town.\n\nIt is '''old.", "Otley is a town.|It is old."),
    ("''Titanic'''s crew left.", "Titanic's crew left."),
    ("Otley is old<ref>A\n\nIt is small.<ref>B</ref>", f"Otley is old{BARRIER}A|It is small."),
    ("{|\n| a\n|-\n| b\nOtley is a town.", "Otley is a town."),
]  # fmt: skip


@pytest.mark.parametrize(("wikitext", "prose"), PROSE)
def test_prose(wikitext, prose):
    assert "|".join(paragraph.text for paragraph in scan(wikitext, SITE).paragraphs) == prose


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("[[#History|below]]", []),
        ("[[Paris#Climate|weather]]", [("weather", "Paris", True)]),
        ("[[Paris#Climate|Paris]]", [("Paris", "Paris", False)]),
        ("[[bus]]es", [("buses", "Bus", False)]),
        ("[[bus]]<nowiki/>es", [("bus", "Bus", False)]),
        ("[[new_york  city]]", [("new_york city", "New york city", False)]),
        ("[[AT&amp;T|it]] [[Caf%C3%A9|too]]", [("it", "AT&T", False), ("too", "Café", False)]),
        ("[[Alien: Resurrection|''it'']]", [("it", "Alien: Resurrection", False)]),
        ("[[wikt:cat|cat]] [[:Category:Cats|cats]] [[:de:Katze|Katze]]", []),
    ],
)
def test_links(wikitext, expected):
    [paragraph] = scan(f"See {wikitext}.", SITE).paragraphs
    assert links(paragraph) == [(text, f"enwiki:{title}") for text, title, _ in expected]
    assert [link.section for link in paragraph.links] == [section for *_, section in expected]


def test_no_sentence_ends_inside_a_link_or_the_bold_title():
    wikitext = "'''No. 12 Sqn. Two''' left [[St. Louis]] for [[Washington, D.C.]] It fell."
    [paragraph] = scan(wikitext, SITE).paragraphs
    assert [paragraph.text[start:end] for start, end in sentences(paragraph)] == [
        "No. 12 Sqn. Two left St. Louis for Washington, D.C.",
        "It fell.",
    ]


def test_categories_infoboxes_and_headings():
    page = scan(
        "{{Infobox musical artist|a=b}}Ann.\n==Life==\n===Youth===\n* She sang.\n"
        "[[category: living_people|Lee]]<!--[[Category:Spies]]-->[[Kategorie:Singers]]",
        SITE,
    )
    assert (page.categories, page.infoboxes) == (("Living people", "Singers"), ("musical artist",))
    assert [(p.heading, p.listed) for p in page.paragraphs] == [("", False), ("Life", True)]


MARKUP = [
    *"{{ }} {{{ { } [[ ]] [ ] [[a| [[File:a| [[Category: [http://a <ref> </ref> <ref".split(),
    *"<nowiki> <math> <table> <b <sup> '' ''' | = == : * & &#1; ( ) , ; . # a Ann".split(),
    *("{{Infobox a\n|b=", "[[File:a|[b]", "[http://a", "{{hlist|", "\n{|\n!a"),
    *("<!--", "-->", "{{nowrap|"),
    *("{{IPA|a}}", "{{convert|1|to|", "\n{|", "\n|}", "\n", "\n\n", " ", "\x01", "\x02", BARRIER),
]


@pytest.mark.parametrize("opening", MARKUP)
def test_thousands_of_unclosed_openings_leave_the_lead_and_do_not_hang(opening):
    page = scan("Otley is a town.\n\n" + opening * 30_000, SITE)
    assert page.paragraphs[0].text == "Otley is a town."


@given(st.lists(st.sampled_from(MARKUP), max_size=40).map("".join))
def test_any_markup_gives_clean_paragraphs_with_sound_offsets(wikitext):
    for paragraph in scan(wikitext, SITE).paragraphs:
        assert paragraph.text == " ".join(paragraph.text.split())
        assert min(paragraph.text) >= " "
        edges = [edge for link in paragraph.links for edge in (link.start, link.end)]
        assert edges == sorted(edges)
        spans = [*zip(edges[::2], edges[1::2], strict=True), *paragraph.bold, *paragraph.italic]
        assert all(0 <= start < end <= len(paragraph.text) for start, end in spans)


@given(st.text())
def test_a_title_is_settled_in_one_step(written):
    title = SITE.title(written.replace("%", "").replace("&", ""))
    assert SITE.title(title) == title


def independent_reading(wikitext):
    """The words and links that mwparserfromhell finds outside templates, notes and tables."""
    end = re.search(r"(?i)\n== *(see also|notes|references|external links)", wikitext)
    code = mwparserfromhell.parse(wikitext[: end and end.start()], skip_style_tags=True)
    nodes = mwparserfromhell.nodes
    words, targets = set(), set()
    for node in code.nodes:
        if isinstance(node, nodes.Text):
            words.update(re.findall(r"\b[a-z]{4,}\b", node.value))
        elif isinstance(node, nodes.Wikilink) and ":" not in node.title:
            targets.add(SITE.key(SITE.title(str(node.title)).partition("#")[0].strip()))
    return words, targets - {SITE.key("")}


def test_real_pages_agree_with_mwparserfromhell(data):
    wanted, found, ours = 0, 0, 0
    wanted_words, found_words = 0, 0
    with bz2.open(data / "wikipedia/enwiki-sample1-multistream.xml.bz2") as file:
        for _, element in islice(etree.iterparse(file, tag="{*}text"), 150):
            words, targets = independent_reading(element.text)
            paragraphs = scan(element.text, SITE).paragraphs
            linked = {link.target for paragraph in paragraphs for link in paragraph.links}
            prose = " ".join(paragraph.text for paragraph in paragraphs)
            wanted, found, ours = (
                wanted + len(targets),
                found + len(targets & linked),
                ours + len(linked),
            )
            wanted_words += len(words)
            found_words += len(words.intersection(re.findall(r"[a-z]+", prose)))
    assert wanted > 5000
    assert found / wanted > 0.98 and found / ours > 0.97
    assert found_words / wanted_words > 0.98
