"""The sentence that defines a document's subject, and the names that it gives it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kgbuild.classes import phrase_class, top_class
from kgbuild.document import Document, Paragraph
from kgbuild.language import given_names, wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS, word_list
from kgbuild.mentions.extents import name_end
from kgbuild.mentions.names import NAME, NICKNAME, RUN, is_common_word, name_gender
from kgbuild.mentions.opening import opening_name

Span = tuple[int, int]

_COPULA = r"\b(?:is|was|are|were) (?:an?|the|one of the) "
_DEFINITION = re.compile(rf"{_COPULA}([^.;:(]+)")
_APPOSITION = re.compile(rf"(?:The )?{NAME}, an? ([^.;:(,]+)")
_FULL_NAME = (
    rf"(?:The )?(?P<name>{NAME}(?:{NICKNAME.pattern}(?: [a-z]{{2,3}})? {NAME})?(?: of {NAME})?)"
)
_QUOTED = re.compile(r'["“]([A-Z\d(][^"“”]{0,80}?)[,.]?["”]')
_NEXT_SENTENCE = r"\. (?:[A-Z][a-z]{2,} [a-z]|(?:He|It) )"
_ASIDE = rf"""[,.]?["”]?(?:(?:,| ?\(| or )(?:(?!{_NEXT_SENTENCE}).){{0,400}}?)?"""
_BEGUN = "|".join(sorted(word_list("mentions.introductions")))
_INTRODUCES = re.compile(
    rf"{_ASIDE} (?:{_COPULA}|(?:is|was) (?:{_BEGUN}) )"
    r"| \((?:born |[^()]{0,40}\d{4}[^()]{0,30}[–-][^()]{0,50}\d{4})"
)
_TITLE_WORD = r"[A-Z\d][\w'’&!?:.-]*"
_WORK = re.compile(
    rf"(?P<name>{_TITLE_WORD}(?: (?:[a-z&–-]{{1,4}} ){{0,3}}?{_TITLE_WORD}){{0,11}}?)"
    r"(?: \([^()]{1,300}\))?,? (?:is|was) an? "
)
_ALIAS = re.compile(rf"(?:known (?:\w+ )?as|pseudonym|stage name|pen name) ({NAME})")
_ENDS_PHRASE = FUNCTION_WORDS - {"first"}
_CAPTION = 200
"""Characters above which a paragraph is running text, and the text has begun."""
_HEADINGS = 3
"""Paragraphs that may come before the lead: a title, a byline, a caption."""


class Lead(NamedTuple):
    number: int
    paragraph: Paragraph
    names: tuple[Span, ...]
    """Where it names the subject: in bold on a wiki, else before "is a" and after "known as"."""


def find_lead(document: Document) -> Lead | None:
    if document.subject:
        return next((Lead(0, first, first.bold) for first in document.paragraphs), None)
    for number, paragraph in enumerate(document.paragraphs[: _HEADINGS + 1]):
        if title := opening_name(paragraph.text) or _work_title(paragraph.text[:600]):
            return Lead(number, paragraph, (_without_article(paragraph.text, title, document),))
        if spans := _defined_names(paragraph, document.title):
            name = paragraph.text[slice(*spans[0])]
            story = (p.text for p in document.paragraphs[:number] if len(p.text) > _CAPTION)
            if not any(name in text for text in story):
                return Lead(number, paragraph, spans)
    return _titled_lead(document)


def _without_article(text: str, span: Span, document: Document) -> Span:
    """ "The" is no part of a name that the document elsewhere writes after "the"."""
    start, end = span
    lower = f" the {text[start:end].removeprefix('The ')}"
    loose = text.startswith("The ", start) and any(lower in p.text for p in document.paragraphs)
    return (start + len("The "), end) if loose else span


def _defined_names(paragraph: Paragraph, title: str) -> tuple[Span, ...]:
    """The names of what the paragraph opens by defining: "Zed, also known as Z, is a band"."""
    text = paragraph.text[:600]
    for start, end in _opening_names(paragraph, text):
        rest = _INTRODUCES.match(text, end)
        if rest and (text[0] in '"“' or _is_name(text[start:end], title)):
            aliases = _ALIAS.finditer(text, end, rest.end())
            return ((start, end), *(alias.span(1) for alias in aliases))
    return ()


def _opening_names(paragraph: Paragraph, text: str) -> Iterator[Span]:
    """The spans that the first name may have, the likeliest first."""
    if quoted := _QUOTED.match(text):
        yield quoted.span(1)
    start = len("The ") * text.startswith("The ")
    for link in paragraph.links[:1]:
        if link.start in (0, start) and text[link.start].isupper():
            yield link.start, link.end
    if run := RUN.match(text, start):
        yield start, name_end(text, start, run.end(), len(text), plain=True)
    if full := re.match(_FULL_NAME, text):
        yield full.span("name")


def _work_title(text: str) -> Span | None:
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
    """The noun phrases of an opening apposition or else the first "is a ...", each up to its head.

    >>> definitions("X is an English rock band and art collective formed in Leeds.")
    ['English rock band', 'art collective']
    """
    definition = _APPOSITION.match(text) or _DEFINITION.search(text)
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
