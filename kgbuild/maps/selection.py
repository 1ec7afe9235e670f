"""The sentences of documents that are about one entity (section 3.3 of the paper)."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kgbuild.classes import phrase_class, title_class
from kgbuild.classes.nouns import category_class
from kgbuild.document import NAMES, Document, Record, Redirect, Skipped, entity_key, key_title
from kgbuild.maps.entity_map import Citation, Passage, Reference
from kgbuild.mentions.finder import find_mentions
from kgbuild.mentions.mention import Kind, Mention, Referent, Sentence
from kgbuild.mentions.names import short_forms

_ANAPHORS = (Kind.PRONOUN, Kind.DESCRIPTION)


class Selection(NamedTuple):
    entity: str
    title: str
    passages: list[Passage]
    left_out: Counter[str]
    namesakes: tuple[str, ...] = ()
    own_iris: tuple[tuple[str, str], ...] = ()


def select_passages(name: str, records: Iterable[Record]) -> Selection:
    """Memory holds only the sentences that may mean the entity. The commonest namesake wins."""
    forms = _forms(name)
    found: list[tuple[Sentence, Citation]] = []
    uses: Counter[str] = Counter()
    kinds: dict[str, str] = {}
    redirects: dict[str, str] = {}
    left_out: Counter[str] = Counter()
    for record in records:
        if isinstance(record, Skipped):
            left_out[record.reason] += 1
        elif isinstance(record, Redirect):
            if not record.section and forms & _forms(key_title(record.source)):
                redirects[record.source] = record.target
        elif isinstance(record, Document) and _may_mention(record, forms):
            if classes := Counter(filter(None, map(category_class, record.categories))):
                kinds[record.subject] = classes.most_common(1)[0][0]
            sentences = [_with_spellings(s, name) for s in find_mentions(record).sentences]
            bearers = set(_bearers(sentences, name))
            for sentence in sentences:
                if meant := bearers.intersection(map(_sure_key, sentence.mentions)):
                    uses.update(sorted(meant))
                    origin = (record.id, record.title, record.url, record.private)
                    found.append((sentence, Citation(sentence.text, *origin)))
    keys = _one_entity(uses, name, redirects)
    left_out.update({f"sentence about {key_title(k)}": n for k, n in uses.items() if k not in keys})
    title = key_title(keys[0]) if keys else name
    # The documents that say most about the entity come first, and so lead each list of edges.
    sizes = Counter(citation.document for _, citation in found)
    found.sort(key=lambda pair: -sizes[pair[1].document])
    passages = [
        Passage(sentence.text, tuple(_references(sentence, keys, title, kinds)), (citation,))
        for sentence, citation in found
        if any(_sure_key(mention) in keys for mention in sentence.mentions)
    ]
    return Selection(display_name(title), title, passages, left_out)


def display_name(title: str) -> str:
    """
    >>> display_name("Nirvana (band)"), display_name("Aberdeen, Washington")
    ('Nirvana', 'Aberdeen, Washington')
    """
    return short_forms(title)[0]


def spelled(name: str) -> re.Pattern[str]:
    """Finds the name as whole words."""
    return re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w+-])")


def _forms(title: str) -> set[str]:
    return {form.casefold() for form in (title, *short_forms(title))}


def _may_mention(document: Document, forms: set[str]) -> bool:
    text = " ".join([document.title, *(p.text for p in document.paragraphs)]).casefold()
    return any(form in text for form in forms)


def _with_spellings(sentence: Sentence, name: str) -> Sentence:
    """The typed name is a mention even where no rule finds it (bitcoin), but not in Disney+."""
    sentence.mentions[:] = [
        m for m in sentence.mentions if not sentence.text.startswith("+", m.end)
    ]
    for match in spelled(name).finditer(sentence.text):
        start, end = match.span()
        rivals = [m for m in sentence.mentions if m.start < end and start < m.end]
        if all(start <= m.start and m.end <= end and not m.referent for m in rivals):
            own = Mention(start, end, Kind.NAME, Referent(entity_key(NAMES, name)))
            sentence.mentions[:] = [m for m in sentence.mentions if m not in rivals] + [own]
    return sentence


def _bearers(sentences: list[Sentence], name: str) -> Iterator[str]:
    """The keys that have the name as a title, or that the document calls by it."""
    name = name.casefold()
    for sentence in sentences:
        for mention in sentence.mentions:
            if (key := _sure_key(mention)) and mention.kind not in _ANAPHORS:
                written = sentence.text[mention.start : mention.end].casefold()
                unlinked = _is_unlinked(key) and written in _forms(name)
                if written == name or name in _forms(key_title(key)) or unlinked:
                    yield key


def _one_entity(uses: Counter[str], name: str, redirects: dict[str, str]) -> list[str]:
    """The commonest page, which names the map, its redirects, and the names that agree with it."""
    ranked = [redirects.get(key, key) for key, _ in uses.most_common()]
    forms = _forms(name).union(*(_forms(key_title(key)) for key in ranked[:1]))
    agreeing = [key for key in ranked if forms & _forms(key_title(key))]
    page = [key for key in agreeing if not _is_unlinked(key)][:1]
    aliases = [source for source, target in redirects.items() if target in page]
    return page + aliases + list(filter(_is_unlinked, agreeing))


def _is_unlinked(key: str) -> bool:
    return key.startswith(f"{NAMES}:")


def _sure_key(mention: Mention) -> str:
    """A doubtful pronoun or surname is too often wrong; a firm's shortened name is not."""
    if not (referent := mention.referent):
        return ""
    is_firm = mention.kind == Kind.PARTIAL and referent.sort == "organisation"
    return referent.key if is_firm or not mention.doubtful else ""


def _references(
    sentence: Sentence, keys: list[str], title: str, kinds: dict[str, str]
) -> Iterator[Reference]:
    for mention in sentence.mentions:
        start, end, key = mention.start, mention.end, _sure_key(mention)
        written = sentence.text[start:end]
        if key in keys:
            yield Reference(start, end, display_name(title), title, is_entity=True)
        elif key and mention.referent:
            own_words = mention.kind in (Kind.PIPED, Kind.CONCEPT, Kind.NAME, Kind.ACRONYM)
            name = written if own_words else display_name(key_title(key))
            name = key_title(key) if name == display_name(title) else name
            kind = kinds.get(key) or _kind(mention.referent)
            yield Reference(start, end, name, key_title(key), kind)
        elif mention.kind not in _ANAPHORS:
            yield Reference(start, end, written)


def _kind(referent: Referent) -> str:
    by_noun = next(filter(None, map(phrase_class, sorted(referent.nouns))), None)
    # The recognizer's guess is not used: it takes many products for firms or people.
    by_text = "Work" if referent.work else "Person" if referent.gender else ""
    return by_noun or title_class(key_title(referent.key)) or by_text
