"""The command line: arguments and printing, with no logic. Each command is a module here."""

from importlib import import_module
from typing import Any

import click

from kgbuild.errors import KgbuildError

COMMANDS = {
    "demo": "Build the bundled example and answer a query.",
    "build": "Build or update a graph from dumps, files, folders and URLs.",
    "query": "Answer a SPARQL query.",
    "facts": "List facts with their evidence.",
    "relations": "List relations with their phrases, domain and range.",
    "dump": "Write the graph as Turtle or another RDF syntax.",
    "serve": "Serve a SPARQL endpoint, linked data and an explorer.",
    "coverage": "Compare a graph with DBpedia, YAGO or another reference.",
    "extract": "Print the open triples of a text, with no graph.",
    "roles": "Train, evaluate or run the semantic role labeller.",
    "map": "Map what texts say about one entity.",
}


class Commands(click.Group):
    """Imports only the command that runs, and turns a user's mistake into one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when a reader such as `head` has had enough
        except (KgbuildError, OSError) as error:
            raise click.ClickException(click.format_filename(str(error))) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kgbuild")
def main() -> None:
    """Turn Wikipedia dumps and ordinary documents into a knowledge graph."""
