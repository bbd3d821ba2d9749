"""When a group's first table is rolled, and on what."""

import pytest

import woundlib
from tests.own.making import document, row, table
from woundlib import odds

SIX = table(*[row(face) for face in range(1, 7)], dice="1d4")


def wounds(rules, damage, hp=10, **arguments):
    who = woundlib.character(rules, max_hp=10, hp=hp)
    result = woundlib.act(who, "hit", damage=damage, **arguments)
    return [wound.name for wound in result.character.wounds]


@pytest.mark.parametrize(
    ("trigger", "harmless", "wounding"),
    [
        ({}, {"damage": 9}, {"damage": 10}),
        ({}, {"damage": 0, "hp": 0}, {"damage": 1, "hp": -3}),
        ({"when": "past_zero"}, {"damage": 9}, {"damage": 10}),
        ({"when": "big_hit", "damage": 5}, {"damage": 4, "hp": 1}, {"damage": 5}),
        ({"when": "big_hit", "share": 25}, {"damage": 2}, {"damage": 3}),
        ({"when": "critical"}, {"damage": 99}, {"damage": 1, "critical": True}),
    ],
)
def test_a_trigger(trigger, harmless, wounding):
    rules = document(SIX, **trigger)
    assert (len(wounds(rules, **harmless)), len(wounds(rules, **wounding))) == (0, 1)


def test_only_when_asked():
    rules = document(SIX, when="asked")
    who = woundlib.character(rules, max_hp=1)
    assert (wounds(rules, 99), len(woundlib.act(who, "wound").character.wounds)) == ([], 1)


def test_the_damage_past_zero_is_added_and_the_ends_hold():
    rules = document(SIX, when="past_zero", modifier=True)
    assert wounds(rules, 12, dice={"wound": [1]}) == ["Row 3"]
    assert wounds(rules, 2, hp=-5, dice={"wound": [1]}) == ["Row 3"]
    assert wounds(rules, 50, dice={"wound": [1]}) == ["Row 6"]
    assert wounds(rules, 10, modifier=-9, dice={"wound": [4]}) == ["Row 1"]


def test_each_open_wound_adds():
    who = woundlib.character(document(SIX, per_wound=2), max_hp=1)
    for _ in range(3):
        who = woundlib.act(who, "wound", dice={"wound": [1]}).character
    assert [wound.name for wound in who.wounds] == ["Row 1", "Row 3", "Row 5"]


def test_a_table_with_no_dice_looks_the_damage_up():
    looked_up = SIX | {"dice": None}
    assert wounds(document(looked_up), 5, hp=3) == ["Row 5"]
    assert wounds(document(looked_up, when="past_zero"), 5, hp=3) == ["Row 2"]


def test_hp_can_stop_at_zero():
    for stops, hp in ((True, 0), (False, -4)):
        who = woundlib.character(document(SIX, stop_at_zero=stops), max_hp=1)
        assert woundlib.act(who, "hit", damage=5).character.hp == hp


def test_the_kind_of_damage_is_asked_only_for_a_wound():
    columns = [
        table(row(1, name=name), damage=kind) for kind, name in (("Blade", "Cut"), ("Fire", "Burn"))
    ]
    rules = document(*columns)
    assert (wounds(rules, 1), wounds(rules, 10, type="fire")) == ([], ["Burn"])
    assert (
        woundlib.begin(woundlib.character(rules, max_hp=1), "hit", damage=1).question.name == "type"
    )
    assert woundlib.roll(rules).headline() == "Cut."


def test_a_table_that_needs_mending_rolls_but_has_no_odds():
    rules = document(table(row(1, high=3), row(3, high=5), row(8, high=10), dice="1d10"))
    landed = [wounds(rules, 10, dice={"wound": [face]}) for face in (3, 4, 6, 8)]
    assert landed == [["Row 1"], ["Row 3"], [], ["Row 8"]]
    who = woundlib.character(rules, max_hp=1)
    assert woundlib.act(who, "wound", dice={"wound": [6]}).headline() == "No row."
    with pytest.raises(woundlib.RefusedError, match="ranges of Hurts"):
        odds.stakes(woundlib.character(rules, max_hp=1), "hit", damage=1)


def test_the_odds_follow_a_chain():
    deadly = table(row(1, {"kind": "death"}), row(2, {"kind": "lasting"}), row(3), title="Grave")
    light = table(row(2, high=11), row(12, {"kind": "table", "table": "Grave"}), dice="2d6")
    who = woundlib.character(document(light, deadly), max_hp=3)
    (stake,) = odds.stakes(who, "hit", damage="3")
    assert [stake[fate].fraction() for fate in ("dead", "maimed")] == [(1, 108), (1, 108)]
