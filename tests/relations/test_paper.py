"""The paper's equations and worked cases."""

import csv
import gzip
import math
import pickle
from collections import Counter

import numpy as np
import pytest
from scipy import sparse

from kgbuild.language.paths import parse_phrases
from kgbuild.relations import signatures
from kgbuild.relations.categories import reach_top_categories, read_entity_categories
from kgbuild.relations.kernel import similarity, similarity_matrix
from kgbuild.relations.medoids import soft_k_medoids, update_memberships
from kgbuild.relations.paper import cluster_paths, disambiguate
from kgbuild.relations.vectors import WordVectors, learn_vectors
from kgbuild.tables import Tables
from tests.relations.corpus import Ontology, stated

PHRASES = ["is a territory of", "is a member of", "is a part of"]
TERRITORY, MEMBER, PART = range(3)


def vectors(**pairs):
    words = sorted({word for pair in pairs for word in pair.split("_")})
    index = {word: i for i, word in enumerate(words)}
    scores = np.eye(len(words), dtype=np.float32)
    for pair, score in pairs.items():
        a, b = (index[word] for word in pair.split("_"))
        scores[a, b] = scores[b, a] = score
    return WordVectors(words, index, scores)


@pytest.fixture(scope="module")
def paths():
    return list(parse_phrases(PHRASES).values())


def test_the_kernel_gives_the_papers_scores(paths):
    dsim = vectors(territory_part=0.8).dsim
    assert similarity(paths[TERRITORY], paths[PART], dsim, 0.6) == pytest.approx(0.95)
    # The paper's 0.75 is what its formula gives without the cut-off.
    assert similarity(paths[TERRITORY], paths[MEMBER], dsim, 0) == pytest.approx(0.75)
    assert similarity(paths[TERRITORY], paths[MEMBER], dsim, 0.6) == 0


def test_the_sparse_matrix_misses_no_pair():
    phrases = [*PHRASES, "is a small part of", "is located in", "is situated in", "joined"]
    paths = list(parse_phrases(phrases).values())
    words = vectors(territory_part=0.8, member_part=0.7, located_situated=0.9, in_of=0.3)
    dense = [[similarity(a, b, words.dsim, 0.6) for a in paths] for b in paths]
    assert np.count_nonzero(dense) > 2 * len(paths)
    assert similarity_matrix(paths, words, 0.6).toarray() == pytest.approx(np.array(dense))


def test_equation_2():
    old, new = sparse.csr_array([[0.9, 0.9]]), sparse.csr_array([[1.0, 0.5]])
    updated = update_memberships(old, new, 1, 0.86).toarray()
    assert updated[0] == pytest.approx([0.9 + 0.1 / math.e, 0])


def test_part_of_goes_to_different_synsets_for_a_territory_and_a_member():
    phrases = [*PHRASES, "is a region of", "is a zone of", "is an affiliate of", "is a partner of"]
    words = vectors(
        territory_part=0.8, territory_region=0.9, territory_zone=0.9, region_zone=0.9,
        member_part=0.8, member_affiliate=0.9, member_partner=0.9, affiliate_partner=0.9, a_an=1,
    )  # fmt: skip
    clusters = cluster_paths(list(parse_phrases(phrases).values()), words, 0.6, 0.86)
    nunavut, canada, taproot, group = range(4)
    categories = sparse.csr_array(np.array([[2, 0, 0], [3, 0, 0], [0, 2, 1], [0, 1, 2]], "float32"))
    statements = np.array(
        [
            (PART, nunavut, canada),
            (PART, taproot, group),
            *[(TERRITORY, nunavut, canada), (MEMBER, taproot, group)] * 3,
        ]
    )
    senses = disambiguate(statements[:, 0], tuple(statements.T[1:]), clusters, categories)
    first, second = (clusters[sense].members.keys() for sense in senses[:2])
    assert {PART, TERRITORY} <= first and MEMBER not in first
    assert {PART, MEMBER} <= second and TERRITORY not in second


def test_both_phases_go_through_the_mapper_and_give_the_same_clusters():
    points = np.random.default_rng(0).random((200, 2))
    scores = 1 - np.linalg.norm(points[:, None] - points, axis=2)
    similarities = sparse.csr_array(np.where(scores > 0.8, scores, 0).astype(np.float32))
    calls = Counter()

    def elsewhere(function, tasks):
        for task in tasks:
            calls[function.__name__] += 1
            sent, argument = pickle.loads(pickle.dumps((function, task)))
            yield sent(argument)

    whole = soft_k_medoids(similarities, 0.86)
    assert soft_k_medoids(similarities, 0.86, elsewhere, block=16) == whole
    assert calls.keys() == {"_membership_task", "_centre_task"}
    assert 1 < len(whole) < 200
    assert set().union(*(cluster.members for cluster in whole)) == set(range(200))


TEXT = (
    "the town is located in a valley\nthe town is situated in a valley\nshe was born in may\n" * 3
)


def test_words_in_the_same_contexts_are_alike(tmp_path):
    with Tables(tmp_path) as tables:
        tables.write_rows("texts", [("d", TEXT)])
        words = learn_vectors(tables, Counter(["located", "situated", "born", "absent"]))
    assert words.dsim("located", "situated") == pytest.approx(1)
    assert words.dsim("located", "born") == words.dsim("located", "absent") == 0


def test_the_method_merges_by_the_corpus_and_publishes_signatures(tmp_path):
    located = stated("is located in", "Settlement", "Country", 3)
    situated = stated("is situated in", "Settlement", "Country", 2)
    born = stated("was born in", "Person", "Settlement", 2)
    categories = {s: ["Towns"] for s, _, _ in located} | {s: ["People"] for s, _, _ in born}
    made = Ontology(
        tmp_path, located + situated + born, method="paper", categories=categories, text=TEXT
    )
    assert made.of(located + situated)[:5] == (
        ("locatedIn", "is located in", False, "Place", "Place")
    )
    assert {row[:3] for row in made.signatures} == {
        ("locatedIn", "domain", "Towns"),
        ("bornIn", "domain", "People"),
    }


def top_categories(edges, folder):
    with Tables(folder, 1) as tables:
        tables.write_rows("category_parents", edges)
        reach_top_categories(tables)
        return dict(
            tables.rows("SELECT category, map(list(top), list(ways)) FROM _tops GROUP BY 1")
        )


def test_ways_up_are_counted_with_or_without_a_root(tmp_path):
    edges = [("B", "A"), ("C", "A"), ("D", "B"), ("D", "C"), ("E", "D")]
    expected = {"A": 2, "B": 1, "C": 1}
    assert top_categories(edges, tmp_path)["E"] == expected
    assert top_categories([*edges, ("A", "Articles"), ("Articles", "E")], tmp_path)["E"] == expected


def test_a_cycle_of_categories_ends(tmp_path):
    edges = [("A", "Articles"), ("B", "A"), ("C", "B"), ("D", "C"), ("B", "D"), ("A", "D")]
    assert set(top_categories(edges, tmp_path)["D"]) == {"A", "B"}


def test_signatures_over_a_real_category_graph(data, tmp_path):
    def rows(name):
        with gzip.open(data / "formats" / f"simplewiki-{name}.tsv.gz", "rt") as file:
            listed = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
        return [tuple(cell.replace("_", " ") for cell in row) for row in listed]

    edges, pages = rows("category-parents"), {}
    for page, category in rows("article-categories"):
        pages.setdefault(page, []).append(category)
    reached = top_categories(edges, tmp_path)
    first = {child for child, parent in edges if parent == "Articles"}
    tops = first | {child for child, parent in edges if parent in first}
    assert set().union(*reached.values()) == tops
    with Tables(tmp_path) as tables:
        tables.write_rows("category_parents", edges)
        tables.write_rows("redirects", [])
        tables.write_rows("documents", ((p, p, "", "", p, c, [], False) for p, c in pages.items()))
        categories = read_entity_categories(tables)
        row_of = dict(tables.rows("FROM _rows_of"))
    assert set(categories.names) <= tops

    # Signatures learnt from half of the pages tell the other half's singers from its cities.
    kinds = [
        np.array([row_of[page] for page, names in pages.items() if names[0].startswith(starts)])
        for starts in (
            ("American rock singers", "English guitarists", "American saxophonists"),
            ("Cities in", "Towns in"),
        )
    ]
    known = np.concatenate([rows[::2] for rows in kinds])
    phrases = np.concatenate([np.full(len(rows[::2]), i) for i, rows in enumerate(kinds)])
    arguments = signatures.occurrences(phrases, known, (2, categories.counts.shape[0]))
    prior = signatures.category_prior(arguments, categories.counts)
    learnt = signatures.unit_rows(signatures.category_vectors(arguments @ categories.counts, prior))
    entities = signatures.unit_rows(signatures.category_vectors(categories.counts, prior))
    for kind, rows in enumerate(kinds):
        chosen = (entities[rows[1::2]] @ learnt.T).toarray().argmax(axis=1)
        assert len(chosen) > 50
        assert np.mean(chosen == kind) > 0.9
