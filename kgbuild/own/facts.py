"""The facts that the user adds and drops."""

from collections import Counter
from collections.abc import Sequence

from kgbuild.facts.placing import CLOSURE
from kgbuild.own.corrections import Triple
from kgbuild.relations.core import load_core
from kgbuild.tables import Tables

DOCUMENT = "overrides.toml"
"""The id and the title of the source of added facts."""

# A fact goes with what it entails: whoever is not a child of someone is not their son.
_DROPPED = f"""
    WITH told AS (FROM facts UNION ALL BY NAME FROM claims), readings AS (
        SELECT id, implied AS wording, if(flipped, object, subject) AS subject,
            if(flipped, subject, object) AS object
        FROM told JOIN ({CLOSURE}) USING (relation)
        UNION ALL
        SELECT fact, phrase, subject, object FROM (FROM evidence UNION ALL FROM claim_evidence)
        UNION ALL
        SELECT id, NULL, object, subject FROM told WHERE datatype IS NULL
    )
    SELECT DISTINCT number, id FROM unwanted JOIN readings USING (subject)
    WHERE (relation IS NULL OR relation = wording) AND (value IS NULL OR object IN (value, key))
"""


def add_statements(tables: Tables, added: Sequence[Triple]) -> None:
    keys = dict(tables.rows("FROM corrected_keys"))
    relations = load_core().relations
    rows = []
    for subject, relation, object_, datatype, source in added:
        core = relations.get(relation or "")
        sentence = source or f"{subject} {core.label if core else relation} {object_}."
        value = object_ if datatype else keys[object_]
        named = ("", core.name, core.unit) if core else (relation, None, None)
        rows.append((keys[subject], value, sentence, datatype, *named))
    columns = ("subject", "object", "sentence", "datatype", "phrase", "named_relation", "unit")
    tables.scratch("added", ", ".join(f"{column} VARCHAR" for column in columns), rows)
    tables.write(
        "resolved_statements",
        f"""FROM resolved_statements WHERE origin <> 'user' UNION ALL BY NAME
            SELECT *, '{DOCUMENT}' AS document, 1 AS confidence, 'user' AS origin, 'user' AS reader
            FROM added WHERE subject <> object""",
    )
    tables.write(
        "documents",
        f"""FROM documents WHERE id <> '{DOCUMENT}' UNION ALL BY NAME
            SELECT '{DOCUMENT}' AS id, id AS title, [] AS categories, [] AS infoboxes,
                {any(own.source for own in added)} AS private,
                '' AS url, '' AS revision, '' AS subject,
                '' AS short_description, '' AS date, '' AS page_id, '' AS abstract
            ORDER BY id""",
    )


def not_added(tables: Tables, added: Sequence[Triple]) -> Counter[str]:
    """Those whose entities have classes that their relation does not take."""
    keys = dict(tables.rows("FROM corrected_keys"))
    stated = "SELECT subject, object FROM evidence WHERE origin = 'user'"
    pairs = set(map(frozenset, tables.rows(stated)))
    return Counter(
        f'add_fact about "{subject}" in the overrides whose relation does not take such entities'
        for subject, _, object_, datatype, _ in added
        if frozenset([keys[subject], object_ if datatype else keys[object_]]) not in pairs
    )


def drop_facts(tables: Tables, dropped: Sequence[Triple]) -> Counter[str]:
    keys = dict(tables.rows("FROM corrected_keys"))
    tables.scratch(
        "unwanted",
        "number INTEGER, subject VARCHAR, relation VARCHAR, value VARCHAR, key VARCHAR",
        (
            (number, keys.get(own.subject), own.relation, own.object, keys.get(own.object))
            for number, own in enumerate(dropped)
        ),
    )
    tables.engine.execute(f"""
        CREATE TABLE dropped AS FROM ({_DROPPED})
        WHERE id NOT IN (SELECT fact FROM evidence WHERE origin = 'user')
    """)
    for table in ("facts", "claims"):
        tables.write(table, f"FROM {table} ANTI JOIN dropped USING (id) ORDER BY id")
    for table in ("evidence", "claim_evidence"):
        tables.write(table, f"FROM {table} ANTI JOIN dropped ON dropped.id = fact ORDER BY 2, 1")
    matched = {number for (number,) in tables.rows("SELECT number FROM dropped")}
    notes = Counter(
        f'drop_fact about "{own.subject}" in the overrides that matches nothing'
        for number, own in enumerate(dropped)
        if number not in matched
    )
    notes["fact dropped by the overrides"] = tables.value("SELECT count(DISTINCT id) FROM dropped")
    return notes
