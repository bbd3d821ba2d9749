"""The GM has the last word."""

import pytest

import woundlib
from tests.party.playing import answer, sheet
from woundlib import InputError


def test_setting_hp_runs_no_rule_and_is_logged_as_an_edit(party, zed):
    party.set(zed, hp="−3", con=0)
    assert (party.task, sheet(party, zed)["hp"], sheet(party, zed)["dead"]) == (None, -3, False)
    assert party.log[-1].edit
    assert party.log[-1].reports[0].headline == "HP 15 → −3. CON 12 → 0."


def test_lowering_the_maximum_lowers_hp_but_hp_cannot_be_set_past_it(party, brin):
    party.set(brin, max_hp=10)
    assert sheet(party, brin)["hp"] == 10
    with pytest.raises(InputError, match="more than the maximum"):
        party.set(brin, hp=11)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"hp": 10000}, "out of range"), ({"con": ""}, "empty"), ({"cno": 3}, "unknown name")],
)
def test_a_bad_edit_is_named(party, brin, fields, cause):
    with pytest.raises(InputError, match=cause):
        party.set(brin, **fields)


def test_replacing_a_location_keeps_the_other_dice_and_asks_for_new_ones(party, brin):
    party.act(brin, "hit", damage=18)
    answer(party, 1, 3, 4)
    on_the_arm = party.dump()
    party.replace_roll(0, "Head")
    assert party.task.question.name == "stun"
    answer(party, 2, 1)
    assert sheet(party, brin)["hp"] == -2
    assert sheet(party, brin)["wounds"] == [
        {"location": "head", "severity": "severe", "days_left": 84, "sense": "sight"}
    ]
    assert party.log[-2].edit
    party.undo()
    party.undo()
    assert party.dump() == on_the_arm


def test_a_hit_on_a_lost_limb_can_be_rolled_again(party, brin):
    party.edit(brin, "add_wound", fields={"location": "left arm", "severity": "destroyed"})
    party.act(brin, "hit", damage=1, natural_20=True)
    answer(party, 1, 9)
    party.replace_roll(0)
    party.answer(2)
    assert [w["location"] for w in sheet(party, brin)["wounds"]] == ["left_arm", "right_arm"]


def test_a_wound_eases_a_step_at_a_time(party, ox):
    party.edit(
        ox, "add_wound", fields={"location": "torso", "severity": "serious", "type": "piercing"}
    )
    severities = []
    for _ in range(3):
        party.edit(ox, "ease_wound", wound=0)
        severities += [wound["severity"] for wound in sheet(party, ox)["wounds"]]
    assert severities == ["moderate", "mild"]


def test_changing_a_wound_keeps_what_was_not_given(party, brin):
    party.edit(
        brin, "add_wound", fields={"location": "torso", "severity": "severe", "days_left": 9}
    )
    party.edit(brin, "change_wound", wound=0, fields={"location": "right_leg"})
    assert sheet(party, brin)["wounds"] == [
        {"location": "right_leg", "severity": "severe", "days_left": 9, "sense": None}
    ]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"location": "torso", "severity": "damaged"}, "holds one wound"),
        ({"location": "head", "severity": "destroyed"}, "mark the death"),
    ],
)
def test_a_wound_that_the_rules_cannot_hold_is_refused(party, brin, fields, cause):
    party.edit(brin, "add_wound", fields={"location": "torso", "severity": "severe"})
    with pytest.raises(InputError, match=cause):
        party.edit(brin, "add_wound", fields=fields)
    assert len(sheet(party, brin)["wounds"]) == 1


def test_making_a_wound_permanent_rolls_what_that_costs(party, zed):
    party.edit(zed, "add_wound", fields={"row": 12, "side": "left"})
    party.edit(zed, "make_permanent", wound=0)
    party.answer(4)
    party.edit(zed, "close_wound", wound=0)
    assert sheet(party, zed)["scores"]["dex"] == 6
    assert [scar["row"] for scar in sheet(party, zed)["lasting"]] == [12]
    party.edit(zed, "remove_scar", wound=0)
    assert sheet(party, zed)["lasting"] == []


@pytest.mark.parametrize(
    ("position", "condition"),
    [(n, name) for n, rules in enumerate(woundlib.rule_sets()) for name in rules.conditions],
)
def test_every_condition_can_be_set_and_cleared(party, position, condition):
    member = party.members[position].id
    party.edit(member, "set_condition", condition=condition)
    assert condition in sheet(party, member)["conditions"]
    party.edit(member, "set_condition", condition=condition, on=False)
    assert sheet(party, member)["conditions"] == []


def test_reversing_a_death_eases_what_would_kill_again(party, brin):
    party.act(brin, "hit", damage=1, natural_20=True)
    answer(party, 5, 1)
    party.set(brin, hp=-30)
    party.edit(brin, "revive")
    after = sheet(party, brin)
    assert (after["dead"], after["hp"], after["wounds"][0]["severity"]) == (False, -8, "severe")
