"""What was read from each item, kept in the graph folder so that nothing is parsed twice."""

import shutil
from pathlib import Path
from uuid import uuid4

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from kgbuild.mentions.terms import TermIndex
from kgbuild.pipeline.code_version import reading_version
from kgbuild.pipeline.disk import replace_file
from kgbuild.pipeline.shards import KEY_BYTES, parquet_bytes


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

    def files(self) -> list[Path]:
        return sorted(self.folder.glob("*.parquet"))

    def keys(self) -> KeySet:
        keys = bytearray()
        for path in self.files():
            try:
                keys += _keys_in(path)
            except pa.ArrowInvalid:  # cut short by a power failure; its items are read again
                path.unlink()
        return KeySet(keys)

    def add(self, shard: bytes) -> None:
        replace_file(self.folder / f"{uuid4().hex}.parquet", shard)

    def prune(self, live: KeySet) -> None:
        """Forget other items, in any mode, and this mode's older versions."""
        for version in self.folder.parent.iterdir():
            if version != self.folder and version.is_dir():
                shutil.rmtree(version)
        for path in list(self.folder.parent.parent.glob("*/*/*")):
            _keep_only(path, live)


def _keep_only(path: Path, live: KeySet) -> None:
    try:
        wanted = live.holds(_keys_in(path) if path.suffix == ".parquet" else b"")
    except pa.ArrowInvalid:
        wanted = live.holds(b"")
    if not wanted.any():
        path.unlink()
    elif not wanted.all():
        with pq.ParquetFile(path) as file:
            kept = file.read(use_threads=False).filter(wanted)
        replace_file(path, parquet_bytes(kept))


def _keys_in(path: Path) -> bytes:
    with pq.ParquetFile(path) as file:
        return b"".join(file.read(["item"], use_threads=False)["item"].to_pylist())
