"""What is read from documents. Keys are as the text has them, before redirects and merging."""

# The fields of `extraction.statement.Statement`, which says what each means and when it is null.
STATEMENT = """
    document VARCHAR, subject VARCHAR, phrase VARCHAR, object VARCHAR, sentence VARCHAR,
    confidence DOUBLE, datatype VARCHAR, tense VARCHAR, time VARCHAR, place VARCHAR,
    origin VARCHAR DEFAULT 'prose', reader VARCHAR DEFAULT 'clauses',
    named_relation VARCHAR, until VARCHAR, qualifier VARCHAR, unit VARCHAR,
    claim VARCHAR, claimant VARCHAR
"""

SCHEMAS = {
    "documents": """
        id VARCHAR, title VARCHAR, url VARCHAR, revision VARCHAR, subject VARCHAR,
        categories VARCHAR[], infoboxes VARCHAR[], private BOOLEAN,
        short_description VARCHAR DEFAULT '', date VARCHAR DEFAULT '',
        page_id VARCHAR DEFAULT '', abstract VARCHAR DEFAULT ''
    """,
    "raw_statements": f"{STATEMENT}, spans VARCHAR, features VARCHAR[]",
    "raw_descriptions": "document VARCHAR, entity VARCHAR, words VARCHAR, origin VARCHAR",
    "raw_names": """
        document VARCHAR, entity VARCHAR, name VARCHAR, uses INTEGER, alias BOOLEAN DEFAULT false
    """,
    "raw_redirects": "source VARCHAR, target VARCHAR, section BOOLEAN",
    "category_parents": "category VARCHAR, parent VARCHAR",
    "wikidata_ids": "document VARCHAR, item VARCHAR",
    "texts": "document VARCHAR, text VARCHAR",
}
