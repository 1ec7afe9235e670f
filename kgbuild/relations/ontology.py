"""From statements to relations: the stage that the pipeline runs."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from kgbuild.relations.axioms import find_axioms
from kgbuild.relations.categories import write_signatures
from kgbuild.relations.core import Core, load_core
from kgbuild.relations.default import default_synsets
from kgbuild.relations.domains import find_domains
from kgbuild.relations.drafts import write_drafts
from kgbuild.relations.labels import distinguish_labels
from kgbuild.relations.medoids import Mapper
from kgbuild.relations.overrides import DROPPED, apply_overrides, read_overrides
from kgbuild.relations.paper import paper_synsets
from kgbuild.relations.registry import former_labels, give_names
from kgbuild.relations.rows import write_relations
from kgbuild.relations.synset import Synset
from kgbuild.relations.usages import group_statements
from kgbuild.settings import Settings
from kgbuild.tables import Tables

MISFIT = "statement whose relation does not take such arguments"

_UNFILED = "SELECT count(*) - (SELECT count(*) FROM assignments) FROM statements"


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
    synsets: Iterable[Synset]
    if by_paper:
        core = core._replace(relations={})
        synsets = paper_synsets(tables, map)
    else:
        group_statements(tables, labels=former_labels(previous))
        synsets = default_synsets(tables, core, map)
    skipped: Counter[str] = Counter()
    write_drafts(tables, apply_overrides(synsets, changes, skipped), core)
    find_axioms(tables, from_pairs=not by_paper)
    find_domains(tables, core.classes)
    distinguish_labels(tables, core)
    give_names(tables, previous, core)
    write_relations(tables, core)
    write_signatures(tables)
    skipped[MISFIT] = tables.value(_UNFILED) - skipped[DROPPED]
    return +skipped
