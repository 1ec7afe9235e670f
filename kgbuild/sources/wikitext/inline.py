"""The markup within a paragraph: links, bold and italics, tags and character references."""

import html
import re
from functools import lru_cache

from kgbuild.document import BARRIER, Link, Paragraph, key_title
from kgbuild.sources.prose import BOLD, ITALIC, LINK_END, LINK_START, Target, paragraph, unmarked
from kgbuild.sources.site import Site, names_page, wikipedia
from kgbuild.sources.wikitext.templates import SOUND

_LINK = re.compile(r"\[\[([^\[\]|]*)(?:\|([^\[\]]*(?:\[[^\[\]]*\][^\[\]]*)*))?\]\]([a-z]*)")
_WORDS = r"[^\W_]+(?:[ –-][^\W_]+)*"
_SIMPLE = re.compile(rf"(?:{_WORDS})?|\[\[({_WORDS}(?: \({_WORDS}\))?)(?:\|({_WORDS}))?\]\]")
_NO_TITLE = re.compile(f"[<>{{}}{BARRIER}{SOUND}]")
_LANGUAGE_PREFIX = re.compile(
    r"[a-z]{2,3}(?:-[a-z]+)*|simple|(?i:ar|de|en|es|fi|fr|he|it|ja|ko|nl|pl|pt|ru|sv|tr|uk|zh)"
)
_SISTER_PREFIXES = frozenset(
    """b c d m n q s v w arxiv bugzilla commons doi foundation google hdl imdbname imdbtitle iso639
    meta mw oeis phab rfc species voy wikia wikibooks wikidata wikinews wikiquote wikisource
    wikispecies wikiversity wikivoyage wikt wiktionary wmf""".split()
)
_EXTERNAL_LINK = re.compile(r"\[(?:https?:|ftp:)?//[^\s\[\]\x01\x02]*((?:[\s\x01\x02][^\[\]]*)?)\]")
_HIDDEN = re.compile(r"<span[^<>]{0,40}display: ?none[^<>]{0,40}>[^<\x01\x02]*</span>")
_POWER = re.compile(r"<sup>([-−+\d]+)</sup>")
_SUPERSCRIPTS = str.maketrans("0123456789-−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺")
_TAG = re.compile(r"</?([a-zA-Z][a-zA-Z0-9]*)(?:[\s/][^<>\x01\x02]*)?>")
_BROKEN_FOOTNOTE = re.compile(r'<ref name *= *(?:"[^"<\x01\x02]*"|\w*)/?')
_TAG_TEXT = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC} | dict.fromkeys(
    ("br", "p", "div", "li", "hr", "td", "dd", "dt"), BARRIER + " "
)
_REFERENCE = re.compile(r"&#?\w{1,10};")
_SWITCH = re.compile("__[A-Z]+__")
_SOUND_WORDS = re.compile(
    r"(?:\b(?:(?:[A-Z][a-z]{1,12} )?pronunciation|[Pp]ronounced(?: as)?|IPA|locally|or|also|US|UK)"
    rf":? ?){{0,3}}{SOUND}"
)
_SOUND_IN_A_CLAUSE = re.compile(rf"(?<=\w ){SOUND}(?= \w|\.)")
# A template right after a sentence's end, or alone in brackets, is a note of some kind.
_NOTE = re.compile(rf"(?:(?<=[.,;!?])|(?<=[.!?][\"”)])){BARRIER}+(?= |$)| ?\({BARRIER}\)")
# It starts with the punctuation and looks back, since a pattern that starts at each space is slow.
_GAP_HINT = re.compile(r"[,;.)(](?:(?<=[ (;,\xa0][^(])|(?<=\() |(?<=[a-z]\.)[A-Z])")
_GAPS = (
    (re.compile(r"\([ ,;:]+"), "("),
    (re.compile(r"(?<![ ,;])[ ,;]+\)"), ")"),
    (re.compile(r" \(\)"), ""),
    (re.compile(r" (?=[,;]|\.(?: [^.]|$))"), ""),
    (re.compile(r"[,;]+([,;])"), r"\1"),
    (re.compile(r"\.(?<=[a-z]{2}\.)(?=(?:The|They|This|He|His|She|Her|It|In|But) )"), ". "),
)


class InlineReader:
    """Turns the text of one paragraph, free of templates, into a `Paragraph`."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._target = lru_cache(maxsize=100_000)(self._find_target)
        self._foreign_prefixes = _SISTER_PREFIXES | site.namespace_numbers().keys()
        self._wikipedia = wikipedia(site.language.partition("-")[0])
        self._wikipedia_prefixes = _wikipedia_prefixes(site)

    def read(self, text: str, heading: str = "", listed: bool = False) -> Paragraph:
        if simple := _SIMPLE.fullmatch(text):  # as most fields and cells are
            return self._read_simple(simple, heading, listed)
        targets: list[Target] = []
        if "[" in text:
            text = self._mark_links(text, targets)
            if "//" in text:
                text = _EXTERNAL_LINK.sub(r"\1", text)
        if "]]" in text or "[[" in text:
            text = text.replace("[[", BARRIER).replace("]]", BARRIER)
        if "''" in text:
            text = _mark_styles(text)
        if "<" in text:
            text = _HIDDEN.sub("", text)
            text = _POWER.sub(lambda power: power[1].translate(_SUPERSCRIPTS), text)
            text = _TAG.sub(lambda tag: _TAG_TEXT.get(tag[1].lower(), ""), text)
            text = _BROKEN_FOOTNOTE.sub(BARRIER, text)
        if "__" in text:
            text = _SWITCH.sub("", text)
        if "&" in text:
            text = _REFERENCE.sub(_character, text)
        return paragraph(_tidy(text), targets, heading, listed)

    def _read_simple(self, found: re.Match[str], heading: str, listed: bool) -> Paragraph:
        written, label = found.groups()
        if not written:
            return Paragraph(found[0], heading=heading, listed=listed)
        link = Link(0, len(label or written), self._target(written, True)[0])
        return Paragraph(label or written, (link,), heading=heading, listed=listed)

    def _mark_links(self, text: str, targets: list[Target]) -> str:
        def mark(link: re.Match[str]) -> str:
            written, label, trail = link.groups()
            shown = (label or written.lstrip(": ")) + trail
            site = self._site
            if ":" in written:
                prefix, colon, rest = written.lstrip(": ").partition(":")
                if colon and prefix.strip().lower() in self._wikipedia_prefixes:
                    site, written, shown = self._wikipedia, rest, (label or rest) + trail
                    prefix, colon, _ = rest.partition(":")
                if colon and prefix.strip().lower() in self._foreign_prefixes:
                    return shown if label else BARRIER
                if colon and _LANGUAGE_PREFIX.fullmatch(prefix):
                    return shown if label else BARRIER if written[:1] == ":" else ""
                written = written.lstrip(": ")
            key, section = self._target(written, site is self._site)
            if not key:
                return shown
            targets.append((key, section and not names_page(shown.strip("' "), key_title(key))))
            return f"{LINK_START}{shown}{LINK_END}"

        return _LINK.sub(mark, text)

    def _find_target(self, written: str, is_local: bool) -> Target:
        """The key is empty where the link leads within its own page, or to no valid title."""
        site = self._site if is_local else self._wikipedia
        title, _, section = site.title(written).partition("#")
        is_valid = title and not _NO_TITLE.search(title)
        return site.key(title.rstrip()) if is_valid else "", bool(section)


def _wikipedia_prefixes(site: Site) -> set[str]:
    """On Wikipedia itself "Wikipedia:" is a namespace, and on Fandom "w:" is another wiki."""
    if site.is_wikimedia:
        return {"w"} if ".wikipedia." in site.pages_url else {"w", "wikipedia"}
    return {"wikipedia"} - dict(site.namespaces).keys()


def _character(reference: re.Match[str]) -> str:
    return unmarked(html.unescape(reference[0]))


def _mark_styles(text: str) -> str:
    text = text.replace("'''''", BOLD + ITALIC).replace("''''", "'" + BOLD)
    text = text.replace("'''", BOLD).replace("''", ITALIC)
    if text.count(BOLD) % 2 and text.count(ITALIC) % 2:
        # As in ''Titanic'''s crew: an apostrophe beside the end of italics.
        before, _, after = text.rpartition(BOLD + "s" if BOLD + "s" in text else BOLD)
        return before + ITALIC + "'" + text[len(before) + 1 : len(text) - len(after)] + after
    return text


def _tidy(text: str) -> str:
    """Close the gaps that dropped templates leave, as in "Ann ( ; born 1950)"."""
    if SOUND in text:
        text = " ".join(text.split())
        text = _SOUND_WORDS.sub("", _SOUND_IN_A_CLAUSE.sub(BARRIER, text))
    if BARRIER in text:
        text = _NOTE.sub("", text)
    if _GAP_HINT.search(text):
        text = " ".join(text.split())
        for gap, replacement in _GAPS:
            text = gap.sub(replacement, text)
    return text
