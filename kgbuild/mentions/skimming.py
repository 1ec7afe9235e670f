"""The sentences of a long wiki page that are worth reading.

Editors link what matters where it first comes up. A sentence with neither a link nor a year
seldom gives a fact: a third of Wikipedia's text is such, and it holds a fortieth of the facts.
"""

import re

from kgbuild.document import Document, Paragraph
from kgbuild.language.word_lists import word_list
from kgbuild.mentions import names
from kgbuild.mentions.mention import Referent

Span = tuple[int, int]

_LONG = 3000
"""Characters of prose from which a page is skimmed."""

_YEAR = re.compile(r" [12]\d{3}\b")
_EVENT = re.compile(rf" (?:{'|'.join(sorted(word_list('mentions.life_events')))}) ")
_LOOKS_BACK = re.compile(r"(?:[^,]{0,50},? )?(?:[Hh](?:e|is|er)|[Ss]he|[Ii]ts?|[Tt]he(?:y|ir)) ")


def may_skim(document: Document, topic: Referent | None) -> bool:
    """A page about a common noun, such as a disease, states its facts without links."""
    if not topic or sum(len(paragraph.text) for paragraph in document.paragraphs) < _LONG:
        return False
    head = names.short_forms(topic.name)[0].rpartition(" ")[2]
    common = head.islower() or (head == topic.name and names.is_common_word(head))
    return topic.gender is not None or topic.work or not common


def worth_reading(paragraph: Paragraph, sentences: list[Span]) -> set[Span]:
    """Those that promise a fact, and those in which their pronouns may have an antecedent."""
    text, links = paragraph.text, list(paragraph.links)
    chosen = set()
    needed = False
    for start, end in reversed(sentences):
        while links and links[-1].start >= end:
            links.pop()
        if (
            needed
            or (links and links[-1].start >= start)
            or _YEAR.search(text, start, end)
            or _EVENT.search(text, start, end)
        ):
            chosen.add((start, end))
            needed = bool(_LOOKS_BACK.match(text, start, end))
    return chosen
