"""Discrete Injury in a fight."""

import pytest

from tests.rules.discrete.cast import LIMBS, PLACES, comatose, fighter, injure, injured, tended
from woundlib import InputError, RefusedError

ARM = {"location": [1], "severity": [5]}
BLEEDING_ARM = {"location": [1], "severity": [2]}
SEVERE_HEAD = {"location": [6], "severity": [2], "stun": [1]}


def rounds_until_rid_of(player, condition):
    return next(n for n in range(1, 30) if condition not in player.do("round").conditions)


class TestAHit:
    def test_a_new_character_has_tens_for_the_other_scores(self):
        assert fighter()["scores"] == {"con": 12, "int": 10, "wis": 10, "dex": 10}
        assert fighter(int=3, wis=4, dex=5)["scores"] == {"con": 12, "int": 3, "wis": 4, "dex": 5}

    def test_exactly_zero_triggers_nothing(self):
        player = fighter().do("hit", damage=16)
        assert (player["hp"], player["wounds"], player.conditions) == (0, [], set())

    def test_no_damage_does_nothing_even_below_zero(self):
        assert fighter(hp=-3).do("hit", damage=0)["wounds"] == []

    def test_a_natural_twenty_injures_at_any_hp_with_no_check(self):
        assert fighter().do("hit", damage=16, natural_20=True, **ARM).wounds("location")

    def test_a_natural_twenty_below_zero_is_still_one_injury(self):
        player = fighter(hp=0).do("hit", damage=1, natural_20=True, consciousness=[1], **ARM)
        assert len(player["wounds"]) == 1

    def test_a_switch_makes_a_natural_twenty_ordinary(self):
        player = fighter({"natural_20_injures": False}).do("hit", damage=3, natural_20=True)
        assert (player["hp"], player["wounds"]) == (13, [])

    @pytest.mark.parametrize(
        ("changes", "line"),
        [({}, -8), ({"max_hp": 15}, -7), ({"con": 5}, -5), ({"max_hp": 40}, -12)],
    )
    def test_the_death_line_is_the_nearer_of_con_and_half_hp(self, changes, line):
        survivor = fighter(hp=0, **changes).do("hit", damage=-line, consciousness=[20], **ARM)
        assert not survivor["dead"]
        assert fighter(hp=0, **changes).do("hit", damage=1 - line)["dead"]

    def test_the_line_is_tested_only_when_something_falls(self):
        assert not injure(fighter(hp=-9), "left_arm", "damaged", consciousness=[1])["dead"]

    def test_a_minor_character_dies_at_any_negative_hp(self):
        assert not fighter(minor=True).do("hit", damage=16)["dead"]
        assert fighter(minor=True).do("hit", damage=17)["dead"]

    @pytest.mark.parametrize("location", PLACES)
    def test_each_face_of_the_location_die(self, location):
        assert injured(location, "damaged").wounds("location") == [location]

    @pytest.mark.parametrize("die", [6, 8, 10, 20])
    def test_every_severity_die_has_the_same_bands(self, die):
        blow = {"damage": 0, "natural_20": True, "die": die, "location": [1]}
        found = [fighter().do("hit", severity=[n + 1], **blow)["wounds"][0] for n in range(die)]
        expected = ["destroyed"] + ["severe"] * 3 + ["damaged"] * (die - 4)
        assert [wound["severity"] for wound in found] == expected
        with pytest.raises(InputError, match=f"a d{die} has no face"):
            fighter().do("hit", severity=[die + 1], **blow)

    def test_the_severity_die_is_a_d10_unless_given(self):
        assert injured("left_arm", "damaged").result.rolls()[1].dice == "d10"

    @pytest.mark.parametrize("face", [5, 6])
    def test_a_destroyed_torso_or_head_kills_with_no_further_die(self, face):
        assert fighter(hp=0).do("hit", damage=1, location=[face], severity=[1])["dead"]

    @pytest.mark.parametrize(
        ("location", "severity", "days", "penalty", "conditions"),
        [
            ("left_arm", "damaged", 28, -2, set()),
            ("left_arm", "severe", 84, -2, {"bleeding"}),
            ("right_arm", "destroyed", 84, -2, {"bleeding"}),
            ("left_leg", "damaged", 28, -2, set()),
            ("left_leg", "severe", 84, -2, {"bleeding"}),
            ("right_leg", "destroyed", 84, -2, {"bleeding"}),
            ("torso", "damaged", 28, -1, set()),
            ("torso", "severe", 84, -1, {"bleeding"}),
            ("head", "damaged", 1, 0, {"blind", "stunned"}),
            ("head", "severe", 84, -2, {"blind", "stunned"}),
        ],
    )
    def test_what_each_injury_does(self, location, severity, days, penalty, conditions):
        player = injured(location, severity)
        assert (player.wounds("days_left"), player["penalty"]) == ([days], penalty)
        assert player.conditions == conditions

    def test_penalties_from_different_locations_add(self):
        player = injure(
            injure(injured("left_arm", "damaged"), "torso", "damaged"), "head", "severe"
        )
        assert player["penalty"] == -5


class TestConsciousness:
    def test_the_check_is_con_plus_hp_and_takes_no_penalty(self):
        assert fighter(hp=0).do("hit", damage=3, consciousness=[9], **ARM).conditions == set()

    @pytest.mark.parametrize(("face", "rounds"), [(10, 1), (12, 3), (20, 11)])
    def test_they_are_out_for_the_margin_and_wake_with_hp_unchanged(self, face, rounds):
        player = fighter(hp=0).do("hit", damage=3, consciousness=[face], **ARM)
        assert rounds_until_rid_of(player, "unconscious") == rounds + 1
        assert player["hp"] == -3

    def test_no_natural_is_automatic(self):
        assert (
            fighter(con=21, hp=0).do("hit", damage=1, consciousness=[20], **ARM).conditions == set()
        )
        weak = fighter(con=3, hp=0).do("hit", damage=3, consciousness=[1], **ARM)
        assert weak.conditions == {"unconscious"}

    def test_a_fresh_torso_wound_already_rolls_twice(self):
        dice = {"location": [5], "severity": [5], "consciousness": [1, 12]}
        assert fighter(hp=0).do("hit", damage=1, **dice).conditions == {"unconscious"}

    @pytest.mark.parametrize(("face", "rounds"), [(1, 4), (12, 4), (14, 4), (15, 5)])
    def test_someone_out_already_keeps_the_longer_time(self, face, rounds):
        player = fighter(hp=0).do("hit", damage=1, consciousness=[15], **ARM)
        player.do("hit", damage=1, consciousness=[face], **ARM)
        assert rounds_until_rid_of(player, "unconscious") == rounds + 1


class TestTheHead:
    def test_blindness_lasts_one_round_and_the_stun_a_d6(self):
        player = injure(fighter(), "head", "damaged", stun=[6])
        assert rounds_until_rid_of(player, "blind") == 2
        assert rounds_until_rid_of(player, "stunned") == 5

    @pytest.mark.parametrize("stuns", [(4, 2), (2, 4)])
    def test_a_second_stun_keeps_the_longer_time(self, stuns):
        player = fighter()
        for stun in stuns:
            injure(player, "head", "damaged", stun=[stun])
        assert rounds_until_rid_of(player, "stunned") == 5

    def test_each_face_of_the_sense_die(self):
        senses = [
            injure(fighter(), "head", "severe", sense=[n]).wounds("sense") for n in (1, 2, 3, 4)
        ]
        assert senses == [["sight"], ["hearing"], ["taste_and_smell"], ["balance"]]

    def test_ruined_sight_is_not_blindness(self):
        assert injured("head", "severe").do("round", times=2).conditions == set()

    def test_a_second_ruined_sense_replaces_the_first(self):
        player = injure(injured("head", "severe"), "head", "severe", sense=[4])
        assert (player.wounds("sense"), player["penalty"]) == (["balance"], -2)

    def test_a_failed_check_makes_a_severe_head_a_coma_with_no_timer(self):
        player = comatose().do("round", times=30)
        assert player.conditions == {"coma", "unconscious"}
        assert (player.wounds("sense"), player["penalty"]) == ([None], 0)

    def test_a_coma_takes_the_place_of_a_round_timer(self):
        player = fighter(hp=0).do("hit", damage=1, consciousness=[20], **ARM)
        player.do("hit", damage=1, consciousness=[20], **SEVERE_HEAD)
        assert player.do("regenerate", location="head").conditions == set()

    def test_the_stun_is_a_d6_and_the_sense_a_d4(self):
        assert [roll.dice for roll in injured("head", "severe").result.rolls()[2:]] == ["d6", "d4"]

    def test_a_passed_check_ruins_a_sense(self):
        player = fighter(hp=0).do("hit", damage=1, consciousness=[11], sense=[2], **SEVERE_HEAD)
        assert (player.wounds("sense"), player.conditions) == (["hearing"], {"blind", "stunned"})

    def test_in_a_coma_there_is_no_check_and_no_sense_to_roll(self):
        assert comatose().do("hit", damage=1, **SEVERE_HEAD).wounds("sense") == [None]

    def test_a_coma_leaves_an_earlier_ruined_sense(self):
        player = injured("head", "severe").do("hit", damage=17, consciousness=[20], **SEVERE_HEAD)
        assert ("coma" in player.conditions, player.wounds("sense")) == (True, ["sight"])

    @pytest.mark.parametrize(
        "dice", [{"location": [6], "severity": [5], "stun": [1]}, BLEEDING_ARM]
    )
    def test_only_a_severe_head_just_rolled_brings_a_coma(self, dice):
        player = injured("head", "severe").do("hit", damage=17, consciousness=[20], **dice)
        assert player.conditions & {"coma", "unconscious"} == {"unconscious"}


class TestASecondInjury:
    def test_the_worse_severity_stands_in_the_wounds_old_place(self):
        player = injure(injured("left_arm", "damaged"), "torso", "damaged")
        injure(player, "left_arm", "severe")
        assert player.wounds("location", "severity", "days_left") == [
            ("left_arm", "severe", 84),
            ("torso", "damaged", 28),
        ]
        assert (player.conditions, player["penalty"]) == ({"bleeding"}, -3)

    @pytest.mark.parametrize(("weeks", "days"), [(1, 77), (9, 28)])
    def test_a_lighter_one_keeps_the_longer_time_and_does_not_bleed(self, weeks, days):
        player = tended("left_arm", "severe").do("week", times=weeks, recovery=[1])
        injure(player, "left_arm", "damaged")
        assert player.wounds("severity", "days_left") == [("severe", days)]
        assert player.conditions == set()

    def test_a_lighter_one_does_not_stop_the_bleeding(self):
        assert injure(injured("left_arm", "severe"), "left_arm", "damaged").conditions == {
            "bleeding"
        }

    def test_the_limb_needs_tending_afresh(self):
        player = injure(tended("left_arm", "damaged").do("day"), "left_arm", "damaged")
        assert player.do("day")["con"] == 8

    def test_its_first_aid_must_be_given_again(self):
        player = injure(injured("torso", "damaged").do("bandage"), "torso", "damaged")
        assert player.do("week", recovery=[13, 13])["con"] == 11

    @pytest.mark.parametrize("weeks", [1, 12])
    @pytest.mark.parametrize("severity", ["damaged", "severe", "destroyed"])
    def test_a_destroyed_limb_does_not_change(self, weeks, severity):
        player = tended("left_leg", "destroyed").do("week", times=weeks, recovery=[1])
        before = player.who.sheet()
        assert injure(player, "left_leg", severity).who.sheet() == before
        assert [roll.name for roll in player.result.replaceable()] == ["location"]

    def test_a_lost_limb_does_not_shield_the_others(self):
        assert len(injure(injured("left_leg", "destroyed"), "right_leg", "damaged")["wounds"]) == 2


class TestBleeding:
    def test_each_bleeding_wound_costs_a_point_a_round(self):
        player = injure(injured("left_arm", "severe"), "left_leg", "destroyed")
        assert injure(player, "right_arm", "damaged").do("round")["hp"] == 14

    def test_only_crossing_zero_calls_for_a_check_and_no_injury(self):
        player = injured("left_arm", "severe", hp=1).do("round").do("round", consciousness=[12])
        assert player.conditions == {"bleeding", "unconscious"}
        assert "unconscious" in player.do("round").conditions
        assert (player.do("round")["hp"], player.conditions) == (-3, {"bleeding"})

    def test_it_can_cross_the_death_line(self):
        player = fighter(hp=0).do("hit", damage=7, consciousness=[1], **BLEEDING_ARM).do("round")
        assert not player["dead"]
        assert player.do("round")["dead"]

    @pytest.mark.parametrize(
        ("clot", "bleeds"), [([12, 12], False), ([13, 1], True), ([1, 13], True)]
    )
    def test_a_torso_clots_on_a_con_check_rolled_twice_after_the_loss(self, clot, bleeds):
        player = injured("torso", "severe").do("round", clot=clot)
        assert (player["hp"], "bleeding" in player.conditions) == (15, bleeds)

    def test_a_torso_that_is_not_bleeding_makes_no_check(self):
        assert injure(injured("torso", "damaged"), "left_arm", "severe").do("round")["hp"] == 15

    def test_a_bandage_stops_one_limb_or_all(self):
        player = fighter()
        for limb in LIMBS:
            injure(player, limb, "severe")
        assert player.do("bandage", location="left_leg").do("round")["hp"] == 13
        assert player.do("bandage").do("round")["hp"] == 13

    def test_no_bandage_stops_bleeding_inside(self):
        assert injured("torso", "severe").do("bandage").conditions == {"bleeding"}

    def test_bandaging_a_sound_limb_does_nothing(self):
        player = injured("left_arm", "severe").do("bandage", location="right_arm")
        assert player.conditions == {"bleeding"}

    @pytest.mark.parametrize("location", ["torso", "head"])
    def test_a_bandages_location_must_be_a_limb(self, location):
        with pytest.raises(InputError, match="not a choice"):
            fighter().do("bandage", location=location)

    @pytest.mark.parametrize(
        ("location", "severity", "bleeds"),
        [
            ("left_arm", "damaged", False),
            ("left_arm", "severe", True),
            ("left_leg", "destroyed", True),
            ("torso", "damaged", False),
            ("torso", "severe", True),
            ("head", "severe", False),
        ],
    )
    def test_exertion_opens_severe_limbs_and_torsos_and_stumps(self, location, severity, bleeds):
        assert ("bleeding" in tended(location, severity).do("exert").conditions) == bleeds

    def test_exertion_leaves_a_mended_stump_alone(self):
        player = tended("left_leg", "destroyed").do("week", times=12, recovery=[1])
        assert player.do("exert").conditions == set()

    def test_the_unconscious_can_be_dragged_open(self):
        player = fighter(hp=0).do("hit", damage=1, consciousness=[20], **BLEEDING_ARM)
        assert player.do("bandage").do("exert").conditions == {"bleeding", "unconscious"}

    def test_exertion_does_not_undo_first_aid(self):
        player = injured("torso", "severe").do("bandage").do("round", clot=[1, 1]).do("exert")
        assert player.do("round", clot=[1, 1]).do("week", recovery=[14, 14])["con"] == 12


class TestABreather:
    @pytest.mark.parametrize(
        ("max_hp", "before", "after"),
        [(16, 8, 16), (16, 7, 8), (16, -5, 8), (15, 8, 15), (15, 7, 8), (1, 0, 1)],
    )
    def test_hp_returns_in_full_from_half_and_otherwise_to_half(self, max_hp, before, after):
        assert fighter(max_hp=max_hp, hp=before).do("breather")["hp"] == after

    def test_round_timers_end(self):
        dice = {"location": [6], "severity": [5], "stun": [6], "consciousness": [20]}
        assert fighter(hp=0).do("hit", damage=1, **dice).do("breather").conditions == set()

    @pytest.mark.parametrize("ended", ["stunned", "blind"])
    def test_a_timer_that_runs_alone_ends_too(self, ended):
        player = injured("head", "damaged")
        player.who.set_condition(ended, on=False)
        assert player.do("breather").conditions == set()

    def test_it_is_refused_in_a_coma(self):
        with pytest.raises(RefusedError, match="coma"):
            comatose().do("breather")

    @pytest.mark.parametrize("action", ["breather", "day", "week", "rest_day"])
    @pytest.mark.parametrize(("location", "advice"), [("left_arm", "Bandage"), ("torso", "clots")])
    def test_no_time_passes_while_anything_bleeds(self, action, location, advice):
        with pytest.raises(RefusedError, match=advice):
            injured(location, "severe").do(action)

    def test_a_second_with_no_hit_between_warns_and_works(self):
        player = fighter(hp=1).do("breather")
        assert "second breather" not in player.told[0]
        assert "second breather" in player.do("breather").told[0]
        assert player["hp"] == 16
        assert "second breather" not in player.do("hit", damage=1).do("breather").told[0]
