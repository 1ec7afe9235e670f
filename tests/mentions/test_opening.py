"""The name that opens a text keeps its whole form."""

import pytest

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
        ("The 1931 Dover Town season was a poor one.", "1931 Dover Town season"),
        ("The Peru men's national chess team is strong.", "Peru men's national chess team"),
        ("The Journal of Tides is a journal.", "Journal of Tides"),
        ("Salt and Smoke was a success.", "Salt and Smoke"),
        ("The Long Tide premiered in Leeds.", "The Long Tide"),
        ("Ann Lee and Tom Reed were late.", None),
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
