"""The steps from texts to a map, in the order of section 3 of the paper."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path

from kgbuild.classes import top_class
from kgbuild.document import Record
from kgbuild.errors import SourceError
from kgbuild.graph import Graph
from kgbuild.manifest import GRAPH_MARKER
from kgbuild.maps.concepts import Parsed
from kgbuild.maps.edges import edges_of
from kgbuild.maps.entity_map import Edge, EntityMap, Passage, Question, Status
from kgbuild.maps.events import read_clauses
from kgbuild.maps.kinds import generalise
from kgbuild.maps.merging import merge_passages
from kgbuild.maps.selection import Selection, select_passages
from kgbuild.maps.stored import stored_passages
from kgbuild.pipeline.folder import current_build
from kgbuild.roles.labeller import english
from kgbuild.roles.parsing import Span, parse_around
from kgbuild.roles.propbank import Rolesets
from kgbuild.roles.text import LONGEST_SENTENCE
from kgbuild.search.catalogue import Catalogue
from kgbuild.sources.opening import open_source, read_records
from kgbuild.sources.source import Source


def map_entity(
    name: str,
    sources: Iterable[str | Path | Source],
    *,
    limit: int | None = None,
    rolesets: Rolesets | None = None,
    contact: str | None = None,
) -> EntityMap:
    """Map an entity from graph folders, files, folders, URLs and open sources such as searches.

    `limit` bounds the sentences that are labelled, and `rolesets` gives roles their own names.
    """
    if not (name := " ".join(name.split())):
        raise SourceError("The entity's name is empty; give one, as in: kgbuild map NASA news/")
    selections, texts = [], []
    for source in sources:
        if not isinstance(source, str | Path):
            texts.append(source)
        elif is_graph(source):
            with Graph(source) as graph:
                selections.append(stored_passages(graph.catalogue, name, private=True, limit=limit))
        else:
            texts.append(open_source(str(source), contact=contact))
    if texts or not selections:
        records: Iterable[Record] = chain.from_iterable(map(read_records, texts))
        selections.append(select_passages(name, records))
    passages = [passage for selection in selections for passage in selection.passages]
    left_out = sum((selection.left_out for selection in selections), Counter[str]())
    return build_map(selections[0]._replace(passages=passages, left_out=left_out), rolesets, limit)


def map_from_graph(
    catalogue: Catalogue, name: str, private: bool = False, limit: int | None = 300
) -> EntityMap:
    """Unless `private` is set, no sentence from the user's own files is read."""
    return build_map(stored_passages(catalogue, name, private=private, limit=limit))


def graph_base(sources: Iterable[str | Path]) -> str | None:
    """The base IRI of the first graph among the sources."""
    builds = (current_build(Path(source)) for source in sources if is_graph(source))
    return next((build.manifest().settings.base_iri for build in builds), None)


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
        clause
        for passage, tree in zip(passages, trees, strict=True)
        for clause in read_clauses(Parsed(passage, tree), rolesets or {})
    ]
    events = [clause.event for clause in clauses]
    edges = _grouped(_merged(chain.from_iterable(map(edges_of, clauses))))
    return EntityMap(selection.entity, selection.title, passages, events, edges, dict(left_out))


def is_graph(source: str | Path) -> bool:
    return os.path.isfile(Path(source, GRAPH_MARKER))  # noqa: PTH113 - Path fails on a long URL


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


def _merged(edges: Iterable[Edge]) -> list[Edge]:
    """Edges are one if the same fillers have the same roles, in whatever tense or voice."""
    merged: dict[object, Edge] = {}
    for edge in edges:
        event = edge.event
        core = frozenset(
            (p.label, tuple(c.name.casefold() for c in p.concepts) or p.words)
            for p in event.participants
            if p.is_core
        )
        # "Hopes to buy" and "refused to buy" are both only possible, and "before" is not "after".
        wording = "" if event.status == Status.STATED else str(edge.wording)
        if edge.question in (Question.WHEN, Question.WHERE):
            wording += "".join(edge.wording.before.split()[-1:])
        key = (edge.question, event.predicate, core, edge.concept.name.casefold(), wording)
        if merged.setdefault(key, edge) is not edge:
            merged[key].evidence.extend(edge.evidence)
    return list(merged.values())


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
