"""What one page calls things, by which its plain names are identified."""

import re
from functools import cached_property

from kgbuild.classes import phrase_class
from kgbuild.document import BARRIER, CONCEPTS, NAMES, Link, entity_key, key_title
from kgbuild.extraction.structure.labels import is_cryptic, is_english, is_plural, singular
from kgbuild.extraction.structure.values.parts import is_period
from kgbuild.language import wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS, word_list
from kgbuild.mentions import names
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.page_links import PageLinks, is_linked
from kgbuild.mentions.topic import is_aspect

_WORD = re.compile(r"\w+")
_LOWER_CASE_WORD = re.compile(r" ([a-z]{4,})")
_NAME = re.compile(r"[^\W\d_][\w.'’&!-]*(?:,? [\w.'’&!\"-]+){0,7}|\d+(?:st|nd|rd|th)(?: [A-Z]\w+)+")
_COMMON_WORDS = re.compile(r"[A-Za-z][a-z-]+(?: [A-Za-z][a-z-]+){0,2}")
_CODE = re.compile(r"^\S*\d\S*$|^\w+ \d+$|^[A-F]{6}$|_|\.[a-z]{3,4}$")
_ABBREVIATED = re.compile(r"\b(?:Jr|Sr|Inc|Co|Bros|Ltd|Corp)\.$")
_COURTESY = re.compile(r"^(?:Mrs?|Ms|Dr|Prof|Revd?)\.? (?=\S+ \S)")
_JOINING = frozenset({"of", "the", "and", "for", "upon", "&", *names.PARTICLES})
_INDEX = re.compile(r"(?:\w+ l|L)ist(?:s|ing)? of |.*\b(?i:discography|filmography|bibliography)\b")
_INDEX_OF = re.compile(
    r"List of (?P<whose>[A-Z].*?) (?:band )?(?P<what>episodes|members)"
    r"|(?P<maker>.+?) (?:albums |singles )?(?:discography|filmography|bibliography)"
)
_OF_A_KIND = re.compile(r"([A-Z][a-z]+)(?: and [a-z]+)? (?:of|in) ")
_TERRITORIES = frozenset(["Country", "District", "Settlement"])
_MAKERS = word_list("headings.makers")
_PERFORMERS = word_list("headings.performers")
_WORKS = word_list("headings.works")


class Page:
    def __init__(self, mentions: Mentions) -> None:
        self._mentions = mentions
        self.document = mentions.document
        self._links = PageLinks(self.document)
        self.subject = self.document.subject or (mentions.topic.key if mentions.topic else "")
        self.title = key_title(self.subject)
        self.is_encyclopedia = is_linked(self.document)
        self.is_wikipedia = self.subject.startswith(("enwiki:", "simplewiki:"))
        self.is_person = bool(mentions.topic and mentions.topic.gender is not None)
        nouns = {*(mentions.topic.nouns if mentions.topic else ()), *self.document.infoboxes[:1]}
        is_fictional = any(own.startswith("Fictional ") for own in self.document.categories)
        is_character = is_fictional or any("character" in noun for noun in nouns)
        self.is_maker = (self.is_person and not is_character) or not _MAKERS.isdisjoint(nouns)
        """It is someone, or a band, whose works a page may list."""
        self.is_work = not self.is_maker and not is_character and not _WORKS.isdisjoint(nouns)
        self.owner = self.subject
        """Whose members, albums or awards the page lists."""
        if index := _INDEX_OF.fullmatch(self.title):
            self.owner = self.named(index["whose"] or index["maker"]) or ""
            self.is_maker, self.is_work = index["what"] != "episodes", index["what"] == "episodes"
        elif _INDEX.match(self.title) or is_aspect(self.title) or self._is_a_survey:
            self.owner = ""

    @property
    def _is_a_survey(self) -> bool:
        """Islands of Scotland; but not the band Queens of the Stone Age."""
        kind = _OF_A_KIND.match(self.title)
        is_plain = not (self.is_maker or self.is_work or self.document.infoboxes)
        return bool(kind and is_plain and is_plural(kind[1].lower()))

    @property
    def is_band(self) -> bool:
        return self.is_maker and not self.is_person

    @cached_property
    def is_territory(self) -> bool:
        """The towns that its page lists lie in it, whereas a river lies in those of its page."""
        nouns = self._mentions.topic.nouns if self._mentions.topic else ()
        return not _TERRITORIES.isdisjoint(map(phrase_class, nouns))

    @property
    def is_taxon(self) -> bool:
        return not {"taxobox", "speciesbox"}.isdisjoint(self.document.infoboxes)

    @cached_property
    def own_names(self) -> set[frozenset[str]]:
        bold = (name for key, name in self._mentions.anchors if key == self.subject)
        return set(map(words_of, (self.title, *names.short_forms(self.title), *bold)))

    def is_own_name(self, text: str) -> bool:
        return words_of(text) in self.own_names

    def understands(self, words: tuple[str, ...]) -> bool:
        """Whether a label's words would mean something to a reader of the page."""
        is_known = (is_english(word) or word in self._own_words for word in words)
        return not is_cryptic(words) and all(is_known)

    @cached_property
    def _own_words(self) -> set[str]:
        """A wiki's own terms, such as "quirk", are in no dictionary but stand in its prose."""
        prose = " ".join(paragraph.text for paragraph in self.document.paragraphs[:20])
        return set(_LOWER_CASE_WORD.findall(prose))

    def linked(self, text: str, link: Link) -> str | None:
        """What a link names. One to a list or a section names only what its text does."""
        title = key_title(link.target)
        if _INDEX.match(title):
            return self.named(text) if " of " in text and not text.startswith("List") else None
        is_general = text != title and _is_general(title, text)
        return self.named(text) if link.section or is_general or is_aspect(title) else link.target

    def named(self, text: str) -> str | None:
        """The key for a plain text that has the shape of a name."""
        text = text if text.count(".") > 1 or _ABBREVIATED.search(text) else text.rstrip(".")
        text = _COURTESY.sub("", text)
        if (known := self._linked_as(text)) and not is_period(known):
            return known
        if not _has_name_shape(text):
            return None
        usual = names.usual_form(text)
        is_proper = names.is_demonym(usual) or wordnet.named(usual)
        return entity_key(NAMES, usual) if is_proper or not names.is_mere_word(usual) else None

    def bearer(self, surname: str) -> str | None:
        """The one linked person who has this surname, or no other name."""
        return self._bearers.get(surname) or self._links.target(surname)

    @cached_property
    def _bearers(self) -> dict[str, str]:
        lines = (line for box in self.document.boxes for own in box.fields for line in own.lines)
        keys = {link.target for line in lines for link in line.links}
        found: dict[str, str] = {}
        for key in keys.union(key for key, _ in self._mentions.anchors):
            if names.name_gender(key_title(key)) is not None:
                surname = names.surname(names.short_forms(key_title(key))[0])
                found[surname] = "" if surname in found else key
        return found

    @cached_property
    def records_alone(self) -> bool:
        """Whether a discography here is the subject's own, and not that of bands they play in."""
        opening = (paragraph.text[:300] for paragraph in self.document.paragraphs[:1])
        said = re.findall(r"[a-z-]+", " ".join([*opening, *self.document.categories]).lower())
        return not self.is_person or not _PERFORMERS.isdisjoint(said)

    def labelled(self, text: str) -> str | None:
        """The key for whatever a row of a plain document's table is headed by: "Widget B"."""
        if key := self.named(text):
            return key
        is_name = text[0].isalpha() and text.count(" ") < 6 and BARRIER not in text
        if not is_name or text.lower() in ("total", "sum"):
            return None
        return self.concept(text) or entity_key(NAMES, text)

    def concept(self, text: str) -> str | None:
        """The key for a short phrase of common words: "Record producer"."""
        words = text.lower().split()
        if not _COMMON_WORDS.fullmatch(text) or not FUNCTION_WORDS.isdisjoint(words):
            return None
        noun = words[-1].rpartition("-")[2]
        if not wordnet.lemmas(noun, "n") or not all(map(wordnet.is_word, words[:-1])):
            return None
        one = " ".join([*words[:-1], words[-1] if noun.endswith("ics") else singular(words[-1])])
        return self._linked_as(text) or self._linked_as(one) or entity_key(CONCEPTS, one)

    def work(self, title: str) -> str:
        """Titles are seldom unique, so the key of an unlinked one says whose it is."""
        owner = names.short_forms(key_title(self.owner) or self.title)[0]
        title = " ".join(title.replace(BARRIER, " ").split())
        title = title if title.count(".") > 1 else title.removesuffix(".")
        return entity_key(NAMES, f"{title} ({owner})" if owner else title)

    def _linked_as(self, name: str) -> str | None:
        return self._links.target(name) or self._links.target(name.capitalize())


def _has_name_shape(text: str) -> bool:
    words = text.split()
    if not _NAME.fullmatch(text) or _CODE.search(text) or text[0].islower():
        return False
    small = (word for word in words if word.lstrip('"')[:1].islower() and "'" not in word)
    return _JOINING.issuperset(small) and words[-1] not in _JOINING


def _is_general(title: str, text: str) -> bool:
    """[[States of Germany|State]] and [[Islam in Algeria|Islam]] are not what their texts name.

    [[Battles of Saratoga|Saratoga]] is.
    """
    kind = _OF_A_KIND.match(title)
    if not kind or text.startswith(kind[0]):
        return False
    noun = kind[1].lower()
    is_a_class = is_plural(noun) and not wordnet.is_kind_of(singular(noun), "event.n.01")
    return (is_a_class and not names.is_acronym(text)) or title.startswith(f"{text} in ")


def words_of(name: str) -> frozenset[str]:
    return frozenset(_WORD.findall(name.lower())) - {"the"}
