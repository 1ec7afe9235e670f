"""A map as one HTML page that needs no network."""

import base64
import hashlib
from functools import cache
from pathlib import Path

from jinja2 import Template

from kgbuild.maps.entity_map import EntityMap
from kgbuild.maps.outputs import as_json, omissions, summary, why_empty


def page(entity_map: EntityMap) -> str:
    template: Template = Template(_asset("picture.html"), autoescape=True)
    return template.render(
        entity=entity_map.entity,
        headline=next(summary(entity_map, 0)),
        data=as_json(entity_map),
        omissions=omissions(entity_map),
        why_empty=why_empty(entity_map),
        policy=policy(),
        style=_asset("picture.css"),
        script=_asset("picture.js"),
    )


def policy() -> str:
    """The page's Content-Security-Policy: its own script and style, and nothing else."""
    script, style = (
        base64.b64encode(hashlib.sha256(_asset(name).encode()).digest()).decode()
        for name in ("picture.js", "picture.css")
    )
    return f"default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'"


@cache
def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")
