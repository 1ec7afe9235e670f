"""What the explorer's pages show, from tables that are held in memory and spill to disk."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kgbuild.search.catalogue import Catalogue
from kgbuild.tables import Tables, quoted

Row = dict[str, Any]

PAGE = 50
"""The facts, relations or entities on a page."""

FACTS_A_GROUP = 6
QUOTES_A_FACT = 3
_QUOTES_A_STATEMENT = 200

_INDEXED = ("listed (id)", "listed (subject_key)", "listed (object_key)", "quotes (fact)")
_MOST_INDEXED = 2_000_000
"""Indexes cannot spill to disk, so a graph with more evidence than this is scanned instead."""


class Index:
    """Safe to use from several threads. Each row of a paged list carries the list's `total`."""

    def __init__(self, folder: Path, base: str, scratch: Path) -> None:
        self.tables = Tables(folder, threads=1)
        self.tables.engine.execute(f"SET temp_directory = {quoted(scratch / 'spill')}")
        self.tables.engine.execute(Path(__file__).with_name("index.sql").read_text("utf-8"))
        if self.tables.value("SELECT count(*) FROM quotes") <= _MOST_INDEXED:
            for number, column in enumerate(_INDEXED):
                self.tables.engine.execute(f"CREATE INDEX index_{number} ON {column}")
        self.catalogue = Catalogue(self.tables, base)
        self.catalogue.search("?")
        self.catalogue.relations("?")  # finding nothing, it builds every index of their words
        self.classes = self._by_name("FROM class_sizes ORDER BY entities DESC, name")
        self.relations = self._by_name("""
            SELECT relations.*, coalesce(n, 0) AS facts FROM relations
            LEFT JOIN (SELECT relation AS name, count(*) AS n FROM listed GROUP BY 1) USING (name)
            ORDER BY facts DESC, name
        """)
        self.retired = self._by_name("FROM retired_relations")
        self.best_known = self._rows("FROM nodes ORDER BY facts DESC, name LIMIT 12")

    def entity(self, name: str) -> Row:
        return self._rows("FROM nodes WHERE name = ?", name.replace("_", " "))[0]

    def members(self, name: str, page: int) -> list[Row]:
        below = [entry["name"] for entry in self.classes.values() if name in entry["path"]]
        return self._page(f"FROM nodes WHERE class {_among(below)}", "facts DESC, name", page)

    def groups(self, key: str, page: int, private: bool) -> list[Row]:
        """An entity's relations, first those it is the subject of, each with its best facts."""
        groups = self._page(
            f"""
            SELECT relation, label, subject_key = $1 OR is_symmetric AS outgoing, count(*) AS size,
                min_by(id, rank, {FACTS_A_GROUP}) AS ids, min(rank) AS best
            FROM (FROM listed WHERE subject_key = $1 UNION ALL FROM listed WHERE object_key = $1)
            GROUP BY ALL
            """,
            "outgoing DESC, size DESC, best",
            page,
            key,
        )
        rows = self._claims(id for group in groups for id in group["ids"])
        claims = {claim["id"]: claim for claim in self._quoted(rows, private)}
        for claim in rows:
            claim["other"] = claim["object" if claim["subject_key"] == key else "subject"]
        return [group | {"claims": [claims[id] for id in group["ids"]]} for group in groups]

    def claims(self, relation: str, key: str | None, page: int, private: bool) -> list[Row]:
        """A relation's facts, or only those of one entity."""
        select = """
            SELECT id, rank FROM listed
            WHERE relation = $1 AND ($2::TEXT IS NULL OR $2 IN (subject_key, object_key))
        """
        return self._paged_claims(self._page(select, "rank", page, relation, key), private)

    def claims_from(self, source: str, page: int, private: bool) -> tuple[Row, list[Row]]:
        """A document, and the facts that it states."""
        name = source.replace("_", " ")
        [about] = self._rows("SELECT title, url FROM quotes WHERE source_name = ? LIMIT 1", name)
        select = "SELECT DISTINCT fact AS id FROM quotes WHERE source_name = ?"
        return about, self._paged_claims(self._page(select, "id", page, name), private)

    def statement(self, id: str, private: bool) -> Row:
        return self._quoted(self._claims([id]), private, _QUOTES_A_STATEMENT)[0]

    def phrases(self, relation: str) -> list[Row]:
        return self._rows("FROM phrases WHERE relation = ? ORDER BY uses DESC, phrase", relation)

    def signature(self, relation: str) -> list[Row]:
        return self._rows(
            """
            FROM signatures WHERE relation = ?
            ORDER BY side, weight DESC, category
            """,
            relation,
        )

    def _claims(self, ids: Iterable[str]) -> list[Row]:
        return self._rows(f"FROM listed WHERE id {_among(ids)} ORDER BY rank")

    def _paged_claims(self, page: list[Row], private: bool) -> list[Row]:
        claims = self._quoted(self._claims(row["id"] for row in page), private)
        return [claim | {"total": page[0]["total"]} for claim in claims]

    def _quoted(self, claims: list[Row], private: bool, most: int = QUOTES_A_FACT) -> list[Row]:
        quotes = defaultdict(list)
        for quote in self._rows(
            f"""
            WITH found AS MATERIALIZED (FROM quotes WHERE fact {_among(c["id"] for c in claims)})
            SELECT * REPLACE (if(private AND NOT ?, NULL, sentence) AS sentence)
            FROM found WHERE rank <= {most} ORDER BY rank
            """,
            private,
        ):
            quotes[quote["fact"]].append(quote)
        for claim in claims:
            claim["quotes"] = quotes[claim["id"]]
        return claims

    def _page(self, select: str, order: str, page: int, *parameters: object) -> list[Row]:
        window = f"ORDER BY {order} LIMIT {PAGE} OFFSET {(page - 1) * PAGE}"
        return self._rows(
            f"SELECT *, count(*) OVER () AS total FROM ({select}) {window}", *parameters
        )

    def _by_name(self, select: str) -> dict[str, Row]:
        return {row["name"]: row for row in self._rows(select)}

    def _rows(self, select: str, *parameters: object) -> list[Row]:
        with self.tables.engine.cursor() as cursor:
            rows = cursor.execute(select, parameters).fetchall()
            columns = [column for column, *_ in cursor.description]
        return [dict(zip(columns, row, strict=True)) for row in rows]


def _among(values: Iterable[str]) -> str:
    """The engine looks a list up in an index only if it is written out and is the only filter."""
    return f"IN ({', '.join(map(quoted, values)) or 'NULL'})"
