"""Names without markup: runs of capitalised words, and whom they mean."""

import re

from kgbuild.entities import cues, names
from kgbuild.entities.cast import Cast
from kgbuild.entities.mention import Kind, Mention
from kgbuild.language import given_names, literals, wordnet
from kgbuild.language.lexicon import FUNCTION_WORDS
from kgbuild.language.tokens import ABBREVIATIONS

_PART = (
    rf"(?:(?:[A-Z]\.)+|(?:{'|'.join(sorted(filter(str.istitle, ABBREVIATIONS)))})\.(?= )"
    r"|(?:[a-z]{1,2}['’-])?[A-ZÀ-ÞĀ-ſ]\w*(?:(?:[&-]|['’](?!s\b))\w+)*)"
)
_RUN = re.compile(rf"{_PART}(?: (?:(?:{'|'.join(sorted(names.PARTICLES))}|&) )*{_PART}){{0,9}}")
_OF = re.compile(r" (?:of|for) (?:the )?(?=[A-Z])")
_SPOUSE = re.compile(r" and [A-Z]\w+ ([A-Z]\w+)\b(?! [A-Z])")
_CALENDAR = frozenset(
    [*literals.MONTHS, *"Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()]
)


def name_at(text: str, start: int, limit: int, cast: Cast) -> Mention | None:
    """The name that begins at `start`, or None where the capital has another reason."""
    run = _RUN.match(text, start, limit)
    if not run:
        return None
    first = run[0].partition(" ")[0]
    known = cast.longest_name(text, start, first)
    name = known if len(run[0]) <= len(known) <= limit - start else run[0]
    if name is not known and (first.lower() in FUNCTION_WORDS and not names.is_acronym(first)):
        return None
    end = start + len(name)
    if name in _CALENDAR:
        return None
    if family := _family(text, start, name, cast):
        return family
    if identity := cast.identify(name):
        kind, referent, doubtful = identity
        if kind == Kind.PARTIAL and cues.word_before(text, start) in ("in", "at", "near"):
            referent = referent if text[end : end + 1] in ("'", "’") else None
        return Mention(start, end, kind, referent, doubtful=doubtful)
    if start == 0 and _is_common(first) and given_names.gender(first) is None:
        rest = name.partition(" ")[2]
        if not rest or cast.identify(rest) or names.name_gender(rest) is not None:
            return None
    titles, bare = names.split_titles(name)
    if not bare or names.is_demonym(name):
        return None
    if titles and (names.name_gender(name) is not None or not _is_common(bare.split()[-1])):
        referent = cast.newcomer(bare if " " in bare else name)
        referent.gender = names.noun_gender(titles[-1]) or referent.gender or ""
        cast.call(referent, name)
        return Mention(start, end, Kind.NAME, referent)
    if (joint := _OF.match(text, end)) and _is_common(name.split()[-1]):
        if names.name_gender(name) is None and (rest_run := _RUN.match(text, joint.end(), limit)):
            end = rest_run.end()
            name = text[start:end]
        elif names.noun_gender(name.split()[-1].lower()) is not None and " " not in name:
            return None  # "Duke of [[York]]" is a phrase about York
    elif given_names.gender(name) is not None and (spouse := _SPOUSE.match(text, end)):
        name = f"{name} {spouse[1]}"  # Mary and John Smith
    return Mention(start, end, Kind.NAME, cast.newcomer(name))


def _is_common(word: str) -> bool:
    word = word.lower()
    return bool(
        wordnet.lemmas(word, "n")
        or wordnet.lemmas(word, "v")
        or wordnet.can_be(word, "a")
        or wordnet.can_be(word, "r")
    )


def _family(text: str, start: int, name: str, cast: Cast) -> Mention | None:
    """The Smiths; the Smith family."""
    if text[max(0, start - 4) : start].lower() != "the ":
        return None
    end = start + len(name)
    if text.startswith(" family", end):
        surname, end = name, end + len(" family")
    else:
        surname = name.removesuffix(" Family") if " " in name else name.removesuffix("s")
    couple = (
        surname != text[start:end] and not cast.identify(text[start:end]) and cast.family(surname)
    )
    return Mention(start, end, Kind.ADDRESS, couple) if couple else None
