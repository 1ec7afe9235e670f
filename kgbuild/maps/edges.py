"""The relations between the entity and its neighbours in one event (section 3.6 of the paper)."""

import re
from collections.abc import Iterator

from kgbuild.classes import phrase_class, top_class
from kgbuild.language.literals import MONTHS
from kgbuild.maps.completeness import can_be_stated
from kgbuild.maps.entity_map import Concept, Edge, Evidence, Question
from kgbuild.maps.events import REASONS, Clause, Slot
from kgbuild.maps.wording import LONGEST_LIST, noun_wording, verb_wording

_CIRCUMSTANCES = {
    "ARGM-LOC": Question.WHERE,
    "ARGM-TMP": Question.WHEN,
    "ARGM-COM": Question.WITH,
    **dict.fromkeys(REASONS, Question.WHY),
}
_COPULAS = ("be", "become", "remain")
_TIME = re.compile(
    rf"\d|\b(?:{'|'.join(MONTHS)}|[a-zA-Z]+day|(?i:last|next) (?:week|month|year|quarter))\b"
)
_SINCE_LAST = re.compile(r"\bfirst\b.* (?:since [^,]*|in \w+ years)$")
"""Its first tour in 40 years: no answer to when."""
_DATE = re.compile(rf"(?:\d\d? )?(?:{'|'.join(MONTHS)})[\d ,]*|(?:19|20)\d\d")


def edges_of(clause: Clause) -> Iterator[Edge]:
    own, entity = clause.own, clause.own.entity
    has_part = own.is_needed or own.label in _CIRCUMSTANCES
    subject = clause.subject if has_part and can_be_stated(clause) else None
    slots = clause.slots if subject else _within_noun_phrase(clause)
    acts = own.label == "ARG0" or (own is subject and not clause.verb.passive)
    # Who acts on the entity says more than what else that action involves.
    actors = [slot for slot in slots if slot.label == "ARG0" and slot.concepts and not acts]
    for slot in slots:
        if actors and slot.participant.is_core and slot not in (own, *actors):
            continue
        for concept in slot.concepts:
            question = _question(clause, slot, concept, acts)
            if entity and question and not concept.is_entity:
                yield Edge(
                    question,
                    verb_wording(clause, subject, slot, concept)
                    if subject
                    else noun_wording(clause, entity, concept),
                    own.participant.role,
                    slot.participant.role,
                    [Evidence(clause.event, entity, concept)],
                )


def _within_noun_phrase(clause: Clause) -> list[Slot]:
    """The arguments of a noun that are its possessor or follow a preposition, if the entity is."""
    if clause.parsed.sentence.words[clause.predicate].pos != "NOUN":
        return []
    if clause.parsed.lower(clause.own.head) == "its":  # "after its release" often looks ahead
        return []
    below = clause.parsed.under(clause.predicate, "poss", "prep", "agent")
    slots = [slot for slot in clause.slots if slot.head in below and slot.label not in REASONS]
    return [slot for slot in slots if slot is not clause.own] if clause.own in slots else []


def _question(clause: Clause, slot: Slot, concept: Concept, acts: bool) -> Question | None:
    own = clause.own
    if slot is own:  # the members of a long list have little to do with each other
        together = own.conjunction == "and" and len(own.concepts) <= LONGEST_LIST
        # In "the music of X and Y", Y may be the fellow of X rather than of the music.
        return Question.WITH if together and (concept.title or " of " not in concept.name) else None
    if _SINCE_LAST.search(clause.parsed.passage.text, clause.event.end, concept.end):
        return None
    if slot.preposition and _DATE.fullmatch(concept.name):
        return Question.WHEN
    if not slot.participant.is_core:
        question = _CIRCUMSTANCES.get(slot.label) if own.participant.is_core else None
        is_above = slot.head in clause.parsed.sentence.ancestors(clause.predicate)
        return question if question and not is_above and _answers(question, slot, concept) else None
    if clause.event.predicate in _COPULAS and not (slot.preposition or own.preposition):
        return Question.IS
    if "with" in (slot.preposition, own.preposition) and (concept.kind or concept.title):
        return Question.WITH
    return Question.DOES if acts else Question.UNDERGOES


def _answers(question: Question, slot: Slot, concept: Concept) -> bool:
    """Not "on tour" for when, "in fact" for where, or "for all models" for why."""
    if question == Question.WHEN:
        return bool(_TIME.search(concept.name))
    if question == Question.WHERE:
        kind = concept.name != "first place" and phrase_class(concept.noun)
        return concept.name[0].isupper() or bool(kind and top_class(kind) in ("Place", "Event"))
    return not (question == Question.WHY and slot.preposition == "for")
