"""Markdown, without its front matter, code, tables and pictures."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import IO

from markdown_it import MarkdownIt

from kgbuild.document import Record
from kgbuild.sources.formats.elements import element_paragraphs, mark_inline, parse_html
from kgbuild.sources.formats.text import PIECE, decoded, pieces
from kgbuild.sources.origin import Origin, Unread
from kgbuild.sources.prose import plain, unmarked

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+) *\n((?:#[^\n]*\n|\n)*+[\w-]+ *[:=].*?\n)(?:\1|\.\.\.) *\n", re.DOTALL
)
_TITLE = re.compile(r"^title *[:=](.+)", re.MULTILINE | re.IGNORECASE)
_FOOTNOTE = re.compile(r"^\[\^[^\[\]\s]++\]:.*|\[\^[^\[\]\s]++\]", re.MULTILINE)


def markdown_items(stream: IO[bytes], origin: Origin) -> Iterator[Unread[str]]:
    # Larger pieces than of plain text, since a cut may fall within a block of code.
    return (Unread(read_markdown, piece, origin) for piece in pieces(decoded(stream), 10 * PIECE))


def read_markdown(text: str, origin: Origin) -> Record:
    text, title = unmarked(text), ""
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = named[1].strip(" \"'") if (named := _TITLE.search(front[2])) else ""
    root = parse_html(_MARKDOWN.render(_FOOTNOTE.sub("", text)))
    title = " ".join(plain(title or root.xpath("string(//h1)")).split()) or origin.title
    links = mark_inline(root, origin.url)
    return replace(origin, title=title).record(element_paragraphs(root, links))
