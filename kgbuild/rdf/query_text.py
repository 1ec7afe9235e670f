"""The SPARQL that a text, a path or a shipped query's name stands for."""

import os
import re
from pathlib import Path

from kgbuild.errors import QueryError
from kgbuild.rdf import shipped

_SPARQL = re.compile(r"[{\n]|^\s*(?i:describe|select|ask|prefix)[\s<]")


class QueryText(str):
    """Text that is known to be no path or name, however little it looks like SPARQL."""


def query_text(query: str | os.PathLike[str]) -> QueryText:
    if isinstance(query, QueryText) or (isinstance(query, str) and _SPARQL.search(query)):
        return decoded(query.encode(errors="surrogatepass"), "The query")
    path, examples = Path(query), shipped.queries()
    if os.path.exists(path) and not path.is_dir():  # noqa: PTH110 - Path fails on a long text
        return decoded(path.read_bytes(), str(path))
    if (name := str(query).removesuffix(".rq")) in examples:
        return QueryText(examples[name])
    raise QueryError(
        f"{str(query)!r} is not SPARQL, a file or a shipped query; those are {', '.join(examples)}."
    )


def decoded(content: bytes, origin: str) -> QueryText:
    try:
        return QueryText(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise QueryError(f"{origin} is not in UTF-8; save it again as UTF-8.") from None
