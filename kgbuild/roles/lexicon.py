"""What is known of each lemma before its sentence is read: the senses that it can have."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from kgbuild.roles.propbank import Rolesets
from kgbuild.roles.sentence import Sentence, Word

_WORD_CLASSES = {"AUX": "v", "ADJ": "j", "PROPN": "n"}
_RARE_TAG = 0.01
"""A part of speech that is a predicate less often than this is never tried as one."""


class Sense(NamedTuple):
    roleset: str
    uses: int
    """How often the corpus gives the word this sense."""
    listed: bool
    """PropBank lists it for the lemma in this word class."""
    particle: str
    """The "off" of take_off.19."""


def entry(word: Word) -> str:
    return f"{_WORD_CLASSES.get(word.pos, word.pos[:1].lower())} {word.lemma.lower()}"


@dataclass(frozen=True, slots=True)
class Lexicon:
    senses: dict[str, list[Sense]]
    """By word class and lemma, the commonest first."""
    roles: dict[str, list[str]]
    """For each roleset, the function tags of ARG0 to ARG4; empty for a role that it lacks."""
    predicate_tags: list[str]
    first_sense: str
    """What follows the lemma in the name of an unknown word's sense, such as ".01"."""

    @classmethod
    def learn(cls, sentences: Sequence[Sentence], rolesets: Rolesets) -> Self:
        found = [(s.words[frame.predicate], frame.sense) for s in sentences for frame in s.frames]
        uses: dict[str, Counter[str]] = defaultdict(Counter)
        for word, sense in found:
            uses[entry(word)][sense] += 1
        particles: dict[tuple[str, str], str] = {}
        for name, roleset in rolesets.items():
            for alias, word_class in reversed(roleset.aliases):
                lemma, _, particle = alias.partition("_")
                particles[f"{word_class} {lemma}", name] = particle
                uses[f"{word_class} {lemma}"][name] += 0
        senses = {
            key: [
                Sense(name, counts[name], (key, name) in particles, particles.get((key, name), ""))
                for name in sorted(counts, key=lambda name: (-counts[name], name[-2:], name))
            ]
            for key, counts in sorted(uses.items())
        }
        roles = {
            name: [r.roles[n].function or "?" if n in r.roles else "" for n in _NUMBERED]
            for name, r in rolesets.items()
        }
        tags = Counter(word.pos for sentence in sentences for word in sentence.words)
        predicates = Counter(word.pos for word, _ in found)
        endings = Counter(s.removeprefix(w.lemma) for w, s in found if s.startswith(w.lemma))
        return cls(
            senses,
            roles,
            sorted(tag for tag, count in predicates.items() if count >= _RARE_TAG * tags[tag]),
            max(endings, key=endings.__getitem__, default=".01"),
        )

    def known(self, word: Word) -> list[Sense]:
        return self.senses.get(entry(word), [])

    def options(self, word: Word) -> list[Sense]:
        """Never empty. Taggers confuse nouns and participles with verbs, so those stand in."""
        lemma = word.lemma.lower()
        stand_ins = (self.senses.get(f"{word_class} {lemma}") for word_class in "vnj")
        guess = [Sense(lemma + self.first_sense, 0, False, "")]
        return self.known(word) or next(filter(None, stand_ins), guess)


_NUMBERED = [f"ARG{number}" for number in range(5)]
