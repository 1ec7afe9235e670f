"""The stretches of a paragraph that its markup sets apart: links, bold, italics and quotes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kgbuild.document import Link, Paragraph
from kgbuild.mentions.names import NICKNAME
from kgbuild.mentions.nearby_words import follows_name

_QUOTED = re.compile(r"""["“]([A-Z0-9(][^"“”]{0,70}?)[,.]?["”]""")
_SMALL_WORD = 4


@dataclass(slots=True)
class Marked:
    start: int
    end: int
    link: Link | None
    bold: bool
    work: bool
    """In italics or quotes, as the title of a work is."""


def marked_spans(paragraph: Paragraph, bold_spans: Sequence[tuple[int, int]]) -> list[Marked]:
    """In order. Where they overlap, the outermost is kept, with a link only if that fills it."""
    text = paragraph.text
    has_quotes = '"' in text or "“" in text
    links = {_trimmed(text, link.start, link.end): link for link in paragraph.links}
    if not (has_quotes or paragraph.italic or bold_spans):  # most paragraphs
        return [
            Marked(*span, link, False, False) for span, link in links.items() if span[0] < span[1]
        ]
    quotes = _QUOTED.finditer(text) if has_quotes else ()
    quoted = [found.span(1) for found in quotes if not _is_nickname(text, found.start())]
    works = {
        _trimmed(text, *span) for span in (*paragraph.italic, *quoted) if _is_title(text, *span)
    }
    bold = {_trimmed(text, *span) for span in bold_spans}
    works.update(span for span in paragraph.italic if span in links)
    found: list[Marked] = []
    for span in sorted({*works, *bold, *links}, key=lambda span: (span[0], -span[1])):
        if span[0] < span[1] and (not found or found[-1].end <= span[0]):
            found.append(Marked(*span, links.get(span), span in bold, span in works))
    return found


def _is_nickname(text: str, start: int) -> bool:
    return bool(start and NICKNAME.match(text, start - 1)) and follows_name(text, start)


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    if text[end - 1 : end] not in ', s"':
        return start, end
    inner = text[start:end]
    if inner.count('"') == 2 and inner[0] == inner[-1] == '"':
        return start + 1, end - 1
    return start, start + len(inner.rstrip(", ").removesuffix("'s"))


def _is_title(text: str, start: int, end: int) -> bool:
    """Titles capitalise all but their small words; quotations and emphasis do not."""
    title = text[start:end]
    return not title[:1].islower() and not any(
        len(word) > _SMALL_WORD and word.islower() for word in title.split()[2:]
    )
