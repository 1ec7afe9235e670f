from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

import click

from kgbuild.cli.printing import print_json_lines, print_lines, printable

if TYPE_CHECKING:
    from kgbuild.extraction.triples import Triple

_PARAGRAPHS_AT_ONCE = 500


@click.command("extract")
@click.argument("source", metavar="TEXT|FILE")
@click.option("--lines", is_flag=True, help="Take each line of a text file as one sentence.")
@click.option(
    "--format",
    type=click.Choice(["text", "jsonl"]),
    default="text",
    help="jsonl has line, subject, phrase and object.  [default: text]",
)
def command(source: str, lines: bool, format: str) -> None:
    """Print the open triples of a text, in its own words, with no graph.

    Give the text itself, anything that `kgbuild build` reads, or - for standard input. A triple's
    line is its line in the file with --lines, and otherwise the number of its paragraph.
    """
    triples = _triples(source, lines)
    if format == "jsonl":
        print_json_lines(triple._asdict() for triple in triples)
    else:
        print_lines(printable(" | ".join(triple[1:])) for triple in triples)


def _triples(source: str, lines: bool) -> Iterator["Triple"]:
    from kgbuild.extraction.triples import open_triples
    from kgbuild.sources.passages import paragraphs_of, read_lines

    paragraphs = read_lines(source) if lines else paragraphs_of(source)
    first = 1
    while batch := list(islice(paragraphs, _PARAGRAPHS_AT_ONCE)):
        yield from open_triples(batch, first)
        first += len(batch)
