"""What a comparison can publish: links to a reference, and new facts in its vocabulary."""

import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pyoxigraph import Literal, NamedNode

from kgbuild.coverage.results import Alignment, Coverage
from kgbuild.coverage.terms import XSD, last_part
from kgbuild.errors import GraphError
from kgbuild.pipeline.folder import Build
from kgbuild.pipeline.workspace import claim
from kgbuild.rdf.iris import Iris, local_name, web_iri
from kgbuild.rdf.store import load_store
from kgbuild.tables import Tables

# A wiki's title means what Wikipedia's does. A plain name, or another wiki's title, may be a
# namesake's, unless both sides also agree on a fact about it.
_IDENTIFIED = """
    SELECT key, title, shared.iri FROM shared JOIN entities USING (key)
    WHERE wiki IN ('enwiki', 'simplewiki') OR starts_with(key, 'id:')
        OR key IN (SELECT unnest([subject, object]) FROM ours SEMI JOIN overlap USING (fact))
"""

# Actors are "signed to" studios too, so a candidate's classes must be usual for the property.
_CANDIDATES = f"""
    WITH identified AS (
        SELECT key, iri, coalesce(class, '') AS class
        FROM ({_IDENTIFIED}) LEFT JOIN entity_classes ON entity = key
    ), usual AS (
        SELECT property, is_subject, class FROM identified JOIN (
            SELECT property, unnest([subject, object]) AS key, unnest([true, false]) AS is_subject
            FROM theirs
        ) USING (key) GROUP BY property, is_subject, class
        QUALIFY count(*) >= 0.02 * sum(count(*)) OVER (PARTITION BY property, is_subject)
    )
    SELECT fact, s.iri, property, inverse, coalesce(o.iri, ours.object), facts.datatype,
        facts.confidence, list(DISTINCT (if(private, NULL, sentence), url))
    FROM ours JOIN aligned USING (relation) ANTI JOIN overlap USING (fact, property, inverse)
    JOIN facts ON facts.id = fact JOIN evidence USING (fact)
    JOIN documents ON documents.id = document
    JOIN identified s ON s.key = ours.subject LEFT JOIN identified o ON o.key = ours.object
    WHERE link IS NOT NULL AND (property, NOT inverse, s.class) IN (FROM usual)
        AND (kind != 'entity' OR (property, inverse, o.class) IN (FROM usual))
    GROUP BY ALL ORDER BY 2, 3, 5, 1
"""


class LinkRow(NamedTuple):
    """A row of the table `links`, but for the reference's name."""

    kind: str
    name: str
    predicate: str
    object: str


def link_rows(tables: Tables, coverage: Coverage) -> Iterator[LinkRow]:
    """Bare names from a TSV file are not IRIs, so nothing links to them."""
    for key, _, iri in tables.rows(f"{_IDENTIFIED} ORDER BY key"):
        if target := _term(iri):
            yield LinkRow("resource", key, "owl:sameAs", target)
    for alignment in coverage.alignments:
        if alignment.link and (target := _term(alignment.property)):
            yield LinkRow("relation", last_part(alignment.relation), *_axiom(alignment, target))
    for pair in coverage.class_alignments:
        if pair.link and (target := _term(pair.theirs)):
            predicate = "owl:equivalentClass" if pair.link == "equivalent" else "rdfs:subClassOf"
            yield LinkRow("class", last_part(pair.ours), predicate, target)


def linkset(tables: Tables, iris: Iris, rows: Iterable[LinkRow]) -> Iterator[str]:
    """Lines of Turtle."""
    shared = tables.rows("SELECT key, title, iri FROM entities SEMI JOIN shared USING (key)")
    entities = {key: iri or iris.entity(title) for key, title, iri in shared}
    for kind, name, predicate, target in rows:
        own = entities[name] if kind == "resource" else f"{iris.base}{kind}/{name}"
        yield f"<{own}> {predicate} {target} .\n"


def candidates(tables: Tables, iris: Iris) -> Iterator[str]:
    """Turtle for each fact that implies a triple which the reference lacks, with its evidence."""
    for fact, subject, iri, inverse, end, datatype, confidence, evidence in tables.rows(
        _CANDIDATES
    ):
        value = str(Literal(end, datatype=NamedNode(XSD + datatype))) if datatype else _term(end)
        s, p, o = (value, _term(iri), _term(subject))[:: 1 if inverse else -1]
        if not (s and p and o):
            continue
        about = ["a rdf:Statement", f"rdf:subject {s}", f"rdf:predicate {p}", f"rdf:object {o}"]
        about.append(f"kg:confidence {confidence:.4f}")
        about.append(f"prov:wasDerivedFrom <{iris.base}statement/{fact}>")
        about += sorted(filter(None, (_quotation(*piece) for piece in evidence)))
        yield f"{s} {p} {o} .\n[] " + " ;\n    ".join(about) + " .\n\n"


def add_to_graph(folder: Path, compared: Build, links: Mapping[str, Sequence[LinkRow]]) -> None:
    """Make a new build in which these references' links replace any that they had."""
    with claim(folder) as workspace:
        if workspace.previous != compared:
            raise GraphError(f"{folder} was rebuilt during the comparison; run the command again.")
        draft = workspace.draft("links")
        shutil.rmtree(draft.path)  # an interrupted attempt may have left half a store
        shutil.copytree(compared.tables, draft.tables)
        with Tables(draft.tables) as tables:
            old = tables.rows("FROM links")
            kept = [row for row in old if row[0] not in links]
            new = [(name, *row) for name, rows in links.items() for row in rows]
            tables.write_rows("links", kept + new)
            load_store(tables, compared.manifest(), draft.store)
        compared.manifest().save(draft.manifest_path)
        workspace.publish(draft)
        workspace.remove_old_builds()


def _axiom(alignment: Alignment, target: str) -> tuple[str, str]:
    if alignment.link == "equivalent":
        return "owl:inverseOf" if alignment.inverse else "owl:equivalentProperty", target
    return "rdfs:subPropertyOf", f"[ owl:inverseOf {target} ]" if alignment.inverse else target


def _quotation(sentence: str | None, url: str) -> str | None:
    parts = [f"prov:value {Literal(sentence, language='en')}"] if sentence else []
    parts += [f"prov:wasQuotedFrom {page}"] if (page := _term(url)) else []
    return f"prov:wasDerivedFrom [ {' ; '.join(parts)} ]" if parts else None


def _term(iri: str) -> str | None:
    """YAGO 3 has raw titles for IRIs, so what an IRI cannot hold is encoded."""
    namespace, marker, name = iri.partition("/resource/")
    valid = (
        web_iri(iri) if not marker or web_iri(iri) == iri else namespace + marker + local_name(name)
    )
    return f"<{valid}>" if valid and web_iri(valid) == valid else None
