"""Find a document's mentions and decide whom each means, in one pass and with no parse."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from kgbuild.document import USER_IDS, Document, Paragraph, key_title
from kgbuild.language.recognizer import recognize
from kgbuild.language.relative_dates import relative_dates
from kgbuild.language.tokens import sentences
from kgbuild.mentions import names, values
from kgbuild.mentions.datelines import find_dateline
from kgbuild.mentions.extents import head_class
from kgbuild.mentions.job_titles import capitalised_titles
from kgbuild.mentions.lead import Lead, find_lead
from kgbuild.mentions.markup import Marked, marked_spans
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence
from kgbuild.mentions.page_links import is_linked
from kgbuild.mentions.referents import Referents
from kgbuild.mentions.scanner import Scanner
from kgbuild.mentions.skimming import Skimmer, is_long
from kgbuild.mentions.topic import find_topic, is_aspect

_FICTION = re.compile(
    r"(?i)plot|synopsis|story(?:line)?s?$|premise|fictional|in (?:fiction|popular culture)|legend$"
)
"""Headings under which a page retells a story, whose events have not happened."""
_QUOTE = re.compile(r'[“”]|"(?<!\b\d")(?<!\b\d\d")')
"""Not the inches of a 7" single."""


@dataclass(frozen=True, slots=True)
class Mentions:
    sentences: list[Sentence]
    topic: Referent | None
    anchors: Counter[tuple[str, str]]
    """How often each (key, name) is introduced, linked or defined."""
    document: Document
    from_wiki: bool
    """A wiki page that links what it names. One that seldom does is read like any other text."""


def find_mentions(document: Document, skim: bool = False) -> Mentions:
    """The document's sentences of running prose, each with its mentions.

    `skim` passes over those of a long wiki page that are unlikely to give a fact.
    """
    finder = _Finder(document, skim)
    found = [
        sentence
        for number, paragraph in enumerate(document.paragraphs)
        for sentence in finder.read(paragraph, number)
    ]
    referents = finder.referents
    return Mentions(found, finder.topic, referents.named, document, referents.from_wiki)


class _Finder:
    def __init__(self, document: Document, skim: bool) -> None:
        self.lead = find_lead(document)
        self.topic = self.lead and find_topic(document, self.lead)
        sorts = None if is_linked(document) else recognize(filter(_is_prose, document.paragraphs))
        self.referents = Referents(document, self.topic, sorts)
        aspect = document.subject and is_aspect(document.title)
        self.scanner = Scanner(self.referents, None if aspect else self.topic)
        self.today = None
        with suppress(ValueError):  # a wiki page is written on many days
            self.today = None if document.subject else date.fromisoformat(document.date)
        if self.lead and self.topic:
            self._name_topic(self.topic, self.lead)
        skims = skim and self.referents.from_wiki and is_long(document)
        self.skimmer = Skimmer(self.topic) if skims and self.topic else None
        if not any(paragraph.links for paragraph in document.paragraphs):
            self.referents.expect_names()

    def read(self, paragraph: Paragraph, number: int) -> Iterator[Sentence]:
        if not _is_prose(paragraph) or _FICTION.match(paragraph.heading):
            return
        lead = self.lead if self.lead and self.lead.number == number else None
        spans = list(sentences(paragraph))
        if spans and not self.referents.from_wiki and (dateline := find_dateline(paragraph.text)):
            spans = [(max(start, dateline.end), end) for start, end in spans if end > dateline.end]
            self.today = self.today or dateline.day
        skimmer = paragraph.heading and self.skimmer
        wanted = skimmer.worth_reading(paragraph, spans) if skimmer else {*spans}
        if not wanted:
            return
        marks = marked_spans(paragraph, lead.names if lead else ())[::-1]
        self.scanner.anaphora.start_paragraph()
        quoted = False
        texts = ["", *(paragraph.text[start:end] for start, end in spans), ""]
        for span, before, text, after in zip(spans, texts, texts[1:], texts[2:], strict=False):
            if span in wanted:
                start = span[0]
                mentions = self.scanner.read(text, self._spans(paragraph, marks, *span))
                defines = bool(lead and not start)
                if defines and any(mention.kind == Kind.BOLD for mention in mentions[:2]):
                    self.scanner.anaphora.define_topic()
                yield Sentence(
                    text, mentions, number, start, paragraph.heading, defines, quoted, before, after
                )
            if '"' in text or not text.isascii():
                quoted ^= len(_QUOTE.findall(text)) % 2 == 1

    def _spans(
        self, paragraph: Paragraph, marks: list[Marked], start: int, end: int
    ) -> list[Marked | Mention]:
        """What is known of the sentence at `start:end` before its scan. Uses up `marks`."""
        own: list[Marked | Mention] = []
        while marks and marks[-1].start < end:
            mark = marks.pop()
            if start <= mark.start and mark.end <= end:
                mark.start -= start
                mark.end -= start
                own.append(mark)
        if not self.referents.from_wiki:
            text = paragraph.text
            own += self._unmarked(text[start:end], text[max(0, start - 400) : start])
            own.sort(key=lambda span: (span.start, -span.end))
        return own

    def _name_topic(self, topic: Referent, lead: Lead) -> None:
        bold = [mark for mark in marked_spans(lead.paragraph, lead.names) if mark.bold]
        if bold and bold[0].work and not self.referents.from_wiki:
            topic.gender = None  # "Maggie May" is a song
        topic.work = bool(bold) and bold[0].work and topic.gender is None
        if not topic.key.startswith(f"{USER_IDS}:"):
            for form in names.short_forms(key_title(topic.key)):
                self.referents.call(topic, form)
            clipped = (title := names.short_forms(topic.name)[0]).rpartition(" ")[0]
            if clipped[:1].isdigit() and " " in clipped and head_class(title):
                self.referents.call(topic, clipped)  # the 65th Infantry

    def _unmarked(self, text: str, earlier: str) -> Iterator[Marked | Mention]:
        """Amounts, relative dates and job titles, none of which holds a name."""
        yield from values.amounts_with_units(text)
        if self.today:
            yield from map(values.as_mention, relative_dates(text, self.today, earlier))
        yield from (Marked(*span, None, False, False) for span in capitalised_titles(text))


def _is_prose(paragraph: Paragraph) -> bool:
    """Not a list's bare item, nor a headline in which every word looks like a name."""
    if paragraph.text.endswith((".", '."')) or paragraph.one_sentence:
        return True
    long_words = [word for word in paragraph.text[:200].split() if len(word) > 3]
    headline = len(long_words) > 3 and not any(map(str.islower, long_words))
    return not paragraph.listed and not headline
