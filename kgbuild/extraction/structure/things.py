"""The entities that a line names as values, and not merely in passing."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgbuild.classes.titles import title_class
from kgbuild.document import BARRIER, NAMES, entity_key, key_title
from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.parts import LINK, Part
from kgbuild.language.word_lists import FUNCTION_WORDS, PREPOSITIONS, word_list
from kgbuild.mentions import names

LINKED, AMONG_WORDS, PLAIN = 0.98, 0.93, 0.95
"""How often a value is right that is a link alone, a link with other words, or no link."""

NOTHING = word_list("fields.nothing")
_THINGS = word_list("fields.things")
_TEXTS = word_list("fields.texts")
_PLACES = word_list("fields.places")
_LOOSE = word_list("fields.loose")
_OFFICES = word_list("fields.offices")
_OUTCOMES = word_list("fields.outcomes")

_PREPOSITION = "|".join(sorted(PREPOSITIONS - {"of"}))
_AFTER_HEAD = rf"(?:[\"']? (?:[-–—]|{_PREPOSITION}|featuring|feat\.|\w+ of) |: )"
_ALONE = re.compile(
    rf"(?:(?:[Tt]he|[Aa]n?|and|\d+ ?[×x]) )?{LINK}(?:,? (?:Jr|Sr|Inc|et al)\b| ?[×x] ?\d+)?\.?"
)
_HEADED = re.compile(
    rf"((?:[^ {LINK}]+ |{LINK} ){{0,5}}?)\"?{LINK}"
    rf"(?:\.?|\"? ?(?:[Vv]ol\.? ?\d+,? )?#\d.*|{_AFTER_HEAD}(.+))"
)
_MEASURED = re.compile(r"(?<!\w)\d[\d,.]* $")
_RANKED = re.compile(rf"{LINK} ([^{LINK}]+)")
_PLAINLY_HEADED = re.compile(rf"([^{LINK}]+?)(?: (?:[-–—]|as) (.+)| #\d.*)?")
_EVENT = re.compile(rf"([A-Za-z]+) (at|by|in|to|into|off|near|with) (?:the )?{LINK}.*")
_PLACED = re.compile(rf"(?:(?:[Ii]n|[Aa]t) (?:the )?)?{LINK}(?: (?:in|at|on) (?:the )?{LINK})*")
_POST = re.compile(rf"(?:{LINK}|[A-Z][\w &-]{{2,40}}) (of|for|from|to) (?:the )?{LINK}")
_SITED = re.compile(rf"(?:[{LINK}{BARRIER}/ ]+ )?(?:in|at) {LINK}")
_WON = re.compile(rf"(?:\d+ ?[×x] )?{LINK} (?i:champions?|winner)")
_PAIR = re.compile(r"(.+) (?:and|&) (.+)")
_NEAR = re.compile(rf"(?:.* )?(?:[Nn]ear|[Oo]ff|[Oo]utside) (?:the )?{LINK}")


class Thing(NamedTuple):
    key: str
    confidence: float
    part: Part
    phrase: str
    note: str = ""


def things(parts: Sequence[Part], words: tuple[str, ...], page: Page) -> Iterator[Thing]:
    """The entities among a line's parts, under a label of these words."""
    phrase = labels.for_one(words)
    if phrase in _LOOSE and any(part.links for part in parts) and "×" not in parts[0].text:
        yield from _every_link(parts, phrase, page)
    elif words[-1] in _PLACES and words[-1] != "of":
        yield from _address(parts, phrase, page)
    else:
        yield from _listed(parts, words, phrase, page)


def head(part: Part, page: Page, phrase: str = "") -> Thing | None:
    """The entity that a part is, leaving aside what describes it."""
    if not part.links:
        return _plain(part, page, phrase)
    if _ALONE.fullmatch(part.shape):
        key = page.linked(*part.links[0])
        return Thing(key, LINKED, part, phrase) if key else None
    if (headed := _HEADED.fullmatch(part.shape)) and _only_describes(headed[1]):
        place = headed[1].count(LINK)
        if place and names.is_acronym(part.links[place][0]):  # John Smith OBE
            place -= 1
        text, link = part.links[place]
        if _MEASURED.search(headed[1]) and (len(text) < 5 or "." in headed[1]):
            return None  # The link is on a unit.
        key, rest = page.linked(text, link), part.text.partition(text)[2]
        return Thing(key, AMONG_WORDS, part, phrase, rest.strip(" \"'.:-–—")) if key else None
    if (ranked := _RANKED.fullmatch(part.shape)) and is_role(part.links[0][0]):
        key = page.named(ranked[1]) if names.may_be_personal(ranked[1]) else None
        return Thing(key, AMONG_WORDS, part, phrase) if key else None
    return None


def is_role(text: str) -> bool:
    """Whether it says what someone is: "Chairman", "Duke of York"."""
    noun = text.partition(" of ")[0].rpartition(" ")[2].lower()
    is_common = text.count(" ") < 1 or text[-len(noun) :].islower()
    return (
        names.is_office(text)
        or noun == "ceo"
        or (is_common and names.noun_gender(noun) is not None and not names.name_gender(text))
    )


def _only_describes(before: str) -> bool:
    """Whether words before a link leave it the head: "2 vertical", but not "Son of" or "See"."""
    words = before.lower().split()
    return not any(
        (word in FUNCTION_WORDS and word not in ("the", "a", "an", "and", "also", "later", "now"))
        or word in ("see", "vs", "vs.", "v.", "-", "–", "featuring", "feat.", BARRIER)
        or word.endswith(("'s", ":"))
        for word in words
    )


def _plain(part: Part, page: Page, phrase: str) -> Thing | None:
    found = _PLAINLY_HEADED.fullmatch(part.text)
    noun = phrase.rpartition(" ")[2]
    if not found or noun in _TEXTS or found[1].lower() in NOTHING or BARRIER in part.text:
        return None
    text = found[1].strip('"')
    if (pair := _PAIR.fullmatch(text)) and any(map(_is_full_name, pair.groups())):
        return None
    if part.title[:1].isupper() and noun not in _THINGS:
        key: str | None = page.work(part.title)
    elif len(text) < 3 and text not in ("US", "UK"):
        key = None
    elif noun in ("language", "languages") and names.is_demonym(text):
        key = page.named(text) and entity_key(NAMES, f"{text} language")
    elif text.isalpha() and text.istitle() and _is_for_people(noun):
        key = page.bearer(text) or _linked_only(page.named(text))
    else:
        key = (page.concept(text) if noun in _THINGS else None) or page.named(text)
    return Thing(key, PLAIN, part, phrase, found[2] or "") if key else None


def _is_full_name(text: str) -> bool:
    return " " in text and names.name_gender(text) is not None


def asks_for_a_name(noun: str) -> bool:
    return noun in _PLACES or _is_for_people(noun)


def _is_for_people(noun: str) -> bool:
    return noun in ("lyrics", "music", "starring") or names.noun_gender(noun) is not None


def _linked_only(key: str | None) -> str | None:
    """A bare "Susan" or "Davis" names nobody to one who has not read the page."""
    return None if not key or key.startswith(f"{NAMES}:") else key


def _listed(
    parts: Sequence[Part], words: tuple[str, ...], phrase: str, page: Page
) -> Iterator[Thing]:
    is_many = phrase != " ".join(words)
    takes_roles = words[-1] in _THINGS or labels.singular(words[-1]) in _OFFICES
    last: Thing | None = None
    for number, part in enumerate(parts):
        is_awarded_work = part.title and phrase.endswith(" award")
        found = list(_in_part(part, phrase, page)) if part.text and not is_awarded_work else []
        if not found:
            if FUNCTION_WORDS.isdisjoint(part.shape.lower().split()):
                continue
            return  # What follows may belong to this part: "Son of a miller, Bergen".
        thing = found[0]
        if parts[1:] and not takes_roles and _is_for_a_role(part, parts):
            continue
        if last and part.after_comma:
            if not is_many and not takes_roles and _lies_in(last, thing):
                where = (
                    "location"
                    if words[-1] in ("city", "village", "country")
                    else f"{phrase} location"
                )
                placed = _address(parts[number:], where, page)
                yield from (own for own in placed if _is_place(key_title(own.key)))
                return
            if not is_many and _is_person(last) and _is_affiliation(thing):
                return  # Ann Lee, Labour Party
            if last.note and last.part.shape != part.shape:
                return
        yield from found
        if found[-1].phrase != phrase and phrase not in _OFFICES:
            return
        last = thing


def _is_person(thing: Thing) -> bool:
    return names.name_gender(key_title(thing.key)) is not None


def _is_affiliation(thing: Thing) -> bool:
    return title_class(key_title(thing.key)) in (
        "PoliticalParty",
        "University",
    ) or names.is_demonym(thing.part.text)


def _is_for_a_role(part: Part, parts: Sequence[Part]) -> bool:
    """The "Chairman" of "Ann Lee, Chairman"."""
    return is_role(part.text) and not all(is_role(other.text) for other in parts[:4])


def _in_part(part: Part, phrase: str, page: Page) -> Iterator[Thing]:
    if phrase in _OFFICES and (post := _POST.fullmatch(part.shape)):
        yield from _post(part, post[1], phrase, page)
    elif thing := head(part, page, phrase) or _won(part, phrase, page):
        yield thing
        if thing.note and _SITED.fullmatch(part.shape):
            yield from _site(part, phrase, page)
    elif phrase in _OUTCOMES and (thing := _outcome(part, page)):
        yield thing
    elif _SITED.fullmatch(part.shape):
        yield from _site(part, phrase, page)
    elif (
        not part.links
        and (pair := _PAIR.fullmatch(part.text))
        and any(map(_is_full_name, pair.groups()))
    ):
        keys = filter(None, (page.named(name) for name in pair.groups() if " " in name))
        yield from (Thing(key, PLAIN, part, phrase) for key in keys)


def _post(part: Part, preposition: str, phrase: str, page: Page) -> Iterator[Thing]:
    """ "Governor of Leyte" is an office, and makes its holder governor of a place."""
    where, link = part.links[-1]
    role = part.text.rpartition(where)[0].removesuffix("the ").strip().lower()
    if phrase == "office" and (key := page.named(part.text)):
        yield Thing(key, PLAIN, part, phrase)
    is_post = is_role(role.removesuffix(f" {preposition}").title()) and role.count(" ") < 4
    if is_post and "&" not in role and (key := page.linked(where, link)):
        yield Thing(key, AMONG_WORDS, part, role)


def _site(part: Part, phrase: str, page: Page) -> Iterator[Thing]:
    """A road's terminus is "Route 12 in Utica"."""
    key = page.linked(*part.links[-1])
    if key and _is_place(key_title(key)):
        yield Thing(key, AMONG_WORDS, part, f"{phrase} location")


def _won(part: Part, phrase: str, page: Page) -> Thing | None:
    """3× Super Bowl champion"""
    key = page.linked(*part.links[0]) if _WON.fullmatch(part.shape) else None
    return Thing(key, AMONG_WORDS, part, "won") if key and phrase not in _OUTCOMES else None


def _lies_in(first: Thing, second: Thing) -> bool:
    """Whether "A, B" is an address and no list: "Harland and Wolff, Belfast"."""
    inner, outer = key_title(first.key), key_title(second.key)
    if names.is_country(outer) or names.is_region(outer):
        return not names.is_country(inner) and not (
            names.is_region(inner) and not names.is_country(outer)
        )
    return _is_place(outer) and not _is_place(inner)


def _is_place(title: str) -> bool:
    return names.is_place(title) or names.is_region(title.rpartition(", ")[2])


def _address(parts: Sequence[Part], phrase: str, page: Page) -> Iterator[Thing]:
    """Whoever is born in "Durham, North Carolina" is born in both."""
    for number, part in enumerate(parts):
        if _PLACED.fullmatch(part.shape):
            keys = (page.linked(*link) for link in part.links)
            yield from (Thing(key, LINKED, part, phrase) for key in keys if key)
        elif _NEAR.fullmatch(part.shape):
            if key := page.linked(*part.links[-1]):
                near = {"birth place": "born near", "death place": "died near"}.get(phrase, "near")
                yield Thing(key, AMONG_WORDS, part, near)
        elif thing := head(_with_region(part, parts[number + 1 :]), page, phrase):
            yield thing
        elif part.links and not FUNCTION_WORDS.isdisjoint(part.shape.lower().split()):
            return


def _with_region(part: Part, following: Sequence[Part]) -> Part:
    """A plain "Portland" before "Maine" is "Portland, Maine"."""
    region = following[0].text if following and following[0].after_comma and not part.links else ""
    if (
        not region
        or not names.is_region(region)
        or names.is_country(region)
        or names.is_region(part.text)
    ):
        return part
    return part._replace(text=f"{part.text}, {region}")


def _every_link(parts: Sequence[Part], phrase: str, page: Page) -> Iterator[Thing]:
    for part in parts:
        if thing := head(part, page, phrase):
            yield thing
        elif part.links and (key := page.linked(*part.links[-1 if phrase == "known for" else 0])):
            yield Thing(key, AMONG_WORDS, part, phrase)


def _outcome(part: Part, page: Page) -> Thing | None:
    """Scuttled in the Strait of Kerch"""
    event = _EVENT.fullmatch(part.shape)
    verb = event[1].lower() if event else ""
    if not event or not (labels.is_participle(verb) or verb in ("sunk", "sold", "lost")):
        return None
    key = page.linked(*part.links[0])
    return Thing(key, AMONG_WORDS, part, f"{verb} {event[2]}") if key else None
