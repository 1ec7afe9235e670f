"""The user's entities, from a table or from SKOS."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pyoxigraph import NamedNode

from kgbuild.document import USER_IDS, entity_key
from kgbuild.language.word_lists import sections
from kgbuild.own.rdf_file import RdfFile, is_rdf, one_line, short
from kgbuild.sources.user_files import UserFile, read_user_file

MAX_MEGABYTES = 100
MAX_TERMS = 1_000_000
LONGEST_NAME = 300

_COLUMNS = {name: role for role, names in sections("terms").items() for name in names}
_ROLES = tuple(sections("terms"))
_DELIMITERS = ",;\t|"
_LINES_BEFORE_HEADER = 20
_SEVERAL = re.compile(r"[|;\n]")
_IRI = re.compile(r"[A-Za-z][\w+.-]*://|(?:urn|tag):")
_NO_THINGS = frozenset(["skos:ConceptScheme", "skos:Collection", "skos:OrderedCollection"])


@dataclass(slots=True)
class Term:
    key: str
    iri: str | None
    names: list[str]
    """The preferred one first."""
    classes: list[str]
    """IRIs or words."""


def read_terms(path: Path) -> list[Term]:
    file = read_user_file(path, MAX_MEGABYTES)
    terms = list(_from_skos(RdfFile(file))) if is_rdf(file) else _from_table(file)
    if not terms:
        raise file.mistake(None, "there is no term; give each a name, or an English skos:prefLabel")
    if len(terms) > MAX_TERMS:
        raise file.mistake(None, f"there are more than {MAX_TERMS:,} terms; keep those you need")
    return terms


def is_iri(text: str) -> bool:
    """Whether it is meant as one. `ex:a` is not, since nothing says what `ex` stands for."""
    return bool(_IRI.match(text))


def _from_skos(rdf: RdfFile) -> Iterator[Term]:
    for node in rdf.subjects("skos:prefLabel", "skosxl:prefLabel", "rdfs:label"):
        types = {iri: short(iri) for iri in rdf.iris(node, "rdf:type")}
        if any(map(_is_vocabulary, types.values())):
            continue
        labels = rdf.objects(node, "skosxl:prefLabel", "skosxl:altLabel")
        names = [
            *rdf.texts(node, "skos:prefLabel"),
            *(text for label in labels for text in rdf.texts(label, "skosxl:literalForm")),
            *rdf.texts(node, "rdfs:label", "skos:altLabel", "skos:hiddenLabel"),
        ]
        if fault := _fault(names):
            raise rdf.mistake(node, fault)
        if names:
            classes = [iri for iri, name in types.items() if not name.startswith(("skos:", "owl:"))]
            yield Term(entity_key(USER_IDS, node.value), node.value, names, classes)


def _is_vocabulary(kind: str) -> bool:
    schema = kind.startswith(("owl:", "rdf:", "rdfs:", "skosxl:"))
    return kind in _NO_THINGS or (schema and kind not in ("owl:NamedIndividual", "owl:Thing"))


def _from_table(file: UserFile) -> list[Term]:
    """Rows with one IRI or id, or else with one name, are one term."""
    terms: dict[str, Term] = {}
    for line, cells in _rows(file):
        iri, id_ = "".join(cells["iri"][:1]).strip("<>"), "".join(cells["id"][:1]).strip("<>")
        iri = iri or (id_ if is_iri(id_) else "")
        names = cells["name"] + cells["aliases"]
        key = entity_key(USER_IDS, iri or id_ or next(iter(names), ""))
        fault = _fault(names)
        if not cells["name"] and key not in terms:
            fault = "this term has no name; give it one"
        for given in filter(None, [iri, *filter(is_iri, cells["class"])]):
            if not _is_valid(given):
                fault = f"{given[:100]!r} is not a full IRI; write one like https://example.org/a"
        if fault:
            raise file.mistake(line, fault)
        if known := terms.get(key):
            known.names += names
            known.classes += cells["class"]
        else:
            terms[key] = Term(key, iri or None, names, cells["class"])
    return list(terms.values())


def _rows(file: UserFile) -> Iterator[tuple[int, dict[str, list[str]]]]:
    """Each row's line, and its values by the role of their column."""
    lines = io.StringIO(file.text).readlines()
    above, delimiter, roles = _header(file, lines[:_LINES_BEFORE_HEADER])
    reader = csv.reader(lines[above + 1 :], delimiter=delimiter, skipinitialspace=True, strict=True)
    header = next(csv.reader(lines[above : above + 1], reader.dialect, strict=False))
    line = above + 2
    try:
        for row in reader:
            if len(roles) == 1:
                row = [f"{delimiter} ".join(row)]  # with one column, nobody quotes commas
            if len(row) > len(roles) and any(map(str.strip, row[len(roles) :])):
                what = f'there are more cells than columns; quote text that holds "{delimiter}"'
                raise file.mistake(line, what)
            cells: dict[str, list[str]] = {role: [] for role in _ROLES}
            for role, cell in zip(roles, row, strict=False):
                if role and cell:
                    parts = _SEVERAL.split(cell) if role in ("aliases", "class") else (cell,)
                    cells[role] += filter(None, map(one_line, parts))
            if any(cells.values()) and row != header:  # joined exports repeat it
                yield line, cells
            line = above + reader.line_num + 2
    except csv.Error as error:
        raise file.mistake(line, f"{error}; quote the cell and double the quotes in it") from None


def _header(file: UserFile, head: list[str]) -> tuple[int, str, list[str | None]]:
    """Of the lines with a column of names, the first that has most of the known columns."""
    found = []
    for number, line in enumerate(head):
        for delimiter in _DELIMITERS:
            cells = next(
                csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), []
            )
            if "name" in (roles := list(map(_role, cells))):
                found.append((number, delimiter, roles))
    if not found:
        raise file.mistake(
            1, "no column is called name; start with the line iri,name,aliases,class"
        )
    return max(found, key=lambda header: sum(map(bool, header[2])))


def _role(heading: str) -> str | None:
    """
    >>> [_role(heading) for heading in ("skos:prefLabel", " Alias 2", "Price")]
    ['name', 'aliases', None]
    """
    return _COLUMNS.get(re.sub("[^a-z]", "", heading.rpartition(":")[2].lower()))


def _fault(names: list[str]) -> str | None:
    if names and max(map(len, names)) > LONGEST_NAME:
        return f"a name is longer than {LONGEST_NAME} characters; shorten it, or close its quotes"
    return None


def _is_valid(iri: str) -> bool:
    try:
        NamedNode(iri)
    except ValueError:
        return False
    return is_iri(iri)
