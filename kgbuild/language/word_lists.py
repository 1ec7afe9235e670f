"""English word lists, which are the files in words/.

A file has a `[section]` line before each list. Entries are parted by white space, "_" stands for a
space within one, and "#" starts a comment.
"""

from functools import cache
from pathlib import Path


def words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


def word_list(name: str) -> frozenset[str]:
    """The list called "file.section".

    >>> "under" in word_list("grammar.prepositions")
    True
    """
    file, _, section = name.partition(".")
    return sections(file)[section]


@cache
def sections(file: str) -> dict[str, frozenset[str]]:
    """All the lists of a file, in its order."""
    found: dict[str, list[str]] = {}
    entries: list[str] = []
    for line in (Path(__file__).with_name("words") / f"{file}.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            entries = found.setdefault(line[1 : line.index("]")], [])
        else:
            entries += (entry.replace("_", " ") for entry in line.partition("#")[0].split())
    return {section: frozenset(listed) for section, listed in found.items()}


PREPOSITIONS = word_list("grammar.prepositions")
DETERMINERS = word_list("grammar.determiners")
CONJUNCTIONS = word_list("grammar.conjunctions")
PRONOUNS = word_list("grammar.pronouns")
AUXILIARIES = word_list("grammar.auxiliaries")
ADVERBS = word_list("grammar.adverbs")
FUNCTION_WORDS = (
    PREPOSITIONS | DETERMINERS | CONJUNCTIONS | PRONOUNS | ADVERBS | AUXILIARIES - {"will", "may"}
)

MALE = word_list("grammar.male")
FEMALE = word_list("grammar.female")
KIN = word_list("grammar.kin")
OFFICES = word_list("grammar.offices")
"""What one is of a country or a company, in lower case."""

TITLES = OFFICES | word_list("grammar.titles")
"""What may stand before a person's name without being part of it, in lower case."""
