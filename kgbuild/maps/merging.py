"""Say each thing once. Only equal meanings merge, since one more word can reverse a sentence."""

import re
from collections import defaultdict
from collections.abc import Iterable

from kgbuild.language.word_lists import word_list
from kgbuild.maps.entity_map import Edge, Passage, Status

_IDLE = word_list("maps.idle")


def merge_passages(passages: Iterable[Passage]) -> list[Passage]:
    """Copies of a sentence are one passage, if its names and pronouns mean the same in each."""
    kept: dict[object, Passage] = {}
    for passage in passages:
        key = (passage.text, tuple((r.start, r.name, r.is_entity) for r in passage.references))
        twin = kept.setdefault(key, passage)
        kept[key] = twin._replace(
            citations=tuple(dict.fromkeys(twin.citations + passage.citations))
        )
    return list(kept.values())


def merge_edges(edges: Iterable[Edge]) -> list[Edge]:
    """Equal statements pool their evidence. One that says less folds into a fuller one."""
    equal: dict[object, Edge] = {}
    for edge in edges:
        twin = equal.setdefault((_verb(edge), _fillers(edge), _details(edge)), edge)
        if twin is not edge:
            twin.evidence.extend(edge.evidence)
    kept: dict[object, list[Edge]] = defaultdict(list)
    for edge in sorted(equal.values(), key=_fullness, reverse=True):
        fellows = kept[_verb(edge)]
        if fuller := next((other for other in fellows if _retells(edge, other)), None):
            fuller.related.extend(edge.evidence)
        else:
            fellows.append(edge)
    standing = {id(edge) for fellows in kept.values() for edge in fellows}
    return [edge for edge in equal.values() if id(edge) in standing]


def _verb(edge: Edge) -> tuple[str, ...]:
    """ "Hopes to buy" and "refused to buy" are both only possible, and yet differ."""
    event = edge.event
    return event.predicate, "" if event.status == Status.STATED else event.verb


def _fillers(edge: Edge) -> frozenset[tuple[str, str]]:
    """Who has which role, in whatever voice."""
    return frozenset(
        (participant.label, name.casefold())
        for participant in edge.event.participants
        if participant.is_core
        for name in [concept.name for concept in participant.concepts] or participant.words
    )


def _details(edge: Edge) -> frozenset[str]:
    """The statement's words, but for its verb's."""
    text = str(edge.wording).replace(edge.event.verb, "", 1)
    return frozenset(re.findall(r"\w+", text.casefold())) - _IDLE


def _particulars(edge: Edge) -> frozenset[str]:
    """Names and numbers tell two events of one kind apart."""
    return frozenset(re.findall(r"\b[A-Z\d]\w*", str(edge.wording)))


def _fullness(edge: Edge) -> tuple[int, int, int, int]:
    return len(_fillers(edge)), len(_particulars(edge)), edge.support, -len(_details(edge))


def _retells(edge: Edge, fuller: Edge) -> bool:
    """ "X released Y in 1991" retells "X released Y on October 8, 1991"."""
    if not _fillers(edge) <= _fillers(fuller):
        return False
    names_another = edge.concept.title and len(_fillers(edge)) > 1
    told = _particulars if names_another else _details
    return told(edge) <= told(fuller)
