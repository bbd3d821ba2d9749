"""Seeded damage to the samples, read on both interpreters."""

import json
import random
from pathlib import Path

import pytest

from tests.tables import both_sides
from tests.tables.test_reading import EXPECTED, SAMPLES
from woundlib import InputError
from woundlib.tables import document_of, mended, read_tables, warnings
from woundlib.tables.formats.standard import StandardParsers

TEXTS = [(SAMPLES / name).read_text("utf-8-sig") for name in EXPECTED]
SCRAPS = [
    *"|\t,;\n\"'*_[]()<>&\\-+:.01 –é骨💀\x00\x01\x1b",
    "**",
    "[[",
    "\r\n",
    " or ",
    " if ",
    "d6",
]


def spoilt(rng):
    text = rng.choice(TEXTS) + rng.choice(["", "\n" + rng.choice(TEXTS)])
    for _ in range(rng.randrange(8)):
        at = rng.randrange(len(text))
        scrap = rng.choice([*SCRAPS, "", rng.choice(rng.choice(TEXTS).split())])
        text = text[:at] + scrap + text[at + rng.choice([0, 0, 1, 9]) :]
    return text


class Recording(dict):
    def __missing__(self, text):
        events = StandardParsers().html(text)
        self[text] = [(tag, getattr(value, "__self__", value)) for tag, value in events]
        return self[text]


@pytest.mark.parametrize("seed", range(4))
def test_any_text_is_refused_or_makes_a_sound_document(seed):
    rng = random.Random(seed)
    for text in [spoilt(rng) for _ in range(300)]:
        try:
            tables = read_tables(text)
        except InputError:
            continue
        assert "\\u001b" not in json.dumps(document_of(tables)), text


@pytest.mark.parametrize("seed", range(2))
def test_both_interpreters_agree_wherever_a_text_is_cut(micropython, seed):
    rng = random.Random(seed)
    micropython.run(Path(both_sides.__file__))
    damaged = [text for text in (spoilt(rng) for _ in range(60)) if '{"' not in text]
    for text in damaged + TEXTS:
        pages, cut = Recording(), rng.randrange(20, 200)
        expected = both_sides.outcome([text], pages)
        pieces = [text] if text[:1] in "<{" else [text[:cut], text[cut:]]
        assert micropython.call("outcome", pieces, pages) == expected, text


def test_mending_any_ranges_ends_with_no_warning():
    rng = random.Random(1)
    for _ in range(300):
        ends = [sorted([rng.randint(0, 14), rng.randint(0, 14)]) for _ in range(rng.randint(1, 6))]
        rows = [{"low": low, "high": high} for low, high in ends]
        rows[0][rng.choice(["low", "high", "text"])] = None
        table = {"dice": rng.choice(["2d6", "1d8", "1d4*3", None]), "rows": rows}
        for _ in range(30):
            for warning in warnings(table)[:1]:
                table = mended(table, warning["mend"])
        assert table["rows"]
        assert not warnings(table), rows


def test_two_megabytes_are_read_in_slices_on_micropython(micropython):
    micropython.run(Path(both_sides.__file__))
    prose = "A long **post**, with a [link](https://example.org) – and more words. " * 5 + "\n\n"
    table = "| d1000 | Hurt |\n" + "".join(
        f"| {n} | Heals in {n} days. |\n" for n in range(1, 1001)
    )
    micropython.call("begin", prose * 40, 150, table)
    while (counts := micropython.call("one_slice")) is None:
        pass
    assert counts == [1000]
