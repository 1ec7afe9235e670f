"""Tune the paper's θ1 and θ2 for vectors from the corpus being read, as the paper does: by the
pair-counting F-measure on clustered phrases. The clusters are the core relations. We take the
best F among the settings that keep the paper's precision of 85%.

    python -m benchmarks.relations.thresholds GRAPH   # built with --method paper
"""

import argparse
from itertools import combinations, product
from pathlib import Path

from kgbuild.language.paths import parse_phrases
from kgbuild.pipeline.folder import current_build
from kgbuild.relations.core import load_core
from kgbuild.relations.meanings import Meanings
from kgbuild.relations.paper import cluster_paths, path_words
from kgbuild.relations.phrasing import normalise
from kgbuild.relations.vectors import learn_vectors
from kgbuild.tables import Tables

_MEANINGS = Meanings(load_core())


def meanings(phrase: str) -> set[tuple[str, bool]]:
    wording = normalise(phrase.strip(', "'))
    senses = _MEANINGS.wordings.get((wording.words, "entity"), ())
    return {
        (s.relation.name + "past" * wording.past, s.reversed != wording.passive)
        for s in senses
        if not s.narrower
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    with Tables(current_build(parser.parse_args().graph).tables) as tables:
        common = tables.rows("SELECT phrase FROM statements GROUP BY 1 ORDER BY count(*) DESC, 1")
        parsed = parse_phrases(phrase for (phrase,) in common if meanings(phrase))
        paths = list(parsed.values())
        words = learn_vectors(tables, path_words(paths))
    gold = list(map(meanings, parsed))
    right = {(a, b) for a, b in combinations(range(len(gold)), 2) if gold[a] & gold[b]}
    print(f"{len(gold)} phrases, {len(right)} pairs\nθ1    θ2    precision  recall  F")
    for first, second in product((0.3, 0.4, 0.5, 0.6, 0.7), (0.5, 0.6, 0.7, 0.8, 0.86)):
        clusters = cluster_paths(paths, words, first, second)
        found = {pair for c in clusters for pair in combinations(sorted(c.members), 2)}
        hits = len(found & right)
        scores = hits / len(found), hits / len(right), 2 * hits / (len(found) + len(right))
        print(f"{first:.2f}  {second:.2f}  " + "{:.3f}      {:.3f}   {:.3f}".format(*scores))


if __name__ == "__main__":
    main()
