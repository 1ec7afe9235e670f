import sys
from pathlib import Path
from typing import Any

import click

from kgbuild.cli.printing import warn_of_default_base


@click.command("dump")
@click.argument("folder", type=Path, metavar="DIR")
@click.option(
    "-o",
    "--output",
    default="-",
    metavar="FILE",
    help="Ends in .ttl, .nt, .rdf, .jsonld, .csv, .parquet or .graphml, then .gz, .bz2 or .xz to"
    " compress.  [default: Turtle on standard output]",
)
@click.option(
    "--format",
    type=click.Choice(["csv", "parquet", "graphml", "neo4j"]),
    help="neo4j writes the files of neo4j-admin into the folder FILE.  [default: by FILE's name]",
)
@click.option(
    "--part",
    type=click.Choice(["all", "facts", "ontology", "void"]),
    default="all",
    help="facts leaves out the evidence; void only describes the dataset.  [default: all]",
)
@click.option("--base-iri", metavar="IRI", help="What IRIs start with.  [default: as built]")
@click.option("--private", is_flag=True, help="Include your own files' sentences, ids and URLs.")
@click.option("--claims", is_flag=True, help="Give a table rows for claims too.")
def command(folder: Path, output: str, **options: Any) -> None:
    """Write the graph as RDF, as a table, or for a graph database."""
    from kgbuild.graph import Graph

    graph = Graph(folder)
    graph.dump(sys.stdout.buffer if output == "-" else output, **options)
    if output != "-":
        click.echo(f"Wrote {click.format_filename(output)}.", err=True)
        if not options["base_iri"]:
            warn_of_default_base(folder, graph.iris.base)
    if (
        options["part"] == "all"
        and not options["private"]
        and graph.catalogue.has_private_sentences
    ):
        click.echo("Sentences from your own files were left out; --private adds them.", err=True)
