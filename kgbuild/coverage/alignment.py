"""Which properties of a reference our relations stand for, from shared pairs and from labels."""

from collections import Counter
from collections.abc import Mapping

from kgbuild.coverage.evidence import Evidence, gather_evidence
from kgbuild.coverage.results import Alignment, Kind, Link
from kgbuild.coverage.scan import Excerpt
from kgbuild.coverage.vocabulary import Term
from kgbuild.tables import Tables

MIN_SUPPORT = 3
LINK_SUPPORT = 5
CLEAR_SUPPORT = 8

FIT = 0.6
CLOSE_FIT = 0.9


def align_relations(tables: Tables, ours: Mapping[str, Term], excerpt: Excerpt) -> list[Alignment]:
    """The best supported first."""
    plausible = [
        (pairing, evidence, kind)
        for pairing, evidence in gather_evidence(tables, ours, excerpt)
        if (kind := _kind(evidence, ours[pairing[0]].facts))
    ]
    most: Counter[str] = Counter()
    for (name, iri, _), evidence, _ in plausible:
        most[name] = max(most[name], evidence.support)
        most[iri] = max(most[iri], evidence.support)
    found = [
        Alignment(
            ours[name].iri,
            iri,
            inverse,
            evidence.support,
            round(_reverse_confidence(evidence) if kind == "broader" else _confidence(evidence), 3),
            kind,
            None if kind == "broader" else _link(evidence),
        )
        for (name, iri, inverse), evidence, kind in plausible
        if kind != "pairs" or _is_no_accident(evidence, rival=max(most[name], most[iri]))
    ]
    return sorted(found, key=lambda a: (-a.support, a.relation, a.property, a.inverse))


def _confidence(e: Evidence) -> float:
    """That our fact implies theirs. A label counts as two pairs for, and doubt as one against."""
    prior = 2 if e.same_label else 1 if e.shared_word else 0
    return (e.support + prior) / (e.ours_tested + prior + 1)


def _reverse_confidence(e: Evidence) -> float:
    """That their fact implies ours."""
    return e.support / (e.theirs_tested + 1)


def _kind(e: Evidence, facts: int) -> Kind | None:
    if _has_the_label(e, facts):
        return "label"
    if e.support < MIN_SUPPORT:
        return None
    if _implies(e):
        return "pairs"
    return "broader" if _is_implied(e) else None


def _has_the_label(e: Evidence, facts: int) -> bool:
    """With no shared pair, the classes must show that the word has the same sense."""
    if not e.same_label or _confidence(e) < 0.2:
        return False
    if e.support:
        return e.support >= MIN_SUPPORT or _fits(e.ours_fit)
    return facts >= MIN_SUPPORT and e.theirs_tested > 0 and (e.ours_fit or 0) >= CLOSE_FIT


def _implies(e: Evidence) -> bool:
    """A reference may spread one meaning over several properties, so a shared word needs less."""
    needed = 0.2 if e.shared_word and e.support >= CLEAR_SUPPORT else 0.6
    return _confidence(e) >= needed and _fits(e.ours_fit)


def _is_no_accident(e: Evidence, rival: int) -> bool:
    """A few pairs may be chance, as those who "met" often married, so all else must agree."""
    if e.shared_word or e.support >= CLEAR_SUPPORT:
        return True
    return e.support >= max(rival, e.ours_tested - 1) and _fits(e.ours_fit, CLOSE_FIT)


def _is_implied(e: Evidence) -> bool:
    """A vague relation holds a few pairs of almost any property, so then its classes must fit."""
    fits = _fits(e.theirs_fit) and (e.support >= CLEAR_SUPPORT or _fits(e.ours_fit))
    return fits and _reverse_confidence(e) >= (0.6 if e.shared_word else 0.75)


def _fits(share: float | None, needed: float = FIT) -> bool:
    return share is None or share >= needed


def _link(e: Evidence) -> Link | None:
    needed = LINK_SUPPORT if e.shared_word else CLEAR_SUPPORT
    if e.support < needed or _confidence(e) < 0.8 or (e.ours_fit or 0) < CLOSE_FIT:
        return None
    return "equivalent" if e.same_label and _reverse_confidence(e) >= 0.7 else "narrower"
