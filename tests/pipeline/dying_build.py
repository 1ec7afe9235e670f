"""Builds SOURCE into FOLDER, and dies by SIGKILL part of the way through STAGE."""

import os
import signal
import sys
import threading
import time

from kgbuild.pipeline import build, loading, shards, workspace
from kgbuild.pipeline.cache import Cache
from kgbuild.tables import Tables


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def die_after(owner, name, damage=lambda *arguments: None):
    original = getattr(owner, name)

    def dying(*arguments):
        original(*arguments)
        damage(*arguments)
        die()

    setattr(owner, name, dying)


def tear_table(tables, name, *_):
    os.truncate(tables.path(name), tables.path(name).stat().st_size // 2)


def die_while_loading():
    load_store = loading.load_store

    def dying(tables, manifest, path):
        threading.Thread(target=load_store, args=(tables, manifest, path)).start()
        while not any(path.glob("*.log")):
            time.sleep(0.001)
        die()

    loading.load_store = dying


def main(source, folder, fatal_stage):
    def progress(stage, share):
        if not share:
            print(stage, flush=True)
        if stage != fatal_stage or share:
            return
        if stage == "Reading":
            die_after(Cache, "add")
        elif stage == "Loading the store":
            die_while_loading()
        elif stage == "Tidying":  # it replaces finished tables, each in one step
            die_after(Tables, "write")
        else:
            die_after(Tables, "write", tear_table)

    shards.SMALLEST_SHARD = 2000
    if fatal_stage == "Publishing":
        die_after(workspace, "flush")
    build.build(source, folder, workers=1, progress=progress)


if __name__ == "__main__":
    main(*sys.argv[1:])
