"""Read CoNLL-2009 and Universal Propositions 1.0 and 2.0, in any language."""

import io
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from kgbuild.errors import SourceError
from kgbuild.roles.sentence import ROOT, Argument, Frame, Sentence, Word
from kgbuild.sources.compression import DAMAGE, decompressed

Rows = Sequence[Sequence[str]]

_LAYOUTS = "give a CoNLL-2009 or Universal Propositions file with its words and trees"
_BLANK = ("_", "", "-")


def read_corpus(path: Path) -> list[Sentence]:
    """The sentences of a file that labels some of them."""
    sentences = read_trees(path)
    if not any(sentence.frames for sentence in sentences):
        raise SourceError(f"{path} labels no predicate; {_LAYOUTS}")
    return sentences


def read_trees(path: Path) -> list[Sentence]:
    """The sentences of a file, which may be compressed. The layout is recognised."""
    sentences = []
    for number, lines in _blocks(path):
        # Universal Propositions marks the sentences that it could not label.
        if any(line.startswith("# propbank =") for line in lines):
            continue
        rows = [line.split("\t") for line in lines if not line.startswith("#")]
        # Ranges (1-2) and empty nodes (8.1) are outside the tree.
        if rows := [row for row in rows if not re.fullmatch(r"\d+[-.]\d+", row[0])]:
            try:
                sentences.append(_checked(_sentence(rows)))
            except (ValueError, IndexError):
                raise SourceError(
                    f"{path}: the sentence at line {number} is malformed; {_LAYOUTS}"
                ) from None
    return sentences


def _blocks(path: Path) -> Iterator[tuple[int, list[str]]]:
    with decompressed(path) as stream, io.TextIOWrapper(stream.bytes, "utf-8-sig") as file:
        try:
            for filled, block in groupby(enumerate(file, 1), lambda line: bool(line[1].strip())):
                if filled:
                    numbers, lines = zip(*block, strict=True)
                    yield numbers[0], [line.rstrip() for line in lines]
        except UnicodeDecodeError:
            raise SourceError(f"{path} is not UTF-8 text; save it as UTF-8") from None
        except DAMAGE:
            raise SourceError(f"{path} is damaged or ends early; fetch it again") from None


def _sentence(rows: Rows) -> Sentence:
    if [row[0] for row in rows] != [str(number + 1) for number in range(len(rows))]:
        raise ValueError("words are not numbered in order")
    if all(len(row) > 11 and (row[8].isdigit() or row[9].isdigit()) for row in rows):
        return Sentence(tuple(map(_conll2009_word, rows)), _frames_in_columns(rows, 13))
    words = tuple(Word(r[1], r[2], r[3], r[4], r[5], int(r[6]) - 1, r[7]) for r in rows)
    if any(row[8] == "Y" for row in rows):  # version 1.0 outside English has no DEPS and MISC
        return Sentence(words, _frames_in_columns(rows, 9))
    if any(re.search(r":\d", cell) for row in rows for cell in row[11:12]):
        return Sentence(words, _frames_in_lists(rows))
    if all(len(row) == 13 and row[11] == row[12] == "_" for row in rows):
        return Sentence(words, _frames_in_lists(rows))
    return Sentence(words, _frames_in_columns(rows, 10))


def _conll2009_word(row: Sequence[str]) -> Word:
    """Each column comes as gold, then predicted. The gold one is taken where it is filled."""
    lemma, tag, features, head, dep = (row[i + (row[i] == "_")] for i in range(2, 12, 2))
    return Word(row[1], lemma, tag, tag, features, int(head) - 1, dep)


def _predicates(rows: Rows, column: int) -> list[int]:
    return [i for i, row in enumerate(rows) if len(row) > column and row[column] not in _BLANK]


def _frames_in_columns(rows: Rows, senses: int) -> tuple[Frame, ...]:
    """After the column of senses comes one column of roles for each predicate."""
    frames = []
    for column, predicate in enumerate(_predicates(rows, senses), senses + 1):
        roles = [(row[column], word) for word, row in enumerate(rows)]
        frames.append(Frame(predicate, rows[predicate][senses], _arguments(roles)))
    return tuple(frames)


def _frames_in_lists(rows: Rows) -> tuple[Frame, ...]:
    """The predicate's own row lists its arguments, as A0:1|A1:5."""
    frames = []
    for predicate in _predicates(rows, 10):
        sense, listed = rows[predicate][10:12]
        pairs = [item.rpartition(":") for item in listed.split("|") if item not in _BLANK]
        roles = [(role, int(word) - 1) for role, _, word in pairs]
        frames.append(Frame(predicate, sense, _arguments(roles)))
    return tuple(frames)


def _arguments(roles: Sequence[tuple[str, int]]) -> tuple[Argument, ...]:
    """A0 and AM-TMP are respelled ARG0 and ARGM-TMP, so that corpora can be mixed."""
    return tuple(
        Argument(re.sub(r"\bA(?=[0-5AM]\b)", "ARG", role), word)
        for role, word in roles
        if role not in _BLANK and role != "V"
    )


def _checked(sentence: Sentence) -> Sentence:
    size = len(sentence.words)
    if any(not ROOT <= word.head < size for word in sentence.words):
        raise ValueError("a head lies outside the sentence")
    if len(sentence.subtree(ROOT)) != size + 1:
        raise ValueError("the heads form no tree")
    if any(not 0 <= head < size for frame in sentence.frames for _, head in frame.arguments):
        raise ValueError("an argument lies outside the sentence")
    return sentence
