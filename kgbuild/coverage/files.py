"""Triples from N-Triples, Turtle and TSV files: plain, compressed or zipped, flaws and all.

A file is parsed a block at a time, so memory does not grow with it. A block that holds an error is
halved until the error stands alone, so an invalid line costs no other triple.
"""

import re
import zipfile
from collections.abc import Iterator
from copy import copy
from itertools import chain
from pathlib import Path
from typing import IO

from pyoxigraph import Literal, NamedNode, RdfFormat, parse

from kgbuild.coverage.terms import XSD, YAGO, Triple
from kgbuild.errors import SourceError
from kgbuild.language.word_lists import word_list
from kgbuild.sources.compression import DAMAGE, decompressed

_BLOCK = 1 << 16
_LONGEST_STATEMENT = 1 << 22

_MEMBER = re.compile(r"(?!__MACOSX/).*\.(?:nt|ttl|n3|tsv)", re.IGNORECASE)
_MARK = re.compile(rb'"""|^[ \t]*#(?!.*""").*|\.[ \t\r]*\n', re.MULTILINE)
_FIRST_LINE = re.compile(rb"^[ \t]*[^#\s].*", re.MULTILINE)
_TURTLE_LINE = re.compile(rb"(?i:\s*@?(?:prefix|base)\s)|.*[\s>\"][.;,]\s*$")
_TSV_LITERAL = re.compile(r'"(.*)"(?:@[\w-]+|\^\^(\S+))?|(-?\d{4}-[\d#]{2}-[\d#]{2})')
_LOCAL_DATE = re.compile(r"\d\d?([/.])\d\d?\1\d{4}|\d{4}/\d\d?/\d\d?")
"""As a spreadsheet respells a date. It is no title, and its day and month cannot be told apart."""
_COLUMNS = [word_list(f"sources.{part}_columns") for part in ("subject", "predicate", "object")]
_HEADER_CELL = frozenset().union(*_COLUMNS)
_ESCAPE = re.compile(r"\\u([0-9A-Fa-f]{4})")


class File:
    """One file of a reference. Its bare names are YAGO's if `yago` is set."""

    def __init__(self, path: Path, *, yago: bool) -> None:
        if not path.is_file():
            cause = "is a folder" if path.is_dir() else "does not exist"
            raise SourceError(f"{path} {cause}; give a reference's file, or its endpoint's URL.")
        self.path, self.name = path, path.name
        self.invalid_lines = 0
        self._namespace = YAGO if yago or "yago" in path.name.lower() else ""
        self._prefixes: dict[str, str] = {}
        self._base: str | None = None
        self._order: list[int] | None = None
        """Where a header has put the subject, the predicate and the object."""

    def batches(self) -> Iterator[list[Triple]]:
        """Read the file from its start. `invalid_lines` is complete once this is exhausted."""
        self.invalid_lines = 0
        try:
            for stream in _streams(self.path):
                self._prefixes, self._base, self._order = {}, self._namespace or None, None
                yield from self._read(stream)
        except UnicodeDecodeError:
            raise SourceError(f"{self.path} is not in UTF-8; save it again as UTF-8.") from None
        except (*DAMAGE, zipfile.BadZipFile) as error:
            raise SourceError(
                f"{self.path} cannot be read to its end ({error}); download it again."
            ) from error

    def _read(self, stream: IO[bytes]) -> Iterator[list[Triple]]:
        head = _block(stream).removeprefix(b"\xef\xbb\xbf")
        if not _is_tsv(head) and not self._has_triples(head):
            raise SourceError(
                f"{self.path} is not N-Triples, Turtle or TSV in UTF-8; convert it to one of them."
            )
        blocks = chain([head], iter(lambda: _block(stream), b""))
        if _is_tsv(head):
            for block in blocks:
                yield list(self._rows(block.decode().replace("\ufeff", "")))
            return
        pending = b""
        for block in blocks:
            pending += block
            end = _whole_statements(pending)
            yield self._statements(pending[:end])
            pending = pending[end:]
        yield self._statements(pending)

    def _has_triples(self, head: bytes) -> bool:
        """Tried on a copy, so that a huge file of something else is refused at once."""
        trial = copy(self)
        return bool(trial._statements(head)) or trial.invalid_lines == self.invalid_lines

    def _statements(self, text: bytes) -> list[Triple]:
        # Lenient, because YAGO 3 writes raw titles where IRIs belong.
        quads = parse(self._directives() + text, RdfFormat.TURTLE, lenient=True)
        try:
            triples: list[Triple] = [
                (subject.value, quad.predicate.value, end.value if type(end) is NamedNode else end)
                for quad in quads
                if type(subject := quad.subject) is NamedNode
                and type(end := quad.object) in (NamedNode, Literal)
            ]
        except SyntaxError:
            if middle := _middle(text):
                return self._statements(text[:middle]) + self._statements(text[middle:])
            self.invalid_lines += 1
            return []
        self._prefixes, self._base = quads.prefixes, quads.base_iri
        return triples

    def _directives(self) -> bytes:
        base = f"@base <{self._base}> . " if self._base else ""
        return (
            base + "".join(f"@prefix {p}: <{i}> . " for p, i in self._prefixes.items())
        ).encode()

    def _rows(self, text: str) -> Iterator[Triple]:
        """YAGO's own TSV files put a fact's id first, and a literal's number last."""
        for line in text.replace("\r", "\n").split("\n"):
            cells = [cell.strip() for cell in line.split("\t")]
            if order := _header_order(cells):
                self._order = order
                continue
            has_id = len(cells) > 3 and (not cells[0] or cells[0].startswith(("<id_", "id_")))
            cells = [cells[n] for n in self._order or range(has_id, has_id + 3) if n < len(cells)]
            if len(cells) == 3 and all(cells) and not _LOCAL_DATE.fullmatch(cells[2]):
                if cells[1][0] == '"':  # a spreadsheet has quoted every cell
                    cells = [cell[1:-1].replace('""', '"') or cell for cell in cells]
                subject, predicate, end = cells
                yield self._name(subject), self._name(predicate), _literal(end) or self._name(end)
            elif line.strip() and not line.startswith("#"):
                self.invalid_lines += 1

    def _name(self, cell: str) -> str:
        if cell[0] == "<" and cell[-1] == ">":
            cell = cell[1:-1]
        if "\\u" in cell:
            cell = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), cell)
            cell = cell.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if ":" in cell and cell.startswith(("http:", "https:", "rdf:", "rdfs:", "owl:", "skos:")):
            return cell
        return self._namespace + cell


def _streams(path: Path) -> Iterator[IO[bytes]]:
    """YAGO's archive also has a README, and facts about facts in RDF-star. Both are passed over."""
    with path.open("rb") as file:
        zipped = file.read(4) == b"PK\x03\x04"
    if not zipped:
        with decompressed(path, joined=True) as stream:
            yield stream.bytes
        return
    with zipfile.ZipFile(path) as archive:
        for name in filter(_MEMBER.fullmatch, archive.namelist()):
            with archive.open(name) as member:
                yield member


def _block(stream: IO[bytes]) -> bytes:
    return stream.read(_BLOCK) + stream.readline(_LONGEST_STATEMENT)


def _is_tsv(head: bytes) -> bool:
    """Names mislead, and YAGO's Turtle has tabs too; but no line of its TSV ends in a full stop."""
    lines = _FIRST_LINE.findall(head)[:50]
    tabbed = [line for line in lines if line.strip(b"\r").count(b"\t") >= 2]
    return 2 * sum(not _TURTLE_LINE.match(line) for line in tabbed) > len(lines)


def _header_order(cells: list[str]) -> list[int] | None:
    """
    >>> _header_order(["id", "Subject", "Object", "Relation"]), _header_order(["A", "source", "B"])
    ([1, 3, 2], None)
    """
    names = [cell.strip('"?#<> ').lower() for cell in cells]
    if _HEADER_CELL.isdisjoint(names):
        return None
    found = [[n for n, name in enumerate(names) if name in column] for column in _COLUMNS]
    return [places[0] for places in found] if all(found) else None


def _literal(cell: str) -> Literal | None:
    """A bare "Heroes" in quotes is a title; text that matters here always has a language."""
    if not (cell[0] == '"' or cell[-1] in "#0123456789"):
        return None
    parts = _TSV_LITERAL.fullmatch(cell)
    if not parts or (cell[-1] == '"' and "://" not in cell):
        return None
    if parts[3] or parts[2]:
        datatype = "date" if parts[3] else re.split("[#:]", parts[2].rstrip(">"))[-1]
        known = datatype if datatype.isascii() and datatype.isalpha() else "decimal"
        return Literal(parts[3] or parts[1], datatype=NamedNode(XSD + known))
    return Literal(parts[1])


def _statement_ends(text: bytes) -> list[int]:
    """Just after the lines that end in a full stop, but for those in comments and long strings."""
    ends, quoted = [], False
    for mark in _MARK.finditer(text):
        if mark[0] == b'"""':
            quoted = not quoted
        elif mark[0][0] == ord(".") and not quoted:
            ends.append(mark.end())
    return ends


def _whole_statements(text: bytes) -> int:
    """How much of a text can be parsed without what follows."""
    last_line = text[text.rfind(b"\n", 0, -1) + 1 :].strip()
    is_whole = last_line.endswith(b".") and not last_line.startswith(b"#") and b'"""' not in text
    if is_whole or len(text) > _LONGEST_STATEMENT:
        return len(text)
    return max(_statement_ends(text), default=0)


def _middle(text: bytes) -> int:
    """Where to halve a text: between statements if it has several, else between lines, else 0."""
    text = text.rstrip()
    cuts = _statement_ends(text) or [line.end() for line in re.finditer(b"\n", text)]
    return cuts[len(cuts) // 2] if cuts else 0
