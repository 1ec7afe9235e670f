"""Which templates are infoboxes, and the lines of their fields."""

import re
from collections.abc import Iterable, Iterator, Mapping

from kgbuild.document import BARRIER
from kgbuild.language.word_lists import word_list
from kgbuild.sources.wikitext.inline import InlineReader
from kgbuild.structure import Field

_INFOBOX = re.compile(
    r"infobox[ /-]*(.*)|(.+?)[ /]?infobox|(?:auto\w+ )?(taxo|species|chem|drug)box"
)
_DISPLAYS = word_list("page.displays")
_NAMING = re.compile(r"(?i)(?:\w+[ _])?name|title1?")
_SLOT = re.compile(r"(?i)module|misc|embed|section|extra")
_PICTURE = re.compile(r"(?i)image1?|picture|photo|logo|cover")
_WORD = re.compile(r"\w+")
_LINE_BREAK = re.compile(r"\n|</? ?(?:br|hr|li|p|div)\b[^<>]*>| (?=\* ?\[\[)", re.IGNORECASE)
_LINK = re.compile(r"\[\[[^\[\]]*\]\]")
_WEB_FIELD = re.compile(r"(?i)web|url|home.?page")
_LABELLED_ADDRESS = re.compile(r"\[((?:https?|ftp)://[^\s\[\]]+)(?:\s[^\[\]]*)?\]")
_NO_TEXT = f"{BARRIER} \t\r*#:;"


def infobox_kind(template: str) -> str | None:
    """What a template's name says that it is the infobox of.

    >>> infobox_kind("infobox musical artist"), infobox_kind("taxobox"), infobox_kind("quote box")
    ('musical artist', 'taxobox', None)
    """
    found = _INFOBOX.fullmatch(template) if "box" in template else None
    return found and (found[1] or found[2] or (f"{found[3]}box" if found[3] else ""))


def is_display(template: str) -> bool:
    """Whether its name says that it shows pictures, quotations, notices or links."""
    return not _DISPLAYS.isdisjoint(_WORD.findall(template))


def is_part(template: str, field: str) -> bool:
    """Whether a template in a field of an infobox is more of that box."""
    is_box = infobox_kind(template) is not None or _SLOT.search(field) is not None
    return is_box and not is_display(template)


def names_page(arguments: Mapping[str, str], title: str) -> bool:
    """Whether a name among the arguments has the title's words: "Moore, LeRoi"."""
    own = set(_WORD.findall(title.partition(" (")[0].lower()))
    names = (value for key, value in arguments.items() if _NAMING.fullmatch(key))
    return bool(own) and any(own == set(_WORD.findall(name[:200].lower())) for name in names)


def has_box_shape(template: str, arguments: Mapping[str, str]) -> bool:
    """Whether a template that opens a page has an infobox's many named fields."""
    named = [key for key, value in arguments.items() if value and not key.isdigit()]
    is_headed = any(_NAMING.fullmatch(key) or _PICTURE.fullmatch(key) for key in named)
    return len(named) >= (3 if is_headed or template.endswith("box") else 5)


def fields(arguments: Iterable[tuple[str, str]], inline: InlineReader) -> Iterator[Field]:
    for name, value in arguments:
        if not value or name.isdigit():
            continue
        if "//" in value and _WEB_FIELD.search(name):
            value = _LABELLED_ADDRESS.sub(r"\1", value)
        lines = tuple(line for part in split_lines(value) if (line := inline.read(part)).text)
        if lines:
            yield Field(name, lines)


def split_lines(value: str) -> list[str]:
    """The wikitext of each line that a reader sees, without bullets."""
    if "<" in value or "\n" in value or "*" in value:
        value = _LINK.sub(lambda link: _LINE_BREAK.sub(" ", link[0]), value)
        lines = _LINE_BREAK.split(value)
    else:
        lines = [value]
    return [line.lstrip("*#:; \t") for line in lines if line.strip(_NO_TEXT)]
