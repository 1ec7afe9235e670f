"""How often the language check refuses English, and lets other languages through.

python -m benchmarks.sources.english DATA
"""

import argparse
import gzip
from pathlib import Path

from kgbuild.sources.english import foreign_language

CORPORA = ("en_ewt", "de_gsd", "fr_sequoia", "cs_cltt", "zh_gsd", "ja_gsd")


def sentences(path: Path) -> list[str]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [line[9:].strip() for line in lines if line.startswith("# text = ")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data / "roles"
    for corpus in CORPORA:
        single = sentences(next(folder.glob(f"{corpus}-up-dev.*")))
        passages = [" ".join(single[start : start + 5]) for start in range(0, len(single), 5)]
        shares = (sum(map(bool, map(foreign_language, x))) / len(x) for x in (single, passages))
        print("{}: refused {:.1%} of sentences, {:.1%} of runs of five".format(corpus, *shares))


if __name__ == "__main__":
    main()
