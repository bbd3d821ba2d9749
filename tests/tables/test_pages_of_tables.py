"""Titles, kinds of damage, the table that is rolled, and rows that run over several lines."""

import pytest

from tests.tables.test_reading import outline, words
from woundlib.tables import read_tables

TABLE = "\n\n| d2 | Result |\n|---|---|\n| 1 | {} |\n| 2 | {} |\n\n"
HURTS = TABLE.format("Broken arm", "Dead")
HTML = "<table><tr><th>d2<th>Result<tr><td>1<td>Broken arm<tr><td>2<td>Dead</table>"


@pytest.mark.parametrize(
    "text",
    [
        "# Falls\n\n- From a roof" + HURTS,
        "# Falls\n\n> [!note] House rule\n> Use with care" + HURTS,
        "# Falls\n\nHere it is" + HURTS,
        "# Falls\n\nHere it is!" + HURTS,
        "# Rules\n\n**Falls**" + HURTS,
        "<h1>Falls</h1><ul><li>From a roof</li></ul>" + HTML,
        "<h1>Falls</h1><blockquote><p>Use with care</p></blockquote>" + HTML,
    ],
)
def test_a_title_is_no_bullet_callout_or_remark(text):
    assert outline(text)[0][0] == "Falls"


def test_tables_headed_by_kinds_of_damage_are_one_table():
    headings = ["Acid", "Fire damage", "Slashing or Piercing Injuries"]
    tables = read_tables("".join(f"## {heading}{HURTS}" for heading in headings))
    assert [(it["title"], it["damage"]) for it in tables] == [
        ("Wounds", kind) for kind in ("Acid", "Fire", "Slashing or Piercing")
    ]


def test_tables_that_rows_lead_to_keep_their_titles():
    text = (
        "## Trap" + TABLE.format("Roll on Acid", "Roll on Fire") + f"## Acid{HURTS}## Fire{HURTS}"
    )
    assert [title for title, _, _ in outline(text)] == ["Trap", "Acid", "Fire"]


@pytest.mark.parametrize("heading", ["Injuries", "At zero"])
def test_the_wound_table_of_a_long_page_is_the_one_rolled(heading):
    text = "## Weather" + TABLE.format("Rain", "Fog: -1 to aim") + f"## {heading}{HURTS}"
    assert [title for title, _, _ in outline(text)] == [heading, "Weather"]


def test_thresholds_end_where_the_next_begins():
    assert outline("d12,Hurt\n≤4,Cut\n≤9,Burn\n≤12,Break")[0][2] == "-4 5-9 10-12"


def test_a_list_within_the_last_row_stays_in_it():
    text = "d2\n1. Cut.\n2. Break. Roll d3:\n1. Arm\n2. Leg\n3. Rib\n\nThat is all."
    assert words(text) == ["Cut.", "Break. Roll d3: 1. Arm 2. Leg 3. Rib"]


@pytest.mark.parametrize(
    "cell",
    [
        "Gutted<br>Die in a day",
        "<p>Gutted</p><p>Die in\na day</p>",
        '<span style="font-weight: 700">Gutted</span> Die in a day',
    ],
)
def test_a_name_is_told_from_the_words_after_it(cell):
    row = read_tables(HTML.replace("Broken arm", cell))[0]["rows"][0]
    assert (row["name"], row["effects"][0]["kind"]) == ("Gutted", "countdown")


@pytest.mark.parametrize(
    "text",
    [
        "Falls\nd2,Injury,Duration (if untreated)\n1,Cut,2 days\n2,Break,3 weeks",
        "Falls\n,Values,\nd2,Injury,Duration （if untreated）\n1,Cut,2 days\n2,Break,3 weeks",
        "Falls\nDuration,Injury,d2\n2 days,Cut,1\n3 weeks,Break,2",
    ],
)
def test_a_sheet_in_any_order_has_its_title_names_and_lengths(text):
    (table,) = read_tables(text)
    rows = [(row["name"], row["effects"][0]["after"]) for row in table["rows"]]
    assert (table["title"], rows) == ("Falls", [("Cut", 2), ("Break", 3)])


@pytest.mark.parametrize("cell", ["", "n/a"])
def test_a_first_row_with_no_number_is_named_and_not_taken_for_the_header(cell):
    (table,) = read_tables(f"d4,Hurt\n{cell},Cut\n2,Burn\n3-4,Break")
    assert (table["title"], table["dice"]) == ("Hurt", "1d4")
    assert "Cut" in table["warnings"][0]["text"]
