"""Templates, with the filters that word their values. All text is escaped."""

import calendar
import re
from collections.abc import Callable
from textwrap import wrap
from typing import Any
from urllib.parse import quote, urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.responses import HTMLResponse

from kgbuild.document import BARRIER
from kgbuild.rdf.iris import local_name, web_iri
from kgbuild.search.thesaurus import DATES
from kgbuild.server.index import PAGE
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


def date_in_words(value: str) -> str:
    """
    >>> [date_in_words(value) for value in ("1940-10-09", "1942-06", "0800", "-0044")]
    ['9 October 1940', 'June 1942', '800', '-44']
    """
    match = re.fullmatch(r"(-?\d+)(?:-(0[1-9]|1[0-2]))?(?:-(\d\d))?", value)
    if not match:
        return value
    year, month, day = (int(part or 0) for part in match.groups())
    return f"{day or ''} {calendar.month_name[month]} {year}".strip()


def literal_in_words(value: str, datatype: str) -> str:
    if datatype in DATES:
        return date_in_words(value)
    return f"{int(value):,}" if re.fullmatch(r"\d{5,30}", value) else value


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


_FILTERS: dict[str, Callable[..., Any]] = {
    "counted": counted,
    "date": date_in_words,
    "datatype": lambda name: "date" if name in DATES else "number" if name else "value",
    "lines": lambda text, width, most: wrap(text, width, max_lines=most, placeholder="…"),
    "literal": literal_in_words,
    "number": "{:,}".format,
    "parameter": lambda text: quote(text, safe=""),
    "prose": lambda text: text.replace(BARRIER, "…"),
    "web": web_iri,
}
_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= _FILTERS
_TEMPLATES.globals["PAGE"] = PAGE
