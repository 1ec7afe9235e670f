"""What the noun phrases of a document stand for."""

from collections.abc import Iterator
from itertools import takewhile

from kgbuild.document import CONCEPTS, entity_key
from kgbuild.extraction.clauses.arguments import arguments
from kgbuild.extraction.clauses.predicates import described_by
from kgbuild.extraction.clauses.routes import conjuncts
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts.counts import count_of
from kgbuild.extraction.concepts.memory import PRONOUNS, Memory, agrees
from kgbuild.extraction.concepts.namings import called, first_examples, listed_names
from kgbuild.extraction.concepts.node import SUBJECTS, Node
from kgbuild.extraction.concepts.pages import known_concepts
from kgbuild.extraction.parsed import Parsed
from kgbuild.language import wordnet
from kgbuild.language.assertion import REPORTING
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list
from kgbuild.mentions import names
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Kind, Mention

_PERSONAL = word_list("concepts.personal")
_LISTING = frozenset(["and", "as", "&", "or", "well"])


class Nodes:
    """Is given a document's sentences in order, since each may look back at the last."""

    def __init__(self, document: Mentions) -> None:
        self.parsed: Parsed
        self.memory = Memory(document.document.title)
        self._subjects: dict[Word, list[Node]] = {}
        self._page = document.document.subject if document.from_wiki else None
        self._keys = known_concepts(document)

    def end_sentence(self) -> None:
        words = self.parsed.words
        root = next(word for word in words if not word.head)
        said = root.child("ccomp") if root.lemma in REPORTING else None
        subject = (said or root).child(*SUBJECTS, "csubj")
        heads = (w for w in words if w.sort == "name" or w.child("compound", "amod", "acl"))
        others = [
            n for w in heads if w.dep not in ("compound", "nmod") for n in self._member(w)[:1]
        ]
        subjects, kind = self.subjects(subject) if subject else [], root.child("attr")
        if len(subjects) == 1 and kind and kind.is_common_noun:
            self.memory.describe(subjects[0], kind)
        self.memory.end_sentence(subjects, others)

    def subjects(self, head: Word) -> list[Node]:
        if head not in self._subjects:
            self._subjects[head] = [node for node in self._all(head, True) if not node.literal]
        return self._subjects[head]

    def objects(self, head: Word) -> list[Node]:
        return list(self._all(head, False))

    def examples(self, noun: Word) -> list[Node]:
        """Metals such as *tin and lead*."""
        firsts = first_examples(nouns.counted(noun) or noun)
        found = (node for first in firsts for node in self.objects(first))
        if wordnet.is_kind_of(noun.lemma, "abstraction.n.06"):  # raises concerns, such as privacy
            found = (node.also("abstract") for node in found)
        return list(takewhile(lambda node: not first_examples(node.word), found))

    def owner(self, noun: Word) -> Node | None:
        """Whose it is: Acme's revenue; its organs."""
        verb, possessors = noun.head, noun.under("poss")
        if possessors and possessors[0].lower == "whose" and verb and verb.head:
            possessors = [described_by(verb.head)[0]] if verb.dep == "relcl" else []
        owners = (node for word in possessors for node in self._member(word))
        return next((node for node in owners if not node.literal), None)

    def named(self, word: Word, mention: Mention, route: str = "head") -> Node:
        referent = mention.referent
        if not referent:
            return Node("", word.text, word, "value", mention, mention.literal)
        label = referent.name or word.text
        return Node(referent.key, label, word, f"{mention.kind} {route}", mention)

    def concept(self, label: str, word: Word, route: str = "concept") -> Node:
        key = self._keys.get(label.lower()) or entity_key(CONCEPTS, label.lower())
        return Node(key, label, word, route)

    def _all(self, head: Word, is_subject: bool) -> Iterator[Node]:
        members = conjuncts(head)
        joints = {joint.lower for member in members for joint in member.under("cc")}
        shared = nouns.shared_joint(members)
        for member in members if joints <= _LISTING else ():
            if shared and nouns.is_noun(member) and not is_subject:
                continue  # the route goes on through them
            for found in self._member(member, is_subject, shared):
                node = found if member is head else found.also("conjunct")
                if "or" not in joints:
                    yield node
                elif not node.is_named:
                    yield node.also("or")

    def _member(
        self, word: Word, is_subject: bool = False, shared: Word | None = None
    ) -> list[Node]:
        if nouns.is_hedged(word):
            return []
        if inner := nouns.counted(word):
            return [node.also("counted") for node in self._all(inner, is_subject)]
        if named := self._names(word):
            narrowed = is_subject and named[0].key == self._page and word.child("prep", "acl")
            return [] if narrowed else named  # Racing in Korea began in 1898.
        if is_subject and (name := self._apposed(word)):
            return [self.named(name, self.parsed.mentions[name], "apposed loosely")]
        if (name := called(word)) and (found := list(self._all(name, is_subject))):
            return [node.also("called") for node in found]
        if listed := [name for name in listed_names(word) if name in self.parsed.mentions]:
            return [self.named(name, self.parsed.mentions[name], "listed") for name in listed]
        if word.lower in PRONOUNS:  # as an object, it is seldom an earlier subject
            return self._antecedent(word) if word.dep != "dobj" or word.lower != "it" else []
        common = self._common(word, is_subject, shared if is_subject else None)
        return [common] if common else []

    def _names(self, word: Word) -> list[Node]:
        """The names that the phrase denotes, its conjuncts and its examples aside."""
        others = {below for member in word.under("conj") for below in member.subtree()}
        mentions = self.parsed.mentions
        denoted = (
            [(word, mentions[word], "head")]
            if word.sort == "amount" and word in mentions
            else arguments(word, mentions)
        )
        return [
            self.named(name, mention, route)
            for name, mention, route, *_ in denoted
            if name not in others
            and not route.startswith("example")
            and mention.kind != Kind.CONCEPT
            and not (mention.referent and mention.referent.members)
        ]

    def _apposed(self, noun: Word) -> Word | None:
        """A former engineer, *Tom Reed*, left: the parser may make the name a second subject."""
        following = self.parsed.words[noun.index + 1 : noun.index + 4]
        fits = [word.form for word in following] == [",", "Smith", ","]
        personal = noun.is_common_noun and names.noun_gender(noun.lower) is not None
        name = following[1] if fits and personal else noun.child("appos")
        return name if name and name.sort == "name" and name in self.parsed.mentions else None

    def _antecedent(self, pronoun: Word) -> list[Node]:
        """The nearest earlier subject that agrees with the pronoun, or else the text's topic."""
        before = reversed(self.parsed.words[: pronoun.index])
        heads = (word for word in before if word.dep in SUBJECTS and word.tag[0] != "W")
        near = [self.subjects(word) for word in heads if word.subtree()[-1].index < pronoun.index]
        if near and len(near[0]) != 1:
            return []
        rivals = [(own[0], "near") for own in near if len(own) == 1] + self.memory.antecedents()
        for passed, (node, how) in enumerate(rivals):
            if agrees(node, pronoun):
                topical = self.memory.topic and self.memory.topic.key == node.key
                route = f"pronoun {how} {'topical' if topical else 'passing'} {node.is_named}"
                return [node._replace(word=pronoun, route=route + " later" * bool(passed))]
        return []

    def _common(self, word: Word, is_subject: bool, shared: Word | None) -> Node | None:
        if word.tag == "VBG" or nouns.is_restricted(word):
            trails = not word.children and self.parsed.words[word.index - 1].is_common_noun
            label = None if trails else nouns.whole(word)  # ankle swelling is one concept
            if label or not word.child("det"):
                return self.concept(label, word, f"whole {word.is_verb}") if label else None
        if not nouns.is_noun(word) and not self._is_unclaimed_name(word):
            return None
        if not is_subject and (count := count_of(word)):
            return Node("", word.text, word, "count", None, count)
        if earlier := self.memory.recall(word):
            return earlier
        if nouns.points_back(word) and not nouns.modifiers(word):
            return None
        label = nouns.concept(word, shared or nouns.complement(word, is_subject))
        possessor = word.child("poss")
        if not label and is_subject and possessor and not word.child("prep"):
            label = nouns.spelled([*nouns.modifiers(word), word])  # its importance
        if not label or (label in _PERSONAL and word.child("det", "nummod")):
            return None
        topic = self.memory.topic
        numbered = word.lower == "version" and label[-1].isdigit()
        if numbered and topic and not topic.label[-1].isdigit():
            label = label.replace("version", topic.label)
        anyones = possessor and possessor.lower == "our" and not self.memory.theme  # our brains
        if not possessor or anyones or (possessor.tag == "PRP$" and not is_subject):
            return self.concept(label, word)
        owner = self.owner(word)
        if not owner or "'" in owner.label or (" of " in owner.label and not owner.is_named):
            return None
        return self.concept(
            f"{owner.label}'{'' if owner.label[-1] == 's' else 's'} {label}", word, "owned"
        )

    def _is_unclaimed_name(self, word: Word) -> bool:
        """The Moon, the Goods: a common word with a capital, which names no one entity."""
        return " " not in word.text and any(
            mention.start == word.start and mention.kind == Kind.NAME and not mention.referent
            for mention in (self.parsed.sentence.mentions if word.sort == "name" else ())
        )
