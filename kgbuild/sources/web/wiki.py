"""A wiki named as Wikimedia names it, such as simplewiki: its newest dump, kept in the cache."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path
from rich.filesize import decimal

from kgbuild.errors import SourceError
from kgbuild.sources.english import language_name
from kgbuild.sources.files import Options, open_file
from kgbuild.sources.source import Item, Progress
from kgbuild.sources.urls import is_web, published_url
from kgbuild.sources.web.client import Client, FetchError
from kgbuild.sources.web.download import bytes_held, download
from kgbuild.sources.web.releases import Release, releases

WIKIMEDIA = "https://dumps.wikimedia.org"

_COMPLETE = "complete"
_WITHHELD = (403, 404)
_LANGUAGE = re.compile(r"([a-z]{2,3})(?:_\w+)?wik")


class Wiki:
    """The parts of a downloaded dump, read as one."""

    def __init__(self, name: str, paths: list[Path], threads: int) -> None:
        self.location = name
        options = Options(threads=threads, wiki=name)
        self._dumps = [open_file(path, path.name, options) for path in paths]
        self._sizes = [path.stat().st_size for path in paths]
        self.licence, self.attribution = self._dumps[0].licence, self._dumps[0].attribution

    def items(self) -> Iterator[Item]:
        return (item for dump in self._dumps for item in dump.items())

    def progress(self) -> float:
        shares = zip(self._dumps, self._sizes, strict=True)
        return sum(dump.progress() * size for dump, size in shares) / sum(self._sizes)


def newest_dump(
    wiki: str, mirror: str | None, contact: str | None, progress: Progress
) -> list[Path]:
    """Download what is missing. A finished dump replaces the wiki's older ones."""
    if (language := _LANGUAGE.match(wiki)) and language[1] != "en":
        raise SourceError(
            f"There is no file {wiki}, and the wiki of that name is in {language_name(language[1])}"
            ", which has no extraction rules; use an English wiki, such as enwiki or simplewiki."
        )
    server = (mirror or WIKIMEDIA).rstrip("/")
    if not is_web(server):
        raise SourceError(f"--mirror is {server}; it must start with http:// or https://.")
    home = user_cache_path("kgbuild", ensure_exists=True) / "dumps" / wiki
    home.parent.mkdir(exist_ok=True)
    try:
        with FileLock(f"{home}.lock"):
            folder = _updated(home, Client([server], contact), server, progress)
    except FetchError as error:
        raise SourceError(
            f"{wiki} cannot be downloaded from {published_url(server)}: {error}. Run the same "
            "command to go on from here, or name another server with --mirror."
        ) from error
    names = (folder / _COMPLETE).read_text(encoding="utf-8").splitlines()
    return [folder / name for name in names]


def _updated(home: Path, client: Client, server: str, progress: Progress) -> Path:
    wiki = home.name
    held = max((mark.parent for mark in home.glob(f"*/{_COMPLETE}")), default=None)
    failures: list[FetchError] = []
    for release in releases(client, server, wiki):
        if isinstance(release, FetchError):
            failures.append(release)
            continue
        if held and release.date < held.name:
            break
        folder = home / release.date
        try:
            _download_all(client, release, folder, progress)
        except FetchError as error:
            if error.status not in _WITHHELD:
                raise
            failures.append(error)
        else:
            for older in set(home.iterdir()) - {folder}:
                shutil.rmtree(older, ignore_errors=True)
            return folder
    if held:
        if failures:
            progress(f"Using the copy of {wiki} {held.name}, since {failures[0]}", None)
        return held
    if failures:
        raise failures[0]
    raise SourceError(
        f"There is no file {wiki}, and {published_url(server)} has no complete dump of that "
        "name; check the spelling."
    )


def _download_all(client: Client, release: Release, folder: Path, progress: Progress) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    total = sum(part.size for part in release.parts)
    name = f"{folder.parent.name} {release.date}"
    missing = total - sum(bytes_held(folder / part.name) for part in release.parts)
    if missing > (free := shutil.disk_usage(folder).free):
        raise SourceError(
            f"{name} needs {decimal(missing)} more in {folder}, which has {decimal(free)} free; "
            "make room, or set XDG_CACHE_HOME to a folder on a larger disk."
        )
    stage, done = f"Downloading {name} ({decimal(total)})", 0
    for part in release.parts:
        target = folder / part.name

        def report(done: int = done, target: Path = target) -> None:
            progress(stage, (done + bytes_held(target)) / max(total, 1))

        if not target.exists():
            report()
            try:
                download(client, part, target, report)
            except FetchError as error:
                if not (part.is_table and error.status in _WITHHELD):
                    raise
                progress(f"Going on without {part.name}, since {error}", None)
        done += part.size
    names = "\n".join(part.name for part in release.parts if (folder / part.name).exists())
    (folder / _COMPLETE).write_text(names, encoding="utf-8")
