"""The entities that a line names as its values, and not merely in passing."""

import re
from collections.abc import Iterator, Sequence

from kgbuild.classes import CLASSES, title_class
from kgbuild.document import BARRIER, key_title
from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.page import Page
from kgbuild.extraction.structure.values import heads, places
from kgbuild.extraction.structure.values.heads import AMONG_WORDS, PLAIN, Thing, head, is_role
from kgbuild.extraction.structure.values.parts import LINK, Part
from kgbuild.language.word_lists import word_list
from kgbuild.mentions import names

_PLACES = word_list("fields.places")
_AMOUNTS = word_list("fields.amounts")
_LOOSE = word_list("fields.loose")
_OFFICES = word_list("fields.offices")
_OUTCOMES = word_list("fields.outcomes")

_CALLINGS = ("occupation", "profession")
_EMPLOYERS = {name for name in CLASSES if CLASSES.is_within(name, "Organisation")}
_INSTITUTIONS = tuple(sorted(word_list("fields.institutions")))
_STATE = re.compile("[A-Z]{2}")
_EVENT = re.compile(rf"([A-Za-z]+) (at|by|in|to|into|off|near|with) (?:the )?{LINK}.*")
_POST = re.compile(rf"(?:{LINK}|[A-Z][\w &-]{{2,40}}) (of|for|from|to) (?:the )?{LINK}")
_SITED = re.compile(rf"(?:[{LINK}{BARRIER}/ ]+ )?(?:in|at) {LINK}")
_WON = re.compile(rf"(?:\d+ ?[×x] )?{LINK} (?i:champions?|winner)")


def things(parts: Sequence[Part], words: tuple[str, ...], page: Page) -> Iterator[Thing]:
    """The entities among a line's parts, under a label of these words."""
    phrase = labels.for_one(words)
    if labels.head_noun(words) in _AMOUNTS:
        return iter(())
    if phrase in _LOOSE and any(part.links for part in parts) and "×" not in parts[0].text:
        return _every_link(parts, phrase, page)
    if words[-1] in _PLACES:
        return places.address(parts, phrase, page)
    return _listed(parts, phrase, phrase != " ".join(words), page)


def asks_for_a_name(noun: str) -> bool:
    return noun in _PLACES or heads.is_for_people(noun)


def _every_link(parts: Sequence[Part], phrase: str, page: Page) -> Iterator[Thing]:
    """Known for: Acting in [[Emma]]"""
    for part in parts:
        if thing := head(part, phrase, page):
            yield thing
        elif part.links and (key := page.linked(*part.links[-1 if phrase == "known for" else 0])):
            yield Thing(key, AMONG_WORDS, part, phrase)


def _listed(parts: Sequence[Part], phrase: str, is_plural: bool, page: Page) -> Iterator[Thing]:
    """A comma may go on with the list, or say more about the value before it."""
    noun = phrase.rpartition(" ")[2]
    takes_roles = noun in heads.COMMON_NOUNS or noun in _OFFICES
    last: Thing | None = None
    for number, part in enumerate(parts):
        found = list(_in_part(part, phrase, page)) if part.text else []
        if not found and part.is_wordy:
            return  # Son of a miller, Bergen
        if not found or (parts[1:] and not takes_roles and _only_a_role(part, parts)):
            continue
        if last and part.after_comma:
            if not is_plural and not takes_roles and places.lies_in(last, found[0]):
                yield from _whereabouts(parts[number:], phrase, page)
                return
            if _describes(found[0], last, is_plural):
                return
        yield from found
        if found[-1].phrase != phrase and phrase not in _OFFICES:
            return
        last = found[0]


def _only_a_role(part: Part, parts: Sequence[Part]) -> bool:
    """The "Chairman" of "Ann Lee, Chairman"."""
    return is_role(part.text) and not all(is_role(other.text) for other in parts[:4])


def _describes(thing: Thing, last: Thing, is_plural: bool) -> bool:
    """Ann Lee, Labour Party; Ann Lee as Emma, Harriet"""
    if last.note:
        return last.part.shape != thing.part.shape
    if is_plural or names.name_gender(key_title(last.key)) is None:
        return False
    kind = title_class(key_title(thing.key))
    return kind in ("PoliticalParty", "University") or names.is_demonym(thing.part.text)


def _whereabouts(parts: Sequence[Part], phrase: str, page: Page) -> Iterator[Thing]:
    """Of "Builder: Harland and Wolff, Belfast", where the builder is."""
    where = "location" if phrase.endswith(("city", "village", "country")) else f"{phrase} location"
    found = places.address([part for part in parts if part.text[:1].isupper()], where, page)
    return (thing for thing in found if places.is_place(thing.key))


def _in_part(part: Part, phrase: str, page: Page) -> Iterator[Thing]:
    if part.title and phrase.endswith(" award"):
        return  # It is the work that won.
    if phrase in _OFFICES and (post := _POST.fullmatch(part.shape)):
        yield from _post(part, post[1], phrase, page)
        return
    event = _outcome if phrase in _OUTCOMES else _title_won
    thing = head(part, phrase, page) or event(part, page)
    if thing and phrase.endswith(_INSTITUTIONS) and _is_town(thing.key):
        return
    if thing and phrase in _CALLINGS and title_class(key_title(thing.key)) in _EMPLOYERS:
        return  # Chairman, Acme Records
    if thing:
        is_room = phrase == "office" and names.is_place(key_title(thing.key))
        yield thing._replace(phrase="office location") if is_room else thing
    if _SITED.fullmatch(part.shape) and (not thing or thing.note):
        yield from _site(part, phrase, page)
    for key in filter(None, map(page.named, () if thing else heads.two_people(part))):
        yield Thing(key, PLAIN, part, phrase)


def _is_town(key: str) -> bool:
    name, _, region = key_title(key).rpartition(", ")
    return (
        bool(name)
        and (names.is_region(region) or _STATE.fullmatch(region) is not None)
        and name.count(" ") < 2
        and title_class(name) not in ("School", "University")
    )


def _post(part: Part, preposition: str, phrase: str, page: Page) -> Iterator[Thing]:
    """ "Governor of [[Leyte]]" is an office, and makes its holder governor of a place."""
    where, link = part.links[-1]
    role = part.text.rpartition(where)[0].removesuffix("the ").strip().lower()
    if phrase == "office" and (key := page.named(part.text)):
        yield Thing(key, PLAIN, part, phrase)
    is_post = is_role(role.removesuffix(f" {preposition}").title()) and role.count(" ") < 4
    if is_post and "&" not in role and (key := page.linked(where, link)):
        yield Thing(key, AMONG_WORDS, part, role)


def _site(part: Part, phrase: str, page: Page) -> Iterator[Thing]:
    """Terminus: Route 12 in [[Utica]]"""
    key = page.linked(*part.links[-1])
    if key and places.is_place(key):
        yield Thing(key, AMONG_WORDS, part, f"{phrase} location")


def _title_won(part: Part, page: Page) -> Thing | None:
    """3× [[Super Bowl]] champion"""
    key = page.linked(*part.links[0]) if _WON.fullmatch(part.shape) else None
    return Thing(key, AMONG_WORDS, part, "won") if key else None


def _outcome(part: Part, page: Page) -> Thing | None:
    """Scuttled in the [[Strait of Kerch]]"""
    event = _EVENT.fullmatch(part.shape)
    key = event and labels.is_participle(event[1].lower()) and page.linked(*part.links[0])
    return (
        Thing(key, AMONG_WORDS, part, f"{event[1].lower()} {event[2]}") if event and key else None
    )
