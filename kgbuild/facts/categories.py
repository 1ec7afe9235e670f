"""Categories that state a fact, by patterns that the corpus's own facts teach.

After Heist and Paulheim's Cat2Ax (2019). "Rivers of Peru" is the pattern "Rivers of _" and the
entity Peru. If the members of such categories are known to stand in one relation to that entity,
so do the others.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from kgbuild.facts.placing import CLOSURE, oriented
from kgbuild.language import wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS, word_list
from kgbuild.tables import Tables

FEWEST_CATEGORIES = 3
FEWEST_PAIRS = 6
"""With known facts, that a pattern needs."""

DOMINANCE = 0.8
"""Of the members that any fact joins to their category's entity, the share with this relation."""

COMPLETENESS = 0.5
"""Of the members that have this relation to anything, the share that have it to that entity."""

COMPLETENESS_OF_SOLE_VALUES = 0.9
"""The same where there is one value: "People from Leeds" are not all born there."""

CONFIDENCE = 0.94
"""The share of such statements that were right in a labelled sample."""

_COLLECTIVES = word_list("categories.collectives")
_MOST_WORDS = 14
_WORD = re.compile(r"\S+")
_YEAR = re.compile(r"\b\d{4}\b")
_TAIL = re.compile(r"(?:(?<= in )|(?<= of )|(?<= from ))(?:the )?[A-Z].*")

_MEMBERS = """
    SELECT DISTINCT id AS document, subject AS member, unnest(categories) AS category
    FROM documents WHERE subject <> '' AND NOT regexp_matches(title, '^(Lists?|Timeline) of ')
"""

# The longest name wins: "People from Portland, Oregon" is not about Oregon. A pattern with a
# year, as in "1967 albums", is not that of "Cream albums".
_FILLERS = r"""
    WITH pages AS (
        SELECT key AS entity, key AS spelling FROM entities
        UNION SELECT entity, source FROM redirects SEMI JOIN entities ON key = entity
    ), found AS (
        SELECT spans.*, split_part(spelling, ':', 1) AS wiki, entity AS filler, NULL AS datatype
        FROM spans JOIN pages ON name = spelling[strpos(spelling, ':') + 1:]
        WHERE NOT regexp_full_match(name, '\d+s?')
        UNION ALL
        SELECT * REPLACE (replace(pattern, '_', '_#') AS pattern), NULL, name, 'gYear'
        FROM spans WHERE regexp_full_match(name, '\d{4}')
    )
    FROM found AS a WHERE NOT EXISTS (
        FROM found AS b WHERE b.category = a.category AND length(b.name) > length(a.name)
            AND contains(b.name, a.name)
    )
"""

_PROPOSALS = """
    SELECT DISTINCT document, member, category, pattern, filler, datatype,
        coalesce(fillers_class.class, '') AS filler_class
    FROM members JOIN fillers USING (category)
    LEFT JOIN entity_classes AS fillers_class ON entity = filler
    WHERE member <> filler AND (wiki IS NULL OR starts_with(member, wiki || ':'))
"""

# What sure statements say of the members, seen from their side and with all that it entails.
_KNOWN = f"""
    WITH said AS (
        SELECT DISTINCT implied, if(flipped, tail, head) AS source, datatype IS NULL AS linked,
            if(flipped, head, if(datatype LIKE 'gYear%' OR datatype = 'date',
                                 regexp_extract(tail, '^-?\\d+'), tail)) AS target
        FROM placed JOIN ({CLOSURE}) USING (relation) WHERE is_sure AND claim IS NULL
    )
    FROM (
        SELECT source AS member, implied AS relation, false AS reversed, target AS filler FROM said
        UNION ALL SELECT target, implied, true, source FROM said WHERE linked
    ) SEMI JOIN members USING (member)
"""

_CANDIDATES = f"""
    WITH hits AS (
        FROM proposals JOIN known USING (member, filler)
    ), joined AS (
        SELECT pattern, count(DISTINCT (member, category)) AS joined FROM hits GROUP BY ALL
    ), counted AS (
        SELECT pattern, relation, reversed, count(DISTINCT (member, category)) AS pairs,
            count(DISTINCT member) AS agreeing
        FROM hits GROUP BY ALL
        HAVING count(DISTINCT category) >= {FEWEST_CATEGORIES} AND agreeing >= {FEWEST_PAIRS}
    ), tested AS (
        SELECT pattern, relation, reversed, count(DISTINCT member) AS tested
        FROM (SELECT DISTINCT pattern, member FROM proposals) JOIN counted USING (pattern)
        SEMI JOIN known USING (member, relation, reversed) GROUP BY ALL
    )
    SELECT pattern, relation, reversed, label,
        (SELECT list(phrase) FROM phrases WHERE phrases.relation = name)
    FROM counted JOIN joined USING (pattern) JOIN tested USING (pattern, relation, reversed)
    JOIN relations ON name = relation AND name = core
    WHERE pairs >= {DOMINANCE} * joined AND agreeing >= tested
        * if(is_functional AND NOT reversed, {COMPLETENESS_OF_SOLE_VALUES}, {COMPLETENESS})
    ORDER BY pattern, (SELECT count(*) FROM entailments WHERE entailments.relation = name) DESC,
        pairs DESC, reversed, relation
"""

# "Leeds United F.C. players" teaches nothing about "Premier League players": the league is of
# another class, and the facts of its members name only clubs. Places, which nest, are spared that.
_STATEMENTS = f"""
    WITH taught AS (
        SELECT pattern, filler_class, count(*) AS uses
        FROM proposals JOIN patterns USING (pattern)
        JOIN known USING (member, filler, relation, reversed) GROUP BY pattern, filler_class
        QUALIFY uses >= 0.1 * sum(uses) OVER (PARTITION BY pattern)
    ), belied AS (
        SELECT category, filler FROM proposals JOIN patterns USING (pattern)
        JOIN (SELECT * RENAME (filler AS theirs) FROM known) USING (member, relation, reversed)
        GROUP BY ALL HAVING count(DISTINCT member) > 1 AND NOT bool_or(theirs = filler)
            AND NOT bool_or(relation IN (SELECT name FROM relations WHERE is_acyclic))
    )
    SELECT document, member AS subject, '' AS phrase, filler AS object,
        'Category: ' || category AS sentence, {CONFIDENCE} AS confidence, datatype,
        'category' AS origin, 'categories' AS reader, relation AS named_relation,
        relation, reversed, true AS is_sure
    FROM proposals JOIN patterns USING (pattern) SEMI JOIN taught USING (pattern, filler_class)
    ANTI JOIN belied USING (category, filler)
"""


def read_categories(tables: Tables) -> None:
    """Add to `placed` the statements that categories make."""
    run = tables.engine.execute
    run(f"CREATE TABLE members AS {_MEMBERS}")
    categories = tables.rows("SELECT DISTINCT category FROM members")
    tables.scratch(
        "spans",
        "category VARCHAR, pattern VARCHAR, name VARCHAR",
        ((category, *cut) for (category,) in categories for cut in patterns_of(category)),
    )
    run(f"""
        CREATE TABLE fillers AS {_FILLERS};
        CREATE TABLE proposals AS {_PROPOSALS};
        CREATE TABLE known AS {_KNOWN}
    """)
    narrowest: dict[str, tuple[str, str, bool]] = {}
    for pattern, relation, reversed_, label, phrases in tables.rows(_CANDIDATES):
        if _names_members(pattern) and _fits(pattern, [label, *(phrases or ())]):
            narrowest.setdefault(pattern, (pattern, relation, reversed_))
    tables.scratch("patterns", "pattern TEXT, relation TEXT, reversed BOOL", narrowest.values())
    run(f"INSERT INTO placed BY NAME {oriented(_STATEMENTS)}; DROP TABLE known; DROP TABLE spans")


def patterns_of(category: str) -> Iterator[tuple[str, str]]:
    """Each stretch that could be a whole name or a year, with what stands around it.

    >>> list(patterns_of("Rivers of Costa Rica"))[-1]
    ('Rivers of _', 'Costa Rica')
    >>> list(patterns_of("1967 establishments in Ohio"))[::2]
    [('_ establishments in *', '1967'), ('# establishments in _', 'Ohio')]
    """
    words = list(_WORD.finditer(category))[:_MOST_WORDS]
    for first, start in enumerate(words):
        if start[0][0].islower() or (first > 1 and not words[first - 1][0].islower()):
            continue
        for last, end in enumerate(words[first:], first + 1):
            before, after = category[: start.start()], category[end.end() :]
            if (before or after) and (last == len(words) or words[last][0].islower()):
                pattern = _YEAR.sub("#", f"{before.removesuffix('the ')}_{_TAIL.sub('*', after)}")
                yield pattern, category[start.start() : end.end()]


def _names_members(pattern: str) -> bool:
    """The pages in "Rivers of Peru" are rivers; those in "Culture of Peru" are only about it."""
    return any(
        word in _COLLECTIVES or any(lemma != word for lemma in wordnet.lemmas(word, "n"))
        for word in pattern.lower().split()
        if word not in FUNCTION_WORDS
    )


def _fits(pattern: str, phrases: list[str]) -> bool:
    """Films *set* in France are mostly French films too, but that is not what the words say."""
    said = {wordnet.lemma(word, "v") for phrase in phrases for word in phrase.split()}
    words = pattern.split()
    verbs = (
        wordnet.lemma(word, "v")
        for word, following in pairwise(words[1:])
        if following in FUNCTION_WORDS and word.islower() and not word.endswith("s")
        if word not in FUNCTION_WORDS and wordnet.can_be(wordnet.lemma(word, "v"), "v")
    )
    return said.issuperset(verbs)
