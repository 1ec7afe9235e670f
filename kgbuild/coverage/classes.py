"""Which class of a reference each of our classes comes closest to."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from kgbuild.coverage.results import ClassAlignment, Link
from kgbuild.coverage.scan import Excerpt
from kgbuild.coverage.terms import last_part
from kgbuild.coverage.wording import split_words
from kgbuild.entities.classes import CLASSES
from kgbuild.rdf.iris import Iris
from kgbuild.tables import Tables

MIN_SUPPORT = 3
MIN_CONFIDENCE = 0.7
LINK_SUPPORT = 10
LINK_SHARE = 0.9

_UNIVERSAL = ("#Thing", "/Thing", "#NamedIndividual", "#Resource")


def align_classes(tables: Tables, excerpt: Excerpt, iris: Iris) -> list[ClassAlignment]:
    """Among the entities that both sides class, find the class that overlaps most with ours."""
    ours: Counter[str] = Counter()
    theirs: Counter[str] = Counter()
    both: dict[str, Counter[str]] = defaultdict(Counter)
    for (own, types), count in _typings(tables, excerpt).items():
        above = {name for kind in types for name in _ancestors(kind, excerpt.parents)}
        weights = {name: count for name in above if not name.endswith(_UNIVERSAL)}
        theirs.update(weights)
        for name in CLASSES[own].lineage if weights else ():
            ours[name] += count
            both[name].update(weights)

    own_spaces = tuple({kind.removesuffix(last_part(kind)) for _, kind in excerpt.types})

    def closeness(name: str, other: str) -> tuple[bool, bool, float, str]:
        """DBpedia's classes also lie under those of other vocabularies, which come last."""
        dice = 2 * both[name][other] / (ours[name] + theirs[other])
        return other.startswith(own_spaces), _has_label(name, excerpt.label(other)), dice, other

    found = []
    for name, shared in both.items():
        likely = [
            other
            for other, count in shared.items()
            if count >= max(MIN_SUPPORT, MIN_CONFIDENCE * ours[name])
        ]
        if likely:
            other = max(likely, key=lambda other: closeness(name, other))
            support = shared[other]
            link = _link(support, ours[name], theirs[other], closeness(name, other)[1])
            confidence = round(support / ours[name], 3)
            found.append(ClassAlignment(iris.owl_class(name), other, support, confidence, link))
    return sorted(found, key=lambda a: (-a.support, a.ours))


def _link(support: int, ours: int, theirs: int, same_label: bool) -> Link | None:
    if support < max(LINK_SUPPORT, LINK_SHARE * ours):
        return None
    return "equivalent" if same_label and support >= LINK_SHARE * theirs else "narrower"


def _typings(tables: Tables, excerpt: Excerpt) -> Counter[tuple[str, tuple[str, ...]]]:
    tables.scratch("their_types", "entity TEXT, type TEXT", excerpt.types)
    rows = tables.rows("""
        SELECT class, list(type ORDER BY type) FROM entity_classes JOIN their_types USING (entity)
        GROUP BY entity, class
    """)
    return Counter((own, tuple(types)) for own, types in rows if own in CLASSES)


def _ancestors(name: str, parents: dict[str, set[str]]) -> Iterator[str]:
    found = [name]
    for below in found:
        yield below
        found.extend(parents.get(below, set()).difference(found))


def _has_label(name: str, label: str) -> bool:
    return CLASSES[name].label == " ".join(split_words(label)).replace("ization", "isation")
