"""The tables as Turtle: the one exporter behind the store, the dumps and both methods.

Each section is an SQL query whose rows are Turtle descriptions, written with the macros of
terms.sql. So the engine does the joining, sorting and spilling, and Python touches no triple.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

from kgbuild.document import key_title, published_id, published_title
from kgbuild.manifest import Manifest
from kgbuild.rdf import sections, shipped
from kgbuild.rdf.iris import DBPEDIA, TURTLE_PREFIXES, Iris, local_name, web_iri
from kgbuild.rdf.ontology import metadata
from kgbuild.rdf.void import credits
from kgbuild.tables import Tables, quoted


def union_of(selects: Iterable[str]) -> str:
    """SQL for the descriptions of several sections, in the column `text`."""
    return f"(({') UNION ALL ('.join(selects)})) AS described(text)"


class Exporter:
    """Writes sections as Turtle documents. It holds one of them in memory at a time."""

    def __init__(self, tables: Tables, manifest: Manifest, base: str) -> None:
        self.tables = tables
        self._manifest = manifest
        self._base = base
        tables.engine.execute(f"CREATE OR REPLACE MACRO base_iri() AS {quoted(base)}")
        tables.engine.execute(Path(__file__).with_name("terms.sql").read_text(encoding="utf-8"))
        tables.scratch("entity_iris", "key TEXT, iri TEXT, same_as TEXT", self._entity_iris())
        tables.scratch(
            "document_iris",
            "id TEXT, iri TEXT, address TEXT, private BOOL, published_title TEXT",
            self._document_iris(),
        )

    def preamble(self) -> bytes:
        """What every export starts with: the credits and our own vocabulary."""
        about = credits(self._manifest, self._base) + metadata(self._manifest, self._base)
        return about + shipped.VOCABULARY.read_bytes()

    def turtle(self, selects: Iterable[str], size: int, *, ordered: bool) -> Iterator[bytes]:
        """The sections' triples, in documents of about `size` bytes."""
        order = "ORDER BY 1" if ordered else ""
        pending = bytearray()
        for section in selects:
            select = f"SELECT encode(#1 || e' .\\n') FROM ({section}) {order}"
            for (description,) in self.tables.rows(select):
                pending += description
                if len(pending) >= size:
                    yield TURTLE_PREFIXES + pending
                    pending.clear()
        if pending:
            yield TURTLE_PREFIXES + pending

    def describe(self, kind: str, name: str, private: bool) -> bytes | None:
        """What the tables say of one statement, piece of evidence or document."""
        node = f"<{self._base}{kind}/{local_name(name)}>"
        wanted = {
            "statement": "fact = $2",
            "evidence": "id = $2",
            "document": "document IN (SELECT id FROM document_iris WHERE iri = $1) LIMIT 1",
        }[kind]
        own = (sections.STATEMENTS, sections.EVIDENCE, sections.DOCUMENTS)
        hidden = (sections.PRIVATE_SENTENCES, sections.PRIVATE_ADDRESSES) if private else ()
        rows = self.tables.rows(
            f"""WITH evidence AS (FROM main.evidence WHERE {wanted}),
                claim_evidence AS (FROM main.claim_evidence WHERE {wanted}),
                facts AS (FROM main.facts WHERE id = $2)
            SELECT text || ' .' || chr(10)
            FROM {union_of(own + hidden)}
            WHERE starts_with(text, $1) OR $3 AND starts_with(text, iri('evidence', '')[:-2])
            ORDER BY 1""",
            [node, name, kind == "statement"],
        )
        turtle = "".join(text for (text,) in rows)
        return TURTLE_PREFIXES + turtle.encode() if node in turtle else None

    def _entity_iris(self) -> Iterator[tuple[str, str, str | None]]:
        iris = Iris(self._base)
        for key, title, wiki, own in self.tables.rows("SELECT key, title, wiki, iri FROM entities"):
            # The title may have been changed to make it unique; the key has the wiki's own.
            same_as = f"<{DBPEDIA}{local_name(key_title(key))}>" if wiki == "enwiki" else None
            yield key, f"<{own or iris.entity(title)}>", same_as

    def _document_iris(self) -> Iterator[tuple[str, str, str | None, bool, str]]:
        for id, title, url, private in self.tables.rows(
            "SELECT id, title, url, private FROM documents"
        ):
            address = web_iri(url)
            iri = f"<{self._base}document/{local_name(published_id(id, private))}>"
            shown = published_title(title, id, url, private)
            yield id, iri, address and f"<{address}>", private, shown
