from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from kgbuild.server.options import Options


def _option(name: str, kind: Any, metavar: str, help: str) -> Callable[[Any], Any]:
    default = getattr(Options(), name.replace("-", "_"))
    return click.option(
        f"--{name}", type=kind, metavar=metavar, default=default, show_default=True, help=help
    )


@click.command("serve")
@click.argument("folder", type=Path, metavar="DIR")
@_option("host", str, "ADDRESS", "0.0.0.0 serves other machines too.")
@_option("port", click.IntRange(0, 65535), "N", "0 takes any free port.")
@_option("timeout", click.FloatRange(0, 10**6, min_open=True), "SECONDS", "The time for a query.")
@_option("memory", click.IntRange(256), "MB", "The memory for a query.")
@_option("max-result", click.IntRange(1), "MB", "The largest result.")
@_option("max-request", click.IntRange(1), "KB", "The largest request.")
@_option("workers", click.IntRange(1), "N", "Queries that run at once.")
@_option("queue", click.IntRange(0), "N", "Queries that may wait.")
@click.option("--private", is_flag=True, help="Show sentences from your own files to every client.")
def command(folder: Path, **options: Any) -> None:
    """Serve a read-only SPARQL endpoint at /sparql, linked data and an explorer.

    A rebuild of DIR is picked up with no restart.
    """
    from kgbuild.server.run import serve

    with suppress(KeyboardInterrupt):
        serve(folder, Options(**options), partial(click.echo, err=True))
