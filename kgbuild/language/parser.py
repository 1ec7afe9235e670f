"""Dependency trees for sentences that are already cut into words."""

import json
import math
from bisect import insort
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from kgbuild.language import wordnet
from kgbuild.language.embedding import Token
from kgbuild.language.encoder import Encoder
from kgbuild.language.layers import stored_weights
from kgbuild.language.model import load_model, model_path
from kgbuild.language.transitions import Transitions, lower_lifted_arcs

Sort = Literal["word", "name", "time", "amount"]

_BATCH = 1000
"""Sentences that are parsed in step."""

_CLOSE_UP = frozenset([",", ".", ";", ":", "'s", "n't", "%", ")"])


@dataclass(eq=False, slots=True)
class Word:
    """A word, or a whole name or date, which the parser sees as the one word `form`."""

    form: str
    text: str
    start: int
    end: int
    sort: Sort = "word"
    index: int = 0
    tag: str = ""
    """From the Penn Treebank's set."""
    dep: str = ""
    """From the set of spaCy's English models."""
    head: "Word | None" = field(default=None, repr=False)
    children: list["Word"] = field(default_factory=list, repr=False)
    lower: str = ""
    """The word in lower case; empty for a name or a value, which no word list holds."""
    lemma: str = ""
    is_verb: bool = False
    is_common_noun: bool = False
    is_work: bool = False
    """It is the title of a work."""
    aside: str = ""
    """The words in brackets after it, where the parser was not shown them."""
    spaced: bool | None = None
    """Whether a space follows it. If that is not known, ordinary typing is assumed."""
    margin: float = math.inf
    """How clearly the parser preferred its place in the tree to the next best."""

    def under(self, *deps: str) -> list["Word"]:
        """Its children with one of these dependencies."""
        found = []
        for child in self.children:  # a comprehension costs twice as much, and this is hot
            if child.dep in deps:
                found.append(child)
        return found

    def child(self, *deps: str) -> "Word | None":
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def ancestors(self) -> Iterator["Word"]:
        word = self.head
        while word:
            yield word
            word = word.head

    def path_to(self, other: "Word") -> list["Word"]:
        """The words from this one to another of its tree, both included."""
        up, down = [self, *self.ancestors()], [other, *other.ancestors()]
        shared = len(set(up) & set(down))
        return up[: len(up) - shared + 1] + down[: len(down) - shared][::-1]

    def move(self, head: "Word | None", dep: str) -> None:
        """Hang it, with all below it, on another word."""
        if self.head:
            self.head.children.remove(self)
        self.head, self.dep = head, dep
        if head:
            insort(head.children, self, key=lambda child: child.index)

    def subtree(self) -> list["Word"]:
        """The word and all below it, in the sentence's order."""
        found = [self]
        for word in found:
            found.extend(word.children)
        return sorted(found, key=lambda word: word.index)


def attach(
    words: Sequence[Word], tags: Sequence[str], heads: Sequence[int], deps: Sequence[str]
) -> None:
    """Make the words a tree. A root is its own head."""
    for index, (word, tag, head, dep) in enumerate(zip(words, tags, heads, deps, strict=True)):
        if (
            tag.startswith("NN")
            and dep == "ROOT"
            and (index, "dobj") in zip(heads, deps, strict=True)
        ):
            tag = "VBZ" if tag == "NNS" else "VBP"  # A borders B: the parser knew better
        word.index, word.tag, word.dep = index, tag, dep
        if word.sort == "word":
            word.lower, word.lemma, word.is_verb, word.is_common_noun = _analysed(word.text, tag)
        if head != index:
            word.head = words[head]
            word.head.children.append(word)


@lru_cache(maxsize=1 << 16)
def _analysed(text: str, tag: str) -> tuple[str, str, bool, bool]:
    prefix, hyphen, base = text.lower().rpartition("-")
    if tag in ("VBD", "VBG", "VBN", "VBZ") or base in ("are", "am"):
        base = wordnet.lemma(base, "v")
    elif tag in ("NNS", "NNPS"):
        base = wordnet.lemma(base, "n")
    return text.lower(), prefix + hyphen + base, tag.startswith("VB"), tag.startswith("NN")


def split_words(text: str) -> list[Word]:
    """The text's words as the model's own tokenizer cuts them."""
    return [
        Word(t.text, t.text, t.idx, t.idx + len(t), spaced=bool(t.whitespace_))
        for t in load_model().make_doc(text)
    ]


def parse(sentences: Sequence[Sequence[Word]]) -> None:
    """Give each word its tag and its place in its sentence's tree."""
    for start in range(0, len(sentences), _BATCH):
        _parser().parse(sentences[start : start + _BATCH])


@cache
def _parser() -> "_Parser":
    return _Parser()


class _Parser:
    def __init__(self) -> None:
        self.encode, self.transitions = Encoder(), Transitions()
        [softmax] = stored_weights("tagger")["softmax"]
        self.tags = json.loads((model_path() / "tagger/cfg").read_text())["labels"]
        self.weights, self.bias = softmax["W"].T, softmax["b"]

    def parse(self, sentences: Sequence[Sequence[Word]]) -> None:
        vectors = self.encode([_tokens(words) for words in sentences])
        best = (vectors @ self.weights + self.bias).argmax(axis=1)
        tags = [self.tags[tag] for tag in best.tolist()]
        all_heads, all_deps, margins = self.transitions(vectors, list(map(len, sentences)))
        end = 0
        for words in sentences:
            start, end = end, end + len(words)
            heads, deps = [head - start for head in all_heads[start:end]], all_deps[start:end]
            lower_lifted_arcs(heads, deps)
            attach(words, tags[start:end], heads, deps)
            for word, margin in zip(words, margins[start:end], strict=True):
                word.margin = margin


def _tokens(words: Sequence[Word]) -> list[Token]:
    """Each form, and whether a space follows it, which the model takes as a clue."""
    spaces = [word.form not in _CLOSE_UP for word in words[1:]] + [False]
    return [
        (word.form, usual if word.spaced is None else word.spaced)
        for word, usual in zip(words, spaces, strict=True)
    ]
