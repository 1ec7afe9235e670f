"""What was read from each item, kept in the graph folder so that nothing is parsed twice."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from uuid import uuid4

import duckdb
import numpy as np

from kgbuild.mentions.terms import TermIndex
from kgbuild.pipeline.code_version import reading_version
from kgbuild.pipeline.disk import drafted
from kgbuild.pipeline.shards import KEY_BYTES, SCHEMA
from kgbuild.tables import as_json, quoted

NO_ROWS = f"SELECT row.* FROM unnest(from_json('[]', '{as_json([SCHEMA])}')) AS shard(row)"
"""SQL for a shard without items."""


class KeySet:
    """Items' keys at 16 bytes each, where a Python set would take a hundred."""

    def __init__(self, keys: bytes | bytearray) -> None:
        self._keys = np.sort(np.frombuffer(keys, f"S{KEY_BYTES}"))

    def holds(self, keys: bytes) -> "np.typing.NDArray[np.bool_]":
        wanted = np.frombuffer(keys, self._keys.dtype)
        return self._keys.searchsorted(wanted, "right") > self._keys.searchsorted(wanted)

    def __contains__(self, key: bytes) -> bool:
        return bool(self.holds(key)[0])


class Cache:
    """A folder of finished shards for one version of one mode of reading, and one list of terms."""

    def __init__(self, root: Path, mode: str, terms: TermIndex | None = None) -> None:
        self.terms = terms
        self.folder = root / mode / (reading_version() + (f"-{terms.digest}" if terms else ""))
        self.folder.mkdir(parents=True, exist_ok=True)
        self._engine = duckdb.connect(config={"threads": 1})
        blank = self._engine.sql(NO_ROWS)
        self._columns = dict(zip(blank.columns, map(str, blank.types), strict=True))

    def files(self) -> list[Path]:
        return sorted(self.folder.glob("*.parquet"))

    def keys(self) -> KeySet:
        return KeySet(b"".join(map(self._keys_in, self.files())))

    def add(self, shard: str) -> None:
        """The engine reads JSON four times as fast from a file as from a value."""
        rows = self.folder / f"{uuid4().hex}.json"
        try:
            rows.write_bytes(shard.encode())
            select = f"""FROM read_json({quoted(rows)}, format = 'array', columns = ?,
                hive_partitioning = false, maximum_object_size = {rows.stat().st_size})"""
            self._write(rows.with_suffix(".parquet"), select, self._columns)
        finally:
            rows.unlink(missing_ok=True)

    def prune(self, live: KeySet) -> None:
        """Forget other items, what other code read, and what this mode read with other terms."""
        root = self.folder.parent.parent
        for version in filter(Path.is_dir, list(root.glob("*/*"))):
            is_rival = version.parent == self.folder.parent and version != self.folder
            if is_rival or not version.name.startswith(reading_version()):
                shutil.rmtree(version)
        for path in list(root.glob("*/*/*")):
            wanted = live.holds(self._keys_in(path) if path.suffix == ".parquet" else b"")
            if not wanted.any():
                path.unlink(missing_ok=True)
            elif not wanted.all():
                kept = f"FROM {read_files([path])} WHERE (?::BOOL[])[file_row_number + 1]"
                self._write(path, kept, wanted.tolist())

    def _keys_in(self, path: Path) -> bytes:
        try:
            keys = self._engine.execute(f"SELECT item FROM {read_files([path])}").fetchall()
        except duckdb.Error:  # cut short by a power failure; its items are read again
            path.unlink()
            return b""
        return bytes.fromhex("".join(key for (key,) in keys))

    def _write(self, path: Path, select: str, parameter: object) -> None:
        with drafted(path) as draft:
            self._engine.execute(
                f"COPY ({select}) TO {quoted(draft)} (FORMAT parquet, COMPRESSION zstd)",
                [parameter],
            )


def read_files(paths: Iterable[Path]) -> str:
    """SQL for their rows. They are listed one by one, since a folder's name may hold a wildcard."""
    return f"read_parquet([{', '.join(map(quoted, paths))}], hive_partitioning = false)"
