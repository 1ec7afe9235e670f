"""Dumps over HTTP. Each is written once, by a worker, when it is first asked for."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, Response

from kgbuild.pipeline.folder import Build
from kgbuild.rdf.dump import EXTENSIONS, Part, dump
from kgbuild.rdf.iris import checked_base
from kgbuild.rdf.sparql import SYNTAXES
from kgbuild.server.linked_data import graph_format
from kgbuild.server.visit import Visit

PARTS: dict[str, Part] = {"graph": "all", "facts": "facts", "ontology": "ontology"}
ENDINGS = {"Turtle": ".ttl", "N-Triples": ".nt", "RDF/XML": ".rdf", "JSON-LD": ".jsonld"}


async def download(visit: Visit) -> Response:
    plain = Path(visit.name.removesuffix(".gz"))
    if plain.stem not in PARTS or plain.suffix not in ENDINGS.values():
        raise HTTPException(404, "There is no such dump; try graph.ttl.gz or facts.nt.")
    media_type = EXTENSIONS[plain.suffix].media_type
    return FileResponse(
        await _dumped(visit, visit.name),
        media_type="application/gzip" if visit.name.endswith(".gz") else media_type,
        filename=visit.name,
    )


async def ontology(visit: Visit) -> Response:
    chosen = graph_format(visit)
    ending = next(end for end, syntax in EXTENSIONS.items() if syntax == SYNTAXES[chosen.name])
    return FileResponse(await _dumped(visit, f"ontology{ending}"), media_type=chosen.media_type)


def write_dump(build: Build, path: Path, name: str, private: bool) -> None:
    manifest, named = build.manifest(), path.with_name(f"{path.name}-{name}")
    base = checked_base(manifest.settings.base_iri)
    dump(build.tables, manifest, named, base, PARTS[name.partition(".")[0]], private)
    named.replace(path)


async def _dumped(visit: Visit, name: str) -> Path:
    """Dumps get passed on, so even the graph's owner must ask for the private sentences."""
    return await visit.edition.file(visit.site.dumps, write_dump, name, visit.site.options.private)
