"""The relations between the entity and its neighbours in one event (section 3.6 of the paper)."""

import re
from collections.abc import Iterator

from kgbuild.language import wordnet
from kgbuild.language.literals import MONTHS
from kgbuild.maps.entity_map import Concept, Edge, Evidence, Question
from kgbuild.maps.events import REASONS, Clause, Slot
from kgbuild.maps.wording import LONGEST_LIST, noun_wording, verb_wording

_CIRCUMSTANCES = {
    "ARGM-LOC": Question.WHERE,
    "ARGM-TMP": Question.WHEN,
    "ARGM-COM": Question.WITH,
    **dict.fromkeys(REASONS, Question.WHY),
}
_COMPLEMENTS = ("dobj", "attr", "oprd", "acomp", "xcomp", "dative")
_COPULAS = ("be", "become", "remain")
_TIME = re.compile(
    rf"\d|\b(?:{'|'.join(MONTHS)}|[a-zA-Z]+day|(?i:last|next) (?:week|month|year|quarter))\b"
)
_DATE = re.compile(rf"(?:\d\d? )?(?:{'|'.join(MONTHS)})[\d ,]*|(?:19|20)\d\d")


def edges_of(clause: Clause) -> Iterator[Edge]:
    own, entity = clause.own, clause.own.entity
    subject = clause.subject if _can_be_stated(clause) else None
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
    below = clause.parsed.under(clause.predicate, "poss", "prep", "agent")
    slots = [slot for slot in clause.slots if slot.head in below and slot.label not in REASONS]
    return [slot for slot in slots if slot is not clause.own] if clause.own in slots else []


def _can_be_stated(clause: Clause) -> bool:
    """It is a verb, its pronouns are resolved, and the tree agrees about its complements.

    "Named X" is not "named X the best", nor "the only game that X promised" "X promised the game".
    """
    words = clause.parsed.sentence.words
    verb, needed = words[clause.predicate], [s for s in clause.slots if s.is_needed]
    below = clause.parsed.under(clause.predicate, *_COMPLEMENTS)
    complements = [word for word in below if words[word].tag != "WDT"]
    return (
        verb.pos in ("VERB", "AUX")
        and verb.dep not in ("amod", "aux", "auxpass", "prep")
        and (verb.dep != "relcl" or any(slot.head == verb.head for slot in clause.slots))
        and (verb.lemma not in ("be", "have") or len({slot.concepts for slot in needed}) > 1)
        and len({slot.entity for slot in needed} - {None}) < 2
        and not clause.verb.text.startswith("to ")
        and all(s is clause.subject or _is_attached(clause, s) for s in needed)
        and (clause.own.is_needed or clause.own.label in _CIRCUMSTANCES)
        and {slot.head for slot in needed}.issuperset(complements)
        and all(slot.concepts or slot.participant.words for slot in needed)
    )


def _is_attached(clause: Clause, slot: Slot) -> bool:
    """It hangs from the verb, or is a name in front of its clause: Bleach, which X recorded."""
    words = clause.parsed.sentence.words
    is_antecedent = words[clause.predicate].head == slot.head and bool(slot.concepts)
    return words[slot.head].head == clause.predicate or (
        is_antecedent and bool(slot.concepts[0].title)
    )


def _question(clause: Clause, slot: Slot, concept: Concept, acts: bool) -> Question | None:
    own = clause.own
    if slot is own:  # the members of a long list have little to do with each other
        together = own.conjunction == "and" and len(own.concepts) <= LONGEST_LIST
        return Question.WITH if together else None
    if slot.preposition and _DATE.fullmatch(concept.name):
        return Question.WHEN
    if not slot.participant.is_core:
        question = _CIRCUMSTANCES.get(slot.label) if own.participant.is_core else None
        vague = {
            Question.WHEN: not _TIME.search(concept.name),
            Question.WHERE: not _is_place(concept),
        }
        return None if question and vague.get(question) else question
    if clause.event.predicate in _COPULAS and not (slot.preposition or own.preposition):
        return Question.IS
    if "with" in (slot.preposition, own.preposition) and (concept.kind or concept.title):
        return Question.WITH
    return Question.DOES if acts else Question.UNDERGOES


def _is_place(concept: Concept) -> bool:
    """Not "in fact" or "in a statement"."""
    is_concrete = wordnet.is_kind_of(concept.noun, "physical_entity.n.01")
    return bool(concept.title) or concept.name[0].isupper() or is_concrete
