"""English text as sentences for the labeller: the parser's trees, with spaCy's lemmas."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from kgbuild.language import parser
from kgbuild.language.model import load_model
from kgbuild.roles.sentence import ROOT, Sentence, Word

Span = tuple[int, int]

_BATCH = 256
_STAND_IN = "Titanic"
_PREFIXED = re.compile(r"\b(?:re|co|pre|self)-([a-z]+)\b")
_GLUED_TO_NEXT = re.compile(r"[-(\[$#/“]")
_GLUED_TO_LAST = re.compile(r"[.,;:!?]+|[-)\]%/”]|n['’]?t|['’](?:s|re|ve|ll|d|m)?", re.IGNORECASE)


def parse_sentences(texts: Iterable[str]) -> Iterator[Sentence]:
    """One tree for each text, which is taken to be one sentence."""
    return _parse(map(parser.split_words, texts))


def parse_around(text_and_names: Iterable[tuple[str, Sequence[Span]]]) -> Iterator[Sentence]:
    """As `parse_sentences`, but each of the spans is one word, which is parsed as a plain name.

    Otherwise a title such as Point Me at the Sky would be taken for a clause. A word such as
    "re-entered" also stays whole, and is parsed without its prefix.
    """
    return _parse(list(_cut(text, names)) for text, names in text_and_names)


def _cut(text: str, names: Sequence[Span]) -> Iterator[parser.Word]:
    prefixed = (match.span() for match in _PREFIXED.finditer(text))
    whole = [*names, *((a, b) for a, b in prefixed if all(b <= c or d <= a for c, d in names))]
    done = 0
    for start, end in (*sorted(whole), (len(text), len(text))):
        for word in parser.split_words(text[done:start]):
            if not word.text.isspace():
                yield replace(word, start=done + word.start, end=done + word.end)
        if spelled := text[start:end]:
            form = _STAND_IN if (start, end) in names else _PREFIXED.sub(r"\1", spelled)
            yield parser.Word(form, spelled, start, end, spaced=text.startswith(" ", end))
        done = end


def reparse(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """The same words with the parser's tags, lemmas and trees, and without frames."""
    return _parse(list(_typed([word.form for word in found.words])) for found in sentences)


def _typed(forms: Sequence[str]) -> Iterator[parser.Word]:
    """With a space where one would be typed, which the parser takes as a clue."""
    start = 0
    for form, following in pairwise((*forms, ".")):
        spaced = not (_GLUED_TO_NEXT.fullmatch(form) or _GLUED_TO_LAST.fullmatch(following))
        yield parser.Word(form, form, start, start + len(form), spaced=spaced)
        start += len(form) + spaced


def _parse(sentences: Iterable[list[parser.Word]]) -> Iterator[Sentence]:
    stream = iter(sentences)
    while batch := list(islice(stream, _BATCH)):
        parser.parse([words for words in batch if words])
        yield from map(_sentence, batch)


def _sentence(words: Sequence[parser.Word]) -> Sentence:
    from spacy.tokens import Doc

    nlp = load_model("attribute_ruler", "lemmatizer")
    tags, deps = [word.tag for word in words], [word.dep for word in words]
    heads = [(word.head or word).index for word in words]
    doc = Doc(nlp.vocab, [word.form for word in words], tags=tags, heads=heads, deps=deps)
    return Sentence(
        tuple(
            Word(
                w.text,
                t.lemma_,
                t.pos_,
                t.tag_,
                "",
                w.head.index if w.head else ROOT,
                w.dep,
                w.start,
            )
            for w, t in zip(words, nlp(doc), strict=True)
        )
    )
