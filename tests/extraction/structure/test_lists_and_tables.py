import pytest

from kgbuild.document import Document, Paragraph
from kgbuild.extraction.structure.reader import read
from kgbuild.mentions.finder import find_mentions
from kgbuild.structure import Table
from tests.extraction.structure.reading import BAND, PERSON, statements

FILM = "'''Dusk''' is a film.\n"
ALBUM = "'''Dusk''' is an album.\n"
TOWN = "'''Otley''' is a town.\n"
PAGES = {"Ann Lee": PERSON, "The Owls": BAND, "Dusk": FILM, "Dawn": ALBUM, "Otley": TOWN}


def table(*rows):
    header, *body = rows
    return "{|\n!" + header + "".join(f"\n|-\n|{row}" for row in body) + "\n|}"


SECTIONS = [
    ("Otley", "{{Taxobox|name=Otley}}\n==Genera==\n* ''[[Strix]]''", ["Strix | inTaxon | Otley"]),
    ("Otley", "==Subdivisions==\n* [[Newall]]", ["Newall | locatedIn | Otley"]),
    (
        "The Owls",
        "==Band members==\n;Touring\n* [[Ann Lee]] – drums",
        ["The Owls | touring member | Ann Lee"],
    ),
    (
        "The Owls",
        "==Discography==\n===Studio albums===\n* ''[[Dusk]]'' (1990)\n* ''Noon'' (1992)",
        [
            "Dusk | albumBy | The Owls",
            "Dusk | release date | 1990",
            "name:Noon (The Owls) | albumBy | The Owls",
            "name:Noon (The Owls) | release date | 1992",
        ],
    ),
    (
        "Ann Lee",
        "==Discography==\n===With The Owls===\n* ''[[Dusk]]''",
        ["Ann Lee | workedOn | Dusk"],
    ),
    (
        "Ann Lee",
        "==Filmography==\n* ''[[Dusk]]'' (1990) as Emma\n* 1992: ''[[Noon]]''",
        ["Ann Lee | actedIn | Dusk", "Ann Lee | workedOn | Noon"],
    ),
    (
        "Ann Lee",
        "==Awards==\n* [[Owl Prize]] (1990)\n* [[Lark Prize]], nominated\n* [[Bergen]]",
        ["Ann Lee | award | Owl Prize"],
    ),
    ("Ann Lee", "==Honours==\n* [[Owl League]]\n** [[Owl Cup]]", []),
    (
        "Dusk",
        "==Cast==\n{{cast listing|\n* [[Ann Lee]] as [[Emma Woodhouse]]\n* Sam Orr as a cook}}",
        [
            "Ann Lee | actedIn | Dusk",
            "Ann Lee | portrayed | Emma Woodhouse",
            "name:Sam Orr | actedIn | Dusk",
        ],
    ),
    ("Dusk", "==Remake==\n===Cast===\n* [[Ann Lee]] as Emma", []),
    ("Dusk", "==1999 version==\n===Cast===\n* [[Ann Lee]] as Emma", []),
    (
        "Otley",
        "==Notable alumni==\n===Musicians===\n* [[Ann Lee]] (1950–2001), singer",
        ["Otley | alumnus | Ann Lee"],
    ),
    (
        "Otley",
        "==Sister cities==\n{|\n|\n* [[Bergen]], [[Norway]]\n|\n* [[Peru]] – Lima\n|}",
        ["Otley | sister city | Bergen"],
    ),
    ("Otley", "==Trivia==\n* [[Ann Lee]]\n==See also==\n* [[Leeds]]", []),
    ("Otley", "==Schools==\n* The oldest was opened by [[Ann Lee]].", []),
    (
        "Dawn",
        '==Track listing==\n# "[[Noon]]" – 3:05\n# "[[Eve]]" (live) – 9:00',
        ["Noon | trackOn | Dawn", "Noon | duration | 185 s", "Eve | trackOn | Dawn"],
    ),
    # Tables
    (
        "Ann Lee",
        "==Filmography==\n"
        + table(
            "Year!!Title!!Role", "rowspan=2|1990||''[[Dusk]]''||Emma", "''[[Noon]]''||Producer"
        ),
        ["Ann Lee | actedIn | Dusk", "Ann Lee | workedOn | Noon"],
    ),
    (
        "Otley",
        "==Islands==\n" + table("Name!!Area (km²)!!Population (thousands)", "[[Holm]]||2.5||3"),
        ["Otley | island | Holm", "Holm | area | 2.5 km2"],
    ),
    (
        "Dawn",
        "==Track listing==\n{{Track listing\n|title1=[[Noon]]\n|length1=3:05\n|title2=Eve\n}}",
        ["Noon | trackOn | Dawn", "Noon | duration | 185 s", "name:Eve (Dawn) | trackOn | Dawn"],
    ),
    (
        "The Owls",
        "==Awards==\n"
        + table(
            "Year!!Award!!Result", "1990||[[Owl Prize]]||{{won}}", "1991||[[Lark Prize]]||{{nom}}"
        ),
        ["The Owls | received | Owl Prize", "The Owls | nominatedFor | Lark Prize"],
    ),
    (
        "Dusk",
        "==Accolades==\n" + table("Award!!Recipient!!Result", "[[Owl Prize]]||[[Ann Lee]]||Won"),
        ["Ann Lee | received | Owl Prize"],
    ),
    ("Dawn", "==Release history==\n" + table("Country!!Label", "[[Peru]]||[[EMI]]"), []),
    (
        "Otley",
        "==Results==\n" + table("Date!!Opponent!!Location", "1990||[[Leeds]]||[[Bergen]]"),
        [],
    ),
    ("The Owls", "==Music videos==\n" + table("Title!!Director", '"[[Noon]]"||[[Sam Orr]]'), []),
]


@pytest.mark.parametrize(("title", "section", "expected"), SECTIONS)
def test_sections(title, section, expected):
    lead = PAGES[title].replace("Dusk", title)
    assert list(statements(lead + section, title)) == expected


def test_members_keep_their_tense_their_years_and_their_line():
    found = statements(
        BAND + "==Members==\n'''Current'''\n* [[Ann Lee]] – vocals (1990–present)\n"
        ";Former\n* [[Sam Orr]] – drums, piano (1990–95; died 2001)",
        "The Owls",
    )
    now, then = found["The Owls | member | Ann Lee"], found["The Owls | member | Sam Orr"]
    assert (now.tense, now.time, now.until, now.origin) == ("present", "1990", None, "list")
    assert (then.tense, then.time, then.until) == ("past", "1990", "1995")
    assert then.sentence == "Members: Former: Sam Orr – drums, piano (1990–95; died 2001)"
    assert {"Ann Lee | singerOf | The Owls", "Sam Orr | wasDrummerOf | The Owls"} < found.keys()


@pytest.mark.parametrize(("title", "item"), [("May 3", "[[1950]]"), ("1950", "[[May 3]]")])
def test_births_on_the_page_of_a_day_or_a_year(title, item):
    page = f"A time.\n==Births==\n* {item} – [[Ann Lee]], English singer (d. 2001)"
    assert list(statements(page, title)) == ["Ann Lee | birthDate | 1950-05-03"]


def test_a_character_is_not_the_author_of_its_novels():
    page = PERSON + "[[Category:Fictional singers]]\n==Novels==\n* ''[[Dusk]]''"
    assert list(statements(page, "Ann Lee")) == ["Ann Lee | novel | Dusk"]


def test_a_table_in_a_plain_document():
    cells = tuple(map(Paragraph, ("Widget B", "Orr Industries", "12 kg", "yes")))
    parts = Table(("Parts",), ("Part", "Supplier", "Weight", "Basic"), (cells,))
    [reading] = read([find_mentions(Document("d", "Parts", (), tables=(parts,)))])
    assert [(*s[:3], s.sentence) for s in reading.statements] == [
        (
            "name:Widget B",
            "supplier",
            "name:Orr Industries",
            "Part: Widget B; Supplier: Orr Industries",
        ),
        ("name:Widget B", "weight", "12", "Part: Widget B; Weight: 12 kg"),
    ]
