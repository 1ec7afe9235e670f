"""The facts and claims that a page lists, each with the quotations that its reader may see."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from kgbuild.server.rows import Row, among, paged, rows
from kgbuild.tables import Tables

ROWS_A_GROUP = 12
_FACTS_A_ROW = 4
_QUOTES_A_FACT = 3
_QUOTES_A_STATEMENT = 200
_MOST_GROUPS = 40

# An entity's facts that have all the words of $2, each with its heading as the entity would put it.
_OWN = """
    SELECT id, kind, rank, pieces, origins, heading,
        (subject_key = $1) != turned OR forward IS NOT DISTINCT FROM backward AS outgoing,
        if(outgoing, forward, backward) AS wording,
        if(subject_key = $1, coalesce(object_key, value), subject_key) AS other
    FROM (
        FROM listed WHERE subject_key = $1
        UNION ALL FROM listed WHERE object_key = $1 AND subject_key != $1
    ) LEFT JOIN headings USING (relation)
    WHERE $2 = '' OR list_bool_and([
        contains(folded(concat_ws(
            ' ', wording, label, value, if(subject_key = $1, object.label, subject.label)
        )), word) FOR word IN string_split(trim(folded($2)), ' ')
    ])
"""

# What an infobox gives comes first, and then the best attested. Both directions stay together.
_GROUPS = f"""
    WITH others AS (
        SELECT heading, outgoing, wording, other, min_by(id, rank, {_FACTS_A_ROW}) AS ids,
            sum(pieces) AS pieces, min(rank) AS best,
            bool_or(list_contains(origins, 'infobox')) AS is_boxed
        FROM ({_OWN}) WHERE wording IS NOT NULL AND kind IS NULL GROUP BY ALL
    ), groups AS (
        SELECT heading, outgoing, wording, count(*) AS size,
            min_by(ids, (NOT is_boxed, -pieces, best), {ROWS_A_GROUP}) AS ids,
            (bool_or(is_boxed), list_sum(max(pieces, 4))) AS weight
        FROM others GROUP BY ALL
    )
    FROM groups ORDER BY max(weight) OVER (PARTITION BY heading) DESC, heading, outgoing DESC
"""


@dataclass(frozen=True, slots=True)
class FactLists:
    """Each row of a paged list carries the list's `total`."""

    tables: Tables
    private: bool

    def groups(self, key: str, words: str) -> list[Row]:
        """An entity's headings. Each has `rows`: for one other entity or value, its facts."""
        groups = rows(self.tables, _GROUPS, key, words)
        for group in groups[_MOST_GROUPS:]:
            del group["ids"][1:]
        facts = self._facts(id for group in groups for ids in group["ids"] for id in ids)
        return [g | {"rows": [[facts[id] for id in ids] for ids in g["ids"]]} for g in groups]

    def rest(self, key: str, words: str, page: int) -> list[Row]:
        """Its facts that stand under no heading."""
        select = f"FROM ({_OWN}) WHERE wording IS NULL AND kind IS NULL"
        return self._listed(paged(self.tables, select, "rank", page, key, words))

    def claims(self, key: str | None, words: str, page: int) -> list[Row]:
        """Those about one entity, or all."""
        source, given = (f"({_OWN})", [key, words]) if key else ("listed", [])
        select = f"SELECT id, rank FROM {source} WHERE kind IS NOT NULL"
        return self._listed(paged(self.tables, select, "rank", page, *given))

    def triples(self, relation: str, key: str | None, page: int) -> list[Row]:
        """A relation's triples, stated or entailed, each with the `facts` that it follows from."""
        select = f"""
            SELECT min_by(id, (relation != $1, rank), {_FACTS_A_ROW}) AS ids, min(rank) AS best,
                min_by(turned, (relation != $1, rank)) AS turned
            FROM listed JOIN implied USING (relation)
            WHERE above = $1 AND kind IS NULL
                AND ($2::TEXT IS NULL OR $2 IN (subject_key, object_key))
            GROUP BY if(turned, object_key, subject_key),
                if(turned, subject_key, coalesce(object_key, value))
        """
        found = paged(self.tables, select, "best", page, relation, key)
        facts = self._facts(id for triple in found for id in triple["ids"])
        return [triple | {"facts": [facts[id] for id in triple["ids"]]} for triple in found]

    def from_document(self, source: str, page: int) -> list[Row]:
        """Its facts and then its claims, with its own quotations alone."""
        select = """
            SELECT id, kind, rank FROM listed WHERE id IN (SELECT fact FROM quotes WHERE source = ?)
        """
        found = paged(self.tables, select, "kind IS NOT NULL, rank", page, source)
        return self._listed(found, source)

    def one(self, id: str) -> Row | None:
        return self._facts([id], _QUOTES_A_STATEMENT).get(id)

    def _listed(self, page: list[Row], source: str | None = None) -> list[Row]:
        facts = self._facts((row["id"] for row in page), source=source)
        return [facts[row["id"]] | {"total": row["total"]} for row in page]

    def _facts(
        self, ids: Iterable[str], most: int = _QUOTES_A_FACT, source: str | None = None
    ) -> dict[str, Row]:
        """A quotation is a list, of the same sentence in each document that has it."""
        wanted = among(ids)
        quotes: dict[str, dict[int, list[Row]]] = defaultdict(lambda: defaultdict(list))
        select = f"""
            WITH found AS MATERIALIZED (FROM quotes WHERE fact {wanted})
            SELECT * REPLACE (
                if(private AND NOT $1, NULL, sentence) AS sentence,
                if(private AND NOT $1, NULL, url) AS url
            )
            FROM found WHERE if($2::TEXT IS NULL, rank <= {most}, source = $2)
            QUALIFY row_number() OVER (PARTITION BY fact, rank ORDER BY private, source) <= {most}
            ORDER BY rank, private, source
        """
        for quote in rows(self.tables, select, self.private, source):
            quotes[quote["fact"]][quote["rank"]].append(quote)
        return {
            fact["id"]: fact | {"quotes": list(quotes[fact["id"]].values())[:most]}
            for fact in rows(self.tables, f"FROM listed WHERE id {wanted}")
        }
