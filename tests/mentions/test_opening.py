"""The name that opens a text keeps its whole form, and a work's definition gives its year."""

import pytest

from kgbuild.document import Document, Paragraph
from kgbuild.extraction import works
from kgbuild.mentions.finder import find_mentions
from kgbuild.mentions.opening import opening_name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The Keeper of the Marsh was first published in 1950.", "The Keeper of the Marsh"),
        ("Tides of Iron was released for the Amiga.", "Tides of Iron"),
        ("Star Run 3: Exile (also Exile) is a racing game by Orb.", "Star Run 3: Exile"),
        ("Avant la pluie du soir is a 1963 French film.", "Avant la pluie du soir"),
        ("NGC 9120 is a galaxy.", "NGC 9120"),
        ("The 1931 Dover Open was a tournament.", "1931 Dover Open"),
        ("Ann Lee was released on bail.", None),
        ("Ann Lee of Leeds was released from prison.", None),
        ("Ann Lee of Leeds is a film director.", None),
        ("In March, Tides was published.", None),
        ("In 1990 Acme was a bank.", None),
        ("Construction of Heathrow was slow.", None),
        ("Her best work is a 1963 film.", None),
        ("May 2020 was wet.", None),
    ],
)
def test_an_opening_name(text, name):
    span = opening_name(text)
    assert (span and text[slice(*span)]) == name


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "The Cold Room is a 1971 British science-fiction horror film directed by Ann Lee.",
            {
                ("releaseDate", "1971"),
                ("hasGenre", "concept:science fiction film"),
                ("hasGenre", "concept:horror film"),
            },
        ),
        ("Salt Road is a 1995 novel about a war film.", {("publicationDate", "1995")}),
        ("Salt Road is a 2031 upcoming horror film.", set()),
        ("Ann Lee is a 1990 graduate and horror film director.", set()),
    ],
)
def test_a_works_definition(text, said):
    [reading] = works.read([find_mentions(Document("d", "d", (Paragraph(text),)))])
    assert {(found.relation, found.object) for found in reading.statements} == said
    assert {found.subject for found in reading.statements} <= {f"name:{text.partition(' is ')[0]}"}
