"""The cells of a table, whether it is written in wiki markup or in HTML."""

import re
from typing import NamedTuple

_ATTRIBUTES = re.compile(r"([^|\[\n]*)\|")
_SPAN = re.compile(r"""(row|col)span *= *["']? *(\d{1,9})""", re.IGNORECASE)
_HEADER_BREAK = re.compile(r"!!|\|\|")
_HTML_PART = re.compile(r"<(/?)(tr|td|th|caption)\b([^<>|]*)>", re.IGNORECASE)
_OPENINGS = {"tr": "\n|-", "td": "\n|", "th": "\n!", "caption": "\n|+"}


class RawCell(NamedTuple):
    wikitext: str
    is_header: bool
    rowspan: int = 1
    colspan: int = 1


def from_html(inside: str) -> str:
    """The wiki markup for the inside of a `table` element."""

    def markup(tag: re.Match[str]) -> str:
        name, attributes = tag[2].lower(), " ".join(tag[3].split())
        return "" if tag[1] else _OPENINGS[name] + ("\n" if name == "tr" else f" {attributes} | ")

    return _HTML_PART.sub(markup, inside)


def split_cells(inside: str) -> tuple[str, list[list[RawCell]]]:
    """The caption and the rows.

    >>> [[cell.wikitext for cell in row] for row in split_cells("\\n!A!!B\\n|-\\n|x=y|1||2")[1]]
    [['A', 'B'], ['1', '2']]
    """
    caption = ""
    rows: list[list[tuple[bool, list[str]]]] = [[]]
    for line in inside.split("\n")[1:]:
        line = line.lstrip()
        if line.startswith("|-"):
            rows.append([])
        elif line.startswith("|+"):
            caption = _cell(line[2:], False).wikitext
        elif line.startswith("!"):
            rows[-1] += [(True, [cell]) for cell in _HEADER_BREAK.split(line[1:])]
        elif line.startswith("|"):
            rows[-1] += [(False, [cell]) for cell in line[1:].split("||")]
        elif rows[-1]:
            rows[-1][-1][1].append(line)
    return caption, [
        [_cell("\n".join(lines), is_header) for is_header, lines in row] for row in rows if row
    ]


def _cell(text: str, is_header: bool) -> RawCell:
    attributes = _ATTRIBUTES.match(text) if "|" in text else None
    if not attributes:
        return RawCell(text.strip(), is_header)
    spans = {kind.lower(): int(size) for kind, size in _SPAN.findall(attributes[1])}
    content = text[attributes.end() :].lstrip(" |").strip()
    return RawCell(content, is_header, spans.get("row", 1), spans.get("col", 1))
