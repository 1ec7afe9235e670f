"""The graph's facts and classes, stated again in the user's ontology."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from kgbuild.classes import CLASSES
from kgbuild.facts.placing import CLOSURE
from kgbuild.language.word_lists import PREPOSITIONS, word_list
from kgbuild.own.class_matching import ClassMatches, fit
from kgbuild.own.corrections import Corrections
from kgbuild.own.ontology import Ontology, OwnProperty
from kgbuild.own.property_matching import (
    Mapping,
    Phrase,
    PropertyMatcher,
    with_kin,
)
from kgbuild.own.values import form_of
from kgbuild.relations.core import load_core
from kgbuild.relations.phrasing import CHANGES_THE_KIND, NEGATIONS, singular
from kgbuild.relations.senses import Fit
from kgbuild.tables import Tables

ODDS = 3
"""An argument of unknown class passes if this many known ones fit for each that does not."""

_ENDS_A_KIND = PREPOSITIONS | word_list("relations.ended") | word_list("classes.imaginary")

_PHRASES = """
    SELECT DISTINCT relation, phrase, reversed,
        if(literal, replace(range, 'decimal', 'number'), 'entity'),
        origin NOT IN ('prose', 'user')
    FROM evidence JOIN facts ON facts.id = fact JOIN relations ON name = relation ORDER BY ALL
"""

_DESCRIBED = """
    SELECT entity, lower(words) AS words FROM descriptions
    WHERE origin IN ('lead', 'apposition', 'copula') AND entity IN (SELECT key FROM entities)
    UNION
    SELECT subject, lower(label) FROM facts JOIN entities ON key = object WHERE relation = 'isA'
"""

_TYPES = """
    WITH direct AS (
        SELECT entity, iri FROM entity_classes JOIN core_members USING (class)
        UNION
        SELECT entity, iri FROM described JOIN worded USING (words)
        LEFT JOIN entity_classes USING (entity)
        WHERE (iri, class) NOT IN (SELECT (iri, class) FROM misfits)
            AND entity NOT IN (SELECT key FROM own_entities WHERE own_classes <> [])
        UNION
        SELECT key, unnest(own_classes) FROM own_entities SEMI JOIN entities USING (key)
    )
    SELECT DISTINCT entity, coalesce(above, iri) FROM direct LEFT JOIN lineages USING (iri)
    ORDER BY ALL
"""

_CANDIDATES = f"""
    SELECT DISTINCT id AS fact, iri AS property, name, datatype,
        if(flipped <> turned, object, subject) AS source,
        if(flipped <> turned, subject, object) AS target
    FROM facts JOIN ({CLOSURE}) USING (relation) JOIN mappings ON name = implied
    WHERE iri IN (SELECT iri FROM sides) AND (datatype IS NULL OR flipped = turned)
        AND (field IS NULL OR (id, field) IN (SELECT (fact, phrase) FROM evidence))
"""

_MAPPED = f"""
    WITH judged AS (
        SELECT fact, property, name, source, target, datatype, side, against,
            CASE WHEN side = 'range' AND datatype IS NOT NULL OR member THEN {Fit.YES:d}
                 ELSE fit END AS verdict
        FROM (
            SELECT *, unnest(['domain', 'range']) AS side, unnest([source, target]) AS entity
            FROM ({_CANDIDATES})
        ) AS ends
        LEFT JOIN entity_classes USING (entity)
        JOIN (SELECT iri AS property, side, class AS known, fit, against FROM sides)
        USING (property, side)
        LEFT JOIN (
            SELECT DISTINCT iri AS property, side, entity, true AS member
            FROM declared JOIN mapped_types USING (class)
        ) USING (property, side, entity)
        WHERE known = coalesce(class, '')
    ), passed AS (
        SELECT *, verdict = {Fit.YES:d} OR verdict = {Fit.MAYBE:d}
            AND sum(if(verdict = {Fit.YES:d}, 1, -{ODDS} * against::INT)) OVER alike >= 0 AS passes
        FROM judged WINDOW alike AS (PARTITION BY property, name, side)
    ), kept AS (
        SELECT fact, property, name, source, target, datatype FROM passed
        GROUP BY ALL HAVING bool_and(passes)
    )
    SELECT DISTINCT fact, source, property,
        CASE WHEN form = 'string' AND datatype IS NULL THEN entities.label
             WHEN form = 'gYear' THEN regexp_extract(target, '^-?\\d+')
             WHEN is_scaled THEN rtrim(rtrim(printf('%.6f', target::DOUBLE / scale), '0'), '.')
             ELSE target END,
        CASE WHEN form <> '' THEN form WHEN is_scaled THEN 'decimal' ELSE datatype END
    FROM (
        SELECT *, datatype IN ('integer', 'decimal') AS is_number,
            is_number AND scale <> 1 AS is_scaled
        FROM kept JOIN forms ON iri = property JOIN (SELECT name, unit FROM relations) USING (name)
    ) LEFT JOIN entities ON key = target
    WHERE (form <> 'gYear' OR datatype IN ('date', 'gYearMonth', 'gYear'))
        AND (is_number IS NOT true OR wanted_unit IN ('', unit))
    ORDER BY ALL
"""

_VOCABULARY = """
    SELECT iri, kind, label, coalesce(uses, 0) FROM declarations LEFT JOIN (
        SELECT property AS iri, 'property' AS kind, count(DISTINCT (subject, object)) AS uses
        FROM mapped_facts GROUP BY ALL
        UNION ALL SELECT class, 'class', count(*) FROM mapped_types GROUP BY ALL
    ) USING (iri, kind) ORDER BY ALL
"""


def map_graph(tables: Tables, ontology: Ontology, corrections: Corrections) -> Counter[str]:
    """Write the tables of the mapping, and count the corrections to it that find nothing."""
    classes = ClassMatches(ontology, dict(corrections.classes))
    of_classes = list(_write_types(tables, classes))
    of_properties = _match_properties(tables, classes, corrections)
    tables.write_rows(
        "mappings",
        [*((*row, None) for row in of_classes), *((iri, *own) for iri, own in of_properties)],
    )
    matched = [ontology.properties[iri] for iri in dict(of_properties)]
    _write_facts(tables, matched, classes)
    kinds = {"class": ontology.classes, "property": ontology.properties}
    tables.scratch(
        "declarations",
        "iri VARCHAR, kind VARCHAR, label VARCHAR",
        ((own.iri, kind, own.label) for kind, terms in kinds.items() for own in terms.values()),
    )
    tables.write("own_vocabulary", _VOCABULARY)
    known = {name for (name,) in tables.rows("SELECT name FROM relations")}
    return Counter(
        f'map_property to "{own.relation}" in the overrides that matches no relation'
        for _, own in of_properties
        if own.rule == "overrides" and own.relation not in known | load_core().relations.keys()
    )


def _match_properties(
    tables: Tables, classes: ClassMatches, corrections: Corrections
) -> list[tuple[str, Mapping]]:
    core, properties = load_core(), dict(classes.ontology.properties)
    if not properties:
        return []
    phrases = map(Phrase._make, tables.rows(_PHRASES))
    matcher = PropertyMatcher(core, classes, phrases)
    given: dict[str, list[Mapping]] = defaultdict(list)
    for iri, forward, backward in corrections.properties:
        given[iri] += (Mapping(name, False, "overrides") for name in forward)
        given[iri] += (Mapping(name, True, "overrides") for name in backward)
    found = {
        iri: given[iri] if iri in given else matcher.match(properties[iri]) for iri in properties
    }
    return list(with_kin(found, properties, set(given)))


def _write_types(tables: Tables, classes: ClassMatches) -> Iterator[tuple[str, str, bool, str]]:
    """Yields the mappings of the classes."""
    ontology = classes.ontology
    members = []
    for iri in ontology.classes:
        names, rule = classes.within(iri)
        yield from ((iri, name, False, rule) for name in names)
        members += [(iri, own) for own in CLASSES for name in names if CLASSES.is_within(own, name)]
    tables.scratch("core_members", "iri VARCHAR, class VARCHAR", members)
    tables.engine.execute(f"CREATE TABLE described AS {_DESCRIBED}")
    worded = list(_worded_classes(tables, classes))
    tables.scratch("worded", "words VARCHAR, iri VARCHAR", worded)
    named = sorted({iri for _, iri in worded})
    yield from ((iri, "", False, "text") for iri in named)
    tables.scratch(
        "misfits",
        "iri VARCHAR, class VARCHAR",
        ((iri, name) for iri in named for name in CLASSES if not fit(name, classes.bounds([iri]))),
    )
    given = tables.rows("SELECT DISTINCT unnest(own_classes) FROM own_entities")
    used = {*named, *(iri for iri, _ in members), *(iri for (iri,) in given)}
    tables.scratch(
        "lineages",
        "iri VARCHAR, above VARCHAR",
        ((iri, above) for iri in used for above in ontology.lineage(iri)),
    )
    tables.write("mapped_types", _TYPES)


def _worded_classes(tables: Tables, classes: ClassMatches) -> Iterator[tuple[str, str]]:
    """What the text calls "a teaching hospital" is a Hospital; "a former hospital" is not."""
    by_label = defaultdict(list)
    for iri, own in classes.ontology.classes.items():
        for label in own.wordings if iri not in classes.corrected else ():
            by_label[tuple(map(singular, label.split()))].append(iri)
    for (text,) in tables.rows("SELECT DISTINCT words FROM described") if by_label else ():
        words = tuple(map(singular, text.split()))
        for start, word in enumerate(words):
            yield from ((text, iri) for iri in by_label.get(words[start:], ()))
            if word in CHANGES_THE_KIND or word in NEGATIONS or word in _ENDS_A_KIND:
                break


def _fits(
    side: str, iris: tuple[str, ...], classes: ClassMatches
) -> Iterator[tuple[str, int, bool]]:
    """How each core class fits, and whether it speaks against the arguments that only may.

    A relation shows what its object is: whoever built a ship is a builder. Not so its subject.
    """
    bounds = classes.bounds(iris)
    kindred = classes.kindred(iris) if side == "domain" else None
    for name in (None, *CLASSES):
        found = fit(name, bounds)
        if name and found is Fit.YES and kindred is not None and name not in kindred:
            yield name, int(Fit.MAYBE), bool(CLASSES[name].parent)
        else:
            yield name or "", int(found), found is Fit.NO


def _write_facts(tables: Tables, matched: list[OwnProperty], classes: ClassMatches) -> None:
    ends = [
        (own.iri, side, iris)
        for own in matched
        for side, iris in (("domain", own.domain), ("range", own.range))
    ]
    tables.scratch(
        "sides",
        "iri VARCHAR, side VARCHAR, class VARCHAR, fit INTEGER, against BOOLEAN",
        ((iri, side, *row) for iri, side, iris in ends for row in _fits(side, iris, classes)),
    )
    tables.scratch(
        "declared",
        "iri VARCHAR, side VARCHAR, class VARCHAR",
        ((iri, side, class_) for iri, side, iris in ends for class_ in iris),
    )
    tables.scratch(
        "forms",
        "iri VARCHAR, form VARCHAR, wanted_unit VARCHAR, scale DOUBLE",
        (
            (own.iri, form, unit, float(scale))
            for own in matched
            for form, unit, scale in [form_of(own)]
        ),
    )
    tables.write("mapped_facts", _MAPPED)
