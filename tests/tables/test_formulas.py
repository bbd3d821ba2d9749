"""Exported dice, rolled by the rules that Dice Roller and Foundry keep to.

Neither can be installed, so `thrown` stands for both: plain dice, true division, no leading sign.
"""

import ast
import itertools
import json
import operator
import re
from collections import Counter
from fractions import Fraction

import pytest

from site_assets.widgets.printed.tables import table_view
from tests.support.screen import parsed, words
from woundlib import InputError, own, parse_dice, rule_set
from woundlib.tables import FORMS, export, read_tables

SIGNS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
KEPT = ["d66", "d66+10", "d66*2", "d666-100", "7-1d6", "2d6*2", "10-(1d4*2)", "1d6-1"]
MOVED = [
    "70-d66",
    "1d6/2",
    "(2d6+3)/2",
    "1d6/2+1",
    "1+1d6/2",
    "(1d6-4)/2",
    "1d12/1d3",
    "d66/10",
    "1d8/2*3",
]
BELOW_NOUGHT = ["1d6-3", "-1d6", "1d6-1d6", "2d6-7", "(1d4-3)*2", "1d4*(0-1d2)"]


def table_on(notation, width=2):
    totals = list(parse_dice(notation).possible())
    bands = [totals[at : at + width] for at in range(0, len(totals), width)]
    rows = [{"low": it[0], "high": it[-1], "text": f"Hurt {n}"} for n, it in enumerate(bands)]
    return {"title": "Hurts", "dice": repr(parse_dice(notation)), "rows": rows}


def worked_out(node):
    if isinstance(node, ast.Constant):
        return node.value
    return SIGNS[type(node.op)](worked_out(node.left), worked_out(node.right))


def thrown(formula):
    """The total of every throw."""
    dice = re.findall(r"(\d*)d(\d+)", formula)
    sums = [
        [sum(faces) for faces in itertools.product(range(1, int(sides) + 1), repeat=int(count))]
        for count, sides in dice
    ]
    blanked = re.sub(r"\d*d\d+", "{}", formula)
    for throw in itertools.product(*sums):
        yield worked_out(ast.parse(blanked.format(*throw), mode="eval").body)


def shares(totals, rows):
    """Each row's chance, where the first that fits stands and None is a blank."""
    found = Counter(
        next((text for low, high, text in rows if low <= total <= high), None) for total in totals
    )
    return {text: Fraction(count, found.total()) for text, count in found.items()}


def ours(table):
    totals = [n for n, throws in parse_dice(table["dice"]).totals() for _ in range(throws)]
    ends = [(row["low"], row["high"], row["text"]) for row in table["rows"]]
    return shares(
        totals, [(-999 if a is None else a, 999 if b is None else b, t) for a, b, t in ends]
    )


def in_dice_roller(table):
    lines = export([table], "markdown").splitlines()
    header, _, *rows = [line.split("|")[1:3] for line in lines if line.startswith("|")]
    numbers = [(re.findall(r"\d+", faces)[:2], text.strip()) for faces, text in rows]
    ranges = [(int(ends[0]), int(ends[-1]), text) for ends, text in numbers]
    return shares(thrown(header[0].split(":")[-1].strip()), ranges)


def in_foundry(table):
    data = json.loads(export([table], "foundry"))
    return shares(thrown(data["formula"]), [(*it["range"], it["text"]) for it in data["results"]])


@pytest.mark.parametrize("width", [1, 2, 3])
@pytest.mark.parametrize("notation", KEPT + MOVED + BELOW_NOUGHT)
def test_every_row_keeps_its_chance_in_other_tools_and_on_coming_back(notation, width):
    table = table_on(notation, width)
    if width == 3 and len(table["rows"]) > 1:
        table["rows"][0]["low"] = table["rows"][-1]["high"] = None
    assert in_dice_roller(table) == in_foundry(table) == ours(table)
    for form in FORMS if len(table["rows"]) > 1 else ():
        assert [ours(back) for back in read_tables(export([table], form))] == [ours(table)], form


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("notation", KEPT)
def test_dice_that_need_only_spelling_out_come_back_as_they_were(notation, form):
    table = table_on(notation)
    (back,) = read_tables(export([table], form))
    assert parse_dice(back["dice"]).totals() == parse_dice(notation).totals()
    assert ("d66" in back["dice"]) == ("d66" in notation)
    assert [row["low"] for row in back["rows"]] == [row["low"] for row in table["rows"]]


@pytest.mark.parametrize(("crossing", "rest"), [("-2 to 1", "2-6"), ("-1 or more", "-4 to -2")])
def test_a_row_that_crosses_nought_is_found_and_comes_back(crossing, rest):
    (table,) = read_tables(f"d6,Hurt\n{crossing},Maimed\n{rest},Cut")
    assert in_dice_roller(table) == ours(table)
    assert read_tables(export([table], "markdown"))[0]["rows"] == table["rows"]


def test_a_row_that_divided_dice_never_reach_keeps_its_words():
    table = table_on("1d6/2")
    table["rows"].append({"low": 4, "high": None, "text": "Only with a modifier"})
    assert in_dice_roller(table) == ours(table)
    assert "Only with a modifier" in export([table], "markdown")


def test_foundrys_own_rounding_is_read():
    data = json.loads(export([table_on("1d4-1", 1)], "foundry")) | {"formula": "floor(1d6 / 2)"}
    (table,) = read_tables(json.dumps(data))
    assert ours(table) == ours(table_on("1d6/2", 1))


def test_dice_that_no_other_roll_can_stand_for_are_refused():
    with pytest.raises(InputError, match="Divide only once"):
        export([table_on("1d20/3+4d6")], "foundry")


@pytest.mark.parametrize("form", FORMS)
def test_inner_rows_and_linked_tables_travel_as_words(form):
    limbs = [{"low": 1, "high": 1, "name": "Wrist"}, {"low": 2, "high": 2, "text": "Ankle"}]
    save = {"kind": "save", "fail": [{"kind": "table", "table": "Keepsakes"}]}
    rows = [
        {"text": "Broken", "effects": [{"kind": "table", "dice": "1d2", "rows": limbs}]},
        {"text": "Marked.", "effects": [save]},
        {"text": "See Keepsakes.", "effects": [{"kind": "table", "table": "Keepsakes"}]},
    ]
    rows = [row | {"low": face, "high": face} for face, row in enumerate(rows, 1)]
    tables = [
        {"title": "Hurts", "dice": "1d3", "rows": rows},
        table_on("1d2") | {"title": "Keepsakes"},
    ]
    rules = rule_set(own.own_tables(tables))
    page = words(parsed(table_view(rules, rules.tables[0]).text))
    assert "Then: Roll 1d2. 1: Wrist; 2: Ankle." in page
    assert "Then: On a fail: Roll on Keepsakes." in page
    assert page.count("Then:") == 2
    text = export(rules.document["tables"][:1], form)
    assert "Broken. Roll 1d2. 1: Wrist; 2: Ankle." in text
    assert "Marked. On a fail: Roll on Keepsakes." in text
    assert "See Keepsakes. Roll" not in text
    effects = read_tables(text)[0]["rows"][0]["effects"]
    assert [len(effect["rows"]) for effect in effects if effect["kind"] == "table"] == [2]


def test_micropython_writes_the_same(micropython):
    micropython.run("from woundlib.tables import export")
    for notation in KEPT + MOVED + BELOW_NOUGHT:
        micropython.agree(export, [table_on(notation)], "markdown")
