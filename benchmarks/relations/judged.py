"""Draw blind samples of a graph's synsets, senses and axioms, and score the verdicts on them.

    python -m benchmarks.relations.judged draw GRAPH... --seed 1 > items.jsonl
    python -m benchmarks.relations.judged score GRAPH... --seed 1

A judge follows rubric.md, and adds lines of `id<TAB>y|n` to verdicts.tsv.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from benchmarks.blind import claim_id, print_item, read_verdicts
from benchmarks.graphs import open_tables
from kgbuild.relations.phrasing import normalise
from kgbuild.tables import Tables

VERDICTS = Path(__file__).with_name("verdicts.tsv")

_STATEMENTS = """
    CREATE TABLE filed AS
    SELECT id, relation, reversed,
        -- The note on a member, such as "drums", may have chosen its relation.
        if((relation, statements.phrase) IN (SELECT (p.relation, p.phrase) FROM phrases p),
            statements.phrase, concat_ws(': ', statements.phrase, qualifier)) AS phrase,
        datatype IS NULL AS is_entity, sentence,
        origin <> 'prose' AS is_field,
        s.title AS subject, coalesce(o.title, object) AS object
    FROM statements JOIN assignments ON statement = id
    JOIN entities s ON s.key = statements.subject LEFT JOIN entities o ON o.key = statements.object
    WHERE statements.phrase <> ''
"""


class Phrase(NamedTuple):
    text: str
    reversed: bool
    is_field: bool
    example: str

    def __str__(self) -> str:
        first, second = "YX" if self.reversed else "XY"
        text = f'has in its field "{self.text}"' if self.is_field else self.text
        return f"{first} {text} {second}"


class Sampler:
    def __init__(self, tables: Tables, seed: int) -> None:
        self.tables, self.seed, self.random = tables, seed, random.Random(seed)
        tables.engine.execute(_STATEMENTS)
        self.phrases: defaultdict[str, list[Phrase]] = defaultdict(list)
        for relation, *phrase in tables.rows(
            """SELECT relation, phrase, reversed, is_field,
                arg_min(concat_ws(' | ', subject, phrase, object), md5(concat(id, ?)))
            FROM filed GROUP BY ALL ORDER BY count(*) DESC, 1, 2, 3, 4""",
            [seed],
        ):
            self.phrases[relation].append(Phrase(*phrase))
        self.readings = {
            name: (label, domain or "Thing", range_ or "Thing")
            for name, label, domain, range_ in tables.rows(
                "SELECT name, label, domain, range FROM relations"
            )
        }

    def pairs(self) -> Iterator[str]:
        """As the paper draws them: a pair from each synset in a random order, round after round."""
        options = []
        for name, phrases in sorted(self.phrases.items()):
            literal = self.readings[name][2] in ("date", "decimal", "string")
            pairs = [p for p in combinations(phrases, 2) if _differ(p[0].text, p[1].text, literal)]
            options.append(self.random.sample(pairs, len(pairs)))
        self.random.shuffle(options)
        for round_ in zip_longest(*options):
            for a, b in filter(None, round_):
                yield f"1. {a} (as in: {a.example})\n2. {b} (as in: {b.example})"

    def senses(self, minor: bool = False) -> Iterator[str]:
        """Statements whose phrase has several senses between entities; dates would be too easy.

        With `minor`, only those that did not go to their phrase's commonest sense.
        """
        for relation, turned, subject, phrase, object_, sentence in self.tables.rows(
            """SELECT relation, reversed, subject, phrase, object, sentence FROM filed
            WHERE is_entity AND subject NOT LIKE 'Untitled article%' AND phrase IN (
                SELECT phrase FROM phrases JOIN relations ON name = relation WHERE NOT literal
                GROUP BY phrase HAVING count(DISTINCT relation) > 1
            ) AND NOT (? AND (phrase, relation) IN (
                SELECT (phrase, first(relation ORDER BY uses DESC, relation))
                FROM phrases JOIN relations ON name = relation WHERE NOT literal GROUP BY phrase
            )) ORDER BY md5(concat(id, ?))""",
            [minor, self.seed],
        ):
            x, y = (object_, subject) if turned else (subject, object_)
            listed = "; ".join(map(str, self.phrases[relation][:5]))
            yield (
                f"Sentence: {sentence}\nStatement: {subject} | {phrase} | {object_}\n"
                f"Filed under: {self._reading(relation)}, with X = {x} and Y = {y}\n"
                f"Its phrases: {listed}"
            )

    def axioms(self) -> Iterator[str]:
        for name, other, kind in self.tables.rows(
            """FROM (
                SELECT name, parent, 'parent' FROM relations WHERE name = core AND parent <> ''
                UNION SELECT name, inverse, 'inverse' FROM relations WHERE name < inverse
                UNION SELECT name, name, 'inverse' FROM relations WHERE is_symmetric
            ) ORDER BY md5(concat(#1, #2, ?))""",
            [self.seed],
        ):
            label = self.readings[other][0]
            if kind == "parent":
                yield f"Whenever {self._reading(name)}, it follows that X {label} Y."
            else:
                yield f"{self._reading(name)} exactly when Y {label} X."

    def placements(self) -> Iterator[str]:
        """Relations outside the core, each with the core relation that it was put under."""
        for name, core in self.tables.rows(
            """SELECT name, core FROM relations WHERE name <> core
            AND name IN (SELECT relation FROM facts) ORDER BY md5(concat(name, ?))""",
            [self.seed],
        ):
            if phrases := self.phrases[name]:
                yield (
                    f"Whenever {self._reading(name)}, it follows that X {self.readings[core][0]} Y."
                    f"\nExample of the first: {phrases[0].example}"
                )

    def _reading(self, name: str) -> str:
        label, domain, range_ = self.readings[name]
        return f"X ({domain}) {label} Y ({range_})"


def _differ(a: str, b: str, literal: bool) -> bool:
    """In more than articles, punctuation, tense, voice, idle words and the in or on of a date."""
    one, other = (
        [word for word in normalise(phrase).words if word[0].isalpha()] for phrase in (a, b)
    )
    if literal:
        one, other = one[:-1], other[:-1]
    return one != other


def sample(graph: Path, seed: int) -> dict[str, dict[str, str]]:
    """The items of each kind, by their ids."""
    with open_tables(graph) as tables:
        sampler = Sampler(tables, seed)
        drawn = {
            "pair": islice(sampler.pairs(), 200),
            "sense": islice(sampler.senses(), 200),
            "sense (minor)": islice(sampler.senses(minor=True), 50),
            "axiom (placement)": islice(sampler.placements(), 200),
            "axiom": islice(sampler.axioms(), 100),
        }
        return {kind: {claim_id(text): text for text in texts} for kind, texts in drawn.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["draw", "score"])
    parser.add_argument("graphs", nargs="+", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    samples = {graph: sample(graph, options.seed) for graph in options.graphs}
    if options.action == "draw":
        items = {
            (k.split()[0], *item) for s in samples.values() for k in s for item in s[k].items()
        }
        for kind, id_, text in sorted(items):
            print_item(kind, id_, text)
        return
    verdicts = read_verdicts(VERDICTS)
    for graph, kinds in samples.items():
        for kind, drawn in kinds.items():
            judged = [verdicts[id_] for id_ in drawn if id_ in verdicts]
            share = f"{sum(judged) / len(judged):.1%}" if judged else "none"
            print(f"{graph} {kind}: {share} right of {len(judged)} judged, {len(drawn)} drawn")


if __name__ == "__main__":
    main()
