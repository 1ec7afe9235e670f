"""Where a user's terms are found, and where they are not."""

import pytest

from kgbuild.document import Document, Link, Paragraph
from kgbuild.mentions.terms import COMMON, PROPER, UNKNOWN, TermIndex
from kgbuild.structure import Table

INDEX = TermIndex.of(
    [
        *((name, PROPER, name) for name in ("Acme", "Acme Steel", "York", "IT", "C", ".NET")),
        *((name, UNKNOWN, name) for name in ("Apple", "Aspirin", "Lung cancer", "billing service")),
        ("Pump", COMMON, "Pump"),
        ("Jo Smith", PROPER, "one"),
        ("Jo Smith", PROPER, "another"),
    ]
)


def found(paragraph):
    [linked] = INDEX.link(Document("d", "d", (paragraph,))).paragraphs
    return {linked.text[link.start : link.end]: link.target for link in linked.links}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Acme Steel sued Acme's owner.", {"Acme Steel": "Acme Steel", "Acme": "Acme"}),
        ("Yesterday Acme, Inc. hired a York-based firm.", {"Acme, Inc": "Acme", "York": "York"}),
        ("It met Acme CEO Ann Lee.", {"Acme": "Acme"}),
        ("ACME STEEL uses .NET in IT.", {"ACME STEEL": "Acme Steel", ".NET": ".NET", "IT": "IT"}),
        (
            "An apple is no aspirin for lung cancer.",
            {"aspirin": "Aspirin", "lung cancer": "Lung cancer"},
        ),
        ("Billing services run pumps.", {"Billing services": "billing service", "pumps": "Pump"}),
        ("New York has Apple Records and a York Minster.", {}),
        ("Yorkshire likes C++, pump-like things and www.Acme.com.", {}),
        ("Jo Smith left.", {}),
    ],
)
def test_whole_names_are_found(text, expected):
    assert found(Paragraph(text)) == expected


def test_links_and_titles_of_works_are_left_alone():
    text = "Acme made Leaving for York in York."
    paragraph = Paragraph(text, (Link(0, 4, "id:7"),), italic=((10, 26),))
    [linked] = INDEX.link(Document("d", "d", (paragraph,))).paragraphs
    assert linked.links == (Link(0, 4, "id:7"), Link(30, 34, "York"))


def test_a_cell_that_spans_columns_stays_one_cell():
    cell = Paragraph("Acme")
    document = Document("d", "d", (), tables=(Table((), ("a", "b"), ((cell, cell),)),))
    [(first, second)] = INDEX.link(document).tables[0].rows
    assert first is second and first.links == (Link(0, 4, "Acme"),)
