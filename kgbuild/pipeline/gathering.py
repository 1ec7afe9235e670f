"""From the cache's shards to the raw tables of one build."""

from kgbuild.pipeline.cache import NO_ROWS, Cache, read_files
from kgbuild.pipeline.shards import KEY_BYTES
from kgbuild.pipeline.tally import NAMES_KEPT, Tally
from kgbuild.tables import Tables

_RAW_TABLES = {
    "documents": "SELECT document.* FROM records WHERE document.id IS NOT NULL ORDER BY 1",
    "raw_statements": """
        SELECT id, statement.*
        FROM (SELECT document.id, unnest(statements) AS statement FROM records)
    """,
    "wikidata_ids": """
        SELECT id, min(wikidata.item) FROM records
        JOIN (SELECT id, unnest([id, page_id]) AS page FROM documents) ON page = wikidata.document
        GROUP BY id ORDER BY id
    """,
    "raw_descriptions": "SELECT document.id, unnest(descriptions, recursive := true) FROM records",
    "raw_names": "SELECT document.id, unnest(names, recursive := true) FROM records",
    "texts": "SELECT document.id, text FROM records WHERE text <> ''",
    "raw_redirects": "SELECT redirect.* FROM records WHERE redirect.source IS NOT NULL",
    "category_parents": """
        SELECT DISTINCT category.name, unnest(category.parents) FROM records ORDER BY ALL
    """,
}

# A page is one thing whether it is an article or a redirect: it may have become the other.
_CANDIDATES = """
    SELECT filename, file_row_number, position, record, item, document.title,
           coalesce('page ' || coalesce(nullif(document.subject, ''), document.id, redirect.source),
                    'category ' || category.name,
                    item || record) AS identity
    FROM shards JOIN (SELECT item, max(position) AS position FROM items GROUP BY item) USING (item)
"""


def gather_tables(tables: Tables, cache: Cache, keys: bytearray) -> Tally:
    """Where two items hold the same page, the one that was read later wins."""
    _expose_shards(tables, cache)
    starts = range(0, len(keys), KEY_BYTES)
    items = ((keys[start : start + KEY_BYTES].hex(), start) for start in starts)
    tables.scratch("items", "item TEXT, position BIGINT", items)
    tables.engine.execute(f"""
        CREATE TABLE candidates AS
        SELECT filename, file_row_number, title,
               row_number() OVER newest = 1 AS wins, item <> first(item) OVER newest AS outdated
        FROM ({_CANDIDATES})
        WINDOW newest AS (PARTITION BY identity ORDER BY position DESC, record DESC, filename);

        CREATE VIEW records AS
        FROM shards SEMI JOIN (FROM candidates WHERE wins) USING (filename, file_row_number)
    """)
    for name, select in _RAW_TABLES.items():
        tables.write(name, select)
    return _skipped(tables)


def _expose_shards(tables: Tables, cache: Cache) -> None:
    if files := cache.files():
        source = f"SELECT *, file_index AS filename, file_row_number FROM {read_files(files)}"
    else:
        source = f"SELECT *, 0 AS filename, 0 AS file_row_number FROM ({NO_ROWS})"
    tables.engine.execute(f"CREATE VIEW shards AS {source}")


def _skipped(tables: Tables) -> Tally:
    tally = Tally()
    result = tables.engine.execute(f"""
        SELECT reason, sum(count), min(name, {NAMES_KEPT}) FILTER (name <> '') FROM (
            SELECT unnest(skipped, recursive := true) FROM records
            UNION ALL
            SELECT 'document replaced by a later one with its id', title, 1
            FROM candidates WHERE outdated AND title IS NOT NULL
        ) GROUP BY reason
    """)
    for reason, count, names in result.fetchall():
        tally.skipped[reason] = count
        if names:
            tally.names[reason] = names
    return tally
