"""Sentence and word boundaries, found without a model so that most text needs none."""

import re
from collections.abc import Iterator

from kgbuild.document import Paragraph
from kgbuild.language.word_lists import word_list

ABBREVIATIONS = word_list("grammar.abbreviations")

_OPENERS = word_list("grammar.sentence openers")

_STOP = re.compile(r"""[.!?]["”’')\]]*\s+(?=["“‘(\[]?([^\W_a-z]\w*|\ufffc))""")
_LAST_WORD = re.compile(r"\w*$")

_SHORTEST_WORD = 6
"""Letters before a name's closing stop that make it no abbreviation."""

WORD = re.compile(
    r"""
      can(?=not\b)
    | [a-z]+(?=[ ,])                      # most words, and so tried first
    | (?:[^\W\d_]\.){2,}                  # U.S.
    | \d+(?:[.,:]\d+)+                    # 1,200.5
    | \w+?(?=n['’]t\b) | n['’]t\b         # did|n't
    | ['’](?:s|re|ve|ll|d|m)\b
    | \w+(?:(?:[-&]|['’](?!(?:s|re|ve|ll|d|m)\b))\w+)*
    | \S
    """,
    re.VERBOSE,
)

DEGREE = re.compile(
    r"""(?:
        (?:Ph|Ed|Sc|Th|Litt)\.?D | LL\.[BDM] | [BDM]\.?(?:Sc|Phil) | [BM]\.(?:Ed|Eng)
      | (?:(?<=\ba\ )|(?<=\ban\ )|(?<=\bh(?:is|er)\ ))    # these could be anyone's initials
        (?:[BM]\.?(?:[BF]\.?)?A | [BM]\.S | [JM]\.D)
    )\.?(?:\ degree\b|(?=\ (?:in|from|at|and|under)\b))""",
    re.VERBOSE,
)
"""The letters of an academic degree, which are a common noun and no name."""


def sentences(paragraph: Paragraph) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence. None ends inside a link, bold or italics.

    >>> text = "Dr. Lee left the U.S. in May. She went to the U.K. It rained."
    >>> [text[start:end] for start, end in sentences(Paragraph(text))]
    ['Dr. Lee left the U.S. in May.', 'She went to the U.K.', 'It rained.']
    """
    text = paragraph.text
    spans = [(link.start, link.end) for link in paragraph.links]
    spans = sorted([*spans, *paragraph.bold, *paragraph.italic], reverse=True)
    start = protected_to = 0
    for stop in () if paragraph.one_sentence else _STOP.finditer(text):
        at = stop.start()
        while spans and spans[-1][0] <= at:
            protected_to = max(protected_to, spans.pop()[1])
        if protected_to > stop.end():
            continue
        if _goes_on(text, at, protected_to > at) and stop[1] not in _OPENERS:
            continue
        yield start, at + len(stop[0].rstrip())
        start = stop.end()
    if text[start:].strip():
        yield start, len(text.rstrip())


def _goes_on(text: str, at: int, ends_name: bool) -> bool:
    """Whether the mark may belong to its word: "Dr.", or the end of a name such as "Help!"."""
    if text[at] != ".":
        return ends_name
    last = _LAST_WORD.search(text, max(0, at - 8), at)
    word = last[0] if last else ""
    short = len(word) < _SHORTEST_WORD if ends_name else len(word) == 1 and word.isalpha()
    return short or word in ABBREVIATIONS
