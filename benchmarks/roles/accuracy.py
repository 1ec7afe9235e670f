"""Train a role model on each corpus's own trees, and score it on a held-out split.

python -m benchmarks.roles.accuracy DATA/roles [LANGUAGE...]
"""

import sys
from pathlib import Path

from kgbuild.roles.corpus import read_corpus
from kgbuild.roles.propbank import read_rolesets
from kgbuild.roles.ranking import Ranking
from kgbuild.roles.scoring import Scores, evaluate
from kgbuild.roles.training import SAMPLE, train

# The training split, the scored split, and the rows on which classifiers are compared.
CORPORA = {
    "English": ("en_ewt-up-train.conllu.gz", "en_ewt-up-dev.conllu.gz", SAMPLE),
    "Czech": ("cs_cltt-up-train.conllup.gz", "cs_cltt-up-test.conllup.gz", 3_000),
    "French": ("fr_sequoia-up-train.conllup.gz", "fr_sequoia-up-test.conllup.gz", 3_000),
    "German": ("de_gsd-up-dev.conllup.gz", "de_gsd-up-test.conllup.gz", 3_000),
    "Chinese": ("zh_gsd-up-dev.conllup.gz", "zh_gsd-up-test.conllup.gz", 3_000),
    "Japanese": ("ja_gsd-up-dev.conllup.gz", "ja_gsd-up-test.conllup.gz", 3_000),
}


def main(data: Path, languages: list[str]) -> None:
    for language in languages or CORPORA:
        training, scored, sample = CORPORA[language]
        corpus, held_out = read_corpus(data / training), read_corpus(data / scored)
        print(f"{language}: {len(corpus):,} sentences to train on, {len(held_out):,} to score")
        frames = data / "propbank-frames-v3.1.tar.xz"
        rolesets = read_rolesets(frames) if language == "English" else None
        labeller = train(corpus, rolesets, sample=sample, report=show_ranking)
        show_scores("pipelined", evaluate(labeller, held_out))
        show_scores("joint", evaluate(labeller, held_out, joint=True))
        show_scores("gold predicates", evaluate(labeller, held_out, gold_predicates=True))


def show_ranking(ranking: Ranking, kept: str) -> None:
    scores = ", ".join(f"{name} {score:.3f}" for name, score in ranking.scores.items())
    print(f"  {ranking.task} ({ranking.rows:,} rows, kept {kept}): {scores}", flush=True)
    for name, score in ranking.play_off.items():
        print(f"    play-off: {name} {score:.3f}")


def show_scores(setting: str, scores: Scores) -> None:
    figures = ", ".join(f"{name} {score:.3f}" for name, score in scores._asdict().items())
    print(f"  {setting}: {figures}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
