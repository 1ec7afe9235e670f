"""What a new build takes over from the graph that it replaces, and what it may not drop."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kgbuild.errors import GraphError, SourceError
from kgbuild.manifest import Manifest
from kgbuild.settings import Settings
from kgbuild.sources.source import Source


def next_settings(old: Manifest | None, given: Mapping[str, Any], *, add: bool) -> Settings:
    """Others link to a graph's IRIs, so its base stays unless a new one is given."""
    if old is None:
        return Settings(**given)
    if add:
        return replace(old.settings, **{"limit": None, **given})
    return Settings(**{"base_iri": old.settings.base_iri, **given})


def with_old_sources(
    old: Manifest, sources: Sequence[Source], open_source: Callable[[str], Source]
) -> list[Source]:
    """The old ones come first, so that a page in a new source replaces its old version."""
    kept = []
    for location in _left_out(old, sources):
        try:
            kept.append(open_source(location))
        except (SourceError, OSError) as error:
            raise GraphError(
                f"The graph's source {location} cannot be opened again ({error}); "
                "restore it, or name the sources to keep and pass --replace."
            ) from error
    return [*kept, *sources]


def refuse_to_shrink(old: Manifest, sources: Sequence[Source], settings: Settings) -> None:
    if missing := _left_out(old, sources):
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


def _left_out(old: Manifest, sources: Sequence[Source]) -> list[str]:
    named = {source.location for source in sources}
    return [entry.location for entry in old.inputs if entry.location not in named]
