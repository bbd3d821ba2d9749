"""Each sample reads as `expected.json` says. All are ours, and model-labelled."""

import json
import re

import pytest

from tests.tables.test_reading import EXPECTED, SAMPLES, ranges, words
from woundlib import InputError
from woundlib.tables import document_of, read_tables, whole_text

FATAL = {"death", "countdown"}


def text_of(name):
    return (SAMPLES / name).read_text("utf-8-sig")


def spelt(text):
    return text and re.sub(r"\b1d", "d", text)


def rows_at(table, number):
    at = int(number)
    return [row for row in table["rows"] if (row["low"] or -at) <= at <= (row["high"] or at)]


def says(rows, said):
    pattern = r"\W*".join(map(re.escape, said.split()))
    return any(re.search(pattern, whole_text(row)) for row in rows)


def effects_of(rows):
    found = [effect for row in rows for effect in row["effects"]]
    lengths = {spelt(f"{it['kind']} {it.get('after')} {it.get('unit')}") for it in found}
    return lengths | {effect["kind"] for effect in found}


def check_rows(table, wanted):
    effects = wanted.get("effects", {})
    for number, named in effects.items():
        assert set(map(spelt, named)) <= effects_of(rows_at(table, number)), number
    for number, kinds in wanted.get("never", {}).items():
        assert not set(kinds) & effects_of(rows_at(table, number)), number
    for number in wanted.get("unread", ()):
        assert rows_at(table, number)[0]["unread"]
    for row in table["rows"]:
        assert wanted.get("lacks", "**") not in whole_text(row)
        first = row["high"] if row["low"] is None else row["low"]
        if first not in wanted.get("may_kill", ()):
            assert FATAL & effects_of([row]) <= {
                it.split()[0] for it in effects.get(str(first), ())
            }


@pytest.mark.parametrize("name", [name for name in EXPECTED if "tables" in EXPECTED[name]])
def test_a_sample_has_its_dice_ranges_and_effects_and_makes_a_document(name):
    tables, expected = read_tables(text_of(name)), EXPECTED[name]
    assert len(tables) == expected.get("count", len(tables))
    for said in expected.get("anywhere", ()):
        assert any(says(table["rows"], said) for table in tables)
    for table, wanted in zip(tables, expected["tables"]):
        dice = wanted["dice"] if type(wanted["dice"]) is list else [wanted["dice"]]
        assert table["dice"] in dice
        assert ranges(table) == wanted["ranges"]
        assert table["warnings"] or not wanted.get("warns")
        assert wanted.get("title", "") in table["title"]
        assert all(says(rows_at(table, at), said) for at, said in wanted["has"].items())
        check_rows(table, wanted)
    assert words(json.dumps(document_of(tables))) == words(text_of(name))


@pytest.mark.parametrize("name", [name for name in EXPECTED if "refused" in EXPECTED[name]])
def test_a_sample_is_refused(name):
    with pytest.raises(InputError, match=EXPECTED[name]["refused"]):
        read_tables(text_of(name))
