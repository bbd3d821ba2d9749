"""Checking documents, house rules, and the excerpt that a link carries."""

import copy
import json
import pickle
import random

import pytest

import woundlib
from tests.own.making import damaged, document, row, stored, table, timed
from woundlib import odds, own
from woundlib.core.roller_call import roller_fields
from woundlib.own.format.heading import source_address
from woundlib.own.house.changes import differences

STARTERS = own.starters()


def faults_of(make, *arguments, **parts):
    with pytest.raises(woundlib.InputError) as raised:
        make(*arguments, **parts)
    return raised.value.faults


def test_every_fault_is_told_with_its_table_and_row():
    rows = [
        row(1, timed("heals", "2x6", "days")),
        row(5, high=2),
        row(7, {"kind": "table", "table": "X"}),
    ]
    assert faults_of(own.own_tables, [table(*rows), table(title="Empty", dice="1d6")]) == [
        "Hurts, row 1, Heals: After: “2x6” is not a roll; write it like 2d6+1.",
        "Hurts, row 5–2: its range runs backwards.",
        "Hurts, row 7, Roll on another table: there is no table named “X”.",
        "Empty: it has no rows.",
    ]


def test_the_limits_hold_and_are_refused_past():
    full = table(*[row(face) for face in range(1, 1001)])
    assert woundlib.roll(document(full), seed=1).character.wounds
    assert "limit is 1,000" in faults_of(document, full | {"rows": full["rows"] * 2})[0]
    assert "limit is 50" in faults_of(document, *[full] * 51)[0]
    assert "5,000 rows" in faults_of(document, *[full | {"title": str(n)} for n in range(6)])[0]


def test_a_newer_document_is_told_apart_from_a_broken_one():
    with pytest.raises(woundlib.NewerVersionError):
        woundlib.rule_set(stored("scars") | {"version": 3})
    assert "not a rule document" in faults_of(woundlib.rule_set, {"tables": []})[0]


@pytest.mark.slow
def test_a_damaged_document_is_refused_or_plays():
    house = own.house_rules("discrete", rows={"location": {"head": {"name": "Noggin"}}})
    chance, played = random.Random(1), 0
    for seed in range(1200):
        try:
            rules = woundlib.rule_set(damaged(chance.choice([*STARTERS.values(), house]), chance))
        except woundlib.WoundError:
            continue
        who = woundlib.roll(rules, seed=seed).character
        assert rules.restore(json.loads(json.dumps(who.dump()))) == who
        played += 1
    assert 50 < played < 1100


def test_identity_comes_from_content_and_not_from_spelling():
    ours = table(row(1, timed("heals", "1d4", "days")), row(2))
    loose = table(row("2", text=" "), row(1, timed("heals", "1W4", "Days")), dice="D2")
    theirs = table(row(1), row(2))
    keys = [woundlib.rule_set(document(each)).key for each in (ours, loose, theirs)]
    assert keys[0] == keys[1] != keys[2]
    assert own.check_document(document(loose)) == document(ours)


@pytest.mark.parametrize("key", STARTERS)
def test_a_starter_plays_has_odds_and_is_an_ordinary_value(key):
    result = woundlib.roll(STARTERS[key], seed=2)
    assert pickle.loads(pickle.dumps(result)) == copy.deepcopy(result) == result
    comparison = odds.compare([STARTERS[key]])
    # On their last HP. Under `fifth` it takes a 20 and then the death saves, and under `cairn`
    # every hit of 2d6 goes past 0 and is no scar, and 11 or more empties STR 10.
    unwounded = {"fifth": (4761, 160000), "cairn": (11, 12), "dismemberment": (0, 1)}[key]
    assert (
        comparison.blows[-1].fates[result.character.rules.key]["no wound"].fraction() == unwounded
    )


@pytest.mark.parametrize(
    ("source", "linked"),
    [("https://example.org/a", True), ("javascript:alert(1)", False), ("A zine, page 4", False)],
)
def test_only_a_web_address_is_a_link(source, linked):
    assert source_address({"source": source}) == (source if linked else "")


def test_house_rules_hold_only_what_differs():
    same = {"name": woundlib.rule_set("discrete").table("location")["head"].name}
    rules = own.house_rules(
        "Discrete", switches={"natural_20_injures": "yes"}, rows={"location": {"head": same}}
    )
    assert rules == {"format": "woundbook-rules", "version": 2, "rules": "discrete"}


def test_house_rules_change_play_and_leave_the_written_rules_alone():
    rows = {"location": {"head": {"name": "Noggin"}}}
    rules = woundlib.rule_set(
        own.house_rules("discrete", switches={"natural_20_injures": False}, rows=rows)
    )
    written = woundlib.rule_set("discrete")
    for each, count in ((rules, 0), (written, 1)):
        who = woundlib.character(each, con=12, max_hp=16)
        result = woundlib.act(who, "hit", damage=1, natural_20=True, seed=1)
        assert len(result.character.wounds) == count
    assert [each.table("location")["head"].name for each in (rules, written)] == ["Noggin", "Head"]
    assert [(change.written, change.now) for change in differences(written, rules)] == [
        ("yes", "no"),
        ("Head", "Noggin"),
    ]


def test_faulty_house_rules_are_refused_with_the_reason():
    faults = faults_of(
        own.house_rules, "discrete", numbers={"luck": 1}, rows={"location": {"tail": {}}}
    )
    assert ["luck" in faults[0], "no row “tail”" in faults[1]] == [True, True]


@pytest.mark.parametrize("key", STARTERS)
def test_an_excerpt_tells_the_same_roll_from_less(key):
    who = woundlib.roll(STARTERS[key], seed=0).character
    for seed in range(60):
        hit = woundlib.begin(who, "hit", damage=12 + seed % 5, seed=seed)
        for result in (
            woundlib.roll(STARTERS[key], seed=seed),
            hit.answer("pass") if hit.question else hit,
        ):
            cut = own.excerpt(result)
            assert str(cut) == str(result)
            rows = [row for each in cut.character.rules.document["tables"] for row in each["rows"]]
            assert len(rows) <= 2


def test_house_rules_reword_a_note_and_the_wound_tells_it():
    rows = {"effects": {"arm_severe": {"note_such_as": "A scythe."}}}
    rules = woundlib.rule_set(own.house_rules("discrete", rows=rows))
    dice = {"location": [1], "severity": [2], "consciousness": [1]}
    told = str(woundlib.act(rules.character(rules.sample), "hit", damage=17, dice=dice))
    assert "A scythe." in told
    assert "artery" not in told


@pytest.mark.parametrize("key", ["discrete", "tolerance"])
def test_every_form_offers_a_renamed_row_by_its_new_name(key):
    def names(rules):
        forms = [rules.choices, rules.wound_kind.fields_under(rules)]
        forms += [action.fields for action in rules.actions]
        forms += [roller_fields(roller, staged=True) for roller in rules.rollers]
        fields = [field for form in forms for field in form]
        parts = [part for field in fields for part in getattr(field, "parts", ())]
        shown = {it.show("left_leg") for it in fields if "left_leg" in getattr(it, "options", ())}
        return shown | {part.label for part in parts if part.name == "left_leg"}

    renamed = own.house_rules(key, rows={"location": {"left_leg": {"name": "Port leg"}}})
    assert names(woundlib.rule_set(renamed)) == {"Port leg"}
    assert names(woundlib.rule_set(key)) == {"Left leg"}
