"""A comparison as JSON, CSV and HTML."""

import csv
import io
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from kgbuild.coverage.results import Coverage
from kgbuild.coverage.terms import last_part
from kgbuild.errors import GraphError
from kgbuild.spreadsheet import as_text

Results = Mapping[str, Coverage]

_COLUMNS = (
    "reference section name ours theirs inverse count total confidence link origin kind stated"
).split()


def as_json(results: Results) -> str:
    by_name = {name: asdict(coverage) for name, coverage in results.items()}
    return json.dumps(by_name, ensure_ascii=False, indent=2) + "\n"


def as_csv(results: Results) -> str:
    """One table, whose column `section` says what each row is."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for reference, coverage in results.items():
        for section, row in _rows(coverage):
            cells = {"reference": reference, "section": section, **row}
            writer.writerow({column: as_text(cell) for column, cell in cells.items()})
    return text.getvalue()


def as_html(results: Results) -> str:
    """One page with no script, which fetches nothing."""
    import jinja2

    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("kgbuild.coverage", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"short": last_part, "number": "{:,}".format}
    return pages.get_template("report.html").render(results=results, percent=percent)


def percent(count: int, total: int) -> str:
    """
    >>> percent(1, 3), percent(0, 0)
    ('33.3%', '-')
    """
    return f"{count / total:.1%}" if total else "-"


@contextmanager
def replacing(path: Path) -> Iterator[IO[str]]:
    """A file that appears only once it is whole, though a bad path is refused at once."""
    path = path.resolve()
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise GraphError(f"{path} cannot be written; name a file in a folder that exists.")
    with TemporaryDirectory(prefix=".kgbuild-", dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
        draft.replace(path)


def _rows(coverage: Coverage) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, part, total, _, _ in coverage.summary():
        yield "summary", {"name": name, "count": part, "total": total}
    for name, _, total, _, by_origin in coverage.summary():
        for origin, part in by_origin.items():
            yield "by origin", {"name": name, "origin": origin, "count": part, "total": total}
    yield (
        "compared",
        {"name": coverage.date, "ours": coverage.graph, "theirs": " ".join(coverage.files)},
    )
    for row in coverage.properties:
        counts = {"count": row.found, "stated": row.stated, "total": row.facts}
        yield "property", {"theirs": row.property, **counts}
    for pair in coverage.alignments:
        terms = {"ours": pair.relation, "theirs": pair.property, "inverse": pair.inverse}
        evidence = {"count": pair.support, "confidence": pair.confidence, "link": pair.link}
        yield "alignment", terms | evidence | {"kind": pair.kind}
    for clash in coverage.contradictions:
        ours, theirs = f"{clash.relation} {clash.object}", f"{clash.property} {clash.their_object}"
        yield "contradiction", {"name": clash.subject, "ours": ours, "theirs": theirs}
    for classes in coverage.class_alignments:
        cells = asdict(classes)
        yield "class alignment", {"count": cells.pop("support"), **cells}
    for new in coverage.new_relations:
        yield "new relation", {"ours": new.relation, "count": new.facts}
    for listed in coverage.listed_relations:
        yield "listed", {"name": listed.name, "ours": listed.relation, "theirs": listed.property}
