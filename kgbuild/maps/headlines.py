"""An event as one short statement, in the words of its sentence."""

import re
from typing import NamedTuple

from kgbuild.language.assertion import Mode
from kgbuild.maps.concepts import Parsed
from kgbuild.maps.entity_map import Concept, Wording
from kgbuild.maps.events import Clause, Slot
from kgbuild.maps.extent import subject_words, tail_words
from kgbuild.roles.sentence import Word

_HERE = "\0"


class Headline(NamedTuple):
    """The words that a statement shows, by their numbers."""

    clause: Clause
    subject: list[int]
    tail: list[int]
    time: list[int]
    """A date that opens the clause."""

    @property
    def words(self) -> tuple[Word, ...]:
        return self.clause.parsed.sentence.words

    def shows(self, concept: Concept) -> bool:
        shown = (self.words[word] for word in (*self.subject, *self.tail, *self.time))
        return any(word.start < concept.end <= word.end for word in shown)

    def wording(self, focus: Concept) -> Wording:
        """Cut where it names the concept."""
        clause, parsed = self.clause, self.clause.parsed
        doers = {c.title for c in clause.subject.concepts} if clause.subject else set()
        subject, time = _text(parsed, self.subject, focus), _text(parsed, self.time, focus)
        if self.words[self.subject[0]].tag == "DT" and not parsed.reference(self.subject[0]):
            subject = subject[0].lower() + subject[1:]
        text = f"{subject} {clause.verb.text} {_text(parsed, self.tail, focus, doers)}".strip()
        if time := time[:1].lower() + time[1:]:
            # After another verb or number, the date would seem to belong to that.
            has_verb = any(self.words[word].tag.startswith(("VB", "CD")) for word in self.tail)
            text = f"{time}, {text}" if has_verb else f"{text} {time}"
        if clause.mode is not Mode.STATED and not clause.verb.qualified:
            text += f" ({clause.mode})"
        text = re.sub(f"\\b([Tt]he {_HERE}?)The ", r"\1", text)
        before, concept, after = _paired(text).split(_HERE)
        return Wording(before, concept, after)


def headline(clause: Clause, subject: Slot, date: Slot | None) -> Headline:
    tree, tail = clause.parsed.sentence, tail_words(clause)
    time = tree.subtree(date.head) if date else []
    return Headline(clause, _named(clause, subject), tail, time)


def _named(clause: Clause, subject: Slot) -> list[int]:
    """A name needs no introduction: the label's co-founder *Ann Lee*."""
    parsed, found = clause.parsed, subject_words(clause, subject)
    if len(subject.concepts) != 1 or not (name := subject.concepts[0]).title:
        return found
    return [
        n for n, word in enumerate(parsed.sentence.words) if name.start <= word.start < name.end
    ]


def _text(parsed: Parsed, numbers: list[int], focus: Concept, doers: set[str] | None = None) -> str:
    """With full names for short ones and for pronouns, but for the doers' own "its" and "his"."""
    words, text, pieces = parsed.sentence.words, parsed.passage.text, []
    for number in numbers:
        word, reference = words[number], parsed.reference(number)
        piece = " " * (text[word.start - 1 : word.start].isspace()) + word.form
        if reference and not (word.pos == "PRON" and reference.title in (doers or ())):
            if word.start != reference.start:
                continue
            piece = piece.removesuffix(word.form) + parsed.called(reference)
        pieces.append((word.start, piece))
    inside = [n for n, (start, _) in enumerate(pieces) if focus.start <= start < focus.end]
    parts = [piece for _, piece in pieces]
    if inside:
        parts[inside[0]] = re.sub(r"^ ?", lambda space: space[0] + _HERE, parts[inside[0]])
        parts[inside[-1]] += _HERE
    return "".join(parts).strip()


def _paired(text: str) -> str:
    """Without quotation marks, if one has lost its partner."""
    is_odd = text.count('"') % 2 or text.count("“") != text.count("”")
    return re.sub('["“”]', "", text) if is_odd else text
