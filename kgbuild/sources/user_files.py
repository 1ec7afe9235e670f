"""The files in which a user tells a build about terms, an ontology or corrections."""

import io
from dataclasses import dataclass
from pathlib import Path

from kgbuild.errors import GraphError
from kgbuild.sources.formats.decoding import decoded

_LONGEST_MESSAGE = 400


@dataclass(frozen=True, slots=True)
class UserFile:
    path: Path
    text: str

    def mistake(self, line: int | None, what: str) -> GraphError:
        """`what` is the cause and then the mend. It may quote the file, which may hold anything."""
        shown = "".join(c if c.isprintable() else " " for c in what[:_LONGEST_MESSAGE])
        return GraphError(f"In {self.path}{f', line {line}' if line else ''}: {shown}.")

    def line_at(self, position: int) -> int:
        return self.text.count("\n", 0, position) + 1


def read_user_file(path: Path, megabytes: int) -> UserFile:
    try:
        with path.open("rb") as file:
            content = file.read(megabytes * 10**6 + 1)
    except OSError as error:
        raise GraphError(f"{path} cannot be read ({error.strerror}); check its name.") from None
    if len(content) > megabytes * 10**6:
        raise GraphError(f"{path} is larger than {megabytes} MB; keep the part that you need.")
    try:
        text = decoded(io.BytesIO(content)).read().lstrip("\ufeff")
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise GraphError(f"{path} is not text in one encoding; save it as plain UTF-8 text.")
    return UserFile(path, text)
