"""What the adjectives in a work's definition say: "Alien is a 1979 science fiction horror film"."""

import re
from collections.abc import Iterator, Sequence

from kgbuild.document import CONCEPTS, entity_key
from kgbuild.extraction.statement import Reading, Statement
from kgbuild.language.word_lists import FUNCTION_WORDS, word_list
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.mention import Sentence

CONFIDENCE = 0.95

_RELEASED, _PUBLISHED = word_list("works.released"), word_list("works.published")
_WITH_GENRES, _UNREAL = word_list("works.with_genres"), word_list("works.unreal")
_AFTER_THE_KIND = word_list("works.after_the_kind") | FUNCTION_WORDS - {"and", "first"}
_GENRE = re.compile(
    rf"\b(?:{'|'.join(sorted(word_list('works.genres'), key=lambda g: (-len(g), g)))})\b"
)
_ASIDE = re.compile(
    r"""["”]?(?: \(.{1,300}?\))?(?:, (?:or|also|subtitled)\b.{1,200}?,)?,? (?:is|was) an? """
)


def read(documents: Sequence[Mentions]) -> list[Reading]:
    return [Reading(list(_statements(document))) for document in documents]


def _statements(document: Mentions) -> Iterator[Statement]:
    topic = document.topic
    sentence = next((found for found in document.sentences if found.defines), None)
    if not topic or not sentence or not (words := _definition(sentence, topic.key)):
        return

    def said(relation: str, value: str, datatype: str | None = None) -> Statement:
        return Statement(
            topic.key,
            "",
            value,
            sentence.text,
            CONFIDENCE,
            datatype,
            reader="works",
            relation=relation,
        )

    *adjectives, kind = words
    if kind in _RELEASED | _PUBLISHED and re.fullmatch(r"1[5-9]\d\d|20\d\d", words[0]):
        yield said("releaseDate" if kind in _RELEASED else "publicationDate", words[0], "gYear")
    if kind in _WITH_GENRES and not document.from_wiki:  # a wiki links its genres
        for genre in _GENRE.findall(" ".join(adjectives).replace("-", " ")):
            yield said("hasGenre", entity_key(CONCEPTS, f"{genre} {kind}"))


def _definition(sentence: Sentence, key: str) -> list[str]:
    """The words from "is a" up to the noun, if the sentence opens with its subject."""
    first = next(iter(sentence.mentions), None)
    if not first or not first.referent or first.referent.key != key or first.start > len("The "):
        return []
    if not (copula := _ASIDE.match(sentence.text, first.end)):
        return []
    words: list[str] = []
    for word in re.findall(
        r"[^\s.,;:(]+|[.;:(]|, (?=\w+(?:ed|ing|en)\b)", sentence.text[copula.end() :]
    ):
        if word in _AFTER_THE_KIND or not word[0].isalnum():
            break
        words.append(word)
    return words if _UNREAL.isdisjoint(words) else []
