"""Pages from templates. All text is escaped."""

import re
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.responses import HTMLResponse

from kgbuild.rdf.iris import local_name
from kgbuild.server.display import FILTERS
from kgbuild.server.rows import PAGE
from kgbuild.server.visit import Visit

# Pages load nothing from elsewhere, and run no script that stands in their text.
POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"


def render(visit: Visit, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    def link(kind: str, name: str) -> str:
        return f"{visit.root}{kind}/{local_name(name)}"

    def to_page(number: int) -> str:
        return "?" + urlencode({**visit.request.query_params, "page": number})

    html = _TEMPLATES.get_template(f"{template}.html").render(
        values, visit=visit, root=visit.root, link=link, to_page=to_page, page=page_number(visit)
    )
    return HTMLResponse(html, status, {"Content-Security-Policy": POLICY})


def page_number(visit: Visit) -> int:
    asked = visit.parameter("page")
    return int(asked) if re.fullmatch("[1-9][0-9]{0,8}", asked) else 1


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= FILTERS
_TEMPLATES.globals["PAGE"] = PAGE
