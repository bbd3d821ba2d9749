"""Only real markup is dropped from a row, and none takes long to read."""

import contextlib
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.tables import both_sides
from tests.tables.test_random_texts import Recording
from woundlib import InputError
from woundlib.tables import read_tables, whole_text
from woundlib.tables.formats import pages

WORDS = [
    "If roll<STR fall, if roll>STR stand",
    "If a<b then c>d",
    "If HP<CON and STR=3 or x>2 you fall",
    "Lose your <body part> or <title>",
    "HP <0 or <=CON, and > 5",
    "Cut&notched, R&regen &amp rest",
    "If a==b or c == d and e == f",
    "Take 2*3 or (1d4)*2 or (1d6)*3",
    "Name ____ and rank ____",
    "The ogre`s club",
    "Roll@table[2] <!-- twice",
]
MARKUP = {
    "<b>Very</b> bad<br>cut": "Very bad cut",
    "A <mark>deep</mark> <o:p></o:p>cut<br/>": "A deep cut",
    'A <img alt="a > b" src=x> <a href=x>cut': "A cut",
    "A <!-- <b>no</b> --> cut <script>alert(1)</script>": "A cut",
    "A `cut` &amp; ==a== ~~b~~ _c_ if x<y": "A cut & a b c if x<y",
}
LAYOUTS = ["1-3 {}\n4-6 Burn", "| d6 | Hurt |\n| 1-3 | {} |\n| 4-6 | Burn |", "1-3\t{}\n4-6\tBurn"]
SCRAPS = [
    "<a ",
    '<a b="',
    "<!--",
    "<!-- >",
    "</",
    "<?",
    "<b>",
    "&a",
    "[a](",
    "[[",
    "*a ",
    "`",
    '"\n',
]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("typed", "shown"), [(it, it) for it in WORDS] + list(MARKUP.items()))
def test_only_markup_is_dropped(layout, typed, shown):
    (table,) = read_tables(layout.format(typed))
    assert whole_text(table["rows"][0]) == shown


def test_signs_that_open_a_line_are_ranges_and_no_markup():
    (table,) = read_tables("<3 Dead\n3-10 Cut\n> 10 Fine")
    assert [(row["low"], row["high"]) for row in table["rows"]] == [(None, 2), (3, 10), (11, None)]
    (quoted,) = read_tables("> 1 Dead\n> 2 Cut\n> 3 Burn\n> 4 Fine")
    assert [row["high"] for row in quoted["rows"]] == [1, 2, 3, 4]


def test_micropython_drops_the_same(micropython):
    micropython.run(Path(both_sides.__file__))
    for typed in WORDS + list(MARKUP):
        text, parsed = LAYOUTS[1].format(typed), Recording()
        expected = both_sides.outcome([text], parsed)
        assert micropython.call("outcome", [text], parsed) == expected


def work_to_read(text):
    """A unit for each call, and for each letter that the HTML parser searched in vain."""
    work = 0

    def count(frame, event, result):
        nonlocal work
        work += 1
        is_parser = isinstance(frame.f_locals.get("self"), HTMLParser)
        if event == "return" and is_parser and result == -1:
            work += len(frame.f_locals["self"].rawdata) - frame.f_locals["i"]

    sys.setprofile(count)
    try:
        with contextlib.suppress(InputError):
            read_tables(text)
    finally:
        sys.setprofile(None)
    return work


@pytest.mark.parametrize("layout", [LAYOUTS[1], "<table><tr><td>1<td>Cut<tr><td>2<td>{}"])
@pytest.mark.parametrize("scrap", SCRAPS)
def test_twice_the_text_is_at_most_twice_the_work(layout, scrap):
    few, many = (work_to_read(layout.format(scrap * times)) for times in (700, 1400))
    assert many < 2.2 * few


def test_a_cell_that_spans_rows_is_tidied_once(monkeypatch):
    tidied = []
    monkeypatch.setattr(pages, "joined_lines", lambda cell: tidied.extend(cell) or "".join(cell))
    rows = "".join(f"<tr><td>{face}" for face in range(2, 101))
    (table,) = read_tables(f"<table><tr><td>1<td rowspan=100>Cut{rows}</table>")
    assert (len(table["rows"]), tidied.count("Cut")) == (100, 1)
