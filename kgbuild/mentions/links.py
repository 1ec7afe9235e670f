"""What a link, a name in bold, or a title in italics or quotes stands for."""

import re
from functools import lru_cache

from kgbuild.document import CONCEPTS, NAMES, USER_IDS, Link, entity_key, key_title
from kgbuild.language.literals import MONTHS
from kgbuild.language.word_lists import FUNCTION_WORDS, word_list
from kgbuild.mentions import names, values
from kgbuild.mentions.markup import Marked
from kgbuild.mentions.mention import Kind, Mention, Referent
from kgbuild.mentions.piped import meant_by
from kgbuild.mentions.referents import Referents
from kgbuild.mentions.topic import is_aspect

_PERIOD = re.compile(
    rf"(?:\d\d? )?(?:{'|'.join(MONTHS)})(?: \d+)?"
    r"|(?:AD )?\d+(?:s|.. century|.. millennium)?(?: BCE?| AD| CE)?"
)
_YEAR_IN = re.compile(r"\d{4}(?:[–-]\d\d+)? in ")
_NAMESAKE_LISTS = (" (name)", " (given name)", " (surname)", " (disambiguation)")
_INTRODUCERS = word_list("mentions.introducers")
_NAME_KEY = entity_key(NAMES, "")
_NAME, _CONCEPT, _LINK = Kind.NAME, Kind.CONCEPT, Kind.LINK  # an enum is slow to look in


def marked_mention(
    text: str, mark: Marked, in_bold: Referent | None, referents: Referents
) -> Mention | None:
    """`in_bold` is whom the document names in bold. None for a span that has no markup."""
    start, end, link, bold, work = mark.start, mark.end, mark.link, mark.bold, mark.work
    name = text[start:end]
    if bold and in_bold and (not link or link.target == in_bold.key):
        if name[:1].isupper() or work:
            referents.call(in_bold, name)
        referents.named[in_bold.key, name] += 1
        return Mention(start, end, Kind.BOLD, in_bold)
    dated = not work and (name[-1].isdigit() or name[0].isdigit())
    if dated and (date := values.value_at(text, start)) and date.end >= end:
        return date
    if link:
        return _link(text, mark, link, referents)
    if not (bold or work):
        return None
    if known := referents.work(name):
        return Mention(start, end, Kind.REPEAT, known)
    return Mention(start, end, Kind.NAME, _new_work(name, referents))


def _link(text: str, mark: Marked, link: Link, referents: Referents) -> Mention | None:
    start, end, work = mark.start, mark.end, mark.work
    name = text[start:end]
    kind, key, adjective = _reading(name, link.target, work)
    if not key:
        return None
    if link.section or kind is _NAME or (name.isupper() and values.is_era(text, start)):
        return Mention(start, end, _NAME)
    if key.startswith(_NAME_KEY):
        return Mention(start, end, _NAME, referents.unlinked(name))
    referents.named[key, name] += 1
    title = key_title(key)
    if kind is _CONCEPT or (start == 0 and not work and names.is_plural_noun(name, title)):
        return Mention(start, end, _CONCEPT, Referent(key, name=title), None, adjective)
    referent = referents.referent(key, name, work)
    if kind is _LINK or referent.gender is not None:
        referents.call(referent, name)
    if referent.gender is not None:
        return Mention(start, end, kind, referent)
    if kind is not _LINK:
        referents.metonyms.note(name, referent)
    before = text[max(0, start - 16) : start].rstrip(' ,"“').rpartition(" ")[2]
    if before in _INTRODUCERS:
        referent.nouns.add(before)
    return Mention(start, end, kind, referents.metonyms.meant(text, start, name, referent))


@lru_cache(maxsize=1 << 16)
def _reading(name: str, target: str, work: bool) -> tuple[Kind, str | None, bool]:
    """A link's kind, the key of what it names, and whether it is an adjective such as French.

    The kind is NAME where the target is no entity: a year, a list, the history of something.
    """
    title = key_title(target)
    if is_aspect(title) or _PERIOD.fullmatch(title) or title.endswith(_NAMESAKE_LISTS):
        return _NAME, target, False
    forms = names.short_forms(title)
    same = name in forms or target.startswith(f"{USER_IDS}:")
    key = target if same or work or name.lower() == title.lower() else meant_by(name, target)
    if _YEAR_IN.match(title) and name[0].isdigit():
        return _NAME, target, False
    acronym = names.is_acronym(name)
    last = (forms[0] if acronym else name).rpartition(" ")[2]  # [[Extended play|EP]]
    if not work and (name.islower() or (last.islower() and last not in FUNCTION_WORDS)):
        return _CONCEPT, key, False
    if key and key.startswith(f"{CONCEPTS}:"):
        return _CONCEPT, key, False
    if name not in forms and names.is_demonym(name):
        return _CONCEPT, key, True
    return _LINK if same or acronym else Kind.PIPED, key, False


def _is_running_word(word: str) -> bool:
    return (
        len(word) > 3
        and word.islower()
        and word not in FUNCTION_WORDS
        and names.is_common_word(word)
    )


def _new_work(title: str, referents: Referents) -> Referent | None:
    """Quotes also hold speech and irony, so only a title in full capitals is taken for one."""
    is_shaped = title[0].isalnum() and title.count(",") < 2
    if referents.from_wiki or not is_shaped or any(map(_is_running_word, title.split())):
        return None
    referent = referents.referent(entity_key(NAMES, title), title, work=True)
    referents.named[referent.key, title] += 1
    return referent
