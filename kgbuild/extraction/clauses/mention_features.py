"""What about a mention makes it more or less likely to mean the entity that it was taken for."""

from collections.abc import Iterator
from functools import lru_cache

from kgbuild.classes import phrase_class, title_class, top_class
from kgbuild.document import NAMES, USER_IDS, key_title
from kgbuild.mentions import names
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence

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
    elif mention.kind in (Kind.PIPED, Kind.CONCEPT):
        yield from _link_features(mention, text, key_title(referent.key))
    elif key_title(referent.key).rpartition(" ")[2].islower() and not referent.work:
        yield f"{side} is titled in lower case"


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


def _share(part: int, whole: int) -> str:
    return "none" if not part else "all" if part >= whole else "some"


def narrow_class(mention: Mention) -> str:
    """The best guess at the class that one document allows."""
    referent = mention.referent
    if not referent or mention.kind == Kind.CONCEPT:
        return "Concept" if referent else "Literal"
    if referent.gender is not None:
        return "Person"
    by_nouns = min(filter(None, map(phrase_class, referent.nouns)), default=None)
    found = by_nouns or _title_class(referent.name)
    if referent.work:
        return found if found and top_class(found) in ("Work", "Vehicle") else "Work"
    return found or {"place": "Place", "organisation": "Organisation"}.get(referent.sort, "Thing")


def broad_class(mention: Mention) -> str:
    narrow = narrow_class(mention)
    return narrow if narrow in ("Concept", "Literal", "Thing") else top_class(narrow)
