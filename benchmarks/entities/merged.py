"""How many of the pairs that a build took for one thing are one thing.

    python -m benchmarks.entities.merged draw|score GRAPH... --seed 1

"merged" pairs are two different titles or names. "identified" ones are a plain name and the wiki
page that it was taken for. A judge follows rubric.md, and adds lines of `id<TAB>y|n` to
verdicts.tsv.
"""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.blind import claim_id, print_unjudged, read_verdicts, score
from benchmarks.graphs import UNTITLED, open_tables
from kgbuild.entities.keys import KEY_MACROS

VERDICTS = Path(__file__).with_name("verdicts.tsv")
SIZES = {"merged": 200, "identified": 100}

# Only pairs that matter are drawn: the variant stands in a statement.
_PAIRS = f"""
    WITH uses AS (
        SELECT key, document, min(title || ': ' || sentence) AS example FROM (
            SELECT unnest([raw.subject, object]) AS key, document, title, sentence
            FROM raw_statements AS raw JOIN documents ON documents.id = document
            WHERE NOT regexp_matches(title, '{UNTITLED}')
        ) GROUP BY ALL
    ), usual AS (
        SELECT key AS entity, arg_min(example, md5(document)) AS other FROM uses GROUP BY key
    )
    SELECT if(is_name(key) AND is_wiki(entity), 'identified', 'merged'), min(rule),
           key_title(key), key_title(entity), arg_min(example, md5(uses.document)), min(other)
    FROM identities JOIN uses USING (key) LEFT JOIN usual USING (entity)
    WHERE coalesce(identities.document = uses.document, true) AND NOT is_concept(key)
    GROUP BY key, entity
"""


def pairs(graph: Path) -> list[tuple[str, str, str, str]]:
    """Each pair's kind, rule and claim, and what the judge reads."""
    found = []
    with open_tables(graph) as tables:
        tables.engine.execute(KEY_MACROS)
        for kind, rule, variant, entity, example, other in tables.rows(_PAIRS):
            claim = f"A: {variant}\nB: {entity}\nA on the page {example}"
            found.append((kind, rule, claim, f"{claim}\nB on the page {other}" if other else claim))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["draw", "score"])
    parser.add_argument("graphs", type=Path, nargs="+")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    verdicts = read_verdicts(VERDICTS)
    found = {pair for graph in options.graphs for pair in pairs(graph)}
    shuffled = sorted(found, key=lambda pair: claim_id(f"{options.seed}{pair[2]}"))
    for kind, size in SIZES.items():
        of_kind = [pair for pair in shuffled if pair[0] == kind]
        items = {claim: text for _, _, claim, text in of_kind[:size]}
        if options.action == "draw":
            print_unjudged(kind, items, verdicts)
        else:
            rules = Counter(rule for _, rule, _, _ in of_kind)
            print(f"{kind}: {score(items, verdicts)} from {dict(rules.most_common())}")


if __name__ == "__main__":
    main()
