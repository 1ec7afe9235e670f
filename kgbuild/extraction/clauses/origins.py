"""Where a page's subject is from, as its definition says: "A is a Norwegian poet"."""

import re
from collections.abc import Iterator

from kgbuild.document import NAMES, entity_key
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.mention_features import broad_class, narrow_class
from kgbuild.language.assertion import may_qualify
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence

_COUNTRIES = dict(entry.split("=") for entry in word_list("demonyms.countries"))
_NOT_OF_ORIGIN = word_list("demonyms.not of origin")
_DEFINED = re.compile(
    r" (?:is|was|are|were) an? (?:(?:\d{4}|former|retired|professional) )*"
    rf"({'|'.join(sorted(_COUNTRIES))}) ([a-z]+)"
)


def origin_statements(sentence: Sentence, topic: Referent) -> Iterator[Candidate]:
    text = sentence.text
    found = _DEFINED.search(text)
    subject = next((m for m in sentence.mentions[:2] if m.referent is topic), None)
    if not found or not subject or found[2] in (*_NOT_OF_ORIGIN, "and", "or"):
        return
    between = re.sub(r"\(.*\)", "", text[subject.end : found.start()])
    kind = broad_class(subject)
    if may_qualify(text[: subject.start] + between) or kind not in (
        "Person",
        "Organisation",
        "Work",
    ):
        return
    country = _COUNTRIES[found[1]]
    linked = (m.referent for m in sentence.mentions if m.referent and m.referent.name == country)
    referent = next(linked, None) or Referent(
        entity_key(NAMES, country), sort="place", name=country
    )
    features = (
        "origin",
        f"origin of {kind}",
        f"origin of {narrow_class(subject)}",
        f"origin after {min(len(between.split()), 4)} words, {subject.start > 10}",
    )
    phrase = "has the nationality" if kind == "Person" else "is from"
    place = Mention(found.start(1), found.end(1), Kind.NAME, referent)
    yield Candidate(sentence, subject, phrase, place, features, "present")
