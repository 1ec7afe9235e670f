"""Semantic type signatures and disambiguation (Moro & Navigli, Definition 4 and section 3.3)."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from kgbuild.relations.vectors import Floats, harmonic_mean


def occurrences(rows: NDArray[Any], entities: NDArray[Any], shape: tuple[int, int]) -> Any:
    """How often each entity is an argument of each row's phrase or relation."""
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, entities)), shape=shape)


def category_prior(arguments: sparse.csr_array, categories: sparse.csr_array) -> Floats:
    """P(category) on one side of all statements."""
    totals = arguments.sum(axis=0) @ categories
    return np.asarray(totals / max(totals.sum(), 1), dtype=np.float32)


def category_vectors(counts: sparse.csr_array, prior: Floats) -> sparse.csr_array:
    """`catVect`: P(category | row) / P(category), for rows of phrases or of entities."""
    return (
        sparse.diags_array(_reciprocal(counts.sum(axis=1)))
        @ counts
        @ sparse.diags_array(_reciprocal(prior))
    )


def synset_signatures(statements: sparse.csr_array, vectors: sparse.csr_array) -> sparse.csr_array:
    """`d` or `r`: the mean of a synset's phrases' vectors, weighted by their statements."""
    return sparse.diags_array(_reciprocal(statements.sum(axis=1))) @ statements @ vectors


def unit_rows(vectors: sparse.csr_array) -> sparse.csr_array:
    return sparse.diags_array(_reciprocal(np.sqrt((vectors * vectors).sum(axis=1)))) @ vectors


def side_similarity(entities: sparse.csr_array, signatures: Any, synsets: NDArray[Any]) -> Floats:
    """`ss_d` or `ss_r`: the cosine of each unit row with its synset's unit signature.

    It is NaN for an entity that has no categories.
    """
    cells = entities.tocoo()
    products = cells.data * signatures[synsets[cells.row], cells.col] if cells.nnz else cells.data
    scores = np.bincount(cells.row, products, minlength=len(synsets))
    return np.where(np.diff(entities.indptr) > 0, scores, np.nan).astype(np.float32)


def semantic_similarity(domain: Floats, range_: Floats) -> Floats:
    """`semsim`. In a partial dump most link targets have no page; the other side then decides."""
    both = harmonic_mean(domain, range_)
    return np.nan_to_num(np.where(np.isnan(both), np.fmax(domain, range_), both))


def _reciprocal(values: NDArray[Any]) -> Floats:
    result = np.zeros(len(values), np.float32)
    np.divide(1, values, out=result, where=values > 0)
    return result
