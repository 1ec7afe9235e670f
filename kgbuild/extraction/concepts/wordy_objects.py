"""An object that is no name, amount or concept is kept whole, as text.

Heat | causes | "glaciers to shrink". Black holes | are | "invisible".
"""

import re
from collections.abc import Sequence

from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts.complements import complement_of, undated
from kgbuild.extraction.concepts.memory import agrees
from kgbuild.extraction.concepts.node import Node
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.extraction.concepts.routes import gapped_object, has_own_predicate
from kgbuild.extraction.concepts.wording import text_of
from kgbuild.language.literals import MONTHS, WEEKDAYS, Literal
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_IDLE_SETTINGS = word_list("concepts.idle settings")
_LONGEST = 22
_SETTING = word_list("concepts.setting")
_JOINTS = ("IN", "TO", "RP")
_OF_SUBJECT = frozenset(["its", "their", "his", "her", "itself", "themselves", "we", "our", "us"])
_DENYING = frozenset(["no", "not", "n't", "n’t", "never", "neither", "nor", "if", "whether"])
_POINTLESS = ("det", "mark", "amod", "nsubj", "nsubjpass")
"""This current; that it melts; such as; eyes that glow; makes it hard."""
_ARGUMENTS = ("dobj", "attr", "pobj", "nsubj", "nsubjpass", "dative", "oprd")
_DANGLING = ("IN", "TO", "CC", "DT", "WDT", "WP", "PRP$", "POS", "MD")
_AGES = frozenset(["century", "thousand", "million", "billion", "millennium"])


def wordy_object(predicate: Predicate, nodes: Nodes, event: bool) -> tuple[list[str], Node] | None:
    """The prepositions that join it to the verb, and the object. An `event`'s may be a name."""
    verb, parsed = predicate.verb, nodes.parsed
    words = complement_of(verb, parsed.words)
    words = undated(words) if event else words
    if (
        predicate.subject.index > verb.index
        or gapped_object(verb)
        or has_own_predicate(verb)
        or not words
        or len(words) > _LONGEST
    ):
        return None
    joints = _joints(words)
    words = words[len(joints) :]
    if not words or words[-1].tag in _DANGLING:
        return None
    topic = _topic_meant(words, predicate, nodes)
    rest = words[bool(topic) :]
    plain = _is_plain(rest, predicate) and (event or not _is_named(rest, predicate))
    text = _explained(rest, nodes) if plain else None
    text = text and f"{topic} {text}".lstrip()
    if not text or not text[0].isalnum() or re.search(r'[()\[\]"“”]', text):
        return None
    head = next(word for word in words if word.head not in words)
    setting = _setting(predicate)
    if head is words[-1] and head.is_common_noun and nodes.objects(head) and len(setting) < 5:
        return None  # a concept
    if setting:
        text += f", {setting[0].lower} {text_of(setting[1:], parsed.sentence.text)}".rstrip(",")
    node = Node("", text, head, "wordy", None, Literal(text, "string"), (*setting, *words))
    return [word.lower for word in joints], node


def _topic_meant(words: Sequence[Word], predicate: Predicate, nodes: Nodes) -> str:
    """In a text on drones, farmers use *them* to watch crops."""
    topic, pronoun = nodes.memory.titled_topic, words[0]
    own = predicate.construction in ("main", "clause-conj")
    if not topic or not own or pronoun.lower not in ("it", "them") or len(words) < 3:
        return ""
    itself = any(node.key == topic.key for node in nodes.subjects(predicate.subject))
    empty = pronoun.lower == "it" and any(word.tag == "TO" for word in words[2:])
    if itself or empty or not agrees(topic, pronoun):
        return ""
    return topic.label if pronoun.lower == "it" else nodes.memory.in_plural(topic)


def _explained(words: Sequence[Word], nodes: Nodes) -> str | None:
    """With what "these animals" are; None if that is not known."""
    sentence, text, done = nodes.parsed.sentence.text, "", words[0].start
    for noun in words:
        article = noun.child("det") if noun.is_common_noun else None
        if not article or article.start < done:
            continue
        if earlier := nodes.memory.recall(noun):
            text += sentence[done : article.start] + ("" if earlier.is_named else "the ")
            text, done = text + earlier.label, noun.end
        elif nouns.points_back(noun):
            if not nouns.modifiers(noun) or nouns.is_vague(noun):
                return None
            text, done = text + sentence[done : article.start] + "the", article.end
    return text + sentence[done : words[-1].end]


def _setting(predicate: Predicate) -> list[Word]:
    """*In Noh theatre*, or *when they dance*, actors wear masks: not always."""
    for opener in predicate.verb.under("prep", "advcl"):
        words, noun = opener.subtree(), opener.child("pobj")
        if opener.index > predicate.subject.index or words[0].lower not in _SETTING:
            continue
        if noun and (nouns.is_vague(noun) or noun.tag == "WDT" or noun.lower in _IDLE_SETTINGS):
            continue
        if 1 < len(words) <= _LONGEST // 2 and _explains_itself(words, predicate):
            return words
    return []


def _joints(words: Sequence[Word]) -> list[Word]:
    """Is *able to* fly; relies *on* what it finds; forms *when* snow piles up."""
    found = list(words[:1]) if words[0].dep == "acomp" and words[0].tag in ("JJ", "JJR") else []
    for word in words[len(found) : 3]:
        if word.dep == "quantmod" or (word.tag not in _JOINTS and word.lower != "when"):
            break
        found.append(word)
    return found if found and found[-1].dep != "acomp" else []


def _is_dated(word: Word, words: Sequence[Word]) -> bool:
    """So that it counts from the day of writing, as "centuries ago" hardly does."""
    lately = word.lower == "ago" and _AGES.isdisjoint(other.lemma for other in words)
    return word.text in MONTHS or word.text in WEEKDAYS or lately


def _is_plain(words: Sequence[Word], predicate: Predicate) -> bool:
    """It holds nothing that only the text would explain."""
    if any(_denies(word, _core(words), words) or _is_dated(word, words) for word in words):
        return False
    if predicate.verb.lemma == "have" and words[0].tag == "VBN":
        return False  # a perfect that the parser has missed
    if words[0].lower == "them" or (words[0].lower == "it" and predicate.verb.lemma != "make"):
        return False
    return _explains_itself([word for word in words if word.dep not in _POINTLESS], predicate)


def _core(words: Sequence[Word]) -> Word:
    return next((word for word in words if word.dep in _ARGUMENTS), words[0])


def _is_named(words: Sequence[Word], predicate: Predicate) -> bool:
    """It is mainly a name or a value, of which a link says more."""
    named = _core(words).sort != "word" or any(word.form == "Smith" for word in words)
    return named and (predicate.subject.sort != "word" or len(words) < 5)


def _denies(word: Word, core: Word, words: Sequence[Word]) -> bool:
    """Of the object itself. "Beliefs that are not proven" may stand, and so may "not only"."""
    paired = any(other.lower == "only" and other.index == word.index + 1 for other in words)
    deep = word.index > core.index and word.lower not in ("if", "whether")
    return word.lower in _DENYING and not paired and not deep


def _explains_itself(words: Sequence[Word], predicate: Predicate) -> bool:
    """Its pronouns mean the subject, or a noun within it."""
    plurals = {nouns.is_plural(predicate.subject) or predicate.subject.lower == "they"}
    for word in words:
        if word.is_common_noun:
            plurals.add(nouns.is_plural(word))
        elif word.lower in ("it", "they", "them"):
            if (word.lower != "it") not in plurals:
                return False
        elif word.lower not in _OF_SUBJECT and not nouns.stands_alone([word]):
            return False
    return True
