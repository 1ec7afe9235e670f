"""Domains and ranges that facts support: the narrowest class that the typed arguments obey."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kgbuild.classes import Hierarchy
from kgbuild.tables import Tables

# A reasoner gives the class to every argument, so it takes many distinct ones that have it.
TYPED_FOR_TOP_CLASS = 5
TYPED_FOR_SUBCLASS = 20
FEWEST_PARTNERS = 3
"""On the other side. The items of one page's list are alike whatever the relation takes."""

# A domain must also hold the subjects that a reasoner will bring from other relations. Where a core
# relation takes several classes, a graph may have use for only one.
_ARGUMENTS = f"""
    WITH sides AS (
        SELECT implied AS synset, unnest([reversed = turned, reversed <> turned]) AS is_domain,
            unnest([subject_class, object_class]) AS class, unnest([subjects, objects]) AS count
        FROM _members JOIN _follows USING (synset) JOIN _usages USING (usage)
    ), counts AS (
        SELECT synset, is_domain, list(class) AS classes, list(count) AS counts
        FROM (SELECT synset, is_domain, class, sum(count) AS count FROM sides GROUP BY ALL)
        GROUP BY synset, is_domain
        QUALIFY sum(count) FILTER (class IS NOT NULL) >= {TYPED_FOR_TOP_CLASS}
            AND min(sum(count)) OVER (PARTITION BY synset) >= {FEWEST_PARTNERS}
    )
    SELECT synset, is_domain, classes, counts, if(is_domain, domain, range),
        if(own.core IS NULL, NULL, if(is_domain, subjects, objects)) AS listed
    FROM counts JOIN _synsets AS own USING (synset)
    LEFT JOIN _core ON _core.core = coalesce(own.core, under)
    WHERE own.core IS NULL OR len(listed) > 1
"""

_BOUNDS = """
    SELECT own.synset, coalesce(d.class, domain) AS domain, coalesce(r.class, range) AS range
    FROM _synsets AS own LEFT JOIN _core ON _core.core = coalesce(own.core, under)
    LEFT JOIN (FROM _shown WHERE is_domain) AS d ON d.synset = own.synset
    LEFT JOIN (FROM _shown WHERE NOT is_domain) AS r ON r.synset = own.synset
"""


def find_domains(tables: Tables, classes: Hierarchy) -> None:
    """Make `_bounds(synset, domain, range)`. The core's hold where the facts show no narrower."""
    schema = "synset INTEGER, is_domain BOOLEAN, class VARCHAR"
    tables.scratch("_shown", schema, _shown(tables, classes))
    tables.engine.execute(f"CREATE OR REPLACE TABLE _bounds AS {_BOUNDS}")


def obeyed_class(arguments: Counter[str | None], classes: Hierarchy) -> str | None:
    """
    >>> from kgbuild.classes import CLASSES
    >>> [obeyed_class(Counter({"Album": n, "Song": 1}), CLASSES) for n in (30, 9, 2)]
    ['MusicalWork', 'Work', None]
    """
    untyped = arguments[None]
    typed = arguments.total() - untyped
    if typed < max(TYPED_FOR_TOP_CLASS, 2 * untyped):
        return None
    shared = classes.shared(name for name in arguments if name)
    if typed < max(TYPED_FOR_SUBCLASS, 10 * untyped):
        shared = [name for name in shared if not classes[name].parent]
    return next(iter(shared), None)


def _shown(tables: Tables, classes: Hierarchy) -> Iterator[tuple[int, bool, str]]:
    for synset, is_domain, names, counts, defined, listed in tables.rows(_ARGUMENTS):
        found = obeyed_class(Counter(dict(zip(names, counts, strict=True))), classes)
        if listed:
            found = _listed(found, listed, classes)
        if found and found != "Concept" and classes.is_within(found, defined):
            yield synset, is_domain, found


def _listed(found: str | None, listed: Sequence[str], classes: Hierarchy) -> str | None:
    """A core relation gets no class that its definition does not name."""
    return next((name for name in listed if classes.is_within(found, name)), None)
