"""From statements to facts and their evidence."""

import pytest

from kgbuild.extraction.statement import Statement
from kgbuild.facts.merging import write_facts
from kgbuild.tables import Tables


@pytest.fixture
def facts_of(tmp_path):
    """The facts, each with its confidence and count of evidence, of statements of one relation."""

    def facts(*statements, reversed=(), symmetric=False):
        with Tables(tmp_path, threads=1) as tables:
            numbered = list(enumerate(statements))
            tables.write_rows("statements", [(n, f"page {n}", *each[:-2]) for n, each in numbered])
            tables.write_rows("assignments", [(n, "r", n in reversed) for n, _ in numbered])
            tables.write_rows("relations", [("r", "r", False, None, None, symmetric, None, None)])
            write_facts(tables)
            select = """
                SELECT facts.subject, facts.object, facts.confidence, count(DISTINCT evidence.id)
                FROM facts JOIN evidence ON fact = facts.id GROUP BY ALL ORDER BY ALL
            """
            return list(tables.rows(select))

    return facts


FOUNDED = Statement("A", "founded", "B", "A founded B.", 0.8)
FOUNDED_BY = Statement("B", "was founded by", "A", "B was founded by A.", 0.5)


def born(date, confidence=0.8):
    datatype = "gYear" if len(date) == 4 else "date"
    return Statement("A", "was born in", date, f"Born {date}.", confidence, datatype)


def test_a_reversed_phrase_is_evidence_for_the_same_fact(facts_of):
    assert facts_of(FOUNDED, FOUNDED_BY, reversed=[1]) == [("A", "B", 0.9, 2)]


def test_a_symmetric_pair_is_one_fact(facts_of):
    assert facts_of(FOUNDED, FOUNDED_BY, symmetric=True) == [("A", "B", 0.9, 2)]


def test_a_year_joins_its_day_and_makes_it_no_more_certain(facts_of):
    assert facts_of(born("1947", 0.99), born("1947-05-03")) == [("A", "1947-05-03", 0.8, 2)]


def test_a_year_with_two_days_stays_a_fact_of_its_own(facts_of):
    dates = ["1947", "1947-05-03", "1947-06-01"]
    assert [fact[1] for fact in facts_of(*map(born, dates))] == dates
