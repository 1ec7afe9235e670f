"""CPU time to read page structure, against wtf_wikipedia's parse of the same pages.

    npm install --prefix FOLDER wtf_wikipedia
    python -m benchmarks.structure.speed DUMP FOLDER

Neither side is charged for starting, for a first pass over some other pages, or for unpacking the
dump. Structure costs what it adds to the scan of a page's prose, and its reading into statements.
The second ratio charges us for scanning the prose too.
"""

import argparse
import gc
import json
import subprocess
import time
from pathlib import Path
from unittest.mock import patch

from benchmarks.measure import machine
from benchmarks.structure.infoboxes import articles
from kgbuild.document import Document
from kgbuild.extraction.structure.reader import read
from kgbuild.mentions.finder import find_mentions
from kgbuild.sources.dump_page import article_records
from kgbuild.sources.site import Site
from kgbuild.sources.wikitext import mending
from kgbuild.sources.wikitext.collector import Collector

_WARM_UP = 100
_PEER = f"""
const wtf = require("wtf_wikipedia");
const pages = JSON.parse(require("fs").readFileSync(0, "utf8"));
const parse = ([title, text]) => {{ wtf(text, {{title}}); }};
pages.slice(0, {_WARM_UP}).forEach(parse);
const before = process.cpuUsage();
pages.slice({_WARM_UP}).forEach(parse);
const used = process.cpuUsage(before);
console.log((used.user + used.system) / 1e6);
"""


def costs(pages: list[tuple[str, str]]) -> tuple[float, float]:
    """CPU seconds to scan the pages, and to read their structure."""
    started = time.process_time()
    records = [record for page in pages for record in article_records(Site(), *page)]
    scanning = time.process_time() - started
    mentions = [find_mentions(record) for record in records if isinstance(record, Document)]
    started = time.process_time()
    read(mentions)
    return scanning, time.process_time() - started


def prose_cost(pages: list[tuple[str, str]]) -> float:
    """CPU seconds to scan the pages with boxes and tables passed over."""
    other = Site("otherwiki")  # so that no link's target is remembered from the other scan
    with (
        patch.object(Collector, "add_held", lambda *_, **__: None),
        patch.object(mending, "without_broken_fields", lambda text: (text, 0)),
    ):
        started = time.process_time()
        for page in pages:
            list(article_records(other, *page))
        return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path)
    parser.add_argument("folder", type=Path, help="where wtf_wikipedia is installed")
    parser.add_argument("--limit", type=int, help="pages of the dump")
    options = parser.parse_args()
    pages = list(articles(options.dump, options.limit))
    gc.disable()  # as in a build
    costs(pages[:_WARM_UP])
    scanning, reading = costs(pages[_WARM_UP:])
    structure = scanning - prose_cost(pages[_WARM_UP:]) + reading
    command = ["node", "-e", _PEER]
    peer = float(
        subprocess.check_output(command, input=json.dumps(pages), cwd=options.folder, text=True)
    )
    print(f"{machine()}; {len(pages) - _WARM_UP:,} pages; wtf_wikipedia: {peer:.1f} CPU s")
    for name, seconds in (("structure", structure), ("with prose", scanning + reading)):
        print(f"{name}: {seconds:.1f} CPU s, ratio {seconds / peer:.2f}")


if __name__ == "__main__":
    main()
