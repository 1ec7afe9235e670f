"""From statements to relations: the stage that the pipeline runs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from kgbuild.relations import signatures
from kgbuild.relations.axioms import CONVERSE_PAIRS, Axioms, find_axioms
from kgbuild.relations.categories import EntityCategories, read_entity_categories
from kgbuild.relations.default import default_synsets
from kgbuild.relations.medoids import Mapper
from kgbuild.relations.overrides import apply_overrides, read_overrides
from kgbuild.relations.pairs import assign, shared_pairs
from kgbuild.relations.paper import paper_synsets
from kgbuild.relations.registry import give_names, read_labels, read_registry, retired
from kgbuild.relations.synset import Synset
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
    user's file, which need not exist. Returns the statements left out, by reason.
    """
    changes = read_overrides(overrides)
    categories = read_entity_categories(tables)
    by_paper = settings.method == "paper"
    if by_paper:
        synsets = paper_synsets(tables, categories, map)
    else:
        synsets = default_synsets(tables, read_labels(tables, previous), map)
    skipped = apply_overrides(synsets, changes)
    synsets.sort(key=lambda synset: (-synset.uses, synset.members[0].usage.id))
    assign(tables, (synset.members for synset in synsets))
    axioms = find_axioms(synsets, {} if by_paper else shared_pairs(tables, CONVERSE_PAIRS))
    registry = read_registry(tables, previous)
    names = give_names(synsets, [each.classes for each in axioms], registry)

    tables.write_rows("relations", _relation_rows(synsets, axioms, names))
    tables.write_rows("retired_relations", retired(names, registry))
    tables.write_rows("phrases", _phrase_rows(synsets, names))
    tables.write_rows("signatures", _signature_rows(tables, categories, names))
    tables.scratch("_names", "synset INTEGER, name VARCHAR", enumerate(names))
    tables.write(
        "assignments",
        "SELECT statement, name, reversed FROM _assigned JOIN _names USING (synset) ORDER BY 1",
    )
    return skipped


def _relation_rows(
    synsets: Sequence[Synset], axioms: Sequence[Axioms], names: Sequence[str]
) -> Iterator[tuple[object, ...]]:
    for number, (synset, own) in enumerate(zip(synsets, axioms, strict=True)):
        symmetric = own.inverse == number
        yield (
            names[number],
            synset.label,
            synset.value != "entity",
            own.classes[0],
            _LITERAL_RANGES.get(synset.value, own.classes[1]),
            symmetric,
            None if own.parent is None else names[own.parent],
            None if own.inverse is None or symmetric else names[own.inverse],
        )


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
            f"""SELECT synset, row::INTEGER FROM statements JOIN _assigned ON statement = id
            JOIN _rows_of ON entity = if(reversed, {arguments})"""
        ).fetchnumpy()
        synsets, entities = (np.asarray(column) for column in columns.values())
        counts = signatures.occurrences(synsets, entities, (len(names), categories.counts.shape[0]))
        for number, category, weight in signatures.leading_categories(counts, categories):
            yield names[number], side, category, weight
