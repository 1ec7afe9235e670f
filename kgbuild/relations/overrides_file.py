"""overrides.toml as entries that know their lines."""

import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

from kgbuild.errors import GraphError
from kgbuild.sources.prose import plain
from kgbuild.sources.user_files import UserFile, read_user_file

MAX_MEGABYTES = 5

SECTIONS = (
    *("split", "merge", "drop", "rename"),
    *("merge_entities", "split_entity", "rename_entity", "retype_entity"),
    *("drop_fact", "add_fact", "map_property", "map_class"),
)

_HEADER = re.compile(r"""^[ \t]*\[\[?[ \t]*["']?([\w-]+)["']?[ \t]*\]""", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Entry:
    section: str
    values: dict[str, Any]
    file: UserFile
    position: int
    """Where it starts in the file's text."""

    def mistake(self, what: str, key: str = "") -> GraphError:
        return self.file.mistake(self.file.line_at(_find_key(self.file, key, self.position)), what)

    def check_keys(self, allowed: Collection[str], **needed: str) -> None:
        """Each of the `needed` keys comes with an example of its value."""
        for key in self.values:
            if key not in allowed:
                listed = ", ".join(allowed)
                raise self.mistake(f"[[{self.section}]] has no key {key!r}; use {listed}", key)
        for key, example in needed.items():
            if self.values.get(key) in (None, []):
                raise self.mistake(
                    f"each [[{self.section}]] needs a line such as {key} = {example}"
                )

    def text(self, key: str) -> str | None:
        return self._clean(key, self.values[key]) if key in self.values else None

    def texts(self, key: str) -> tuple[str, ...]:
        """A list of one may be written without its brackets."""
        return tuple(self._clean(key, item) for item in _listed(self.values.get(key, [])))

    def _clean(self, key: str, value: object) -> str:
        if not isinstance(value, str) or not value.strip():
            raise self.mistake(f"{key} is {value!r}; write text in double quotes", key)
        return " ".join(plain(value).split())


def read_entries(path: Path | None) -> dict[str, list[Entry]]:
    """By section, in the file's order. A file that is absent has none."""
    entries: dict[str, list[Entry]] = {section: [] for section in SECTIONS}
    if path is None or not path.exists():
        return entries
    file = read_user_file(path, MAX_MEGABYTES)
    try:
        sections = tomllib.loads(file.text)
    except (ValueError, RecursionError) as error:
        raise GraphError(f"{path} is not valid TOML: {error}; mend it and build again.") from None
    headers = list(_HEADER.finditer(file.text))
    for section, tables in sections.items():
        starts = [header.start() for header in headers if header[1] == section]
        starts = starts or [_find_key(file, section, 0)]
        if section not in entries:
            what = f"{section!r} is unknown; use {', '.join(SECTIONS)}"
            raise file.mistake(file.line_at(starts[0]), what)
        for table, start in zip_longest(_listed(tables), starts[: len(_listed(tables))]):
            values = table if isinstance(table, dict) else {}
            entries[section].append(Entry(section, values, file, start or starts[0]))
    return entries


def _find_key(file: UserFile, key: str, start: int) -> int:
    pattern = re.compile(rf"""^[ \t]*["']?{re.escape(key)}["']?[ \t]*=""", re.MULTILINE)
    return found.start() if key and (found := pattern.search(file.text, start)) else start


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
