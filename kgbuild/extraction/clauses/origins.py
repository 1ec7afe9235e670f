"""Where someone or something is from: "A is a Norwegian poet", "the Norwegian poet A"."""

import re
from collections.abc import Iterator

from kgbuild.document import NAMES, entity_key
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.mention_features import broad_class, mention_features, narrow_class
from kgbuild.language.assertion import UNREAL_MODIFIERS, may_qualify
from kgbuild.language.word_lists import FUNCTION_WORDS, TITLES, word_list
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence
from kgbuild.mentions.names import noun_gender
from kgbuild.mentions.nearby_words import word_after, word_before

_COUNTRIES = dict(entry.split("=") for entry in word_list("demonyms.countries"))
_NOT_OF_ORIGIN = word_list("demonyms.not of origin") | FUNCTION_WORDS | UNREAL_MODIFIERS
_BODIES = word_list("demonyms.bodies")
_DEMONYM = re.compile(rf" ({'|'.join(sorted(_COUNTRIES))}) (?=([a-z-]+))")
_LAST_WORDS = frozenset(demonym.rpartition(" ")[2] for demonym in _COUNTRIES)
_DEFINED = re.compile(
    r"(?: (?:is|was|are|were)|(,)) an?(?: (?:\d{4}|former|retired|professional))*$"
)
_LABEL = re.compile(r"(?:[a-z-]+ ){0,3}?([a-z-]+),? ")
_NAMED = (Kind.LINK, Kind.PIPED, Kind.BOLD, Kind.NAME, Kind.REPEAT)


def origin_statements(sentence: Sentence, topic: Referent | None) -> Iterator[Candidate]:
    text = sentence.text
    if not sentence.mentions or sentence.quoted or _LAST_WORDS.isdisjoint(text.split()):
        return
    for found in _DEMONYM.finditer(text):
        if found[2] in _NOT_OF_ORIGIN or word_before(text, found.start(1))[:1].isupper():
            continue
        copula = _DEFINED.search(text, max(0, found.start() - 40), found.start())
        read = _defined(sentence, copula, topic) if copula else None
        if read := read or _labelled(sentence, found, topic):
            subject, features = read
            phrase = "has the nationality" if broad_class(subject) == "Person" else "is from"
            yield Candidate(
                sentence, subject, phrase, _country(sentence, found), features, "present"
            )


def _defined(
    sentence: Sentence, copula: re.Match[str], topic: Referent | None
) -> tuple[Mention, tuple[str, ...]] | None:
    """A is a Norwegian poet; A, a Norwegian poet."""
    text, end, lead = sentence.text, copula.start(), sentence.defines and topic is not None
    if copula[1]:
        subject = next((m for m in sentence.mentions if m.end == end and m.kind in _NAMED), None)
    elif lead:
        subject = next((m for m in sentence.mentions[:2] if m.referent is topic), None)
    else:
        subject = sentence.mentions[0] if sentence.mentions[0].start < len("The The") else None
    if not subject or not subject.is_usable or subject.end > end:
        return None
    between = re.sub(r"\(.*\)", "", text[subject.end : end])
    kind = broad_class(subject)
    if kind not in ("Person", "Organisation", "Work") or (between.strip(" ,") and not lead):
        return None
    if not copula[1] and may_qualify(text[: subject.start] + between):
        return None
    features = (
        "origin",
        f"origin of {kind}",
        f"origin of {narrow_class(subject)}",
        f"origin after {min(len(between.split()), 4)} words, {subject.start > 10}",
    )
    if lead and not copula[1]:
        return subject, features
    if may_qualify(text[copula.end() :]):
        return None
    how = f"origin elsewhere, apposed {bool(copula[1])}, {kind}"
    return subject, (*features, how, *mention_features("subject", subject, sentence, topic))


def _labelled(
    sentence: Sentence, demonym: re.Match[str], topic: Referent | None
) -> tuple[Mention, tuple[str, ...]] | None:
    """The Norwegian poet A; but the Norwegian king A may be a Dane."""
    text, start = sentence.text, demonym.end()
    following = (m for m in sentence.mentions if m.start > start and m.kind in _NAMED)
    named = next(following, None)
    label = _LABEL.fullmatch(text, start, named.start) if named and named.is_usable else None
    if not named or not label or not _NOT_OF_ORIGIN.isdisjoint(label[0].split()):
        return None
    noun, kind = label[1], broad_class(named)
    personal = kind == "Person" and noun_gender(noun) is not None and noun not in TITLES
    if not personal and not (noun in _BODIES and kind in ("Organisation", "Thing")):
        return None
    if text.startswith(("'", "’"), named.end) or word_after(text, named.end)[:1].isupper():
        return None
    return named, (
        "origin in a label",
        f"origin in a label of {kind}, words {label[0].count(' ')}, comma {',' in label[0]}",
        f"origin in the label {noun}",
        *mention_features("subject", named, sentence, topic),
    )


def _country(sentence: Sentence, demonym: re.Match[str]) -> Mention:
    name = _COUNTRIES[demonym[1]]
    linked = (m.referent for m in sentence.mentions if m.referent and m.referent.name == name)
    referent = next(linked, None) or Referent(entity_key(NAMES, name), sort="place", name=name)
    return Mention(demonym.start(1), demonym.end(1), Kind.NAME, referent)
