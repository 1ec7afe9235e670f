"""What about a mention makes it more or less likely to mean the entity that it was taken for."""

import re
from collections.abc import Iterator
from functools import lru_cache

from kgbuild.classes import phrase_class, title_class, top_class
from kgbuild.document import NAMES, USER_IDS, key_title
from kgbuild.language import wordnet
from kgbuild.mentions import names
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence

FLAW = "!"
"""It opens the few general features on which training leans more than on the many rare ones."""

_GOES_ON = re.compile(r" (and |of |for |in |)(?:the )?[A-Z]")
_WENT_BEFORE = re.compile(r"[A-Z]\w* (and |of |for |)(?:the )?$")
_CONCEPT = Kind.CONCEPT  # an enum is slow to look in
_title_class = lru_cache(maxsize=1 << 16)(title_class)


def mention_features(
    side: str, mention: Mention, sentence: Sentence, topic: Referent | None
) -> Iterator[str]:
    referent, text = mention.referent, sentence.text[mention.start : mention.end]
    kind = f"{mention.kind} {text.lower()}" if mention.kind == Kind.PRONOUN else mention.kind
    is_topic = referent is topic
    yield f"{side} {mention.kind}"
    yield f"{side} {kind} topic {is_topic} doubtful {mention.doubtful}"
    yield f"{side} {kind} {broad_class(mention)}"
    yield f"{side} class {narrow_class(mention)}"
    yield f"doubtful {mention.kind} {mention.doubtful} {is_topic}"
    if mention.kind == Kind.DESCRIPTION:
        yield f"{side} {text.lower()}"
    if not referent or is_topic or referent.key.startswith(f"{USER_IDS}:"):
        return
    if referent.key.startswith(f"{NAMES}:"):
        yield f"unlinked {referent.sort} {broad_class(mention)} words {min(text.count(' '), 3)}"
        yield from _name_features(mention, text, sentence.text)
    elif mention.kind in (Kind.PIPED, Kind.CONCEPT):
        yield from _link_features(mention, text, key_title(referent.key))
    elif key_title(referent.key).rpartition(" ")[2].islower() and not referent.work:
        yield f"{side} is titled in lower case"


def _name_features(mention: Mention, name: str, text: str) -> Iterator[str]:
    """A name that no link marks may be cut short, or be a job's title and no name at all."""
    if joint := _GOES_ON.match(text, mention.end):
        yield f"{FLAW} name before {joint[1]} {broad_class(mention) == 'Person'}"
    if joint := _WENT_BEFORE.search(text, max(0, mention.start - 24), mention.start):
        yield f"{FLAW} name after {joint[1]} {broad_class(mention) == 'Person'}"
    if names.is_mere_word(name):
        yield f"{FLAW} name is a word"
    elif names.is_office(name):
        yield f"{FLAW} name is an office"
    elif name.isupper() and len(name) < 4:
        yield f"{FLAW} name is letters"


def _link_features(mention: Mention, text: str, title: str) -> Iterator[str]:
    """A link may lead to something that is only related to what its text names."""
    titled = names.short_forms(title)[0].lower().replace("-", " ").split() or [""]
    said = text.lower().replace("-", " ").split() or [""]
    shared = len({word[:5] for word in titled} & {word[:5] for word in said})
    same_head = titled[-1].removesuffix("s") == said[-1].removesuffix("s")
    kind = f"{mention.kind} link"
    yield f"{kind} says {_share(shared, len(titled))} of its title"
    yield f"{kind} has {_share(shared, len(said))} in its title, head {same_head}"
    yield f"{kind} starts {'year' if titled[0][:1].isdigit() else titled[0]}"
    yield f"{kind} from {_title_class(text)} to {narrow_class(mention)}"
    yield f"{kind} keeps its class {_title_class(text) == _title_class(title)}"


def is_miscalled(mention: Mention, noun: str) -> bool:
    """Whether a word for a person links to a thing, as [[Bass guitar|bassist]] does."""
    if mention.kind is not _CONCEPT or not mention.referent:
        return False
    return _names_another_kind(noun.rpartition(" ")[2].lower(), mention.referent.name)


@lru_cache(maxsize=1 << 14)
def _names_another_kind(noun: str, title: str) -> bool:
    if names.noun_gender(wordnet.lemma(noun, "n")) is None:
        return False
    if noun.removesuffix("s") in title.lower() and _title_class(title) != "PoliticalParty":
        return False
    return _title_class(title) != "Person" and not any(
        names.noun_gender(word) is not None
        for word in names.short_forms(title)[0].lower().split()[-1:]
    )


def _share(part: int, whole: int) -> str:
    return "none" if not part else "all" if part >= whole else "some"


def narrow_class(mention: Mention) -> str:
    """The best guess at the class that one document allows."""
    return _classes(mention)[0]


def broad_class(mention: Mention) -> str:
    return _classes(mention)[1]


def _classes(mention: Mention) -> tuple[str, str]:
    referent = mention.referent
    if not referent:
        return "Literal", "Literal"
    if mention.kind is _CONCEPT:
        return "Concept", "Concept"
    if referent.gender is not None:
        return "Person", "Person"
    return _thing_classes(referent.name, frozenset(referent.nouns), referent.work, referent.sort)


@lru_cache(maxsize=1 << 16)
def _thing_classes(name: str, nouns: frozenset[str], work: bool, sort: str) -> tuple[str, str]:
    found = min(filter(None, map(phrase_class, nouns)), default=None) or _title_class(name)
    if work and not (found and top_class(found) in ("Work", "Vehicle")):
        found = "Work"
    found = found or {"place": "Place", "organisation": "Organisation"}.get(sort)
    return (found, top_class(found)) if found else ("Thing", "Thing")
