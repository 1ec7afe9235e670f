"""An event as a short statement about the entity and one concept."""

from functools import partial

from kgbuild.maps.concepts import listed, shortened
from kgbuild.maps.entity_map import Concept, Status, Wording
from kgbuild.maps.events import REASONS, Clause, Slot

LONGEST_LIST = 3

_HERE = "\0"
_POSSESSIVES = ("his", "her", "its", "their")


def verb_wording(clause: Clause, subject: Slot, slot: Slot, concept: Concept) -> Wording:
    """The subject, the verb, all that completes it, and the concept's own argument."""
    parsed, negated = clause.parsed, clause.event.status == Status.NEGATED
    shown = [
        s
        for s in clause.slots
        if s.head not in (subject.head, *clause.verb.words)
        and (not s.concepts or s.concepts != subject.concepts)
        and (s.is_needed or s in (slot, clause.own) or _narrows(clause, s, negated))
    ]
    rest = {s.head: _worded(clause, s, concept) for s in shown}
    for head in set(parsed.under(clause.predicate, "prep")) - {s.head for s in clause.slots}:
        if head > clause.predicate and head not in clause.verb.words and not parsed.is_aside(head):
            rest[head] = shortened(parsed.resolved(*parsed.branch(head)))
    fronted = slot.head < clause.predicate and slot in shown and not slot.is_needed
    order = sorted(rest, key=lambda head: (fronted and head == slot.head, head))
    parts = [_worded(clause, subject, concept), clause.verb.text, *map(rest.__getitem__, order)]
    # After a clause, a circumstance would seem to belong to that clause.
    if fronted and not all(s.concepts for s in shown):
        parts.insert(0, f"{parts.pop()},")
    before, _, after = " ".join(parts).partition(_HERE)
    return Wording(before, concept.name, after)


def noun_wording(clause: Clause, entity: Concept, concept: Concept) -> Wording:
    """The noun phrase as the text has it: Apple's purchase of a startup."""
    event = clause.event
    start = min(entity.start, concept.start, event.start)
    end = max(entity.end, concept.end, event.end)
    resolved = partial(clause.parsed.resolved, entity_too=True)
    before, after = resolved(start, concept.start), resolved(concept.end, end)
    if clause.parsed.passage.text[concept.start : concept.end].lower() in _POSSESSIVES:
        after = f"'s{after}"
    return Wording(before, concept.name, after)


def _narrows(clause: Clause, slot: Slot, negated: bool) -> bool:
    """As in: wanted it *on their label*; did not tour *in May*."""
    if slot.head < clause.predicate or clause.parsed.is_aside(slot.head):
        return False
    is_detachable = slot.label in ("ARGM-TMP", *REASONS) and slot.preposition != "for"
    return negated or (bool(slot.preposition) and not is_detachable)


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
