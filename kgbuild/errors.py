"""Errors that a user can mend. Each message is one line: the cause, then the mend."""

from pathlib import Path


class KgbuildError(Exception):
    """The base of every error that kgbuild raises on purpose."""


class SourceError(KgbuildError):
    """An input cannot be found, fetched or read."""


class GraphError(KgbuildError):
    """A graph folder cannot be opened, built or written."""


class QueryError(KgbuildError):
    """A SPARQL query is malformed, refused or past a limit."""


class ModelError(KgbuildError):
    """A trained model cannot be found, fetched or trained."""


def damaged(path: Path) -> GraphError:
    """For one of a graph's own files."""
    return GraphError(
        f"{path} is missing or damaged; restore it, or delete the file CURRENT in the graph's "
        "folder and build again."
    )


def check_encodable(path: Path | str) -> None:
    """The table engine and the store take only UTF-8 names."""
    shown = str(path).encode(errors="replace").decode()
    if shown != str(path):
        raise GraphError(f"The path {shown} is not valid UTF-8; rename it, or choose another.")
