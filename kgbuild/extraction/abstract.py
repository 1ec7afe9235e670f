"""The opening sentences of a wiki's page, which say what its subject is."""

import re

from kgbuild.document import BARRIER, Document
from kgbuild.language.tokens import sentences
from kgbuild.mentions.lead import find_lead

LONGEST = 500
"""In characters, as DBpedia's short abstracts have it. The first sentence may be longer."""

# Mostly pronunciations, as in "Leeds (...; listen)".
_UNRENDERED = re.compile(rf"(?<=\()[^();]{{0,40}}{BARRIER}[^();]{{0,40}}(?:; ?|(?=\)))| ?{BARRIER}")


def abstract(document: Document) -> str:
    lead = find_lead(document) if document.subject else None
    if not lead or lead.paragraph.heading:
        return ""
    ends = [end for _, end in sentences(lead.paragraph)] or [0]
    text = lead.paragraph.text[: max((end for end in ends if end <= LONGEST), default=ends[0])]
    return re.sub(r" ?\(\s*\)", "", _UNRENDERED.sub("", text))
