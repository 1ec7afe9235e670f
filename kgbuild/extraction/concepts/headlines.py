"""A document's title as a sentence. Its capitals show nothing, so only the text's names count."""

import re

from kgbuild.language.amounts import amount_at
from kgbuild.language.literals import Literal
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence

HEADING = "headline"

_WORD = re.compile(r"[$£€]?\w[\w&.-]*(?<![.-])")
_NAMING = (Kind.NAME, Kind.REPEAT, Kind.PARTIAL, Kind.ACRONYM, Kind.LINK)
_LONGEST_NAME = 6
_SHORTEST, _LONGEST = 4, 20


def headline(document: Mentions) -> Sentence | None:
    """One that opens with a name, as the report of an event does, and is no part of the text."""
    title = document.document.title
    words = list(_WORD.finditer(title))
    if not _SHORTEST <= len(words) <= _LONGEST or re.search(r"[:?|\"“‘]| '| [-–—] |\. ", title):
        return None
    if any(sentence.text == title for sentence in document.sentences[:3]):
        return None
    mentions = _mentions(title, words, _names(document))
    if not mentions or title[: mentions[0].start] not in ("", "The "):
        return None
    return Sentence(_in_sentence_case(title, mentions), mentions, heading=HEADING)


def _names(document: Mentions) -> dict[str, Referent]:
    return {
        name: mention.referent
        for sentence in document.sentences[::-1]
        for mention in sentence.mentions
        if mention.referent and mention.kind in _NAMING
        for name in (sentence.text[mention.start : mention.end], mention.referent.name)
    }


def _mentions(title: str, words: list[re.Match[str]], names: dict[str, Referent]) -> list[Mention]:
    found: list[Mention] = []
    for at, word in enumerate(words):
        start = word.start()
        if found and start < found[-1].end:
            continue
        ends = (last.end() for last in reversed(words[at : at + _LONGEST_NAME]))
        if end := next((end for end in ends if title[start:end] in names), None):
            found.append(Mention(start, end, Kind.REPEAT, names[title[start:end]]))
        elif money := _money(title[start:].lower()):
            found.append(Mention(start, start + money[0], Kind.AMOUNT, literal=money[1]))
    return found


def _money(text: str) -> tuple[int, Literal] | None:
    found = amount_at(text) if text[0] in "$£€" else None
    return (found.end, found.literal) if found else None


def _in_sentence_case(title: str, mentions: list[Mention]) -> str:
    def lowered(word: re.Match[str]) -> str:
        named = any(mention.start <= word.start() < mention.end for mention in mentions)
        return word[0] if named or not word.start() else word[0].lower()

    return re.sub(r"\b[A-Z][a-z]*\b", lowered, title)
