"""What the spelling of a name tells about its bearer."""

import re
from functools import lru_cache

from kgbuild.classes import title_class
from kgbuild.language import given_names, wordnet
from kgbuild.language.dates import MONTH_NUMBERS
from kgbuild.language.literals import MONTHS, WEEKDAYS
from kgbuild.language.tokens import ABBREVIATIONS
from kgbuild.language.word_lists import FEMALE, MALE, TITLES, word_list

PARTICLES = word_list("mentions.particles")
LEGAL_FORMS = "|".join(sorted(word_list("mentions.legal_forms")))

_PART = (
    rf"(?:(?:[A-Z]\.)+|(?:{'|'.join(sorted(filter(str.istitle, ABBREVIATIONS)))})\.(?= )"
    r"|(?:[a-z]{1,2}['’-]|[ie])?[A-ZÀ-ÞĀ-ſȘȚ]\w*"
    r"(?:(?:&|-(?!(?:[a-z]+ed|[a-z]{3,}ing|born|built|made|era|style|run)\b)|['’](?!(?:s|m|d|re|ve|ll)\b))\w+)*)"
)
NAME = rf"{_PART}(?: (?:(?:{'|'.join(sorted(PARTICLES))}|&) )*{_PART}){{0,9}}"
"""The pattern of a run of capitalised words."""
RUN = re.compile(NAME)
CALENDAR = frozenset([*MONTHS, *(f"{month}." for month in MONTH_NUMBERS), *WEEKDAYS])

NICKNAME = re.compile(
    r""" ["“'(][A-Z][\w.]+(?: [A-Z][\w.]+)?["”')](?=(?: (?:de|van|von))? [A-ZÀ-Þ])"""
)
"""Or a maiden name, in the middle of a name: Mary (Hart) Lee."""

_PLAIN = re.compile(r"[^-,(]+")
_QUALIFIER = re.compile(r" \(([^()]*)\)$")
_SUFFIX = re.compile(rf",? (?:{LEGAL_FORMS}|Co|Company|Limited|A?\.?F\.?C|Jr|Sr)\.?$")
_ENDINGS = (*LEGAL_FORMS.split("|"), "Co", "Company", "Limited", "C", "Jr", "Sr", ".", ")")
_LEGAL_FORM = re.compile(rf"(?<=\w)(?: Group| Holdings)?,? (?:{LEGAL_FORMS})\.?$")
_COUNTRIES = dict(pair.split(":") for pair in word_list("mentions.countries"))
_RANKS = TITLES - word_list("grammar.parts of titles")
_TRADES = word_list("mentions.trades")
_LETTERS = re.compile(r"(?<=[a-z]{2})(?: (?![IVX]+\b)[A-Z]{2,4}(?:ng)?)+$")
_INSTITUTIONS = word_list("mentions.institutions")
_BODIES = _INSTITUTIONS | word_list("mentions.take_for")
_REGIONS = ("country.n.02", "state.n.01", "county.n.01", "county.n.02", "continent.n.01")

_remembered = lru_cache(maxsize=1 << 16)


@_remembered
def qualifier(title: str) -> str:
    """What tells a title from its namesakes: "band" for "Queen (band)"."""
    found = _QUALIFIER.search(title)
    return found[1] if found else ""


@_remembered
def short_forms(title: str) -> tuple[str, ...]:
    """The ways in which running text spells a title.

    >>> short_forms("The Cure (band)"), short_forms("Leeds, Alabama"), short_forms("Apple Inc.")
    (('The Cure', 'Cure'), ('Leeds, Alabama', 'Leeds'), ('Apple Inc.', 'Apple'))
    """
    if not ("," in title or title.startswith("The ") or title.endswith(_ENDINGS)):
        return (title,)
    name = _QUALIFIER.sub("", title) if title.endswith(")") else title
    inner = name if " and " in name or " & " in name else name.partition(", ")[0]
    forms = (name, inner, _SUFFIX.sub("", name), name.removeprefix("The "))
    return tuple(dict.fromkeys(forms))


@_remembered
def split_titles(name: str) -> tuple[tuple[str, ...], str]:
    """The forms of address before a name, in lower case, and the rest.

    >>> split_titles("Prime Minister Tony Blair")
    (('prime', 'minister'), 'Tony Blair')
    """
    titles = []
    while (first := name.partition(" ")[0].rstrip(".").rpartition("-")[2].lower()) in TITLES:
        titles.append(first)
        name = name.partition(" ")[2]
    return tuple(titles), name


def without_honours(name: str) -> str:
    """A person's name as other texts would have it.

    >>> [without_honours(n) for n in ('Sir Ian "Joe" Hart FRS', "Lord Byron", "King Juan Carlos")]
    ['Ian Hart', 'Lord Byron', 'Juan Carlos']
    """
    name = NICKNAME.sub("", name)
    bare = _LETTERS.sub("", split_titles(name)[1])
    return bare if " " in bare and name_gender(bare) is not None else name


@_remembered
def noun_gender(noun: str) -> str | None:
    """The gender of one called by this noun: "m", "f", "" for either, or None for a thing."""
    if noun in MALE or noun in FEMALE:
        return "m" if noun in MALE else "f"
    return (
        ""
        if noun in _RANKS or wordnet.is_kind_of(noun.partition("-in-")[0], "person.n.01")
        else None
    )


@_remembered
def name_gender(title: str) -> str | None:
    """The gender that a title suggests: "m", "f", "" for any person, or None if it is no person's.

    >>> [name_gender(t) for t in ("Mary Smith", "Queen Anne", "John Lennon Airport", "Ng (poet)")]
    ['f', 'f', None, '']
    """
    first = title.partition(" ")[0].partition("-")[0]
    unknown = first.isalpha() and first.lower() not in TITLES and given_names.gender(first) is None
    if unknown and _PLAIN.fullmatch(title) and not wordnet.named(title):  # most titles
        return None
    titles, name = split_titles(short_forms(title)[0].partition(", ")[0])
    parts = name.split()
    if not parts or not _INSTITUTIONS.isdisjoint(parts[1:]):
        return None
    by_given_name = given_names.gender(parts[0].partition("-")[0])
    signs = titles or by_given_name is not None or title[-1] == ")" or parts[0][-1] == "."
    if not (signs or wordnet.named(name)) or is_place(name):
        return None
    if kind := qualifier(title).partition(",")[0].split():
        by_qualifier = noun_gender(kind[-1])
        if kind[-1].islower() and by_qualifier is None:
            return None
        if by_qualifier is not None:
            return by_qualifier or by_given_name or ""
    if not all(part[0].isupper() or part in PARTICLES or part == "of" for part in parts):
        return None
    if titles and (by_title := noun_gender(titles[-1])):
        return by_title
    if 1 < len(parts) < 6 or titles:
        if by_given_name is not None:  # but not the Arizona Fall League
            coined = len(parts) == 2 and parts[1].istitle() and not is_common_word(parts[1])
            plain = coined and not is_common_word(parts[0])
            return by_given_name if plain or title_class(name) in (None, "Person") else None
        if re.fullmatch(r"[A-Z]\.", parts[0]) or _is_best_known_as(name, "person.n.01"):
            return ""
    return None


def may_be_personal(name: str) -> bool:
    """Whether it has the shape of a full name."""
    parts = name.split()
    plain = all(
        part.istitle() or part in PARTICLES or part[:2] in ("Mc", "De", "Ma") for part in parts
    )
    return (
        1 < len(parts) < 5 and plain and _INSTITUTIONS.isdisjoint(parts) and not parts[-1].isdigit()
    )


@_remembered
def surname(name: str) -> str:
    """The last part of a personal name; empty where there is none.

    >>> surname("Ludwig van Beethoven"), surname("Sammy Davis Jr."), surname("Henry IV of France")
    ('Beethoven', 'Davis', '')
    """
    parts = _SUFFIX.sub("", _LETTERS.sub("", name)).partition(" of ")[0].split()
    last = parts[-1] if len(parts) > 1 else ""
    return last if last[:1].isupper() and not last.isupper() and last not in _INSTITUTIONS else ""


@_remembered
def initials(name: str) -> str:
    """The acronym that a name would have.

    >>> initials("United States of America")
    'USA'
    """
    return "".join(part[0] for part in re.split(r"[ -]", name) if part[:1].isupper())


@_remembered
def is_common_word(word: str) -> bool:
    """Whether it is also an ordinary word, whose capital may only mark a sentence's start."""
    return wordnet.is_word(word.lower())


@_remembered
def is_office(name: str) -> bool:
    """Whether it names a post or a rank: Air Commodore, Minister for Justice.

    >>> is_office("Governor of Ohio"), is_office("Stephen King")
    (True, False)
    """
    head = re.split(r" (?:of|for|to) ", name)[0].rpartition(" ")[2].lower()
    joined = head != name.rpartition(" ")[2].lower()
    first = name.partition(" ")[0]
    personal = given_names.gender(first) and first.lower() not in TITLES  # some are named King
    return not personal and (head in _RANKS or (joined and noun_gender(head) is not None))


@_remembered
def has_common_noun(name: str) -> bool:
    """Zoltan Gera could be a person of a name that the table lacks; Red Square could not."""
    return any(wordnet.lemmas(part.lower(), "n") for part in name.split())


def is_plural_noun(name: str, title: str) -> bool:
    """Whether a link such as [[Narrative]]s is on a common noun, capitalised or not."""
    return name == f"{title}s" and is_common_word(title)


@_remembered
def is_mere_word(name: str) -> bool:
    """Whether a lone capitalised word, such as Senate, is too ordinary to name one thing."""
    return (
        name.lower() in TITLES
        or len(name) < 2
        or (name.istitle() and is_common_word(name) and not is_place(name))
    )


@_remembered
def usual_form(name: str) -> str:
    """The one spelling under which documents without links share an entity.

    >>> usual_form("SoftBank Group Corp."), usual_form("U.S."), usual_form("The Who")
    ('SoftBank', 'United States', 'The Who')
    """
    bare = _LEGAL_FORM.sub("", name)
    geographical = bare != name and " " in bare and bool(wordnet.named(bare))  # Sierra Nevada Corp.
    return _COUNTRIES.get(name.replace(".", "")) or (name if geographical else bare)


@_remembered
def is_distinctive(name: str) -> bool:
    """Whether two pages that use the name are likely to mean one thing. People share theirs."""
    return is_acronym(name) or is_place(name) or (" " in name and name_gender(name) is None)


def is_business(name: str, sort: str) -> bool:
    """Acme Ltd; Ford Logistics; and Delmar Cold Chain, if the recognizer agrees."""
    rest = name.split()[1:]
    common = sort == "organisation" and len(rest) > 1 and all(map(is_common_word, rest))
    return bool(rest) and (common or rest[-1] in _TRADES or bool(_LEGAL_FORM.search(name)))


def is_brand_and_noun(name: str) -> bool:
    """Norvik Storage, which the recognizer may take for a person; not Norvik Hill."""
    first, _, noun = name.partition(" ")
    if given_names.gender(first) is not None or wordnet.named(noun) or len(noun) < len("Storage"):
        return False
    return wordnet.is_kind_of(noun.lower(), "abstraction.n.06")


def brand(name: str, sort: str = "") -> str:
    """The one word by which a company goes once it is known, if its name shows that it is one.

    >>> brand("Norvik Freight Ltd"), brand("Sequoia Capital"), brand("Apple Music")
    ('Norvik', 'Sequoia', '')
    """
    first, *rest = name.split()
    noun = sort == "organisation" and not wordnet.can_be(first.lower(), "a")
    free = not is_common_word(first) or (noun and _INSTITUTIONS.isdisjoint([first, *rest]))
    coined = len(rest) == 1 and free and given_names.gender(first) is None
    trade = coined and sort in ("", "organisation") and bool(wordnet.lemmas(rest[0].lower(), "n"))
    plain = is_business(name, sort) and (len(rest) == 1 or not is_common_word(first))
    fits = trade or plain or _LEGAL_FORM.search(name)
    return (
        first.rstrip(",")
        if fits and len(first) > 2 and not is_place(first) and not is_demonym(first)
        else ""
    )


@_remembered
def is_acronym(name: str) -> bool:
    return name.isupper() and " " not in name and 1 < len(name.replace(".", "")) < 8


@_remembered
def is_place(name: str) -> bool:
    return _is_best_known_as(name, "location.n.01") or is_continent(name)


@_remembered
def is_region(name: str) -> bool:
    """Whether a country, state, province or county has this name."""
    return any(
        region in wordnet.ancestors(kind) for kind in wordnet.named(name) for region in _REGIONS
    )


@_remembered
def is_demonym(name: str) -> bool:
    """Whether it is an adjective such as French, or its plural, and so names no entity."""
    adjectives = wordnet.proper_adjectives()
    return name in adjectives or name.removesuffix("s") in adjectives


def is_institution(word: str) -> bool:
    """Whether it is a kind of body or place, of which a text means the one at hand: the School."""
    return word in _BODIES and not word.endswith("s")


def is_country(name: str) -> bool:
    return _is_best_known_as(name, "country.n.02")


def is_continent(name: str) -> bool:
    return _is_best_known_as(name, "continent.n.01")


@_remembered
def _is_best_known_as(name: str, synset: str) -> bool:
    return any(synset in wordnet.ancestors(kind) for kind in wordnet.named(name)[:1])
