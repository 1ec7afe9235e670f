"""The entities of one document and the names by which it calls them.

Holds the first three anaphora rules of Trandabat, section 3.3: partial names, acronyms and forms
of address.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property

from kgbuild.document import NAMES, USER_IDS, Document, entity_key, key_title
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.mentions import names
from kgbuild.mentions.bearers import MOST_BEARERS, Bearers, Identity
from kgbuild.mentions.extents import head_class, is_generic
from kgbuild.mentions.mention import Kind, Mention, Referent
from kgbuild.mentions.metonyms import Metonyms
from kgbuild.mentions.page_links import PageLinks

_USER_KEY, _REPEAT = f"{USER_IDS}:", Kind.REPEAT
_OPENING = 12
"""Paragraphs that show what a text calls the things that it is about."""


class Referents:
    def __init__(
        self, document: Document, topic: Referent | None, sorts: Mapping[str, str] | None
    ) -> None:
        self.document = document
        self.topic = topic
        self.from_wiki = sorts is None
        self.sorts = sorts = sorts or {}
        """What the recognizer takes each name for. Wiki pages have links instead."""
        self.named: Counter[tuple[str, str]] = Counter()
        """How often each (key, name) is introduced, linked or defined."""
        self._by_key = {topic.key: topic} if topic else {}
        self._full: dict[str, Referent | None] = {}
        self._works: dict[str, Referent | None] = {}
        self._acronyms: dict[str, Referent | None] = {}
        self.bearers = Bearers(topic, self.from_wiki)
        self._longer: defaultdict[str, list[str]] = defaultdict(list)
        if topic and topic.gender is None and not self.from_wiki:
            sort = sorts.get(topic.name, "")
            trades = "company" in topic.nouns or names.is_business(topic.name, sort)
            topic.sort = "organisation" if trades else sort
        self._unspelt: list[tuple[str, Referent]] = []
        """Long names, whose initials are worked out only once an acronym comes up."""
        self._heads: dict[str, Referent] = {}
        self._calls: set[tuple[Referent, str, str | None]] = set()
        self._defined: set[str] = set()
        self._links = PageLinks(document)
        self.metonyms = Metonyms(document, topic)
        self._recent: list[tuple[str, list[Mention]]] = []
        for name, sort in sorts.items():
            if sort == "work" and _is_title_with_small_words(name):
                self._longer[name.partition(" ")[0]].append(name)

    @cached_property
    def inner_words(self) -> frozenset[str]:
        """The words as they are written within sentences, where a capital has a meaning."""
        text = "" if self.from_wiki else "\n".join(p.text for p in self.document.paragraphs)
        return frozenset(re.findall(r"(?<=[a-z,] )[A-Za-z]+(?![\w@/]|\.\w| [A-Z])", text))

    def start_sentence(self, text: str) -> list[Mention]:
        """The list to which the sentence's mentions are added as they are found."""
        self._recent = [*self._recent[-1:], (text, [])]
        return self._recent[-1][1]

    @property
    def last_mention(self) -> Mention | None:
        """Of this sentence, so far."""
        return next(reversed(self._recent[-1][1]), None)

    def is_contested(self, surname: str, bearer: Referent) -> bool:
        """Whether a namesake has just been named, and `bearer` not just called by the surname."""
        ending, opening, rival = f" {surname}", f"{surname} ", False
        by_first_name = bearer is not self.topic and bearer.name.startswith(opening)
        for text, mentions in self._recent:
            for mention in mentions[-MOST_BEARERS:] if surname in text else ():
                other = mention.referent
                if other is bearer:
                    if text[mention.start : mention.end] == surname:
                        return False
                elif other and not other.work:
                    rival |= text.endswith(ending, mention.start, mention.end) or (
                        by_first_name and text.startswith(opening, mention.start, mention.end)
                    )
        return rival

    def define(self, referent: Referent, term: str) -> None:
        """Acme Ltd (the "Supplier")."""
        if term not in self._defined:
            self._defined.add(term)
            self._full[term] = self._works[term] = referent

    def headed_by(self, noun: str) -> Referent | None:
        """The Agreement: the name in the document's title that it heads, or else the latest."""
        title = self.document.title
        title = title.title() if title.isupper() else title
        if title.endswith(f" {noun}") and re.fullmatch(names.NAME, title):
            return self.newcomer(title)
        topic = self.topic
        return topic if topic and f" {noun}" in topic.name else self._heads.get(noun)

    def referent(self, key: str, name: str, work: bool = False, person: bool = False) -> Referent:
        """The one referent for a key, which from now on answers to its title."""
        if known := self._by_key.get(key):
            return known
        title = name if key.startswith(_USER_KEY) else key_title(key)
        sort = "person" if person else self.sorts.get(name, "")
        if sort == "person" and not person and names.is_brand_and_noun(name):
            sort = "organisation"
        if not (self.from_wiki or person or work) and names.is_business(name, sort):
            sort, gender = "organisation", None
        else:
            gender = None if work or sort == "place" else names.name_gender(title)
        if gender is None and not work and sort == "person" and names.may_be_personal(title):
            gender = ""
        if (gender is not None) != (sort == "person"):
            sort = ""
        qualified = gender is None and title.endswith(")")
        nouns = set(names.qualifier(title).split()[-1:]) if qualified else set()
        self._by_key[key] = found = Referent(key, gender, nouns, work, sort, title)
        for form in names.short_forms(title):
            self.call(found, form)
        return found

    def call(self, referent: Referent, name: str) -> None:
        """Note that the document calls the referent by this name."""
        if (call := (referent, name, referent.gender)) in self._calls:
            return
        self._calls.add(call)
        if referent.work:
            self._claim(self._works, name, referent)
            return
        if (
            not (name[:1].isupper() or (name[:1].isdigit() and " " in name))
            or name.lower() in FUNCTION_WORDS
        ):
            return
        if names.is_acronym(name):
            self.abbreviate(referent, name)
            return
        first, space, _ = name.partition(" ")
        if not space and referent.gender is not None and referent is not self.topic:
            self.bearers.add_lone_name(referent, name)
            return
        self._claim(self._full, name, referent)
        if not space:
            return
        longer = self._longer[first.rstrip(",")]
        if name not in longer:
            longer.append(name)
            del longer[:-MOST_BEARERS]
        if referent.gender is not None:
            self._note_parts(referent, names.split_titles(name)[1])
            return
        self._unspelt.append((name, referent))
        self.bearers.add_other(referent, name)
        if not self.from_wiki:
            head = name.partition(" of ")[0].rpartition(" ")[2]
            if head not in self._heads or self._heads[head].name not in self.document.title:
                self._heads[head] = referent
            if brand := names.brand(name, referent.sort):
                self._full.setdefault(brand, referent)

    def expect_names(self) -> None:
        """A headline says "Warhol" or "Norvik" before the text gives the name in full."""
        body = "\n".join(
            p.text for p in self.document.paragraphs[:_OPENING] if p.text.endswith(".")
        )
        for titled, sort in self.sorts.items():
            name = names.split_titles(titled)[1]
            if " " not in name or not names.RUN.fullmatch(name) or self.identify(name):
                continue
            if sort == "person" and names.may_be_personal(name):
                if names.name_gender(name) is None and names.has_common_noun(name):
                    continue
                # The first bearer of a surname is the text's own; relatives come later.
                first = (surname := names.surname(name)) not in self.bearers.surnames
                person = self.newcomer(name)
                if first:
                    self.bearers.prefer(surname, person)
            elif sort == "organisation":
                brand = names.brand(name, sort)
                if brand and body.startswith(name, max(0, body.find(brand))):
                    self.newcomer(name)

    def abbreviate(self, referent: Referent, acronym: str) -> None:
        self._acronyms[acronym.replace(".", "")] = referent

    def longest_name(self, text: str, start: int, first: str) -> str:
        """The longest known name at `start`, which may hold lower-case words: Alice in Chains."""
        if first not in self._longer:
            return ""
        longest = ""
        for name in self._longer[first]:
            if len(name) > len(longest) and text.startswith(name, start):
                end = start + len(name)
                longest = longest if text[end : end + 1].isalnum() else name
        return longest

    def work(self, title: str) -> Referent | None:
        return self._works.get(title)

    def identify(self, name: str) -> Identity | None:
        """Who bears a name: None if it is new, and no referent if several may."""
        if name in self._full:
            bearers = self.bearers.surnames.get(name, [])
            holder = self._full[name]
            if self.topic not in bearers or (holder and holder.gender is not None):
                return _REPEAT, holder, bool(bearers)
            # Brown, on the page of a man who ran the Brown Company; but Leeds may be the town.
            return Kind.PARTIAL, None if names.is_place(name) else self.topic, True
        if name.isupper() and (found := self._abbreviated(name)):
            return Kind.ACRONYM, found, False
        titles, bare = names.split_titles(name)
        if titles and bare in self._full and " " in bare:
            return Kind.ADDRESS, self._full[bare], False
        parts = bare.split()
        if (
            len(parts) > 2
            and (fuller := self._full.get(f"{parts[0]} {parts[-1]}"))
            and fuller.gender is not None
        ):
            return Kind.PARTIAL, fuller, True  # John Ronald Tolkien, after John Tolkien
        lone = len(parts) == 1 or names.PARTICLES.issuperset(map(str.lower, parts[:-1]))
        borne = self.bearers.identify(name, titles, bare) if parts and lone else None
        if not borne and self.bearers.ends_topic(name):
            return Kind.PARTIAL, self.topic, True
        return borne

    def _abbreviated(self, acronym: str) -> Referent | None:
        for name, referent in self._unspelt:
            if len(initials := names.initials(name)) > 2:
                self._acronyms.setdefault(initials, referent)
        self._unspelt.clear()
        found = self._acronyms.get(acronym.replace(".", ""))
        stopped = len(acronym) == len("D.C.") and "." in acronym
        return None if stopped and found and acronym.replace(".", "") in found.name else found

    def newcomer(self, name: str, person: bool = False) -> Referent:
        """The referent of a new name. If the page links it nowhere, another page may."""
        if self.document.subject and (key := self._links.target(name)):
            self.call(referent := self.referent(key, name, person=person), name)
            return referent
        return self.unlinked(name, person)

    def unlinked(self, name: str, person: bool = False) -> Referent:
        """The referent of a name that no link of the page identifies."""
        if name.isupper() and name[-1].isalpha() and " " in name and is_generic(name.title()):
            name = name.title()  # a heading: SUPPLY AGREEMENT
        referent = self.referent(entity_key(NAMES, names.usual_form(name)), name, person=person)
        if self.from_wiki:
            referent.obscure = not names.is_distinctive(referent.name)
        else:
            self.named[referent.key, name] += 1
            if name != referent.name and (brand := names.brand(name, referent.sort)):
                self._full.setdefault(brand, referent)
        return referent

    def _claim(self, table: dict[str, Referent | None], name: str, referent: Referent) -> None:
        holder = table.setdefault(name, referent)
        if holder is referent or (holder and holder is self.topic):
            return
        unlinked = holder and holder.key.startswith(f"{NAMES}:")
        table[name] = referent if unlinked else None

    def _note_parts(self, referent: Referent, name: str) -> None:
        last = names.surname(name) if name[:1].isupper() else ""  # not the King of Romania
        first = name.partition(" ")[0]
        self.bearers.add_person(referent, first, last)
        if referent is self.topic:
            opening = " ".join(p.text for p in self.document.paragraphs[:_OPENING])
            self.bearers.add_topic(referent, name, opening)
        if last and name.count(" ") > 1:
            self._full.setdefault(f"{first} {last}", referent)


def _is_title_with_small_words(name: str) -> bool:
    """Gone with the Wind; but the recognizer also offers "Produced by Ann Lee"."""
    parts = name.split()
    small = [part for part in parts if not part[0].isupper()]
    if (
        not small
        or not name[-1].isalnum()
        or parts[-1] in small
        or not FUNCTION_WORDS.issuperset(small)
    ):
        return False
    rest = name.rpartition(f" {small[-1]} ")[2]
    return not parts[0].endswith("ed") and is_generic(rest) and not head_class(rest)
