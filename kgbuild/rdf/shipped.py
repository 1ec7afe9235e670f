"""The vocabulary, the shapes and the example queries that come with the package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the two folders inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "ontology").is_dir() else _PACKAGE.parent

VOCABULARY = _ROOT / "ontology" / "vocabulary.ttl"
SHAPES = _ROOT / "ontology" / "shapes.ttl"


def queries() -> dict[str, str]:
    """Each example query by its name. Its first line is a comment that says what it answers."""
    paths = sorted((_ROOT / "queries").glob("*.rq"))
    return {path.stem: path.read_text(encoding="utf-8") for path in paths}


def summary(query: str) -> str:
    return query.partition("\n")[0].removeprefix("# ")
