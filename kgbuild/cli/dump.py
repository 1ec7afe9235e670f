import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kgbuild.cli.printing import warn_of_default_base

if TYPE_CHECKING:
    from kgbuild.rdf.dump import Part


@click.command("dump")
@click.argument("folder", type=Path, metavar="DIR")
@click.option(
    "-o",
    "--output",
    default="-",
    metavar="FILE",
    help="Ends in .ttl, .nt, .rdf or .jsonld, then .gz, .bz2 or .xz to compress."
    "  [default: Turtle on standard output]",
)
@click.option(
    "--part",
    type=click.Choice(["all", "facts", "ontology", "void"]),
    default="all",
    help="facts leaves out the evidence; void only describes the dataset.  [default: all]",
)
@click.option("--base-iri", metavar="IRI", help="What IRIs start with.  [default: as built]")
@click.option("--private", is_flag=True, help="Include your own files' sentences, ids and URLs.")
def command(folder: Path, output: str, part: "Part", base_iri: str | None, private: bool) -> None:
    """Write the graph as Turtle, N-Triples, RDF/XML or JSON-LD."""
    from kgbuild.graph import Graph

    graph = Graph(folder)
    target = sys.stdout.buffer if output == "-" else output
    graph.dump(target, part=part, base_iri=base_iri, private=private)
    if output != "-":
        click.echo(f"Wrote {click.format_filename(output)}.", err=True)
        if not base_iri:
            warn_of_default_base(folder, graph.iris.base)
    if part == "all" and not private and graph.catalogue.has_private_sentences:
        click.echo("Sentences from your own files were left out; --private adds them.", err=True)
