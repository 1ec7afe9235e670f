import shlex
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, astuple
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from kgbuild.settings import DOCUMENT_CONFIDENCE, WIKI_CONFIDENCE, Method, Settings, Store

if TYPE_CHECKING:
    from kgbuild.pipeline.build import Report
    from kgbuild.pipeline.estimate import Estimate

_DEFAULTS = Settings()


@click.command("build")
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option("-o", "--output", required=True, type=Path, metavar="DIR", help="The graph's folder.")
@click.option("--add", is_flag=True, help="Keep the graph's old sources and settings as well.")
@click.option("--replace", is_flag=True, help="Drop the graph's sources that are not named.")
@click.option(
    "--method",
    type=click.Choice(get_args(Method)),
    help="paper is Moro & Navigli's method as published.",
)
@click.option(
    "--base-iri",
    metavar="IRI",
    help=f"What the graph's IRIs start with.  [default: as before, or {_DEFAULTS.base_iri}]",
)
@click.option(
    "--min-count",
    type=int,
    metavar="N",
    help="Statements that a phrase needs.  [default: 1, or 2 for the paper's method]",
)
@click.option(
    "--min-confidence",
    type=float,
    metavar="P",
    help=f"Confidence that a fact needs, from 0 to 1.  "
    f"[default: {WIKI_CONFIDENCE} from wikis, {DOCUMENT_CONFIDENCE} from other documents]",
)
@click.option("--limit", type=int, metavar="N", help="Read only the first N documents.")
@click.option("--entities", metavar="GRAPH", help="Link names to a graph built from Wikipedia.")
@click.option(
    "--terms", metavar="FILE", help="Your entities, to be found in the text: CSV or SKOS."
)
@click.option("--ontology", metavar="FILE", help="Also state facts in your OWL or RDFS ontology.")
@click.option("--fast", is_flag=True, default=None, help="Leave out the learned pair reader.")
@click.option(
    "--store",
    type=click.Choice(get_args(Store)),
    help="facts keeps evidence out of the store, which makes it far smaller.  [default: all]",
)
@click.option("--title", metavar="TEXT", help="The title of the published graph and ontology.")
@click.option("--version", metavar="TEXT", help="Their version.")
@click.option("--creator", metavar="TEXT", help="Who publishes them.")
@click.option("--licence", metavar="URL", help="Their licence, beside those of the sources.")
@click.option(
    "--workers",
    type=click.IntRange(1),
    metavar="N",
    help="Cores to use on this machine.  [default: all]",
)
@click.option("--scheduler", metavar="ADDRESS", help="Work on the Dask cluster at this address.")
@click.option("--accept-partial", is_flag=True, help="Use what there is of a dump that ends early.")
@click.option("--text-column", metavar="NAME", help="The CSV column or JSON field with the text.")
@click.option(
    "--wiki", metavar="NAME", help="The wiki of a dump that does not say: its name or URL."
)
@click.option("--contact", metavar="ADDRESS", help="Your e-mail or URL, told to web servers.")
@click.option("--mirror", metavar="URL", help="Download a wiki's dump from this mirror.")
def command(sources: tuple[str, ...], output: Path, **options: Any) -> None:
    """Build a graph, or update the one in DIR.

    A SOURCE is a MediaWiki dump, a wiki's name such as simplewiki, a file, a folder or a URL. Only
    new and changed documents are parsed, and an interrupted build goes on where it stopped.

    With no SOURCE, the graph's own are read again, and it keeps the settings that are not given.
    """
    build_aloud(sources, output, **options)
    click.echo(f"Next: kgbuild relations {shlex.quote(str(output))}", err=True)


def build_aloud(sources: tuple[str, ...], output: Path, **options: Any) -> None:
    """Build with progress and a closing summary on standard error."""
    from kgbuild.pipeline.build import build

    started = time.monotonic()
    try:
        with _progress() as progress:
            report = build(sources, output, progress=progress, on_estimate=_foretell, **options)
    except KeyboardInterrupt:
        click.echo("Stopped. The same command goes on from here.", err=True)
        raise SystemExit(128 + signal.SIGINT) from None
    click.echo(f"Built {output} in {time.monotonic() - started:.1f} s.", err=True)
    for line in _summary(report):
        click.echo(line, err=True)


def _foretell(needs: "Estimate") -> None:
    from rich.filesize import decimal

    if not needs.text:
        return
    text, disk, free, memory, total = (
        decimal(size, precision=int(size < 10**10)) for size in astuple(needs)
    )
    click.echo(
        f"Estimate: {text} of input needs about {disk} of disk and {memory} of memory.", err=True
    )
    if needs.disk > needs.free_disk:
        mend = "make room, or use --store facts or --limit"
        click.echo(f"Only {free} of disk is free; {mend}. What is parsed is kept.", err=True)
    if needs.memory > needs.total_memory:
        click.echo(
            f"This machine has {total} of memory; use fewer --workers, or --limit.", err=True
        )


def _summary(report: "Report") -> Iterator[str]:
    from kgbuild.pipeline.tally import Tally

    manifest, previous = report.manifest, report.previous
    for name, count in manifest.counts.items():
        change = count - previous.counts.get(name, 0) if previous else 0
        if count or change:
            yield f"{count:>12,} {name}" + (f" ({change:+,})" if change else "")
    if report.reused:
        yield f"Pages, files or rows: {report.parsed:,} parsed, {report.reused:,} reused."
    for name, before in asdict(previous.settings).items() if previous else ():
        if (now := getattr(manifest.settings, name)) != before:
            shown = ["unset" if value is None else value for value in (before, now)]
            yield "--{} was {} and is now {}.".format(name.replace("_", "-"), *shown)
    yield from report.notes
    if manifest.skipped:
        yield "Skipped:"
        yield from (f"  {line}" for line in Tally(manifest.skipped, manifest.skipped_names).lines())


@contextmanager
def _progress() -> Iterator[Callable[[str, float | None], None]]:
    """A bar for each stage on a terminal; in a log, a line for each and one a minute."""
    from rich.console import Console
    from rich.progress import Progress, TaskID, TimeElapsedColumn

    console = Console(stderr=True)
    tasks: dict[str, TaskID] = {}
    shown_at = 0.0
    pause = 0.1 if console.is_terminal else 60

    def show(stage: str, share: float | None) -> None:
        nonlocal shown_at
        if stage not in tasks:
            for task in tasks.values():
                bars.update(task, total=1, completed=1)
            tasks[stage] = bars.add_task(stage, total=None if share is None else 1)
        elif time.monotonic() < shown_at + pause:
            return
        shown_at = time.monotonic()
        bars.update(tasks[stage], completed=share)
        if not console.is_terminal:
            click.echo(f"{stage}: {share:.0%}" if share else stage, err=True)

    columns = (*Progress.get_default_columns(), TimeElapsedColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bars:
        yield show
