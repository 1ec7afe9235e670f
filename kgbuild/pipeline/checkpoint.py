"""How far an unfinished build has come, so that it goes on from its last finished stage."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from typing import Self

from kgbuild.pipeline.disk import flush, replace_file
from kgbuild.pipeline.folder import Build
from kgbuild.pipeline.tally import Tally

_FILE = "checkpoint.json"


@dataclass(slots=True)
class Checkpoint:
    stages: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    """What those stages wrote. Anything else was cut short."""
    tally: Tally = field(default_factory=Tally)

    @classmethod
    def restore(cls, draft: Build) -> Self:
        """Read how far the draft has come, and remove what was cut short."""
        checkpoint = cls()
        if (draft.path / _FILE).exists():
            saved = json.loads((draft.path / _FILE).read_bytes())
            checkpoint = cls(saved["stages"], saved["files"], Tally(**saved["tally"]))
        for path in [draft.store, *draft.tables.iterdir()]:
            if path.name in checkpoint.files:
                continue
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
        return checkpoint

    def record(self, draft: Build, stage: str) -> None:
        self.stages.append(stage)
        written = list(draft.tables.glob("*.parquet"))
        for path in written:
            flush(path)
        self.files = [path.name for path in written]
        replace_file(draft.path / _FILE, json.dumps(asdict(self)).encode(), durable=True)


@contextmanager
def trimmed_on_failure(draft: Build) -> Iterator[None]:
    """Give back the disk that a failed stage took, since a full disk may be why it failed."""
    try:
        yield
    except Exception:
        with suppress(OSError):
            Checkpoint.restore(draft)
        raise
