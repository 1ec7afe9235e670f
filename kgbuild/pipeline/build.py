"""A whole build: read the sources, run the stages, load the store, and switch to the result."""

import dataclasses
import errno
import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypedDict, Unpack

import duckdb

from kgbuild.errors import GraphError
from kgbuild.manifest import Input, Manifest
from kgbuild.own import report
from kgbuild.own.brought import Brought, read_brought
from kgbuild.pipeline import update
from kgbuild.pipeline.cache import Cache, KeySet
from kgbuild.pipeline.checkpoint import Checkpoint, trimmed_on_failure
from kgbuild.pipeline.code_version import code_version
from kgbuild.pipeline.disk import replace_file
from kgbuild.pipeline.engine import Engine, with_tables
from kgbuild.pipeline.estimate import Estimate, estimate
from kgbuild.pipeline.executor import available_cores, open_mapper
from kgbuild.pipeline.folder import CURRENT, Build, current_build
from kgbuild.pipeline.gathering import gather_tables
from kgbuild.pipeline.loading import make_store
from kgbuild.pipeline.reading import Inventory, Sources, read_sources
from kgbuild.pipeline.shards import reading_mode
from kgbuild.pipeline.stages import Context, Stage, require_facts, stages_for
from kgbuild.pipeline.tally import Tally
from kgbuild.pipeline.workspace import OVERRIDES, check_output, claim
from kgbuild.rdf.iris import checked_base
from kgbuild.settings import Method, Settings, Store
from kgbuild.sources.opening import open_source
from kgbuild.sources.source import Progress, Source
from kgbuild.tables import Tables

Location = str | os.PathLike[str]


class GivenSettings(TypedDict, total=False):
    """The fields of `Settings`. None stands for one that was not given."""

    method: Method | None
    base_iri: str | None
    min_count: int | None
    min_confidence: float | None
    limit: int | None
    entities: Location | None
    terms: Location | None
    ontology: Location | None
    fast: bool | None
    store: Store | None
    title: str | None
    version: str | None
    creator: str | None
    licence: str | None


@dataclasses.dataclass(frozen=True, slots=True)
class Report:
    manifest: Manifest
    previous: Manifest | None
    parsed: int
    """Pages, files and rows that this run parsed."""
    reused: int
    """Those that an earlier run had parsed."""
    notes: tuple[str, ...] = ()
    """What became of the user's terms and ontology."""


def build(
    sources: Location | Iterable[Location],
    output: Location,
    *,
    add: bool = False,
    replace: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    accept_partial: bool = False,
    text_column: str | None = None,
    wiki: str | None = None,
    mirror: str | None = None,
    contact: str | None = None,
    progress: Progress = lambda stage, share: None,
    on_estimate: Callable[[Estimate], None] | None = None,
    **settings: Unpack[GivenSettings],
) -> Report:
    """Build the graph in the folder `output`, or update the one that is there.

    The arguments are the options of `kgbuild build`. With no sources, the graph keeps its own and
    its settings. If it fails or is killed, the graph stays as it was, and the same call goes on
    from the work that was finished. `on_estimate` is told the disk and memory that it will need,
    before anything is parsed.
    """
    if add and replace:
        raise GraphError("--add keeps the old sources and --replace drops them; pass only one.")
    folder = Path(output).expanduser().absolute()
    check_output(folder)
    home = folder.resolve()
    given = _checked(settings)
    if workers is not None and workers < 1:
        raise GraphError(f"--workers is {workers}; it must be at least 1.")
    workers = workers or available_cores()
    locations = [sources] if isinstance(sources, str | os.PathLike) else list(sources)
    # A typo in the user's files should not wait for a download, or for hours of parsing.
    planned = update.planned_settings(folder, given, add=add or not locations)
    brought = read_brought(planned.terms, planned.ontology, folder / OVERRIDES)

    def opener(entry: Input) -> Source:
        return open_source(
            entry.location,
            text_column=entry.text_column,
            accept_partial=accept_partial or entry.accept_partial,
            wiki=entry.wiki,
            threads=workers,
            mirror=mirror,
            contact=contact,
            progress=progress,
        )

    entry = partial(Input, text_column=text_column, accept_partial=accept_partial, wiki=wiki)
    named = (opener(entry(os.fspath(location))) for location in locations)
    opened: Sources = {entry(source.location): source for source in named}
    if not opened and (replace or not (folder / CURRENT).is_file()):
        raise GraphError(
            "No source is named; give a dump, a wiki's name, a file, a folder or a URL."
        )

    with _disk_errors(folder), claim(folder) as workspace:
        old = update.relocated(workspace.previous.manifest(), home) if workspace.previous else None
        if old and not opened:
            add, given = True, {"limit": old.settings.limit, **given}
        chosen = update.next_settings(old, given, add=add)
        if (chosen.terms, chosen.ontology) != (planned.terms, planned.ontology):
            brought = read_brought(chosen.terms, chosen.ontology, workspace.overrides)
        if old:
            opened = update.as_opened_before(old, opened, opener)
        if old and add:
            opened = update.with_old_sources(old, opened, opener)
        if old and not replace:
            update.refuse_to_shrink(old, opened, chosen)
        if on_estimate:
            on_estimate(estimate(opened.values(), chosen, 1 if scheduler else workers, folder))
        cache = Cache(workspace.cache, reading_mode(chosen), brought.index)
        with open_mapper(workers, scheduler) as mapper:
            progress("Reading", 0)
            inventory = read_sources(opened, chosen, cache, mapper, partial(progress, "Reading"))
            previous = workspace.previous.tables if workspace.previous else None
            context = Context(chosen, mapper, previous, workspace.overrides, brought)
            draft = workspace.draft(_fingerprint(context, cache, inventory))
            tally = _run_stages(draft, context, cache, inventory, workers, progress)
        progress("Loading the store", None)  # with the memory that the workers held
        manifest = Manifest(
            chosen,
            tuple(inventory.inputs),
            {},
            tally.skipped,
            tally.names,
            folder=str(home),
            code=code_version(),
        )
        with trimmed_on_failure(draft):
            manifest = with_tables(
                draft.tables, workers, partial(make_store, draft, workspace.previous, manifest)
            )
        notes = _report_on(brought, draft, folder)
        workspace.publish(draft)
        with suppress(OSError):  # the graph is built, and the next build tidies up again
            workspace.remove_old_builds()
            cache.prune(KeySet(inventory.keys))
    return Report(manifest, old, inventory.parsed, inventory.reused, notes)


def _run_stages(
    draft: Build,
    context: Context,
    cache: Cache,
    inventory: Inventory,
    threads: int,
    progress: Progress,
) -> Tally:
    checkpoint = Checkpoint.restore(draft)

    def run(stage: Stage, tables: Tables) -> Tally:
        tally = checkpoint.tally + stage(tables, context)
        require_facts(tables, tally)
        return tally

    gather = {"Gathering": lambda tables, _: gather_tables(tables, cache, inventory.keys)}
    with closing(Engine(draft.tables, threads)) as engine:
        for name, stage in (gather | stages_for(context.brought)).items():
            if name not in checkpoint.stages:
                progress(name, None)
                with trimmed_on_failure(draft):
                    checkpoint.tally = engine.run(partial(run, stage))
                checkpoint.record(draft, name)
    return checkpoint.tally


def _checked(settings: GivenSettings) -> dict[str, object]:
    """Only those that were given, with mistakes found before anything is parsed."""
    given = {name: value for name, value in settings.items() if value is not None}
    if (base := settings.get("base_iri")) is not None:
        given["base_iri"] = checked_base(base)
    if (entities := settings.get("entities")) is not None:
        current_build(Path(entities))
        given["entities"] = str(Path(entities).resolve())
    for name in update.FILES:
        if name in given:
            given[name] = str(Path(str(given[name])).expanduser().resolve())
    Settings(**given).check()  # type: ignore[arg-type]
    return given


def _report_on(brought: Brought, draft: Build, folder: Path) -> tuple[str, ...]:
    if not brought.ontology:
        (folder / report.MATCHES).unlink(missing_ok=True)
    if not brought.ontology and not brought.terms:
        return ()
    with Tables(draft.tables, 1) as tables:
        if brought.ontology:
            with suppress(PermissionError):  # a spreadsheet on Windows has it open
                replace_file(folder / report.MATCHES, report.as_csv(report.matches(tables)))
        return tuple(report.notes(tables, brought))


def _fingerprint(context: Context, cache: Cache, inventory: Inventory) -> str:
    """A hash of all that the stages' results depend on."""
    settings, files = context.settings, context.brought.digest
    linked = settings.entities and current_build(Path(settings.entities))
    parts = (code_version(), cache.folder.name, settings, inventory.inputs, files, linked)
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


@contextmanager
def _disk_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, duckdb.IOException, duckdb.OutOfMemoryException) as error:
        # DuckDB and Oxigraph wrap the system's words in much else.
        no_room = map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EFBIG))
        first_line = str(error).partition("\n")[0]
        cause = next((words for words in no_room if words in str(error)), first_line)
        raise GraphError(
            f"The build in {folder} failed ({cause}). Any graph there is as it was; "
            "make room or mend the cause, and the same command goes on from here."
        ) from error
