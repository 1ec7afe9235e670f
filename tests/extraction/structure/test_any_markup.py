import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgbuild.document import BARRIER
from tests.extraction.structure.reading import BAND, reading

NAMES = """name title birth_date born years1 clubs1 office term_start term_end leader_title
leader_name area_km2 height_ft height_in latd longd latNS first type website members known_for
x_name 1 title1 nickname population_as_of population length status builder location years_active
of number""".split()
PIECES = [
    *"[[Ann_Lee]] [[Peru|1990]] [[ ]] {{ }} ( ) , ; : – - '' ''' \" <br> * / ? 1990 3 0".split(),
    *"May 3:45 km $ ° Ann Lee of in as and near former {{x}} {{hlist| {{coord|1|2}}".split(),
    *"{{won}} | || !! . rowspan=2| colspan=3| <ref> {{marriage|".split(),
    *(" ", " ", " ", "\n", "\n* ", "\n|-\n|", BARRIER),
]
HEADINGS = "Members Discography Awards Births Cast Tributaries Filmography".split()
HEADERS = "Title Name Year Role Award Result Recipient Length Area Location ( #".split()

values = st.lists(st.sampled_from(PIECES), max_size=9).map("".join)
fields = st.lists(st.tuples(st.sampled_from(NAMES), values).map("=".join), max_size=7)
headers = st.lists(st.sampled_from(HEADERS), min_size=1, max_size=4)


@st.composite
def pages(draw):
    box = "".join(f"\n|{field}" for field in draw(fields))
    heading = draw(st.sampled_from(HEADINGS))
    row = "||".join(draw(st.lists(values, max_size=4)))
    table = f"{{|\n!{'!!'.join(draw(headers))}\n|-\n|{row}\n|}}"
    return f"{{{{Infobox band{box}\n}}}}\n{BAND}=={heading}==\n* {draw(values)}\n{table}"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(pages())
def test_any_markup_gives_sound_statements(wikitext):
    for statement in reading(wikitext, "The Owls").statements:
        assert statement.subject.partition(":")[2] and statement.object
        assert bool(statement.phrase) != bool(statement.relation)
        assert not re.search(f"[\0-\x1f{BARRIER}]", "".join(statement[:4]))
        assert len(statement.sentence) <= 400


@pytest.mark.parametrize(
    "part",
    [
        "{{Infobox a\n|genre=" + "[[A]], (" * 5_000 + "\n}}",
        "{{Infobox a" + "".join(f"\n|club{n}=[[A]]\n|years{n}=1990" for n in range(2_000)) + "\n}}",
        "{{Infobox a\n|b=" * 5_000 + "}}" * 5_000,
        "{|\n!Name!!Area\n" + "|-\n|rowspan=99999 colspan=99999|[[A]]\n" * 3_000 + "|}",
        "\n{|\n!A\n|-\n|" * 3_000 + "\n|}" * 3_000,
    ],
    ids=["long field", "many fields", "nested boxes", "huge spans", "nested tables"],
)
def test_huge_structures_cost_only_themselves(part):
    page = f"{BAND}{part}\n==Members==\n* [[Ann Lee]]"
    assert reading(page, "The Owls").statements[-1].object == "enwiki:Ann Lee"
