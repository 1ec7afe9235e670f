"""What a defining sentence says by its nouns, its adjectives and its credits."""

import pytest

from kgbuild.document import Document, Paragraph, key_title
from kgbuild.extraction.definitions.reader import read
from kgbuild.mentions.finder import find_mentions

SAID = {
    "The Cold Room is a 1971 British science-fiction horror film.": (
        "releaseDate 1971; hasGenre science fiction film; hasGenre horror film; "
        "countryOfOrigin United Kingdom"
    ),
    "Salt Road is a 1995 novel about a war film.": "publicationDate 1995; hasGenre novel",
    "Salt Road is a 2031 upcoming horror film.": "",
    "Ann Lee is a 1990 graduate and horror film director.": "occupation horror film director",
    "Ann Lee (born 1970) is a retired Danish field hockey player and poet.": (
        "occupation field hockey player; sport field hockey; occupation poet"
    ),
    "Tom Reed was a Greek rear admiral.": "militaryRank rear admiral",
    "Tom Reed was a secretary general.": "",
    "Tom Reed is a politician who served as the third President of Peru from 1990.": (
        "everHeldOffice President of Peru; occupation politician"
    ),
    "Tom Reed was the president of Peru's largest bank.": "",
    "Salt Road (also Salt (US)) is a film written and directed by Ann Lee and starring Tom Reed.": (
        "was written by Ann Lee; was directed by Ann Lee; stars Tom Reed"
    ),
    "Star Run is a game developed by Orbix and published in 1988 for the Amiga computer.": (
        "was developed by Orbix; was published in 1988; was published for Amiga"
    ),
    "Salt Road is a film based on a book written by Ann Lee.": "",
    "Salt Road is a film directed by Ann Lee's brother.": "",
    "NGC 9120 is a galaxy about 60 million light-years away in the constellation Leo.": (
        "inConstellation Leo"
    ),
    "The grey moth (Lemora grisea) is a moth of the family Erebidae.": (
        "inFamily Erebidae; inGenus Lemora"
    ),
    "Lemora is a moth that feeds on plants of the family Rosaceae.": "",
    "In May 1941, Tom Reed was promoted to colonel.": "militaryRank colonel",
    "The 1931 Dover Open was the 9th edition of the Kent Cup.": "seasonOf Kent Cup",
    "Eyot Isle is a private, wooded island.": "",
    "Salt Road is an East German Tamil-language film.": (
        "countryOfOrigin East Germany; inLanguage Tamil"
    ),
    "Ann Lee is not a poet.": "",
    "It rained. Ann Lee is a poet, Tom Reed alleged.": "",
}


@pytest.mark.parametrize("text", SAID)
def test_a_definition(text):
    [reading] = read([find_mentions(Document("d", "d", (Paragraph(text),)))])
    said = (
        f"{found.relation or found.phrase} {key_title(found.object) or found.object}"
        for found in reading.statements
    )
    assert "; ".join(said) == SAID[text]
    opening = text.partition(" is ")[0].partition(" was ")[0].lower()
    assert all(key_title(found.subject).lower() in opening for found in reading.statements)
