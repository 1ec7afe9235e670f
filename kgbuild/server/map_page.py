"""The explorer's map of any entity. A worker draws it, since that takes a parser and seconds."""

from functools import lru_cache
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, Response

from kgbuild.pipeline.folder import Build
from kgbuild.search.catalogue import Catalogue
from kgbuild.server.rendering import render
from kgbuild.server.visit import Visit
from kgbuild.tables import Tables

SUGGESTIONS = 10


async def page(visit: Visit) -> Response:
    asked, index = visit.parameter("entity"), await visit.indexed()
    title, *offered = await _meant(visit) or [""]
    if title:
        visit.site.searches[title] += 1
    elif asked:
        offered = [m.title for m in await run_in_threadpool(index.catalogue.suggestions, asked)]
    # Until enough has been searched for, the best-connected entities fill the list.
    searched = [name for name, _ in visit.site.searches.most_common(SUGGESTIONS)]
    known = [entity["node"]["title"] for entity in index.best_known]
    popular = list(dict.fromkeys(searched + known))[:SUGGESTIONS]
    status = 404 if asked and not title else 200
    return render(visit, "map", status, asked=asked, title=title, offered=offered, popular=popular)


async def picture(visit: Visit) -> Response:
    from kgbuild.maps.picture import policy

    if not (titles := await _meant(visit)):
        raise HTTPException(404, f"The graph has no entity called “{visit.parameter('entity')}”.")
    path = await visit.edition.file(visit.site.maps, write_picture, titles[0], visit.private)
    return FileResponse(path, media_type="text/html", headers={"Content-Security-Policy": policy()})


def write_picture(build: Build, path: Path, title: str, private: bool) -> None:
    from kgbuild.maps import picture
    from kgbuild.maps.build import map_from_graph

    catalogue = _catalogue(build)
    entity_map = map_from_graph(catalogue, catalogue.iris.entity(title), private)
    path.write_text(picture.page(entity_map), "utf-8")


@lru_cache(maxsize=1)
def _catalogue(build: Build) -> Catalogue:
    return Catalogue(Tables(build.tables, threads=1), build.manifest().settings.base_iri)


async def _meant(visit: Visit) -> list[str]:
    index = await visit.indexed()
    return await run_in_threadpool(index.catalogue.meant, visit.parameter("entity"))
