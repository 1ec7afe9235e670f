"""Categories state facts where the corpus shows what their pattern means."""

from tests.facts.statements import said

LANDS = ["Peru", "Chile", "Costa_Rica"] * 2


def corpus(pattern, phrase, agreeing=LANDS):
    """Six pages whose facts are known, and a seventh with only its category."""
    statements = [said(f"P{n} {phrase} {land}") for n, land in enumerate(agreeing)]
    categories = {f"w:P{n}": [pattern.format(land)] for n, land in enumerate([*LANDS, "Peru"])}
    return statements, categories


def test_a_pattern_that_facts_bear_out_gives_new_facts(weigh):
    statements, categories = corpus("Rivers of {}", "country")
    tables = weigh(*statements, categories=categories)
    assert list(
        tables.rows("SELECT object, origin, sentence FROM evidence WHERE subject = 'w:P6'")
    ) == [("w:Peru", "category", "Category: Rivers of Peru")]


def test_a_year_is_a_value(facts_of):
    statements = [said(f"P{n} was born on 194{n}-05-03") for n in range(6)]
    facts = facts_of(*statements, categories={f"w:P{n}": [f"194{n} births"] for n in range(7)})
    assert facts["P6 birthDate 1946"][1] == 1
    assert facts["P0 birthDate 1940-05-03"][1] == 2


def test_a_pattern_that_facts_contradict_gives_none(facts_of):
    statements, categories = corpus("People from {}", "was born in", [*LANDS[:5], "Cuba"])
    assert "P6 bornIn Peru" not in facts_of(*statements, categories=categories)


def test_a_pattern_whose_verb_says_something_else_gives_none(facts_of):
    statements, categories = corpus("Films set in {}", "country")
    assert "P6 country Peru" not in facts_of(*statements, categories=categories)
