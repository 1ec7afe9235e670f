"""CPU time to read page structure, against wtf_wikipedia's parse of the same pages.

    npm install --prefix FOLDER wtf_wikipedia
    python -m benchmarks.structure.speed DUMP FOLDER

Neither side is charged for starting or for unpacking the dump. We are charged for the whole scan of
the wikitext, prose included, and for turning structure into statements.
"""

import argparse
import gc
import json
import subprocess
import time
from pathlib import Path

from benchmarks.measure import machine
from benchmarks.structure.infoboxes import articles
from kgbuild.document import Document
from kgbuild.extraction.structure.reader import read
from kgbuild.mentions.finder import find_mentions
from kgbuild.sources.dump_page import article_records
from kgbuild.sources.site import Site

_PEER = """
const wtf = require("wtf_wikipedia");
const pages = JSON.parse(require("fs").readFileSync(0, "utf8"));
const before = process.cpuUsage();
for (const [title, text] of pages) wtf(text, {title});
const used = process.cpuUsage(before);
console.log((used.user + used.system) / 1e6);
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path)
    parser.add_argument("folder", type=Path, help="where wtf_wikipedia is installed")
    parser.add_argument("--limit", type=int, help="pages of the dump")
    options = parser.parse_args()
    pages = list(articles(options.dump, options.limit))
    gc.disable()  # as in a build
    scanning = reading = 0.0
    for title, wikitext in pages:
        started = time.process_time()
        records = list(article_records(Site(), title, wikitext))
        scanning += time.process_time() - started
        mentions = [find_mentions(record) for record in records if isinstance(record, Document)]
        started = time.process_time()
        read(mentions)
        reading += time.process_time() - started
    peer = subprocess.check_output(
        ["node", "-e", _PEER], input=json.dumps(pages), cwd=options.folder, text=True
    )
    print(f"{machine()}; {len(pages):,} pages")
    print(f"kgbuild: {scanning:.1f} CPU s to scan, {reading:.1f} to read structure")
    print(f"wtf_wikipedia: {float(peer):.1f} CPU s; ratio {(scanning + reading) / float(peer):.2f}")


if __name__ == "__main__":
    main()
