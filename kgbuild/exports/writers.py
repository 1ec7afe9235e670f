"""One function a format. Each holds a batch of rows at a time."""

import csv
import io
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from xml.sax.saxutils import escape, quoteattr

from kgbuild.classes import CLASSES
from kgbuild.exports.views import EDGE_COLUMNS, EDGES, FACTS, NODE_COLUMNS, NODES, attributes
from kgbuild.spreadsheet import as_text
from kgbuild.tables import Tables, quoted

NEO4J_COLUMNS = 200
"""Relations whose values get a column. Every node has a cell in each, so the rest share one."""

_TYPES = {"confidence": "double", "evidence": "int"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_BATCH = 10_000


def write_csv(tables: Tables, output: IO[bytes]) -> None:
    output.write("\ufeff".encode())  # without it, Excel takes UTF-8 for something else
    _write_rows(output, [tables.engine.view("fact_rows").columns])
    _write_rows(output, (list(map(as_text, row)) for row in tables.rows(FACTS)))


def write_parquet(tables: Tables, output: IO[bytes]) -> None:
    with TemporaryDirectory(prefix="kgbuild-") as scratch:  # the engine writes only to a path
        path = Path(scratch, "facts.parquet")
        tables.engine.execute(f"COPY ({FACTS}) TO {quoted(path)} (COMPRESSION zstd)")
        with path.open("rb") as file:
            shutil.copyfileobj(file, output)


def write_graphml(tables: Tables, output: IO[bytes]) -> None:
    output.writelines(f"{_NOT_XML.sub(' ', line)}\n".encode() for line in _graphml(tables))


def write_neo4j_nodes(tables: Tables, output: IO[bytes]) -> None:
    known = attributes(tables)
    columns = dict(islice(known.items(), NEO4J_COLUMNS))
    typed = (name + ":double" * is_number for name, is_number in columns.values())
    _write_rows(output, [["title:ID", "iri", "label", ":LABEL", *typed, "other.values"]])

    def rows() -> Iterator[list[object]]:
        for title, iri, label, class_, pairs in tables.rows(NODES):
            labels = ";".join(("Entity", *(CLASSES[class_].lineage if class_ in CLASSES else ())))
            others = " | ".join(f"{name}: {value}" for name, value in pairs if name not in columns)
            yield [title, iri, label, labels, *map(dict(pairs).get, columns), others]

    _write_rows(output, rows())


def write_neo4j_relationships(tables: Tables, output: IO[bytes]) -> None:
    typed = (f"{name}:{_TYPES[name]}" if name in _TYPES else name for name in EDGE_COLUMNS[1:])
    _write_rows(output, [[":START_ID", ":END_ID", "id", ":TYPE", *typed]])
    _write_rows(output, tables.rows(EDGES))


def _graphml(tables: Tables) -> Iterator[str]:
    known = attributes(tables)
    keys = [
        *(("node", name, "string") for name in NODE_COLUMNS[1:]),
        *(
            ("node", name, "double" if is_number else "string")
            for name, is_number in known.values()
        ),
        *(("edge", name, _TYPES.get(name, "string")) for name in (*EDGE_COLUMNS, "label")),
    ]
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    for owner, name, kind in keys:
        yield f'<key id="{owner}.{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>'
    yield '<graph edgedefault="directed">'
    for title, *own, pairs in tables.rows(NODES):
        values = [*zip(NODE_COLUMNS[1:], own, strict=True), *((known[r].name, v) for r, v in pairs)]
        yield f"<node id={quoteattr(title)}>{_data('node', values)}</node>"
    for subject, object_, id, *own in tables.rows(EDGES):
        data = _data("edge", [*zip(EDGE_COLUMNS, own, strict=True), ("label", own[0])])
        ends = f"source={quoteattr(subject)} target={quoteattr(object_)}"
        yield f'<edge id="{id}" {ends}>{data}</edge>'
    yield "</graph></graphml>"


def _data(owner: str, values: Iterable[tuple[str, object]]) -> str:
    return "".join(
        f'<data key="{owner}.{name}">{escape(str(value))}</data>'
        for name, value in values
        if value is not None
    )


def _write_rows(output: IO[bytes], rows: Iterable[Sequence[object]]) -> None:
    rest = iter(rows)
    while batch := list(islice(rest, _BATCH)):
        text = io.StringIO()
        csv.writer(text).writerows(batch)
        output.write(text.getvalue().encode())
