"""What the structure reader makes of a page's wikitext."""

from kgbuild.extraction.structure.reader import read
from kgbuild.mentions.finder import find_mentions
from kgbuild.settings import WIKI_CONFIDENCE
from kgbuild.sources.dump_page import article_records
from kgbuild.sources.site import Site

PERSON = "'''Ann Lee''' (born 1950) is an English singer.\n[[Category:Living people]]\n"
BAND = "'''The Owls''' are a rock band.\n"


def reading(wikitext, title):
    document = next(article_records(Site(), title, wikitext))
    return read([find_mentions(document)])[0]


def statements(wikitext, title):
    """The sure ones, by "subject | phrase | object". Plain names keep their "name:"."""

    def key(s):
        value = f"{s.object} {s.unit}" if s.unit else s.object
        value = f'"{value}"' if s.datatype == "string" else value
        return f"{s.subject} | {s.relation or s.phrase} | {value}".replace("enwiki:", "")

    found = reading(wikitext, title).statements
    return {key(s): s for s in found if s.confidence >= WIKI_CONFIDENCE}


def about(wikitext, title):
    """The same, less the subject where that is the page's."""
    return {key.removeprefix(f"{title} | "): s for key, s in statements(wikitext, title).items()}
