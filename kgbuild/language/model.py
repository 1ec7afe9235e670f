"""spaCy's English model: the installed one, or else a copy fetched once into the user's cache."""

import asyncio
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock
from platformdirs import user_cache_path

from kgbuild.errors import ModelError

if TYPE_CHECKING:
    from spacy.language import Language

MODEL = "en_core_web_sm"
VERSION = "3.8.0"
COMPONENTS = ("tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer", "ner")


@cache
def load_model(*components: str) -> "Language":
    """The model with only these components. The tagger and the parser both need tok2vec."""
    import spacy

    return spacy.load(model_path(), exclude=[c for c in COMPONENTS if c not in components])


def model_path() -> Path:
    """The model's folder. The first call on a machine downloads it (12 MB)."""
    installed = find_spec(MODEL)
    if installed and installed.origin:
        return next(Path(installed.origin).parent.glob(f"{MODEL}-*"))
    folder = user_cache_path("kgbuild", ensure_exists=True) / f"{MODEL}-{VERSION}"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            _fetch(folder)
    return folder


def _fetch(folder: Path) -> None:
    print(f"Fetching spaCy's {MODEL} from conda-forge, once.", file=sys.stderr)
    # A thread of its own, since a notebook's thread already runs an event loop.
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch, ThreadPoolExecutor(1) as pool:
        try:
            pool.submit(asyncio.run, _download(Path(scratch))).result()
        except Exception as error:
            raise ModelError(
                f"Could not fetch {MODEL} ({error}); check the network, or install it with: "
                f"python -m spacy download {MODEL}"
            ) from error
        (Path(scratch) / "site-packages" / MODEL / folder.name).rename(folder)


async def _download(into: Path) -> None:
    from rattler import Gateway
    from rattler.networking import Client
    from rattler.package_streaming import download_and_extract

    spec = f"spacy-model-{MODEL} =={VERSION}"
    [[record, *_]] = await Gateway().query(["conda-forge"], ["noarch"], [spec], recursive=False)
    await download_and_extract(Client(), record.url, into, record.sha256)
