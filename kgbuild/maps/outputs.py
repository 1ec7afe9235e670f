"""A map as JSON, and as a summary for the terminal."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from kgbuild.maps.entity_map import Edge, EntityMap, Event, Evidence, Passage


def as_json(entity_map: EntityMap) -> dict[str, Any]:
    """Edges name events, and events name passages, by their positions in the lists."""
    passages = {id(passage): number for number, passage in enumerate(entity_map.passages)}
    events = {id(event): number for number, event in enumerate(entity_map.events)}
    return {
        "entity": entity_map.entity,
        "title": entity_map.title,
        "documents": entity_map.documents,
        "edges": [_edge(edge, events) for edge in entity_map.edges],
        "events": [_event(event, passages[id(event.passage)]) for event in entity_map.events],
        "passages": list(map(_passage, entity_map.passages)),
        "left_out": entity_map.left_out,
    }


def summary(entity_map: EntityMap, top: int) -> Iterator[str]:
    """The `top` edges of each question, under their groups."""
    counts = (
        counted(len(entity_map.edges), "edge"),
        counted(len(entity_map.passages), "sentence"),
        counted(entity_map.documents, "document"),
    )
    yield "{}: {} from {} in {}".format(entity_map.entity, *counts)
    for question, run in groupby(entity_map.edges, lambda edge: edge.question):
        edges = list(run)
        yield ""
        yield question.capitalize()
        groups = defaultdict(list)
        for edge in edges[:top]:
            groups[edge.group].append(edge)
        for group in sorted(groups, key=lambda group: not group):
            if titled := group or (len(groups) > 1 and "other"):
                yield f"  {titled}"
            for edge in groups[group]:
                support = f"  ({edge.support} documents)" if edge.support > 1 else ""
                before, concept, after = edge.wording
                yield f"    {before}[{concept}]{after}{support}"
        if len(edges) > top:
            yield f"  and {len(edges) - top} more"


def omissions(entity_map: EntityMap) -> Iterator[str]:
    """What the edges do not show, in sentences for a reader."""
    cited = (found for edge in entity_map.edges for found in (*edge.evidence, *edge.related))
    silent = len(entity_map.passages) - len({id(found.event.passage) for found in cited})
    if silent:
        yield (
            f"{counted(silent, 'sentence')} gave no edge: {entity_map.entity} has no part in an"
            " event there, or the clause could not be read whole."
        )
    if reasons := [f"{reason} ({count:,})" for reason, count in entity_map.left_out.items()]:
        yield f"Left out: {'; '.join(reasons)}."


def why_empty(entity_map: EntityMap) -> str:
    if not entity_map.passages:
        return f"There is nothing to draw: no sentence about {entity_map.entity} could be read."
    return (
        f"There is nothing to draw. A map shows what {entity_map.entity} does and what is done to"
        " it, and its sentences only name it in passing."
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _edge(edge: Edge, events: dict[int, int]) -> dict[str, Any]:
    return {
        "question": edge.question.value,
        "statement": str(edge.wording),
        "wording": list(edge.wording),
        "predicate": edge.event.sense,
        "status": edge.event.status.value,
        "entity_role": edge.entity_role,
        "concept": edge.concept.name,
        "concept_role": edge.concept_role,
        "group": edge.group,
        "documents": edge.support,
        "also": [{"question": q.value, "wording": list(wording)} for q, wording in edge.also],
        "evidence": [_evidence(found, events) for found in edge.evidence],
        "related": [_evidence(found, events) for found in edge.related],
    }


def _evidence(evidence: Evidence, events: dict[int, int]) -> dict[str, Any]:
    event, entity, concept = evidence
    return {
        "event": events[id(event)],
        "sentence": event.passage.text,
        "entity": [entity.start, entity.end],
        "predicate": [event.start, event.end],
        "concept": [concept.start, concept.end],
    }


def _event(event: Event, passage: int) -> dict[str, Any]:
    return {
        "predicate": event.sense,
        "status": event.status.value,
        "passage": passage,
        "arguments": [
            {
                "label": participant.label,
                "role": participant.role,
                "words": list(participant.words),
                "concepts": [concept.name for concept in participant.concepts],
            }
            for participant in event.participants
        ],
    }


def _passage(passage: Passage) -> dict[str, Any]:
    sources = [{"title": c.title, "url": c.url, "sentence": c.sentence} for c in passage.citations]
    return {"sentence": passage.text, "sources": sources}
