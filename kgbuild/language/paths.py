"""Parses of the artificial sentence "x phrase y" (Moro & Navigli, sections 3.1 and 3.2)."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from kgbuild.language.model import load_model

if TYPE_CHECKING:
    from spacy.tokens import Doc

# The tagger takes a bare "x" for punctuation, so names stand in for the arguments.
X, Y = "Smith", "Canada"

_SUBJECTS = frozenset({"nsubj", "nsubjpass"})
_OBJECTS = frozenset({"dobj", "pobj", "attr", "oprd", "dative"})
_COPULAS = frozenset({"is", "are", "was", "were", "be", "been", "being", "am"})


class Node(NamedTuple):
    """A word on the path."""

    word: str
    children: tuple[tuple[str, str], ...] = ()
    """The dependency type and the word of each child that is off the path."""


class PhrasePath(NamedTuple):
    """The shortest path from x to y, without those two."""

    nodes: tuple[Node, ...]
    types: tuple[str, ...]
    """The dependency between each node and the next."""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(node.word for node in self.nodes)


class Tree(NamedTuple):
    """A dependency tree whose first word is x and whose last is y. A root is its own head."""

    words: list[str]
    heads: list[int]
    types: list[str]


def parse_phrases(phrases: Iterable[str]) -> dict[str, PhrasePath]:
    """The path of each distinct phrase that passes the subject/object test; others are absent."""
    distinct = list(dict.fromkeys(phrases))
    if not distinct:
        return {}
    model = load_model("tok2vec", "parser")
    docs = (_one_sentence(model.make_doc(f"{X} {phrase} {Y} .")) for phrase in distinct)
    trees = (_tree(doc) for doc in model.pipe(docs, batch_size=256))
    return {
        phrase: shortest_path(demote_copulas(tree))
        for phrase, tree in zip(distinct, trees, strict=True)
        if links_subject_to_object(tree)
    }


def links_subject_to_object(tree: Tree) -> bool:
    """Algorithm 1, line 20: x is the subject of a word in the phrase, and y the object of one."""
    inside = range(1, len(tree.words) - 1)
    return (
        tree.types[0] in _SUBJECTS
        and tree.types[-1] in _OBJECTS
        and tree.heads[0] in inside
        and tree.heads[-1] in inside
        and _ancestry(tree, 0)[-1] == _ancestry(tree, len(tree.words) - 1)[-1]
    )


def demote_copulas(tree: Tree) -> Tree:
    """Head "is a territory of" with "territory", as the paper's parser does, and not with "is"."""
    heads, types = list(tree.heads), list(tree.types)
    for predicate in range(1, len(heads) - 1):
        copula = heads[predicate]
        if types[predicate] in ("attr", "acomp") and tree.words[copula] in _COPULAS:
            above = heads[copula]
            heads = [predicate if head == copula else head for head in heads]
            heads[predicate] = predicate if above == copula else above
            heads[copula] = predicate
            types[predicate], types[copula] = types[copula], "cop"
    return Tree(tree.words, heads, types)


def shortest_path(tree: Tree) -> PhrasePath:
    """The words between x and y in the tree, each with its other children."""
    up, down = _ancestry(tree, 0), _ancestry(tree, len(tree.words) - 1)
    top = next(word for word in up if word in down)
    path = up[: up.index(top) + 1] + down[: down.index(top)][::-1]
    inner = path[1:-1]
    nodes = tuple(
        Node(
            tree.words[word],
            tuple(
                (tree.types[child], tree.words[child])
                for child, head in enumerate(tree.heads)
                if head == word and child not in path
            ),
        )
        for word in inner
    )
    types = tuple(tree.types[a if tree.heads[a] == b else b] for a, b in pairwise(inner))
    return PhrasePath(nodes, types)


def _ancestry(tree: Tree, word: int) -> list[int]:
    line = [word]
    while tree.heads[line[-1]] != line[-1]:
        line.append(tree.heads[line[-1]])
    return line


def _one_sentence(doc: "Doc") -> "Doc":
    for token in doc[1:]:
        token.is_sent_start = False
    return doc


def _tree(doc: "Doc") -> Tree:
    """The parse without its final full stop, which is there only to steady the parser."""
    tokens = doc[:-1]
    return Tree(
        [token.lower_ for token in tokens],
        [token.head.i if token.head.i < len(tokens) else token.i for token in tokens],
        [token.dep_ for token in tokens],
    )
