"""Small dumps to build from, and what to compare of the graphs."""

import io
from xml.sax.saxutils import escape

from kgbuild.graph import Graph
from kgbuild.pipeline.folder import current_build
from kgbuild.tables import Tables


def person(name, town):
    return f"'''{name}''' was born in [[{town}]]."


PEOPLE = {
    "John Lennon": person("John Lennon", "Liverpool"),
    "Mick Jagger": person("Mick Jagger", "Dartford"),
    "Jimmy Page": person("Jimmy Page", "Heston"),
}


def write_dump(path, pages):
    """`pages` has each title's wikitext."""
    body = "".join(
        f"<page><title>{escape(title)}</title><ns>0</ns>"
        f"<revision><text>{escape(text)}</text></revision></page>\n"
        for title, text in pages.items()
    )
    site = "<siteinfo><dbname>enwiki</dbname></siteinfo>"
    path.write_text(f'<mediawiki xml:lang="en">{site}\n{body}</mediawiki>\n', encoding="utf-8")
    return path


def dumped(folder):
    output = io.BytesIO()
    Graph(folder).dump(output, private=True)
    return output.getvalue()


def select(folder, query):
    with Tables(current_build(folder).tables) as tables:
        return list(tables.rows(query))


def pairs(folder):
    return {(fact.subject, fact.object) for fact in Graph(folder).facts()}
