"""When and where a clause's event happened."""

from collections.abc import Iterator

from kgbuild.extraction.clauses.clause import Clause
from kgbuild.extraction.clauses.mention_features import broad_class
from kgbuild.extraction.clauses.routes import conjuncts
from kgbuild.extraction.simplify import Parsed
from kgbuild.language.parser import Word


def period_of(clause: Clause, object_: Word, parsed: Parsed) -> tuple[str | None, str | None]:
    """A joined B in 2005 and C *in 2006*. A played for B *from 1931 to 1934*."""
    members = conjuncts(clause.object)
    if len(members) > 1 and sum(bool(_dates(m.under("prep"), "in", "on")) for m in members) > 1:
        return _only(_dates(object_.under("prep"), "in", "on"), parsed), None
    if time := time_of(clause, parsed):
        return time, None
    joints = list(_prepositions(clause)) if len(members) == 1 else []
    starts = _dates(joints, "from", "since")
    for word in starts:
        joints += (*word.under("prep"), *(word.head.under("prep") if word.head else ()))
    return _only(starts, parsed), _only(_dates(joints, "to", "until"), parsed)


def time_of(clause: Clause, parsed: Parsed) -> str | None:
    """A was founded by B and C *in 1921*."""
    members = clause.object.subtree() if clause.object.child("conj") else []
    dates = _dates(list(_prepositions(clause)), "in", "on")
    listed = [word for word in members if word.sort == "time"]
    if not dates and len(listed) == 1 and listed[0] is members[-1]:
        before = parsed.words[listed[0].index - 2 : listed[0].index]
        trailing = before[-1].lower in ("in", "on") and before[0].dep == "conj"
        dates = listed if trailing and clause.predicate and clause.predicate.passive else []
    return None if len(listed) > 1 else _only(dates, parsed)


def place_of(clause: Clause, object_: Word, parsed: Parsed) -> str | None:
    """A married B *in Leeds*."""
    for joint in _prepositions(clause):
        word = joint.child("pobj")
        if joint.lower not in ("in", "at") or joint.head is clause.object:
            continue
        if not word or word is object_ or word.child("conj"):
            continue
        mention = parsed.mentions.get(word)
        if mention and mention.referent and broad_class(mention) == "Place":
            return mention.referent.key
    return None


def _prepositions(clause: Clause) -> Iterator[Word]:
    """Those of the clause's verb, and of its object."""
    if clause.predicate:
        for head in (clause.predicate.verb, *clause.predicate.governors, clause.object):
            yield from head.under("prep")


def _dates(prepositions: list[Word], *wanted: str) -> list[Word]:
    objects = (w for joint in prepositions if joint.lower in wanted for w in joint.under("pobj"))
    return [word for word in objects if word.sort == "time"]


def _only(dates: list[Word], parsed: Parsed) -> str | None:
    if len(dates) != 1 or dates[0].child("conj"):
        return None
    literal = parsed.mentions[dates[0]].literal
    return literal.value if literal else None
