from click.testing import CliRunner

from kgbuild.cli import main


def test_the_text_itself_can_be_typed():
    result = CliRunner().invoke(main, ["extract", "Ada Lovelace was born in London."])
    assert "Ada Lovelace | was born in | London" in result.stdout
