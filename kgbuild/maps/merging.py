"""Say each thing once. Only equal meanings merge, since one more word can reverse a sentence."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from kgbuild.language.word_lists import word_list
from kgbuild.maps.entity_map import Edge, Passage, Question, Status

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
    definitions = [edge for edge in equal.values() if edge.question == Question.IS]
    kept: dict[object, list[Edge]] = defaultdict(list)
    for edge in sorted(equal.values(), key=_fullness, reverse=True):
        fellows = kept[_verb(edge)]
        fuller = (other for other in fellows if _retells(edge, other))
        defining = (other for other in definitions if _is_part(edge, other))
        if other := next(chain(fuller, defining), None):
            other.related.extend(edge.evidence)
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


def _years(edge: Edge) -> frozenset[str]:
    return frozenset(re.findall(r"\b\d{4}\b", str(edge.wording)))


def _fullness(edge: Edge) -> tuple[int, int, int, int]:
    return len(_fillers(edge)), len(_years(edge)), edge.support, len(_details(edge))


def _retells(edge: Edge, fuller: Edge) -> bool:
    """ "X released Y in 1991" retells "X released Y on October 8, 1991", but not "in 1992"."""
    if not _fillers(edge) <= _fillers(fuller):
        return False
    core = (c for p in edge.event.participants if p.is_core for c in p.concepts)
    names_another = any(c.title and not c.is_entity and not c.name.islower() for c in core)
    told = _years if names_another else _details
    return told(edge) <= told(fuller)


def _is_part(edge: Edge, definition: Edge) -> bool:
    """ "X was formed in 1971" is part of "X is a band formed in Leeds in 1971"."""
    own = _details(edge) | {edge.event.verb.rpartition(" ")[2]}
    is_stated = edge.event.status == definition.event.status == Status.STATED
    return is_stated and edge.question != Question.IS and own <= _details(definition)
