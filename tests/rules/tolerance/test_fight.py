"""Wound Tolerance in a fight. The barbarian needs 12 against DC 20, and 9 against DC 17."""

import pytest

from tests.rules.tolerance.cast import barbarian, dying, wound, wounded
from woundlib import InputError, RefusedError

FORT = {"stabilise": "fort"}


def hit(player, damage, **given):
    return player.do("hit", damage=damage, type="piercing", **given)


def defiant():
    return wounded("left_arm", "overwhelming", ferocity=True)


class TestLosingHp:
    def test_no_damage_does_nothing_even_below_zero(self):
        player = barbarian(hp=-3).do("hit", damage=0)
        assert (player["hp"], player["wounds"], player.conditions) == (-3, [], set())

    def test_landing_on_zero_leaves_no_wound(self):
        player = barbarian(hp=5).do("hit", damage=5)
        assert (player["hp"], player["wounds"], player.conditions) == (0, [], set())

    @pytest.mark.parametrize(("damage", "severity"), [(6, "mild"), (11, "mild"), (12, "moderate")])
    def test_hp_stops_at_zero_and_only_the_overflow_wounds(self, damage, severity):
        player = hit(barbarian(hp=5), damage, location=[3])
        assert (player["hp"], player.wounds("severity")) == (0, [severity])

    def test_below_zero_all_the_damage_comes_off_hp_and_wounds(self):
        player = hit(barbarian(hp=-1), 7, location=[3], stabilise=[1])
        assert (player["hp"], player.wounds("severity")) == (-8, ["moderate"])

    def test_minus_nine_lives_and_minus_ten_dies_with_no_die(self):
        assert not hit(barbarian(hp=-1), 8, location=[3], stabilise=[1])["dead"]
        assert barbarian(hp=-1).do("hit", damage=9)["dead"]

    def test_the_dead_take_no_action(self):
        with pytest.raises(RefusedError, match="The dead"):
            barbarian(hp=-1).do("hit", damage=9).do("heal", hp=20)


class TestMassiveDamage:
    def test_there_is_no_save_below_the_threshold(self):
        assert barbarian().do("hit", damage=19)["hp"] == 37
        assert barbarian(racial_hd=2).do("hit", damage=20)["hp"] == 36

    def test_there_is_no_save_when_damage_overflows(self):
        assert hit(barbarian(hp=29), 30, location=[3]).wounds("severity") == ["mild"]

    def test_landing_on_zero_still_calls_for_the_save(self):
        player = hit(barbarian(hp=20), 20, massive=[1], base_damage=7, location=[3])
        assert player.wounds("severity") == ["moderate"]

    @pytest.mark.parametrize(("damage", "needed"), [(20, 12), (21, 12), (22, 13), (33, 18)])
    def test_the_dc_is_ten_plus_half_the_damage(self, damage, needed):
        assert hit(barbarian(), damage, massive=[needed])["wounds"] == []
        failed = hit(barbarian(), damage, massive=[needed - 1], base_damage=1, location=[3])
        assert (failed["hp"], failed.wounds("severity")) == (56 - damage, ["mild"])

    def test_a_natural_twenty_passes_any_dc(self):
        assert hit(barbarian(), 50, massive=[20])["wounds"] == []
        assert hit(barbarian(), 50, massive=[19], base_damage=1, location=[3])["wounds"]

    def test_a_natural_one_fails_any_dc(self):
        assert hit(barbarian(fort=40), 20, massive=[2])["wounds"] == []
        assert hit(barbarian(fort=40), 20, massive=[1], base_damage=1, location=[3])["wounds"]

    @pytest.mark.parametrize("base_damage", [0, -2])
    def test_base_damage_of_nothing_leaves_no_wound(self, base_damage):
        assert (
            barbarian().do("hit", damage=20, massive=[1], base_damage=base_damage)["wounds"] == []
        )

    def test_base_damage_is_never_taken_from_the_total(self):
        with pytest.raises(InputError, match="Base damage: an answer is needed"):
            hit(barbarian(), 20, massive=[1])


class TestTheWound:
    @pytest.mark.parametrize(
        ("amount", "severity", "dice"),
        [
            (1, "mild", {}),
            (6, "mild", {}),
            (7, "moderate", {}),
            (13, "moderate", {}),
            (14, "serious", {"shock": [20]}),
            (20, "serious", {"shock": [20]}),
            (21, "serious", {"stabilise": [1]}),
        ],
    )
    def test_the_amount_sets_the_severity(self, amount, severity, dice):
        player = hit(barbarian(hp=0), amount, location=[3], **dice)
        assert player.wounds("severity") == [severity]
        assert ("collapsed" in player.conditions) == (amount == 21)

    def test_the_damage_type_is_needed_once_there_is_a_wound(self):
        with pytest.raises(InputError, match="use bludgeoning, piercing or slashing"):
            barbarian(hp=0).do("hit", damage=1, location=[1])

    def test_each_face_of_the_location_die(self):
        places = [hit(barbarian(hp=0), 1, location=[n]).wounds("location")[0] for n in range(1, 8)]
        assert places == [
            "right_leg",
            "left_leg",
            "right_arm",
            "left_arm",
            "torso",
            "torso",
            "head",
        ]

    @pytest.mark.parametrize(
        ("eight", "faces", "places"),
        [
            ("head", [8], ["head"]),
            ("reroll", [8, 8, 8, 2], ["left_leg"]),
            ("two", [8, 8, 5, 6, 8, 5, 1], ["torso", "right_leg"]),
            ("two", [4], ["left_arm"]),
        ],
    )
    def test_the_gm_rules_on_an_eight(self, eight, faces, places):
        assert hit(barbarian(hp=0), 1, eight=eight, location=faces).wounds("location") == places

    def test_each_of_two_places_takes_the_full_severity(self):
        player = hit(barbarian(hp=0), 7, eight="two", location=[8, 1, 3])
        assert player.wounds("severity") == ["moderate", "moderate"]

    def test_the_gm_can_replace_a_location(self):
        result = wounded("left_arm", "mild").result
        (roll,) = result.replaceable()
        assert result.replace(roll, "head").character.sheet()["wounds"][0]["location"] == "head"


class TestBeingDisabled:
    def test_an_overwhelming_wound_wipes_out_hp_and_fells(self):
        player = hit(barbarian(), 30, massive=[1], base_damage=21, location=[3], stabilise=[10])
        assert (player["hp"], player.conditions) == (0, {"disabled", "collapsed"})

    def test_an_overwhelming_wound_does_not_raise_negative_hp(self):
        player = hit(barbarian(con=2, base_fort=0, hp=-1), 2, location=[3], stabilise=[10])
        assert (player["hp"], player.conditions) == (-3, {"disabled", "collapsed"})

    def test_ferocity_keeps_the_overwhelmed_on_their_feet(self):
        assert defiant().conditions == {"disabled"}

    @pytest.mark.parametrize(("damage", "face"), [(14, 1), (14, 3), (7, 5), (7, 7)])
    def test_shock_is_a_save_at_dc_twenty(self, damage, face):
        assert hit(barbarian(hp=0), damage, location=[face], shock=[12]).conditions == set()
        failed = hit(barbarian(hp=0), damage, location=[face], shock=[11], stabilise=[1])
        assert failed.conditions == {"disabled"}

    @pytest.mark.parametrize(
        ("shock", "conditions"), [([12, 12], set()), ([12, 11], {"disabled"}), ([11], {"disabled"})]
    )
    def test_each_wound_risks_shock_until_one_disables(self, shock, conditions):
        dice = {"location": [8, 5, 7], "shock": shock, "stabilise": [1] if conditions else []}
        assert hit(barbarian(hp=0), 7, eight="two", **dice).conditions == conditions

    def test_a_serious_head_wound_spares_the_other_wound_its_save(self):
        player = hit(barbarian(hp=0), 14, eight="two", location=[8, 1, 7], stabilise=[1])
        assert player.conditions == {"disabled"}

    def test_someone_disabled_earlier_still_saves_against_shock(self):
        player = hit(wounded("head", "serious"), 7, location=[5], shock=[11], stabilise=[11])
        assert player.conditions == {"disabled", "dying"}


class TestStabilising:
    @pytest.mark.parametrize(
        ("switches", "face", "hp"), [(None, 10, 0), (None, 11, -1), (FORT, 12, 0), (FORT, 11, -1)]
    )
    def test_a_failed_roll_starts_dying_at_minus_one(self, switches, face, hp):
        player = hit(barbarian(switches, hp=0), 14, location=[5], stabilise=[face])
        assert (player["hp"], "dying" in player.conditions) == (hp, hp < 0)

    def test_dying_drops_even_positive_hp(self):
        player = hit(barbarian(), 20, massive=[1], base_damage=14, location=[7], stabilise=[11])
        assert player["hp"] == -1

    def test_any_hit_below_zero_calls_for_the_roll_and_a_failure_keeps_lower_hp(self):
        player = hit(barbarian(hp=-1), 2, location=[3], stabilise=[11])
        assert (player["hp"], player.conditions) == (-3, {"dying"})

    def test_the_dying_do_not_roll_when_hit(self):
        assert hit(dying(), 2, location=[3])["hp"] == -3

    def test_a_small_hit_on_the_disabled_calls_for_no_roll(self):
        assert wound(wounded("torso", "serious"), "left_arm", "mild").conditions == {"disabled"}

    def test_someone_up_through_ferocity_rolls_at_every_hit(self):
        assert "dying" in hit(defiant(), 1, location=[3], stabilise=[11]).conditions

    def test_ferocity_stops_calling_for_rolls_at_one_hp(self):
        assert hit(defiant().do("heal", hp=1), 2, location=[3]).conditions == set()
        assert (
            "dying" in hit(defiant().do("heal", hp=0), 1, location=[3], stabilise=[11]).conditions
        )

    def test_a_round_does_nothing_to_anyone_but_the_dying(self):
        assert barbarian(hp=-4).do("round")["hp"] == -4

    @pytest.mark.parametrize(
        ("switches", "face", "hp"), [(None, 10, -1), (None, 11, -2), (FORT, 12, -1), (FORT, 11, -2)]
    )
    def test_each_round_the_dying_stabilise_or_lose_a_point(self, switches, face, hp):
        player = dying(switches).do("round", stabilise=[face])
        assert (player["hp"], "dying" in player.conditions) == (hp, hp == -2)
        assert len(player["wounds"]) == 1

    def test_nine_failed_rounds_kill(self):
        player = dying().do("round", times=8, stabilise=[100])
        assert not player["dead"]
        assert player.do("round", stabilise=[100])["dead"]

    @pytest.mark.parametrize(
        ("bonus", "face", "stable"),
        [(4, 11, True), (4, 10, False), (14, 1, True), (-6, 20, False)],
    )
    def test_first_aid_needs_fifteen_and_no_natural_is_automatic(self, bonus, face, stable):
        player = dying().do("first_aid", bonus=bonus, heal=[face])
        assert (player["hp"], "dying" not in player.conditions) == (-1, stable)

    def test_first_aid_on_the_stable_rolls_nothing(self):
        assert barbarian(hp=-2).do("first_aid", bonus=3)["hp"] == -2


class TestUsingALimb:
    @pytest.mark.parametrize(("face", "conditions"), [(9, set()), (8, {"prone"})])
    def test_a_moderate_leg_saves_at_dc_seventeen_or_falls(self, face, conditions):
        player = wounded("left_leg", "moderate").do("use", location="left_leg", limb=[face])
        assert player.conditions == conditions

    def test_a_failed_arm_drops_things_whatever_the_crutch(self):
        player = wounded("left_arm", "moderate")
        player.do("use", location="left_arm", crutch=True, limb=[8])
        assert player.conditions == set()
        assert "drops what it holds" in player.told[0]

    def test_a_crutch_skips_a_legs_save(self):
        player = wounded("left_leg", "moderate").do("use", location="left_leg", crutch=True)
        assert player.result.rolls() == []

    @pytest.mark.parametrize("location", ["left_leg", "right_leg"])
    def test_a_mild_or_sound_limb_needs_no_roll(self, location):
        assert wounded("left_leg", "mild").do("use", location=location).result.rolls() == []

    @pytest.mark.parametrize("crutch", [False, True])
    def test_a_useless_limb_is_refused_whatever_else_is_there(self, crutch):
        player = wound(wounded("left_leg", "serious"), "left_leg", "moderate")
        with pytest.raises(RefusedError, match="left leg is useless"):
            player.do("use", location="left_leg", crutch=crutch)

    @pytest.mark.parametrize("location", ["torso", "head"])
    def test_the_torso_and_head_are_not_limbs(self, location):
        with pytest.raises(InputError, match="not a choice"):
            barbarian().do("use", location=location)

    @pytest.mark.parametrize(
        ("action", "given", "prone"),
        [
            ("use", {"location": "left_leg", "limb": [9]}, False),
            ("use", {"location": "left_leg", "crutch": True}, True),
            ("use", {"location": "left_arm", "limb": [9]}, True),
            ("round", {}, True),
            ("heal", {"hp": 5}, True),
            ("rest", {}, False),
            ("night", {}, False),
            ("day", {}, False),
            ("week", {"recovery": [1, 1]}, False),
        ],
    )
    def test_prone_ends_with_a_legs_passed_save_or_a_rest(self, action, given, prone):
        player = wound(wounded("left_leg", "moderate"), "left_arm", "moderate")
        player.do("use", location="left_leg", limb=[1]).do(action, **given)
        assert ("prone" in player.conditions) == prone


class TestStrain:
    def test_it_costs_the_able_nothing(self):
        assert barbarian(hp=0).do("strain")["hp"] == 0

    def test_the_disabled_lose_a_point_and_roll_only_below_zero(self):
        player = wounded("torso", "serious").do("heal", hp=1).do("strain")
        assert player["hp"] == 0
        player.do("strain", stabilise=[11])
        assert (player["hp"], player.conditions) == (-1, {"disabled", "dying"})
        assert len(player["wounds"]) == 1

    def test_it_can_kill(self):
        player = wounded("torso", "serious").do("strain", times=9, stabilise=[1])
        assert player.do("strain")["dead"]

    def test_it_is_refused_while_dying(self):
        with pytest.raises(RefusedError, match="dying"):
            dying().do("strain")
