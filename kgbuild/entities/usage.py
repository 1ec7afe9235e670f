"""How the corpus uses each key: the tables from which identities are decided.

mentioned which document mentions which entity
anchors   how often an entity goes by a name
ties      which entities a statement joins, both ways round
hints     what the documents say that an entity is
targets   one row an entity
"""

from kgbuild.entities.redirects import redirected
from kgbuild.tables import Tables

_TIES = """
    SELECT document, subject, object, coalesce(named_relation, phrase) AS phrase,
           origin <> 'prose' AS listed
    FROM raw_statements WHERE datatype IS NULL
"""

_MENTIONED = """
    SELECT document, entity FROM raw_names
    UNION ALL SELECT id, subject FROM documents WHERE subject <> ''
    UNION ALL SELECT document, unnest([subject, if(datatype IS NULL, object, NULL), place])
    FROM raw_statements
"""

# A common noun is linked in lower case. Where no prose links it, the title's own case must do.
# A redirect to a section is a page too: its editors have said that it is not another's name.
_TARGETS = """
    SELECT entity, key_space(entity) AS space, key_title(entity) AS title,
        folded(title) AS spelling, uses, entity IN (
            SELECT subject FROM documents UNION ALL SELECT source FROM raw_redirects WHERE section
        ) AS is_page,
        NOT is_name(entity) AND coalesce(common, regexp_full_match(title, '.\\P{Lu}* \\P{Lu}*'))
        AS common,
        coalesce(work, false) AS work, coalesce(person, false) AS person
    FROM (SELECT entity, count(*) AS uses FROM mentioned GROUP BY entity) LEFT JOIN (
        SELECT entity, bool_or(name = lower(name) AND name <> upper(name)
                               AND starts_with(name, lower(key_title(entity)[:4]))) AS common
        FROM anchors GROUP BY entity
    ) USING (entity) LEFT JOIN (
        SELECT entity, bool_or(words = 'work') AS work, bool_or(words = 'person') AS person
        FROM hints GROUP BY entity
    ) USING (entity)
"""


def gather_usage(tables: Tables) -> None:
    """Make the tables, with keys as the redirects leave them."""
    own_names = "FROM raw_names WHERE NOT alias OR name = unqualified(key_title(entity))"
    tables.engine.execute(f"""
        CREATE TABLE mentioned AS
        SELECT DISTINCT * FROM ({redirected(_MENTIONED, "entity")}) WHERE entity IS NOT NULL;

        CREATE TABLE anchors AS
        SELECT entity, name, sum(uses) AS uses
        FROM ({redirected(own_names, "entity")}) GROUP BY ALL;

        CREATE TABLE ties AS
        SELECT DISTINCT document, phrase, listed,
               unnest([subject, object]) AS entity, unnest([object, subject]) AS other
        FROM ({redirected(redirected(_TIES, "subject"), "object")});

        CREATE TABLE hints AS
        SELECT DISTINCT entity, words, origin
        FROM ({redirected("FROM raw_descriptions", "entity")});

        CREATE TABLE targets AS {_TARGETS}
    """)


def merge(tables: Tables, rule: str, select: str) -> None:
    """Take each (variant, entity) that is selected for one thing, unless there is a choice."""
    tables.engine.execute(f"""
        CREATE OR REPLACE TABLE merging AS
        SELECT variant, min(entity) AS usual FROM ({select}) AS pairs(variant, entity)
        GROUP BY variant HAVING count(DISTINCT entity) = 1;
        DELETE FROM merging WHERE usual IN (SELECT variant FROM merging);

        UPDATE variants SET entity = usual FROM merging WHERE entity = merging.variant;
        INSERT INTO variants SELECT variant, usual, '{rule}' FROM merging;

        UPDATE targets SET uses = uses + more, work = work OR is_work FROM (
            SELECT usual, sum(uses) AS more, bool_or(work) AS is_work
            FROM merging JOIN targets ON entity = variant GROUP BY usual
        ) WHERE entity = usual;
        DELETE FROM targets USING merging WHERE entity = variant;
        UPDATE ties SET other = usual FROM merging WHERE other = variant
    """)
    for table in ("mentioned", "anchors", "ties", "hints"):
        tables.engine.execute(
            f"UPDATE {table} SET entity = usual FROM merging WHERE entity = variant"
        )


def drop_usage(tables: Tables) -> None:
    for table in ("mentioned", "anchors", "ties", "hints", "targets"):
        tables.engine.execute(f"DROP TABLE {table}")
