"""Statements in a few words."""

from kgbuild.extraction.statement import Statement


def said(text, confidence=0.95, page="w:Page", **more):
    """The text is a subject, a phrase or a relation's name after @, and an object."""
    subject, *words, object = text.split()
    phrase = " ".join(words)
    if phrase.startswith("@"):
        phrase, more = "", {"relation": phrase[1:], "reader": "pairs", **more}
    if object[0].isdigit():
        more["datatype"] = "gYear" if len(object) == 4 else "date"
    else:
        object = f"w:{object}"
    sentence = more.pop("sentence", f"{text}.")
    return page, Statement(f"w:{subject}", phrase, object, sentence, confidence, **more)
