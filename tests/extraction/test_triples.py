import json

from click.testing import CliRunner

from kgbuild import extract
from kgbuild.cli import main


def triples(text):
    return {triple[1:] for triple in extract(text)}


def test_any_noun_phrase_is_an_argument():
    assert triples("The wolves and the bears attacked young deer.") == {
        ("The wolves", "attacked", "young deer"),
        ("the bears", "attacked", "young deer"),
    }


def test_doubt_stays_in_the_phrase():
    assert triples("The firm may close the mine.") == {("The firm", "may close", "the mine")}


def test_what_is_reported_stays_inside_the_report():
    found = triples("The mayor said the firm closed the mine.")
    assert found == {("The mayor", "said", "the firm closed the mine")}


def test_lines_are_counted_as_the_file_has_them(tmp_path):
    path = tmp_path / "lines.txt"
    path.write_bytes("\ufeffCats eat fish\r\n\r\nThe farmer owns a goat.\r\n".encode())
    result = CliRunner().invoke(main, ["extract", str(path), "--lines", "--format", "jsonl"])
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"line": 1, "subject": "Cats", "phrase": "eat", "object": "fish"},
        {"line": 3, "subject": "The farmer", "phrase": "owns", "object": "a goat"},
    ]


def test_a_missing_file_is_one_line():
    result = CliRunner().invoke(main, ["extract", "absent.txt"])
    assert result.exit_code == 1
    assert "absent.txt" in result.stderr
