"""The example wiki that comes with the package."""

from pathlib import Path

from kgbuild.errors import GraphError
from kgbuild.pipeline.folder import CURRENT, current_build

WIKI = Path(__file__).resolve().with_name("example-wiki.xml")

QUERY = "SELECT ?member { ?member rel:everMemberOf res:The_Beatles } ORDER BY ?member"


def check_demo_folder(folder: Path) -> None:
    """The example may replace itself, from any installation, but no graph of the user's."""
    inputs = current_build(folder).manifest().inputs if (folder / CURRENT).exists() else ()
    if any(Path(entry.location).name != WIKI.name for entry in inputs):
        raise GraphError(f"{folder} holds a graph of your own; choose another folder with -o.")
