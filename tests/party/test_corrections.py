"""Any event can be corrected or struck out, and the history and recap then tell the truth."""

import pytest

from tests.party.playing import answer, saved_and_opened, sent, sheet
from woundlib import InputError, RefusedError
from woundlib.party import recap


def history(party, id_):
    return [line.words() for line in party.member(id_).history]


def hps(party):
    return [member.character.hp for member in party.members]


def test_an_amount_is_corrected_and_what_followed_is_played_again(party, ox):
    party.hit(ox, 19)
    event = party.log[-1].id
    party.heal(ox, 10)
    party.hit(ox, 1)
    preview = party.preview("correct", event, amount=9)
    assert (preview.changes(), hps(party)[0]) == ([("Ox", ["HP 46 → 55."])], 46)
    party.carry_out(preview)
    assert hps(party)[0] == 55
    assert "(corrected)\n  Ox: HP 56 → 47" in str(party.log[3])
    party = saved_and_opened(party)
    party.undo()
    assert hps(party)[0] == 46
    party.redo()
    assert hps(party)[0] == 55


def test_a_blow_moves_to_another_target_at_its_own_place_in_time(party, ox, brin):
    party.hit(ox, 9)
    event = party.log[-1].id
    party.heal(brin, 4)
    player = sent(party)
    party.correct(event, target=brin)
    assert hps(party) == [56, 11, 15]
    assert (player.merge(sent(party)), hps(player)) == ([], [56, 11, 15])
    party.undo()
    assert hps(party) == [47, 16, 15]


def test_a_location_is_overruled_after_several_targets(party, ox, brin):
    party.hit([ox, brin], 17)
    answer(party, 1, 5, 1)
    party.correct(party.log[-1].id, brin, row=(0, "left_leg"))
    assert (sheet(party, brin)["wounds"][0]["location"], hps(party)[:2]) == ("left_leg", [39, -1])
    assert history(party, brin) == ["Left leg damaged"]


def test_a_die_is_corrected_and_one_that_is_newly_needed_is_asked_for(party, brin):
    party.hit(brin, 17)
    answer(party, 1, 5, 1)
    preview = party.preview("correct", party.log[-1].id, brin, die=(0, 6))
    assert preview.asks() == ["Brin"]
    party.carry_out(preview)
    assert saved_and_opened(party).task.question.name == party.task.question.name == "stun"
    party.carry_on(phone_dice=True)
    assert sheet(party, brin)["wounds"][0]["location"] == "head"


def test_moving_a_head_wound_to_an_arm_keeps_a_failed_consciousness_check(party, brin):
    party.hit(brin, 17)
    answer(party, 6, 5, 2, 15)
    assert {"stunned", "unconscious"} <= set(sheet(party, brin)["conditions"])
    party.edit(brin, "change_wound", wound=0, fields={"location": "left arm"})
    assert sheet(party, brin)["conditions"] == ["unconscious"]


def test_moving_a_fatal_wound_brings_the_dead_back(party, brin):
    party.hit(brin, 17)
    answer(party, 6, 1)
    assert history(party, brin)[-1] == "Died"
    party.real_dice = False
    party.edit(brin, "change_wound", wound=0, fields={"location": "left arm"})
    assert not sheet(party, brin)["dead"]
    assert "Died" not in history(party, brin)


def test_another_row_refunds_what_a_grot_wound_cost(party, zed):
    party.hit(zed, 4, maxed=True)
    answer(party, 16, 3, 4)
    assert (sheet(party, zed)["scores"]["hit_dice"], sheet(party, zed)["max_hp"]) == (2, 7)
    assert history(party, zed)[-1] == "For good: Maximum HP 15 → 7, Hit Dice 3 → 2"
    party.real_dice = False
    party.edit(zed, "change_wound", wound=0, fields={"row": 7})
    assert [wound["row"] for wound in sheet(party, zed)["wounds"]] == [7]
    assert (sheet(party, zed)["scores"]["hit_dice"], sheet(party, zed)["max_hp"]) == (3, 15)
    assert len(history(party, zed)) == 1


def test_a_wound_that_is_struck_out_leaves_no_trace_and_can_be_put_back(party, brin):
    party.mark_recapped()
    whole, quiet = party.dump(), recap(party)
    party.hit(brin, 17)
    answer(party, 1, 3, 1)
    event = party.log[-1].id
    party.act(brin, "bandage")
    party.edit(brin, "close_wound", wound=0)
    wounded = party.dump()
    assert [entry.title for entry in party.preview("strike", event).set_aside()][-1:] == [
        "Brin: Close a wound"
    ]
    party.strike(event)
    assert (party.dump(), recap(party)) == (whole, quiet)
    party.reinstate(event)
    assert party.dump() == wounded


def test_an_edit_finds_its_own_wound_when_an_earlier_one_is_struck_out(party, ox):
    for place in ("head", "torso"):
        party.edit(
            ox, "add_wound", fields={"location": place, "severity": "serious", "type": "piercing"}
        )
    party.edit(ox, "ease_wound", wound=1)
    party.strike(party.log[3].id)
    assert [(it["location"], it["severity"]) for it in sheet(party, ox)["wounds"]] == [
        ("torso", "moderate")
    ]


@pytest.mark.parametrize(
    ("changes", "error", "cause"),
    [
        ({"amount": -1}, InputError, "Damage"),
        ({"amount": 3}, RefusedError, "change nothing"),
        ({"days": 2}, InputError, "no days"),
        ({"die": (0, 1)}, RefusedError, "no such roll"),
        ({"target": "nobody"}, InputError, "no longer in the party"),
        ({"amont": 2}, InputError, "did you mean amount"),
    ],
)
def test_a_bad_correction_is_named_and_changes_nothing(party, ox, changes, error, cause):
    party.hit(ox, 3)
    with pytest.raises(error, match=cause):
        party.correct(party.log[-1].id, **changes)
    assert (hps(party)[0], len(party.log)) == (53, 4)


def test_of_two_wounds_on_one_arm_one_closes_and_one_eases(party, ox):
    for severity in ("mild", "serious"):
        party.edit(
            ox,
            "add_wound",
            fields={"location": "left_arm", "severity": severity, "type": "piercing"},
        )
    party.move("day", days=7)
    answer(party, "pass", "pass")
    assert sorted(history(party, ox)[2:]) == [
        "Eased: Moderate wound, left arm",
        "Healed: Mild wound, left arm",
    ]


def test_deafened_heals_beside_a_wound_that_lasts(party, zed):
    party.real_dice = False
    party.edit(zed, "add_wound", fields={"row": 7})
    party.edit(zed, "add_wound", fields={"row": 15, "permanent": True})
    titles = [wound.title() for wound in party.member(zed).character.wounds]
    party.end_fight()
    party.move("day", days=14)
    while party.task:
        party.carry_on()
    healed = [line.title for line in party.member(zed).history if line.kind == "healed"]
    assert healed == titles[:1]


def test_the_log_and_the_history_give_an_event_one_day(party, brin):
    party.real_dice = False
    party.edit(
        brin,
        "add_wound",
        fields={"location": "left_arm", "severity": "severe", "tended": True, "first_aid": True},
    )
    for days in (3, 84):
        party.move("day", days=days, camp={"discrete": {"care": -4}}, others=True)
        while party.task:
            party.carry_on()
    line = party.member(brin).history[-1]
    (report,) = [it for it in party.log[-1].reports if it.member == brin]
    assert line.kind == "healed"
    assert report.lines[-1][1].startswith(f"Day {line.day}. ")


def test_a_second_wound_like_the_first_has_its_line(party, brin):
    for damage in (17, 1):
        party.hit(brin, damage)
        answer(party, 1, 5, 1)
    assert history(party, brin) == ["Left arm damaged"] * 2


def test_an_edit_that_kills_has_its_line(party, ox):
    party.set(ox, hp=-30)
    assert (sheet(party, ox)["dead"], history(party, ox)) == (True, ["Died"])


def test_the_recap_tells_the_story(party, ox, brin, zed):
    party.mark_recapped()
    party.add_foes("Ogre 26, init 20\n2 goblins, 4 hp, init 3")
    party.hit(brin, 17)
    answer(party, 6, 1)
    party.hit([foe.id for foe in party.members[4:]], 5)
    party.move("round")
    party.end_fight()
    party.set(ox, level=3, max_hp=60)
    wyn = party.replace(brin, "Wyn", "plain", max_hp=8)
    assert party.members[2] is wyn
    party.remove(brin)
    told = recap(party).replace("\u200b", "")
    for line in (
        "Day 1: Fought Ogre, Goblin 1 and Goblin 2 over 2 rounds. Fell: Brin, Goblin 1 and Gob",
        "Day 1: Wyn joined in the place of Brin.",
        "Day 1: Died (Ogre)",
        "Advanced: Maximum HP 56 → 60, Level 2 → 3",
    ):
        assert line in told
    assert [entry.round for entry in party.log if entry.title == "Next round"] == [2]
