"""Evaluating a query and serialising its result. This runs in a worker, so it imports little."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from pyoxigraph import DefaultGraph, NamedNode, QueryResultsFormat, QueryTriples, RdfFormat, Store

from kgbuild.errors import GraphError, QueryError
from kgbuild.rdf.iris import Iris
from kgbuild.rdf.worker import TooLarge
from kgbuild.spreadsheet import copy_as_text

PUBLIC_STORE = "public"
"""The folder, inside a store that has private sentences, of its copy without them."""

RESULT_FORMATS = {
    "json": QueryResultsFormat.JSON,
    "xml": QueryResultsFormat.XML,
    "csv": QueryResultsFormat.CSV,
    "tsv": QueryResultsFormat.TSV,
}
SYNTAXES = {
    "turtle": RdfFormat.TURTLE,
    "ntriples": RdfFormat.N_TRIPLES,
    "xml": RdfFormat.RDF_XML,
    "json": RdfFormat.JSON_LD,
}

READ_ONLY = "The graph is read-only; change its sources and build again."

_SERVICE = re.compile("(ser)(?=vice)", re.IGNORECASE)
_SERVICE_KEYWORD = re.compile(r"(?i)(?<![\w:?$/-])service")
_NOT_CODE = re.compile(r'<[^<>\s]*>|"[^"\n]*"|\'[^\'\n]*\'|#.*')
_UPDATE = re.compile(r"(?im)^[ \t]*(INSERT|DELETE|LOAD|CLEAR|DROP|CREATE)\b")


class Refused(QueryError):
    """An update, or a query that would call another server."""


class WrongFormat(QueryError):
    """The result cannot be written in the format that was asked for."""


@dataclass(frozen=True, slots=True)
class Dataset:
    """A store as one reader may see it."""

    path: Path
    base: str
    private: bool = False
    """Whether the reader may see sentences from the user's own files."""

    def open(self) -> Store:
        public = self.path / PUBLIC_STORE
        return _open(public if not self.private and public.exists() else self.path)


@dataclass(frozen=True, slots=True)
class Query:
    text: str
    result_format: str | None
    """A key of RESULT_FORMATS, for SELECT and ASK."""
    syntax: str | None
    """A key of SYNTAXES, for CONSTRUCT and DESCRIBE."""
    default_graphs: tuple[str, ...] = ()
    named_graphs: tuple[str, ...] = ()


def write_answer(dataset: Dataset, query: Query, path: Path, extra: Sequence[Path] = ()) -> bool:
    """Write the result to a file, and say whether it is a graph.

    The `extra` RDF files are loaded into a copy of the store, which is made beside that file.
    """
    store = _with_files(dataset.open(), extra, path.with_name("store")) if extra else dataset.open()
    with path.open("wb") as output:
        return _serialise(store, dataset.base, query, output)


def public_answer(dataset: Dataset, query: Query, megabytes: int) -> tuple[bytes, bool]:
    """The whole result of a stranger's query, and whether it is a graph."""
    _refuse_service(query.text, Iris(dataset.base))
    output = _CappedBuffer(megabytes)
    is_graph = _serialise(dataset.open(), dataset.base, query, output)
    return output.getvalue(), is_graph


def _with_files(store: Store, files: Sequence[Path], scratch: Path) -> Store:
    store.backup(scratch)  # hard links, where the file system allows
    copy = Store(scratch)
    for file in files:
        try:
            copy.load(path=file)
        except (SyntaxError, ValueError, OSError) as error:
            raise QueryError(f"{file} cannot be read as RDF: {error}") from None
    return copy


def _serialise(store: Store, base: str, query: Query, output: IO[bytes]) -> bool:
    graphs = _graphs(query, base)
    try:
        result = _evaluate(store, query.text, Iris(base), **graphs)
        if isinstance(result, QueryTriples):
            if not query.syntax:
                raise WrongFormat(f"The result is a graph; ask for {', '.join(SYNTAXES)}.")
            result.serialize(output, SYNTAXES[query.syntax])
            return True
        if not query.result_format:
            raise WrongFormat(f"The result is a table; ask for {', '.join(RESULT_FORMATS)}.")
        if query.result_format == "csv":  # spreadsheets open it
            with TemporaryFile() as exact:
                result.serialize(exact, QueryResultsFormat.CSV)
                exact.seek(0)
                copy_as_text(exact, output)
        else:
            result.serialize(output, RESULT_FORMATS[query.result_format])
    except (RuntimeError, ValueError) as error:
        raise QueryError(f"The query cannot be evaluated: {error}") from None
    return False


def _graphs(query: Query, base: str) -> dict[str, Any]:
    """The protocol's dataset parameters, as the store takes them."""
    if not (query.default_graphs or query.named_graphs):
        return {}
    ours = (f"{base}dataset", "urn:x-rdflib:default")  # rdflib's client names the default graph
    try:
        default = [
            DefaultGraph() if iri in ours else NamedNode(iri) for iri in query.default_graphs
        ]
        return {"default_graph": default, "named_graphs": list(map(NamedNode, query.named_graphs))}
    except ValueError as error:
        raise QueryError(f"A graph's name is not an IRI: {error}.") from None


def _evaluate(store: Store, text: str, iris: Iris, **graphs: Any) -> Any:
    try:
        return store.query(text, base_iri=iris.entity(""), prefixes=iris.prefixes, **graphs)
    except SyntaxError as error:
        if not text.strip():
            raise QueryError("The query is empty; try SELECT * { ?s ?p ?o } LIMIT 10") from None
        if _UPDATE.search(text):
            raise Refused(READ_ONLY) from None
        raise QueryError(_explained(error, text, iris)) from None


def _explained(error: SyntaxError, text: str, iris: Iris) -> str:
    """The parser lists dozens of tokens that it expected, so name the likely mistake instead."""
    code = _NOT_CODE.sub(" ", text)
    declared = {*iris.prefixes, "_", *re.findall(r"(?i)\bPREFIX\s*([\w.-]*):", code)}
    for prefix in re.findall(r"(?<![\w:.?$-])([A-Za-z][\w-]*|):\w", code):
        if prefix not in declared:
            return (
                f"The prefix '{prefix}:' is not declared; use res: for entities, rel: for"
                " relations and cls: for classes, or add a PREFIX line."
            )
    if title := re.search(r"\bres:(\w*(?:[(,'&!/][^\s?]|\.\w+\.)\S*)", code):
        return f"Write a title with punctuation in angle brackets: <{title[1]}>."
    if spaced := re.search(r"<\w[^<>?$\n]* [^<>?$\n]*>", code):
        return f"Write a title with underscores: {spaced[0].replace(' ', '_')}."
    position = re.match(r"error at (\d+):(\d+): (.*)", str(error), re.DOTALL)
    if not position:
        return f"The query is malformed: {error}"
    # Among the tokens there may be a sentence, such as that a variable is not grouped.
    remark = re.search(r"[A-Z][a-z]*( [A-Za-z*]+){3,}", position[3])
    reason = remark[0] if remark else "check its braces, full stops and variables"
    return f"The query is malformed near line {position[1]}, column {position[2]}: {reason}."


def _refuse_service(text: str, iris: Iris) -> None:
    """Let the store's own parser tell the keyword from the same letters in a name or a string.

    With every such word respelled, a query still parses only if none of them was the keyword.
    """
    respelled = _SERVICE.sub(r"\1zq", text)
    if respelled == text:
        return
    try:
        Store().query(respelled, base_iri=iris.entity(""), prefixes=iris.prefixes)
    except SyntaxError as error:
        if _SERVICE_KEYWORD.search(_NOT_CODE.sub(" ", text)):
            raise Refused("This endpoint does not run SERVICE.") from None
        raise QueryError(_explained(error, text, iris)) from None
    except RuntimeError:
        pass  # it parsed; the real evaluation will say what else is wrong


@lru_cache(maxsize=2)
def _open(path: Path) -> Store:
    try:
        return Store.read_only(str(path))
    except (OSError, RuntimeError):
        raise GraphError("The graph's store cannot be opened; run its build again.") from None


class _CappedBuffer(io.BytesIO):
    def __init__(self, megabytes: int) -> None:
        super().__init__()
        self._megabytes = megabytes

    def write(self, data: Any) -> int:
        if self.tell() + len(data) > self._megabytes * 2**20:
            raise TooLarge(
                f"The result is over the limit of {self._megabytes} MB; add a LIMIT or use a dump."
            )
        return super().write(data)
