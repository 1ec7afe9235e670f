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
from kgbuild.mentions.extents import (
    RUN,
    awaits_complement,
    head_class,
    is_generic,
    is_whole_at_start,
    label_before_person,
    name_end,
)
from kgbuild.mentions.mention import Kind, Mention, Referent
from kgbuild.mentions.metonyms import is_team_for_place
from kgbuild.mentions.referents import Referents

_NUMBERED = re.compile(
    rf"(?:\d{{1,3}}(?:st|nd|rd|th)|(?<=[Tt]he )(\d{{4}}(?:[–-]\d\d)?)) ({names.NAME})"
)
_RELATIVE = re.compile(
    rf"\b(?:{'|'.join(sorted(word_list('mentions.relatives')))})(?: of|,| was| were)? "
    r"(?:[A-Z][\w. ]+ and (?:his wife,? )?)?$"
)
_SEAT = re.compile(r"(?: [IVX]+)? of ([A-Z]\w+)")
_HONOURS = re.compile(r"(?: (?![IVX]+\b)[A-Z]{2,4})+$")
_STATES = dict(pair.split(":") for pair in word_list("mentions.states"))
_NATIONAL = ("an", "ish", "ese", "ch", "ic", "i", "k")
_SPOUSE = re.compile(r" and [A-Z]\w+ ([A-Z]\w+)\b(?! [A-Z])")
_INTRODUCED = re.compile(
    r"(?:,| is) an? (?:[\w-]+ ){0,3}(?:company|firm|band|startup)\b"
    r"| (?:was founded|is based|is headquartered|acquired|bought|owns|hired|employs)\b"
)
"""What follows the name of an organisation, even one that is an ordinary word."""
_OFFICE = re.compile(rf"(?: (?:{'|'.join(sorted(OFFICES))}))+(?: |$)", re.IGNORECASE)
_office_in = lru_cache(maxsize=1 << 16)(_OFFICE.search)
_CALENDAR = frozenset([*MONTHS, *(f"{month}." for month in MONTH_NUMBERS), *WEEKDAYS])


def name_at(text: str, start: int, limit: int, referents: Referents) -> Mention | None:
    """The name that begins at `start`, or None where the capital has another reason."""
    name = _spelling(text, start, limit, referents)
    if not name or name in _CALENDAR or (name[:2].isupper() and values.is_era(text, start)):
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
    if not found or names.is_office(found[2]) or found[2] in _CALENDAR:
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
    first, space, rest = name.partition(" ")
    known = referents.longest_name(text, start, first)
    if len(name) < len(known) <= limit - start:
        return known
    if known == name or (not space and referents.is_surname(name)):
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
    elif before in KIN and (doubtful or referent is referents.topic):
        referent = None  # "his father Steve" is no Steve who was mentioned before
    elif referent and referents.is_contested(name, referent):
        referent = None
    return Mention(start, end, kind, referent, doubtful=doubtful)


def _is_of_elsewhere(text: str, end: int, bearer: Referent) -> bool:
    """Matilda of Boulogne is not the Matilda whom the page knows as "of Flanders"."""
    seat = _SEAT.match(text, end)
    by_first_name = text.endswith(bearer.name.partition(" ")[0], 0, end)
    return bool(seat and by_first_name and seat[1] not in bearer.name)


def _new(text: str, start: int, limit: int, name: str, referents: Referents) -> Mention | None:
    if _is_capitalised_by_chance(text, start, name, referents) or _is_adjective(name):
        return None
    end = start + len(name)
    titles, bare = names.split_titles(name)
    if not bare or (text.startswith(" of ", end) and _is_office(name)):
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
        if not _is_used_as_name(text, start, name, referents):
            return Mention(start, end, Kind.NAME)
    is_officer = " " in name and nearby_words.word_before(text, start) in OFFICES
    referent = referents.newcomer(name, is_officer)
    if referent.obscure and personal and _has_surname(name) and _is_relative(text, start):
        referent.obscure = False
    return Mention(start, end, Kind.NAME, referent)


def _has_surname(name: str) -> bool:
    """Relatives often go by given names alone: "his sister Carol Anne"."""
    last = names.surname(name)
    given = given_names.gender(last)
    return bool(last) and (last.endswith("s") or not given or given != names.name_gender(name))


def _is_relative(text: str, start: int) -> bool:
    return bool(_RELATIVE.search(text, max(0, start - 50), start))


@lru_cache(maxsize=1 << 16)
def _is_adjective(name: str) -> bool:
    """French; Greek-French; Spanish-language."""
    first, *rest = re.split("[ -]", name)
    if names.is_demonym(name) or not rest or not names.is_demonym(first):
        return names.is_demonym(name)
    if "-" in name and all(map(str.islower, rest)):
        return True
    return all(names.is_demonym(part) and part.endswith(_NATIONAL) for part in rest)


def _is_office(name: str) -> bool:
    head = name.rpartition(" ")[2].lower()
    return is_generic(name) and (head == "head" or names.noun_gender(head) is not None)


def _is_fragment(text: str, start: int, name: str, limit: int) -> bool:
    """The rest of the name is linked: [[Yale]] Law School; Federal Republic of [[Ethiopia]]."""
    end = start + len(name)
    if limit < min(len(text), end + 9) and awaits_complement(name, text[end:limit]):
        return True
    owned = text.endswith(("'s ", "’s "), 0, start)
    return not owned and nearby_words.follows_name(text, start) and is_generic(name)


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
    if rest[:1].islower():  # "Journal of Botany", but not "Construction of Heathrow"
        opening = names.is_common_word(first) and rest.partition(" ")[0] in FUNCTION_WORDS
        return opening and (referents.from_wiki or not is_whole_at_start(name))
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
    acts = rest or (nearby_words.acts(text, start, start + len(name)) and not name.endswith("ing"))
    if (acts and name in referents.sorts) or _INTRODUCED.match(text, start + len(name)):
        return False
    return (
        not rest
        or rest in referents.sorts
        or (rest in referents.inner_words and first.lower() in referents.inner_words)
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
