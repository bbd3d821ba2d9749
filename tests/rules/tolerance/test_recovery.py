"""Wound Tolerance's healing, nights and weeks, and the GM's edits."""

import pytest

from tests.rules.tolerance.cast import barbarian, dying, wound, wounded
from woundlib import InputError, RefusedError
from woundlib.core.ask import Ask
from woundlib.rules.tolerance.character import ToleranceWound


class TestHealing:
    def test_it_ends_dying_and_closes_no_wound(self):
        player = dying().do("round", stabilise=[99]).do("heal", hp=1)
        assert (player["hp"], player.conditions) == (-1, {"disabled"})
        assert player.do("heal", hp=999)["hp"] == 56
        assert player.wounds("severity") == ["serious"]

    @pytest.mark.parametrize(("action", "given"), [("heal", {"hp": 1}), ("night", {})])
    def test_one_hp_ends_collapsed_and_disabled(self, action, given):
        player = wounded("left_arm", "overwhelming").do("heal", hp=0).do("rest")
        assert player.conditions == {"collapsed", "disabled"}
        assert player.do(action, **given).conditions == set()

    @pytest.mark.parametrize("location", ["torso", "head"])
    def test_a_serious_torso_or_head_wound_keeps_them_disabled(self, location):
        assert wounded(location, "overwhelming").do("heal", hp=9).conditions == {"disabled"}

    def test_a_short_rest_gives_no_hp_but_ends_shock(self):
        dice = {"massive": [1], "location": [5], "shock": [1], "stabilise": [1]}
        player = barbarian().do("hit", damage=20, base_damage=7, type="piercing", **dice)
        assert player.conditions == {"disabled"}
        assert (player.do("rest")["hp"], player.conditions) == (36, set())

    @pytest.mark.parametrize("action", ["night", "day"])
    @pytest.mark.parametrize(
        ("bed_rest", "care", "hp"),
        [(False, False, 3), (True, False, 6), (False, True, 6), (True, True, 12)],
    )
    def test_a_night_gives_a_point_a_level_doubled_twice(self, action, bed_rest, care, hp):
        assert barbarian(hp=0, level=3).do(action, bed_rest=bed_rest, care=care)["hp"] == hp

    @pytest.mark.parametrize("action", ["rest", "night", "day", "week"])
    def test_the_dying_cannot_rest(self, action):
        with pytest.raises(RefusedError, match="dying cannot rest"):
            dying().do(action)


class TestAWeek:
    @pytest.mark.parametrize("care", [False, True])
    @pytest.mark.parametrize(
        ("severity", "dc", "eased"),
        [("mild", 10, []), ("moderate", 15, ["mild"]), ("serious", 20, ["moderate"])],
    )
    def test_a_passed_save_eases_a_wound_one_step(self, severity, dc, eased, care):
        needed = dc - 1 - (2 if care else 0)
        for face, after in ((needed, eased), (needed - 1, [severity])):
            player = wounded("left_arm", severity, fort=1).do("week", care=care, recovery=[face])
            assert (player.wounds("severity"), player["lasting"]) == (after, [])

    def test_wounds_save_oldest_first(self):
        player = wound(wounded("head", "mild"), "right_leg", "mild").do("week", recovery=[20, 1])
        assert player.wounds("location") == ["right_leg"]

    @pytest.mark.parametrize(("care", "hp"), [(False, 14), (True, 28)])
    def test_hp_returns_as_for_seven_nights(self, care, hp):
        assert barbarian(hp=0, level=2).do("week", care=care)["hp"] == hp

    def test_a_lost_limb_takes_no_save(self):
        player = wounded("left_arm", "serious", "slashing").do("week")
        assert player.wounds("severity", "lost") == [("serious", True)]

    def test_a_head_that_eases_gives_back_action_and_then_speech(self):
        player = wounded("head", "serious", "bludgeoning")
        assert player.do("week", recovery=[20]).conditions == {"mute"}
        assert player.do("week", recovery=[20]).conditions == set()

    def test_nights_alone_bring_no_save(self):
        assert wounded("head", "mild").do("night", times=8).wounds("severity") == ["mild"]

    def test_every_seventh_day_brings_the_saves(self):
        player = wounded("left_arm", "moderate").do("day", times=6).do("day", recovery=[20])
        assert player.do("day", times=6).do("day", recovery=[20])["wounds"] == []

    def test_days_without_a_wound_do_not_count(self):
        player = barbarian(hp=0).do("day", times=3).do("hit", damage=3)
        player = wound(player, "head", "mild").do("day", times=6)
        assert player.do("day", recovery=[20])["wounds"] == []

    def test_a_whole_week_starts_the_count_of_days_again(self):
        player = wounded("head", "mild").do("day", times=3).do("week", recovery=[1])
        assert player.do("day", times=6).do("day", recovery=[20])["wounds"] == []


class TestTheGmsEdits:
    def test_easing_a_lost_limb_puts_it_back(self):
        player = wounded("left_arm", "serious", "slashing")
        player.who.ease(player.who.wounds[0])
        assert player.wounds("severity", "lost") == [("moderate", False)]

    def test_closing_a_lost_limb_leaves_nothing(self):
        player = wounded("left_arm", "serious", "slashing")
        player.who.close(player.who.wounds[0])
        assert (player["wounds"], player["lasting"]) == ([], [])

    def test_a_permanent_wound_keeps_its_penalty_and_takes_no_save(self):
        player = wounded("left_leg", "mild")
        player.who.make_permanent(Ask(), player.who.wounds[0])
        assert player.do("week")["penalties"]["Jump"] == -2

    def test_clearing_muteness_leaves_the_wound_and_later_ones_mute_again(self):
        player = wounded("head", "moderate", "bludgeoning")
        player.who.set_condition("prone", on=False)
        assert player.conditions == {"mute"}
        player.who.set_condition("mute", on=False)
        assert (player.conditions, len(player["wounds"])) == (set(), 1)
        assert wound(player, "head", "moderate", "bludgeoning").conditions == {"mute"}

    def test_clearing_disabled_ends_the_rolls_that_ferocity_brings(self):
        player = wounded("left_arm", "overwhelming", ferocity=True)
        player.who.set_condition("disabled", on=False)
        assert wound(player, "left_arm", "mild").conditions == set()

    @pytest.mark.parametrize(
        ("condition", "on"), [("prone", False), ("disabled", True), ("mute", True)]
    )
    def test_other_edits_leave_ferocity_and_a_broken_jaw_alone(self, condition, on):
        player = wounded("head", "overwhelming", "bludgeoning", ferocity=True)
        player.who.set_condition(condition, on=on)
        assert player.who.wounds[0].mutes()
        player.do("hit", damage=1, type="piercing", location=[1], stabilise=[11])
        assert "dying" in player.conditions

    def test_clearing_muteness_twice_does_not_bring_it_back(self):
        player = wounded("head", "moderate", "bludgeoning")
        for _ in range(2):
            player.who.set_condition("mute", on=False)
        assert player.conditions == set()

    def test_ferocity_calls_for_a_roll_on_strain_even_at_hp_that_the_gm_has_set(self):
        player = wounded("left_arm", "overwhelming", ferocity=True)
        player.who.hp = 5
        assert "dying" in player.do("strain", stabilise=[11]).conditions

    def test_the_revived_are_stable_at_minus_nine(self):
        player = dying().do("hit", damage=30)
        player.who.revive()
        assert (player["dead"], player["hp"], player.conditions) == (False, -9, {"disabled"})

    @pytest.mark.parametrize(("location", "severity"), [("head", "serious"), ("left_arm", "mild")])
    def test_only_a_seriously_hurt_limb_can_be_lost(self, location, severity):
        saved = {"location": location, "severity": severity, "type": "slashing", "lost": True}
        with pytest.raises(InputError, match="cut off"):
            ToleranceWound.restore(saved)
