"""Wiki pages from a line of wikitext, read by the real reader and extractor."""

from kgbuild.document import Document, key_title
from kgbuild.extraction.default import read_documents
from kgbuild.settings import WIKI_CONFIDENCE
from kgbuild.sources.site import Site
from kgbuild.sources.wikitext.page import scan


def page(wikitext, title="Page"):
    paragraphs = tuple(scan(wikitext, Site(), title).paragraphs)
    return Document(title, title, paragraphs, subject=f"enwiki:{title}")


def statements(wikitext, title="Page", least=WIKI_CONFIDENCE):
    """Each (subject, phrase, object) of at least that confidence, with its statement."""
    [reading] = read_documents([page(wikitext, title)])
    return {
        (key_title(i.subject), i.phrase, i.object if i.datatype else key_title(i.object)): i
        for i in reading.statements
        if i.confidence >= least
    }
