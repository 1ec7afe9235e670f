"""A build's record of itself."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from kgbuild.errors import GraphError
from kgbuild.settings import Settings

FORMAT_VERSION = 2

GRAPH_MARKER = "KGBUILD"
"""The file by which a graph folder is known, even before its first build has finished."""


@dataclass(frozen=True, slots=True)
class Input:
    location: str
    """May be a local path, so it is never published."""
    checksum: str = ""
    licence: str = ""
    attribution: str = ""
    text_column: str | None = None
    accept_partial: bool = False
    """With `text_column`, how it was opened, and so how `--add` opens it again."""
    wiki: str | None = None
    """The wiki that a dump is of, where the user had to say."""


@dataclass(frozen=True, slots=True)
class Manifest:
    settings: Settings
    inputs: tuple[Input, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)
    skipped: dict[str, int] = field(default_factory=dict)
    skipped_names: dict[str, list[str]] = field(default_factory=dict)
    """Some of what was skipped, by reason. Names may be local paths, so are never published."""
    format_version: int = FORMAT_VERSION
    folder: str = ""
    """Where the graph was when it was built, by which a copy knows that it is one."""
    code: str = ""
    """A hash of the kgbuild that made it."""

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> Self:
        fields = json.loads(path.read_bytes())
        if fields["format_version"] > FORMAT_VERSION:
            raise GraphError(f"{path} was written by a newer kgbuild; upgrade kgbuild to open it.")
        fields["settings"] = Settings(**fields["settings"])
        fields["inputs"] = tuple(Input(**entry) for entry in fields["inputs"])
        return cls(**fields)
