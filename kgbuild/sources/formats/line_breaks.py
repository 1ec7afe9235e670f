"""Which of a text's line breaks were meant, and which only wrap it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from kgbuild.language.word_lists import word_list
from kgbuild.sources.prose import BOLD, ITALIC, LINK_END, LINK_START

_BLANK_LINES = re.compile(r"\n(?:[^\S\n]*(?:[-=_*~]{3,}[^\S\n]*)?\n)+")
BULLET = re.compile(r"(?:[-*+•‣◦▪]|\d{1,2}[.)]) +")
_OPEN_END = re.compile(r"(?:[,;(&]|\w-)$")
_OPEN_WORDS = word_list("sources.open_ends")
_JOINING_WORDS = word_list("sources.joining_words")
_MARKS = LINK_START + LINK_END + BOLD + ITALIC
_MARK = re.compile(f"[{_MARKS}]")
_FULL_STOP = re.compile(r"[a-z\d]{2}[\"')]?[.!?][\"')]? |[.!?][\"')]?$")
_VERB = "|".join([*sorted(word_list("sources.auxiliaries")), "[a-z]{2,}ed"])
_CLAUSE = re.compile(rf"(?:[A-Z]\S* ){{1,5}}(?:{_VERB})\b")
_WHOLE_CLAUSE = re.compile(rf"{_CLAUSE.pattern}[^,.;:]{{0,200}}")
_QUOTING = re.compile(r"^>[> ]*(?: |$)", re.MULTILINE)
_CLOSED_DASH = re.compile(r"[^\W_][-–—]")
_NARROWEST_WRAP, _WIDEST_WRAP = 24, 140


def unwrapped(text: str) -> Iterator[str]:
    """Its paragraphs, headings and list items, each on one line."""
    return (joined for lines in _blocks(text) for joined in _joined(lines))


def _blocks(text: str) -> list[list[str]]:
    """The lines between blank ones, but for a blank that paging or spacing put in a sentence."""
    blocks: list[list[str]] = []
    for block in _BLANK_LINES.split(_QUOTING.sub("", "\n".join(text.splitlines()))):
        if not (lines := [" ".join(line.split()) for line in block.split("\n") if line.strip()]):
            continue
        last = blocks[-1][-1] if blocks else ""
        is_unfinished = len(last) >= _NARROWEST_WRAP and (last[-1].isalnum() or last[-1] in ",-")
        if is_unfinished and runs_on(last, lines[0]) and not BULLET.match(lines[0]):
            blocks[-1] += lines
        else:
            blocks.append(lines)
    return blocks


def _joined(lines: list[str]) -> Iterator[str]:
    run = [lines[0]]
    unpunctuated = sentence_ends(lines)
    for number, (line, following) in enumerate(pairwise(lines)):
        # That of the lines nearby, since the columns of one document differ.
        width = min(max(map(len, lines[max(number - 2, 0) : number + 3])), _WIDEST_WRAP)
        is_next_item = BULLET.match(run[0]) and BULLET.match(following)
        if is_next_item or number in unpunctuated or _is_meant(line, following, width):
            yield "".join(run)
            run = []
        elif not _CLOSED_DASH.fullmatch(line[-2:]):
            run.append(" ")
        run.append(following)
    yield "".join(run)


def runs_on(line: str, following: str) -> bool:
    """Whether the words alone show that a sentence goes on in the following line."""
    is_open = _OPEN_END.search(line[-2:]) or line.rpartition(" ")[2] in _OPEN_WORDS
    return following.lstrip(_MARKS)[:1].islower() or bool(is_open)


def sentence_ends(lines: list[str]) -> set[int]:
    """The numbers of the lines that end a sentence with no full stop.

    So does each, where no line has one, or where no line of several runs on. Elsewhere it takes a
    clause on both sides: "Ann Lee was born in York" before "Tom Ray lived in Hull."

    >>> sentence_ends(["Ann met Bob", "Tom met Sue"]), sentence_ends(["Ann met Bob", "Ray there."])
    ({0}, set())
    """
    bare = [_MARK.sub("", line).strip() or "." for line in lines]
    breaks = {
        n for n, (line, following) in enumerate(pairwise(bare)) if not runs_on(line, following)
    }
    stops = any(map(_FULL_STOP.search, bare))
    if 2 * len(breaks) >= len(lines) and (not stops or len(breaks) == len(lines) - 1 >= 3):
        return breaks
    return {n for n in breaks if _is_one_clause(bare[n]) and _CLAUSE.match(bare[n + 1])}


def _is_one_clause(line: str) -> bool:
    """Not "Ann claimed that Bob" or "Ann moved to York and Bob", where another has begun."""
    return bool(_WHOLE_CLAUSE.fullmatch(line)) and _JOINING_WORDS.isdisjoint(line.split())


def _is_meant(line: str, following: str, width: int) -> bool:
    """A wrapper breaks a line only where the next word would not fit."""
    if runs_on(line, following):
        return False
    if line[-1] in ".!?:" and (len(line) > _WIDEST_WRAP or BULLET.match(following)):
        return True
    return len(line) + len(following.partition(" ")[0]) < 0.7 * width
