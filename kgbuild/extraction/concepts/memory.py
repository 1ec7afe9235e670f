"""What a document has spoken of so far, for "they", "the service" and "the retailer"."""

import re
from collections import Counter

from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts.node import SUBJECTS, Node
from kgbuild.language import wordnet
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.anaphora import GENDERS

_PLURAL = frozenset(["they", "their"])
PRONOUNS = frozenset(["it", "its", *_PLURAL, *GENDERS]) - {"him"}

_CREATURES = word_list("concepts.creatures")
_GENERAL = word_list("concepts.general") | _CREATURES
_TOPICS = word_list("concepts.topics")
_AGREEMENTS = word_list("concepts.agreements")
_COMPANIES = word_list("mentions.organisations") | word_list("concepts.companies")


class Memory:
    def __init__(self, title: str) -> None:
        self._title = title.lower()
        self.subject: Node | None = None
        """That of the last sentence."""
        self.theme: Node | None = None
        """The named thing, not a person, that has been a subject most often."""
        self.topic: Node | None = None
        """The same, with concepts and without companies."""
        self.people: list[Node] = []
        """Those who were subjects last, the latest first."""
        self.first_person: Node | None = None
        self._turns: Counter[str] = Counter()
        self._latest: dict[str, Node] = {}
        """By the noun that heads or describes it."""
        self._described: dict[str, Node] = {}

    @property
    def titled_topic(self) -> Node | None:
        """The topic, if the title confirms it."""
        return self.topic if self.topic and self.topic.label.lower() in self._title else None

    def in_plural(self, topic: Node) -> str:
        found = re.search(rf"{re.escape(topic.label.lower())}e?s\b", self._title)
        return found[0] if found else topic.label

    def describe(self, node: Node, noun: Word) -> None:
        """After "Senet is a game", Senet is "the game"."""
        if not node.is_person and node.label.split()[-1] != noun.lemma:
            self._described[noun.lemma] = node

    def end_sentence(self, subjects: list[Node], others: list[Node]) -> None:
        for node in (*others, *subjects):
            if " " in node.label and not node.is_person:
                words = node.label.split(" of ")[0].lower().split()
                self._latest[words[-2 if words[-1][0].isdigit() and len(words) > 1 else -1]] = node
        self._latest |= self._described
        self._described.clear()
        self.subject = subjects[0] if len(subjects) == 1 else None
        for node in subjects:
            if node.is_person:
                self.first_person = self.first_person or node
                self.people = [node, *(other for other in self.people if other.key != node.key)][:3]
            elif not node.is_place:
                self._turns[node.key] += 3 if node.label.lower() in self._title else 1
                self.topic = (
                    self.topic if node.is_organisation else self._likelier(self.topic, node)
                )
                self.theme = self._likelier(self.theme, node) if node.is_named else self.theme

    def antecedents(self) -> list[tuple[Node, str]]:
        """What a pronoun may mean outside its sentence, the likeliest first."""
        others = (
            (self.subject, "far"),
            (next(iter(self.people), None), "far"),
            (self.topic, "topic"),
        )
        return [(node, how) for node, how in others if node]

    def _likelier(self, first: Node | None, second: Node) -> Node:
        return first if first and self._turns[first.key] >= self._turns[second.key] else second

    def recall(self, noun: Word) -> Node | None:
        """What a definite noun phrase means, if the text has named it more fully."""
        determiners, pointing = {word.lower for word in noun.under("det")}, nouns.points_back(noun)
        definite = pointing or "the" in determiners or noun.lower == "management"
        if not definite or nouns.of_object(noun):
            return None
        found, how = self._by_noun(noun, pointing), f"recalled {pointing}"
        if not found:
            found, how = self._by_kind(noun, pointing)
        return found and found._replace(word=noun, route=f"{how} {found.is_named}")

    def _by_noun(self, noun: Word, pointing: bool) -> Node | None:
        """The service, after the billing service; these reefs, after coral reefs."""
        head = nouns.singular(noun).lower()
        topic = self.topic.label.lower() if self.topic else ""
        if topic == head and not nouns.modifiers(noun):
            return self.topic if pointing else None
        if pointing and topic.rpartition(" ")[2] == head:
            return self.topic
        earlier = self._latest.get(head)
        if not earlier or _is_plural(earlier) != nouns.is_plural(noun):
            return None
        if not set(map(nouns.spelling, nouns.modifiers(noun))) <= set(earlier.label.split()):
            return earlier if pointing and earlier.is_named else None
        salient = noun.dep in SUBJECTS or noun.lemma in nouns.VAGUE
        fuller = not earlier.label.endswith(head) or earlier.word.child("compound")
        named = earlier.is_named and (salient or earlier.label.lower().endswith(head))
        return earlier if pointing or named or (salient and fuller) else None

    def _by_kind(self, noun: Word, pointing: bool) -> tuple[Node | None, str]:
        """The retailer; the drug; the patient; the 48-year-old; this process."""
        if noun.lower in _COMPANIES and not any(word.sort == "name" for word in noun.children):
            return self.theme, "implied"
        if noun.lower in _TOPICS and not nouns.modifiers(noun) and noun.dep in SUBJECTS:
            return self.topic if self.topic and _may_be(self.topic, noun) else None, "topic"
        if noun.lower == "patient":
            return self.first_person, "aged"
        if any(word.lower.endswith("-year-old") for word in (noun, *noun.children)):
            return next(iter(self.people), None), "aged"
        if pointing:
            return self._by_hypernym(noun)
        general = noun.lemma in _GENERAL and noun.dep in SUBJECTS and not nouns.modifiers(noun)
        return self.titled_topic if general and not noun.child("prep") else None, "titled"

    def _by_hypernym(self, noun: Word) -> tuple[Node | None, str]:
        """These insects, after bees; these tiny creatures; this method."""
        earlier = [node for node in (self.subject, self.topic) if node and not node.is_person]
        kinds = wordnet.senses(noun.lemma)[:3]
        for node in earlier:
            head = node.label.split(" of ")[0].split()[-1].lower()
            generic = nouns.is_plural(noun) and not node.is_named  # the wren: these birds
            fits = generic or _is_plural(node) == nouns.is_plural(noun)
            if fits and any(wordnet.is_kind_of(head, kind, None) for kind in kinds):
                return node, "hypernym"
        earlier = [node for node in earlier if _is_plural(node) == nouns.is_plural(noun)]
        if self.titled_topic and nouns.is_plural(noun) and noun.lemma in _CREATURES:
            return self.topic, "creatures"
        topical = (
            self.topic if earlier and earlier[0].key == (self.topic and self.topic.key) else None
        )
        return topical if noun.lemma in _GENERAL else None, "general"


def _may_be(topic: Node, noun: Word) -> bool:
    """A study is no drug, and only an agreement is a lease."""
    head = topic.label.split(" in ")[0].split()[-1].lower()
    if noun.lower in _AGREEMENTS or head in _AGREEMENTS:
        return noun.lower in _AGREEMENTS and head in _AGREEMENTS
    return topic.is_named or head in _TOPICS or len(wordnet.senses(head)) < 2


def agrees(node: Node, pronoun: Word) -> bool:
    if pronoun.lower in GENDERS or node.is_person:
        referent = node.mention and node.mention.referent
        return bool(
            referent
            and pronoun.lower in GENDERS
            and referent.gender in ("", GENDERS[pronoun.lower])
        )
    return _is_plural(node) == (pronoun.lower in (*_PLURAL, "them"))


def _is_plural(node: Node) -> bool:
    """Also where only its verb shows it: salmon are."""
    word = node.word
    counted = nouns.is_plural(word) or (
        word.dep in SUBJECTS and word.head and word.head.tag == "VBP"
    )
    return word.lower in _PLURAL or bool(counted and not node.is_named)
