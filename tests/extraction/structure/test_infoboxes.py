import pytest

from tests.extraction.structure.reading import PERSON, about, reading, statements


def box(fields, kind="thing"):
    return "{{Infobox " + kind + "\n|" + fields.replace("\n", "\n|") + "\n}}\n"


FIELDS = [
    # Entities
    ("genres = {{hlist|[[Folk music|Folk]]|[[Jazz]]}}", ["genre | Folk music", "genre | Jazz"]),
    ("label = {{plainlist|* [[EMI]] * Owl Records}}", ["label | EMI", "label | name:Owl Records"]),
    (
        "occupation = Farmer, record producers",
        ["occupation | concept:farmer", "occupation | concept:record producer"],
    ),
    ("writer = Sam Orr and Ivy Stone", ["writer | name:Sam Orr", "writer | name:Ivy Stone"]),
    ("producer = [[Sam Orr]]\nwriter = Orr, Davis", ["producer | Sam Orr", "writer | Sam Orr"]),
    ("commander = [[Captain (army)|Captain]] [[Sam Orr]]{{KIA}}", ["commander | Sam Orr"]),
    ("key_people = [[Sam Orr]], [[Chairman]]", ["key person | Sam Orr"]),
    ("guests = [[Sam Orr]] as [[Hamlet]]", ["guest | Sam Orr"]),
    ("spouse = Daughter of [[Sam Orr]], [[Bergen]]", []),
    ("country = {{flag|NOR}}<br>{{SWE}}", ["country | Norway", "country | Sweden"]),
    ("influences = [[Sam Orr]]", ["influenced by | Sam Orr"]),
    ("works = [[List of songs by Ann Lee|Songs]]", []),
    ("father = possibly [[Sam Orr]]\nmother = [[Ivy Stone]] (disputed)", []),
    ("fate = Sunk off [[Bergen]], [[Norway]]", ["sunk off | Bergen"]),
    ("battles = [[Battles of Saratoga|Saratoga]]", ["battle | Battles of Saratoga"]),
    ("state = [[Boroughs of Berlin|Berlin]]", ["state | name:Berlin"]),
    ("occupation = Farmer, [[Owl Records]]", ["occupation | concept:farmer"]),
    ("successor = Office Abolished", []),
    ("charge = 1.6 × 10<sup>−19</sup> [[Coulomb|C]]", []),
    ("website = http://example.org/{{x}}/a", []),
    # Addresses
    ("placeofbirth = [[Bergen]], [[Norway]]", ["birth place | Bergen", "birth place | Norway"]),
    ("birth_place = near [[Bergen]]", ["born near | Bergen"]),
    ("builder = [[Orr Yards]], [[Belfast]]", ["builder | Orr Yards", "builder location | Belfast"]),
    (
        "born = May 9, 2018<br>Portland, Maine",
        [
            "birth date | 2018-05-09",
            "birth place | name:Portland, Maine",
            "birth place | name:Maine",
        ],
    ),
    ("office = Leeds", ["office location | name:Leeds"]),
    # Times
    ("birth_date = {{birth date and age|1950|5|3}}", ["birth date | 1950-05-03"]),
    ("released = [[May 3]], [[1990 in music|1990]]", ["released | 1990-05-03"]),
    ("date = 3–5 May 1921", ["start date | 1921-05-03", "end date | 1921-05-05"]),
    ("yearsactive = 1973–85<br>1990–2001", ["active from | 1973", "active until | 2001"]),
    ("years_active = 1973–85, 1990–present", ["active from | 1973"]),
    ("founded = c. 870\nclosed = before 1200\nopened = 1092 or 1096", ["founded | 0870"]),
    # Amounts
    ("area_total_km2 = 12.5\narea_total_sq_mi = 4.8", ["area | 12.5 km2"]),
    ("height_ft = 5\nheight_in = 10", ["height | 1.778 m"]),
    ("length = {{convert|2|km|mi}}\nwidth = 12", ["length | 2000 m"]),
    ("length = 3:48\nbudget = $2 million", ["duration | 228 s", "budget | 2000000 USD"]),
    (
        "num_employees = 1950\ndistance = 40 [[light-year|ly]]",
        ["number of employees | 1950", 'distance | "40 ly"'],
    ),
    ("coordinates = {{coord|53|30|N|1|45|W}}", ["latitude | 53.5", "longitude | -1.75"]),
    ("latd = 53\nlatm = 30\nlatNS = S\nlongd = 1.5", ["latitude | -53.5", "longitude | 1.5"]),
    ("coordinates = {{coord|5|6|globe:moon}}", []),
    # Texts
    ('motto = "Ever on"\npostal_code = 01234', ['motto | "Ever on"', 'postal code | "01234"']),
    ("website = [https://example.org Official site]", ['website | "https://example.org"']),
    # Fields that go together
    ("leader_title1 = [[List of mayors|Mayor]]\nleader_name1 = [[Sam Orr]]", ["mayor | Sam Orr"]),
    ("subdivision_type = Gmina\nsubdivision_name = [[Wola]]", ["subdivision | Wola"]),
    ("clubs1 = [[Leeds United]]\ncaps1 = 12\nyears1 = 1990", ["club | Leeds United"]),
    (
        "last album = ''[[Dusk]]''\nnext album = ''[[Dawn]]''",
        ["previous album | Dusk", "next album | Dawn"],
    ),
    ("combatant1 = Supported by:<br>[[Peru]]", ["supported by | Peru"]),
    ("capital = [[Lima]]\nlargest_city = capital", ["capital | Lima", "largest city | Lima"]),
    ("released = [[Amiga]]<br>May 1990", ["released | 1990-05"]),
    ("calling_code = [[Telephone numbers in Peru|+51]]", ['calling code | "+51"']),
    # No facts
    ("species = ''R. canina'' [[Carl Linnaeus|Linnaeus]], 1753", []),
    ("car = 18\ncensus_year = 2008\nhigh_school = [[Akron, Ohio|Akron]]", []),
    ("image = {{Tiles\n|size=2|text=[[Lima]]}}", []),
    ("image = Owl.jpg\ncaption = An owl in [[Bergen]]\nmap_size = 200\nbgcolor = pink", []),
    ("successor = None\nlandscape = yes\ntype = LA\nfooqx = [[Bergen]]\nprevious_route = 9", []),
]


@pytest.mark.parametrize(("fields", "expected"), FIELDS)
def test_fields(fields, expected):
    assert list(about(box(fields) + "A thing.", "Owl")) == expected


def test_an_office_keeps_its_own_term_and_predecessor():
    found = about(
        box(
            "office = [[Mayor of Bergen]]\nterm_start = 3 May 2010\n"
            "office2 = Governor of [[Troms]]\nterm_start2 = 1999\nterm_end2 = 2004\n"
            "predecessor2 = [[Sam Orr]]\nmonarch2 = [[Harald V]]"
        )
        + PERSON,
        "Ann Lee",
    )
    now, then = found["office | Mayor of Bergen"], found["office | name:Governor of Troms"]
    assert (now.tense, now.time, now.until) == ("present", "2010-05-03", None)
    assert (then.tense, then.time, then.until) == ("past", "1999", "2004")
    assert then.sentence == "Office: Governor of Troms; term start: 1999; term end: 2004"
    assert found["predecessor | Sam Orr"].qualifier == "Governor of Troms"
    assert {"served under | Harald V", "governor of | Troms"} < found.keys()


@pytest.mark.parametrize(
    ("fields", "tense", "until"),
    [
        ("current_members = [[X Y]]", "present", None),
        ("past_members = [[X Y]]", "past", None),
        ("members = [[X Y]]", None, None),
        ("members = '''Former:'''<br>[[X Y]]", "past", None),
        ("members = [[X Y]]<br>(1973–85; died 1999)", "past", "1985"),
        ("capital = [[X Y]]\ndissolved = 1806", "past", None),
        ("clubs = Rovers<br>[[X Y]]\nyears = 1980–1990<br>1990–", "present", None),
    ],
)
def test_tense(fields, tense, until):
    [found] = [s for key, s in about(box(fields) + "A thing.", "Owl").items() if "X Y" in key]
    assert (found.tense, found.until, found.origin) == (tense, until, "infobox")


def test_names_of_the_subject_are_aliases():
    page = box("name = Ann Lee\nbirth_name = Anna Leigh\nother_names = Annie, The Owl") + PERSON
    found = reading(page, "Ann Lee")
    assert [(name.name, name.alias) for name in found.names] == [
        (name, True) for name in ("Ann Lee", "Anna Leigh", "Annie", "The Owl")
    ]
    assert list(about(page, "Ann Lee")) == ['birth name | "Anna Leigh"']


def test_a_box_about_something_else_says_nothing_of_the_subject():
    film = box("name = Dusk\ndirector = [[Sam Orr]]", "film") + "'''Dusk''' is a film.\n==Music==\n"
    named = box("name = Songs from Dusk\nlabel = [[EMI]]", "album")
    assert list(statements(film + named, "Dusk")) == [
        "Dusk | director | Sam Orr",
        "name:Songs from Dusk (Dusk) | label | EMI",
    ]
    namesake = box("name = Dusk\nreleased = 1999", "album")
    assert list(statements(film + namesake, "Dusk")) == ["Dusk | director | Sam Orr"]
    victim = box("name = Ivy Stone\nbirth_date = 1950", "person") + "'''Ivy Stone''' was killed."
    assert list(statements(victim, "Murder of Ivy Stone")) == ["name:Ivy Stone | birth date | 1950"]


def test_nested_boxes_and_boxes_in_pieces_share_a_subject():
    nested = box("name = Ann Lee\nmodule = {{Infobox singer|embed=yes|label=[[EMI]]}}", "person")
    assert list(about(nested + PERSON, "Ann Lee")) == ["label | EMI"]
    career = box("Ship name = Wasp\nShip builder = [[Orr Yards]]", "ship career")
    pieces = "{{Infobox ship begin}}\n" + career + "The '''Hornet''' was a ship."
    assert list(about(pieces, "Hornet")) == ["builder | Orr Yards"]


def test_a_box_that_only_its_shape_gives_away_and_a_word_that_only_its_wiki_knows():
    page = "{{Location\n|title = Zed\n|image = z\n|zapcraft = [[Lightning]]\n}}\nZed has zapcraft."
    assert list(about(page, "Zed")) == ["zapcraft | Lightning"]
    quote = "{{Quote box\n|title = Zed\n|author = [[Sam Orr]]\n|quote = Hello\n}}\nZed is a hero."
    assert not about(quote, "Zed")
