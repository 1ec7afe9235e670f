"""What a link, a name in bold, or a title in italics or quotes stands for."""

import re
from functools import lru_cache

from kgbuild.document import NAMES, USER_IDS, entity_key, key_title
from kgbuild.language.literals import MONTHS
from kgbuild.language.word_lists import FUNCTION_WORDS, word_list
from kgbuild.mentions import names, values
from kgbuild.mentions.markup import Marked
from kgbuild.mentions.mention import Kind, Mention, Referent
from kgbuild.mentions.referents import Referents
from kgbuild.mentions.topic import is_aspect

_PERIOD = re.compile(
    rf"(?:\d\d? )?(?:{'|'.join(MONTHS)})(?: \d+)?"
    r"|(?:AD )?\d+(?:s|.. century|.. millennium)?(?: BCE?| AD| CE)?"
)
_INTRODUCERS = word_list("mentions.introducers")


def marked_mention(
    text: str, mark: Marked, in_bold: Referent | None, referents: Referents
) -> Mention | None:
    """`in_bold` is whom the document names in bold. None for a span that has no markup."""
    start, end, link, bold, work = mark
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
        return _link(text, mark, link.target, link.section, referents)
    if not (bold or work):
        return None
    if known := referents.work(name):
        return Mention(start, end, Kind.REPEAT, known)
    return Mention(start, end, Kind.NAME, _new_work(name, referents))


def _link(text: str, mark: Marked, target: str, section: bool, referents: Referents) -> Mention:
    start, end, _, _, work = mark
    name, title = text[start:end], key_title(target)
    kind = _link_kind(name, target, work)
    if section or kind == Kind.NAME or values.is_era(text, start):
        return Mention(start, end, Kind.NAME)
    referents.named[target, name] += 1
    if kind == Kind.CONCEPT or (start == 0 and not work and names.is_plural_noun(name, title)):
        return Mention(start, end, Kind.CONCEPT, Referent(target, name=title))
    if names.is_demonym(name) and name not in names.short_forms(title):
        return Mention(start, end, Kind.CONCEPT, Referent(target, name=title), doubtful=True)
    referent = referents.referent(target, name, work)
    if kind == Kind.LINK or referent.gender is not None:
        referents.call(referent, name)
    if referent.gender is None:
        before = text[max(0, start - 16) : start].rstrip(' ,"“').rpartition(" ")[2]
        if before in _INTRODUCERS:
            referent.nouns.add(before)
    return Mention(start, end, kind, referent)


@lru_cache(maxsize=1 << 16)
def _link_kind(name: str, target: str, work: bool) -> Kind:
    """NAME where the target is no entity: a year, a list, the history of something."""
    title = key_title(target)
    if is_aspect(title) or _PERIOD.fullmatch(title):
        return Kind.NAME
    meant = names.short_forms(title)[0] if names.is_acronym(name) else name  # [[Extended play|EP]]
    last = meant.rpartition(" ")[2]
    if not work and (name.islower() or (last.islower() and last not in FUNCTION_WORDS)):
        return Kind.CONCEPT
    same = name in names.short_forms(title) or target.startswith(f"{USER_IDS}:")
    return Kind.LINK if same or names.is_acronym(name) else Kind.PIPED


def _new_work(title: str, referents: Referents) -> Referent | None:
    """Quotes also hold speech and irony, so only a title in full capitals is taken for one."""
    if referents.from_wiki or any(len(word) > 3 and word.islower() for word in title.split()):
        return None
    referent = referents.referent(entity_key(NAMES, title), title, work=True)
    referents.named[referent.key, title] += 1
    return referent
