"""Plain text: its encoding, its paragraphs however they are wrapped, and pieces of bounded size."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import IO

from charset_normalizer import from_bytes

from kgbuild.document import Paragraph, Record
from kgbuild.sources.origin import Origin, Unread
from kgbuild.sources.prose import LINK_START, Target, paragraph, plain, unmarked

PIECE = 100_000
"""The most characters of a text that make one document."""

_HEAD_BYTES = 2**20
_BLANK_LINES = re.compile(r"\n(?:[^\S\n]*+(?:[-=_*~]{3,}+[^\S\n]*+)?\n)+")
_BULLET = re.compile(r"(?:[-*+•‣◦▪]|\d{1,2}[.)]) +")
_OPEN_END = re.compile(
    r"(?:[,;(&]|\w-|\b(?:an?|the|and|or|of|in|on|at|to|by|for|from|with|as|is|was|Mrs?\.|[DS][rt]\.))$"
)
_QUOTING = re.compile(r"^>[> ]*(?: |$)", re.MULTILINE)
_CLOSED_DASH = re.compile(r"[^\W_][-–—]")
_CUTS = tuple(map(re.compile, (r"\n\s*\n", r"[a-z]{3}[.!?]\s+(?=[A-Z])", r"\n", r"\s")))
_NARROWEST_WRAP, _WIDEST_WRAP = 24, 140


def encoding_of(content: bytes) -> str:
    """One of those in which editors and spreadsheets save English."""
    match = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10).best()
    return match.encoding if match and match.encoding != "ascii" else "utf-8"


def decoded(stream: IO[bytes]) -> IO[str]:
    buffered = io.BufferedReader(stream, _HEAD_BYTES)  # type: ignore[type-var]
    head = buffered.peek()
    while len(head) > _HEAD_BYTES // 2 and not head[-2:].isascii():
        head = head[:-2]  # it may end within a character
    return io.TextIOWrapper(buffered, encoding_of(head))


def text_items(stream: IO[bytes], origin: Origin) -> Iterator[Unread[str]]:
    return (Unread(read_text, piece, origin) for piece in pieces(decoded(stream), PIECE))


def read_text(text: str, origin: Origin) -> Record:
    return origin.record(paragraphs(text))


def pieces(stream: IO[str], size: int) -> Iterator[str]:
    """Cut between paragraphs, or failing that between sentences, lines or words."""
    text = stream.read(size)
    while len(text) == size:
        ends = ([cut.end() for cut in cuts.finditer(text, size // 2)] for cuts in _CUTS)
        end = next(filter(None, ends), [size])[-1]
        yield text[:end]
        text = text[end:] + stream.read(end)
        if not text:
            return
    yield text


def paragraphs(text: str) -> Iterator[Paragraph]:
    """Lines are joined where they were wrapped, and kept apart where the break was meant.

    >>> [p.text for p in paragraphs("History\\nThe mill was built by Ann\\nLee in 1820.")]
    ['History', 'The mill was built by Ann Lee in 1820.']
    """
    encodable = text.encode(errors="replace").decode()  # a command line may hold any bytes
    return marked_paragraphs(unmarked(encodable.replace("\xad\n", "")), ())


def marked_paragraphs(marked: str, targets: Iterable[Target]) -> Iterator[Paragraph]:
    """As `paragraphs`, for a text whose links are marked. No link may hold a line break."""
    remaining = iter(targets)
    for lines in _blocks(plain(marked)):
        for text in _unwrapped(lines):
            bullet = _BULLET.match(text)
            own = list(islice(remaining, text.count(LINK_START)))
            yield paragraph(text[bullet.end() :] if bullet else text, own, listed=bool(bullet))


def _blocks(text: str) -> list[list[str]]:
    """The lines between blank ones, but for a blank that paging or spacing put in a sentence."""
    blocks: list[list[str]] = []
    for block in _BLANK_LINES.split(_QUOTING.sub("", "\n".join(text.splitlines()))):
        if not (lines := [" ".join(line.split()) for line in block.split("\n") if line.strip()]):
            continue
        last = blocks[-1][-1] if blocks else ""
        is_unfinished = len(last) >= _NARROWEST_WRAP and (last[-1].isalnum() or last[-1] in ",-")
        if is_unfinished and runs_on(last, lines[0]) and not _BULLET.match(lines[0]):
            blocks[-1] += lines
        else:
            blocks.append(lines)
    return blocks


def _unwrapped(lines: list[str]) -> Iterator[str]:
    run = [lines[0]]
    for number, (line, following) in enumerate(pairwise(lines)):
        # That of the lines nearby, since the columns of one document differ.
        width = min(max(map(len, lines[max(number - 2, 0) : number + 3])), _WIDEST_WRAP)
        if _is_meant(line, following, width) or (
            _BULLET.match(run[0]) and _BULLET.match(following)
        ):
            yield "".join(run)
            run = []
        elif not _CLOSED_DASH.fullmatch(line[-2:]):
            run.append(" ")
        run.append(following)
    yield "".join(run)


def runs_on(line: str, following: str) -> bool:
    """Whether the words alone show that a sentence goes on in the following line."""
    return following[0].islower() or bool(_OPEN_END.search(line[-8:]))


def _is_meant(line: str, following: str, width: int) -> bool:
    """A wrapper breaks a line only where the next word would not fit."""
    if runs_on(line, following):
        return False
    if line[-1] in ".!?:" and (len(line) > _WIDEST_WRAP or _BULLET.match(following)):
        return True
    return len(line) + len(following.partition(" ")[0]) < 0.7 * width
