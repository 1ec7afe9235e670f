"""Which properties of a reference our relations stand for, by links, labels and shared pairs."""

from collections import Counter
from collections.abc import Mapping

from kgbuild.coverage.declared import Declared
from kgbuild.coverage.evidence import Evidence, Pairing, gather_evidence
from kgbuild.coverage.results import Alignment, Kind, Link
from kgbuild.coverage.scan import Excerpt
from kgbuild.coverage.terms import last_part
from kgbuild.coverage.vocabulary import Term
from kgbuild.tables import Tables

MIN_SUPPORT = 3
LINK_SUPPORT = 5
CLEAR_SUPPORT = 8

FIT = 0.6
CLOSE_FIT = 0.9


def align_relations(
    tables: Tables, ours: Mapping[str, Term], excerpt: Excerpt, declared: Declared
) -> list[Alignment]:
    """The best supported first."""
    gathered = list(gather_evidence(tables, ours, excerpt))
    given = [
        _declared(ours[pairing[0]], pairing, evidence, declared.links[pairing])
        for pairing, evidence in gathered
        if pairing in declared.links and evidence.support
    ]
    # People often die where they were born, so shared pairs cannot overrule two definitions.
    learnt = [
        (pairing, evidence)
        for pairing, evidence in gathered
        if pairing not in declared.links
        and (evidence.same_label or not _both_defined(ours[pairing[0]], pairing[1], declared))
    ]
    found = [*given, *_learnt(learnt, ours)]
    return sorted(found, key=lambda a: (-a.support, a.relation, a.property, a.inverse))


def _declared(term: Term, pairing: Pairing, e: Evidence, link: Link) -> Alignment:
    """An axiom holds of every fact, so even here it is published only on strong evidence."""
    _, iri, inverse = pairing
    strong = _link(e)
    published = strong and (strong if link == "equivalent" else link)
    return Alignment(
        term.iri, iri, inverse, e.support, round(_confidence(e), 3), "declared", published
    )


def _both_defined(term: Term, iri: str, declared: Declared) -> bool:
    return iri in declared.properties and last_part(term.iri) in declared.defined


def _learnt(gathered: list[tuple[Pairing, Evidence]], ours: Mapping[str, Term]) -> list[Alignment]:
    plausible = [
        (pairing, evidence, kind)
        for pairing, evidence in gathered
        if (kind := _kind(evidence, ours[pairing[0]].facts))
    ]
    most: Counter[str] = Counter()
    for (name, iri, _), evidence, _ in plausible:
        most[name] = max(most[name], evidence.support)
        most[iri] = max(most[iri], evidence.support)
    return [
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
