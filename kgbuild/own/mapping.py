"""The graph's facts and classes, stated again in the user's ontology."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from kgbuild.classes import CLASSES
from kgbuild.facts.placing import CLOSURE
from kgbuild.own import labels
from kgbuild.own.class_matching import ClassMatches, fit
from kgbuild.own.corrections import Corrections
from kgbuild.own.kin import Mapping, with_kin, with_wider
from kgbuild.own.members import find_signs, write_types
from kgbuild.own.ontology import Ontology, OwnProperty
from kgbuild.own.property_matching import Phrase, PropertyMatcher
from kgbuild.own.values import form_of
from kgbuild.relations.core import load_core
from kgbuild.relations.senses import Fit
from kgbuild.tables import Tables

ODDS, STRICT_ODDS = 3, 9
"""An argument of unknown class passes if this many known ones fit for each that does not.

The second is for the side that keeps a property to its field. Both are for a wiki, which is about
everything. Whoever brings other documents has chosen them, so there the odds are even.
"""

CHOSEN = 0.25
"""What an argument of unknown class in such documents counts for, beside a known one that fits."""

_PHRASES = """
    SELECT DISTINCT relation, phrase, reversed,
        if(literal, replace(range, 'decimal', 'number'), 'entity'),
        origin NOT IN ('prose', 'user')
    FROM evidence JOIN facts ON facts.id = fact JOIN relations ON name = relation ORDER BY ALL
"""

_MATCHED = """
    iri VARCHAR, name VARCHAR, turned BOOLEAN, rule VARCHAR, field VARCHAR,
    subject_class VARCHAR, object_class VARCHAR, needs_sign BOOLEAN
"""

_CANDIDATES = f"""
    SELECT DISTINCT id AS fact, iri AS property, name, datatype, needs_sign,
        if(flipped <> turned, object, subject) AS source,
        if(flipped <> turned, subject, object) AS target
    FROM facts JOIN ({CLOSURE}) USING (relation) JOIN matched ON name = implied
    WHERE (datatype IS NULL OR flipped = turned)
        AND (field IS NULL OR (id, field) IN (SELECT (fact, phrase) FROM evidence))
        AND (subject_class IS NULL OR (if(flipped, object, subject), subject_class) IN (FROM typed))
        AND (object_class IS NULL OR (if(flipped, subject, object), object_class) IN (FROM typed))
"""

_SIDES = """
    property VARCHAR, side VARCHAR, known VARCHAR,
    fit INTEGER, against BOOLEAN, -- of that core class alone
    is_near BOOLEAN, -- it is the side's class as nearly as the core can say
    is_strict BOOLEAN -- what has a page of its own must show a sign there
"""

_JUDGED = f"""
    SELECT fact, property, name, source, target, datatype, needs_sign, side, is_near,
        CASE WHEN side = 'range' AND datatype IS NOT NULL OR has_sign THEN {Fit.YES:d}
             WHEN side = 'range' AND needs_sign THEN {Fit.NO:d}
             WHEN is_strict AND has_page AND fit = {Fit.MAYBE:d} THEN {Fit.NO:d}
             ELSE fit END AS verdict,
        CASE WHEN verdict = {Fit.YES:d} THEN 1
             WHEN verdict = {Fit.MAYBE:d} AND NOT against THEN if(wiki = '', {CHOSEN}, 0)
             WHEN wiki = '' THEN -(coalesce(class, '') NOT IN (FROM plain_to_see))::INT
             WHEN is_strict THEN -{STRICT_ODDS} ELSE -{ODDS} END AS vote
    FROM (
        SELECT *, unnest(['domain', 'range']) AS side, unnest([source, target]) AS entity
        FROM candidates
    ) AS ends
    LEFT JOIN entity_classes USING (entity) LEFT JOIN entities ON key = entity
    LEFT JOIN (SELECT DISTINCT subject AS entity, true AS has_page FROM documents) USING (entity)
    JOIN sides USING (property, side)
    LEFT JOIN (
        SELECT DISTINCT property, side, entity, true AS has_sign
        FROM declared JOIN signs USING (class)
    ) USING (property, side, entity)
    WHERE known = coalesce(class, '')
"""

_MAPPED = f"""
    WITH passed AS (
        SELECT *, verdict = {Fit.YES:d} OR verdict = {Fit.MAYBE:d}
            AND if(is_near, sum(vote * is_near::INT) OVER alike, sum(vote) OVER alike) >= 0
            AS passes
        FROM ({_JUDGED}) WINDOW alike AS (PARTITION BY property, name, needs_sign, side)
    ), kept AS (
        SELECT fact, property, name, source, target, datatype, needs_sign FROM passed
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
    of_classes = [(*row, None) for row in write_types(tables, classes)]
    of_properties = _match_properties(tables, classes, corrections)
    tables.write_rows(
        "mappings", dict.fromkeys([*of_classes, *((iri, *own[:4]) for iri, own in of_properties)])
    )
    _find_candidates(tables, of_properties)
    find_signs(tables, classes)
    _write_facts(tables, [ontology.properties[iri] for iri in dict(of_properties)], classes)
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
    used = {name for (name,) in tables.rows("SELECT name FROM relations")}
    given: dict[str, list[Mapping]] = defaultdict(list)
    for iri, forward, backward in corrections.properties:
        given[iri] += (Mapping(name, False, "overrides") for name in forward)
        given[iri] += (Mapping(name, True, "overrides") for name in backward)
    found = {
        iri: given[iri] if iri in given else with_wider(own, matcher.match(own), classes, used)
        for iri, own in properties.items()
    }
    return list(with_kin(found, properties, set(given)))


def _find_candidates(tables: Tables, mappings: list[tuple[str, Mapping]]) -> None:
    """Make the table `candidates`: the facts of the matched relations, as each property reads."""
    tables.scratch("matched", _MATCHED, ((iri, *mapping) for iri, mapping in mappings))
    tables.scratch(
        "upwards",
        "class VARCHAR, above VARCHAR",
        ((name, above) for name, entry in CLASSES.items() for above in entry.upwards),
    )
    tables.engine.execute(f"""
        -- An entity of no class is seldom one of these, so they say nothing about it.
        CREATE VIEW plain_to_see AS SELECT class FROM upwards WHERE above IN ('Person', 'Place');
        CREATE VIEW typed AS SELECT (entity, above) FROM entity_classes JOIN upwards USING (class);
        CREATE TABLE candidates AS {_CANDIDATES}
    """)


def _write_facts(tables: Tables, matched: list[OwnProperty], classes: ClassMatches) -> None:
    ends = [(own.iri, *end) for own in matched for end in _ends(own, classes)]
    tables.scratch(
        "sides",
        _SIDES,
        (
            (iri, side, *row)
            for iri, side, iris, is_strict in ends
            for row in _fits(iris, is_strict, classes)
        ),
    )
    tables.scratch(
        "declared",
        "property VARCHAR, side VARCHAR, class VARCHAR",
        ((iri, side, class_) for iri, side, iris, _ in ends for class_ in iris),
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


def _ends(own: OwnProperty, classes: ClassMatches) -> Iterator[tuple[str, tuple[str, ...], bool]]:
    """Each side's classes, and whether a fact is no evidence in itself that its end is one.

    Whoever built a ship is a builder, and whoever supplies is a supplier; but not all that was
    built is a ship. Without a domain, only the range keeps a property to its field.
    """
    domain = own.domain or classes.named_in(own.definition, besides=own.range)
    said = labels.value_words(own.label)
    for side, iris in (("domain", domain), ("range", own.range)):
        is_role = any(said.intersection(labels.done_by(word)) for word in classes.words(iris))
        yield side, iris, not is_role and (side == "domain" or not domain)


def _fits(
    iris: tuple[str, ...], is_strict: bool, classes: ClassMatches
) -> Iterator[tuple[str, int, bool, bool, bool]]:
    """For each core class, and for none, the rest of a row of `sides`."""
    bounds = classes.bounds(iris)
    is_strict = is_strict and bool(iris) and all(map(classes.nouns, iris))
    for name in (None, *CLASSES):
        found = fit(name, bounds)
        is_near = bool(name) and found is Fit.YES
        if not is_strict or found is Fit.NO or (name and classes.holds(iris, name)):
            yield name or "", int(found), False, is_near, is_strict
        else:
            is_stranger = bool(name and is_near and not classes.is_akin(iris, name))
            yield name or "", int(Fit.MAYBE), is_stranger, is_near, is_strict
