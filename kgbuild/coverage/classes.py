"""Which class of a reference each of our classes comes closest to."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial

from kgbuild.classes import CLASSES, phrase_class
from kgbuild.coverage.results import ClassAlignment, Link
from kgbuild.coverage.scan import Excerpt
from kgbuild.coverage.terms import last_part
from kgbuild.language import wordnet
from kgbuild.rdf.iris import Iris
from kgbuild.search.relation_ranking import split_words
from kgbuild.tables import Tables

MIN_SUPPORT = 3
MIN_CONFIDENCE = 0.7
LINK_SUPPORT = 10
LINK_SHARE = 0.9

_UNIVERSAL = ("#Thing", "/Thing", "#NamedIndividual", "#Resource")


def align_classes(tables: Tables, excerpt: Excerpt, iris: Iris) -> list[ClassAlignment]:
    """Among the entities that both sides class, find the class that overlaps most with ours."""
    ours, theirs, both = _count_members(tables, excerpt)
    own_spaces = tuple({kind.removesuffix(last_part(kind)) for _, kind in excerpt.types})
    nouns = {other: " ".join(split_words(excerpt.label(other))) for other in theirs}

    def closeness(name: str, other: str) -> tuple[bool, bool, float, str]:
        """DBpedia's classes also lie under those of other vocabularies, which come last."""
        dice = 2 * both[name][other] / (ours[name] + theirs[other])
        return other.startswith(own_spaces), _is_called(name, nouns[other]), dice, other

    found = []
    for name, shared in both.items():
        needed = max(MIN_SUPPORT, MIN_CONFIDENCE * ours[name])
        likely = [o for o, n in shared.items() if n >= needed and not _is_below(name, nouns[o])]
        if likely:
            other = max(likely, key=partial(closeness, name))
            support = shared[other]
            link = _link(name, nouns[other], support, ours[name], theirs[other])
            confidence = round(support / ours[name], 3)
            found.append(ClassAlignment(iris.owl_class(name), other, support, confidence, link))
    return sorted(found, key=lambda a: (-a.support, a.ours))


def _link(name: str, noun: str, support: int, ours: int, theirs: int) -> Link | None:
    """Counts alone are not enough: every team that a reference knows may be a soccer club."""
    if support < max(LINK_SUPPORT, LINK_SHARE * ours):
        return None
    if _is_called(name, noun) and support >= LINK_SHARE * theirs:
        return "equivalent"
    return "narrower" if any(_is_called(above, noun) for above in CLASSES[name].lineage) else None


def _count_members(
    tables: Tables, excerpt: Excerpt
) -> tuple[Counter[str], Counter[str], dict[str, Counter[str]]]:
    """Of each of our classes, of each of theirs, and of each pair; subclasses' members included."""
    tables.scratch("their_types", "entity TEXT, type TEXT", excerpt.types)
    ours: Counter[str] = Counter()
    theirs: Counter[str] = Counter()
    both: dict[str, Counter[str]] = defaultdict(Counter)
    for own, types, count in tables.rows("""
        SELECT class, types, count(*) FROM entity_classes
        JOIN (SELECT entity, list(type ORDER BY type) AS types FROM their_types GROUP BY entity)
        USING (entity) GROUP BY ALL
    """):
        above = {name for kind in types for name in _ancestors(kind, excerpt.parents)}
        members = {name: count for name in above if not name.endswith(_UNIVERSAL)}
        if members and own in CLASSES:
            theirs.update(members)
            for name in CLASSES[own].lineage:
                ours[name] += count
                both[name].update(members)
    return ours, theirs, both


def _ancestors(name: str, parents: dict[str, set[str]]) -> Iterator[str]:
    found = [name]
    for below in found:
        yield below
        found.extend(parents.get(below, set()).difference(found))


def _is_called(name: str, noun: str) -> bool:
    """By its label, or by a word of its own synset, as Place is by "location"."""
    entry = CLASSES[name]
    is_synonym = any(synset in wordnet.senses(noun)[:1] for synset in entry.synsets[:1])
    return is_synonym or entry.label == noun


def _is_below(name: str, noun: str) -> bool:
    """Whether the noun stands for a subclass of ours, as "university" does for School."""
    other = phrase_class(noun)
    return other is not None and name in CLASSES[other].lineage[:-1]
