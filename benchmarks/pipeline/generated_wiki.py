"""What Reading would give for a large wiki with Wikipedia's proportions, made from a small one.

The tables hold many copies of what was read for a real graph. Each copy has pages, sentences and
names of its own, so nothing merges that would not in a wiki.

| | |
| --- | --- |
| Links | What k real pages link to is shared by 6k² copies, so a few entities have most links |
| Redirects | 1.6 an article, unevenly spread. One link in ten to some entities goes through one |
| Categories | A third as many as articles, some 12 levels deep, with up to 3 parents and cycles |
| Phrases | Those that occur once grow with the square root of the copies |
"""

import math
from pathlib import Path

from kgbuild.entities.keys import KEY_MACROS
from kgbuild.tables import Tables, select_table

REDIRECTS_AN_ARTICLE = 1.6
CATEGORIES_AN_ARTICLE = 1 / 3
MAIN_TOPICS = 40

_REAL = ("documents", "raw_statements", "raw_descriptions", "raw_names")

# A made-up ending on the first word keeps a name's shape: "Johnqeb Smith", "Leedsqeb United".
_MACROS = r"""
    CREATE MACRO ending(n) AS 'q' || translate(n::VARCHAR, '0123456789', 'aebidokulm');
    CREATE MACRO varied(words, n) AS
        if(n > 0, regexp_replace(words, '^[^ ,]+', '\0' || ending(n)), words);
    CREATE MACRO varied_key(key, n) AS
        if(n > 0, key_space(key) || ':' || varied(key_title(key), n), key);
    CREATE MACRO chance(seed) AS (hash(seed) % 1000000) / 1e6;
    CREATE MACRO is_redirected(key) AS is_wiki(key) AND chance(key) < 0.25;
    CREATE MACRO link(key, document) AS
        if(is_redirected(key) AND chance(key || document) < 0.1, key || ' page', key);
"""

_SHARING = """
    CREATE TABLE sharing AS
    SELECT title, if(bool_or(is_page), 1, 6 * count(DISTINCT document) ** 2)::BIGINT AS sharers
    FROM (
        SELECT key_title(subject) AS title, id AS document, true AS is_page FROM real_documents
        UNION ALL SELECT key_title(entity), document, false FROM real_raw_names
        UNION ALL SELECT key_title(entity), document, false FROM real_raw_descriptions
        UNION ALL
        SELECT key_title(unnest([subject, if(datatype IS NULL, object, NULL), place])), document,
            false
        FROM real_raw_statements
    ) GROUP BY title;

    CREATE TABLE rare_phrases AS
    SELECT phrase FROM real_raw_statements WHERE phrase <> '' AND named_relation IS NULL
    GROUP BY phrase HAVING count(*) = 1;

    CREATE TABLE rare_categories AS
    SELECT id, list(category ORDER BY category) AS rare FROM (
        SELECT min(id) AS id, category
        FROM (SELECT id, unnest(categories) AS category FROM real_documents)
        GROUP BY category HAVING count(*) = 1
    ) GROUP BY id
"""

_DOCUMENTS = """
    SELECT real_documents.* REPLACE (
        varied_key(id, copy) AS id, varied(title, copy) AS title, url || '?' || copy AS url,
        varied_key(subject, copy) AS subject, varied(abstract, copy) AS abstract,
        [if(name IN rare, varied(name, copy % $1), name) FOR name IN categories] AS categories
    ) FROM copies, (real_documents LEFT JOIN rare_categories USING (id))
"""

_STATEMENTS = r"""
    SELECT real.* EXCLUDE (rare, subjects, objects, places) REPLACE (
        varied_key(document, copy) AS document, varied_key(subject, copy // subjects) AS subject,
        if(rare AND copy % $1 > 0,
            regexp_replace(phrase, ' |$', ' ' || ending(copy % $1) || '\0'), phrase) AS phrase,
        if(datatype IS NULL, link(varied_key(object, copy // objects), document), object) AS object,
        varied(sentence, copy) AS sentence, varied_key(place, copy // places) AS place
    ) FROM copies, shared AS real
"""

_SHARED_STATEMENTS = """
    CREATE OR REPLACE TABLE shared AS
    SELECT real.*, phrase IN (FROM rare_phrases) AS rare,
        s.sharers AS subjects, o.sharers AS objects, p.sharers AS places
    FROM real_raw_statements AS real LEFT JOIN sharing AS s ON s.title = key_title(subject)
    LEFT JOIN sharing AS o ON o.title = key_title(object)
    LEFT JOIN sharing AS p ON p.title = key_title(place)
    ORDER BY document
"""

_OF_ENTITIES = """
    SELECT real.* EXCLUDE (title, sharers) REPLACE (
        varied_key(document, copy) AS document,
        link(varied_key(entity, copy // sharers), document) AS entity {}
    ) FROM copies, (FROM real_{} JOIN sharing ON title = key_title(entity)) AS real
"""

_NAME = ", if(name = lower(name), name, varied(name, copy // sharers)) AS name"

_REDIRECTS = f"""
    WITH linked AS (
        SELECT entity AS source FROM raw_names WHERE ends_with(entity, ' page')
        UNION
        SELECT object FROM raw_statements WHERE datatype IS NULL AND ends_with(object, ' page')
    ), pages AS (
        SELECT subject, row_number() OVER (ORDER BY hash(id)) - 1 AS number FROM documents
    )
    SELECT source, source[:-6], false FROM linked
    UNION ALL
    SELECT subject || ' ' || ending(n), subject, chance(n) < 0.1
    FROM range(greatest(0, {REDIRECTS_AN_ARTICLE} * $1 - (SELECT count(*) FROM linked))::BIGINT)
    AS more(n) JOIN pages ON number = floor($1 * chance(-n) ** 3)
"""

# A parent is some way nearer to the start of the list, but one in a hundred lies further down.
_HIERARCHY = f"""
    WITH numbered AS (
        SELECT name, row_number() OVER (ORDER BY hash(name)) AS n
        FROM (SELECT DISTINCT unnest(categories) AS name FROM documents)
    ), links AS (
        SELECT name,
            ceil(n * if(chance(name || link) < 0.01, 1.5, 0.3 + 0.6 * chance(link || name))) AS up
        FROM numbered, range(3) t(link) WHERE n > {MAIN_TOPICS} AND link <= hash(name) % 3
    )
    SELECT links.name, numbered.name FROM links JOIN numbered ON n = up
    UNION SELECT name, 'Main topic classifications' FROM numbered WHERE n <= {MAIN_TOPICS}
"""


def generate(tables: Tables, real: Path, copies: int) -> None:
    """Write the raw tables. `real` is the folder of a real graph's."""
    run = tables.engine.execute
    for name in _REAL:
        run(f"CREATE TABLE real_{name} AS {select_table(real, name)}")
    run(f"{KEY_MACROS} {_MACROS} {_SHARING}; {_SHARED_STATEMENTS}")
    run(f"CREATE TABLE copies AS FROM range({copies}) AS t(copy)")
    articles = copies * tables.value("SELECT count(*) FROM real_documents")
    rare = tables.value("SELECT greatest(sum(len(rare)), 1) FROM rare_categories")
    tables.write("documents", _DOCUMENTS, [max(1, round(articles * CATEGORIES_AN_ARTICLE / rare))])
    tables.write("raw_statements", _STATEMENTS, [math.isqrt(copies)])
    tables.write("raw_descriptions", _OF_ENTITIES.format("", "raw_descriptions"))
    tables.write("raw_names", _OF_ENTITIES.format(_NAME, "raw_names"))
    tables.write("raw_redirects", _REDIRECTS, [articles])
    tables.write("category_parents", _HIERARCHY)
