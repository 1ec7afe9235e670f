import sys
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kgbuild.cli.printing import print_lines, print_table, printable, warn_of_default_base

if TYPE_CHECKING:
    from kgbuild.coverage.results import Coverage

_FORMATS = ("table", "json", "csv", "html")
_SHOWN = 15
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("coverage")
@click.argument("folder", type=Path, metavar="DIR")
@click.argument("more", nargs=-1, metavar="")
@click.option(
    "--against",
    multiple=True,
    required=True,
    metavar="NAME=FILE...",
    help="A reference's file, or its SPARQL endpoint's URL. Repeat it, also with the same name.",
)
@click.option(
    "--relations",
    type=_FILE,
    help="A CSV of relations' names and wordings, to count how many each side covers.",
)
@click.option(
    "--format",
    type=click.Choice(_FORMATS),
    help="[default: that of the output's extension, or table]",
)
@click.option("-o", "--output", type=_FILE, help="Write the report to a .json, .csv or .html file.")
@click.option("--links", type=_FILE, help="Write owl:sameAs and the strong alignments as Turtle.")
@click.option("--add-links", is_flag=True, help="Put those links in the graph itself.")
@click.option(
    "--candidates", type=_FILE, help="Write our new facts in the reference's terms, as Turtle."
)
@click.option("--refresh", is_flag=True, help="Ask endpoints again instead of using the cache.")
def command(
    folder: Path,
    more: tuple[str, ...],
    against: tuple[str, ...],
    format: str | None,
    output: Path | None,
    **options: Any,
) -> None:
    """Show what a graph shares with DBpedia, YAGO or another reference, lacks, and adds.

    Files are N-Triples, Turtle or TSV: plain, compressed or zipped.
    """
    from kgbuild.coverage import outputs
    from kgbuild.coverage.comparison import compare
    from kgbuild.graph import Graph

    format = format or (output.suffix[1:].lower() if output else "table")
    if output and format not in _FORMATS[1:]:
        raise click.ClickException(f"{output} can hold json, csv or html; choose with --format.")
    references = _references(against, more)
    written = [path for path in (output, options["links"], options["candidates"]) if path]
    _refuse_overwriting(written, chain(*references.values(), [options["relations"] or ""]))
    with outputs.replacing(output) if output else nullcontext() as file:
        results = compare(folder, references, notify=partial(click.echo, err=True), **options)
        if format != "table":
            writers = {"json": outputs.as_json, "csv": outputs.as_csv, "html": outputs.as_html}
            text = writers[format](results)
            file.write(text) if file else sys.stdout.buffer.write(text.encode())
    for name, coverage in results.items():
        if coverage.invalid_lines:
            click.echo(f"Skipped {coverage.invalid_lines:,} invalid lines of {name}.", err=True)
        if format == "table":
            _print(name, coverage)
    if written:
        click.echo(f"Wrote {', '.join(map(str, written))}.", err=True)
    if options["links"]:
        warn_of_default_base(folder, Graph(folder).iris.base)


def _references(against: Sequence[str], more: Sequence[str]) -> dict[str, list[str]]:
    """Several files may follow one --against, each with the name or, if it is clear, without."""
    references: dict[str, list[str]] = {}
    for given in (*against, *more):
        name, _, location = given.partition("=")
        if name and location and "/" not in name:
            references.setdefault(name, []).append(location)
        elif given in more and len(references) == 1:
            references[next(iter(references))].append(given)
        else:
            raise click.ClickException(f"{given} is not NAME=FILE; write --against NAME={given}")
    return references


def _refuse_overwriting(written: Sequence[Path], read: Iterable[str | Path]) -> None:
    taken = {Path(path).expanduser().resolve() for path in read}
    for path in written:
        if path.resolve() in taken:
            raise click.ClickException(f"{path} is named twice; give each output its own file.")
        taken.add(path.resolve())


def _print(name: str, coverage: "Coverage") -> None:
    from kgbuild.coverage.outputs import percent
    from kgbuild.coverage.terms import last_part as short

    files = ", ".join(coverage.files)
    compared = f"The graph {coverage.graph}, compared on {coverage.date} with {files}"
    print_lines([printable(f"{name}: {coverage.triples:,} triples read"), printable(compared), ""])
    origins = list(coverage.by_origin)
    _section(
        ["summary", "count", "of", "share", *origins],
        [
            (caption, n, total, percent(n, total), *map(by_origin.get, origins))
            for caption, n, total, _, by_origin in coverage.summary()
        ],
    )
    _section(
        ["its property", "facts", "stated", "share", "in prose", "related"],
        [
            (
                *(short(p.property), p.facts, p.stated),
                *(percent(p.stated, p.facts), p.stated_in_prose, p.found),
            )
            for p in coverage.properties
        ],
    )
    _section(
        ["contradiction", "we say", "it says"],
        [
            (c.subject, f"{short(c.relation)} {c.object}", f"{short(c.property)} {c.their_object}")
            for c in coverage.contradictions
        ],
    )
    _section(
        ["our relation", "its property", "support", "confidence", "ours is"],
        [
            (
                short(a.relation),
                "inverse of " * a.inverse + short(a.property),
                *(a.support, a.confidence, str(a)),
            )
            for a in coverage.alignments
        ],
    )
    _section(
        ["our class", "its class", "support", "confidence", "link"],
        [
            (short(a.ours), short(a.theirs), a.support, a.confidence, a.link)
            for a in coverage.class_alignments
        ],
    )
    _section(
        ["our relation with no counterpart", "facts"],
        [(short(new.relation), new.facts) for new in coverage.new_relations],
    )
    listed = coverage.listed_relations
    _section(
        ["listed relation", "ours", "its property"],
        [(row.name, short(row.relation or ""), short(row.property or "")) for row in listed],
        shown=len(listed),
    )


def _section(columns: Sequence[str], rows: Sequence[Sequence[object]], shown: int = _SHOWN) -> None:
    if rows:
        print_table(columns, [list(map(_cell, row)) for row in rows[:shown]])
        rest = len(rows) - shown
        print_lines([f"and {rest:,} more in --format json or csv", ""] if rest > 0 else [""])


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    return f"{value:,}" if isinstance(value, int) else str(value or "")
