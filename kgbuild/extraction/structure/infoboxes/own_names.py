"""The fields that give other names of a box's subject."""

from collections.abc import Iterator
from string import ascii_lowercase

from kgbuild.document import BARRIER
from kgbuild.extraction.statement import Name, Statement
from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.infoboxes.entry import Entry
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.statements import DOUBTFUL, Source, Value, statement
from kgbuild.extraction.structure.values.heads import NOTHING, PLAIN
from kgbuild.extraction.structure.values.parts import cut, without_notes
from kgbuild.language.word_lists import word_list
from kgbuild.structure import Box

_NAMES = word_list("fields.names")
_NAMING = word_list("fields.naming")
_PUBLISHED = labels.word_table("fields.published_names")
_LONGEST_NAME = 80


def is_naming(entry: Entry, box: Box, page: Page) -> bool:
    """ "birth name" is such a field, as is a lake's "lake name" and a conflict's "conflict"."""
    *stem, last = entry.label.words
    if last in ("name", "names", "title"):
        is_own = last != "title" and all(
            word in _NAMING or word in box.kind.split() for word in stem
        )
        return is_own or page.is_own_name(without_notes(entry.lines[0].text))
    heads_box = entry.fields[0] == box.fields[0].name and box.kind.split()[-1:] == [last]
    return last in _NAMES or heads_box or _is_own_taxon(entry)


def read_names(entry: Entry, source: Source, page: Page) -> Iterator[Statement | Name]:
    phrase = labels.for_one(entry.label.words)
    published = _PUBLISHED.get(phrase) if not entry.in_group else None
    is_list = phrase != entry.label.phrase or phrase in ("alias", "nickname", "pseudonym")
    for line in entry.lines if source.confidence > DOUBTFUL else ():
        for name in [part.text for part in cut(line)] if is_list else [without_notes(line.text)]:
            is_for_sorting = "," in name and "," not in page.title and page.is_own_name(name)
            if _is_name(name, page) and not is_for_sorting and not line.text.endswith(":"):
                yield Name(source.subject, name, 1, alias=True)
                if published:
                    here = source._replace(shown=f"{entry.label.shown}: {line.text}")
                    yield statement(here, Value(published, name, PLAIN, "string"))


def _is_own_taxon(entry: Entry) -> bool:
    """Among the ranks of a taxon, its own is set in bold italics."""
    line = entry.lines[0]
    return entry.label.words == ("species",) and not line.links and bool(line.bold and line.italic)


def _is_name(text: str, page: Page) -> bool:
    if not 1 < len(text) <= _LONGEST_NAME or BARRIER in text or text.lower() in NOTHING:
        return False
    return text[0] not in ascii_lowercase and (":" not in text or page.is_own_name(text))
