import csv
import io

from hypothesis import given, settings
from hypothesis import strategies as st

from kgbuild.spreadsheet import as_text, copy_as_text


def copied(content):
    target = io.BytesIO()
    copy_as_text(io.BytesIO(content), target)
    return target.getvalue()


def test_formulas_become_text_and_values_stay():
    rows = b'a,b\r\n"=SUM(1,2)",-3.5\r\n @x,-0043-03-15\r\n"one\n=two",\r\n'
    assert copied(rows) == b'a,b\r\n"\'=SUM(1,2)",-3.5\r\n\' @x,-0043-03-15\r\n"one\n=two",\r\n'


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.lists(st.text('=-1a,"\r\n é'), min_size=2, max_size=3), max_size=3))
def test_a_copy_changes_nothing_else(rows):
    written = io.StringIO()
    csv.writer(written).writerows(rows)
    read = csv.reader(io.StringIO(copied(written.getvalue().encode()).decode(), newline=""))
    assert list(read) == [list(map(as_text, row)) for row in rows]
