"""The relations between the entity and its neighbours in one event (section 3.6 of the paper)."""

import re
from collections.abc import Iterator

from kgbuild.classes import phrase_class, top_class
from kgbuild.language.literals import MONTHS
from kgbuild.language.word_lists import word_list
from kgbuild.maps.completeness import can_be_stated
from kgbuild.maps.entity_map import Answer, Concept, Edge, Evidence, Question
from kgbuild.maps.events import REASONS, Clause, Slot
from kgbuild.maps.headlines import Headline, headline

_CIRCUMSTANCES = {
    "ARGM-LOC": Question.WHERE,
    "ARGM-TMP": Question.WHEN,
    "ARGM-COM": Question.WITH,
    **dict.fromkeys(REASONS, Question.WHY),
}
_COPULAS = word_list("maps.copulas")
_LONGEST_LIST = 3
_TIME = re.compile(
    rf"\d|\b(?:{'|'.join(MONTHS)}|[a-zA-Z]+day|(?i:last|next) (?:week|month|year|quarter))\b"
)
_SINCE_LAST = re.compile(r"\bfirst\b.* (?:since [^,]*|in \w+ years)$")
"""Its first tour in 40 years: no answer to when."""
_DATE = re.compile(
    rf"(?:(?:early|late) |mid-)?(?:(?:\d\d? )?(?:{'|'.join(MONTHS)})[\d ,]*|(?:1[5-9]|20)\d\d)"
)


def edges_of(clauses: list[Clause]) -> Iterator[Edge]:
    """At most one for each clause of a sentence, and none for a clause that another one shows."""
    shown: set[int] = set()
    for clause in clauses:
        if not clause.subject or clause.predicate in shown:
            continue
        line = headline(clause, clause.subject, _opening_date(clause))
        if can_be_stated(line, clause.subject) and (edge := _edge(line)):
            shown.update(line.tail)
            yield edge


def _opening_date(clause: Clause) -> Slot | None:
    words = clause.parsed.sentence.words
    first, verb = min(clause.verb.words), words[clause.predicate]
    governing = (clause.predicate, verb.head if verb.dep == "xcomp" else None)
    for slot in clause.slots:
        is_own = words[slot.head].head in governing
        is_date = len(slot.concepts) == 1 and _DATE.fullmatch(slot.concepts[0].name)
        if is_date and slot.preposition and is_own and not slot.is_needed:
            text = clause.parsed.passage.text[slice(*clause.parsed.branch(slot.head))]
            if text.lower() == f"{slot.preposition} {slot.concepts[0].name}".lower():
                return slot if slot.head < first else None
    return None


def _edge(line: Headline) -> Edge | None:
    clause, entity = line.clause, line.clause.own.entity
    has_part = clause.own.is_needed or clause.own.label in _CIRCUMSTANCES
    if not entity or not has_part or not line.shows(entity):
        return None
    found = sorted(_answers(line), key=lambda answer: -_interest(answer[0], answer[2]))
    if not found:
        return None
    answers = {question: (slot, concept) for question, slot, concept in reversed(found)}
    question, slot, concept = found[0]
    return Edge(
        question,
        line.wording(concept),
        clause.own.participant.role,
        slot.participant.role,
        [Evidence(clause.event, entity, concept)],
        also=tuple(
            Answer(other, line.wording(answers[other][1]))
            for other in Question
            if other in answers and other != question
        ),
    )


def _answers(line: Headline) -> Iterator[tuple[Question, Slot, Concept]]:
    clause, own = line.clause, line.clause.own
    acts = own.label == "ARG0" or (own is clause.subject and not clause.verb.passive)
    # Who acts on the entity says more than what else that action involves.
    actors = [s for s in clause.slots if s.label == "ARG0" and s.concepts and not acts]
    for slot in clause.slots:
        if actors and slot.participant.is_core and slot not in (own, *actors):
            continue
        for concept in slot.concepts:
            question = _question(clause, slot, concept, acts)
            if question and not concept.is_entity and line.shows(concept):
                yield question, slot, concept


def _interest(question: Question, concept: Concept) -> int:
    """An event is filed once: under its reason, or else a name, a date, and last a common noun."""
    if question == Question.WHY:
        return 5
    if question == Question.WHEN:
        return 1
    if question == Question.IS or (concept.title and not concept.name.islower()):
        return 2 if question == Question.WHERE else 4 if question == Question.WITH else 3
    return 0


def _question(clause: Clause, slot: Slot, concept: Concept, acts: bool) -> Question | None:
    own = clause.own
    if slot is own:  # the members of a long list have little to do with each other
        together = own.conjunction == "and" and len(own.concepts) <= _LONGEST_LIST
        # In "the music of X and Y", Y may be the fellow of X rather than of the music.
        return Question.WITH if together and concept.title else None
    if _SINCE_LAST.search(clause.parsed.passage.text, clause.event.end, concept.end):
        return None
    if slot.preposition and _DATE.fullmatch(concept.name):
        return Question.WHEN
    if not slot.participant.is_core and _top(concept) != "Work":
        question = _CIRCUMSTANCES.get(slot.label) if own.participant.is_core else None
        is_above = slot.head in clause.parsed.sentence.ancestors(clause.predicate)
        return question if question and not is_above and _fits(question, slot, concept) else None
    if clause.event.predicate in _COPULAS:
        is_kind = not (slot.preposition or own.preposition or concept.name.isdigit())
        return Question.IS if is_kind else None
    if "with" in (slot.preposition, own.preposition) and _is_agent(concept):
        return Question.WITH
    return Question.DOES if acts else Question.UNDERGOES


def _is_agent(concept: Concept) -> bool:
    """One works with a person or a firm, and only ends with a song."""
    return _top(concept) in ("Person", "Organisation")


def _top(concept: Concept) -> str | None:
    return top_class(concept.kind) if concept.kind else None


def _fits(question: Question, slot: Slot, concept: Concept) -> bool:
    """Not "on tour" for when, "in fact" for where, or "for all models" for why."""
    if question == Question.WHEN:
        return bool(_TIME.search(concept.name))
    if question == Question.WHERE:
        kind = concept.kind or (concept.name != "first place" and phrase_class(concept.noun))
        if not kind:
            return concept.name[0].isupper() and not _TIME.search(" ".join(slot.participant.words))
        return top_class(kind) in ("Place", "Event", "Organisation")
    if question == Question.WITH:
        return bool(concept.title) or _is_agent(concept)
    return slot.preposition not in ("for", "to")
