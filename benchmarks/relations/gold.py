"""B-cubed scores of relations against gold ones, beside MiniLM with average linkage.

    python -m benchmarks.relations.gold wiki80 DATA/relations/wiki80.jsonl.gz GRAPH...
    python -m benchmarks.relations.gold combo DATA/relations/combo.json.gz

Each GRAPH is built from Wiki80's sentences, with its Q-ids as link targets. MiniLM is fetched from
Hugging Face, and needs onnxruntime, tokenizers and huggingface_hub.
"""

import argparse
import gzip
import json
from collections import Counter
from collections.abc import Hashable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from benchmarks.graphs import open_tables
from benchmarks.halves import HALVES, half
from kgbuild.document import key_title
from kgbuild.language import wordnet
from kgbuild.language.word_lists import AUXILIARIES, PREPOSITIONS
from kgbuild.relations.ontology import build_relations
from kgbuild.settings import Settings
from kgbuild.tables import Tables

MINILM = "Xenova/all-MiniLM-L6-v2"

_STATEMENTS = """SELECT subject, object, phrase, relation
    FROM statements JOIN assignments ON statement = id WHERE datatype IS NULL ORDER BY id"""


class Item(NamedTuple):
    phrase: str
    relation: str
    gold: str


def b_cubed(found: Sequence[Hashable], gold: Sequence[str]) -> tuple[float, float]:
    """Precision and recall."""
    both = Counter(zip(found, gold, strict=True))
    precision, recall = (
        sum(n * n / sizes[cell[side]] for cell, n in both.items()) / len(gold)
        for side, sizes in enumerate((Counter(found), Counter(gold)))
    )
    return precision, recall


def embed(phrases: Sequence[str]) -> np.ndarray:
    """Mean-pooled, as sentence-transformers does."""
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession, SessionOptions
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(hf_hub_download(MINILM, "tokenizer.json"))
    tokenizer.padding = None
    encode = tokenizer.compile().encode
    options = SessionOptions()
    options.intra_op_num_threads = 1
    model = InferenceSession(hf_hub_download(MINILM, "onnx/model.onnx"), options)
    vectors = []
    for phrase in phrases:
        ids = np.array([encode(phrase).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        vectors.append(model.run(None, inputs)[0][0].mean(axis=0))
    return np.array(vectors)


def compare(title: str, items: Sequence[Item]) -> None:
    phrases, relations, gold = zip(*items, strict=True)
    distinct = {phrase: number for number, phrase in enumerate(sorted(set(phrases)))}
    tree = linkage(embed(list(distinct)), "average", "cosine")
    rows = [distinct[phrase] for phrase in phrases]
    sweep = [
        (*b_cubed(fcluster(tree, distance, "distance")[rows].tolist(), gold), distance)
        for distance in np.arange(0, 0.9, 0.005)
    ]
    precision, recall = b_cubed(relations, gold)
    # Where no threshold is as precise as we are, the most precise one stands in.
    matched = [point for point in sweep if point[0] >= precision] or [max(sweep)]
    rival = max(matched, key=lambda point: point[1])
    print(f"{title}: {len(items):,} statements, {len(distinct):,} phrases (precision / recall)")
    print("  identical phrases  {:.3f} / {:.3f}".format(*b_cubed(phrases, gold)))
    print("  MiniLM             {:.3f} / {:.3f} at distance {:.3f}".format(*rival))
    print(f"  kgbuild            {precision:.3f} / {recall:.3f}, {recall / rival[1]:.2f} times")


def wiki80_items(file: Path, graph: Path, part: str, general: bool = False) -> list[Item]:
    """The statements between a sentence's two annotated entities, in either order.

    With `general`, each counts for the top relation of the hierarchy above its own.
    """
    with gzip.open(file, "rt") as lines:
        gold = {
            frozenset((row["h"]["id"], row["t"]["id"])): row["relation"]
            for number, row in enumerate(map(json.loads, lines))
            if part in ("all", half(f"wiki80-{number}"))
        }
    with open_tables(graph, threads=None) as tables:
        parents = dict(tables.rows("SELECT name, parent FROM relations WHERE ?", [general]))

        def top(name: str) -> str:
            return top(parents[name]) if parents.get(name) else name

        return [
            Item(phrase, top(relation), gold[pair])
            for subject, object_, phrase, relation in tables.rows(_STATEMENTS)
            if (pair := frozenset((key_title(subject), key_title(object_)))) in gold
        ]


def combo_items(file: Path, method: str) -> list[Item]:
    """COMBO's own triples. Its entities have no classes or categories here."""
    records = json.loads(gzip.decompress(file.read_bytes()))
    statements = (
        (i, "", r["h"]["id"], _finite(r["r"]["name"]), r["t"]["id"], "", 1.0, *[None] * 4)
        for i, r in enumerate(records)
    )
    with TemporaryDirectory() as folder, Tables(Path(folder)) as tables:
        tables.write_rows("statements", statements)
        tables.write_rows("texts", [("", "\n".join(" ".join(r["text"]) for r in records))])
        for name in ("entity_classes", "documents", "category_parents", "redirects"):
            tables.write_rows(name, [])
        build_relations(tables, Settings(method=method))
        return [
            Item(*row[2:], record["r"]["label"])
            for row, record in zip(tables.rows(_STATEMENTS), records, strict=True)
        ]


def _finite(words: list[str]) -> str:
    """ "Member of" and "born in" get the copula that the extractor would give them."""
    first = words[0]
    is_verb = wordnet.lemma(first, "v") != first and not first.endswith("ing")
    if first in AUXILIARIES or (is_verb and first != "born" and words[-1] != "by"):
        return " ".join(words)
    return " ".join(["was" if is_verb and words[-1] in PREPOSITIONS else "is", *words])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", choices=["wiki80", "combo"])
    parser.add_argument("file", type=Path)
    parser.add_argument("graphs", nargs="*", type=Path)
    parser.add_argument("--half", choices=[*HALVES, "all"], default="reporting")
    parser.add_argument("--general", action="store_true", help="follow rdfs:subPropertyOf")
    options = parser.parse_args()
    for graph in options.graphs:
        compare(str(graph), wiki80_items(options.file, graph, options.half, options.general))
    for method in ("default", "paper") if options.gold == "combo" else ():
        compare(f"COMBO, {method}", combo_items(options.file, method))


if __name__ == "__main__":
    main()
