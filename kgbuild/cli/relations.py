import shlex
from pathlib import Path

import click

from kgbuild.cli.printing import print_json_lines, print_table

_ROWS, _PHRASES = 40, 3


@click.command("relations")
@click.argument("folder", type=Path, metavar="DIR")
@click.argument("words", nargs=-1, metavar="[WORDS]")
@click.option(
    "--format",
    type=click.Choice(["table", "jsonl"]),
    default="table",
    help="jsonl has every relation and every phrase.  [default: table]",
)
@click.option("--all", "everything", is_flag=True, help=f"Show more than the first {_ROWS} rows.")
def command(folder: Path, words: tuple[str, ...], format: str, everything: bool) -> None:
    """List relations, the largest first, or find them by WORDS.

    WORDS may be a phrase such as "member of", or a question such as "who was born where". A phrase
    marked ^ reads from the object to the subject. "Entailed" counts the triples that a
    query also finds, because they follow from the facts of other relations.
    """
    from kgbuild.graph import Graph
    from kgbuild.rdf.entailment import COUNTS

    graph = Graph(folder)
    relations, short = graph.relations(" ".join(words)), graph.iris.short
    if not relations:
        click.echo("No relation has such words; try fewer, or none to list them all.", err=True)
        return
    if format == "jsonl":
        print_json_lines(relation._asdict() for relation in relations)
        return
    shown = relations if everything else relations[:_ROWS]
    entailed = {
        graph.iris.relation(name): count for name, count in graph.catalogue.tables.rows(COUNTS)
    }
    rows = []
    for relation in shown:
        phrases = ["^" * (p in relation.reversed_phrases) + p for p in relation.phrases[:_PHRASES]]
        if more := len(relation.phrases[_PHRASES:]):
            phrases.append(f"+{more}")
        names = map(short, (relation.iri, relation.domain, relation.range))
        rows.append(
            [*names, str(relation.facts), str(entailed.get(relation.iri, 0)), "; ".join(phrases)]
        )
    print_table(["relation", "domain", "range", "facts", "entailed", "phrases"], rows)
    if hidden := len(relations) - len(shown):
        click.echo(f"{hidden:,} more: add WORDS to search them, or --all.", err=True)
    first = shown[0].iri
    pattern = f"?subject {short(first)} ?object"
    # A graph of format 1 has no entailed triples.
    if not entailed and any(relation.broader == first for relation in graph.relations()):
        pattern = f"?relation rdfs:subPropertyOf* {short(first)} . ?subject ?relation ?object"
    query = f"SELECT * {{ {pattern} }} LIMIT 10"
    click.echo(f"Next: {shlex.join(['kgbuild', 'query', str(folder), query])}", err=True)
