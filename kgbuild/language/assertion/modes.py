"""The ways in which a sentence can put a clause, and the words that signal each."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from kgbuild.language.parser import Word
from kgbuild.language.word_lists import sections


class Mode(StrEnum):
    """Where several apply, the last in this order holds."""

    STATED = "stated"
    REPORTED = "reported"
    ANNOUNCED = "announced"
    PLANNED = "planned"
    REQUIRED = "required"
    ALLEGED = "alleged"
    POSSIBLE = "possible"
    DENIED = "denied"
    SUPPOSED = "supposed"
    """A condition or a question."""
    FRAMED = "framed"
    """Within a story, or under anything else that is not understood."""


_RANK = {mode: rank for rank, mode in enumerate(Mode)}
CLAIMS = (Mode.REPORTED, Mode.ANNOUNCED, Mode.PLANNED, Mode.REQUIRED, Mode.ALLEGED)


class Stance(NamedTuple):
    mode: Mode = Mode.STATED
    source: Word | None = None
    """The head of the phrase that says whose word it is."""

    @property
    def is_stated(self) -> bool:
        return self.mode is Mode.STATED

    @property
    def claim(self) -> str | None:
        """The kind of claim, where someone stands behind it though the writer does not."""
        return self.mode.value if self.mode in CLAIMS else None

    @property
    def claimant(self) -> str | None:
        """The source in the text's words, without what follows its head."""
        if not self.source:
            return None
        words = (w.text for w in self.source.subtree() if w.index <= self.source.index)
        return " ".join(words).replace(" 's", "'s").replace(" ’s", "’s").strip(' ,"“')


FRAMED, DENIED = Stance(Mode.FRAMED), Stance(Mode.DENIED)
SUPPOSED, POSSIBLE = Stance(Mode.SUPPOSED), Stance(Mode.POSSIBLE)


def combined(stances: Iterable[Stance]) -> Stance:
    """A announced that it will buy B: planned, on the word of A."""
    mode, source = Mode.STATED, None
    for found in stances:
        mode, source = max(mode, found.mode, key=_RANK.__getitem__), source or found.source
    return Stance(mode, source)


def _signals(part: str) -> dict[str, Mode]:
    lists = sections("assertion")
    return {word: mode for mode in Mode for word in lists.get(f"{mode} {part}", ())}


ADVERB_MODES, VERB_MODES, MODIFIER_MODES = map(_signals, ("adverbs", "verbs", "modifiers"))
