import pytest

from kgbuild.roles.alignment import transfer
from kgbuild.roles.scoring import score
from kgbuild.roles.sentence import Argument, Frame, Sentence, Word


def tree(heads, sense="leave.01", **roles):
    forms = "Ann left on Monday morning".split()
    words = (
        Word(form, form, "", "", "", head, "") for form, head in zip(forms, heads, strict=True)
    )
    return Sentence(tuple(words), (Frame(1, sense, tuple(map(Argument._make, roles.items()))),))


NOUN_ON_TOP = (1, -1, 4, 4, 1)
PREPOSITION_ON_TOP = (1, -1, 1, 4, 2)
GOLD = tree(NOUN_ON_TOP, ARG0=0, TMP=4)


def test_arguments_move_to_the_head_of_the_other_tree():
    moved = transfer(GOLD, tree(PREPOSITION_ON_TOP))
    assert moved.frames == tree(PREPOSITION_ON_TOP, ARG0=0, TMP=2).frames


def test_another_choice_of_head_is_no_error():
    assert score([GOLD], [tree(PREPOSITION_ON_TOP, ARG0=0, TMP=2)]) == (1, 1, 1, 1)


def test_a_part_of_the_phrase_is_an_error():
    assert score([GOLD], [tree(PREPOSITION_ON_TOP, ARG0=0, TMP=3)]).argument_f1 == 0.5


def test_the_sense_counts_as_one_more_dependency():
    scores = score([GOLD], [tree(NOUN_ON_TOP, "leave.02", ARG0=0)])
    assert scores == pytest.approx((1, 0, 2 / 3, 2 / 5))


def test_a_missed_predicate_loses_its_arguments():
    scores = score([GOLD, GOLD], [GOLD, GOLD.with_frames([])])
    assert scores == pytest.approx((2 / 3, 1, 2 / 3, 2 / 3))
