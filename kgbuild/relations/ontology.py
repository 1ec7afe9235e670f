"""From instances to relations: the stage that the pipeline runs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from kgbuild.relations import signatures
from kgbuild.relations.categories import EntityCategories, read_entity_categories
from kgbuild.relations.default import default_synsets
from kgbuild.relations.domains import domain_and_range
from kgbuild.relations.medoids import Mapper
from kgbuild.relations.paper import paper_synsets
from kgbuild.relations.registry import give_names, read_registry, retired
from kgbuild.relations.synset import Classes, Synset
from kgbuild.settings import Settings
from kgbuild.tables import Tables

_LITERAL_RANGES = {"date": "date", "number": "decimal"}


def build_relations(
    tables: Tables,
    settings: Settings,
    *,
    previous: Path | None = None,
    overrides: Path | None = None,
    map: Mapper = map,
) -> Counter[str]:
    """Write `relations`, `retired_relations`, `phrases`, `signatures` and `assignments`.

    `previous` is the folder of the last build's tables, whose names are kept, and `overrides` the
    user's file, which need not exist. Returns the instances left out, by reason.
    """
    categories = read_entity_categories(tables)
    if settings.method == "paper":
        synsets = paper_synsets(tables, categories, map)
    else:
        synsets = default_synsets(tables, map)
    synsets.sort(key=lambda synset: (-synset.uses, synset.members[0].usage.id))
    _assign(tables, synsets)
    classes = [domain_and_range(synset.members) for synset in synsets]
    registry = read_registry(tables, previous)
    names = give_names(synsets, classes, registry)

    tables.write_rows("relations", _relation_rows(synsets, classes, names))
    tables.write_rows("retired_relations", retired(names, registry))
    tables.write_rows("phrases", _phrase_rows(synsets, names))
    tables.write_rows("signatures", _signature_rows(tables, categories, names))
    tables.scratch("_names", "synset INTEGER, name VARCHAR", enumerate(names))
    tables.write(
        "assignments",
        "SELECT instance, name, reversed FROM _assigned JOIN _names USING (synset) ORDER BY 1",
    )
    return Counter()


def _assign(tables: Tables, synsets: Sequence[Synset]) -> None:
    """Make the table `_assigned(instance, synset, reversed)`."""
    tables.scratch(
        "_members",
        "usage BIGINT, synset INTEGER, reversed BOOLEAN",
        ((m.usage.id, i, m.reversed) for i, synset in enumerate(synsets) for m in synset.members),
    )
    tables.engine.execute(
        """CREATE OR REPLACE TABLE _assigned AS
        SELECT instance, synset, reversed FROM _usage_of JOIN _members USING (usage)"""
    )


def _relation_rows(
    synsets: Sequence[Synset], classes: Sequence[Classes], names: Sequence[str]
) -> Iterator[tuple[object, ...]]:
    for synset, (domain, range_), name in zip(synsets, classes, names, strict=True):
        literal = synset.value != "entity"
        range_ = _LITERAL_RANGES.get(synset.value, range_)
        yield name, synset.label, literal, domain, range_, False, None, None


def _phrase_rows(
    synsets: Sequence[Synset], names: Sequence[str]
) -> Iterator[tuple[str, str, bool, int]]:
    for synset, name in zip(synsets, names, strict=True):
        uses = Counter({(phrase, False): 0 for phrase in synset.unused_phrases})
        for usage, reversed_ in synset.members:
            uses[usage.phrase, reversed_] += usage.uses
        yield from ((name, *phrase, count) for phrase, count in uses.most_common())


def _signature_rows(
    tables: Tables, categories: EntityCategories, names: Sequence[str]
) -> Iterator[tuple[str, str, str, float]]:
    for side, arguments in (("domain", "object, subject"), ("range", "subject, object")):
        columns = tables.engine.execute(
            f"""SELECT synset, row::INTEGER FROM instances JOIN _assigned ON instance = id
            JOIN _rows_of ON entity = if(reversed, {arguments})"""
        ).fetchnumpy()
        synsets, entities = (np.asarray(column) for column in columns.values())
        counts = signatures.occurrences(synsets, entities, (len(names), categories.counts.shape[0]))
        for number, category, weight in signatures.leading_categories(counts, categories):
            yield names[number], side, category, weight
