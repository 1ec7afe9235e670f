import shlex
from pathlib import Path

import click

from kgbuild.cli import facts, query
from kgbuild.cli.build import build_aloud
from kgbuild.pipeline import example


@click.command("demo")
@click.option(
    "-o",
    "--output",
    type=Path,
    default="demo-graph",
    metavar="DIR",
    help="The graph's folder.  [default: demo-graph]",
)
@click.pass_context
def command(context: click.Context, output: Path) -> None:
    """Build the bundled example, a small wiki on rock music, and answer a query."""
    example.check_demo_folder(output)
    build_aloud((str(example.WIKI),), output, replace=True, workers=1)
    click.echo(f"\n{example.QUERY}\n")
    context.invoke(query.command, folder=output, query=example.QUERY)
    click.echo("\nEach fact keeps its evidence, from prose, infoboxes, lists or tables:\n")
    context.invoke(facts.command, folder=output, entity=("Ringo Starr",), relation="wasMemberOf")
    folder = shlex.quote(str(output))
    click.echo(f"\nNext: kgbuild relations {folder}, or kgbuild serve {folder}", err=True)
