import json
import sys
from collections.abc import Iterable, Iterator
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kgbuild.cli.printing import print_json_lines, print_lines, print_table, printable

if TYPE_CHECKING:
    from kgbuild.roles.labeller import Labeller
    from kgbuild.roles.propbank import Rolesets
    from kgbuild.roles.ranking import Ranking
    from kgbuild.roles.text import Labelled

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

model_option = click.option(
    "--model", type=_FILE, help="A model from `roles train`.  [default: the English one]"
)
frames_option = click.option(
    "--frames",
    type=click.Path(exists=True, path_type=Path),
    envvar="KGBUILD_FRAMES",
    show_envvar=True,
    help="PropBank's frame files, as a folder or a tar archive.",
)


@click.group("roles")
def command() -> None:
    """Train, evaluate or run the semantic role labeller."""


@command.command()
@click.argument("files", nargs=-1, required=True, type=_FILE, metavar="FILE...")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    required=True,
    help="Where to write the model.",
)
@frames_option
@click.option(
    "--reparse",
    is_flag=True,
    help="Train on spaCy's trees of an English corpus, so that the model can label plain text.",
)
@click.option(
    "--sample",
    type=click.IntRange(1_000),
    default=10_000,
    show_default=True,
    metavar="ROWS",
    help="Rows of each task on which the classifiers are compared.",
)
@click.option(
    "--max-size",
    type=click.FloatRange(0, min_open=True),
    metavar="MB",
    help="Pass over classifiers that would make the model larger.",
)
@click.option("--credit", default="", help="Whom the model should credit for its training data.")
def train(
    files: tuple[Path, ...],
    output: Path,
    frames: Path | None,
    reparse: bool,
    sample: int,
    max_size: float | None,
    credit: str,
) -> None:
    """Compare twelve classifiers on each task, and keep the best.

    A FILE is in the layout of CoNLL-2009 or of Universal Propositions 1.0 or 2.0, in any language.
    """
    from kgbuild.roles import training
    from kgbuild.roles.corpus import read_corpus

    if not output.parent.is_dir():
        raise click.ClickException(f"{output.parent} is not a folder; make it, or change -o.")
    if output.exists() and any(output.samefile(file) for file in files):
        raise click.ClickException(f"The model would overwrite the corpus {output}; change -o.")
    corpus = [sentence for file in files for sentence in read_corpus(file)]
    click.echo(f"Training on {len(corpus):,} sentences. This takes some minutes.", err=True)
    labeller = training.train(
        corpus,
        rolesets(frames),
        spacy_trees=reparse,
        sample=sample,
        megabytes=max_size or inf,
        credit=credit,
        report=_print_ranking,
    )
    labeller.save(output)
    click.echo(f"Wrote {output} ({output.stat().st_size / 1e6:.1f} MB).", err=True)


@command.command()
@click.argument("file", type=_FILE)
@model_option
@click.option("--joint", is_flag=True, help="Find predicates and their senses in one step.")
@click.option("--gold-predicates", is_flag=True, help="Take the predicates from FILE.")
@click.option("--format", type=click.Choice(["text", "json"]), default="text", show_default=True)
def evaluate(
    file: Path, model: Path | None, joint: bool, gold_predicates: bool, format: str
) -> None:
    """Score a model against a labelled FILE, as CoNLL-2009 did.

    The English model sees only the words. One trained without --reparse uses the file's trees.
    """
    from kgbuild.roles import scoring
    from kgbuild.roles.corpus import read_corpus

    if joint and gold_predicates:
        raise click.UsageError("--joint finds the predicates itself; leave out --gold-predicates.")
    scores = scoring.evaluate(
        _labeller(model), read_corpus(file), joint=joint, gold_predicates=gold_predicates
    )._asdict()
    if format == "json":
        click.echo(json.dumps({name: round(score, 4) for name, score in scores.items()}))
    else:
        print_table(["measure", "score"], ([n, f"{score:.3f}"] for n, score in scores.items()))


@command.command()
@click.argument("text", nargs=-1, metavar="[TEXT|SOURCE]")
@model_option
@frames_option
@click.option("--trees", type=_FILE, help="Label the parsed sentences of a CoNLL file instead.")
@click.option(
    "--format",
    type=click.Choice(["text", "jsonl"]),
    default="text",
    help="jsonl has a line for each sentence.  [default: text]",
)
def label(
    text: tuple[str, ...], model: Path | None, frames: Path | None, trees: Path | None, format: str
) -> None:
    """Print the frames of some English text, of a file, folder or URL, or of standard input."""
    from kgbuild.roles.corpus import read_trees
    from kgbuild.roles.text import label_paragraphs, label_trees
    from kgbuild.sources.passages import paragraphs_of

    if trees and text:
        raise click.UsageError("Give either a text or --trees, not both.")
    if trees:
        labelled = label_trees(read_trees(trees), _labeller(model), rolesets(frames))
    else:
        if not text and sys.stdin.isatty():
            raise click.UsageError('Give a text or a file: kgbuild roles label "Ann sold a car."')
        paragraphs = paragraphs_of(" ".join(text) or "-")
        labelled = label_paragraphs(paragraphs, _labeller(model), rolesets(frames))
    if format == "jsonl":
        print_json_lines(sentence.as_json() for sentence in labelled)
    else:
        print_lines(map(printable, _lines(labelled)))


def rolesets(frames: Path | None) -> "Rolesets":
    from kgbuild.roles.propbank import read_rolesets

    return read_rolesets(frames) if frames else {}


def _labeller(model: Path | None) -> "Labeller":
    from kgbuild.roles.labeller import Labeller, english

    return Labeller.load(model) if model else english()


def _print_ranking(ranking: "Ranking", kept: str) -> None:
    measure = "accuracy" if ranking.task == "sense" else "F1"
    print_lines([f"{ranking.task}: 10-fold cross-validation on {ranking.rows:,} rows"])
    play_off = {name: f"{score:.3f}" for name, score in ranking.play_off.items()}
    rows = (
        [name, f"{ranking.scores[name]:.3f}", play_off.get(name, ""), "kept" * (name == kept)]
        for name in ranking.order
    )
    print_table(["classifier", measure, "play-off" * bool(play_off), ""], rows)
    print_lines([""])


def _lines(labelled: Iterable["Labelled"]) -> Iterator[str]:
    for sentence, frames in labelled:
        yield sentence
        for frame in frames:
            if frame.arguments:
                yield f"  {frame.predicate} ({frame.sense})"
                yield from (f"    {a.label:<9} {a.role}: {a.text}" for a in frame.arguments)
