"""English text as parsed sentences, by spaCy."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, tee
from typing import TYPE_CHECKING

from kgbuild.language.model import load_model
from kgbuild.roles.sentence import ROOT, Sentence, Word

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

Span = tuple[int, int]

_BATCH = 64
_STAND_IN = "Titanic"
_PREFIXED = re.compile(r"\b(?:re|co|pre|self)-([a-z]+)\b")
_GLUED_TO_NEXT = re.compile(r"[-(\[$#/“]")
_GLUED_TO_LAST = re.compile(r"[.,;:!?]+|[-)\]%/”]|n['’]?t|['’](?:s|re|ve|ll|d|m)?", re.IGNORECASE)


def pipeline() -> "Language":
    return load_model("tok2vec", "tagger", "parser", "attribute_ruler", "lemmatizer")


def parse_sentences(texts: Iterable[str]) -> Iterator[Sentence]:
    """One tree for each text, which is taken to be one sentence."""
    return _parse(map(pipeline().make_doc, texts))


def parse_around(text_and_names: Iterable[tuple[str, Sequence[Span]]]) -> Iterator[Sentence]:
    """As `parse_sentences`, but each of the spans is one word, which is parsed as a plain name.

    Otherwise a title such as Point Me at the Sky would be taken for a clause. A word such as
    "re-entered" also stays whole, and is parsed without its prefix.
    """
    from spacy.tokens import Doc

    nlp = pipeline()
    first, second = tee((text, _cut(text, names), names) for text, names in text_and_names)
    docs = (
        Doc(
            nlp.vocab,
            [_STAND_IN if (a, b) in names else _PREFIXED.sub(r"\1", text[a:b]) for a, b in spans],
            [text[b : b + 1] == " " for _, b in spans],
        )
        for text, spans, names in first
    )
    for (text, spans, _), tree in zip(second, _parse(docs), strict=True):
        placed = zip(tree.words, spans, strict=True)
        yield Sentence(tuple(word._replace(form=text[a:b], start=a) for word, (a, b) in placed))


def _cut(text: str, names: Sequence[Span]) -> list[Span]:
    prefixed = (match.span() for match in _PREFIXED.finditer(text))
    whole = [*names, *((a, b) for a, b in prefixed if all(b <= c or d <= a for c, d in names))]
    spans, start = [], 0
    for end, after in (*sorted(whole), (len(text), len(text))):
        tokens = pipeline().make_doc(text[start:end])
        spans += [(start + t.idx, start + t.idx + len(t)) for t in tokens if not t.is_space]
        spans.append((end, start := after))
    return spans[:-1]


def reparse(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """The same words with spaCy's tags, lemmas and trees, and without frames."""
    from spacy.tokens import Doc

    vocabulary = pipeline().vocab
    forms = ([word.form for word in sentence.words] for sentence in sentences)
    return _parse(Doc(vocabulary, words, _spaces(words)) for words in forms)


def _spaces(words: list[str]) -> list[bool]:
    """Whether a space would be typed after each word, which the parser takes as a clue."""
    glued = (_GLUED_TO_NEXT.fullmatch(a) or _GLUED_TO_LAST.fullmatch(b) for a, b in pairwise(words))
    return [not match for match in glued] + [False]


def _parse(docs: Iterable["Doc"]) -> Iterator[Sentence]:
    for doc in pipeline().pipe(map(_unsplittable, docs), batch_size=_BATCH):
        yield _sentence(doc)


def _unsplittable(doc: "Doc") -> "Doc":
    import numpy as np

    # Token.is_sent_start scans the whole document each time that it is set.
    starts = np.full(len(doc), -1)
    starts[:1] = 1
    return doc.from_array(["SENT_START"], starts.astype(np.uint64))  # type: ignore[arg-type]


def _sentence(doc: "Doc") -> Sentence:
    return Sentence(
        tuple(
            Word(
                token.text,
                token.lemma_,
                token.pos_,
                token.tag_,
                "",
                ROOT if token.head.i == token.i else token.head.i,
                token.dep_,
                token.idx,
            )
            for token in doc
        )
    )
