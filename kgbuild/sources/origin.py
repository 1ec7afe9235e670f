"""Where an ordinary document comes from, and the record that its paragraphs become."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from kgbuild.document import Document, Paragraph, Record, Skipped
from kgbuild.sources.english import foreign_language, language_name
from kgbuild.sources.items import digest_of
from kgbuild.structure import ItemList, Table

Content = TypeVar("Content", str, bytes)


@dataclass(frozen=True, slots=True)
class Origin:
    name: str
    """What messages call it. It is never published."""
    title: str
    url: str = ""
    private: bool = True
    label: str = ""
    """The user's own id for it."""
    categories: tuple[str, ...] = ()
    date: str = ""

    def record(
        self,
        paragraphs: Iterable[Paragraph],
        lists: Iterable[ItemList] = (),
        tables: Iterable[Table] = (),
    ) -> Document | Skipped:
        """The id is a hash of the content: it holds no path, and no document displaces another."""
        kept, tables = tuple(p for p in paragraphs if any(map(str.isalpha, p.text))), tuple(tables)
        if not kept and not tables:
            return Skipped("no text", self.name)
        if language := foreign_language(" ".join(paragraph.text for paragraph in kept)):
            return Skipped("not in English", f"{self.name}: {language_name(language)}")
        cells = [(t.columns, [[(c.text, c.links) for c in row] for row in t.rows]) for t in tables]
        content = ascii((self.title, self.url, [(p.text, p.links) for p in kept], *cells))
        digest = hashlib.sha256((content + self.date).encode()).hexdigest()[:16]
        return Document(
            id=f"{self.label}/{digest}" if self.label else digest,
            title=self.title,
            paragraphs=kept,
            url=self.url,
            categories=self.categories,
            private=self.private,
            lists=tuple(lists),
            tables=tables,
            date=self.date,
        )


@dataclass(frozen=True, slots=True)
class Unread(Generic[Content]):
    """A file or a piece of one, with the function that will read it in a worker."""

    reader: Callable[[Content, Origin], Record]
    content: Content
    origin: Origin

    @property
    def digest(self) -> str:
        return digest_of(self.reader.__name__, self.content, self.origin)

    @property
    def size(self) -> int:
        return len(self.content)

    def read(self) -> Iterator[Record]:
        yield self.reader(self.content, self.origin)
