from click.testing import CliRunner

from kgbuild import extract
from kgbuild.cli import main


def test_the_text_itself_can_be_typed():
    result = CliRunner().invoke(main, ["extract", "Ada Lovelace was born in London."])
    assert "Ada Lovelace | was born in | London" in result.stdout


def test_a_byte_that_is_no_text_spoils_only_its_own_sentence():
    assert ("Ann", "was born in", "York") in [
        t[1:] for t in extract("\udcff.\n\nAnn was born in York.")
    ]
