"""Distributed soft kernel K-medoids on a sparse matrix (Moro & Navigli, Algorithm 2)."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""Like the built-in `map`, but free to run each call in another process."""

Indices = NDArray[np.intp]

BLOCK = 20_000
"""Phrases or clusters in one task. Work that fits in one task is never sent away."""

# From about here on, e^-t is below what a 32-bit membership score can register.
_MAX_ITERATIONS = 20


class Cluster(NamedTuple):
    medoid: int
    members: dict[int, float]
    """Each phrase's membership score."""


def soft_k_medoids(
    similarities: sparse.csr_array, threshold: float, mapper: Mapper = map, block: int = BLOCK
) -> list[Cluster]:
    """Overlapping clusters that cover every phrase; `threshold` is θ2.

    Ties for a centre go to the earlier phrase, so give the commonest first.
    """
    count = similarities.shape[0]
    if not count:
        return []
    run = mapper if count > block else map
    centres = np.arange(count)
    # The paper gives no first memberships; from zeros, equation 2 would empty every cluster.
    memberships = _above(similarities, threshold)
    for iteration in range(1, _MAX_ITERATIONS + 1):
        to_centres = similarities[:, centres]
        tasks = (
            (memberships[i : i + block], to_centres[i : i + block], iteration, threshold)
            for i in range(0, count, block)
        )
        memberships = sparse.vstack(list(run(_membership_task, tasks)), format="csr")
        memberships = memberships[:, np.unique(memberships.indices)]
        blocks = _cluster_blocks(memberships, similarities, block)
        chosen = np.concatenate(list(run(_centre_task, blocks)))
        if np.array_equal(chosen, centres):
            break
        centres, memberships = _merge_equal_centres(chosen, memberships)
    return _clusters(centres, memberships)


def update_memberships(
    old: sparse.csr_array, to_centres: sparse.csr_array, iteration: int, threshold: float
) -> sparse.csr_array:
    """Equation 2: move each score towards the phrase's similarity to the cluster's centre."""
    weight = math.exp(iteration)
    return _above(((weight - 1) * old + to_centres) / weight, threshold)


def choose_centres(members: sparse.csr_array, similarities: sparse.csr_array) -> Indices:
    """Equation 3: in each row of `members`, the phrase most similar to the others."""
    totals = ((members @ similarities) * members).tocoo()
    # Rounded, so that the order of summation cannot break a tie.
    order = np.lexsort((totals.col, -totals.data.round(4), totals.row))
    _, firsts = np.unique(totals.row[order], return_index=True)
    return np.asarray(totals.col[order[firsts]], dtype=np.intp)


def _above(scores: sparse.csr_array, threshold: float) -> sparse.csr_array:
    return sparse.csr_array(scores * (scores > threshold))


def _membership_task(task: tuple[Any, Any, int, float]) -> sparse.csr_array:
    return update_memberships(*task)


def _cluster_blocks(
    memberships: sparse.csr_array, similarities: sparse.csr_array, block: int
) -> Iterator[tuple[Indices, Any, Any]]:
    """Blocks of clusters, each with the similarities among its own phrases only."""
    clusters = (memberships > 0).T.astype(np.float64).tocsr()
    for start in range(0, clusters.shape[0], block):
        members = clusters[start : start + block]
        phrases = np.unique(members.indices)
        yield phrases, members[:, phrases], similarities[phrases][:, phrases]


def _centre_task(task: tuple[Indices, Any, Any]) -> Indices:
    phrases, members, similarities = task
    return phrases[choose_centres(members, similarities)]


def _merge_equal_centres(
    chosen: Indices, memberships: sparse.csr_array
) -> tuple[Indices, sparse.csr_array]:
    """Clusters that chose one centre become one, in which a phrase keeps its best score."""
    centres, merged = np.unique(chosen, return_inverse=True)
    scores = memberships.tocoo()
    order = np.argsort(-scores.data, kind="stable")
    rows, columns = scores.row[order].astype(np.int64), merged[scores.col[order]]
    _, best = np.unique(rows * len(centres) + columns, return_index=True)
    cells = scores.data[order][best], (rows[best], columns[best])
    return centres, sparse.csr_array(cells, shape=(memberships.shape[0], len(centres)))


def _clusters(centres: Indices, memberships: sparse.csr_array) -> list[Cluster]:
    columns = memberships.tocsc()
    phrases, scores, bounds = columns.indices.tolist(), columns.data.tolist(), columns.indptr
    clusters = [
        Cluster(centre, dict(zip(phrases[start:end], scores[start:end], strict=True)))
        for centre, start, end in zip(centres.tolist(), bounds[:-1], bounds[1:], strict=True)
    ]
    # A centre can move away from a phrase, which then stands alone.
    strays = np.flatnonzero(np.diff(memberships.indptr) == 0).tolist()
    return sorted(clusters + [Cluster(i, {i: 1.0}) for i in strays], key=lambda c: c.medoid)
