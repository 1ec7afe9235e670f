"""What spans lines and is no prose: comments, footnotes, templates, tables and pictures.

Every pattern here gives up at the next opening of its own kind, so that unclosed markup costs
linear time and leaves the rest of the page standing.
"""

import re
from collections.abc import Callable

from kgbuild.document import BARRIER
from kgbuild.sources.wikitext.tables import from_html
from kgbuild.sources.wikitext.templates import END_OF_BLOCK

MAX_TEMPLATE_DEPTH = 40

_SILENT_TAGS = """ref references gallery imagemap timeline includeonly inputbox categorytree graph
    mapframe maplink templatedata templatestyles indicator style script s strike del""".split()
_BLOCK_TAGS = "score source syntaxhighlight pre poem blockquote".split()
_OPAQUE_TAGS = ["math", "chem", "ce", "hiero", *_BLOCK_TAGS]
# Whichever opens first wins, as in MediaWiki: a comment within a footnote ends with the footnote.
_ELEMENT = re.compile(
    rf"<(?:!--.*?(?:-->|\Z)|({'|'.join([*_SILENT_TAGS, *_OPAQUE_TAGS, 'nowiki'])})(?=[\s/>])[^<>]*"
    r"(?:(?<=/)>|>(?:([^<]*(?:<(?!/?\1[\s/>])[^<]*)*)</\1\s*>)?))",
    re.IGNORECASE | re.DOTALL,
)
_COMMENT = "\0"
_ESCAPES = {ord(character): f"&#{ord(character)};" for character in "[]{}|<>'*#:=_!"}
_TABLE_EDGE = re.compile(r"\n[ \t:]*(\{\|)|\n[ \t]*\|\}")
_HTML_TABLE_EDGE = re.compile(r"<(?:(table)\b[^<>]*|/table\s*)>", re.IGNORECASE)


def without_elements(text: str) -> str:
    """Drop comments, footnotes and galleries, bar formulas and quotations, and escape `nowiki`."""
    # A comment on a line of its own does not end the paragraph.
    return _ELEMENT.sub(_element, text).replace(f"\n{_COMMENT}\n", "\n").replace(_COMMENT, "")


def _element(match: re.Match[str]) -> str:
    if not match[1]:
        return _COMMENT
    name, content = match[1].lower(), match[2]
    if content is None:
        if not match[0].endswith("/>"):
            return BARRIER
        # An empty nowiki keeps a link from taking the letters that follow it.
        return "<nowiki>" if name == "nowiki" else _gap_of(match)
    if name == "nowiki":
        return "<nowiki>" + content.translate(_ESCAPES)
    if name in _SILENT_TAGS:
        return _gap_of(match)
    return END_OF_BLOCK if name in _BLOCK_TAGS else BARRIER


def _gap_of(match: re.Match[str]) -> str:
    start, end = match.span()
    return _gap(match.string[start - 1 : start], match.string[end : end + 1])


def expand_templates(text: str, render: Callable[[str], str]) -> str:
    """Replace each template, innermost first, with what `render` makes of its inside."""
    pieces: list[str] = []
    openings: list[int] = []
    for number, opened in enumerate(text.split("{{")):
        if number:
            openings.append(len(pieces))
            pieces.append(BARRIER)  # what stays if it is never closed
        inside, *closed = opened.split("}}")
        pieces.append(inside)
        for following in closed:
            if openings:
                start = openings.pop()
                if len(openings) < MAX_TEMPLATE_DEPTH:
                    shown = render("".join(pieces[start + 1 :]))
                    pieces[start] = shown or _gap(pieces[start - 1][-1:], following[:1])
                del pieces[start + 1 :]
            pieces.append(following.removeprefix("}"))  # the third brace of a parameter
    return "".join(pieces)


def _gap(before: str, after: str) -> str:
    """What a dropped note leaves. Editors see it as a space, and often write none after it."""
    return " " if after.isalpha() and before in (".", ",", ">", '"') else ""


def replace_tables(text: str, hold: Callable[[str], str]) -> str:
    """Replace each closed table, innermost first, with what `hold` makes of its inside.

    The rows of an unclosed one are dropped line by line, later.
    """
    if "{|" in text:
        text = _replace_nested("\n" + text, _TABLE_EDGE, hold)
    if "<table" in text or "<TABLE" in text:
        text = _replace_nested(text, _HTML_TABLE_EDGE, lambda inside: hold(from_html(inside)))
    return text


def _replace_nested(text: str, edges: re.Pattern[str], hold: Callable[[str], str]) -> str:
    pieces: list[str] = []
    openings: list[int] = []
    position = 0
    for edge in edges.finditer(text):
        pieces.append(text[position : edge.start()])
        position = edge.end()
        if edge[1]:
            openings.append(len(pieces))
            pieces.append("\n|")
            continue
        mark = ""
        if openings:
            start = openings.pop()
            mark = hold("".join(pieces[start + 1 :]))
            del pieces[start:]
        pieces.append(f"\n\n{mark}\n\n")
    return "".join(pieces) + text[position:]


def placement_pattern(file_names: list[str], category_names: list[str]) -> re.Pattern[str]:
    """Matches a picture with its caption, or a category link, whose name is group 1."""
    files, categories = ("|".join(map(re.escape, names)) for names in (file_names, category_names))
    plain = r"[^\[\]]*"
    # No two of these match the same text, or a failure would try every way to split a caption.
    link, lone_closing = rf"\[\[{plain}(?:\[{plain}\]{plain})?\]\]", r"\](?!\])"
    bracket = rf"\[(?!\[)(?:{plain}\]|(?!{plain}\]))"
    caption = rf"{plain}(?:(?:{link}|{bracket}|{lone_closing}){plain})*"
    return re.compile(
        rf"\[\[ *(?i:(?:{files}) *:(?:{caption}\]\]|.*)"
        rf"|(?:{categories}) *:([^\[\]|\n]*)(?:[|\n]{plain})?\]\])"
    )
