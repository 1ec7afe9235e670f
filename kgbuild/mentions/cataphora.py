"""A pronoun that comes before its name: "In his memoirs, Tom Hart praised the film"."""

import re

from kgbuild.mentions.anaphora import GENDERS
from kgbuild.mentions.mention import Kind, Mention

_FRONTED = re.compile(
    r"(?:(?P<own>(?:Writing in|In|For) )|[A-Z][a-z]+ (?:[a-z]{2,4} )?)(?P<pronoun>his|her) "
    r"[^,]{1,150},(?! s?he )"
)


def look_ahead(text: str, mentions: list[Mention]) -> None:
    """Mend a pronoun in an opening phrase, where the subject that follows is someone else."""
    fronted = _FRONTED.match(text)
    if not fronted:
        return
    pronoun = next((m for m in mentions if m.start == fronted.start("pronoun")), None)
    later = (m for m in mentions if m.start > fronted.end() and _may_be_person(m))
    subject = next(later, None)
    if not pronoun or not subject or subject.start > fronted.end() + 60:
        return
    if subject.referent and subject.referent is pronoun.referent:
        return
    gender = subject.referent.gender if subject.referent else None
    if gender and gender != GENDERS[fronted["pronoun"]]:
        return
    # "After his death, Tom Hart took over" may be about either.
    sure = fronted["own"] and gender is not None and subject.acts
    pronoun.referent, pronoun.doubtful = subject.referent if sure else None, True


def _may_be_person(mention: Mention) -> bool:
    referent = mention.referent
    if mention.kind in (Kind.PRONOUN, Kind.CONCEPT, Kind.DESCRIPTION) or mention.literal:
        return False
    if referent and referent.gender is not None:
        return True
    return mention.acts and not (referent and (referent.work or referent.nouns or referent.sort))
