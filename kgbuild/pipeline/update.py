"""What a new build takes over from the graph that it replaces, and what it may not drop."""

import os
import shlex
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from kgbuild.errors import GraphError, SourceError
from kgbuild.manifest import Input, Manifest
from kgbuild.pipeline.folder import CURRENT, current_build
from kgbuild.pipeline.reading import Sources
from kgbuild.settings import LASTING, Settings
from kgbuild.sources.source import Source

FILES = ("terms", "ontology")
"""The settings that name a file."""


def planned_settings(folder: Path, given: Mapping[str, Any], *, add: bool) -> Settings:
    """What they will be, unless another build ends before this one has the folder."""
    is_update = add and (folder / CURRENT).is_file()
    old = relocated(current_build(folder).manifest(), folder.resolve()) if is_update else None
    return next_settings(old, given, add=add)


def next_settings(old: Manifest | None, given: Mapping[str, Any], *, add: bool) -> Settings:
    if old is None:
        return Settings(**given)
    if add:
        return replace(replace(old.settings, limit=None), **given)
    return Settings(**{name: getattr(old.settings, name) for name in LASTING} | dict(given))


def relocated(old: Manifest, folder: Path) -> Manifest:
    """A graph that was copied or moved together with its sources reads those beside it."""

    def beside(location: str) -> str:
        if not old.folder or not Path(location).is_absolute():
            return location
        with suppress(ValueError):  # on another drive
            if (moved := folder / os.path.relpath(location, old.folder)).exists():
                return str(moved.resolve())
        return location

    inputs = tuple(replace(entry, location=beside(entry.location)) for entry in old.inputs)
    files: dict[str, Any] = {
        name: beside(path) for name in FILES if (path := getattr(old.settings, name))
    }
    return replace(old, inputs=inputs, settings=replace(old.settings, **files))


def as_opened_before(old: Manifest, sources: Sources, opener: Callable[[Input], Source]) -> Sources:
    """A source keeps its text column and its wiki's name, or a rebuild would swap its facts."""
    before = {entry.location: entry for entry in old.inputs}
    kept = {}
    for entry, source in sources.items():
        was = before.get(entry.location, entry)
        now = replace(
            entry, text_column=entry.text_column or was.text_column, wiki=entry.wiki or was.wiki
        )
        kept[now] = source if now == entry else opener(now)
    return kept


def with_old_sources(old: Manifest, sources: Sources, opener: Callable[[Input], Source]) -> Sources:
    """The old ones come first, so that a page in a new source replaces its old version."""
    kept = {}
    for entry in _left_out(old, sources):
        try:
            kept[entry] = opener(entry)
        except (SourceError, OSError) as error:
            raise GraphError(
                f"The graph's source {entry.location} cannot be opened again ({error}); "
                "restore it, or name the sources to keep and pass --replace."
            ) from error
    return {**kept, **sources}


def refuse_to_shrink(old: Manifest, sources: Sources, settings: Settings) -> None:
    if missing := [entry.location for entry in _left_out(old, sources)]:
        more = f" and {len(missing) - 3} more" if len(missing) > 3 else ""
        raise GraphError(
            f"The graph also holds {', '.join(map(shlex.quote, missing[:3]))}{more}; "
            "pass --add to keep the old sources, or --replace to drop them."
        )
    documents = old.counts["documents"]
    if settings.limit and settings.limit < documents:
        raise GraphError(
            f"--limit {settings.limit} would shrink a graph of {documents:,} documents; "
            "choose another folder, or pass --replace."
        )


def _left_out(old: Manifest, sources: Sources) -> list[Input]:
    named = {entry.location for entry in sources}
    return [entry for entry in old.inputs if entry.location not in named]
