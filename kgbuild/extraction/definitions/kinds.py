"""What the nouns and adjectives of a definition say, where no link marks them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from kgbuild.classes import CLASSES, phrase_class
from kgbuild.classes.nouns import is_occupation
from kgbuild.document import CONCEPTS, NAMES, entity_key
from kgbuild.extraction.definitions.definition import Definition
from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.opening import BINOMIAL

_RELEASED, _PUBLISHED = word_list("definitions.released"), word_list("definitions.published")
_FILMS, _MUSIC = word_list("definitions.films"), word_list("definitions.music")
_IDLE, _VAGUE = word_list("definitions.idle"), word_list("definitions.vague")
_CALLINGS, _CONTESTS = word_list("definitions.callings"), word_list("definitions.contests")
_SPORTS_OF = dict(entry.split("=") for entry in word_list("definitions.sports_of"))
_COUNTRIES = dict(entry.split("=") for entry in word_list("pairs.countries"))
_YEAR = re.compile(r"1[5-9]\d\d|20\d\d")
_PROPER = re.compile(
    rf"\b(?P<word>{'|'.join(sorted(name for name in _COUNTRIES if ' ' in name))}"
    r"|(?<!Latin )(?<!Native )(?<!African.)[A-Z][a-z]+)(?P<language>[ -]language)?\b"
)
_ORDINAL = r"(?:\d+(?:st|nd|rd|th)|first|second|third|[a-z]+th|current|last)"
_OFFICE = re.compile(
    rf"(?:the )?(?:{_ORDINAL} )?"
    rf"(?P<title>(?i:{'|'.join(sorted(word_list('definitions.offices'), reverse=True))})) of "
    r"(?:the )?"
)
_RELATIVE = re.compile(r",? who (?P<verb>is|was|has been|(?:has )?served as|serves as) ")

_RANK = re.compile(
    r"(?P<promoted>promoted to (?:the rank of )?)?"
    rf"(?P<rank>(?i:{'|'.join(sorted(word_list('definitions.ranks'), reverse=True))}))"
    r"(?=[,.]| (?:of|in|on|and) )"
)
_EDITION = re.compile(
    rf"the {_ORDINAL} (?:edition|season|staging) of (?:what is now known as )?(?:the )?"
)
_GROUPS = dict(entry.split("=") for entry in word_list("definitions.groups"))
_GROUP = re.compile(
    rf"[^;:]{{0,100}} (?:in|of|belonging to) the (?:[a-z]+ )?"
    rf"(?P<noun>{'|'.join(sorted(_GROUPS))})(?: of|,)? "
)
_ASIDES = word_list("definitions.of_another")


class Said(NamedTuple):
    """What a definition says of its subject."""

    relation: str
    object: str
    datatype: str | None = None


def year(words: list[str]) -> Iterator[Said]:
    """Alien is a *1979* film."""
    if words[-1] in _RELEASED | _PUBLISHED and _YEAR.fullmatch(words[0]):
        yield Said(
            "releaseDate" if words[-1] in _RELEASED else "publicationDate", words[0], "gYear"
        )


def of_a_work(words: list[str]) -> Iterator[Said]:
    """A *Danish* *horror* film; a *Tamil*-language *graphic novel*; a *reggae* song."""
    *adjectives, kind = words
    before = " ".join(adjectives)
    if blend := _ending("blended_genres", " ".join(words)):
        yield _genre(blend, blend)
    elif kind in _FILMS:
        genres = _listed("film_genres", before)
        yield from (_genre(genre, f"{genre} film") for genre in genres)
    elif kind in _MUSIC:
        yield from (_genre(genre, genre) for genre in _listed("music_genres", before))
    elif kind in _PUBLISHED:
        yield from (_genre(genre, genre) for genre in _listed("written_genres", " ".join(words)))
    for name in _PROPER.finditer(before) if CLASSES.top(phrase_class(kind)) == "Work" else ():
        if name["language"]:
            yield Said("inLanguage", entity_key(NAMES, name["word"]))
        elif kind in _FILMS and (country := _COUNTRIES.get(name["word"])):
            yield Said("countryOfOrigin", entity_key(NAMES, country))


def of_a_person(words: list[str]) -> Iterator[Said]:
    """A retired *rugby union* *player*; a Spartan *admiral*; an operatic *tenor*."""
    text = " ".join(words).lower().replace("-", " ")
    if rank := _ending("ranks", text):
        yield Said("militaryRank", entity_key(CONCEPTS, rank))
    elif voice := _ending("voices", text):
        yield Said("voiceType", entity_key(CONCEPTS, voice))
    elif calling := _calling(words):
        yield Said("occupation", entity_key(CONCEPTS, calling))
        yield from _sport(text)


def of_a_contest(words: list[str]) -> Iterator[Said]:
    """A professional *rugby league* competition; a *volleyball* team."""
    if words[-1] in _CONTESTS:
        yield from _sport(" ".join(words[:-1]).lower())


def office(definition: Definition) -> Iterator[Said]:
    """She served as the second *President of Italy*; or is a politician who did."""
    sentence, verb, start = definition.sentence, definition.verb, definition.start
    if relative := definition.kinds and _RELATIVE.match(sentence.text, definition.end):
        verb, start = relative["verb"], relative.end()
    if not (found := _OFFICE.match(sentence.text, start)):
        return
    for place in sentence.mentions:
        is_whole = not re.match(r"['’]|-| [A-Z]| of ", sentence.text[place.end :])
        if found.end("title") < place.start <= found.end() < place.end and is_whole:
            name = found["title"].title() + sentence.text[found.end("title") : place.end]
            relation = "holdsOffice" if verb in ("is", "serves as") else "everHeldOffice"
            yield Said(relation, entity_key(NAMES, name))


def rank(definition: Definition) -> Iterator[Said]:
    """He was promoted to *colonel*; was *admiral* of the fleet."""
    found = _RANK.match(definition.sentence.text, definition.start)
    if found and (found["promoted"] or found[0].islower()):
        yield Said("militaryRank", entity_key(CONCEPTS, found["rank"].lower()))


def group(definition: Definition) -> Iterator[Said]:
    """A galaxy far away in the constellation *Leo*; a genus of moths in the family *Erebidae*."""
    text, mentions = definition.sentence.text, definition.sentence.mentions
    named = (found for found in mentions if found.start > definition.end and found.referent)
    if definition.kinds and (first := next(named, None)) and first.referent:
        found = _GROUP.fullmatch(text, definition.end, first.start)
        if found and _ASIDES.isdisjoint(found[0].split()):
            yield Said(_GROUPS[found["noun"]], first.referent.key)


def edition(definition: Definition) -> Iterator[Said]:
    """The 1934 Challenge was the 29th edition of the *Davis Cup*."""
    text = definition.sentence.text
    found = _EDITION.match(text, definition.start)
    for whole in definition.sentence.mentions if found else ():
        is_last = re.match(r"[,.]| \(|$", text[whole.end :])
        if found and whole.start == found.end() and whole.referent and is_last:
            yield Said("seasonOf", whole.referent.key)


def genus(definition: Definition) -> Iterator[Said]:
    """The tawny owl (*Strix* aluco) is a bird."""
    text, end = definition.sentence.text, definition.subject.end
    found = BINOMIAL.match(text, end)
    if found and any(phrase_class(words[-1]) == "Species" for words in definition.kinds):
        yield Said("inGenus", entity_key(NAMES, found["genus"]))


def _genre(genre: str, name: str) -> Said:
    """Two genres in one need no noun after them: "romantic comedy", but "comedy film"."""
    is_blend = genre in word_list("definitions.blended_genres")
    return Said("hasGenre", entity_key(CONCEPTS, genre if is_blend else name))


def _sport(text: str) -> Iterator[Said]:
    named = _listed("sports", text) or [_SPORTS_OF.get(_ending("athletes", text), "")]
    if named[0] and " and " not in text:
        yield Said("sport", entity_key(CONCEPTS, named[0]))


def _calling(words: list[str]) -> str:
    """Its head with the nouns before it: "marathon runner" of "former Italian marathon runner"."""
    head = words[-1]
    if not head.islower() or wordnet.lemma(head, "n") != head:
        return ""
    is_adjective = wordnet.can_be(head, "a") and not head.endswith(("ist", "ic", "ian"))
    if head not in _CALLINGS and (
        is_adjective or not is_occupation(head)
    ):  # a private, wooded isle
        return ""
    start = len(words) - 1
    while start and len(words) - start < 3 and _narrows(words[start - 1]):
        start -= 1
    calling = " ".join(words[start:])
    return "" if calling in _VAGUE else calling


def _narrows(word: str) -> bool:
    is_noun = wordnet.can_be(word, "n") and not wordnet.can_be(word, "a")
    return word not in _IDLE and (is_noun or word in word_list("definitions.narrowing"))


def _listed(section: str, text: str) -> list[str]:
    return _pattern(section).findall(text.replace("-", " "))


def _ending(section: str, text: str) -> str:
    """Not "secretary general", where a noun comes before."""
    last = next(reversed(_listed(section, text)), "")
    before = text.removesuffix(last).split()[-1:]
    is_another = bool(before) and is_occupation(before[0]) and section == "ranks"
    return last if text.endswith(last) and not is_another else ""


@cache
def _pattern(section: str) -> re.Pattern[str]:
    entries = _SPORTS_OF if section == "athletes" else word_list(f"definitions.{section}")
    return re.compile(rf"\b(?:{'|'.join(sorted(entries, key=lambda own: (-len(own), own)))})\b")
