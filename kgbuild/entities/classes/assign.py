"""Weigh all the evidence of each entity's class."""

from typing import TYPE_CHECKING

from kgbuild.entities.classes.hierarchy import CLASSES
from kgbuild.entities.classes.nouns import category_class

if TYPE_CHECKING:
    from kgbuild.tables import Tables


def assign_classes(tables: "Tables") -> None:
    """Write the tables `classes` and `entity_classes`."""
    tables.write_rows(
        "classes",
        ((c.name, c.label, c.parent, next(iter(c.synsets), None)) for c in CLASSES.values()),
    )
    names = tables.rows("SELECT DISTINCT unnest(categories) FROM documents")
    tables.scratch(
        "_kinds", "cue VARCHAR, class VARCHAR", ((n, category_class(n)) for (n,) in names)
    )
    tables.write(
        "entity_classes",
        """
        SELECT subject, first(class ORDER BY votes DESC, class) FROM (
            SELECT subject, class, count(*) AS votes
            FROM (SELECT subject, unnest(categories) AS cue FROM documents) JOIN _kinds USING (cue)
            WHERE class IS NOT NULL AND subject IN (SELECT key FROM entities) GROUP BY ALL
        ) GROUP BY subject ORDER BY subject
        """,
    )
