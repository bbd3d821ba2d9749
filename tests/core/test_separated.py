"""CSV as spreadsheets write it, and as people type it."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from woundlib.core.separated import rows_of

CELLS = st.lists(st.text('a,;\t"\né ', max_size=5), min_size=2, max_size=3)


@given(st.lists(CELLS, min_size=1, max_size=3), st.sampled_from(",;\t"))
def test_what_the_standard_library_writes_reads_back(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n").writerows(rows)
    assert rows_of(file.getvalue()[:-1], separator) == rows


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('"Big" Jo,3', [['"Big" Jo', "3"]]),
        ('"Big" and "Bad",3', [['"Big" and "Bad"', "3"]]),
        ('"Big,3\n"Wee,4', [['"Big', "3"], ['"Wee', "4"]]),
        ('Jo,6" tall\nAl,5" tall', [["Jo", '6" tall'], ["Al", '5" tall']]),
        ('Jo, "é, −1\nb"', [["Jo", "é, −1\nb"]]),
    ],
)
def test_typed_quotes_on_both_interpreters(micropython, text, rows):
    micropython.run("from woundlib.core.separated import rows_of")
    assert micropython.call("rows_of", text, ",") == rows_of(text, ",") == rows
