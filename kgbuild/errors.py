"""Errors that a user can mend. Each message is one line: the cause, then the mend."""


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
