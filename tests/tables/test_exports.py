"""Exports, and the two commands."""

import csv
import io
import json
import re

import pytest
from bs4 import BeautifulSoup
from markdown import markdown

from tests.cli.running import complaint, output
from tests.tables.test_reading import EXPECTED, SAMPLES
from woundlib.tables import FORMS, export, read_tables

AWKWARD = [
    "=SUM(A1)",
    "+1 to luck",
    "-2 to aim",
    "@UUID[a.b]{c} [[/r 1d6]]",
    "<img src=x onerror=alert(1)> &amp; **stars** `dice: 1d6`",
    'a | b, "c"; d\\',
    "'Tis a scratch",
    "'=quoted",
]
TABLE = {
    "title": "=Odd *one*, etc.",
    "dice": "1d8",
    "rows": [{"low": at, "high": at, "text": text} for at, text in enumerate(AWKWARD, 1)],
}


def read_back(tables, form):
    groups = [[table] for table in tables] if form == "foundry" else [tables]
    return [
        table
        for group in groups
        for table in read_tables(export(group, form).encode().decode("utf-8-sig"))
    ]


def facts(tables):
    keys = ("low", "high", "name", "text")
    return [
        (t["title"], t["dice"], t.get("damage"), [[row.get(k) for k in keys] for row in t["rows"]])
        for t in tables
    ]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", [name for name in EXPECTED if "tables" in EXPECTED[name]])
def test_a_sample_reads_back_the_same(name, form):
    tables = read_tables((SAMPLES / name).read_text("utf-8"))
    assert facts(read_back(tables, form)) == facts(tables)


@pytest.mark.parametrize("form", FORMS)
def test_awkward_words_read_back_the_same(form):
    assert facts(read_back([TABLE], form)) == facts([TABLE])


def test_markdown_and_foundry_show_words_as_they_are():
    page = BeautifulSoup(
        markdown(export([TABLE], "markdown"), extensions=["tables"]), "html.parser"
    )
    assert not page.select("td strong, td code, td a")
    for result, text in zip(json.loads(export([TABLE], "foundry"))["results"], AWKWARD):
        shown = BeautifulSoup(f"<p>{result['description']}</p>", "html.parser")
        assert shown.get_text() == text
        assert not any("[[" in run or "D[" in run for run in shown.strings)


def test_a_spreadsheet_sees_no_formula_and_no_date():
    tables = [TABLE, *read_tables("d6,Hurt\n1-2,Cut\n3-6,Burn")]
    cells = [cell for row in csv.reader(io.StringIO(export(tables, "csv")[1:])) for cell in row]
    assert not [cell for cell in cells if re.match(r"[=+@-]|\d+-\d+$", cell)]
    assert "1 to 2" in cells


def test_dice_roller_finds_a_row_for_every_total():
    tables = read_tables((SAMPLES / "open-ends.md").read_text("utf-8"))
    _, _, header, _, *rows, blank, block = export(tables, "markdown").splitlines()
    ends = [[int(number) for number in re.findall(r"\d+", row.split("|")[1])] for row in rows]
    assert (header, blank, block) == ("| dice: 2d6 | Result |", "", "^table-1")
    assert [total for end in ends for total in range(end[0], end[-1] + 1)] == list(range(2, 13))


def test_dice_roller_does_not_take_a_row_below_nought_for_one_above():
    tables = read_tables("d4,Hurt\n-2 or less,Gone\n-1,Maimed\n0,Out\n1-2,Cut\n3-4,Fine")
    rows = [line.split("|")[1:3] for line in export(tables, "markdown").splitlines()[4:-2]]
    ends = [([int(n) for n in re.findall(r"\d+", faces)], text.strip()) for faces, text in rows]
    first = [next(text for end, text in ends if end[0] <= n <= end[-1]) for n in (1, 2, 3, 4)]
    assert first == ["Cut", "Cut", "Fine", "Fine"]
    assert facts(read_back(tables, "markdown")) == facts(tables)


def test_a_worse_form_travels_as_words():
    row = {"low": 1, "high": 2, "text": "Lose an eye", "worse": {"text": "You are blinded."}}
    (table,) = read_back([{"title": "Eyes", "dice": "1d2", "rows": [row]}], "csv")
    assert table["rows"][0]["worse"]["text"] == "You are blinded."


@pytest.mark.parametrize("form", FORMS)
def test_a_rule_sets_table_is_exported(form):
    text = output("export", "grot", "--as", form, "--table", "blood & guts")
    (table,) = json.loads(output("tables", "-", "--json", stdin=text.encode()))
    assert (table["title"], table["dice"], table["warnings"]) == ("Blood & Guts", "1d20", [])
    assert table["rows"][0]["text"].startswith("Tremor. ")


def test_foundry_needs_one_table_chosen():
    assert "--table with 1 for “Location”" in complaint("export", "discrete", "--as", "foundry")
    assert "no table “9”" in complaint("export", "discrete", "--as", "csv", "--table", "9")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_another_encoding_reads_the_same(encoding):
    sample = SAMPLES / "d66-semicolons.csv"
    data = sample.read_text("utf-8-sig").replace("\n", "\r\n").encode(encoding)
    assert output("tables", "-", stdin=data) == output("tables", sample)


@pytest.mark.parametrize("words", ["Côte fêlée", "骨折", "Ouch 💀"])
def test_a_few_letters_of_utf_8_are_not_taken_for_another_encoding(words):
    assert words in output("tables", "-", stdin=f"1-3 {words}\n4-6 Cut".encode())


def test_the_printed_document_plays():
    rules = json.loads(output("tables", SAMPLES / "blog-post.md", "--rules"))
    steps = [{"do": "hit", "damage": 5, "dice": {"wound": [1, 2], "countdown": [1]}}]
    scenario = {"rules": rules, "character": {"max_hp": 5}, "steps": steps + [{"do": "turn"}]}
    hit, later = json.loads(output("play", "-", "--json", stdin=scenario))
    assert (hit["dead"], later["dead"]) == (False, True)
