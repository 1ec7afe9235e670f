"""Small corpora of statements, and what the relations stage makes of them."""

from collections import namedtuple
from itertools import count

from kgbuild.relations.ontology import build_relations
from kgbuild.settings import Settings
from kgbuild.tables import Tables

Relation = namedtuple("Relation", "name label literal domain range symmetric parent inverse core")

_numbers = count()


def stated(phrase, subject, object_, times=1, **columns):
    """Statements between fresh entities of these classes.

    "?" is no class. Four digits are a year, others a number, and what is in quotes is a string.
    """

    def fresh(kind):
        return kind if _datatype(kind) else f"{kind}:{next(_numbers)}"

    return [(fresh(subject), phrase, fresh(object_), *columns.items()) for _ in range(times)]


def field(name, subject, object_, times=1, **columns):
    return stated(name, subject, object_, times, origin="infobox", **columns)


def reworded(statements, phrase, turned=False, **columns):
    pairs = ((o, s) if turned else (s, o) for s, _, o, *_ in statements)
    return [(s, phrase, o, *columns.items()) for s, o in pairs]


def _datatype(value):
    if value.isdigit():
        return "gYear" if len(value) == 4 else "integer"
    return "string" if value.startswith('"') else None


def _row(number, subject, phrase, object_, *columns):
    given = {"origin": "prose", "reader": "clauses"} | dict(columns)
    more = map(given.get, "tense time place origin reader relation until qualifier unit".split())
    sentence = f"Of {min(subject, object_)} and {max(subject, object_)}."
    return number, "d", subject, phrase, object_, sentence, 0.9, _datatype(object_), *more


class Ontology:
    def __init__(
        self, folder, statements, *, method="default", categories=None, text="", **options
    ):
        self.folder = folder
        self.statements = list(statements)
        with Tables(folder, threads=1) as tables:
            self._write_inputs(tables, categories or {}, text)
            self.skipped = build_relations(tables, Settings(method=method), **options)
            self.relations = {row[0]: Relation(*row[:9]) for row in tables.rows("FROM relations")}
            self.retired = {name: heir for name, _, heir in tables.rows("FROM retired_relations")}
            self.entailments = set(tables.rows("FROM entailments"))
            self.impossible = set(tables.rows("FROM impossible_classes"))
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
        rows = (_row(number, *statement) for number, statement in enumerate(self.statements))
        tables.write_rows("statements", rows)
        entities = sorted({e for s, _, o, *_ in self.statements for e in (s, o) if ":" in e})
        tables.write_rows("entity_classes", ((e, e.split(":")[0]) for e in entities if e[0] != "?"))
        tables.write_rows(
            "documents", ((e, e, "", "", e, names, [], False) for e, names in categories.items())
        )
        tables.write_rows("texts", [("d", text)])
        tables.write_rows("category_parents", [])
        tables.write_rows("redirects", [])
