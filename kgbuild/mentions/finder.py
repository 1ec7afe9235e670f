"""Find a document's mentions and decide whom each means, with no model and in one pass."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from kgbuild.document import NAMES, USER_IDS, Document, Paragraph, entity_key, key_title
from kgbuild.language import literals
from kgbuild.language.recognizer import recognize
from kgbuild.language.tokens import sentences
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.mentions import names, nearby_words
from kgbuild.mentions.anaphora import ORGANISATIONS, Anaphora
from kgbuild.mentions.capitalised import name_at
from kgbuild.mentions.lead import Lead, definitions, find_lead
from kgbuild.mentions.markup import Marked, marked_spans
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence
from kgbuild.mentions.referents import Referents
from kgbuild.mentions.topic import find_topic, is_aspect

_CANDIDATE = re.compile(
    r"""\b(?=[\dA-ZÀ-ÞĀ-ſhsite])(?<!['’$£€#.-])(?:
      (?P<pronoun>(?:[Hh](?:e|is|im|er)|[Ss]he|[Ii]ts?|[Tt]he(?:y|ir|m))(?![\w-]))
    | [Tt]h(?:e|is)\ (?P<noun>[a-z]+)(?![\w-])
    | (?P<digit>\d)
    | (?P<capital>[ie]?[A-ZÀ-ÞĀ-ſ]\w*)
    )""",
    re.VERBOSE,
)
_MEASURED = re.compile(rf"(?:{'|'.join(literals.MEASURES)})\b[^.;\d]{{0,40}} (?:of|was|is) $")
_DEFINED_ACRONYM = re.compile(r" \((?:or |abbreviated (?:as )?)?[\"“]?([A-Z][A-Z.&]{1,7})[\"”]?\)")
_FICTION = re.compile(
    r"(?i)plot|synopsis|story(?:line)?s?$|premise|fictional|in (?:fiction|popular culture)|legend$"
)
"""Headings under which a page retells a story, whose events have not happened."""
_QUOTE = re.compile(r'[“”]|"(?<!\b\d")(?<!\b\d\d")')
"""Not the inches of a 7" single."""
_PERIOD = re.compile(
    rf"(?:\d\d? )?(?:{'|'.join(literals.MONTHS)})(?: \d+)?"
    r"|\d+(?:s|.. century|.. millennium)?(?: BC)?"
)
_NO_NAMES = frozenset(word.title() for word in FUNCTION_WORDS if len(word) > 1)
_INTRODUCERS = frozenset("album single song film novel book series band company club".split())


@dataclass(frozen=True, slots=True)
class Mentions:
    sentences: list[Sentence]
    topic: Referent | None
    anchors: Counter[tuple[str, str]]
    """How often each (key, name) is introduced, linked or defined."""
    document: Document

    @property
    def from_wiki(self) -> bool:
        return bool(self.document.subject)


def find_mentions(document: Document) -> Mentions:
    """The document's sentences of running prose, each with its mentions."""
    finder = _Finder(document)
    found = [
        sentence
        for number, paragraph in enumerate(document.paragraphs)
        for sentence in finder.read(paragraph, number)
    ]
    return Mentions(found, finder.topic, finder.referents.named, document)


class _Finder:
    def __init__(self, document: Document) -> None:
        self.lead = find_lead(document)
        self.topic = self.lead and find_topic(document, self.lead)
        sorts = None if document.subject else recognize(filter(_is_prose, document.paragraphs))
        self.referents = Referents(self.topic, sorts)
        self.anaphora = Anaphora(self.topic)
        self.bold_names_topic = not (document.subject and is_aspect(document.title))
        if self.lead and self.topic:
            self._name_topic(self.topic, self.lead)
        if not any(paragraph.links for paragraph in document.paragraphs):
            self.referents.expect_people()

    def read(self, paragraph: Paragraph, number: int) -> Iterator[Sentence]:
        if not _is_prose(paragraph) or _FICTION.match(paragraph.heading):
            return
        lead = self.lead if self.lead and self.lead.number == number else None
        marks = marked_spans(paragraph, lead.names if lead else ())[::-1]
        self.anaphora.start_paragraph()
        quoted = False
        for start, end in sentences(paragraph):
            own = []
            while marks and marks[-1].start < end:
                first, last, link, bold, work = marks.pop()
                if start <= first and last <= end:
                    own.append(Marked(first - start, last - start, link, bold, work))
            text = paragraph.text[start:end]
            mentions = self._read_sentence(text, own)
            defines = bool(lead and not start)
            yield Sentence(text, mentions, number, start, paragraph.heading, defines, quoted)
            quoted ^= len(_QUOTE.findall(text)) % 2 == 1

    def _name_topic(self, topic: Referent, lead: Lead) -> None:
        bold = [mark for mark in marked_spans(lead.paragraph, lead.names) if mark.bold]
        topic.work = bool(bold) and bold[0].work and topic.gender is None
        if not topic.key.startswith(f"{USER_IDS}:"):
            for form in names.short_forms(key_title(topic.key)):
                self.referents.call(topic, form)

    def _read_sentence(self, text: str, marks: list[Marked]) -> list[Mention]:
        self.anaphora.start_sentence()
        stranger = nearby_words.stranger(text)
        found = []
        for mention in self._scan(text, marks):
            found.append(mention)
            if mention.literal:
                continue
            mention.acts = mention.kind != Kind.CONCEPT and _acts(mention, text)
            main = (
                mention.acts
                and not self.anaphora.has_subject
                and nearby_words.opens_clause(
                    text, mention.start - (text[mention.start - 1] in '"“')
                )
            )
            if mention.referent and text.startswith(", a", mention.end):
                _describe(mention.referent, text[mention.end + 1 :][:120])
            if mention.referent or main:
                self.anaphora.see(mention, main)
            if stranger and stranger[0] - 25 < mention.end and not main:
                self.anaphora.see_referent(Referent("", gender=stranger[1]), acts=True, main=True)
                stranger = None
        if stranger:
            self.anaphora.see_referent(Referent("", gender=stranger[1]), acts=True, main=True)
        return found

    def _scan(self, text: str, marks: list[Marked]) -> Iterator[Mention]:
        """Yields each mention before it looks for the next, whose meaning may depend on it."""
        position = 0
        for mark in (*marks, None):
            limit = mark.start if mark else len(text)
            while position < limit and (found := _CANDIDATE.search(text, position, limit)):
                mention, position = self._candidate(text, found, limit)
                if mention:
                    yield mention
            if mark and position <= mark.start:
                mention = self._marked(text, mark)
                position = mention.end
                yield mention
                position = self._define_acronym(text, mention) or position

    def _candidate(self, text: str, found: re.Match[str], limit: int) -> tuple[Mention | None, int]:
        """The mention that begins at a candidate, if one does, and where to go on."""
        start, end = found.span()
        if pronoun := found["pronoun"]:
            is_object = nearby_words.is_object_pronoun(text, start, end)
            referent, doubtful = self.anaphora.resolve(pronoun.lower(), is_object)
            return Mention(start, end, Kind.PRONOUN, referent, doubtful=doubtful), end
        if noun := found["noun"]:
            referent, doubtful = self.anaphora.describe(noun)
            if not referent:
                return None, end
            following = nearby_words.word_after(text, end)
            named = (
                following[:1].isupper()
                or following in ("of", '"', "“")
                or end + 2 >= limit < len(text)
            )
            if named:
                return None, end
            return Mention(start, end, Kind.DESCRIPTION, referent, doubtful=doubtful), end
        if found["digit"] or found["capital"] in literals.MONTHS:
            if mention := _literal(text, start):
                return mention, mention.end
            if found["digit"]:
                return None, start + len(nearby_words.word_after(text, start))
        elif found[0] in _NO_NAMES and not self.referents.longest_name(text, start, found[0]):
            return None, end
        mention = name_at(text, start, limit, self.referents)
        if not mention:
            return None, end
        return mention, self._define_acronym(text, mention) or mention.end

    def _marked(self, text: str, mark: Marked) -> Mention:
        start, end = mark.start, mark.end
        name = text[start:end]
        other = mark.link and self.topic and mark.link.target != self.topic.key
        if mark.bold and self.topic and self.bold_names_topic and not other:
            if name[:1].isupper() or mark.work:
                self.referents.call(self.topic, name)
            self.referents.named[self.topic.key, name] += 1
            return Mention(start, end, Kind.BOLD, self.topic)
        dated = not mark.work and name[-1].isdigit()
        if dated and (date := _literal(text, start)) and date.end >= end:
            return date
        if not mark.link:
            known = self.referents.work(name)
            return Mention(
                start, end, Kind.REPEAT if known else Kind.NAME, known or self._new_work(name)
            )
        title = key_title(mark.link.target)
        if mark.link.section or is_aspect(title) or _PERIOD.fullmatch(title):
            return Mention(start, end, Kind.NAME)
        kind = _link_kind(name, mark.link.target, mark.work)
        self.referents.named[mark.link.target, name] += 1
        if kind == Kind.CONCEPT or (
            start == 0 and not mark.work and names.is_plural_noun(name, title)
        ):
            kind = Kind.CONCEPT
            return Mention(start, end, kind, Referent(mark.link.target, name=title))
        if names.is_demonym(name) and name not in names.short_forms(title):
            return Mention(
                start, end, Kind.CONCEPT, Referent(mark.link.target, name=title), doubtful=True
            )
        referent = self.referents.referent(mark.link.target, name, mark.work)
        if kind == Kind.LINK or referent.gender is not None:
            self.referents.call(referent, name)
        before = text[max(0, start - 16) : start].rstrip(' ,"“').rpartition(" ")[2]
        if before in _INTRODUCERS and referent.gender is None:
            referent.nouns.add(before)
        return Mention(start, end, kind, referent)

    def _new_work(self, title: str) -> Referent | None:
        """Quotes also hold speech and irony, so only a title in full capitals is taken for one."""
        if self.referents.from_wiki or any(
            len(word) > 3 and word.islower() for word in title.split()
        ):
            return None
        return self.referents.referent(entity_key(NAMES, title), title, work=True)

    def _define_acronym(self, text: str, mention: Mention) -> int | None:
        """After "World Health Organization (WHO)", where the definition ends."""
        defined = _DEFINED_ACRONYM.match(text, mention.end)
        name = text[mention.start : mention.end]
        if not defined or not mention.referent or defined[1][0] not in names.initials(name)[:2]:
            return None
        self.referents.abbreviate(mention.referent, defined[1])
        self.referents.named[mention.referent.key, defined[1]] += 1
        return defined.end()


def _acts(mention: Mention, text: str) -> bool:
    if mention.kind == Kind.PRONOUN:
        pronoun = text[mention.start : mention.end].lower()
        if pronoun != "it":
            return pronoun in ("he", "she", "they")
    return nearby_words.acts(
        text, mention.start, mention.end + text.startswith(('"', "”"), mention.end)
    )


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


def _literal(text: str, start: int) -> Mention | None:
    stated = text.endswith((" of ", " was ", " is "), 0, start)
    measured = stated and _MEASURED.search(text, max(0, start - 60), start)
    if measured and (amount := literals.read_amount(text, start)):
        return Mention(start, amount[1], Kind.AMOUNT, literal=amount[0])
    if (date := literals.DATE.match(text, start)) and (value := literals.read_date(date)):
        return Mention(start, date.end(), Kind.DATE, literal=value)
    return None


def _link_kind(name: str, target: str, work: bool) -> Kind:
    title = key_title(target)
    meant = names.short_forms(title)[0] if names.is_acronym(name) else name  # [[Extended play|EP]]
    last = meant.rpartition(" ")[2]
    if not work and (name.islower() or (last.islower() and last not in FUNCTION_WORDS)):
        return Kind.CONCEPT
    same = name in names.short_forms(title) or target.startswith(f"{USER_IDS}:")
    return Kind.LINK if same or names.is_acronym(name) else Kind.PIPED
