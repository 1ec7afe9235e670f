"""Names without markup: runs of capitalised words, and whom they mean."""

import re
from functools import lru_cache

from kgbuild.language import given_names, wordnet
from kgbuild.language.dates import MONTH_NUMBERS
from kgbuild.language.literals import MONTHS, WEEKDAYS
from kgbuild.language.word_lists import (
    DETERMINERS,
    FUNCTION_WORDS,
    KIN,
    OFFICES,
    PRONOUNS,
    TITLES,
    word_list,
)
from kgbuild.mentions import names, nearby_words, values
from kgbuild.mentions.mention import Kind, Mention
from kgbuild.mentions.referents import Referents

_RUN = re.compile(names.NAME)
_OF = re.compile(r" (?:of (?:the )?|for (?:the (?=[A-Z]\w+ [A-Z]|[A-Z]\w+s\b))?)(?=[A-Z])")
_NUMBER = re.compile(r" \d{1,3}(?![\w%–-]|[.,:]\d| (?:[a-z]+s|million|billion|percent|per)\b)")
_VERSION = re.compile(
    r" \d{1,2}(?:\.\d{1,2}){1,2}(?=[,;)]|\.?$|\.? (?:or|and|is|was|has|in|on|with)\b)"
)
_SPOUSE = re.compile(r" and [A-Z]\w+ ([A-Z]\w+)\b(?! [A-Z])")
_INTRODUCED = re.compile(
    r"(?:,| is) an? (?:[\w-]+ ){0,3}(?:company|firm|band|startup)\b"
    r"| (?:was founded|is based|is headquartered|acquired|bought|owns|hired|employs)\b"
)
"""What follows the name of an organisation, even one that is an ordinary word."""
_OFFICE = re.compile(rf"(?: (?:{'|'.join(sorted(OFFICES))}))+(?: |$)", re.IGNORECASE)
_office_in = lru_cache(maxsize=1 << 16)(_OFFICE.search)
_CALENDAR = frozenset([*MONTHS, *(f"{month}." for month in MONTH_NUMBERS), *WEEKDAYS])
_NAMED_AFTER = word_list("mentions.named_after")
_OWNED = re.compile(r"['’]s? ([A-Z][a-z]+)\b(?! [A-Z])")
_LEGAL_FORM = re.compile(rf"(?:, (?:{names.LEGAL_FORMS})| plc)\b(?:\.(?=,? [a-z(]))?")


def name_at(text: str, start: int, limit: int, referents: Referents) -> Mention | None:
    """The name that begins at `start`, or None where the capital has another reason."""
    name = _spelling(text, start, limit, referents)
    if not name or name in _CALENDAR or (name[:2].isupper() and values.is_era(text, start)):
        return None
    return (
        (
            _family(text, start, name, referents)
            if text.endswith(("the ", "The "), 0, start)
            else None
        )
        or _known(text, start, name, referents)
        or _new(text, start, limit, name, referents)
    )


def _spelling(text: str, start: int, limit: int, referents: Referents) -> str:
    run = _RUN.match(text, start, limit)
    if not run:
        return ""
    name = run[0]
    first, space, _ = name.partition(" ")
    known = referents.longest_name(text, start, first)
    if len(name) <= len(known) <= limit - start:
        return known
    if first.lower() in FUNCTION_WORDS and not names.is_acronym(first):
        own = nearby_words.is_own_article(text, start) and not referents.identify(name[4:])
        return name if own and " " in name else ""
    if not referents.from_wiki and (ending := _ending(text, name, run.end(), limit)):
        return name + ending
    if not space:
        return name
    if first.lower() in OFFICES and nearby_words.follows_name(text, start):
        return ""  # the office in "Apple CEO Tim Cook" is left for the parser to see
    office = _office_in(name)
    if office and first.lower() not in OFFICES:
        holder = name[office.end() :]
        if " " in holder or referents.identify(holder) or (not holder and run.end() + 1 == limit):
            return name[: office.start()]
    return name


def _ending(text: str, name: str, end: int, limit: int) -> str:
    """Tarn Mills *plc*; Westminster Magistrates*' Court*."""
    if legal := _LEGAL_FORM.match(text, end, limit):
        return legal[0]
    owned = _OWNED.match(text, end, limit)
    institution = owned and owned[1] in _NAMED_AFTER and not names.is_place(name)
    return owned[0] if owned and institution and " " in name else ""


def _known(text: str, start: int, name: str, referents: Referents) -> Mention | None:
    identity = referents.identify(name)
    if not identity:
        return None
    kind, referent, doubtful = identity
    end = start + len(name)
    if kind is not Kind.PARTIAL:
        return Mention(start, end, kind, referent, None, doubtful)
    before = nearby_words.word_before(text, start).rstrip(",")
    if before in ("in", "at", "near") and text[end : end + 1] not in ("'", "’"):
        kind, referent = Kind.NAME, None  # a place that is named after the person
    elif before in KIN and (doubtful or referent is referents.topic):
        referent = None  # "his father Steve" is no Steve who was mentioned before
    elif referent and referents.is_contested(name, referent):
        referent = None
    return Mention(start, end, kind, referent, doubtful=doubtful)


def _new(text: str, start: int, limit: int, name: str, referents: Referents) -> Mention | None:
    if _is_capitalised_by_chance(text, start, name, referents) or names.is_demonym(name):
        return None
    end = start + len(name)
    titles, bare = names.split_titles(name)
    if not bare:
        return None
    last = bare.rpartition(" ")[2]
    if titles and (names.name_gender(name) is not None or not names.is_common_word(last)):
        referent = referents.newcomer(bare if " " in bare else name)
        referent.gender = names.noun_gender(titles[-1]) or referent.gender or ""
        referents.call(referent, name)
        return Mention(start, end, Kind.NAME, referent)
    if (joint := _OF.match(text, end, limit + 1)) and names.is_common_word(last):
        if (
            names.name_gender(name) is None
            and not names.is_place(name)
            and (rest := _RUN.match(text, joint.end(), limit))
        ):
            end = rest.end()
            name = text[start:end]
        elif " " not in name and names.noun_gender(last.lower()) is not None:
            return None  # "Duke of [[York]]" is a phrase about York
    elif (spouse := _SPOUSE.match(text, end)) and _is_first_name(text, start, name):
        name = f"{name} {spouse[1]}"  # Mary and John Smith
    elif number := _NUMBER.match(text, end, limit) or _VERSION.match(text, end, limit):  # Apollo 11
        end = number.end()
        name = text[start:end]
    if " " not in name and names.is_mere_word(name):
        definite = text[max(0, start - 5) : start].lower().endswith(("the ", "this "))
        if definite and not referents.from_wiki and (fuller := referents.headed_by(name)):
            return Mention(start, end, Kind.REPEAT, fuller)
        if not _is_used_as_name(text, start, name, referents):
            return Mention(start, end, Kind.NAME)
    is_officer = " " in name and nearby_words.word_before(text, start) in OFFICES
    return Mention(start, end, Kind.NAME, referents.newcomer(name, is_officer))


def _is_used_as_name(text: str, start: int, word: str, referents: Referents) -> bool:
    """Tells "joined Acme" from "joined the Senate"."""
    if (
        referents.from_wiki
        or word in referents.sorts
        or (not start and word in referents.inner_words)
    ):
        return not referents.from_wiki
    before = text[:start].rstrip().rpartition(" ")[2]
    bare = before.islower() and before not in DETERMINERS | PRONOUNS and word.lower() not in TITLES
    return (bare and len(word) > 2) or bool(_INTRODUCED.match(text, start + len(word)))


def _is_capitalised_by_chance(text: str, start: int, name: str, referents: Referents) -> bool:
    """The first word of "Yesterday Smith left", or of a quotation."""
    opens = start == 0 or (text[start - 1] in '"“(' and not text[start - 2 : start - 1].isalnum())
    if not opens:
        return False
    first, _, rest = name.partition(" ")
    if not rest and name.istitle():
        labels = text.startswith(":", start + len(name)) and names.is_common_word(name)  # Myth:
        if labels or name.lower() in referents.inner_words:
            return not _INTRODUCED.match(text, start + len(name))
        if name in referents.inner_words:
            return False
        following = nearby_words.word_after(text, start + len(name))
        plural = wordnet.lemma(name.lower(), "n") != name.lower()
        if plural and not referents.from_wiki and not following.endswith("s"):
            return True  # Songs evoke memories.
        if not referents.from_wiki and _modifies(name, following):
            return True  # Early symptoms include fever.
    if not names.is_common_word(first) or given_names.gender(first) is not None:
        return False
    if rest and _is_only_verb(first.lower()):
        return True  # Suppose Acme wins.
    if name in referents.sorts or _INTRODUCED.match(text, start + len(name)):
        return False
    return (
        not rest
        or rest in referents.sorts
        or bool(referents.identify(rest))
        or names.name_gender(rest) is not None
    )


def _is_first_name(text: str, start: int, name: str) -> bool:
    """Not the York of "born in York and Tom Hart in Leeds"."""
    located = nearby_words.word_before(text, start) in ("in", "at", "near")
    return given_names.gender(name) is not None and not located and not names.is_place(name)


def _modifies(word: str, following: str) -> bool:
    """An adjective before a noun, which is no verb of which a first name could be the subject."""
    nominal = bool(wordnet.lemmas(following, "n")) or following.endswith("ing")
    acts = given_names.gender(word) is not None and nearby_words.is_finite_verb(following)
    return wordnet.can_be(word.lower(), "a") and nominal and not acts


def _is_only_verb(word: str) -> bool:
    return not wordnet.lemmas(word, "n") and not wordnet.can_be(word, "a")


def _family(text: str, start: int, name: str, referents: Referents) -> Mention | None:
    """The Smiths; the Smith family."""
    end = start + len(name)
    if text.startswith(" family", end):
        surname, end = name, end + len(" family")
    else:
        surname = name.removesuffix(" Family") if " " in name else name.removesuffix("s")
    if surname == text[start:end] or referents.identify(text[start:end]):
        return None
    couple = referents.family(surname)
    return Mention(start, end, Kind.ADDRESS, couple) if couple else None
