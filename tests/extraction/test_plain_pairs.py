"""What the pair reader would wrongly join, with all readers on text without links."""

import pytest

from kgbuild.document import Document, Paragraph, key_title
from kgbuild.extraction.default import read_documents


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        (
            "Orla Finn and Ned Ames married Sam Hale and Eve Ross, respectively.",
            "Ned Ames",
            "Sam Hale",
        ),
        ("Hugh Barlow was like a brother to Ivan Marsh.", "Hugh Barlow", "Ivan Marsh"),
        ("Paul Winter introduced his wife to Laura Keane.", "Paul Winter", "Laura Keane"),
        ("Owen Pike lived with his sister and the poet Jane Holt.", "Owen Pike", "Jane Holt"),
        ("Never did Rosa Lamb work for Fenwick Optics.", "Rosa Lamb", "Fenwick Optics"),
        ("Greta Lind was born before 1850.", "Greta Lind", "1850"),
        ("Amber Mills has offices in Turin, Austria and Spain.", "Turin", "Austria"),
    ],
)
def test_no_core_relation_joins_them(text, first, second):
    [reading] = read_documents([Document("d", "d", (Paragraph(text),))])
    joined = [
        {key_title(s.subject), s.object.rpartition(":")[2]}
        for s in reading.statements
        if s.relation or s.phrase == "married"
    ]
    assert {first, second} not in joined
