import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kgbuild.cli.printing import print_lines, printable
from kgbuild.cli.roles import frames_option, rolesets
from kgbuild.settings import Settings

if TYPE_CHECKING:
    from kgbuild.maps.entity_map import EntityMap

_FORMATS = {".txt": "text", ".json": "json", ".ttl": "turtle", ".html": "html", ".htm": "html"}


@click.command("map")
@click.argument("entity")
@click.argument("sources", nargs=-1, metavar="[SOURCE...]")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write the map to a file: .html, .json, .ttl or .txt.",
)
@click.option(
    "--format",
    type=click.Choice(["text", "json", "turtle", "html"]),
    help="[default: by the file's extension, or text]",
)
@click.option(
    "--search",
    "provider",
    type=click.Choice(["wikipedia", "searxng", "brave"]),
    help="Read what a search finds.  [default: wikipedia, where no SOURCE is given]",
)
@click.option("--query", metavar="WORDS", help="What to search for.  [default: ENTITY]")
@click.option("--pages", type=click.IntRange(1), metavar="N", help="Pages to read.  [default: 200]")
@click.option("--language", metavar="CODE", help="The search's language filter.  [default: en]")
@click.option("--site", "sites", multiple=True, metavar="DOMAIN", help="Search only these sites.")
@click.option("--endpoint", metavar="URL", help="The search service's address; SearXNG needs one.")
@click.option(
    "--allow-private", is_flag=True, help="Fetch results on private networks, such as an intranet."
)
@click.option(
    "--contact",
    metavar="EMAIL",
    envvar="KGBUILD_CONTACT",
    help="Your address, sent to the sites that are fetched.",
)
@click.option(
    "--limit", type=click.IntRange(1), metavar="N", help="Label only the first N sentences."
)
@click.option(
    "--top",
    type=click.IntRange(1),
    default=12,
    show_default=True,
    metavar="N",
    help="Edges that the summary shows for each question.",
)
@frames_option
@click.option("--base-iri", metavar="IRI", help="For Turtle.  [default: that of a SOURCE graph]")
@click.option("--private", is_flag=True, help="Put the sentences from your own files in Turtle.")
def command(
    entity: str,
    sources: tuple[str, ...],
    output: Path | None,
    format: str | None,
    provider: str | None,
    query: str | None,
    contact: str | None,
    limit: int | None,
    top: int,
    frames: Path | None,
    base_iri: str | None,
    private: bool,
    **filters: Any,
) -> None:
    """Map who does what to ENTITY, with it, where, when and why.

    A SOURCE is a file, a folder, a URL, a dump or a built graph.
    """
    from kgbuild.maps.build import graph_base, is_graph, map_entity
    from kgbuild.maps.outputs import summary, why_empty
    from kgbuild.rdf.iris import checked_base, local_name

    format = format or _format_of(output)
    _check_output(output, sources)
    base = checked_base(base_iri or graph_base(sources) or Settings().base_iri)
    filters = {name: value for name, value in filters.items() if value}
    searches = []
    if provider or not sources:
        from kgbuild.sources.web.search import search

        provider = provider or "wikipedia"
        click.echo(f"Searching {provider} for {query or entity}.", err=True)
        searches.append(search(query or entity, provider, contact=contact, **filters))
    elif filters or query:
        option = next(iter(filters), "query").replace("_", "-").replace("sites", "site")
        raise click.UsageError(f"--{option} applies to a search; add --search.")
    entity_map = map_entity(
        entity, [*sources, *searches], limit=limit, rolesets=rolesets(frames), contact=contact
    )
    for reason, count in entity_map.left_out.items():
        click.echo(printable(f"Left out: {reason} ({count:,})"), err=True)
    if entity_map.namesakes:
        others = "; ".join(f"res:{local_name(title)}" for title in entity_map.namesakes)
        click.echo(printable(f"This is {entity_map.title}. The graph also has: {others}"), err=True)
    if not entity_map.passages:
        raise click.ClickException(
            f"No sentence mentions {entity!r}; check the spelling, or give other sources."
        )
    if not entity_map.edges:
        click.echo(printable(why_empty(entity_map)), err=True)
    if not searches and all(map(is_graph, sources)):
        click.echo(
            "A graph has only the sentences that gave a fact; its sources say more.", err=True
        )
    if format == "turtle" and not private and _has_private_sentences(entity_map):
        click.echo(
            "Of your own files, the Turtle has only verbs and names; --private adds their"
            " sentences, other words and addresses.",
            err=True,
        )
    if output:
        output.write_bytes(_rendered(entity_map, format, top, base, private))
        click.echo(printable(f"Wrote {output}. {next(summary(entity_map, top))}."), err=True)
    elif format == "text":
        print_lines(map(printable, summary(entity_map, top)))
    else:
        sys.stdout.buffer.write(_rendered(entity_map, format, top, base, private))


def _format_of(output: Path | None) -> str:
    if output and output.suffix.lower() not in _FORMATS:
        raise click.ClickException(f"End {output} in .html, .json, .ttl or .txt, or give --format.")
    return _FORMATS[output.suffix.lower()] if output else "text"


def _check_output(output: Path | None, sources: tuple[str, ...]) -> None:
    """Before any work is done."""
    if output and not output.parent.is_dir():
        raise click.ClickException(f"{output.parent} is not a folder; make it, or change -o.")
    if output and any(Path(source).resolve() == output.resolve() for source in sources):
        raise click.ClickException(f"The map would overwrite the source {output}; change -o.")


def _has_private_sentences(entity_map: "EntityMap") -> bool:
    return any(c.private for event in entity_map.events for c in event.passage.citations)


def _rendered(entity_map: "EntityMap", format: str, top: int, base: str, private: bool) -> bytes:
    from kgbuild.maps import outputs, picture, turtle

    if format == "turtle":
        return turtle.as_turtle(entity_map, base, private)
    if format == "html":
        return picture.page(entity_map).encode()
    if format == "json":
        lines = [json.dumps(outputs.as_json(entity_map), ensure_ascii=False)]
    else:
        lines = list(map(printable, outputs.summary(entity_map, top)))
    return "".join(f"{line}\n" for line in lines).encode()
