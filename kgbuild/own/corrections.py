"""What overrides.toml says of entities, of facts and of the user's ontology."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from kgbuild.classes import CLASSES
from kgbuild.own.ontology import Ontology, OwnClass, called
from kgbuild.relations.core import load_core
from kgbuild.relations.overrides_file import Entry, read_entries

_DATE = re.compile(r"-?\d{1,4}(-(?:0[1-9]|1[0-2])(-\d\d)?)?", re.ASCII)


class Split(NamedTuple):
    """The statements of these documents, whose sentences have these words, are about another."""

    entity: str
    name: str
    documents: tuple[str, ...]
    containing: tuple[str, ...]


class Triple(NamedTuple):
    """In a fact to drop, None stands for any."""

    subject: str
    relation: str | None
    """A relation's name, or a phrase."""
    object: str | None
    datatype: str | None = None
    source: str | None = None


@dataclass(frozen=True, slots=True)
class Corrections:
    """Entities go by their titles."""

    merges: tuple[tuple[str, ...], ...] = ()
    """The first of each takes in the others."""
    splits: tuple[Split, ...] = ()
    renames: tuple[tuple[str, str], ...] = ()
    retypes: tuple[tuple[str, str], ...] = ()
    """With a core class's name, or the IRI of one of the user's."""
    dropped: tuple[Triple, ...] = ()
    added: tuple[Triple, ...] = ()
    properties: tuple[tuple[str, tuple[str, ...], tuple[str, ...]], ...] = ()
    """A property's IRI, the relations that state it, and those that state it the other way."""
    classes: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """A class's IRI, and the core classes whose members belong to it."""

    @property
    def name_entities(self) -> bool:
        return any((self.merges, self.splits, self.renames, self.retypes, self.dropped, self.added))


def read_corrections(path: Path | None, ontology: Ontology | None) -> Corrections:
    """Those to an ontology wait while the build has none."""
    entries = read_entries(path)
    names: set[str] = set()
    return Corrections(
        tuple(map(_merge, entries["merge_entities"])),
        tuple(map(_split, entries["split_entity"])),
        tuple(_rename(entry, names) for entry in entries["rename_entity"]),
        tuple(_retype(entry, ontology or Ontology()) for entry in entries["retype_entity"]),
        tuple(map(_dropped, entries["drop_fact"])),
        tuple(map(_added, entries["add_fact"])),
        tuple(_property(entry, ontology) for entry in entries["map_property"] if ontology),
        tuple(_class(entry, ontology) for entry in entries["map_class"] if ontology),
    )


def _merge(entry: Entry) -> tuple[str, ...]:
    entry.check_keys(["entities"], entities='["IBM", "Big Blue"]')
    if len(titles := entry.texts("entities")) < 2:
        raise entry.mistake("a merge takes two entities or more; list them all", "entities")
    return titles


def _split(entry: Entry) -> Split:
    entry.check_keys(Split._fields, entity='"Mercury"', name='"Mercury Records"')
    documents, containing = entry.texts("documents"), entry.texts("containing")
    if not documents and not containing:
        raise entry.mistake('say what moves, with documents = ["A title"] or containing = ["word"]')
    return Split(_text(entry, "entity"), _text(entry, "name"), documents, containing)


def _rename(entry: Entry, names: set[str]) -> tuple[str, str]:
    entry.check_keys(["entity", "name"], entity='"Big Blue"', name='"IBM"')
    if (name := _text(entry, "name")) in names:
        raise entry.mistake(f"the name {name} is given twice; merge those entities", "name")
    names.add(name)
    return _text(entry, "entity"), name


def _retype(entry: Entry, ontology: Ontology) -> tuple[str, str]:
    entry.check_keys(["entity", "class"], entity='"Amazon"', **{"class": '"Company"'})
    name = _text(entry, "class")
    own = called(ontology.classes, name)
    return _text(entry, "entity"), own[0] if len(own) == 1 else _core_class(entry, "class", name)


def _core_class(entry: Entry, key: str, written: str) -> str:
    wanted = written.removeprefix("cls:").replace(" ", "").lower()
    for name in CLASSES:
        if name.lower() == wanted:
            return name
    raise entry.mistake(f"{written!r} is not a class; write one such as Person or Place", key)


def _dropped(entry: Entry) -> Triple:
    entry.check_keys(Triple._fields[:3], subject='"Ada Lovelace"')
    return Triple(_text(entry, "subject"), _relation(entry), _object(entry))


def _added(entry: Entry) -> Triple:
    entry.check_keys(
        (*Triple._fields[:3], "source"),
        subject='"Ada Lovelace"',
        relation='"bornIn"',
        object='"London"',
    )
    relation, object_ = _relation(entry) or "", _object(entry) or ""
    core = load_core().relations.get(relation)
    if not core and re.fullmatch(r"[a-z]+[A-Z]\w*", relation):
        what = f'{relation} is no core relation; write its words, such as "was sponsored by"'
        raise entry.mistake(what, "relation")
    given = entry.values["object"]
    is_text, is_date = isinstance(given, str), isinstance(given, date)
    value = core.value if core else "entity" if is_text else "date" if is_date else "number"
    datatype = None if value == "entity" else _datatype(object_, value)
    if value != "entity" and not datatype:
        example = "1815-12-10" if value == "date" else "12.5"
        raise entry.mistake(f"{relation} takes a {value}; write one like {example}", "object")
    subject = _text(entry, "subject")
    if datatype in ("gYear", "gYearMonth", "date"):
        object_ = re.sub(r"\d+", lambda year: year[0].zfill(4), object_, count=1)
    return Triple(subject, relation, object_, datatype, entry.text("source"))


def _datatype(text: str, value: str) -> str | None:
    if value == "date":
        if not (parts := _DATE.fullmatch(text)):
            return None
        if parts[2] and not _is_a_day(text):
            return None
        return "date" if parts[2] else "gYearMonth" if parts[1] else "gYear"
    if value == "number":
        number = re.fullmatch(r"-?\d+(\.\d+)?", text, re.ASCII)
        return ("decimal" if number[1] else "integer") if number else None
    return "string"


def _is_a_day(text: str) -> bool:
    try:
        date.fromisoformat(text.lstrip("-").zfill(10))
    except ValueError:
        return False
    return True


def _relation(entry: Entry) -> str | None:
    """A core relation's name in any case, or else as written."""
    if not (written := entry.text("relation")):
        return None
    written = normalize("NFKC", written).removeprefix("rel:").rstrip(".")
    return _core_names().get(written.lower(), written)


@cache
def _core_names() -> dict[str, str]:
    return {name.lower(): name for name in load_core().relations}


def _object(entry: Entry) -> str | None:
    given = entry.values.get("object")
    if type(given) is float and math.isfinite(given):
        return f"{Decimal(repr(given)).normalize():f}"
    return str(given) if type(given) in (int, date) else entry.text("object")


def _property(entry: Entry, ontology: Ontology) -> tuple[str, tuple[str, ...], tuple[str, ...]]:
    entry.check_keys(["property", "relations", "reversed"], property='"birthplace"')
    if entry.values.keys() == {"property"}:
        raise entry.mistake('say what states it, with relations = ["bornIn"], or [] for nothing')
    forward, backward = (
        tuple(name.removeprefix("rel:") for name in entry.texts(key))
        for key in ("relations", "reversed")
    )
    return _own(entry, "property", ontology.properties), forward, backward


def _class(entry: Entry, ontology: Ontology) -> tuple[str, tuple[str, ...]]:
    entry.check_keys(["class", "classes"], **{"class": '"Vessel"'})
    if "classes" not in entry.values:
        raise entry.mistake('say what belongs to it, with classes = ["Ship"], or [] for nothing')
    names = (_core_class(entry, "classes", name) for name in entry.texts("classes"))
    return _own(entry, "class", ontology.classes), tuple(names)


def _own(entry: Entry, key: str, terms: Mapping[str, OwnClass]) -> str:
    name = _text(entry, key)
    if len(found := called(terms, name)) != 1:
        cause = "more than one" if found else "no"
        raise entry.mistake(f"the ontology has {cause} {key} {name!r}; give its full IRI", key)
    return found[0]


def _text(entry: Entry, key: str) -> str:
    """Of a key that is known to be there."""
    return entry.text(key) or ""
