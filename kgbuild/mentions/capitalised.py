"""Names without markup: runs of capitalised words, and whom they mean."""

import re
from functools import lru_cache

from kgbuild.language import given_names
from kgbuild.language.literals import MONTHS
from kgbuild.language.word_lists import (
    FUNCTION_WORDS,
    KIN,
    OFFICES,
    word_list,
)
from kgbuild.mentions import names, nearby_words, values
from kgbuild.mentions.bearers import Identity
from kgbuild.mentions.extents import (
    awaits_complement,
    head_class,
    is_generic,
    label_before_person,
    name_end,
)
from kgbuild.mentions.mention import Kind, Mention, Referent
from kgbuild.mentions.metonyms import is_team_for_place
from kgbuild.mentions.names import CALENDAR, RUN
from kgbuild.mentions.ordinary_words import (
    is_adjective,
    is_capitalised_by_chance,
    is_post,
    is_used_as_name,
)
from kgbuild.mentions.referents import Referents

_MONTHS, _MONTH = tuple(MONTHS), "|".join(MONTHS)
_NUMBERED = re.compile(
    rf"(?:\d{{1,3}}(?:st|nd|rd|th)|(?<=[Tt]he )(\d{{4}}(?:[–-]\d\d)?)) ({names.NAME})"
)
_RELATIVE = re.compile(
    rf"\b(?:{'|'.join(sorted(word_list('mentions.relatives')))})(?: of|,| was| were)? "
    r"(?:[A-Z][\w. ]+ and (?:his wife,? )?)?$"
)
_INTO_DATE = re.compile(rf"[ -](?:\d\d? (?:{_MONTH}) \d|(?:{_MONTH}) \d\d?\b)")
"""Where a run of capitals takes in a month: "married Ann Lee March 10"."""
_SEAT = re.compile(r"(?: [IVX]+)? of ([A-Z]\w+)")
_HONOURS = re.compile(r"(?: (?![IVX]+\b)[A-Z]{2,4})+$")
_STATES = dict(pair.split(":") for pair in word_list("mentions.states"))
_SPOUSE = re.compile(r" and [A-Z]\w+ ([A-Z]\w+)\b(?! [A-Z])")
_OFFICE = re.compile(rf"(?: (?:{'|'.join(sorted(OFFICES))}))+(?: |$)", re.IGNORECASE)
_office_in = lru_cache(maxsize=1 << 16)(_OFFICE.search)


def name_at(text: str, start: int, limit: int, referents: Referents) -> Mention | None:
    """The name that begins at `start`, or None where the capital has another reason."""
    name = _spelling(text, start, limit, referents)
    if not name or name in CALENDAR or (name[:2].isupper() and values.is_era(text, start)):
        return None
    if name in _STATES and _follows_town(text, start, referents):
        return Mention(start, start + len(name), Kind.NAME, referents.newcomer(_STATES[name]))
    mention = (
        (text.endswith(("the ", "The "), 0, start) and _family(text, start, name, referents))
        or _known(text, start, name, referents)
        or _new(text, start, limit, name, referents)
    )
    if mention and (referent := mention.referent) and referent.gender is None:
        if is_team_for_place(text, start, name, referent):
            return Mention(start, mention.end, Kind.NAME, referents.unlinked(name))
        if referents.from_wiki:
            mention.referent = referents.metonyms.meant(text, start, name, referent)
    return mention


def _follows_town(text: str, start: int, referents: Referents) -> bool:
    """Richmond, VA; but not Ann Lee, MD."""
    last = referents.last_mention
    town = last.referent if last and text[last.end : start] == ", " else None
    if not town or town.gender is not None or town.work:
        return False
    return town.sort == "place" or names.is_place(town.name) or ", " in town.name


def numbered_name_at(text: str, start: int, limit: int, referents: Referents) -> Mention | None:
    """The 4th Infantry Division; the 1998 World Cup; but not the 9th President."""
    found = _NUMBERED.match(text, start, limit)
    if not found or names.is_office(found[2]) or found[2] in CALENDAR:
        return None
    kind = head_class(found[2])
    if found[1]:
        fits = kind in ("Competition", "Festival", "Election")
    else:
        fits = bool(kind) or (" " in found[2] and names.is_common_word(found[2].split()[0]))
    if not fits:
        return None
    name = text[start : name_end(text, found.start(2), found.end(), limit, plain=False)]
    return _known(text, start, name, referents) or Mention(
        start, start + len(name), Kind.NAME, referents.newcomer(name)
    )


def _spelling(text: str, start: int, limit: int, referents: Referents) -> str:
    run = RUN.match(text, start, limit)
    if not run:
        return ""
    name = run[0]
    if name.endswith(_MONTHS) and (date := _INTO_DATE.search(text, start, run.end() + 4)):
        return text[start : date.start()]
    first, space, rest = name.partition(" ")
    known = referents.longest_name(text, start, first)
    if len(name) < len(known) <= limit - start:
        return known
    if known == name or (not space and name in referents.bearers.surnames):
        ends = referents.from_wiki or not space
        return name if ends else text[start : name_end(text, start, run.end(), limit, True)]
    if first.lower() in FUNCTION_WORDS and not names.is_acronym(first):
        if not space or not nearby_words.is_own_word(text, start) or referents.identify(rest):
            return ""
    elif space:
        if first.lower() in OFFICES and nearby_words.follows_name(text, start):
            return ""  # the office in "Apple CEO Tim Cook" is left for the parser to see
        office = _office_in(name)
        if office and first.lower() not in OFFICES:
            holder = name[office.end() :]
            linked = not holder and run.end() + 1 == limit
            full = " " in holder and not holder.startswith("League ")
            if full or referents.identify(holder) or linked:
                return name[: office.start()]
        if (label := label_before_person(name)) is not None:
            return name[:label].rstrip()
    return text[start : name_end(text, start, run.end(), limit, not referents.from_wiki)]


def _known(text: str, start: int, name: str, referents: Referents) -> Mention | None:
    identity = referents.identify(name)
    if not identity:
        return None
    kind, referent, doubtful = identity
    end = start + len(name)
    if referent and referent.gender and " " not in name and _is_of_elsewhere(text, end, referent):
        return Mention(start, end, Kind.NAME)
    if kind is not Kind.PARTIAL:
        return Mention(start, end, kind, referent, None, doubtful)
    before = nearby_words.word_before(text, start).rstrip(",")
    if before in ("in", "at", "near") and text[end : end + 1] not in ("'", "’"):
        kind, referent = Kind.NAME, None  # a place that is named after the person
    elif referent and (
        _is_new_relative(before, name, identity, referents)
        or referents.is_contested(name, referent)
    ):
        referent = None
    return Mention(start, end, kind, referent, doubtful=doubtful)


def _is_new_relative(noun: str, name: str, identity: Identity, referents: Referents) -> bool:
    """ "His brother George" is no George who was mentioned before, nor Henry George."""
    _, bearer, doubtful = identity
    if bearer is referents.topic:
        return noun in KIN
    surname = bool(bearer and bearer.name.endswith(f" {name}"))
    unsure = doubtful or (surname and given_names.gender(name) is not None)
    return unsure and noun.removesuffix("s") in KIN


def _is_of_elsewhere(text: str, end: int, bearer: Referent) -> bool:
    """Matilda of Boulogne is not the Matilda whom the page knows as "of Flanders"."""
    seat = _SEAT.match(text, end)
    by_first_name = text.endswith(bearer.name.partition(" ")[0], 0, end)
    return bool(seat and by_first_name and seat[1] not in bearer.name)


def _new(text: str, start: int, limit: int, name: str, referents: Referents) -> Mention | None:
    if is_capitalised_by_chance(text, start, name, referents) or is_adjective(name):
        return None
    end = start + len(name)
    if nickname := names.NICKNAME.search(name):
        return _nicknamed(text, start, name, nickname, referents)
    titles, bare = names.split_titles(name)
    if not bare or (text.startswith(" of ", end) and is_post(name)):
        return None  # "Duke of York" is a phrase about York
    last = bare.rpartition(" ")[2]
    personal = names.name_gender(name) is not None
    if titles and bare[0].isalpha() and (personal or not names.is_common_word(last)):
        referent = referents.newcomer(bare if " " in bare else name)
        referent.gender = names.noun_gender(titles[-1]) or referent.gender or ""
        referents.call(referent, name)
        return Mention(start, end, Kind.NAME, referent)
    if personal and (shorter := _HONOURS.sub("", name)).count(" "):
        name = shorter
    if referents.from_wiki and _is_fragment(text, start, name, limit):
        return Mention(start, end, Kind.NAME)
    if (spouse := _SPOUSE.match(text, end)) and _is_first_name(text, start, name):
        name = f"{name} {spouse[1]}"  # Mary and John Smith
    if " " not in name and names.is_mere_word(name):
        definite = text[max(0, start - 5) : start].lower().endswith(("the ", "this "))
        if definite and not referents.from_wiki and (fuller := referents.headed_by(name)):
            return Mention(start, end, Kind.REPEAT, fuller)
        if not is_used_as_name(text, start, name, referents):
            return Mention(start, end, Kind.NAME)
    is_officer = " " in name and nearby_words.word_before(text, start) in OFFICES
    referent = referents.newcomer(name, is_officer)
    if referent.obscure and personal and _has_surname(name) and _is_relative(text, start):
        referent.obscure = False
    return Mention(start, end, Kind.NAME, referent)


def _nicknamed(
    text: str, start: int, name: str, nickname: re.Match[str], referents: Referents
) -> Mention:
    """Robert "Bobby" Hart is Robert Hart and Bobby Hart; on the page of a Bobby, its subject."""
    end, short, topic = start + len(name), nickname[0][2:-1], referents.topic
    if topic and topic.gender is not None and topic.name.startswith(f"{short} "):
        return Mention(start, end, Kind.PARTIAL, topic, doubtful=True)
    formal = names.without_honours(name)
    for form in (formal, short + name[nickname.end() :]):
        if identity := referents.identify(form):
            return Mention(start, end, identity[0], identity[1], doubtful=identity[2])
    person = referents.newcomer(formal, person=True)
    person.obscure &= not _is_relative(text, start)
    return Mention(start, end, Kind.NAME, person)


def _has_surname(name: str) -> bool:
    """Relatives often go by given names alone: "his sister Carol Anne"."""
    last = names.surname(name)
    given = given_names.gender(last)
    return bool(last) and (last.endswith("s") or not given or given != names.name_gender(name))


def _is_relative(text: str, start: int) -> bool:
    return bool(_RELATIVE.search(text, max(0, start - 50), start))


def _is_fragment(text: str, start: int, name: str, limit: int) -> bool:
    """The rest of the name is linked: [[Yale]] Law School; Federal Republic of [[Ethiopia]]."""
    end = start + len(name)
    if limit < min(len(text), end + 9) and awaits_complement(name, text[end:limit]):
        return True
    owned = text.endswith(("'s ", "’s "), 0, start)
    return not owned and nearby_words.follows_name(text, start) and is_generic(name)


def _is_first_name(text: str, start: int, name: str) -> bool:
    """Not the York of "born in York and Tom Hart in Leeds"."""
    located = nearby_words.word_before(text, start) in ("in", "at", "near")
    return given_names.gender(name) is not None and not located and not names.is_place(name)


def _family(text: str, start: int, name: str, referents: Referents) -> Mention | None:
    """The Smiths; the Smith family."""
    end = start + len(name)
    if text.startswith(" family", end):
        surname, end = name, end + len(" family")
    else:
        surname = name.removesuffix(" Family") if " " in name else name.removesuffix("s")
    if surname == text[start:end] or referents.identify(text[start:end]):
        return None
    couple = referents.bearers.family(surname)
    return Mention(start, end, Kind.ADDRESS, couple) if couple else None
