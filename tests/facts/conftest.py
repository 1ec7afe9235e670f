import pytest

from kgbuild.facts.publishing import write_facts
from kgbuild.facts.sifting import sift_statements
from kgbuild.settings import Settings
from kgbuild.tables import Tables

RELATIONS = {
    "married": {"is_symmetric": True},
    "birthDate": {"literal": True, "is_functional": True},
    "bornIn": {"is_functional": True, "literal": False, "range": "Place"},
    "founded": {"literal": False, "range": "Organisation"},
    "childOf": {"is_acyclic": True},
    "wasMemberOf": {"any_time": "everMemberOf"},
    **{name: {} for name in ("sonOf", "everMemberOf", "country", "visited")},
}
ORGANISATION = ("Organisation", "", None, None, "", None, [])
ENTAILMENTS = [("sonOf", "childOf", False), ("wasMemberOf", "everMemberOf", False)]
PHRASES = {
    "married": ("married", False),
    "founded": ("founded", False),
    "was founded by": ("founded", True),
    "founder": ("founded", True),
    "was born on": ("birthDate", False),
    "was born in": ("bornIn", False),
    "is a son of": ("sonOf", False),
    "is a child of": ("childOf", False),
    "was a member of": ("wasMemberOf", False),
    "country": ("country", False),
}


@pytest.fixture
def weigh(tmp_path):
    """Runs the stage on (page, statement) pairs from a wiki, and returns its open tables."""

    def run(*said, categories=None, classes=(), impossible=()):
        categories = categories or {}
        pages = {page for page, _ in said} | set(categories)
        ends = {end for _, s in said for end in (s.subject, s.object) if ":" in end}
        write = tables.write_rows
        write("documents", [(p, p, "", "", p, categories.get(p, []), [], False) for p in pages])
        write("entities", [(key, key, key, "w") for key in ends | pages])
        write("entity_classes", classes)
        write("resolved_statements", [(page, *statement[:-2]) for page, statement in said])
        tables.engine.execute("CREATE TABLE made AS FROM relations")
        for name, traits in RELATIONS.items():
            row = {"name": name, "label": name, "core": name, "is_symmetric": False, **traits}
            columns, marks = ", ".join(row), ", ".join("?" * len(row))
            tables.engine.execute(f"INSERT INTO made ({columns}) VALUES ({marks})", [*row.values()])
        tables.write("relations", "FROM made")
        write("classes", [("Place", "", None, None, "", None, ["Organisation"]), ORGANISATION])
        write("entailments", ENTAILMENTS)
        write("impossible_classes", impossible)
        sift_statements(tables, Settings())
        sure = list(tables.rows("SELECT id, phrase, named_relation FROM statements"))
        write("assignments", [(id, *PHRASES.get(words, (name, False))) for id, words, name in sure])
        write_facts(tables, Settings())
        return tables

    with Tables(tmp_path, threads=1) as tables:
        yield run


@pytest.fixture
def facts_of(weigh):
    """Each published fact as three words, with its confidence and its count of evidence."""

    def facts(*said, **more):
        rows = weigh(*said, **more).rows("""
            SELECT replace(concat_ws(' ', facts.subject, relation, facts.object), 'w:', ''),
                facts.confidence, count(*)
            FROM facts JOIN evidence ON fact = facts.id GROUP BY ALL
        """)
        return {triple: tuple(rest) for triple, *rest in rows}

    return facts
