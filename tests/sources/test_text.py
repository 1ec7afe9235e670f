import bz2
import gzip
import io
import lzma
import textwrap
import tracemalloc
import unicodedata

import py7zr
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgbuild.errors import SourceError
from kgbuild.sources.english import foreign_language
from kgbuild.sources.formats.text import PIECE, paragraphs, pieces
from kgbuild.sources.opening import open_source
from tests.sources.samples import read, skipped, texts

CLEAN = [
    'Ann O\'Lee was born in Zürich and went to a well-known school in Bern. She founded "Acme" '
    "in 1990 with Dr. Bob Ray of New York City, who had studied at Columbia University.",
    "Bob Ray left the firm in 1995. He moved to São Paulo.",
]
TEXT = "\n\n".join(CLEAN) + "\n"
CURLY = TEXT.replace("'", "’").replace('"Acme"', "“Acme”")

SAVED = {
    "Windows line ends": TEXT.replace("\n", "\r\n").encode(),
    "old Mac line ends": TEXT.replace("\n", "\r").encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "Windows-1252": CURLY.encode("cp1252"),
    "curly quotes": CURLY.encode(),
    "decomposed accents": unicodedata.normalize("NFD", TEXT).encode(),
    "odd spaces": TEXT.replace(" in ", "\xa0in \t").replace("\n", " \n").encode(),
    "ligatures": TEXT.replace("fi", "ﬁ").encode(),
    "stray control codes": TEXT.replace("Bern", "\x1b[32mBern\x1b[0m\0").encode(),
    "a page break in a sentence": TEXT.replace(" and ", " and\n\n\f").encode(),
    "doubled line ends": TEXT.replace(" and ", "\n and ").replace("\n", "\r\r\n").encode(),
    "a soft hyphen at a line's end": TEXT.replace("founded", "foun\xad\nded").encode(),
    "quoted in an e-mail": textwrap.indent(TEXT.replace(" and ", "\nand "), "> ").encode(),
    "gzip": gzip.compress(TEXT.encode()),
    "bzip2": bz2.compress(TEXT.encode()),
    "xz": lzma.compress(TEXT.encode()),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_is_the_same_document(tmp_path, way):
    (tmp_path / "notes.txt").write_text(TEXT, encoding="utf-8")
    (tmp_path / "notes.TXT.gz").write_bytes(SAVED[way])
    assert texts(read(tmp_path / "notes.txt")) == CLEAN
    assert read(tmp_path / "notes.TXT.gz") == read(tmp_path / "notes.txt")


def test_wrapping_at_any_width_changes_nothing():
    for width in range(24, 130):
        wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in CLEAN)
        assert [paragraph.text for paragraph in paragraphs(wrapped)] == CLEAN, width


def test_a_line_may_break_after_a_dash():
    assert next(paragraphs("She ran it in 1990–\n1995.")).text == "She ran it in 1990–1995."


def test_a_7z_archive_of_several_files_is_refused(tmp_path):
    with py7zr.SevenZipFile(tmp_path / "notes.7z", "w") as archive:
        archive.writestr(TEXT, "a.txt")
        archive.writestr("%PDF-1.4", "b.pdf")
    with pytest.raises(SourceError, match="holds several files; unpack"):
        read(tmp_path / "notes.7z")


def test_headings_and_list_items_stand_alone():
    text = "Staff\n=====\nIt has these people:\n- Ann Lee\n- Bob Ray, who lives in\n  York"
    assert [(p.text, p.listed) for p in paragraphs(text)] == [
        ("Staff", False),
        ("It has these people:", False),
        ("Ann Lee", True),
        ("Bob Ray, who lives in York", True),
    ]


def test_unwrapped_paragraphs_need_no_blank_line():
    assert [paragraph.text for paragraph in paragraphs("\n".join(CLEAN))] == CLEAN


@pytest.mark.parametrize("separator", [" ", "\n"])
def test_a_text_with_no_blank_line_is_cut_between_sentences_in_bounded_memory(tmp_path, separator):
    sentence = "Ann Lee founded the company."
    path = tmp_path / "long.txt"
    path.write_text((sentence + separator) * 700_000)
    sentences = 0
    tracemalloc.start()
    for item in open_source(str(path)).items():
        assert item.size <= PIECE
        sentences += item.content.count(sentence)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert sentences == 700_000
    assert peak < path.stat().st_size / 2


@given(st.text("abcA. \n"), st.integers(1, 20))
def test_pieces_lose_nothing(text, size):
    cut = list(pieces(io.StringIO(text), size))
    assert "".join(cut) == text
    assert max(map(len, cut)) <= size


def test_a_long_text_keeps_its_encoding_wherever_its_head_ends(tmp_path):
    for padding in ("", " "):
        (tmp_path / "a.txt").write_text(padding + "the éé" * 200_000, encoding="utf-8")
        assert "the éé" in next(open_source(str(tmp_path / "a.txt")).items()).content


def test_mixed_encodings_are_refused(tmp_path):
    (tmp_path / "a.txt").write_bytes(TEXT.encode() * 6000 + TEXT.encode("cp1252"))
    with pytest.raises(SourceError, match="save it as UTF-8"):
        read(tmp_path / "a.txt")


def test_a_text_in_another_language_is_named(tmp_path):
    path = tmp_path / "brief.txt"
    path.write_text("Die Firma wurde 1990 von Anna Berg gegründet und hat ihren Sitz in Bonn.")
    assert skipped(read(path)) == [("not in English", f"{path}: German")]


@pytest.mark.parametrize(
    "text",
    ["Acme acquired Société Générale.", "Gabriel García Márquez wrote Cien Años de Soledad.", "Hi"],
)
def test_foreign_names_do_not_make_a_text_foreign(text):
    assert foreign_language(text) is None


@pytest.mark.parametrize("stray", [b"\xa35", b"\x9d", b"caf\xe9"])
def test_a_stray_byte_garbles_nothing_else(tmp_path, stray):
    (tmp_path / "a.txt").write_bytes(CURLY.encode() + b"\nIt was the " + stray)
    assert texts(read(tmp_path / "a.txt"))[:2] == CLEAN


@pytest.mark.parametrize(
    "mark", ["[1]", "[2][13]", " [4, 7]", "[a]", "[note 2]", "[clarification needed]", "¹²", "†"]
)
def test_a_footnotes_mark_is_no_part_of_the_text(mark):
    [read] = paragraphs(f"Ann left Leeds{mark} in 1990{mark} for York.{mark} She died.")
    assert read.text == "Ann left Leeds in 1990 for York. She died."


def test_powers_and_words_in_brackets_stay():
    text = 'It has 10⁶ m³ on 4 km², and "[t]he court [in York]" said so in [1998] AC 20.'
    assert next(paragraphs(text)).text == text


@pytest.mark.parametrize(
    "lines",
    [
        ["Ann Lee grew up in Hampton", "Bob Ray grew up in Norfolk", "Cy Orr grew up in Leicester"],
        ["Ann Lee was born in Hampton", "Bob Ray worked in Norfolk."],
        [
            "Ann Lee went to York.",
            "Bob Ray went to Hull",
            "Cy Orr went to Ely",
            "Di Fox left Rome.",
        ],
    ],
)
def test_lines_without_full_stops_stay_apart(lines):
    assert [paragraph.text for paragraph in paragraphs("\n".join(lines))] == lines


def test_a_name_may_still_be_wrapped():
    lines = ["Ann Lee moved to York and Bob", "Ray moved to the town of Hull."]
    assert [paragraph.text for paragraph in paragraphs("\n".join(lines))] == [" ".join(lines)]
