"""The trees of a document's sentences, for every reader that needs them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from kgbuild.extraction.mending import hidden_verb, mend
from kgbuild.extraction.reattaching import reattach
from kgbuild.extraction.simplify import Parsed, simplify
from kgbuild.language.assertion import Mode, Stance, stance_between
from kgbuild.language.parser import parse
from kgbuild.mentions.mention import Mention, Sentence

__all__ = ["Parsed", "parse_parts", "parse_sentences", "sharing_trees", "stance_in", "stances"]

LONGEST_SENTENCE = 90
"""In words. Longer ones are lists or text without punctuation, and parse badly."""

_shared: ContextVar[dict[tuple[int, int], Parsed]] = ContextVar("trees")


@contextmanager
def sharing_trees() -> Iterator[None]:
    """Within this, a sentence is parsed once however many readers ask for it."""
    token = _shared.set({})
    try:
        yield
    finally:
        _shared.reset(token)


def parse_sentences(sentences: Iterable[Sentence]) -> list[Parsed]:
    """A sentence that is too long gets no words."""
    return parse_parts((sentence, len(sentence.text)) for sentence in sentences)


def parse_parts(parts: Iterable[tuple[Sentence, int]]) -> list[Parsed]:
    """The same for each sentence's characters up to an offset."""
    known, new, found = _shared.get({}), [], []
    for sentence, end in parts:
        key = id(sentence), end  # the entry keeps the sentence, and so its id, alive
        if key not in known:
            known[key] = simplify(sentence, end)
            new.append(known[key])
        found.append(known[key])
    for parsed in new:
        if len(parsed.words) > LONGEST_SENTENCE:
            parsed.words.clear()
    parse([parsed.words for parsed in new if parsed.words])
    again = [(parsed.words, verb) for parsed in new if (verb := hidden_verb(parsed.words))]
    for words, verb in again:
        verb.form = "owns" if words[verb.index + 1].tag != "IN" else "appears"
        for word in words:
            word.move(None, "")
    parse([words for words, _ in again])
    for parsed in new:
        mend(parsed.words)
        reattach(parsed)
    return found


def stances(pairs: Sequence[tuple[Sentence, Mention, Mention]]) -> list[Stance]:
    """How each sentence puts what joins two of its mentions, or the clause of one given twice."""
    trees = parse_sentences(sentence for sentence, _, _ in pairs)
    return [stance_in(parsed, *ends) for parsed, (_, *ends) in zip(trees, pairs, strict=True)]


def stance_in(parsed: Parsed, first: Mention, second: Mention) -> Stance:
    """The same for a sentence whose tree is at hand."""
    if not parsed.words:
        return Stance(Mode.FRAMED)
    return stance_between(parsed.word_at(first), parsed.word_at(second), parsed.words)
