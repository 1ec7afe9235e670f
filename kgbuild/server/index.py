"""What the explorer's pages show, from tables that are held in memory and spill to disk."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

from kgbuild.document import published_id, published_title
from kgbuild.manifest import Manifest
from kgbuild.rdf import void
from kgbuild.rdf.triples import Exporter
from kgbuild.search.catalogue import Catalogue
from kgbuild.server.headings import headings, lineage
from kgbuild.server.rows import Row, among, paged, rows
from kgbuild.tables import Tables, quoted

_INDEXED = ("listed (id)", "quotes (fact)")
_MOST_INDEXED = 2_000_000
"""Indexes cannot spill to disk, so a graph with more evidence than this is scanned instead."""

_RELATIONS = """
    SELECT relations.*, coalesce(n, 0) AS facts, reversed_phrase FROM relations
    LEFT JOIN (SELECT relation AS name, count(*) AS n FROM facts GROUP BY 1) USING (name)
    LEFT JOIN (
        SELECT relation AS name, arg_max(phrase, (uses, phrase)) AS reversed_phrase
        FROM phrases WHERE reversed AND regexp_matches(phrase, '^(is|was|has|had) ') GROUP BY 1
    ) USING (name)
    ORDER BY facts DESC, name
"""


class Index:
    """Safe to use from several threads. Facts are listed by `fact_lists`."""

    def __init__(self, folder: Path, manifest: Manifest, base: str, scratch: Path) -> None:
        self.tables = tables = Tables(folder, threads=1)
        tables.engine.execute(f"SET temp_directory = {quoted(scratch / 'spill')}")
        tables.scratch("hidden", "id TEXT, name TEXT, title TEXT", self._private_documents())
        self._run("index.sql")
        if tables.value("SELECT count(*) FROM quotes") <= _MOST_INDEXED:
            for number, column in enumerate(_INDEXED):
                tables.engine.execute(f"CREATE INDEX index_{number} ON {column}")
        self.catalogue = Catalogue(tables, base)
        self.catalogue.search("?")  # finding nothing, these build every index of words
        self.catalogue.relations("?")
        self.classes = self._by_name("FROM class_sizes ORDER BY entities DESC, name")
        self.relations = self._by_name(_RELATIONS)
        self.retired = self._by_name("FROM retired_relations")
        self.best_known = rows(tables, "FROM nodes ORDER BY facts DESC, name LIMIT 12")
        self.claims: int = tables.value("SELECT count(*) FROM claims")
        self.exporter = (
            Exporter(tables, manifest, base) if manifest.settings.store != "all" else None
        )
        """Describes what the store leaves to the tables."""
        self.void = lru_cache(maxsize=4)(partial(void.description, tables, manifest, base))
        """The dataset's description, as published at a URL."""
        self._relate()
        self._run("sides.sql")

    def entity(self, name: str) -> Row:
        return rows(self.tables, "FROM nodes WHERE name = ?", name.replace("_", " "))[0]

    def article(self, key: str, private: bool) -> Row | None:
        """The document that is about an entity."""
        select = "FROM sources WHERE subject = ? AND (? OR NOT private) ORDER BY id LIMIT 1"
        return next(iter(rows(self.tables, select, key, private)), None)

    def document(self, name: str) -> Row | None:
        select = "FROM sources WHERE replace(name, '_', ' ') = replace(?, '_', ' ') LIMIT 1"
        return next(iter(rows(self.tables, select, name)), None)

    def fact_of(self, evidence: str) -> Row | None:
        """The kind and the id of what a piece of evidence is for."""
        select = """
            SELECT 'statement' AS kind, fact FROM evidence WHERE id = $1
            UNION ALL SELECT 'claim', fact FROM claim_evidence WHERE id = $1
        """
        return next(iter(rows(self.tables, select, evidence)), None)

    def members(self, name: str, page: int) -> list[Row]:
        below = [entry["name"] for entry in self.classes.values() if name in entry["path"]]
        return paged(
            self.tables, f"FROM nodes WHERE class {among(below)}", "facts DESC, name", page
        )

    def phrases(self, relation: str) -> list[Row]:
        select = "FROM phrases WHERE relation = ? AND uses > 0 ORDER BY uses DESC, phrase"
        return rows(self.tables, select, relation)

    def signature(self, relation: str) -> list[Row]:
        select = "FROM signatures WHERE relation = ? ORDER BY side, weight DESC, category"
        return rows(self.tables, select, relation)

    def matches(self, relation: str) -> list[Row]:
        select = "FROM matches WHERE kind = 'relation' AND name = ? ORDER BY iri"
        return rows(self.tables, select, relation)

    def _relate(self) -> None:
        """Make the tables `implied` and `headings`, and count the facts under each relation."""
        implied: dict[str, dict[str, bool]] = defaultdict(dict)
        for name, above, turned in self.tables.rows("FROM entailments ORDER BY turned"):
            implied[name].setdefault(above, turned)
        for name, relation in self.relations.items():
            relation.setdefault("beneath", 0)
            implied[name] = dict.fromkeys(lineage(name, self.relations), False) | implied[name]
            implied[name][name] = False
            for above in filter(self.relations.__contains__, implied[name].keys() - {name}):
                row = self.relations[above]
                row["beneath"] = row.get("beneath", 0) + relation["facts"]
        self.tables.scratch(
            "implied",
            "relation TEXT, above TEXT, turned BOOL",
            ((name, *pair) for name, above in implied.items() for pair in above.items()),
        )
        self.tables.scratch(
            "headings",
            "relation TEXT, heading TEXT, turned BOOL, forward TEXT, backward TEXT",
            headings(self.relations, implied),
        )

    def _private_documents(self) -> Iterator[tuple[str, str, str]]:
        for id, title, url in self.tables.rows(
            "SELECT id, title, url FROM documents WHERE private"
        ):
            yield id, published_id(id, True), published_title(title, id, url, True)

    def _run(self, script: str) -> None:
        self.tables.engine.execute(Path(__file__).with_name(script).read_text("utf-8"))

    def _by_name(self, select: str) -> dict[str, Row]:
        return {row["name"]: row for row in rows(self.tables, select)}
