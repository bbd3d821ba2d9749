"""Each format and layout, the samples, and the limits."""

import json
from pathlib import Path

import pytest

from woundlib import InputError
from woundlib.tables import (
    document_of,
    export,
    mended,
    read_range,
    read_tables,
    warnings,
    whole_text,
)

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


def ranges(table):
    ends = [
        ["" if row[end] is None else row[end] for end in ("low", "high")] for row in table["rows"]
    ]
    return " ".join(str(low) if low == high else f"{low}-{high}" for low, high in ends)


def outline(text):
    return [(table["title"], table["dice"], ranges(table)) for table in read_tables(text)]


def words(text):
    return [whole_text(row) for table in read_tables(text) for row in table["rows"]]


@pytest.mark.parametrize(
    ("spellings", "faces"),
    [
        ("5|05|5.|(5)|５", (5, 5)),
        ("5-6|5 – 6|5 to 6|5, 6|5 or 6|05-06%|５～６", (5, 6)),
        ("96-00|96–100", (96, 100)),
        ("12+|12 or more|≥12|>11|12-14+", (12, None)),
        ("≤5|5 or less|<6|5-|up to 5", (None, 5)),
        ("-3 to -1|−3–−1", (-3, -1)),
        ("|d6|2 sp|6-5|1, 4|1.5|2024-01-02|99999", None),
    ],
)
def test_a_range_in_each_spelling(spellings, faces):
    assert {read_range(text) for text in spellings.split("|")} == {faces}


@pytest.mark.parametrize(
    "text",
    [
        "d6,Hurt\r1-2,Cut\r3-5,Burn\r6,Break",
        '"d6";"Hurt"\n"1-2";"Cut"\n\n"3-5";"Burn"\n"6";"Break"',
        "Hurt,d6\nBreak,6\nCut,1-2\nBurn,3-5",
        "Hurt,Max,Min\nCut,2.0,1.0\nBurn,5.0,3.0\nBreak,6.0,6.0",
        "sep=;\nd6;Hurt\n1-2;Cut\n3-5;Burn\n6;Break",
        "1\t2\tCut\n3\t5\tBurn\n6\t6\tBreak",
        "d6\n1-2\nCut\n3-5\nBurn\n6\nBreak",
        "- **1-2** Cut\n- **3-5** Burn\n- **6** Break",
        "1 - 2: Cut\n3 to 5 – Burn\n6) Break\nThat is all of them.",
        "> | W6 | Hurt |\n> |-|-|\n> | 1-2 | [Cut](a_(b)) |\n> | 3-5 | *Burn* |\n> | 6 | `Break` |",
        "<p>1-2 Cut<br>3-5 Burn<br>6 Break</p>",
        "Some notes.\n\n<table><tr><td>1-2<td>Cut<tr><td>3-5<td>Burn\n<tr><td>6<td>Break</table>",
        "<table><tr><td><table><tr><td>1-2<td>Cut<tr><td>3-5<td>Burn<tr><td>6<td>Break",
    ],
)
def test_one_table_in_many_layouts(text):
    assert outline(text) == [("Hurt" if "Hurt" in text else "Wounds", "1d6", "1-2 3-5 6")]
    assert words(text) == ["Cut", "Burn", "Break"]


@pytest.mark.parametrize("text", ["1. A\n1. B\n1. C\n1. D", "<ol><li>A<li>B<li>C<li>D</ol>"])
def test_a_list_is_numbered_as_it_would_be_shown(text):
    assert outline(text) == [("Wounds", "1d4", "1 2 3 4")]


def test_steps_and_levels_beside_a_table_are_skipped():
    steps = "1. Aim\n2. Swing\n3. Duck\n\n| Level | Gain |\n| 1 | Sword |\n| 2 | Horse |\n\n"
    assert outline(steps + "## Cuts\nRoll d2.\n\n1. Nick\n2. Gash") == [("Cuts", "1d2", "1 2")]


@pytest.mark.parametrize(
    "text",
    [
        "d2,Fire,Cold\n1,Singed,Numb\n2,Charred,Frozen",
        "Damage type,d2,Hurt\nFire,1,Singed\n,2,Charred\nCold,1,Numb\n,2,Frozen",
        (
            "<table><tr><th>Type<th>d2<th>Hurt<tr><td rowspan=2>Fire<td>1<td>Singed"
            "<tr><td>2<td>Charred<tr><td rowspan=2>Cold<td>1<td>Numb<tr><td>2<td>Frozen</table>"
        ),
    ],
)
def test_each_kind_of_damage_is_a_table_under_one_title(text):
    fire, cold = read_tables(text)
    assert (fire["damage"], cold["damage"], fire["title"]) == ("Fire", "Cold", cold["title"])
    assert words(text) == ["Singed", "Charred", "Numb", "Frozen"]


def test_a_posts_numbered_paragraphs_are_not_its_first_table():
    steps = "1. Aim\n2. Swing\n3. Duck\n4. Run"
    table = "\n\n## Cuts\n\n| d2 | Hurt |\n| 1 | Nick |\n| 2 | Gash |"
    assert [title for title, _, _ in outline(steps + table)] == ["Cuts", "Wounds"]
    assert outline(steps + " and run" * 300 + table) == [("Cuts", "1d2", "1 2")]


def test_terse_columns_keep_their_headings():
    text = "d2,Severity,Injury,Healing time\n1,1,Nick,d6 days\n2,3,Gash,-"
    assert words(text) == ["Nick. Healing time: d6 days. Severity: 1", "Gash. Severity: 3"]
    assert read_tables(text)[0]["rows"][0]["effects"][0]["after"] == "1d6"


def test_a_d10_numbered_from_nought_keeps_its_rows():
    assert outline("d10,Hurt\n0-4,Cut\n5-9,Break") == [("Hurt", "1d10-1", "0-4 5-9")]


def test_a_line_with_no_range_is_named_in_a_warning():
    (table,) = read_tables("d4,Hurt\n1-2,Cut\nthree,Burn\n4,Break")
    assert [warning["kind"] for warning in table["warnings"]] == ["unread", "gap"]
    assert "three Burn" in table["warnings"][0]["text"]


@pytest.mark.parametrize(
    "text",
    [
        "d6,Hurt\n1-z,Cut\n3-5,Burn\n6,Break",
        "Min,Max,Hurt\nn/a,2,Cut\n3,5,Burn\n6,6,Break",
        "Min,Max,Hurt\n1,#REF!,Cut\n3,5,Burn\n6,6,Break",
    ],
)
def test_a_mistyped_first_row_is_named_and_not_taken_for_the_header(text):
    (table,) = read_tables(text)
    assert (table["title"], ranges(table)) == ("Hurt", "3-5 6")
    assert [w["text"][-4:-1] for w in table["warnings"] if w["kind"] == "unread"] == ["Cut"]


def test_a_blank_first_minimum_or_last_maximum_is_an_open_end():
    (table,) = read_tables("Min,Max,Hurt\n,2,Cut\n3,5,Burn\n6,,Break")
    assert [(row["low"], row["high"]) for row in table["rows"]] == [(None, 2), (3, 5), (6, None)]


@pytest.mark.parametrize("around", ["```json\n{}\n```", "Ours for Friday:\n{}\nHave fun"])
def test_json_is_read_out_of_a_chat_message(around):
    tables = read_tables("d2,Hurt\n1,Cut\n2,Burn")
    for text in (json.dumps(document_of(tables)), export(tables, "foundry")):
        assert words(around.format(text)) == ["Cut", "Burn"]


def test_warnings_name_the_numbers_and_their_mends_clear_them():
    (table,) = read_tables("d10,Hurt\n2-3,Graze\n3-5,Cut\n8-10,Break\n11-12,Gone")
    assert [warning["text"] for warning in warnings(table)] == [
        "More than one row has 3.",
        "No row has 1.",
        "No row has 6–7.",
        "1d10 cannot roll 11–12 without a modifier.",
    ]
    for _ in range(4):
        table = mended(table, warnings(table)[0]["mend"])
    assert (table["dice"], ranges(table), table["warnings"]) == ("1d12", "1-3 4-7 8-10 11-12", [])


def rows(count):
    return "".join(f"| {face} | Hurt |\n" for face in range(1, count + 1))


def test_the_limits_can_be_reached():
    assert len(read_tables("| d1000 | A |\n" + rows(1000))[0]["rows"]) == 1000
    assert len(document_of(read_tables(f"| d100 | A |\n{rows(100)}\n" * 50))["tables"]) == 50


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x" * 5_000_001, "5,000,000 letters"),
        ("| d1000 | A |\n" + rows(1001), "1,000 rows"),
        (f"| d2 | A |\n{rows(2)}\n" * 51, "50 tables"),
        (f"| d1000 | A |\n{rows(1000)}\n" * 6, "5,000 rows"),
        ("1-3 Cut\n4-6 " + "ow " * 700, "2,000 letters"),
        ("d6,Hurt\n1/2/2025,Cut\n3/6/2025,Break", "dates"),
        ('{"results": [', "JSON"),
        ("Item,Cost\nRope,2\nLamp,5", "No table"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_tables(text)


def part(heading, faces, *spans):
    rows = "".join(f"| {span} | Hurt {span} |\n" for span in spans)
    return f"## {heading}\n\n| {faces} | Harm |\n|---|---|\n{rows}\n"


def test_a_table_that_is_cut_up_by_headings_is_one_table():
    rest = part("Bad", "Roll", "11-14", "15-19") + part("Worst", "Roll", "20")
    whole = ("1d20", "1-5 6-10 11-14 15-19 20")
    assert outline(part("Knocks", "Roll", "1-5", "6-10") + rest) == [("Knocks", *whole)]
    assert outline(part("Light (1–10)", "Roll", "1-5", "6-10") + rest) == [("Harm", *whole)]


def test_a_table_with_dice_of_its_own_is_not_more_of_the_last():
    text = part("Side", "Roll", "1", "2") + part("Depth (3d6)", "Roll", "3-10", "11-18")
    assert [dice for _, dice, _ in outline(text)] == ["1d2", "3d6"]
