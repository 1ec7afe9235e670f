"""The overrides file, and names from one build to the next."""

from itertools import count

import pytest

from kgbuild.errors import GraphError
from kgbuild.relations.overrides import read_overrides
from tests.relations.corpus import Ontology, stated

WROTE = stated("wrote", "Person", "Song", 3)
CO_WROTE = stated("co-wrote", "Person", "Song")
SPONSORED = stated("sponsored", "Company", "Festival", 3)
FUNDED = stated("got money from", "Festival", "Company")
PLACE, YEAR = stated("was born in", "Person", "Country"), stated("was born in", "Person", "1950", 2)
ALL = WROTE + CO_WROTE + SPONSORED + FUNDED + PLACE + YEAR

MERGE = '[[merge]]\nphrases = ["sponsored"]\nreversed = ["got money from"]'


@pytest.fixture
def build(tmp_path):
    """Each call is the next build of one graph."""
    numbers, overrides = count(), tmp_path / "overrides.toml"

    def build(text="", statements=ALL, encoding="utf-8"):
        number = next(numbers)
        overrides.write_text(text, encoding=encoding)
        previous = tmp_path / str(number - 1) if number else None
        return Ontology(tmp_path / str(number), statements, previous=previous, overrides=overrides)

    return build


def test_after_a_merge_the_smaller_points_to_the_larger(build):
    build()
    for _ in range(2):
        made = build(MERGE)
        assert (made.place(SPONSORED), made.place(FUNDED)) == (
            ("sponsored", False),
            ("sponsored", True),
        )
        assert made.retired == {"gotMoneyFrom": "sponsored"}
    assert build().place(FUNDED) == ("gotMoneyFrom", False)


def test_a_deprecated_name_follows_its_facts_through_later_changes(build):
    statements = WROTE + CO_WROTE + SPONSORED
    statements += (paid := stated("paid for", "Company", "Festival"))
    build(statements=statements)
    merge = '[[merge]]\nphrases = ["paid for", "sponsored"]\n'
    assert build(merge, statements).retired == {"paidFor": "sponsored"}
    made = build(merge + 'name = "funded"', statements)
    assert made.place(paid) == ("funded", False)
    assert made.retired == {"paidFor": "funded", "sponsored": "funded"}


def test_after_a_split_the_larger_keeps_the_name(build):
    build()
    made = build('[[split]]\nphrases = ["co-wrote"]')
    assert (made.place(WROTE), made.place(CO_WROTE)) == (("writtenBy", True), ("coWrote", False))


def test_a_name_and_a_direction_outlast_a_change_of_the_commonest_phrase(build):
    build()
    passive = stated("was sponsored by", "Festival", "Company", 9)
    made = build(statements=ALL + passive)
    assert (made.place(SPONSORED), made.place(passive)) == (
        ("sponsored", False),
        ("sponsored", True),
    )


def test_a_relation_that_lost_its_facts_is_retired(build):
    build()
    assert build(statements=WROTE + SPONSORED + FUNDED + YEAR).retired == {"bornIn": None}


def test_rename_and_drop_choose_a_sense(build):
    made = build(
        '[[rename]]\nphrases = " Was  born in"\nname = "birthPlace"\nlabel = "has birthplace"\n'
        '[[drop]]\nphrases = ["was born in"]\nobject = "date"\n'
        '[[drop]]\nphrases = ["co-wrote", "ate"]',
        encoding="utf-8-sig",
    )
    assert made.of(PLACE)[:2] == ("birthPlace", "has birthplace")
    assert made.place(YEAR + WROTE + CO_WROTE) is None
    assert made.skipped == {
        "statement dropped by the overrides": 6,
        'drop of "ate" in the overrides that matches no fact': 1,
    }


def test_a_phrase_may_be_typed_with_a_curly_apostrophe(tmp_path):
    (tmp_path / "a.toml").write_text('[[drop]]\nphrases = ["’s father"]', encoding="utf-8")
    assert read_overrides(tmp_path / "a.toml")[0].phrases == ("'s father",)


def test_a_users_name_comes_before_the_lexicons(build):
    build()
    made = build('[[rename]]\nphrases = ["sponsored"]\nname = "bornIn"')
    assert made.of(SPONSORED).name == "bornIn" != made.of(PLACE).name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[merge]\n", "not valid TOML.*line 1"),
        pytest.param("drop = " + "[" * 5000, "not valid TOML", id="nested"),
        ('[[join]]\nphrases = ["wrote"]', "'join' is unknown"),
        ('drop = ["wrote"]', "needs a line such as phrases"),
        ('[[drop]]\nphrases = ["wrote"]\nname = "x"', "has no key 'name'"),
        ("[[drop]]\nphrases = [3]", "double quotes"),
        ('[[drop]]\nphrases = ["wrote"]\nobject = "Tune"', "'Tune' is not a class"),
        ('[[rename]]\nphrases = ["wrote"]', "needs a line such as name"),
        ('[[rename]]\nphrases = ["wrote"]\nname = "a> b"', "cannot end an IRI"),
        ('[[rename]]\nphrases = "a"\nname = "x"\n[[split]]\nphrases = "b"\nname = "x"', "twice"),
    ],
)
def test_a_mistake_is_named_in_one_line(build, text, message):
    with pytest.raises(GraphError, match=message) as raised:
        build(text)
    assert "\n" not in str(raised.value)
