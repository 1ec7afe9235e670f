"""`kgbuild extract` and four stored systems on BenchIE, by one scorer.

python -m benchmarks.triples.benchie DATA [--errors]
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from benchmarks.halves import HALVES, half
from kgbuild.document import Paragraph
from kgbuild.extraction.triples import open_triples

Extraction = tuple[str, str, str, str]
"""A sentence's id and three slots."""


def read_gold(path: Path) -> tuple[dict[str, str], dict[str, list[list[re.Pattern[str]]]]]:
    """Each sentence's text, and its clusters as patterns in which [words] are optional."""
    texts, clusters = {}, defaultdict(list)
    for line in path.read_text().splitlines():
        if line.startswith("sent_id:"):
            name, texts[name] = line.removeprefix("sent_id:").split("\t")
        elif "Cluster" in line:
            clusters[name].append([])
        elif " --> " in line:
            parts = re.split(r"\[([^\]]*)\]", line)
            pattern = "".join(
                f"(?:{_escaped(part)})?" if number % 2 else _escaped(part)
                for number, part in enumerate(parts)
            )
            clusters[name][-1].append(re.compile(pattern))
    return texts, clusters


def _escaped(words: str) -> str:
    return "".join(f"{re.escape(word)} " for word in words.split())


def score(
    extractions: Iterable[Extraction],
    clusters: dict[str, list[list[re.Pattern[str]]]],
    show_errors: bool = False,
) -> str:
    hit, wrong = set(), 0
    for name, *slots in extractions:
        if name in clusters:
            said = " ".join(" --> ".join(slots).split()) + " "
            matches = (
                n for n, forms in enumerate(clusters[name]) if any(f.fullmatch(said) for f in forms)
            )
            if (number := next(matches, None)) is not None:
                hit.add((name, number))
            else:
                wrong += 1
                if show_errors:
                    print(name, said)
    precision = len(hit) / (len(hit) + wrong)
    recall = len(hit) / sum(map(len, clusters.values()))
    return (
        f"P {precision:.2f} R {recall:.2f} F1 {2 * precision * recall / (precision + recall):.3f}"
    )


def main(folder: Path, show_errors: bool) -> None:
    texts, clusters = read_gold(folder / "gold.txt")
    names = list(texts)
    ours = open_triples([Paragraph(text, one_sentence=True) for text in texts.values()])
    systems = {"kgbuild": [(names[line - 1], *slots) for line, *slots in ours]}
    for path in sorted(folder.glob("*.tsv")):
        systems[path.stem] = [tuple(line.split("\t")) for line in path.read_text().splitlines()]
    for system, extractions in systems.items():
        scores = [f"all: {score(extractions, clusters)}"]
        for part in HALVES:
            own = {name: found for name, found in clusters.items() if half(name) == part}
            shown = show_errors and (system, part) == ("kgbuild", "tuning")
            scores.append(f"{part}: {score(extractions, own, shown)}")
        print(f"{system:10}", " | ".join(scores))


if __name__ == "__main__":
    main(Path(sys.argv[1]) / "benchie", "--errors" in sys.argv)
