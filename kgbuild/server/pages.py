"""The explorer's pages. Each runs on a thread of its own."""

from starlette.responses import JSONResponse, RedirectResponse, Response

from kgbuild.rdf import shipped
from kgbuild.rdf.iris import local_name
from kgbuild.server.downloads import ENDINGS
from kgbuild.server.index import Index
from kgbuild.server.neighbourhood import spokes
from kgbuild.server.rendering import page_number, render
from kgbuild.server.rows import PAGE, Row
from kgbuild.server.visit import Visit

_LONGEST_SEARCH = 200


def home(visit: Visit) -> Response:
    return render(visit, "home", index=visit.index, counts=visit.edition.manifest.counts)


def search(visit: Visit) -> Response:
    words, index = visit.parameter("q")[:_LONGEST_SEARCH], visit.index
    matches, total = index.catalogue.entities.find(words, PAGE, (page_number(visit) - 1) * PAGE)
    near = [] if matches else index.catalogue.entities.near(words)
    found = _relations(index, words, loosely=not (matches or near)) if words else []
    shown = matches or near
    return render(
        visit, "search", words=words, matches=shown, total=total, relations=found, index=index
    )


def suggest(visit: Visit) -> Response:
    """What the search box offers as one types."""
    words, index = visit.parameter("q")[:_LONGEST_SEARCH], visit.index
    entities = [
        {"title": title, "kind": kind, "facts": facts, "path": f"resource/{local_name(title)}"}
        for title, kind, facts in index.catalogue.suggestions(words, 8)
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
    index, lists, words = visit.index, visit.lists, visit.parameter("q")[:_LONGEST_SEARCH]
    found = index.entity(visit.name)
    key, groups = found["key"], lists.groups(found["key"], words)
    return render(
        visit,
        "entity",
        entity=found,
        meant=index.catalogue.better_known(found["node"]["title"]),
        article=index.article(key, visit.private),
        words=words,
        groups=groups,
        rest=lists.rest(key, words, page_number(visit)),
        claims=lists.claims(key, words, 1) if index.claims else [],
        spokes=spokes(key, groups),
        index=index,
    )


def claims(visit: Visit) -> Response:
    about, key = _about(visit)
    found = visit.lists.claims(key, "", page_number(visit))
    return render(visit, "claims", about=about, claims=found)


def relations(visit: Visit) -> Response:
    words, index = visit.parameter("q")[:_LONGEST_SEARCH], visit.index
    of, under = index.classes.get(visit.parameter("of")), visit.parameter("under")
    found = [
        relation
        for relation in _relations(index, words)
        if (not of or _takes(relation, of["name"])) and (not under or under in _parents(relation))
    ]
    return render(visit, "relations", words=words, relations=found, of=of, under=under, index=index)


def relation(visit: Visit) -> Response:
    name, index = visit.name, visit.index
    if name not in index.relations:
        return render(visit, "retired", retired=index.retired[name], index=index)
    about, key = _about(visit)
    return render(
        visit,
        "relation",
        relation=index.relations[name],
        about=about,
        triples=visit.lists.triples(name, key, page_number(visit)),
        phrases=index.phrases(name),
        signature=index.signature(name),
        matches=index.matches(name),
        broader=[index.relations[parent] for parent in _parents(index.relations[name])],
        narrower=[other for other in index.relations.values() if name in _parents(other)],
        index=index,
    )


def owl_class(visit: Visit) -> Response:
    name, index = visit.name, visit.index
    return render(
        visit,
        "class",
        shown=index.classes[name],
        members=index.members(name, page_number(visit)),
        relations=[relation for relation in index.relations.values() if _takes(relation, name)],
        index=index,
    )


def statement(visit: Visit) -> Response:
    """That of a fact or of a claim."""
    return render(visit, "statement", fact=_found(visit, visit.lists.one(visit.name)))


def evidence(visit: Visit) -> Response:
    found = _found(visit, visit.index.fact_of(visit.name))
    return RedirectResponse(f"{visit.root}{found['kind']}/{found['fact']}", 303)


def document(visit: Visit) -> Response:
    about = _found(visit, visit.index.document(visit.name))
    facts = visit.lists.from_document(about["name"], page_number(visit))
    return render(visit, "document", document=about, facts=facts)


def query(visit: Visit) -> Response:
    queries = {name: (shipped.summary(text), text) for name, text in shipped.queries().items()}
    return render(visit, "query", queries=queries)


def dataset(visit: Visit) -> Response:
    credits = {(source.attribution, source.licence) for source in visit.edition.manifest.inputs}
    if licence := visit.edition.manifest.settings.licence:
        credits.add(("This graph", licence))
    return render(visit, "dataset", endings=ENDINGS, credits=sorted(credits - {("", "")}))


def _found(visit: Visit, row: Row | None) -> Row:
    if row is None:
        raise visit.not_found
    return row


def _about(visit: Visit) -> tuple[str, str | None]:
    """The entity to which a list is narrowed, and its key. An unknown one has no facts."""
    about = visit.parameter("entity")
    return about, (visit.index.catalogue.key(about) or "?") if about else None


def _takes(relation: Row, name: str) -> bool:
    return name in (relation["domain"], relation["range"])


def _parents(relation: Row) -> list[str]:
    return list(filter(None, [relation["parent"], *(relation["other_parents"] or ())]))


def _relations(index: Index, words: str, *, loosely: bool = True) -> list[Row]:
    namespace = index.catalogue.iris.relation("")
    found = index.catalogue.relations(words, loosely=loosely)
    return [index.relations[relation.iri.removeprefix(namespace)] for relation in found]
