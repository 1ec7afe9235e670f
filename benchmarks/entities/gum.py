"""GUM's documents as plain text, with their gold mentions."""

import re
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from kgbuild.document import Document, Paragraph


@dataclass(frozen=True, slots=True)
class Token:
    paragraph: int
    start: int
    end: int
    tag: str
    head: int
    """Its head's place among the document's tokens."""


@dataclass(frozen=True, slots=True)
class Gold:
    entity: str
    title: str
    """On Wikipedia; empty where the entity has no page."""
    head: Token
    core: tuple[Token, ...]
    """GUM's minimal span: the name, or else the head."""


@dataclass(slots=True)
class Text:
    name: str
    title: str = ""
    paragraphs: list[str] = field(default_factory=list)
    mentions: list[Gold] = field(default_factory=list)


def plain_document(text: Text) -> Document:
    return Document(text.name, text.title, tuple(Paragraph(p.rstrip()) for p in text.paragraphs))


def read_texts(data: Path) -> Iterator[Text]:
    with tarfile.open(data / "coreference/gum-conllu.tar.xz") as archive:
        for member in archive:
            if member.name.endswith(".conllu") and (file := archive.extractfile(member)):
                yield _text(Path(member.name).stem, file.read().decode())


def _text(name: str, conllu: str) -> Text:
    text, tokens = Text(name), list[Token]()
    opened: list[tuple[list[str], int]] = []
    spans = []
    sentence_start = joined_to = 0
    for line in conllu.splitlines():
        if line.startswith("# meta::title"):
            text.title = line.partition(" = ")[2]
        elif line == "# newpar" or (line.startswith("# sent_id") and not text.paragraphs):
            text.paragraphs.append("")
        elif line.startswith("# sent_id"):
            sentence_start, joined_to = len(tokens), 0
        elif line[:1].isdigit():
            number, form, _, _, tag, _, head, _, _, misc = line.split("\t")
            if "-" in number:
                joined_to, tight = int(number.partition("-")[2]), "SpaceAfter=No" in misc
            if not number.isdigit():
                continue
            start = len(text.paragraphs[-1])
            close = "SpaceAfter=No" in misc or int(number) < joined_to
            close = close or (int(number) == joined_to and tight)
            text.paragraphs[-1] += form if close else f"{form} "
            place = sentence_start + int(head) - 1
            tokens.append(Token(len(text.paragraphs) - 1, start, start + len(form), tag, place))
            marks = re.search(r"Entity=([^|]*)", misc)
            for opens, body, closes in re.findall(r"(\(?)([^()]+)(\)?)", marks[1] if marks else ""):
                fields = body.split("-")
                if opens:
                    opened.append((fields, len(tokens) - 1))
                if closes:
                    last = max(i for i, (known, _) in enumerate(opened) if known[0] == fields[0])
                    spans.append((*opened.pop(last), len(tokens)))
    for fields, first, end in sorted(spans, key=lambda span: (span[1], -span[2])):
        inside = tokens[first:end]
        head_token = next((t for t in inside if not first <= t.head < end), inside[-1])
        places = [int(place) for place in fields[5].split(",") if place.isdigit()]
        core = tuple(inside[place - 1] for place in places if place <= len(inside))
        title = unquote(fields[7]).replace("_", " ") if len(fields) > 7 else ""
        text.mentions.append(Gold(fields[0], title, head_token, core or (head_token,)))
    return text
