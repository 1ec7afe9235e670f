"""Ask ordinary questions in one triple pattern each, and compare the rows with known answers.

    python -m benchmarks.relations.questions score --rock GRAPH --sample3 GRAPH [--half held-out]
    python -m benchmarks.relations.questions draw ...   # rows that the answers do not list

questions.jsonl has questions and answers that a model wrote from the articles, seeing no graph.
Each pattern was written from its question alone; PAGE stands for the entity that it is about. A row
that the answers do not list may be true all the same, so a judge decides, by rubric.md.
"""

import argparse
import json
import re
from pathlib import Path
from typing import NamedTuple

from benchmarks.blind import claim_id, print_unjudged, read_verdicts
from benchmarks.graphs import open_tables
from benchmarks.relations.judged import VERDICTS
from kgbuild import Graph
from kgbuild.rdf.iris import title_of

QUESTIONS = Path(__file__).with_name("questions.jsonl")
TOLERANCE = 0.01
"""Of a number, which may have been converted from other units."""

_SPELLINGS = """
    SELECT source[strpos(source, ':') + 1:] FROM redirects JOIN entities ON key = entity
    WHERE title = $1 UNION SELECT name FROM names JOIN entities ON key = entity WHERE title = $1
"""


class Result(NamedTuple):
    question: dict
    missing: list[str]
    unlisted: list[str]

    @property
    def claims(self) -> dict[str, str]:
        page, asked = self.question["page"], self.question["question"]
        texts = (f"Page: {page}\nQuestion: {asked}\nRow: {row}" for row in self.unlisted)
        return {text: text for text in texts}


def is_same(answer: str, spellings: set[str]) -> bool:
    """A day answers a question about its year, and "Waldorf, Maryland" is "Waldorf"."""
    if re.fullmatch(r"\d{4}(-\d\d){0,2}", answer):
        return any(spelling.startswith(answer) for spelling in spellings)
    if re.fullmatch(r"[\d.]+", answer):
        numbers = (float(each) for each in spellings if re.fullmatch(r"[\d.]+", each))
        return any(abs(number / float(answer) - 1) <= TOLERANCE for number in numbers)
    return _plain(answer) in map(_plain, spellings)


def _plain(name: str) -> str:
    return re.sub(r"^the |\W", "", re.sub(r" \(.*|,.*", "", name.lower()))


def ask(folder: Path, questions: list[dict]) -> list[Result]:
    results = []
    with Graph(folder) as graph, open_tables(folder) as tables:
        for question in questions:
            pattern = question["pattern"].replace(
                "PAGE", f"<{graph.iris.entity(question['page'])}>"
            )
            found = graph.query(f"SELECT DISTINCT (STR(?x) AS ?row) {{ {pattern} }} ORDER BY ?row")
            rows = [title_of(row.row.removeprefix(graph.iris.entity(""))) for row in found]
            known = {r: {r, *(name for (name,) in tables.rows(_SPELLINGS, [r]))} for r in rows}
            answers = question["answers"]
            missing = [a for a in answers if not any(is_same(a, each) for each in known.values())]
            unlisted = [row for row in rows if not any(is_same(a, known[row]) for a in answers)]
            results.append(Result(question, missing, unlisted))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["draw", "score"])
    parser.add_argument("--rock", type=Path)
    parser.add_argument("--sample3", type=Path)
    parser.add_argument("--half", choices=["development", "held-out"], default="held-out")
    options = parser.parse_args()
    questions = [json.loads(line) for line in QUESTIONS.read_text(encoding="utf-8").splitlines()]
    results = [
        result
        for dump in ("rock", "sample3")
        if (folder := getattr(options, dump))
        for result in ask(
            folder, [q for q in questions if (q["dump"], q["half"]) == (dump, options.half)]
        )
    ]
    verdicts = read_verdicts(VERDICTS)
    if options.action == "draw":
        for result in results:
            print_unjudged("row", result.claims, verdicts)
        return
    for result in results:
        if result.missing or result.unlisted:
            print(
                f"{result.question['question']} Missing: {result.missing} Also: {result.unlisted}"
            )
    judged = [[verdicts.get(claim_id(claim)) for claim in result.claims] for result in results]
    print(
        f"Of {len(results)} questions, {sum(not r.missing for r in results)} are answered in full"
    )
    waiting = sum(None in each for each in judged)
    print(f"{sum(map(all, judged))} get no wrong row, and {waiting} await a judge")


if __name__ == "__main__":
    main()
