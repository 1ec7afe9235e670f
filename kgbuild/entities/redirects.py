"""Other keys for one entity: a wiki's redirects, and users' ids that are a wiki's titles."""

from kgbuild.document import CONCEPTS, NAMES, USER_IDS
from kgbuild.entities.keys import KEY_MACROS, PREFERRED_WIKI
from kgbuild.tables import Tables

_ALL_KEYS = """
    SELECT unnest([subject, if(datatype IS NULL, object, NULL), place]) AS key FROM raw_statements
    UNION SELECT entity FROM raw_names
    UNION SELECT entity FROM raw_descriptions
    UNION SELECT subject FROM documents
    UNION SELECT unnest([source, target]) FROM raw_redirects
"""


def follow_redirects(tables: Tables) -> int:
    """Make `hops`, from each other key to the final one; return how many never reach one.

    A redirect to a section is left out: a song that leads to its album is not that album.
    """
    tables.engine.execute(KEY_MACROS)
    tables.engine.execute("""
        CREATE TABLE hops AS
        SELECT source, min(target) AS target FROM raw_redirects WHERE NOT section GROUP BY source
    """)
    if tables.value(f"SELECT count(*) FROM raw_names WHERE key_space(entity) = '{USER_IDS}'") or (
        tables.value(f"SELECT count(*) FROM raw_statements WHERE '{USER_IDS}' IN "
                     "(key_space(subject), key_space(object), key_space(place))")
    ):  # fmt: skip
        _join_user_ids(tables)
    looping = _shorten_chains(tables)
    tables.engine.execute("DELETE FROM hops WHERE target IN (SELECT source FROM hops)")
    return looping


def redirected(select: str, column: str) -> str:
    """SQL for what `select` gives, with the keys of `column` led to the end of their `hops`."""
    return f"""
        SELECT given.* REPLACE (coalesce(hops.target, given.{column}) AS {column})
        FROM ({select}) AS given LEFT JOIN hops ON hops.source = given.{column}
    """


def _join_user_ids(tables: Tables) -> None:
    tables.engine.execute(f"""
        INSERT INTO hops
        WITH keys AS (
            SELECT key, key_space(key) AS space, replace(key_title(key), '_', ' ') AS title
            FROM ({_ALL_KEYS}) WHERE key <> '' AND space NOT IN ('{NAMES}', '{CONCEPTS}')
        )
        SELECT key, first(key) OVER (
            PARTITION BY title ORDER BY space = '{USER_IDS}', space <> '{PREFERRED_WIKI}', key
        ) AS target
        FROM keys QUALIFY space = '{USER_IDS}' AND key <> target
    """)


def _shorten_chains(tables: Tables) -> int:
    """Each round halves every chain. What a round brings no nearer to an end is a loop."""
    unfinished = "SELECT count(*) FROM hops WHERE target IN (SELECT source FROM hops)"
    before, left = None, tables.value(unfinished)
    while left and left != before:
        tables.engine.execute("""
            CREATE OR REPLACE TABLE hops AS
            SELECT hop.source, coalesce(next.target, hop.target) AS target
            FROM hops AS hop LEFT JOIN hops AS next ON next.source = hop.target
        """)
        before, left = left, tables.value(unfinished)
    return int(left)
