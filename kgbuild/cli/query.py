import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kgbuild.cli.printing import print_table
from kgbuild.rdf import shipped
from kgbuild.rdf.query_text import decoded, query_text

if TYPE_CHECKING:
    from kgbuild.graph import Graph

FORMATS = ["table", "csv", "tsv", "json", "xml", "turtle", "ntriples"]


class _ListingQueries(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Shipped queries"):
            formatter.write_dl(
                [(name, shipped.summary(q)) for name, q in shipped.queries().items()]
            )


@click.command("query", cls=_ListingQueries)
@click.argument("folder", type=Path, metavar="DIR")
@click.argument("query")
@click.option(
    "--format",
    type=click.Choice(FORMATS),
    default="table",
    help="json is the W3C's results format, or JSON-LD for a graph.  [default: table]",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 10**6, min_open=True),
    metavar="SECONDS",
    help="Stop the query after this long.  [default: never]",
)
@click.option(
    "--memory",
    type=click.IntRange(256),
    default=4096,
    metavar="MB",
    help="Stop the query when it needs more.  [default: 4096]",
)
@click.option(
    "--with",
    "with_files",
    multiple=True,
    type=Path,
    metavar="FILE",
    help="Also query this RDF file, such as a map's events. Repeatable.",
)
@click.option("--show", is_flag=True, help="Print the query's text instead, to adapt it.")
def command(folder: Path, query: str, format: str, show: bool, **options: Any) -> None:
    """Answer a SPARQL query.

    QUERY is SPARQL text, a file, the name of a shipped query, or - for standard input. Entities are
    res:Paris or <R.E.M.>, relations are rel:bornIn and classes are cls:Person; `kgbuild relations
    DIR WORDS` finds a relation's name. These prefixes and the usual ones are declared for you.
    """
    from kgbuild.graph import Graph

    text = decoded(sys.stdin.buffer.read(), "The query") if query == "-" else query_text(query)
    if show:
        click.echo(text.rstrip())
        return
    with Graph(folder, **options) as graph:
        if format == "table":
            _print_answer(graph, text)
        else:
            graph.write_query(text, sys.stdout.buffer, format)
            sys.stdout.flush()
            _caution(graph, text)


def _print_answer(graph: "Graph", query: str) -> None:
    from kgbuild.rdf.answer import Iri

    answer, iris = graph.query(query), graph.iris

    def cell(value: object) -> str:
        if isinstance(value, bool):
            return str(value).lower()
        return iris.short(value) if isinstance(value, Iri) else "" if value is None else str(value)

    if answer.columns:
        print_table(answer.columns, ([cell(value) for value in row] for row in answer))
    else:
        click.echo(cell(bool(answer)))
    if not answer and answer.columns:
        click.echo("No results.", err=True)
    if not any(map(any, answer)) and (answer.columns or not answer):
        for line in graph.advice(query):
            click.echo(line, err=True)
    else:
        _caution(graph, query)


def _caution(graph: "Graph", query: str) -> None:
    """An answer that has rows may still lack some, without a sign."""
    from kgbuild.search.cautions import cautions, may_need_caution

    for line in cautions(query, graph.catalogue) if may_need_caution(query) else ():
        click.echo(line, err=True)
