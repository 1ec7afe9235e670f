"""A trained role labeller, and its file."""

import json
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Self

import numpy as np

from kgbuild.errors import ModelError
from kgbuild.pipeline.disk import replace_file
from kgbuild.roles import tasks
from kgbuild.roles.classifier import Classifier, packed
from kgbuild.roles.features import Words
from kgbuild.roles.lexicon import Lexicon, Sense
from kgbuild.roles.parsing import reparse
from kgbuild.roles.sentence import Argument, Frame, Sentence
from kgbuild.roles.tasks import NONE, Place

ENGLISH = Path(__file__).with_name("english.npz")
FORMAT = 1
"""Raise it with any change to the features: older files would load, and answer wrongly."""

_BATCH = 256


@dataclass(frozen=True, slots=True)
class Labeller:
    classifiers: Mapping[str, Classifier]
    """By task."""
    lexicon: Lexicon
    routes: frozenset[str]
    """The ways through a tree by which an argument is sought."""
    spacy_trees: bool
    """It was trained on spaCy's English parses, so it can label plain text."""
    credit: str = ""

    def own_trees(self, corpus: Iterable[Sentence]) -> Iterable[Sentence]:
        """A corpus with the trees that the model was trained for: spaCy's, or the file's."""
        return reparse(corpus) if self.spacy_trees else corpus

    def label(self, sentences: Iterable[Sentence], joint: bool = False) -> Iterator[Sentence]:
        """The sentences with their frames. `joint` finds predicates and senses in one step."""
        for words in _batches(sentences):
            places = tasks.possible_predicates(words, self.lexicon)
            if not joint:
                keys = tasks.predicate_rows(words, self.lexicon, places).keys
                chosen, _ = self.classifiers["predicate"].choices(keys)
                places = [place for place, yes in zip(places, chosen, strict=True) if yes]
            yield from self._with_arguments(words, self._senses(words, places, joint))

    def label_given_predicates(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """Find the senses and arguments of the predicates that the sentences already mark."""
        for words in _batches(sentences):
            places = [(n, f.predicate) for n, s in enumerate(words.sentences) for f in s.frames]
            yield from self._with_arguments(words, self._senses(words, places, joint=False))

    def _senses(self, words: Words, places: list[Place], joint: bool) -> list[tuple[int, Frame]]:
        rows = tasks.sense_rows(words, self.lexicon, places, joint)
        best = self.classifiers["joint" if joint else "sense"].best_rows(rows.keys, rows.groups())
        return [
            (number, Frame(predicate, rows.subjects[row]))
            for (number, predicate), row in zip(places, best, strict=True)
            if rows.subjects[row] != NONE
        ]

    def _with_arguments(self, words: Words, frames: list[tuple[int, Frame]]) -> Iterator[Sentence]:
        rows = tasks.argument_rows(words, self.lexicon, frames, self.routes)
        roles, margins = self.classifiers["argument"].choices(rows.keys)
        arguments: dict[Place, list[Argument]] = defaultdict(list)
        for row in sorted(np.flatnonzero(roles != NONE).tolist(), key=lambda row: -margins[row]):
            role, found = str(roles[row]), arguments[rows.places[row]]
            # A numbered role is filled once, by its surest candidate.
            if not (_is_numbered(role) and any(role == other.role for other in found)):
                found.append(Argument(role, rows.subjects[row]))
        by_sentence = defaultdict(list)
        for number, frame in frames:
            found = sorted(arguments[number, frame.predicate], key=lambda argument: argument.head)
            by_sentence[number].append(frame._replace(arguments=tuple(found)))
        for number, sentence in enumerate(words.sentences):
            yield sentence.with_frames(by_sentence[number])

    def save(self, path: Path) -> None:
        """The file appears whole or not at all."""
        replace_file(path, self._packed())

    def size(self) -> int:
        return len(self._packed())

    def _packed(self) -> bytes:
        header = {
            "format": FORMAT,
            "credit": self.credit,
            "spacy_trees": self.spacy_trees,
            "routes": sorted(self.routes),
            "lexicon": {name: getattr(self.lexicon, name) for name in Lexicon.__slots__},
        }
        arrays = {"header": np.frombuffer(json.dumps(header).encode(), np.uint8)}
        for task, classifier in self.classifiers.items():
            arrays |= {f"{task}/{name}": array for name, array in classifier.arrays().items()}
        return packed(arrays)

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with np.load(path, allow_pickle=False) as file:
                header = json.loads(file["header"].tobytes())
                if header["format"] != FORMAT:
                    raise ModelError(f"{path} is from another version of kgbuild; train it again")
                classifiers = {task: _classifier(file, task) for task in tasks.TASKS}
        except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile):
            raise ModelError(
                f"{path} is not a role model; make one with: kgbuild roles train"
            ) from None
        lexicon = header["lexicon"]
        lexicon["senses"] = {k: list(map(Sense._make, v)) for k, v in lexicon["senses"].items()}
        routes = frozenset(header["routes"])
        return cls(classifiers, Lexicon(**lexicon), routes, header["spacy_trees"], header["credit"])


@cache
def english() -> Labeller:
    """The model that ships with kgbuild."""
    return Labeller.load(ENGLISH)


def _classifier(file: Mapping[str, np.ndarray], task: str) -> Classifier:
    prefix = f"{task}/"
    names: Sequence[str] = [name for name in file if name.startswith(prefix)]
    return Classifier.from_arrays({name.removeprefix(prefix): file[name] for name in names})


def _is_numbered(role: str) -> bool:
    return role.removeprefix("ARG").isdigit()


def _batches(sentences: Iterable[Sentence]) -> Iterator[Words]:
    stream = iter(sentences)
    while batch := list(islice(stream, _BATCH)):
        yield Words(batch)
