"""Small corpora of statements, and what the relations stage makes of them."""

from collections import namedtuple
from itertools import count

from kgbuild.relations.ontology import build_relations
from kgbuild.settings import Settings
from kgbuild.tables import Tables

Relation = namedtuple("Relation", "name label literal domain range symmetric parent inverse")

_numbers = count()


def stated(phrase, subject, object_, times=1):
    """Statements between fresh entities of these classes. "?" is no class, and a year a literal."""

    def fresh(kind):
        return kind if kind.isdigit() else f"{kind}:{next(_numbers)}"

    return [(fresh(subject), phrase, fresh(object_)) for _ in range(times)]


def reworded(statements, phrase, turned=False):
    return [(o, phrase, s) if turned else (s, phrase, o) for s, _, o in statements]


class Ontology:
    def __init__(
        self, folder, statements, *, method="default", categories=None, text="", **options
    ):
        self.folder = folder
        self.statements = list(statements)
        with Tables(folder, threads=1) as tables:
            self._write_inputs(tables, categories or {}, text)
            self.skipped = build_relations(tables, Settings(method=method), **options)
            self.relations = {row[0]: Relation(*row[:8]) for row in tables.rows("FROM relations")}
            self.retired = {name: heir for name, _, heir in tables.rows("FROM retired_relations")}
            self.phrases = list(tables.rows("FROM phrases"))
            self.signatures = list(tables.rows("FROM signatures"))
            self._assigned = {
                self.statements[i]: (name, turned)
                for i, name, turned in tables.rows("FROM assignments")
            }

    def place(self, statements):
        """The one (relation, reversed) that all of these statements have."""
        [found] = {self._assigned.get(statement) for statement in statements}
        return found

    def of(self, statements):
        return self.relations[self.place(statements)[0]]

    def _write_inputs(self, tables, categories, text):
        tables.write_rows(
            "statements",
            (
                (
                    i,
                    "d",
                    s,
                    p,
                    o,
                    f"{s} {p} {o}.",
                    0.9,
                    "gYear" if o.isdigit() else None,
                    *[None] * 3,
                )
                for i, (s, p, o) in enumerate(self.statements)
            ),
        )
        entities = sorted({e for s, _, o in self.statements for e in (s, o) if ":" in e})
        tables.write_rows("entity_classes", ((e, e.split(":")[0]) for e in entities if e[0] != "?"))
        tables.write_rows(
            "documents", ((e, e, "", "", e, names, [], False) for e, names in categories.items())
        )
        tables.write_rows("texts", [("d", text)])
        tables.write_rows("category_parents", [])
        tables.write_rows("redirects", [])
