"""The entity that a document is about, which it mentions most and never links."""

import re

from kgbuild.document import Document, key_title
from kgbuild.entities.mention import Referent
from kgbuild.entities.names import name_gender, noun_gender, qualifier, short_forms
from kgbuild.language import wordnet
from kgbuild.language.lexicon import FUNCTION_WORDS, words

SYNONYMS = [
    words(group)
    for group in (
        "band group duo trio",
        "film movie",
        "song single track ballad",
        "album record",
        "novel book novella",
        "series show sitcom programme program",
        "company firm corporation manufacturer",
        "club team",
        "ship vessel battleship cruiser destroyer frigate ironclad battlecruiser",
        "submarine boat",
        "hurricane storm cyclone typhoon",
        "highway route road freeway motorway",
        "town village settlement",
        "country nation",
        "organization organisation",
        "newspaper paper",
    )
]

_DEFINITION = re.compile(r"\b(?:is|was|are|were) (?:an?|the|one of the) ([^.;:(]+)")
_PERSON_CATEGORY = re.compile(r"\d+s? (?:BC )?(?:births|deaths)$|^Living people|^Year of birth")
_LIFE_DATES = re.compile(r"\([^)]*\b(?:born |\d{4} ?[–-] ?\w+ \w+,? \d{4})")
_ASPECT = re.compile(
    r"(?:Lists?|History|Timeline|Outline|Geography|Economy|Politics|Culture|Demographics|Death|"
    r"Murder|Assassination|Climate|Music|Transport|Education|Early life|Presidency) (?:of|in) "
)
_HE = re.compile(r" (?:he|He|his|His) ")
_SHE = re.compile(r" (?:she|She|her|Her) ")
_SAMPLE = 12
"""Paragraphs whose pronouns show the topic's gender."""


def find_topic(document: Document) -> Referent | None:
    """A wiki page's subject, or else the entity linked under the document's title."""
    key = document.subject or _linked_title(document)
    if not key or not document.paragraphs:
        return None
    nouns = _defining_nouns(document, key)
    if _is_person(document, key, nouns):
        return Referent(key, gender=_gender(document) or name_gender(key_title(key)) or "")
    nouns.update(*(group for group in SYNONYMS if group & nouns))
    return Referent(key, nouns=nouns)


def is_aspect(title: str) -> bool:
    """Whether the page covers a side of something else, whose name is what it sets in bold.

    >>> is_aspect("History of Leeds")
    True
    """
    return bool(_ASPECT.match(title))


def _linked_title(document: Document) -> str:
    for paragraph in document.paragraphs[:2]:
        for link in paragraph.links:
            if document.title in (key_title(link.target), paragraph.text[link.start : link.end]):
                return link.target
    return ""


def _defining_nouns(document: Document, key: str) -> set[str]:
    """The heads of "X is a rock band and collective from Leeds", and of the title's qualifier."""
    title = key_title(key)
    nouns = set(qualifier(title).split()[-1:])
    name = short_forms(title)[0].split(" of ")[0].split()
    if len(name) > 1 or " of " in title:
        nouns.update(noun.lower() for noun in name[-1:])
    nouns.update(words.split()[-1] for words in definitions(document.paragraphs[0].text[:600]))
    return {noun for noun in nouns if noun.islower()}


def definitions(text: str) -> list[str]:
    """The noun phrases of the first "is a ...", each up to its head.

    >>> definitions("X is an English rock band and art collective formed in Leeds.")
    ['English rock band', 'art collective']
    """
    definition = _DEFINITION.search(text)
    phrases: list[list[str]] = [[]]
    passed: list[str] = []
    for word in definition[1].replace(",", " ,").split() if definition else ():
        if word == "and" and phrases[-1]:
            phrases.append([])
            passed = []
        elif word != "first" and (
            word in FUNCTION_WORDS or (phrases[-1] and _continues_clause(word))
        ):
            break
        else:
            passed.append(word)
            if word.islower() and wordnet.can_be(word, "n"):
                phrases[-1] = passed.copy()
    return [" ".join(phrase) for phrase in phrases if phrase]


def _continues_clause(word: str) -> bool:
    """Whether it is a participle, as in "a film directed by", rather than a further noun."""
    return not word.endswith("s") and word != "building" and wordnet.lemma(word, "v") != word


def _is_person(document: Document, key: str, nouns: set[str]) -> bool:
    if any(_PERSON_CATEGORY.search(category) for category in document.categories):
        return True
    if any("character" in kind for kind in (*document.infoboxes, *nouns)):
        return True
    if any("establishments" in name or "groups" in name for name in document.categories):
        return False
    signs = (
        name_gender(key_title(key)) is not None,
        bool(_LIFE_DATES.search(document.paragraphs[0].text, 0, 300)),
        any(noun_gender(noun) is not None for noun in nouns),
        not document.subject,
    )
    return sum(signs) >= 2


def _gender(document: Document) -> str:
    text = " ".join(paragraph.text for paragraph in document.paragraphs[:_SAMPLE])
    he, she = len(_HE.findall(text)), len(_SHE.findall(text))
    return "m" if he > 1.5 * she else "f" if she > 1.5 * he else ""
