from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kgbuild.cli.printing import print_json_lines, print_lines, printable

if TYPE_CHECKING:
    from kgbuild.rdf.iris import Iris
    from kgbuild.search.catalogue import Fact


@click.command("facts")
@click.argument("folder", type=Path, metavar="DIR")
@click.argument("entity", nargs=-1, metavar="[ENTITY]")
@click.option("--relation", metavar="NAME", help="Only the facts of this relation, such as bornIn.")
@click.option(
    "--format",
    type=click.Choice(["text", "jsonl"]),
    default="text",
    help="jsonl has a line for each piece of evidence.  [default: text]",
)
@click.option("--claims", is_flag=True, help="Also what is only reported, planned or required.")
def command(
    folder: Path, entity: tuple[str, ...], relation: str | None, format: str, claims: bool
) -> None:
    """List facts, each with the sentences that state it.

    ENTITY is a title, a redirect or an IRI. Without one, all facts are listed.
    """
    from kgbuild.graph import Graph

    graph = Graph(folder)
    facts = graph.facts(" ".join(entity) or None, relation, claims)
    if format == "jsonl":
        print_json_lines(fact._asdict() for fact in facts)
    else:
        print_lines(map(printable, _lines(facts, graph.iris)))


def _lines(facts: Iterable["Fact"], iris: "Iris") -> Iterator[str]:
    fact = None
    for heading, evidence in groupby(facts, lambda fact: _heading(fact, iris)):
        yield heading
        for fact in evidence:
            source = fact.document if fact.origin == "prose" else f"{fact.document}, {fact.origin}"
            yield f"    {fact.confidence:.2f}  {fact.sentence}  [{source}]"
    if fact is None:
        click.echo("No facts.", err=True)


def _heading(fact: "Fact", iris: "Iris") -> str:
    value = " ".join(filter(None, (fact.object, fact.unit)))
    path = "^" * fact.reversed + iris.short(fact.relation)
    claim = ", by ".join(filter(None, (fact.claim, fact.claimant)))
    return f"{fact.subject} | {fact.phrase} | {value}   {path}" + (claim and f"   (claim: {claim})")
