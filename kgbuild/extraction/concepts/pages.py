"""The concepts that have a key of their own: a wiki's pages, and a user's terms."""

from kgbuild.document import NAMES, USER_IDS, key_title
from kgbuild.mentions import names
from kgbuild.mentions.finder import Mentions

_SAMPLE = 40
"""Sentences that show how a page writes its subject."""


def known_concepts(document: Mentions) -> dict[str, str]:
    """Keys by spelling: what the document links, and a rare word that it also capitalises."""
    keys = {}
    for key, name in document.anchors:
        space, title = key.partition(":")[0], key_title(key).lower()
        if space == USER_IDS or (space == NAMES and not names.is_common_word(name)):
            keys[name.lower()] = key
        elif space != NAMES and name.islower() and name.startswith(title[:-1]):
            keys[title] = key
    if topic := concept_of_page(document):
        keys[topic] = document.document.subject
    return keys


def concept_of_page(document: Mentions) -> str:
    """The common noun that a wiki page is about, if any: one that it writes in lower case."""
    topic = document.topic
    if not document.document.subject or not topic or topic.work or topic.gender is not None:
        return ""
    title = names.short_forms(topic.name)[0]
    noun = title[:1].lower() + title[1:]
    if title.startswith("The ") or not noun[:1].islower():
        return ""
    texts = [sentence.text for sentence in document.sentences[:_SAMPLE]]
    uses, named = (sum(f" {form}" in text for text in texts) for form in (noun, topic.name))
    return noun.lower() if uses > max(1, named) else ""
