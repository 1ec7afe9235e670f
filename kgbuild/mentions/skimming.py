"""The sentences of a long wiki page that are worth reading.

Editors link what matters where it first comes up. A sentence with neither a linked name nor a
year seldom gives a fact: two fifths of Wikipedia's text is such, and holds a fortieth of the facts.
"""

import re

from kgbuild.document import Document, Paragraph
from kgbuild.language.word_lists import word_list
from kgbuild.mentions import names
from kgbuild.mentions.mention import Referent

Span = tuple[int, int]

_LONG = 3000
"""Characters of prose from which a page is skimmed."""

_SUBJECT = 20
"""Characters of a sentence within which its subject mostly starts."""

_PROMISE = re.compile(rf" (?:[12]\d{{3}}|{'|'.join(sorted(word_list('mentions.life_events')))})\b")
_LOOKS_BACK = re.compile(r"(?:[^,]{0,50},? )?(?:[Hh](?:e|is|er)|[Ss]he|[Ii]ts?|[Tt]he(?:y|ir)) ")


class Skimmer:
    def __init__(self, topic: Referent) -> None:
        title = names.short_forms(topic.name)[0]
        head = title.rpartition(" ")[2]
        common = head.islower() or (head == title and names.is_common_word(head))
        named = topic.gender is not None or topic.work or not common
        self._noun = "" if named else title[1:]
        """A page about a common noun, such as a disease, states facts of it without links."""

    def worth_reading(self, paragraph: Paragraph, sentences: list[Span]) -> set[Span]:
        """Those that promise a fact, and those in which their pronouns may have an antecedent."""
        text, noun = paragraph.text, self._noun
        links = [
            link.start
            for link in paragraph.links
            if noun or not text[link.start : link.end].islower()
        ]
        chosen = set()
        needed = False
        for start, end in reversed(sentences):
            while links and links[-1] >= end:
                links.pop()
            if (
                needed
                or (links and links[-1] >= start)
                or _PROMISE.search(text, start, end)
                or (noun and text.find(noun, start, start + _SUBJECT + len(noun)) >= 0)
            ):
                chosen.add((start, end))
                needed = bool(_LOOKS_BACK.match(text, start, end))
        return chosen


def is_long(document: Document) -> bool:
    return sum(len(paragraph.text) for paragraph in document.paragraphs) >= _LONG
