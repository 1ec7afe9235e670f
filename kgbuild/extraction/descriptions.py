"""What a document shows of the classes of the entities in its statements."""

import re
from collections.abc import Iterable, Iterator

from kgbuild.document import NAMES
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.statement import Description
from kgbuild.language import wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.mentions.finder import Mentions
from kgbuild.mentions.lead import definitions
from kgbuild.mentions.mention import Kind, Mention, Referent

_LABEL = re.compile(r"\b((?:[a-z]+ )?([a-z]+))(?: of)? [\"“]?$")
_PLACE_OF = re.compile(r"the (?:city|town|village|state|province|county|island|suburb) of $")
_APPOSED = re.compile(r"[\"”]?(?:,| is| was) an? ")


def read_descriptions(mentions: Mentions, candidates: Iterable[Candidate]) -> Iterator[Description]:
    wanted = {side.referent for found in candidates for side in (found.subject, found.object)}
    topic = mentions.topic
    if topic:
        if topic.gender is not None:
            yield Description(topic.key, "person", "lead")
        opening = next((sentence.text for sentence in mentions.sentences if sentence.defines), "")
        for words in definitions(opening)[:1]:
            yield Description(topic.key, words, "lead")
    for sentence in mentions.sentences:
        for mention in sentence.mentions:
            referent = mention.referent
            if not referent or not referent.key or referent is topic:
                continue
            if referent in wanted or not mentions.from_wiki:  # other texts need them for linking
                yield from _hints(referent, mention, sentence.text)


def _hints(referent: Referent, mention: Mention, text: str) -> Iterator[Description]:
    key, start = referent.key, mention.start
    if mention.kind == Kind.PRONOUN:
        if referent.gender and not mention.doubtful:
            yield Description(key, "person", "pronoun")
    elif mention.kind in (Kind.LINK, Kind.PIPED, Kind.NAME) or key.startswith(f"{NAMES}:"):
        if referent.work:
            yield Description(key, "work", "quotes" if text[start - 1] in '"“' else "italics")
        if words := _description(mention, text):
            yield Description(key, words, "apposition")
        if (
            referent.gender is not None
            and referent.sort != "person"
            and key.startswith(f"{NAMES}:")
        ):
            yield Description(key, "person", "recognizer")
        if referent.sort not in ("", "product"):
            yield Description(key, referent.sort, "recognizer")


def _description(mention: Mention, text: str) -> str:
    """The *lead guitarist* A; the *city* of A; A, a *rock band* from B."""
    if text[mention.end : mention.end + 1] in ("'", "’"):
        return ""
    if apposed := _APPOSED.match(text, mention.end):
        return next(iter(definitions(f"is a {text[apposed.end() :]}")), "")
    before = text[max(0, mention.start - 40) : mention.start]
    label = _LABEL.search(before)
    if not label or (before.endswith(" of ") and not _PLACE_OF.search(before)):
        return ""
    noun = label[2]
    if noun in FUNCTION_WORDS or not wordnet.can_be(noun, "n") or wordnet.lemma(noun, "v") != noun:
        return ""
    verbal = label[1].startswith(("to ", "would ", "will ", "not ")) and wordnet.can_be(noun, "v")
    modifies = re.match(r" [A-Z]", text[mention.end : mention.end + 2])
    return "" if verbal or modifies or wordnet.can_be(noun, "a") else label[1]
