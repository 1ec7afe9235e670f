"""The explorer's pages. Each runs on a thread of its own."""

from starlette.responses import JSONResponse, Response

from kgbuild.rdf import shipped
from kgbuild.rdf.iris import local_name
from kgbuild.server.downloads import ENDINGS
from kgbuild.server.index import PAGE, Index, Row
from kgbuild.server.neighbourhood import spokes
from kgbuild.server.rendering import page_number, render
from kgbuild.server.visit import Visit

_LONGEST_SEARCH = 200


def home(visit: Visit) -> Response:
    return render(visit, "home", index=visit.index, counts=visit.edition.manifest.counts)


def search(visit: Visit) -> Response:
    words, index = visit.parameter("q")[:_LONGEST_SEARCH], visit.index
    matches = index.catalogue.search(words, PAGE) or index.catalogue.suggestions(words)
    found = _relations(index, words, loosely=not matches)[:8] if words else []
    return render(visit, "search", words=words, matches=matches, relations=found, index=index)


def suggest(visit: Visit) -> Response:
    """What the search box offers as one types."""
    words, index = visit.parameter("q")[:_LONGEST_SEARCH], visit.index
    entities = [
        {"title": title, "kind": kind, "facts": facts, "path": f"resource/{local_name(title)}"}
        for title, kind, facts in index.catalogue.search(words, 8)
    ]
    relations = [
        {
            "title": r["label"],
            "kind": "relation",
            "facts": r["facts"],
            "path": f"relation/{r['name']}",
        }
        for r in (_relations(index, words, loosely=False)[:3] if len(words) > 2 else [])
    ]
    return JSONResponse(entities + relations)


def entity(visit: Visit) -> Response:
    index = visit.index
    found = index.entity(visit.name)
    groups = index.groups(found["key"], page_number(visit), visit.private)
    return render(visit, "entity", entity=found, groups=groups, spokes=spokes(groups), index=index)


def relations(visit: Visit) -> Response:
    words, index = visit.parameter("q")[:_LONGEST_SEARCH], visit.index
    return render(visit, "relations", words=words, relations=_relations(index, words), index=index)


def relation(visit: Visit) -> Response:
    name, index = visit.name, visit.index
    if name not in index.relations:
        return render(visit, "retired", retired=index.retired[name], index=index)
    about = visit.parameter("entity")
    key = (index.catalogue.key(about) or "") if about else None
    return render(
        visit,
        "relation",
        relation=index.relations[name],
        about=about,
        claims=index.claims(name, key, page_number(visit), visit.private),
        phrases=index.phrases(name),
        signature=index.signature(name),
        narrower=[other for other in index.relations.values() if other["parent"] == name],
        index=index,
    )


def owl_class(visit: Visit) -> Response:
    name, index = visit.name, visit.index
    return render(
        visit,
        "class",
        shown=index.classes[name],
        members=index.members(name, page_number(visit)),
        relations=[r for r in index.relations.values() if name in (r["domain"], r["range"])],
        index=index,
    )


def statement(visit: Visit) -> Response:
    return render(visit, "statement", claim=visit.index.statement(visit.name, visit.private))


def document(visit: Visit) -> Response:
    about, claims = visit.index.claims_from(visit.name, page_number(visit), visit.private)
    return render(visit, "document", document=about, claims=claims)


def query(visit: Visit) -> Response:
    queries = {name: (shipped.summary(text), text) for name, text in shipped.queries().items()}
    return render(visit, "query", queries=queries)


def dataset(visit: Visit) -> Response:
    credits = {(source.attribution, source.licence) for source in visit.edition.manifest.inputs}
    return render(visit, "dataset", endings=ENDINGS, credits=sorted(credits - {("", "")}))


def _relations(index: Index, words: str, *, loosely: bool = True) -> list[Row]:
    namespace = index.catalogue.iris.relation("")
    found = index.catalogue.relations(words, loosely=loosely)
    return [index.relations[relation.iri.removeprefix(namespace)] for relation in found]
