"""Steps 2 and 3 as Moro & Navigli describe them: `--method paper`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from kgbuild.language.paths import Node, PhrasePath, parse_phrases
from kgbuild.relations import signatures
from kgbuild.relations.categories import EntityCategories, read_entity_categories
from kgbuild.relations.core import Value
from kgbuild.relations.kernel import WordSimilarity, similarity_matrix
from kgbuild.relations.medoids import Cluster, Mapper, soft_k_medoids
from kgbuild.relations.naming import phrase_name
from kgbuild.relations.synset import Member, Synset
from kgbuild.relations.usages import group_statements, read_usages
from kgbuild.relations.vectors import learn_vectors
from kgbuild.tables import Tables

# The paper's are 0.6 and 0.86, for vectors from Gigaword; see benchmarks/relations_thresholds.py.
WORD_THRESHOLD = 0.6
MEMBERSHIP_THRESHOLD = 0.7

_BLOCK = 200_000


def paper_synsets(tables: Tables, mapper: Mapper) -> list[Synset]:
    counts = dict(
        tables.rows("SELECT phrase, count(*) FROM statements GROUP BY 1 ORDER BY 2 DESC, 1")
    )
    phrases = list(counts)
    if not phrases:
        group_statements(tables)
        return []
    parsed = parse_phrases(phrases)
    paths = [parsed.get(phrase, PhrasePath((Node(phrase),), ())) for phrase in phrases]
    clusters = cluster_paths(paths, learn_vectors(tables, path_words(paths)), mapper=mapper)
    _choose_senses(tables, phrases, clusters, read_entity_categories(tables))

    group_statements(tables, senses="_senses")
    members: defaultdict[tuple[int, Value], list[Member]] = defaultdict(list)
    for usage in read_usages(tables):
        members[usage.sense, usage.value].append(Member(usage))
    synsets = []
    for (sense, value), group in sorted(members.items()):
        label = phrases[clusters[sense].medoid]
        unused = {phrases[i] for i in clusters[sense].members} - {m.usage.phrase for m in group}
        name = phrase_name(label, value)
        synsets.append(Synset(label, name, group, unused_phrases=tuple(sorted(unused))))
    return synsets


def path_words(paths: Iterable[PhrasePath]) -> Counter[str]:
    """The words that the kernel will compare."""
    nodes = [node for path in paths for node in path.nodes]
    return Counter([n.word for n in nodes] + [word for n in nodes for _, word in n.children])


def cluster_paths(
    paths: Sequence[PhrasePath],
    words: WordSimilarity,
    word_threshold: float = WORD_THRESHOLD,
    membership_threshold: float = MEMBERSHIP_THRESHOLD,
    mapper: Mapper = map,
) -> list[Cluster]:
    """Step 2: the relation synsets of phrases, given commonest first."""
    similarities = similarity_matrix(paths, words, word_threshold)
    return soft_k_medoids(similarities, membership_threshold, mapper)


def disambiguate(
    phrases: NDArray[Any],
    arguments: tuple[NDArray[Any], NDArray[Any]],
    clusters: Sequence[Cluster],
    categories: sparse.csr_array,
) -> NDArray[Any]:
    """Step 3: for each statement, the synset of its phrase with the greatest `semsim`.

    Statements are given as phrase numbers, and rows of `categories` for subject and object. Where
    the signatures say nothing, the phrase's highest membership decides.
    """
    cells = [(p, i, score) for i, c in enumerate(clusters) for p, score in c.members.items()]
    rows, columns, scores = zip(*cells, strict=True)
    memberships = sparse.csr_array((scores, (rows, columns)))
    weights = (memberships > 0).T.multiply(np.bincount(phrases, minlength=memberships.shape[0]))
    sides = [_unit_vectors(phrases, side, weights.tocsr(), categories) for side in arguments]
    chosen = []
    for start in range(0, len(phrases), _BLOCK):
        options = memberships[phrases[start : start + _BLOCK]].tocoo()
        domain, range_ = (
            signatures.side_similarity(entities[side[start + options.row]], synsets, options.col)
            for side, (entities, synsets) in zip(arguments, sides, strict=True)
        )
        semsim = signatures.semantic_similarity(domain, range_).round(5)
        order = np.lexsort((options.col, -options.data, -semsim, options.row))
        chosen.append(options.col[order[np.unique(options.row[order], return_index=True)[1]]])
    return np.concatenate(chosen)


def _unit_vectors(
    phrases: NDArray[Any], entities: NDArray[Any], weights: Any, categories: sparse.csr_array
) -> tuple[sparse.csr_array, sparse.csr_array]:
    """One side's category vectors of entities, and signatures of synsets."""
    arguments = signatures.occurrences(phrases, entities, (weights.shape[1], categories.shape[0]))
    prior = signatures.category_prior(arguments, categories)
    of_phrases = signatures.category_vectors(arguments @ categories, prior)
    return (
        signatures.unit_rows(signatures.category_vectors(categories, prior)).tocsr(),
        signatures.unit_rows(signatures.synset_signatures(weights, of_phrases))
        .tocsr()
        .sorted_indices(),
    )


def _choose_senses(
    tables: Tables, phrases: list[str], clusters: list[Cluster], categories: EntityCategories
) -> None:
    """Make the table `_senses(statement, sense)`."""
    tables.scratch("_numbers", "number INTEGER, phrase VARCHAR", enumerate(phrases))
    columns = tables.engine.execute(
        """SELECT id, number, coalesce(s.row, 0) AS subject, coalesce(o.row, 0) AS object
        FROM statements JOIN _numbers USING (phrase)
        LEFT JOIN _rows_of s ON s.entity = subject LEFT JOIN _rows_of o ON o.entity = object
        ORDER BY id"""
    ).fetchnumpy()
    ids, numbers, subjects, objects = (np.asarray(column) for column in columns.values())
    senses = disambiguate(numbers, (subjects, objects), clusters, categories.counts)
    tables.scratch("_senses", "statement BIGINT, sense INTEGER", zip(ids, senses, strict=True))
