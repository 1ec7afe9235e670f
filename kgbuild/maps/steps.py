"""The steps from sentences to a map, in the order of section 3 of the paper."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import chain

from kgbuild.classes import top_class
from kgbuild.maps.concepts import Parsed
from kgbuild.maps.edges import edges_of
from kgbuild.maps.entity_map import Edge, EntityMap, Passage, Question
from kgbuild.maps.events import read_clauses
from kgbuild.maps.kinds import generalise
from kgbuild.maps.merging import merge_edges, merge_passages
from kgbuild.maps.selection import Selection
from kgbuild.roles.labeller import english
from kgbuild.roles.parsing import Span, parse_around
from kgbuild.roles.propbank import Rolesets
from kgbuild.roles.text import LONGEST_SENTENCE


def build_map(
    selection: Selection, rolesets: Rolesets | None = None, limit: int | None = None
) -> EntityMap:
    short = [p for p in selection.passages if len(p.text) <= LONGEST_SENTENCE]
    distinct = merge_passages(short)
    passages = distinct[:limit]
    left_out = selection.left_out + Counter(
        {
            "overlong sentence": len(selection.passages) - len(short),
            "sentence past the limit": len(distinct) - len(passages),
        }
    )
    trees = (
        english().label(parse_around((p.text, _odd_names(p)) for p in passages)) if passages else ()
    )
    clauses = [
        list(read_clauses(Parsed(passage, tree), rolesets or {}))
        for passage, tree in zip(passages, trees, strict=True)
    ]
    events = [clause.event for clause in chain.from_iterable(clauses)]
    edges = _grouped(merge_edges(chain.from_iterable(map(edges_of, clauses))))
    entity, title, _, _, namesakes, iris = selection
    return EntityMap(entity, title, passages, events, edges, dict(left_out), namesakes, dict(iris))


def _odd_names(passage: Passage) -> list[Span]:
    """The titles of works, and the other names that are more than a run of capitalised words."""
    return [
        (start, end)
        for start, end, _, title, kind, _ in passage.references
        if title
        and re.match(r"[A-Z\d].*\W", text := passage.text[start:end])
        and not text.rpartition(" ")[2].islower()
        and (not re.fullmatch(r"(?:[A-Z]\w* ?)+", text) or (kind and top_class(kind) == "Work"))
    ]


def _grouped(edges: list[Edge]) -> list[Edge]:
    by_question = defaultdict(list)
    for edge in edges:
        by_question[edge.question].append(edge)
    grouped = []
    for question in Question:
        own = by_question[question]
        groups = {} if question == Question.WHEN else generalise(edge.concept for edge in own)
        names_first = question in (Question.DOES, Question.UNDERGOES, Question.WITH)
        own.sort(key=lambda e: (-e.support, -len(e.evidence), names_first and not e.concept.title))
        grouped += [replace(edge, group=groups.get(edge.concept.name, "")) for edge in own]
    return grouped
