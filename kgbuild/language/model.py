"""spaCy's English model: the installed one, or else a copy fetched once into the user's cache."""

import hashlib
import sys
import tempfile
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

SILENCE_SECONDS = 20.0

_PACKAGE = f"spacy-model-{MODEL}-{VERSION}-pyhd8ed1ab_0.conda"
_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"


@cache
def load_model(*components: str) -> "Language":
    """The model with only these components. The tagger and the parser both need tok2vec."""
    import spacy

    return spacy.load(model_path(), exclude=[c for c in COMPONENTS if c not in components])


def model_path() -> Path:
    """The model's folder. The first call on a machine downloads it (12 MB).

    Our parser reads the model's insides, so an installed one of another version is passed over.
    """
    name, package = f"{MODEL}-{VERSION}", find_spec(MODEL)
    if package and package.origin and (installed := Path(package.origin).with_name(name)).is_dir():
        return installed
    folder = user_cache_path("kgbuild", ensure_exists=True) / name
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            _fetch(folder)
    return folder


def _fetch(folder: Path) -> None:
    from rattler.package_streaming import extract

    print(f"Fetching spaCy's {MODEL} from conda-forge, once.", file=sys.stderr)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        package, unpacked = Path(scratch, _PACKAGE), Path(scratch, "unpacked")
        package.write_bytes(_download())
        extract(package, unpacked)
        (unpacked / "site-packages" / MODEL / folder.name).rename(folder)


def _download() -> bytes:
    import requests
    from rattler import Channel

    url = f"{Channel('conda-forge').base_url}noarch/{_PACKAGE}"
    try:
        response = requests.get(url, timeout=SILENCE_SECONDS)
    except requests.RequestException as error:
        raise _failure("the server is silent or cannot be reached") from error
    if not response.ok:
        raise _failure(f"the server answers {response.status_code}")
    if hashlib.sha256(response.content).hexdigest() != _SHA256:
        raise _failure("its checksum is wrong")
    return response.content


def _failure(cause: str) -> ModelError:
    return ModelError(
        f"Could not fetch {MODEL}, since {cause}; check the network and any proxy, or install it "
        f"with: python -m spacy download --direct {MODEL}-{VERSION}"
    )
