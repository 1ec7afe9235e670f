"""One request, with the edition of the graph that answers it."""

import asyncio
from dataclasses import dataclass
from typing import Self

from starlette.exceptions import HTTPException
from starlette.requests import Request

from kgbuild.rdf.iris import web_iri
from kgbuild.rdf.sparql import Dataset
from kgbuild.server.fact_lists import FactLists
from kgbuild.server.index import Index
from kgbuild.server.privacy import is_local_url, is_owner
from kgbuild.server.site import Edition, Site


@dataclass(frozen=True, slots=True)
class Visit:
    request: Request
    site: Site
    edition: Edition
    private: bool
    """Whether this client may see sentences from the user's own files."""

    @classmethod
    def of(cls, request: Request) -> Self:
        site: Site = request.app.state.site
        return cls(request, site, site.edition(), site.options.private or is_owner(request))

    @property
    def dataset(self) -> Dataset:
        return Dataset(self.edition.store, self.edition.iris.base, self.private)

    @property
    def index(self) -> Index:
        """Blocks until the edition is indexed. On the event loop, await `indexed` instead."""
        return self.edition.index.result()

    @property
    def lists(self) -> FactLists:
        return FactLists(self.index.tables, self.private)

    async def indexed(self) -> Index:
        return await asyncio.shield(asyncio.wrap_future(self.edition.index))

    @property
    def name(self) -> str:
        """What follows the route's prefix in the path, decoded."""
        return str(self.request.path_params["name"])

    @property
    def root(self) -> str:
        """The server's root as a relative URL, which holds under any proxy and port."""
        return "../" * (self.request.scope["raw_path"].count(b"/") - 1) or "./"

    @property
    def home(self) -> str:
        """The server's root as an absolute URL: the base IRI, unless that is only a local one."""
        base = self.edition.iris.base
        reached = web_iri(f"{self.request.url.scheme}://{self.request.url.netloc}/")
        return reached if reached and is_local_url(base) else base

    @property
    def not_found(self) -> HTTPException:
        return HTTPException(404, f"The graph has nothing called “{self.name}”.")

    def parameter(self, name: str) -> str:
        return self.request.query_params.get(name, "").strip()
