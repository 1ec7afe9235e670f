"""The sentence that defines a document's subject, and the names that it gives it."""

import re
from typing import NamedTuple

from kgbuild.classes import phrase_class, top_class
from kgbuild.document import Document, Paragraph
from kgbuild.language import given_names, wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.mentions.names import NAME, is_common_word, name_gender
from kgbuild.mentions.opening import opening_name

_COPULA = r"\b(?:is|was|are|were) (?:an?|the|one of the) "
_DEFINITION = re.compile(rf"{_COPULA}([^.;:(]+)")
_FULL_NAME = rf"(?:The )?(?P<name>{NAME}(?: \"\w+\" {NAME})?(?: of {NAME})?)"
_OPENING = re.compile(rf"{_FULL_NAME}(?:(?:,| \(| or )(?:(?!\. [A-Z][a-z]).){{0,400}}?)? {_COPULA}")
_TITLE_WORD = r"[A-Z\d][\w'’&!?:.-]*"
_WORK = re.compile(
    rf"(?P<name>{_TITLE_WORD}(?: (?:[a-z&–-]{{1,4}} ){{0,3}}?{_TITLE_WORD}){{0,11}}?)"
    r"(?: \([^()]{1,300}\))?,? (?:is|was) an? "
)
_ALIAS = re.compile(rf"(?:known (?:\w+ )?as|pseudonym|stage name|pen name) ({NAME})")
_ENDS_PHRASE = FUNCTION_WORDS - {"first"}
_HEADINGS = 3
"""Paragraphs that may come before the lead: a title, a byline, a caption."""


class Lead(NamedTuple):
    number: int
    paragraph: Paragraph
    names: tuple[tuple[int, int], ...]
    """Where it names the subject: in bold on a wiki, else before "is a" and after "known as"."""


def find_lead(document: Document) -> Lead | None:
    if document.subject:
        return next((Lead(0, first, first.bold) for first in document.paragraphs), None)
    for number, paragraph in enumerate(document.paragraphs[: _HEADINGS + 1]):
        if title := opening_name(paragraph.text) or _work_title(paragraph.text[:600]):
            return Lead(number, paragraph, (title,))
        opening = _OPENING.match(paragraph.text, 0, 600)
        if opening and _is_name(opening["name"], document.title):
            aliases = _ALIAS.finditer(paragraph.text, opening.end("name"), opening.end())
            return Lead(number, paragraph, (opening.span("name"), *(a.span(1) for a in aliases)))
    return _titled_lead(document)


def _work_title(text: str) -> tuple[int, int] | None:
    """A work keeps its article and its small words: "The Call of the Wild is a novel"."""
    found = _WORK.match(text)
    if not found or " " not in found["name"] or re.search(r"\w{3}\. ", found["name"]):
        return None
    kinds = filter(None, map(phrase_class, definitions(text[found.end("name") :])[:1]))
    return found.span("name") if "Work" in map(top_class, kinds) else None


def _titled_lead(document: Document) -> Lead | None:
    """A text whose title is a name that it goes on to use is about the name's bearer."""
    paragraphs = document.paragraphs[:20]
    for title in (document.title, *(first.text.strip() for first in paragraphs[:1])):
        if not is_name_title(title):
            continue
        text = " ".join(paragraph.text for paragraph in paragraphs)
        word = max(title.split(), key=lambda word: text.count(word) * word.istitle())
        common = is_common_word(word) or f" {word.lower()} " in text
        if text.count(word) < 4 or (common and name_gender(title) is None):
            continue
        for number, paragraph in enumerate(paragraphs):
            for name in re.finditer(_FULL_NAME, paragraph.text):
                if word in name["name"].split() and set(name["name"].split()) <= set(title.split()):
                    return Lead(number, paragraph, (name.span("name"),))
    return None


def is_name_title(title: str) -> bool:
    """Tells "Lord Byron" from a headline in capitals."""
    small = any(word.istitle() and word.lower() in FUNCTION_WORDS for word in title.split()[1:])
    return title.count(" ") < 4 and not small and bool(re.fullmatch(_FULL_NAME, title))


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
        elif word in _ENDS_PHRASE or (phrases[-1] and _continues_clause(word)):
            break
        else:
            passed.append(word)
            if word.islower() and wordnet.can_be(word, "n"):
                phrases[-1] = passed.copy()
    return [" ".join(phrase) for phrase in phrases if phrase]


def _continues_clause(word: str) -> bool:
    """Whether it is a participle, as in "a film directed by", rather than a further noun."""
    return not word.endswith("s") and word != "building" and wordnet.lemma(word, "v") != word


def _is_name(opening: str, title: str) -> bool:
    """Tells "Leeds is a city" from "Today is a holiday"."""
    first = opening.partition(" ")[0]
    if first.lower() in FUNCTION_WORDS:
        return False
    known = given_names.gender(first) is not None or opening == title
    return " " in opening or known or not is_common_word(first)
