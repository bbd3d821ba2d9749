"""The library, its backups and its versions come to the same on MicroPython as on CPython."""

import json
from pathlib import Path

import pytest

import woundlib
from tests.widgets.library import both_sides
from woundlib import own

# The keys that release 1.1.0 gave these documents, and what it stored.
FALLS_KEY, GRIM_KEY = "own-7692d6b3687ffe11", "grot-e4c98661a88fd090"
FALLS = both_sides.falls("Dead") | {"version": 1}
GRIM = own.house_rules("grot", name="Grim") | {"version": 1}
DRAFT = {"credit": {}, "trigger": {}, "tables": FALLS["tables"], "replacing": ""}
STORED = {
    f"rules.{FALLS_KEY}": json.dumps(FALLS),
    f"rules_label.{FALLS_KEY}": '["Falls","own-00000000000000b2","own-00000000000000a1"]',
    f"rules.{GRIM_KEY}": json.dumps(GRIM),
    f"rules_label.{GRIM_KEY}": '["Grim"]',
    "rules_in_use.own": FALLS_KEY,
    "rules_set_aside.grot": f'"{GRIM_KEY}"',
    "own_draft": json.dumps(DRAFT | {"is_untouched": False}),
    "own_draft_place": '["tables",0]',
}


@pytest.fixture(scope="module")
def agree(shared_micropython):
    shared_micropython.run(Path(both_sides.__file__))
    return shared_micropython.agree


def test_a_key_owes_nothing_to_the_format_or_the_lineage():
    later = {"version": 2, "lineage": {"id": "abc", "number": 3, "date": "2026-12-25"}}
    for document, key in [(FALLS, FALLS_KEY), (GRIM, GRIM_KEY)]:
        assert woundlib.rule_set(document).key == woundlib.rule_set(document | later).key == key
        assert own.check_document(document | later) == document | later


def test_what_release_1_1_stored_is_kept_and_backed_up(agree):
    kept = {"names": ["Falls", "Grim"], "numbers": [3, 1], "in_use": ["", "Falls"]}
    assert agree(both_sides.moved_to_a_new_phone, STORED) == [kept | {"drafts": ["Falls"]}] * 2


def test_rules_that_are_sent_again_replace_the_old_and_never_the_new(agree):
    after, names, changes = agree(both_sides.sent_again)
    assert (after["names"], after["numbers"], after["in_use"]) == (["Falls"], [2], ["", "Falls"])
    assert names == ["Falls (version 2, of 2026-12-25)", "Falls (version 1, of 2026-12-25)"]
    assert changes == ["Falls, row 6: “Dead” → “Brûlé 🦴”."]


@pytest.mark.parametrize(
    ("mine", "now", "merged", "overrules"),
    [
        ("aXc", "abY", "aXY", False),
        ("aXc", "0abc", "0aXc", False),
        ("ac", "abY", "aY", False),
        ("aXc", "aYc", "aYc", True),
        ("aXc", "ac", "ac", True),
        ("abcd", "0abc", "0abc", True),
    ],
)
def test_corrections_carry_over_or_say_that_they_cannot(agree, mine, now, merged, overrules):
    def tables(letters):
        return [{"rows": [{"text": letter} for letter in letters]}]

    found = agree(both_sides.corrected, tables("abc"), tables(mine), tables(now))
    assert found == [tables(merged), overrules]


@pytest.mark.parametrize("starter", sorted(own.starters()))
def test_a_code_names_a_starter_and_a_link_carries_it(agree, starter):
    assert agree(both_sides.scanned, starter) == [True, [True, True], True]
