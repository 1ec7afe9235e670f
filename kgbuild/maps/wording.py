"""An event as a short statement about the entity and one concept."""

from kgbuild.maps.concepts import listed
from kgbuild.maps.entity_map import Concept, Status, Wording
from kgbuild.maps.events import Clause, Slot

LONGEST_LIST = 3

_HERE = "\0"
_POSSESSIVES = ("his", "her", "its", "their")


def verb_wording(clause: Clause, subject: Slot, slot: Slot, concept: Concept) -> Wording:
    """The subject, the verb, all that completes it, and the concept's own argument."""
    shown = [slot, clause.own, *(s for s in clause.slots if s.is_needed)]
    if clause.event.status == Status.NEGATED:  # "did not tour in May" is not "did not tour"
        shown += [s for s in clause.slots if s.head > clause.predicate]
    rest = [
        s
        for s in clause.slots
        if s in shown and s.head not in (subject.head, *clause.verb.words)
        if not s.concepts or s.concepts != subject.concepts
    ]
    rest.sort(key=lambda s: (not s.is_needed and s.head < clause.predicate, s.head))
    first, *others = (_worded(clause, s, concept) for s in (subject, *rest))
    parts = [first, clause.verb.text, *others]
    # After a clause, a circumstance would seem to belong to that clause.
    if rest[-1:] == [slot] and not slot.is_needed and not all(s.concepts for s in rest):
        parts.insert(0, f"{parts.pop()},")
    before, _, after = " ".join(parts).partition(_HERE)
    return Wording(before, concept.name, after)


def noun_wording(clause: Clause, entity: Concept, concept: Concept) -> Wording:
    """The noun phrase as the text has it: Apple's purchase of a startup."""
    event = clause.event
    start = min(entity.start, concept.start, event.start)
    end = max(entity.end, concept.end, event.end)
    resolved = clause.parsed.resolved
    before, after = resolved(start, concept.start), resolved(concept.end, end)
    if clause.parsed.passage.text[concept.start : concept.end].lower() in _POSSESSIVES:
        after = f"'s{after}"
    return Wording(before, concept.name, after)


def _worded(clause: Clause, slot: Slot, focus: Concept) -> str:
    shown = slot.concepts
    if len(shown) > LONGEST_LIST:
        shown = tuple(c for c in shown if c is focus or c.is_entity) or shown[:2]
    names = [
        ("" if c.is_entity else clause.parsed.determiner(c)) + (_HERE if c is focus else c.name)
        for c in shown
    ]
    names += ["others"] * (len(shown) < len(slot.concepts))
    return f"{slot.preposition} {listed(names, slot.conjunction)}".strip() if names else slot.text
