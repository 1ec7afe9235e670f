"""The entity that a document is about, which it mentions most and never links."""

import re

from kgbuild.classes import phrase_class, top_class
from kgbuild.document import NAMES, Document, entity_key, key_title
from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.lead import Lead, definitions, is_name_title
from kgbuild.mentions.mention import Referent
from kgbuild.mentions.names import (
    has_common_noun,
    may_be_personal,
    name_gender,
    noun_gender,
    qualifier,
    short_forms,
    usual_form,
    without_honours,
)

_SYNONYMS = [frozenset(group.split(",")) for group in sorted(word_list("mentions.synonyms"))]
_GROUPS = word_list("mentions.collectives")
_BOXED = dict(pair.split(":") for pair in word_list("mentions.boxed"))

_PERSON_CATEGORY = re.compile(r"\d+s? (?:BC )?(?:births|deaths)$|^Living people|^Year of birth")
_LIFE_DATES = re.compile(r"\([^)]*\b(?:born |\d{4} ?[–—-] ?(?:\w+,? ){1,3}\d{4})")
_ASPECT = re.compile(rf"(?:{'|'.join(sorted(word_list('mentions.aspects')))}) (?:of|in) ")
_HE = re.compile(r" (?:he|He|his|His) ")
_SHE = re.compile(r" (?:she|She|her|Her) ")
_FIRST_PRONOUN = re.compile(r"\. (He|She) ")
_IT = re.compile(r" (?:It|its|Its|[Tt]he company) ")
_SAMPLE = 12
"""Paragraphs whose pronouns show the topic's gender."""


def find_topic(document: Document, lead: Lead) -> Referent:
    """A wiki page's subject, or the entity that another document's lead defines."""
    text = lead.paragraph.text
    name = key_title(document.subject) or _usual_name(document.title, lead)
    key = document.subject or _linked_key(document, lead)
    nouns = _defining_nouns(name, text)
    if _is_person(document, name, text, nouns):
        gender = _gender(document, name, text)
        name = name if document.subject else without_honours(name)
        return Referent(key or entity_key(NAMES, name), gender, name=name)
    nouns.update(_BOXED[kind] for kind in document.infoboxes[:1] if kind in _BOXED)
    if any(phrase_class(noun) == "Company" for noun in nouns):
        nouns.add("company")
    nouns.update(*(group for group in _SYNONYMS if group & nouns))
    return Referent(key or entity_key(NAMES, name), nouns=nouns, name=name)


def is_aspect(title: str) -> bool:
    """Whether the page covers a side of something else, whose name is what it sets in bold.

    >>> is_aspect("History of Leeds")
    True
    """
    return bool(_ASPECT.match(title))


def _usual_name(title: str, lead: Lead) -> str:
    """A lead spells out "Zaha Mohammad Hadid" where the title has what others call her."""
    names = [lead.paragraph.text[start:end] for start, end in lead.names]
    fits = " " in title and is_name_title(title)
    return usual_form(title if fits and title.split()[-1] in " ".join(names).split() else names[0])


def _linked_key(document: Document, lead: Lead) -> str:
    """The target of the first link on a name of the subject, in the lead or above it."""
    text, (start, end) = lead.paragraph.text, lead.names[0]
    named = {word for span in lead.names for word in text[slice(*span)].split()}
    for heading in document.paragraphs[: lead.number]:
        for link in heading.links:
            linked = heading.text[link.start : link.end]
            if linked == document.title or (" " in linked and named.issuperset(linked.split())):
                return link.target
    for link in lead.paragraph.links:
        if link.start <= start < link.end or (link.end == end and " of " not in text[start:end]):
            return link.target
    return ""


def _defining_nouns(title: str, lead: str) -> set[str]:
    """The heads of "X is a rock band and collective from Leeds", and of the title's qualifier."""
    nouns = set(qualifier(title).split()[-1:])
    name = short_forms(title)[0].split(" of ")[0].split()
    if len(name) > 1 or " of " in title:
        nouns.update(noun for noun in map(str.lower, name[-1:]) if wordnet.lemmas(noun, "n"))
    nouns.update(words.split()[-1] for words in definitions(lead[:600]))
    return {noun for noun in nouns if noun.islower()}


def _is_person(document: Document, name: str, lead: str, nouns: set[str]) -> bool:
    if any(_PERSON_CATEGORY.search(category) for category in document.categories):
        return True
    if any("character" in kind for kind in (*document.infoboxes, *nouns)):
        return True
    if any("establishments" in kind or "groups" in kind for kind in document.categories):
        return False
    kinds = [words.split()[-1] for words in definitions(lead[:600])]
    made = lead.startswith(('"', "“")) and "Work" in map(
        top_class, filter(None, map(phrase_class, kinds))
    )
    if (
        made
        or not _GROUPS.isdisjoint(kinds[:1])
        or not _BOXED.keys().isdisjoint(document.infoboxes[:1])
    ):
        return False  # "Maggie May" is a song
    named = name_gender(name) is not None or name_gender(document.title) is not None
    dated = bool(_LIFE_DATES.search(lead, 0, 300))
    if document.subject:
        return named + dated + any(noun_gender(noun) is not None for noun in nouns) >= 2
    called = any(noun_gender(kind) is not None for kind in kinds)
    he_or_she = max(_pronouns(document))
    if kinds and not called:  # the words after "is a" may have misled
        return dated and (named or he_or_she > 0)
    if dated or named:
        return True
    # A manufacturer may be either, but only a person has two names and no "it".
    personal = may_be_personal(name) and not has_common_noun(name)
    its = len(_IT.findall(lead))
    return (personal or he_or_she > its) if called else he_or_she > 4


def _gender(document: Document, name: str, lead: str) -> str:
    """By the commoner pronouns; but the life of a queen may say more of her husbands."""
    by_name, first = name_gender(name) or "", _FIRST_PRONOUN.search(lead)
    if first and by_name == ("m" if first[1] == "He" else "f"):
        return by_name
    he, she = _pronouns(document)
    return "m" if he > 1.5 * she else "f" if she > 1.5 * he else by_name


def _pronouns(document: Document) -> tuple[int, int]:
    text = " ".join(paragraph.text for paragraph in document.paragraphs[:_SAMPLE])
    return len(_HE.findall(text)), len(_SHE.findall(text))
