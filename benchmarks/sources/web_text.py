"""How much of the prose read from news pages is their body text, and how much of that is found.

python -m benchmarks.sources.web_text DATA/web
"""

import argparse
import gzip
import json
import re
import tarfile
from pathlib import Path

from kgbuild.document import Document
from kgbuild.sources.formats.webpage import decoded_page, read_html
from kgbuild.sources.origin import Origin


def shingles(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    return set(zip(words, words[1:], words[2:], words[3:], strict=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", action="store_true", help="print what is not body text")
    arguments = parser.parse_args()
    gold = json.loads(gzip.decompress((arguments.folder / "news-pages-text.json.gz").read_bytes()))
    right = read = wanted = paragraphs = foreign = 0
    with tarfile.open(arguments.folder / "news-pages.tar.xz") as archive:
        for member in archive:
            name = Path(member.name).stem
            page = decoded_page(archive.extractfile(member).read(), "")
            record = read_html(page, Origin(name, name))
            texts = [p.text for p in record.paragraphs] if isinstance(record, Document) else []
            body = set().union(*map(shingles, gold[name]["articleBody"].splitlines()))
            found = set().union(*map(shingles, texts))
            right, read, wanted = right + len(found & body), read + len(found), wanted + len(body)
            strays = [t for t in texts if 2 * len(shingles(t) & body) < len(shingles(t))]
            paragraphs, foreign = paragraphs + len(texts), foreign + len(strays)
            if arguments.show:
                print(f"{name[:8]} {len(found & body) / len(body):.0%} found", *strays, sep="\n  ")
    print(f"{len(gold)} pages, by runs of four words:")
    print(f"precision {right / read:.3f}, recall {right / wanted:.3f}")
    print(f"{foreign} of {paragraphs} paragraphs are not body text")


if __name__ == "__main__":
    main()
