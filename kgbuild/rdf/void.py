"""The dataset's description of itself, in VoID."""

from pyoxigraph import Literal

from kgbuild.manifest import Manifest
from kgbuild.rdf.iris import web_iri


def credits(manifest: Manifest, base: str) -> bytes:
    """Turtle that gives the sources' licences and attributions, but never their locations."""
    licences = {web_iri(source.licence) for source in manifest.inputs} - {None}
    attributions = {source.attribution for source in manifest.inputs} - {""}
    lines = [
        f"<{base}ontology> a owl:Ontology .",
        f"<{base}dataset> a void:Dataset .",
        *sorted(f"<{base}dataset> dct:license <{licence}> ." for licence in licences),
        *sorted(f"<{base}dataset> kg:attribution {Literal(text)} ." for text in attributions),
    ]
    return "".join(line + "\n" for line in lines).encode()
