"""Make the table that kgbuild.language.wordnet reads, from the database files of WordNet 3.0.

Debian's wordnet-base installs those files:

    python scripts/make_wordnet_table.py /usr/share/wordnet
"""

import argparse
import gzip
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from kgbuild.language.wordnet import TABLE

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
HYPERNYM, INSTANCE_OF, ANTONYM, DERIVED = "@", "@i", "!", "+"

Address = tuple[str, str]
"""A part of speech and an offset in its data file."""

Entry = tuple[str, str, str]
"""A section of the table, a key in it and one of the key's values."""


class Pointer(NamedTuple):
    symbol: str
    target: Address
    source_word: int
    """Counted from 1; 0 where the pointer joins whole synsets."""
    target_word: int


@dataclass(frozen=True)
class Synset:
    words: list[str]
    pointers: list[Pointer]

    def targets(self, symbol: str) -> list[Address]:
        return [pointer.target for pointer in self.pointers if pointer.symbol == symbol]


def records(path: Path) -> Iterator[list[str]]:
    """The fields of each line. The licence at the head of a file is indented."""
    for line in path.read_text().splitlines():
        if not line.startswith(" "):
            yield line.partition(" | ")[0].split()


def parse_synset(fields: list[str]) -> Synset:
    end = 4 + 2 * int(fields[3], 16)
    words = [word.partition("(")[0] for word in fields[4:end:2]]
    pointers = []
    for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, pos, ends = fields[start : start + 4]
        target = ("a" if pos == "s" else pos, offset)
        pointers.append(Pointer(symbol, target, int(ends[:2], 16), int(ends[2:], 16)))
    return Synset(words, pointers)


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.synsets: dict[Address, Synset] = {}
        self.senses: dict[tuple[str, str], list[Address]] = {}
        for pos, file in FILES.items():
            for fields in records(folder / f"data.{file}"):
                self.synsets[pos, fields[0]] = parse_synset(fields)
            for fields in records(folder / f"index.{file}"):
                self.senses[pos, fields[0]] = [(pos, at) for at in fields[-int(fields[2]) :]]

    def name(self, address: Address) -> str:
        """The name that NLTK gives the synset, such as person.n.01."""
        pos, word = address[0], self.synsets[address].words[0].lower()
        return f"{word}.{pos}.{self.senses[pos, word].index(address) + 1:02}"

    def entries(self) -> Iterator[Entry]:
        for pos, file in FILES.items():
            for form, *lemmas in records(self.folder / f"{file}.exc"):
                if pos in "nv":
                    yield from ((f"{pos}-irregular", form, lemma) for lemma in lemmas)
        for (pos, word), addresses in self.senses.items():
            for address in addresses:
                yield from self.sense_entries(pos, word, address)
        for address, synset in self.synsets.items():
            if address[0] in "nv" and not synset.targets(INSTANCE_OF):
                name = self.name(address)
                yield from (("hypernyms", name, self.name(up)) for up in synset.targets(HYPERNYM))
                if address[0] == "v":
                    yield from (("words", name, word.lower()) for word in synset.words)

    def sense_entries(self, pos: str, word: str, address: Address) -> Iterator[Entry]:
        synset = self.synsets[address]
        position = [spelling.lower() for spelling in synset.words].index(word)
        spelling = synset.words[position]
        if kinds := synset.targets(INSTANCE_OF):
            yield from (("named", spelling, self.name(kind)) for kind in kinds)
            return
        yield pos, word, self.name(address) if pos in "nv" else "+"
        if pos == "a" and spelling[0].isupper():
            yield "proper", spelling, "+"
        for pointer in synset.pointers:
            if pointer.source_word == position + 1:
                other = self.synsets[pointer.target].words[pointer.target_word - 1]
                if pointer.symbol == ANTONYM:
                    yield "antonyms", word, other.lower()
                elif pointer.symbol == DERIVED and {pos, pointer.target[0]} == {"n", "v"}:
                    yield f"{pos}-derived", word, other.lower()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds data.noun, index.noun and the rest")
    folder = parser.parse_args().folder
    values: dict[str, dict[str, None]] = defaultdict(dict)
    for section, key, value in Database(folder).entries():
        values[f"{section} {key}"][value] = None
    lines = sorted(f"{key} {' '.join(found)}" for key, found in values.items())
    TABLE.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
    notice = [line for line in (folder / "data.noun").read_text().splitlines() if line[0] == " "]
    text = "".join(line[4:].strip() + "\n" for line in notice)
    TABLE.with_name("wordnet-licence.txt").write_text(text)


if __name__ == "__main__":
    main()
