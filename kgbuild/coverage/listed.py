"""The paper's Table 3: which relations of a given list each resource covers."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from kgbuild.coverage.label_keys import CORE, keys
from kgbuild.coverage.results import Alignment, ListedRelation
from kgbuild.coverage.scan import Excerpt
from kgbuild.coverage.vocabulary import Term
from kgbuild.errors import SourceError
from kgbuild.sources.formats.decoding import decoded
from kgbuild.sources.prose import plain, unmarked

KINDS = ("entity", "date", "number")

_NAME_HEADINGS = ("name", "names", "relation", "relation name", "label")
_WORDINGS = ("word", "phras", "alias", "synonym", "pattern")


@dataclass(frozen=True, slots=True)
class Wanted:
    name: str
    wordings: tuple[str, ...]
    kind: str | None = None
    """What its object must be, if the list says."""


def read_list(path: Path) -> list[Wanted]:
    """Rows of a name and its wordings, which may share a cell if | or ; parts them.

    A header is optional. With one, the columns that are read are `name`, `wordings` and `object`.
    """
    try:
        with path.open("rb") as file:
            rows = _rows(plain(unmarked(decoded(file).read())))
    except csv.Error as error:
        raise SourceError(f"{path} is not valid CSV ({error}); check its quotes.") from None
    start = next((n for n, row in enumerate(rows[:10]) if _is_header(row)), None)
    header = [] if start is None else [cell.lower() for cell in rows[start]]
    wanted = [_wanted(path, row, header) for row in rows[0 if start is None else start + 1 :]]
    if not wanted:
        raise SourceError(f"{path} lists no relation; give rows of a name and its wordings.")
    return wanted


def cover(
    listed: Sequence[Wanted], ours: Sequence[Term], excerpt: Excerpt, alignments: list[Alignment]
) -> Iterator[ListedRelation]:
    """A property covers a relation by its label, or else as the equivalent of ours that does."""
    theirs = [
        Term(iri, {excerpt.label(iri): 1}, frozenset(kinds), facts=len(kinds))
        for iri, kinds in excerpt.properties.items()
    ]
    twins = {a.relation: a.property for a in reversed(alignments) if a.link == "equivalent"}
    for wanted in listed:
        relation = best_term(wanted, ours)
        other = best_term(wanted, theirs) or twins.get(relation or "")
        yield ListedRelation(wanted.name, relation, other)


def best_term(wanted: Wanted, terms: Iterable[Term]) -> str | None:
    """One that has the name itself, else its meaning, else the most wordings; either way round."""
    meant = {found.key for found in keys(wanted.name)}
    named = _own_words(wanted.name)
    worded = meant.union(*map(_own_words, wanted.wordings))
    scores = [
        (
            *(term.share(named) > 0, term.share(meant) > 0),
            *(term.facts * term.share(worded), term.share(worded), term.iri),
        )
        for term in terms
        if not worded.isdisjoint(term.keys)
        and (not wanted.kind or not term.kinds or wanted.kind in term.kinds)
    ]
    return str(max(scores)[-1]) if scores else None


def _own_words(text: str) -> set[str]:
    return {found.key for found in keys(text) if not found.key.startswith(CORE)}


def _rows(text: str) -> list[list[str]]:
    """The delimiter is whichever first ends a cell on most lines."""
    firsts = re.findall(r'^(?:"[^"]*"|[^,;\t\n]*)([,;\t])', text, re.MULTILINE)
    delimiter = max(",;\t", key=firsts.count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = ([" ".join(cell.split()) for cell in row] for row in reader)
    return [row for row in rows if any(row) and not row[0].startswith(("#", "sep=", "```"))]


def _is_header(row: list[str]) -> bool:
    cells = [cell.lower() for cell in row if cell]
    return "name" in cells[:1] or (
        any(cell in _NAME_HEADINGS for cell in cells)
        and any(cell.startswith(_WORDINGS) for cell in cells)
    )


def _wanted(path: Path, row: list[str], header: list[str]) -> Wanted:
    cells = list(zip_longest(header, row, fillvalue=""))
    _, name = cells.pop(next((n for n, h in enumerate(header) if h in _NAME_HEADINGS), 0))
    kind = dict(cells).get("object", "").lower()
    if not name:
        raise SourceError(f"{path} has a row with no name, {row}; name it or remove it.")
    if kind and kind not in KINDS:
        raise SourceError(f"{path} gives {name!r} the object {kind!r}; use {', '.join(KINDS)}.")
    worded = (cell for heading, cell in cells if not heading or heading.startswith(_WORDINGS))
    wordings = (part.strip() for cell in worded for part in re.split("[|;,]", cell))
    return Wanted(name, tuple(filter(None, wordings)), kind or None)
