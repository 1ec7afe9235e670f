"""The one form that every source yields. Later stages know no source format."""

import hashlib
import re
from dataclasses import dataclass

from kgbuild.structure import Box, ItemList, Table

BARRIER = "\ufffc"
"""Stands in the text for something that could not be rendered. No phrase crosses it."""

USER_IDS = "id"
"""The key space of link targets that come from the user's own entity linker."""

NAMES = "name"
"""The key space of names that no link identifies."""

CONCEPTS = "concept"
"""The key space of common nouns, in the singular and in lower case."""


def entity_key(space: str, title: str) -> str:
    """The key of an entity: a wiki (or `USER_IDS`, or `NAMES`) and a title within it.

    >>> entity_key("enwiki", "Alien: Resurrection")
    'enwiki:Alien: Resurrection'
    """
    return f"{space}:{title}"


def key_title(key: str) -> str:
    """The title within an entity's key.

    >>> key_title("enwiki:Alien: Resurrection")
    'Alien: Resurrection'
    """
    return key.partition(":")[2]


def published_id(id: str, private: bool) -> str:
    """What a document is called in its IRI. A user's own id may be an e-mail address.

    >>> published_id("ann@example.org/0123456789abcdef", private=True)
    '0123456789abcdef'
    """
    if not private:
        return id
    last = id.rpartition("/")[2]
    is_hash = re.fullmatch("[0-9a-f]{16}", last)
    return last if is_hash else hashlib.sha256(id.encode()).hexdigest()[:16]


def published_title(title: str, id: str, url: str, private: bool) -> str:
    """A document without a title of its own goes by its id or its address, which may be private."""
    borrowed = private and title in (id.rpartition("/")[0], url)
    return f"Document {published_id(id, private)}" if borrowed else title


@dataclass(frozen=True, slots=True)
class Link:
    """The characters `start:end` of a paragraph point to the entity whose key is `target`."""

    start: int
    end: int
    target: str
    section: bool = False
    """The link leads to a section of the page and does not name the page's subject."""


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Clean prose on one line, with its links in order and without overlaps."""

    text: str
    links: tuple[Link, ...] = ()
    bold: tuple[tuple[int, int], ...] = ()
    """Spans set in bold. In a lead paragraph they name the page's subject."""
    italic: tuple[tuple[int, int], ...] = ()
    """Spans set in italics, which are mostly titles of works."""
    heading: str = ""
    """The heading of the top-level section; empty in the lead."""
    listed: bool = False
    """A list item or an indented line rather than running prose."""
    one_sentence: bool = False
    """The user says so, whatever its punctuation."""


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    """Unique and stable across builds. It never holds a local path."""
    title: str
    paragraphs: tuple[Paragraph, ...]
    url: str = ""
    revision: str = ""
    categories: tuple[str, ...] = ()
    subject: str = ""
    """The key of the entity that a wiki page is about; empty for other documents."""
    infoboxes: tuple[str, ...] = ()
    """The kinds of the page's infoboxes in lower case, such as "musical artist"."""
    private: bool = False
    """From the user's own files, so its sentences are not published unless the user asks."""
    boxes: tuple[Box, ...] = ()
    lists: tuple[ItemList, ...] = ()
    tables: tuple[Table, ...] = ()
    short_description: str = ""
    date: str = ""
    """When it was written, as 2019-11-18, if it says."""
    page_id: str = ""
    """A wiki's name and the page's number in it: "enwiki:#123"."""


@dataclass(frozen=True, slots=True)
class Redirect:
    """The key `source` is another name for the key `target`."""

    source: str
    target: str
    section: bool = False
    """It leads to a section of the target, so the two are probably different things."""


@dataclass(frozen=True, slots=True)
class Category:
    """A category page. Names carry no namespace prefix."""

    name: str
    parents: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class WikidataId:
    """The page whose `id` or `page_id` is `document` is about this item, such as Q42."""

    document: str
    item: str


@dataclass(frozen=True, slots=True)
class Skipped:
    """Something that was left out. `name` is given where the user should hear which."""

    reason: str
    name: str = ""


Record = Document | Redirect | Category | WikidataId | Skipped
