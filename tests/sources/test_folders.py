import gzip
import os

import pytest

from kgbuild.errors import SourceError
from kgbuild.manifest import GRAPH_MARKER
from kgbuild.sources.opening import open_source
from kgbuild.sources.passages import read_lines
from tests.sources.samples import dump, html, page, read, skipped, texts


def folder_of(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def test_every_format_is_read_in_the_order_of_names(tmp_path):
    files = {
        "d/e.jsonl": '{"text": "Di sang."}',
        "c.xml": dump(page("Cy", "Cy sang.")),
        "a.txt": "Ann sang.",
        "b.MD": "Bob sang.",
        "notes": "Ed sang.",
    }
    source = open_source(str(folder_of(tmp_path, files)))
    assert texts(read(tmp_path)) == ["Ann sang.", "Bob sang.", "Cy sang.", "Di sang.", "Ed sang."]
    shares = [source.progress() for _ in source.items()]
    assert shares == sorted(shares) and source.progress() == 1
    assert "by-sa" in source.licence


def test_unreadable_files_are_named_and_the_rest_go_on(tmp_path):
    files = {
        "cut.txt.gz": gzip.compress(b"Ann sang. " * 99)[:-12],
        "empty.txt": "",
        "numbers.csv": "a,b\n1,2\n",
        "photo.jpg": b"\xff\xd8\xff\0",
        "program": b"\x7fELF\0\0",
        "z.txt": "Zoe sang.",
    }
    folder_of(tmp_path, files)
    (tmp_path / "lost.txt").symlink_to("nowhere")
    os.mkfifo(tmp_path / "pipe.txt")
    records = read(tmp_path)
    assert texts(records) == ["Zoe sang."]
    named = {name.split()[0] for _, name in skipped(records)}
    assert named == {*files, "lost.txt", "pipe.txt"} - {"z.txt"}


def test_graphs_hidden_files_and_loops_are_passed_over(tmp_path):
    files = {
        f"graph/{GRAPH_MARKER}": "A graph.",
        ".git/a.txt": "Hidden.",
        "story.html": html("Ann sang in the town."),
        "story_files/advert.html": html("Buy the thing."),
    }
    (folder_of(tmp_path, files) / "loop").symlink_to(tmp_path)
    assert texts(read(tmp_path)) == ["Ann sang in the town."]


def test_a_name_that_is_not_unicode(tmp_path):
    [document] = read(folder_of(tmp_path, {os.fsdecode(b"caf\xe9.txt"): "Ann sang."}))
    assert document.title == "caf\ufffd"


def test_files_of_one_name_are_different_documents(tmp_path):
    first, second = read(folder_of(tmp_path, {"a/x.txt": "Ann sang.", "b/x.txt": "Bob sang."}))
    assert first.id != second.id and first.title == second.title == "x"


@pytest.mark.parametrize(
    ("name", "message"),
    [("missing.txt", "does not exist"), ("a.docx", "no format"), ("graph", "is a graph")],
)
def test_a_named_source_that_cannot_be_read_is_an_error(tmp_path, name, message):
    folder_of(tmp_path, {"a.docx": b"PK\3\4\0", f"graph/{GRAPH_MARKER}": ""})
    with pytest.raises(SourceError, match=message):
        open_source(str(tmp_path / name))


@pytest.mark.parametrize("name", ["letter.txt", "letter.rtf", "letter"])
def test_rtf_is_refused_under_any_name(tmp_path, name):
    about_rtf = r"Such a file starts with {\rtf1 and ends with a brace."
    folder_of(tmp_path, {name: r"{\rtf1\ansi\pard Ann sang.\par}", "notes.txt": about_rtf})
    with pytest.raises(SourceError, match=f"{name} is RTF"):
        open_source(str(tmp_path / name))
    with pytest.raises(SourceError, match=f"{name} is RTF"):
        list(read_lines(str(tmp_path / name)))
    records = read(tmp_path)
    assert texts(records) == [about_rtf]
    assert list(skipped(records)) == [("file in a format that is not read", name)]
