"""The facts and claims that a page lists, each with the quotations that its reader may see."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from kgbuild.server.rows import Row, among, paged, rows, window
from kgbuild.tables import Tables, quoted

ROWS_A_GROUP = 12
_FACTS_A_ROW = 4
_QUOTES_A_FACT = 3
_QUOTES_A_STATEMENT = 200
_MOST_GROUPS = 40
_MOST_WORDS = 8

# What an infobox gives comes first, and then the best attested. Both directions stay together.
_GROUPS = f"""
    WITH others AS (
        SELECT heading, outgoing, wording, other, min_by(id, rank, {_FACTS_A_ROW}) AS ids,
            sum(pieces) AS pieces, min(rank) AS best,
            bool_or(is_boxed) AS is_boxed
        FROM ({{}}) WHERE wording IS NOT NULL GROUP BY ALL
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
        groups = rows(self.tables, _GROUPS.format(self._own(key, words)))
        for group in groups[_MOST_GROUPS:]:
            del group["ids"][1:]
        facts = self._facts(id for group in groups for ids in group["ids"] for id in ids)
        return [g | {"rows": [[facts[id] for id in ids] for ids in g["ids"]]} for g in groups]

    def rest(self, key: str, words: str, page: int) -> list[Row]:
        """Its facts that stand under no heading."""
        select = f"{self._own(key, words)} AND wording IS NULL AND NOT is_claim"
        return self._listed(paged(self.tables, select, "rank", page))

    def claims(self, key: str | None, words: str, page: int) -> list[Row]:
        """Those about one entity, or all."""
        every = "SELECT id, rank FROM listed WHERE kind IS NOT NULL"
        select = f"{self._own(key, words)} AND is_claim" if key else every
        return self._listed(paged(self.tables, select, "rank", page))

    def triples(self, relation: str, key: str | None, page: int) -> list[Row]:
        """A relation's triples, stated or entailed, each with the `facts` that it follows from."""
        about = f"AND {quoted(key)} IN (subject_key, object_key)" if key else ""
        shown = window("SELECT ends, min(rank) AS best FROM stating GROUP BY ends", "best", page)
        select = f"""
            WITH stating AS (
                SELECT id, rank, relation, turned, if(turned, backward_pair, pair) AS ends
                FROM listed JOIN implied USING (relation)
                WHERE above = $1 AND kind IS NULL {about}
            ), shown AS ({shown})
            SELECT min_by(id, (relation != $1, rank), {_FACTS_A_ROW}) AS ids,
                min_by(turned, (relation != $1, rank)) AS turned, total
            FROM stating JOIN shown USING (ends) GROUP BY best, total ORDER BY best
        """
        found = rows(self.tables, select, relation)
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

    def _own(self, key: str, words: str) -> str:
        """SQL for an entity's facts and claims that have all the words."""
        wanted = self.tables.value("SELECT folded(?)", [words]).split() if words else []
        having = "".join(f" AND contains(words, {quoted(word)})" for word in wanted[:_MOST_WORDS])
        return f"FROM sides WHERE key = {quoted(key)}{having}"

    def _listed(self, page: list[Row], source: str | None = None) -> list[Row]:
        facts = self._facts((row["id"] for row in page), source=source)
        return [facts[row["id"]] | {"total": row["total"]} for row in page]

    def _facts(
        self, ids: Iterable[str], most: int = _QUOTES_A_FACT, source: str | None = None
    ) -> dict[str, Row]:
        """A quotation is a list, of the same sentence in each document that has it."""
        if not (ids := list(ids)):
            return {}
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
