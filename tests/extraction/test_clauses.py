"""The clause reader on hand-built trees, with no model."""

from kgbuild.extraction.clauses.clause import read_clauses
from kgbuild.language.parser import Word, attach


def clauses(tree):
    """Words are written text/tag/head/dependency. A capital makes a name."""
    texts, tags, heads, deps = zip(*(word.split("/") for word in tree.split()), strict=True)
    words = [Word(text, text, 0, 0, "name" if text.isupper() else "word") for text in texts]
    attach(words, tags, list(map(int, heads)), deps)
    return {
        (c.subject.text, " ".join(w.text for w in c.path), c.object.text, c.asserted)
        for c in read_clauses(words)
    }


def test_a_relative_pronoun_stands_for_its_antecedent():
    tree = "A/NNP/4/nsubj who/WP/2/nsubj owns/VBZ/0/relcl B/NNP/2/dobj left/VBD/4/ROOT"
    assert clauses(tree) == {("A", "", "B", True)}


def test_a_modal_reaches_a_coordinated_verb():
    tree = """A/NNP/2/nsubj may/MD/2/aux leave/VB/2/ROOT B/NNP/2/dobj and/CC/2/cc join/VB/2/conj
    C/NNP/5/dobj"""
    assert clauses(tree) == {("A", "", "B", False), ("A", "", "C", False)}


def test_but_ends_a_denial():
    tree = """A/NNP/3/nsubj did/VBD/3/aux not/RB/3/neg leave/VB/3/ROOT B/NNP/3/dobj but/CC/3/cc
    joined/VBD/3/conj C/NNP/6/dobj"""
    assert clauses(tree) == {("A", "", "B", False), ("A", "", "C", True)}


def test_the_direct_object_stays_in_the_path():
    tree = "A/NNP/1/nsubj made/VBD/1/ROOT debut/NN/1/dobj for/IN/1/prep B/NNP/3/pobj"
    assert ("A", "debut for", "B", True) in clauses(tree)
