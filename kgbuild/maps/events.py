"""The frames of a passage in which the entity has a role (section 3.5 of the paper)."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from kgbuild.language.assertion import Mode, stance
from kgbuild.language.word_lists import PRONOUNS
from kgbuild.maps.concepts import Parsed
from kgbuild.maps.entity_map import Concept, Event, Participant, Status
from kgbuild.maps.verbs import Verb, subject_in_tree, verb_of
from kgbuild.roles.propbank import Rolesets, role_name
from kgbuild.roles.sentence import Frame
from kgbuild.roles.text import span

REASONS = ("ARGM-CAU", "ARGM-PRP")

_COMPLETING = ("ARGM-DIR", "ARGM-GOL", "ARGM-PRD", "ARGM-EXT")
_WIDEST_GAP = 7
_STATUSES = {Mode.STATED: Status.STATED, Mode.DENIED: Status.NEGATED}


class Slot(NamedTuple):
    """An argument, with what is needed to word a statement."""

    participant: Participant
    head: int
    preposition: str
    conjunction: str

    @property
    def label(self) -> str:
        return self.participant.label

    @property
    def concepts(self) -> tuple[Concept, ...]:
        return self.participant.concepts

    @property
    def is_needed(self) -> bool:
        """A statement would be incomplete without it."""
        return self.participant.is_core or self.label in _COMPLETING or self.preposition == "as"

    @property
    def entity(self) -> Concept | None:
        return next((concept for concept in self.concepts if concept.is_entity), None)


class Clause(NamedTuple):
    """An event with its place in the tree."""

    event: Event
    parsed: Parsed
    predicate: int
    verb: Verb
    slots: list[Slot]
    subject: Slot | None
    own: Slot
    """The one that the entity fills."""
    mode: Mode

    def described(self, head: int) -> int:
        return _described(self.parsed, self.predicate, head)


def read_clauses(parsed: Parsed, rolesets: Rolesets) -> Iterator[Clause]:
    for frame in parsed.sentence.frames:
        predicate = frame.predicate
        word = parsed.sentence.words[predicate]
        slots = [
            _slot(parsed, frame, label, head, rolesets)
            for label, head in frame.arguments
            if label.startswith("ARG")  # R-ARG0 and C-ARG1 only repeat or continue another
        ]
        own = next((slot for slot in slots if slot.entity), None)
        # A word of a name is no event, and a light verb leaves its event to its noun.
        is_event = not parsed.reference(predicate) and not frame.sense.endswith(".LV")
        if (
            own
            and is_event
            and not _is_another_it(parsed, own, predicate)
            and not _is_another_they(parsed, own)
            and not _ends_anothers_list(parsed, own)
            and (mode := _mode(parsed, predicate)) not in (Mode.SUPPOSED, Mode.FRAMED)
        ):
            subject = _subject(parsed, predicate, slots)
            verb = verb_of(parsed, predicate)
            event = Event(
                "".join(word.form.rpartition("-")[:2]).lower() + word.lemma.lower(),
                frame.sense,
                _STATUSES.get(mode, Status.POSSIBLE),
                word.start,
                word.end,
                tuple(slot.participant for slot in slots if slot.participant.words),
                parsed.passage,
                verb.text,
            )
            yield Clause(event, parsed, predicate, verb, slots, subject, own, mode)


def _mode(parsed: Parsed, word: int) -> Mode:
    """By the judge that also decides what is a fact."""
    tree = parsed.sentence.tree
    return stance(tree[word], tree).mode


def _slot(parsed: Parsed, frame: Frame, label: str, head: int, rolesets: Rolesets) -> Slot:
    start, end = span(parsed.sentence, frame, head)
    text = parsed.passage.text[start:end]
    preposition, below = parsed.preposition(head)
    heads = parsed.conjuncts(_described(parsed, frame.predicate, below))
    concepts = [concept for word in heads if (concept := parsed.concept(word))]
    if len(concepts) < len(heads) and not any(concept.is_entity for concept in concepts):
        concepts = []
    concepts = list(_unbroken(parsed.passage.text, concepts))
    if not concepts and label in REASONS and text.count(" ") > 1:
        preposition, concepts = "", [Concept(text, start, end)]
    name = role_name(label, frame.sense, rolesets)
    words = parsed.content_words(start, end) or tuple(concept.name for concept in concepts)
    either = any(parsed.lower(cc) == "or" for word in heads for cc in parsed.under(word, "cc"))
    participant = Participant(label, name, words, tuple(dict.fromkeys(concepts)))
    return Slot(participant, head, preposition, "or" if either else "and")


def _is_another_it(parsed: Parsed, slot: Slot, predicate: int) -> bool:
    """The tree overrules the anaphora rules: it was said that; though the album failed, it sold."""
    if parsed.lower(slot.head) != "it":
        return False
    is_empty = parsed.under(predicate, "nsubjpass") and parsed.under(predicate, "ccomp")
    return bool(is_empty) or any(
        word.dep in ("nsubj", "nsubjpass") and word.tag == "NN" and not parsed.reference(number)
        for number, word in enumerate(parsed.sentence.words[: slot.head])
    )


def _is_another_they(parsed: Parsed, slot: Slot) -> bool:
    """A pronoun does not mean what its sentence goes on to name: they left when X split."""
    if parsed.sentence.words[slot.head].tag != "PRP":
        return False
    own = (r for r in parsed.passage.references if r.is_entity)
    named = [r.start for r in own if parsed.passage.text[r.start : r.end].lower() not in PRONOUNS]
    pronouns = [w.start for w in parsed.sentence.words[: slot.head + 1] if w.tag == "PRP"]
    return bool(named) and min(pronouns) < min(named)


def _ends_anothers_list(parsed: Parsed, slot: Slot) -> bool:
    """In "with Lee of Acme and X", the list may be what Lee is of."""
    if len(slot.concepts) < 2 or not slot.entity:
        return False
    return " of " in parsed.passage.text[slot.concepts[0].end : slot.entity.start + 1]


def _described(parsed: Parsed, predicate: int, head: int) -> int:
    """In "X is a band formed in Leeds", it is X that was formed."""
    words = parsed.sentence.words
    noun, copula = words[head], words[head].head
    if words[predicate].head != head or noun.dep != "attr" or words[copula].lemma != "be":
        return head
    is_plain = _mode(parsed, copula) is Mode.STATED and noun.pos == "NOUN"
    named = [word for word in parsed.under(copula, "nsubj") if parsed.reference(word)]
    return named[0] if named and is_plain else head


def _unbroken(text: str, concepts: list[Concept]) -> Iterator[Concept]:
    """A list ends where many words part two of its members, since the parser then often errs."""
    yield from concepts[:1]
    for before, concept in pairwise(concepts):
        between = re.sub(r"\(.*?\)", "", text[before.end : concept.start])
        if len(between.split()) > _WIDEST_GAP:
            return
        yield concept


def _subject(parsed: Parsed, predicate: int, slots: list[Slot]) -> Slot | None:
    """The numbered argument that the tree, too, gives the verb as its subject."""
    subject = subject_in_tree(parsed, predicate)
    meant = () if subject is None else (subject, parsed.conjuncts(subject)[0])
    return next((s for s in slots if s.participant.is_core and s.head in meant), None)
