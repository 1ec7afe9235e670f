"""From statements to relations: the stage that the pipeline runs."""

from collections import Counter
from pathlib import Path

from kgbuild.relations.axioms import CONVERSE_PAIRS, find_axioms, settle_core
from kgbuild.relations.categories import write_signatures
from kgbuild.relations.core import Core, load_core
from kgbuild.relations.default import default_synsets
from kgbuild.relations.labels import distinct_labels
from kgbuild.relations.medoids import Mapper
from kgbuild.relations.overrides import apply_overrides, read_overrides
from kgbuild.relations.pairs import assign, shared_pairs
from kgbuild.relations.paper import paper_synsets
from kgbuild.relations.registry import give_names, read_labels, read_registry, retired
from kgbuild.relations.rows import Relations, write_relations
from kgbuild.settings import Settings
from kgbuild.tables import Tables


def build_relations(
    tables: Tables,
    settings: Settings,
    *,
    previous: Path | None = None,
    overrides: Path | None = None,
    map: Mapper = map,
    core: Core | None = None,
) -> Counter[str]:
    """Write the tables of schemas/relations.py, but for the classes and entities' classes.

    `previous` is the folder of the last build's tables, whose names are kept, and `overrides` the
    user's file, which need not exist. `core` is the shipped one by default. Returns the statements
    left out, by reason.
    """
    core = core or load_core()
    changes = read_overrides(overrides, core.classes)
    by_paper = settings.method == "paper"
    if by_paper:
        core = core._replace(relations={})
        synsets = paper_synsets(tables, map)
    else:
        synsets = default_synsets(tables, core, read_labels(tables, previous), map)
    misfits = tables.value("SELECT count(*) FROM statements") - sum(s.uses for s in synsets)
    skipped = Counter({"statement whose relation does not take such arguments": misfits})
    skipped += apply_overrides(synsets, changes)
    synsets.sort(key=lambda synset: (-synset.uses, synset.members[0].usage.id))
    settle_core(synsets, core)
    assign(tables, (synset.members for synset in synsets))
    axioms = find_axioms(synsets, {} if by_paper else shared_pairs(tables, CONVERSE_PAIRS), core)
    labelled = distinct_labels(synsets, core)
    registry = read_registry(tables, previous)
    names = give_names(synsets, [name for _, name in labelled], registry, core)

    write_relations(
        tables, Relations(synsets, axioms, names, [label for label, _ in labelled]), core
    )
    tables.write_rows("retired_relations", retired(names, registry))
    tables.scratch("_names", "synset INTEGER, name VARCHAR", enumerate(names))
    tables.write(
        "assignments",
        "SELECT statement, name, reversed FROM _assigned JOIN _names USING (synset) ORDER BY 1",
    )
    write_signatures(tables)
    return skipped
