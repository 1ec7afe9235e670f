"""Find a document's mentions and decide whom each means, in one pass and with no parse."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from kgbuild.document import USER_IDS, Document, Paragraph, key_title
from kgbuild.language.dates import MONTH_NUMBERS
from kgbuild.language.recognizer import recognize
from kgbuild.language.relative_dates import relative_dates
from kgbuild.language.tokens import sentences
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.mentions import defined_terms, names, nearby_words, values
from kgbuild.mentions.anaphora import ORGANISATIONS, Anaphora
from kgbuild.mentions.capitalised import name_at, numbered_name_at
from kgbuild.mentions.cataphora import look_ahead
from kgbuild.mentions.datelines import find_dateline
from kgbuild.mentions.extents import head_class
from kgbuild.mentions.job_titles import capitalised_titles
from kgbuild.mentions.lead import Lead, definitions, find_lead
from kgbuild.mentions.links import marked_mention
from kgbuild.mentions.markup import Marked, marked_spans
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence
from kgbuild.mentions.page_links import is_linked
from kgbuild.mentions.referents import Referents
from kgbuild.mentions.skimming import Skimmer, is_long
from kgbuild.mentions.topic import find_topic, is_aspect

# It opens with the character before a word, which the engine can skip to, so it is given the
# sentence with a space in front. A match then starts where its word does in the sentence.
_OPENING = r"""[ "“‘(\[/–—,;:*&\u00a0\ufffc](?:
      (?P<pronoun>(?:[Hh](?:e|is|im|er)|[Ss]he|[Ii]ts?|[Tt]he(?:y|ir|m))(?![\w-]))
    {}
    | (?P<digit>\d)
    | (?P<capital>[ie]?[A-ZÀ-ÞĀ-ſȘȚ]\w*)
    )"""
_DESCRIPTION = r"| [Tt]h(?:e|is)\ (?:[\w-]+\ (?=giant\b))?(?P<noun>[a-z]+)(?![\w-])"
_CANDIDATE = re.compile(_OPENING.format(""), re.VERBOSE)
_CANDIDATE_OR_NOUN = re.compile(_OPENING.format(_DESCRIPTION), re.VERBOSE)
_FICTION = re.compile(
    r"(?i)plot|synopsis|story(?:line)?s?$|premise|fictional|in (?:fiction|popular culture)|legend$"
)
"""Headings under which a page retells a story, whose events have not happened."""
_QUOTE = re.compile(r'[“”]|"(?<!\b\d")(?<!\b\d\d")')
"""Not the inches of a 7" single."""
_NO_NAMES = frozenset(word.title() for word in FUNCTION_WORDS if len(word) > 1)
_PRONOUN, _CONCEPT = Kind.PRONOUN, Kind.CONCEPT  # an enum is slow to look in
_OPEN_DATES = frozenset([*MONTH_NUMBERS, "AD"])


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
        self.anaphora = Anaphora(self.topic, self.referents.from_wiki)
        self.in_bold = None if document.subject and is_aspect(document.title) else self.topic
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
        self.anaphora.start_paragraph()
        quoted = False
        texts = ["", *(paragraph.text[start:end] for start, end in spans), ""]
        for span, before, text, after in zip(spans, texts, texts[1:], texts[2:], strict=False):
            if span in wanted:
                start = span[0]
                mentions = self._read_sentence(text, self._spans(paragraph, marks, *span))
                defines = bool(lead and not start)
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
            first, last, link, bold, work = marks.pop()
            if start <= first and last <= end:
                own.append(Marked(first - start, last - start, link, bold, work))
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

    def _read_sentence(self, text: str, spans: list[Marked | Mention]) -> list[Mention]:
        anaphora = self.anaphora
        anaphora.start_sentence(text)
        stranger = nearby_words.stranger(text)
        found = self.referents.start_sentence(text)
        led = False
        for mention in self._scan(text, spans):
            found.append(mention)
            if mention.literal:
                continue
            start, referent = mention.start, mention.referent
            mention.acts = _acts(mention, text)
            main = (
                mention.acts
                and not led
                and nearby_words.opens_clause(text, start - (text[start - 1] in '"“'))
            )
            described = text.startswith(", a", mention.end)
            if referent and described:
                _describe(referent, text[mention.end + 1 : mention.end + 121])
                anaphora.nouns |= referent.nouns
            if stranger and referent and _is_apposed(text, stranger[0], mention):
                referent.gender = referent.gender or stranger[1]  # The claimant, Ann Lee, left.
                main, stranger = True, None
            if referent or main:
                anaphora.see(mention, main)
                led = led or main
            if main and described:
                stranger = None  # Ann Lee, a teacher, left.
            if stranger and stranger[0] - 25 < mention.end and not main:
                anaphora.see_referent(Referent("", gender=stranger[1]), acts=True, main=True)
                led, stranger = True, None
        if stranger:
            anaphora.see_referent(Referent("", gender=stranger[1]), acts=True, main=True)
        look_ahead(text, found)
        return found

    def _scan(self, text: str, spans: list[Marked | Mention]) -> Iterator[Mention]:
        """Yields each mention before it looks for the next, whose meaning may depend on it."""
        position, may_define, spaced = 0, " (" in text, f" {text}"
        nouns = self.anaphora.nouns
        describes = not self.referents.from_wiki or any(map(text.__contains__, nouns))
        search = (_CANDIDATE_OR_NOUN if describes else _CANDIDATE).search
        for span in (*spans, None):
            limit = span.start if span else len(text)
            while position < limit and (found := search(spaced, position, limit + 1)):
                if found.lastgroup == "noun" and found["noun"] not in nouns:
                    position = found.end() - 1
                    continue
                mention, position = self._candidate(text, found, limit)
                if mention:
                    position = self._define(text, mention) if may_define else mention.end
                    yield mention
            if not span or span.start < position:
                continue
            position = span.end
            if isinstance(span, Mention):
                yield span
            elif mention := marked_mention(text, span, self.in_bold, self.referents):
                position = self._define(text, mention) if may_define else mention.end
                yield mention

    def _candidate(self, text: str, found: re.Match[str], limit: int) -> tuple[Mention | None, int]:
        """The mention that begins at a candidate, if one does; and where to go on if none does."""
        start, end, kind = found.start(), found.end() - 1, found.lastgroup
        if kind == "noun":
            return self._description(text, found, limit), end
        word = text[start:end]
        if kind == "pronoun":
            is_object = nearby_words.is_object_pronoun(text, start, end)
            referent, doubtful = self.anaphora.resolve(word.lower(), is_object, end)
            return Mention(start, end, _PRONOUN, referent, None, doubtful), end
        if kind == "digit" and (year := values.plain_year_at(text, start)):
            return year, end
        if kind == "digit" and (name := numbered_name_at(text, start, limit, self.referents)):
            return name, end
        if (kind == "digit" or word in _OPEN_DATES) and (value := values.value_at(text, start)):
            return value, end
        if kind == "digit":
            return None, start + len(nearby_words.word_after(text, start))
        if word in _NO_NAMES and not self._opens_name(text, start, word):
            return None, end
        return name_at(text, start, limit, self.referents), end

    def _opens_name(self, text: str, start: int, word: str) -> bool:
        return bool(
            nearby_words.is_own_word(text, start) or self.referents.longest_name(text, start, word)
        )

    def _description(self, text: str, found: re.Match[str], limit: int) -> Mention | None:
        """The band; but not in "the band Queen", or "the band of the Guards"."""
        referent, doubtful = self.anaphora.describe(found["noun"])
        if not referent:
            return None
        start, end = found.start(), found.end() - 1
        following = nearby_words.word_after(text, end)
        if following[:1].isupper() or following in ("of", '"', "“") or end + 2 >= limit < len(text):
            return None
        return Mention(start, end, Kind.DESCRIPTION, referent, doubtful=doubtful)

    def _define(self, text: str, mention: Mention) -> int:
        """Learn the short names that are defined after a name. Returns where to go on."""
        referent = mention.referent
        apart = self.referents.from_wiki and not text.startswith(" (", mention.end)
        if apart or not referent or mention.kind in (Kind.PRONOUN, Kind.DESCRIPTION):
            return mention.end
        if acronym := defined_terms.acronym_after(text, mention.start, mention.end):
            self.referents.abbreviate(referent, acronym[0])
            self.referents.named[referent.key, acronym[0]] += 1
            return acronym[1]
        if not self.referents.from_wiki:
            for start, end in defined_terms.terms_after(text, mention.end):
                self.referents.define(referent, text[start:end])
        return mention.end


def _acts(mention: Mention, text: str) -> bool:
    kind, start, end = mention.kind, mention.start, mention.end
    if kind is _PRONOUN and (pronoun := text[start:end].lower()) != "it":
        return pronoun in ("he", "she", "they")
    closed = end + text.startswith(('"', "”"), end) + 2 * text.startswith(('."', ',"'), end)
    return kind is not _CONCEPT and nearby_words.acts(text, start, closed)


def _is_apposed(text: str, noun_end: int, mention: Mention) -> bool:
    referent = mention.referent
    follows = mention.start == noun_end + 2 and text.startswith(",", mention.end)
    return follows and bool(referent and referent.gender is not None and mention.kind != _PRONOUN)


def _describe(referent: Referent, apposition: str) -> None:
    """After "Acme, a robotics company", Acme is "the company"."""
    for phrase in definitions(f"is {apposition.lstrip().partition(',')[0]}")[:1]:
        noun = phrase.rpartition(" ")[2]
        if referent.gender is None and names.noun_gender(noun) is None:
            referent.nouns.add(noun)
            if noun in ORGANISATIONS:
                referent.sort = "organisation"


def _is_prose(paragraph: Paragraph) -> bool:
    """Not a list's bare item, nor a headline in which every word looks like a name."""
    if paragraph.text.endswith((".", '."')) or paragraph.one_sentence:
        return True
    long_words = [word for word in paragraph.text[:200].split() if len(word) > 3]
    headline = len(long_words) > 3 and not any(map(str.islower, long_words))
    return not paragraph.listed and not headline
