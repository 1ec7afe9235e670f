from kgbuild.language.paths import Node, parse_phrases


def test_only_a_phrase_from_subject_to_object_passes():
    paths = parse_phrases(["is located in", "and located in", ", including", "is a part of"])
    assert list(paths) == ["is located in", "is a part of"]
    assert paths["is located in"].words == ("located", "in")


def test_the_noun_heads_a_copula():
    [path] = parse_phrases(["is a territory of"]).values()
    assert path.nodes == (Node("territory", (("cop", "is"), ("det", "a"))), Node("of"))
    assert path.types == ("prep",)


def test_a_copula_whose_predicate_is_y_stays_the_head():
    [path] = parse_phrases(["is a"]).values()
    assert path.words == ("is",)
