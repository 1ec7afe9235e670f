"""Markdown, without its front matter, code and pictures."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import IO

from markdown_it import MarkdownIt

from kgbuild.document import Record
from kgbuild.sources.formats.dating import date_among
from kgbuild.sources.formats.decoding import decoded
from kgbuild.sources.formats.html_contents import contents
from kgbuild.sources.formats.html_tree import mark_inline, one_line, parse_html
from kgbuild.sources.formats.text import PIECE, pieces
from kgbuild.sources.origin import Origin, Unread
from kgbuild.sources.prose import unmarked

_MARKDOWN = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+) *\n((?:#[^\n]*\n|\n)*[\w-]+ *[:=].*?\n)(?:\1|\.\.\.) *\n", re.DOTALL
)
_SETTING = re.compile(r"^([\w-]+) *[:=](.+)", re.MULTILINE)
_FOOTNOTE = re.compile(r"^\[\^[^\[\]\s]+\]:.*|\[\^[^\[\]\s]+\]", re.MULTILINE)


def markdown_items(stream: IO[bytes], origin: Origin) -> Iterator[Unread[str]]:
    # Larger pieces than of plain text, since a cut may fall within a block of code.
    return (Unread(read_markdown, piece, origin) for piece in pieces(decoded(stream), 10 * PIECE))


def read_markdown(text: str, origin: Origin) -> Record:
    text, settings = unmarked(text), {}
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        settings = {name.lower(): value.strip(" \"'") for name, value in _SETTING.findall(front[2])}
    root = parse_html(_MARKDOWN.render(_FOOTNOTE.sub("", text)))
    title = one_line(settings.get("title") or root.xpath("string(//h1)")) or origin.title
    origin = replace(origin, title=title, date=date_among(settings.items()))
    return origin.record(*contents(root, mark_inline(root, origin.url)))
