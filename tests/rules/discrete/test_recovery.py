"""Discrete Injury's days, weeks and magic, and the GM's edits."""

import pytest

from tests.rules.discrete.cast import LIMBS, comatose, fighter, injure, injured, tended
from woundlib import InputError, RefusedError
from woundlib.core.ask import Ask


def good_weeks(player, weeks):
    return player.do("week", times=weeks, recovery=[1])


class TestADay:
    @pytest.mark.parametrize("action", ["day", "week"])
    def test_time_alone_restores_no_hp(self, action):
        assert fighter(hp=3).do(action)["hp"] == 3

    def test_a_day_of_rest_starts_with_a_breather_for_anyone_awake(self):
        player = tended("left_arm", "damaged", hp=3).do("rest_day")
        assert (player["hp"], player.wounds("days_left")) == (8, [27])
        assert comatose().do("rest_day")["hp"] == -1

    def test_timers_end_and_a_damaged_head_is_over(self):
        dice = {"location": [6], "severity": [5], "stun": [6], "consciousness": [20]}
        player = fighter(hp=0).do("hit", damage=1, **dice).do("day")
        assert (player.conditions, player["wounds"], player["lasting"]) == (set(), [], [])

    def test_a_damaged_head_is_over_before_the_weekly_check(self):
        player = injure(injured("left_arm", "damaged"), "head", "damaged")
        player = injure(player.do("bandage").do("day", times=6), "head", "damaged")
        assert player.do("day", recovery=[14])["con"] == 12

    @pytest.mark.parametrize(("severity", "weeks"), [("damaged", 4), ("severe", 12)])
    def test_a_wound_closes_when_its_days_run_out(self, severity, weeks):
        player = good_weeks(tended("left_arm", severity), weeks - 1).do("day", times=6)
        assert player.wounds("days_left") == [1]
        player.do("day", recovery=[1])
        assert (player["wounds"], player["lasting"], player["penalty"]) == ([], [], 0)

    def test_a_ruined_sense_ends_with_its_wound(self):
        assert good_weeks(injured("head", "severe"), 12)["penalty"] == 0

    def test_a_stump_loses_its_penalty_after_a_month_and_lasts_for_good(self):
        player = good_weeks(tended("left_arm", "destroyed"), 3).do("day", times=6)
        assert player["penalty"] == -2
        assert player.do("day", recovery=[1])["penalty"] == 0
        assert good_weeks(player, 1)["penalty"] == 0
        good_weeks(player, 7)
        assert (player["wounds"], player["penalty"]) == ([], 0)
        assert player.do("week").wounds("location", among="lasting") == ["left_arm"]


class TestNeglect:
    def test_each_untended_limb_costs_four_con_once(self):
        player = injure(injured("left_arm", "damaged"), "right_leg", "damaged")
        assert [player.do("day")["con"] for _ in range(2)] == [4, 4]

    @pytest.mark.parametrize(("location", "severity"), [("torso", "damaged"), ("head", "severe")])
    def test_only_limbs_need_tending(self, location, severity):
        assert injured(location, severity).do("day")["con"] == 12

    def test_rough_tending_is_enough(self):
        assert tended("left_arm", "damaged").do("day")["con"] == 12

    def test_it_lasts_28_days_from_the_injury_whatever_late_care(self):
        player = injured("left_arm", "damaged").do("day").do("bandage")
        injure(player, "left_arm", "severe").do("bandage")
        assert good_weeks(player, 3).do("day", times=5)["con"] == 8
        assert player.do("day", recovery=[1])["con"] == 12

    def test_it_runs_its_course_even_if_the_limb_is_never_tended(self):
        player = good_weeks(injured("left_arm", "damaged"), 3).do("day", times=6)
        assert player.do("day", recovery=[20]).wounds("severity") == ["severe"]
        assert player["con"] == 11

    def test_it_ends_when_the_limb_heals(self):
        player = injured("left_arm", "damaged").do("day")
        assert player.do("cure", level=1, spend={"left_arm": 1})["con"] == 12

    def test_neglecting_a_limb_again_restarts_the_days_and_costs_no_more(self):
        player = injure(good_weeks(injured("left_arm", "damaged"), 1), "left_arm", "damaged")
        assert player.do("day")["con"] == 8
        injure(player, "left_arm", "severe").do("bandage")
        assert good_weeks(player, 3).do("day", times=5)["con"] == 8
        assert player.do("day", recovery=[1])["con"] == 12

    @pytest.mark.parametrize(("con", "dead"), [(5, False), (4, True)])
    def test_no_con_left_is_death(self, con, dead):
        assert injured("left_arm", "damaged", con=con).do("day")["dead"] == dead

    @pytest.mark.parametrize(("damage", "dead"), [(5, False), (6, True)])
    def test_falling_con_can_move_the_death_line_past_them(self, damage, dead):
        dice = {"location": [1], "severity": [5], "consciousness": [1]}
        assert fighter(con=9, hp=0).do("hit", damage=damage, **dice).do("day")["dead"] == dead


class TestAComa:
    def test_a_pass_on_the_seventh_day_wakes_with_no_penalty_or_ruined_sense(self):
        player = comatose().do("day", times=6).do("day", coma=[12], recovery=[1])
        assert (player.conditions, player["penalty"], player.wounds("sense")) == (set(), 0, [None])

    @pytest.mark.parametrize(("lose", "left"), [("int", (9, 10)), ("wis", (10, 9))])
    def test_a_failure_costs_the_point_that_the_player_names(self, lose, left):
        player = comatose().do("week", coma=[13], lose=lose, recovery=[1])
        assert (player["int"], player["wis"]) == left
        assert "coma" in player.conditions

    @pytest.mark.parametrize("lose", ["int", "wis"])
    def test_a_mind_stops_at_zero(self, lose):
        player = comatose(**{lose: 1}).do("week", times=2, coma=[13], lose=lose, recovery=[1])
        assert player[lose] == 0

    def test_the_check_takes_no_care_or_filth(self):
        assert comatose().do("week", care=4, filth=4, coma=[12], recovery=[1]).conditions == set()
        player = comatose().do("week", care=-4, coma=[13], lose="int", recovery=[1])
        assert "coma" in player.conditions

    def test_a_torso_wound_rolls_it_twice_whatever_the_switch(self):
        player = injure(comatose(switches={"torso_hinders_recovery": False}), "torso", "damaged")
        assert "coma" in player.do("week", coma=[1, 13], lose="int", recovery=[1]).conditions

    def test_the_head_stays_at_one_day_while_it_lasts(self):
        player = comatose(int=20).do("week", times=13, coma=[20], lose="int", recovery=[1])
        assert player.wounds("days_left") == [1]
        assert player.do("week", coma=[1], recovery=[1])["wounds"] == []

    def test_other_wounds_close_during_it(self):
        player = injure(comatose(), "left_arm", "damaged").do("bandage")
        player.do("week", times=4, coma=[20], lose="int", recovery=[1])
        assert player.wounds("location") == ["head"]

    def test_a_second_coma_counts_its_own_days(self):
        player = comatose().do("day", times=3).do("cure", level=1, spend={"head": 1})
        player.do("hit", damage=1, location=[6], severity=[2], stun=[1], consciousness=[20])
        assert player.do("day", times=3).do("day", recovery=[1]).do("day", times=2).conditions
        assert player.do("day", coma=[1]).conditions == set()


class TestTheWeeklyCheck:
    @pytest.mark.parametrize(
        ("conditions", "first_aid", "needed"),
        [
            ({}, False, 12),
            ({}, True, 14),
            ({"care": 4}, False, 8),
            ({"care": -4}, True, 18),
            ({"filth": 4}, False, 8),
            ({"care": 1, "filth": 2}, True, 11),
        ],
    )
    def test_conditions_add_to_the_die_and_a_failure_costs_con(self, conditions, first_aid, needed):
        for face, con in ((needed, 12), (needed + 1, 11)):
            player = injured("left_arm", "damaged").do("bandage", first_aid=first_aid)
            player.do("week", recovery=[face], **conditions)
            assert (player["con"], player.wounds("severity", "days_left")) == (
                con,
                [("damaged", 21)],
            )

    @pytest.mark.parametrize("conditions", [{"care": 5}, {"care": -5}, {"filth": 5}, {"filth": -1}])
    def test_conditions_have_a_range(self, conditions):
        with pytest.raises(InputError, match="out of range"):
            fighter().do("day", **conditions)

    def test_first_aid_counts_only_if_every_wound_had_it(self):
        player = injure(injured("left_arm", "damaged"), "head", "severe")
        assert player.do("bandage", location="left_arm").do("week", recovery=[13])["con"] == 11
        assert player.do("bandage").do("week", recovery=[13])["con"] == 11

    def test_the_latest_bandage_decides_whether_the_aid_was_decent(self):
        player = injured("left_arm", "damaged").do("bandage").do("bandage", first_aid=False)
        assert player.do("week", recovery=[13])["con"] == 11

    def test_a_natural_one_is_not_automatic(self):
        assert tended("left_arm", "damaged", con=4).do("week", care=4, recovery=[1])["con"] == 3

    def test_a_torso_wound_rolls_twice_unless_switched_off(self):
        assert tended("torso", "damaged").do("week", recovery=[1, 13])["con"] == 11
        player = tended("torso", "damaged", {"torso_hinders_recovery": False})
        assert player.do("week", recovery=[1])["con"] == 12

    def test_a_later_wound_joins_the_same_count_of_days(self):
        player = injure(tended("left_arm", "damaged").do("day", times=5), "right_arm", "damaged")
        player.do("bandage").do("day").do("day", recovery=[1])
        assert player.wounds("days_left") == [21, 26]

    @pytest.mark.parametrize(("days_whole", "days_to_wait"), [(0, 3), (1, 6)])
    def test_only_a_day_that_ends_unhurt_breaks_the_count(self, days_whole, days_to_wait):
        player = tended("left_arm", "damaged").do("day", times=3).do("heal_spell")
        injure(player.do("day", times=days_whole), "left_arm", "damaged").do("bandage")
        assert player.do("day", times=days_to_wait).do("day", recovery=[19])["con"] == 11

    def test_losing_the_last_con_is_death(self):
        assert tended("left_arm", "damaged", con=1).do("week", recovery=[2])["dead"]

    def test_a_point_returns_for_each_week_begun_unhurt(self):
        player = tended("left_arm", "damaged").do("week", times=2, recovery=[19])
        assert good_weeks(player, 2).do("day", times=6)["con"] == 10
        assert [player.do("day")["con"], player.do("week")["con"]] == [11, 12]
        assert player.do("week")["con"] == 12

    def test_a_new_wound_breaks_the_count_towards_a_point(self):
        player = tended("left_arm", "damaged").do("week", recovery=[19]).do("heal_spell")
        injure(player.do("day", times=6), "torso", "damaged").do("day").do("heal_spell")
        assert [player.do("day", times=6)["con"], player.do("day")["con"]] == [11, 12]


class TestANaturalTwenty:
    def test_it_fails_under_the_best_care_and_a_nineteen_does_not(self):
        player = tended("left_arm", "damaged", con=18)
        assert player.do("week", care=-4, recovery=[19])["con"] == 18
        assert player.do("week", care=-4, recovery=[20])["con"] == 17

    def test_conditions_do_not_make_one(self):
        player = tended("left_arm", "damaged").do("week", care=4, recovery=[16])
        assert player.wounds("severity") == ["damaged"]

    def test_the_wound_starts_its_new_time_in_full_and_bleeds_only_on_exertion(self):
        player = tended("left_arm", "damaged").do("week", recovery=[20])
        assert (player.wounds("severity", "days_left"), player.conditions) == (
            [("severe", 84)],
            set(),
        )
        assert player.do("day").wounds("days_left") == [83]
        assert player.do("exert").conditions == {"bleeding"}

    def test_a_limb_that_is_lost_this_way_has_its_penalty_for_28_days_more(self):
        player = good_weeks(tended("left_arm", "severe").do("week", recovery=[20]), 3)
        assert player.do("day", times=6)["penalty"] == -2
        assert player.do("day", recovery=[1])["penalty"] == 0

    @pytest.mark.parametrize(("location", "faces"), [("torso", [1, 20]), ("head", [20])])
    def test_a_severe_torso_or_head_becomes_death(self, location, faces):
        assert tended(location, "severe").do("week", recovery=faces)["dead"]

    def test_a_stump_cannot_worsen(self):
        player = tended("left_arm", "destroyed").do("week", recovery=[20])
        assert (player["con"], player.wounds("days_left")) == (11, [77])

    def test_the_only_wound_that_can_worsen_needs_no_naming(self):
        player = injure(tended("left_arm", "destroyed"), "left_leg", "damaged").do("bandage")
        assert player.do("week", recovery=[20]).wounds("severity") == ["destroyed", "severe"]

    @pytest.mark.parametrize(
        ("given", "days"),
        [
            ({"worsen": "left_arm"}, [84, 21]),
            ({"worsen": "left_leg"}, [21, 84]),
            ({"worsen": "random", "pick": [1]}, [84, 21]),
            ({"worsen": "random", "pick": [2]}, [21, 84]),
        ],
    )
    def test_the_gm_names_one_of_several_or_leaves_it_to_a_die(self, given, days):
        player = injure(injured("left_arm", "damaged"), "left_leg", "damaged").do("bandage")
        assert player.do("week", recovery=[20], **given).wounds("days_left") == days

    @pytest.mark.parametrize("given", [{}, {"worsen": "head"}])
    def test_the_gm_must_name_one_that_can_worsen(self, given):
        player = injure(injured("left_arm", "damaged"), "left_leg", "damaged").do("bandage")
        with pytest.raises(InputError, match="use left_arm, left_leg or random"):
            player.do("week", recovery=[20], **given)


class TestMagic:
    @pytest.mark.parametrize(
        ("spend", "left"),
        [
            (dict.fromkeys(LIMBS, 1), ["damaged"] * 4),
            ({"left_arm": 2, "left_leg": 2}, ["severe"] * 2),
            ({"left_arm": 1, "head": 0}, ["damaged", "severe", "severe", "severe"]),
        ],
    )
    def test_a_cure_undoes_a_stage_a_level(self, spend, left):
        player = fighter(hp=3)
        for limb in LIMBS:
            injure(player, limb, "severe")
        assert player.do("cure", level=4, spend=spend, hp=5).wounds("severity") == left
        assert player["hp"] == 8

    @pytest.mark.parametrize(
        ("level", "spend", "reason"),
        [
            (2, {"left_arm": 2, "torso": 1}, "level 2 spell cannot undo 3 stages"),
            (9, {"left_leg": 1}, "left leg is gone"),
            (9, {"head": 1}, "head is not hurt"),
            (9, {"left_arm": 3}, "only 2 stages"),
            (9, {"left_arm": 1, "torso": 2}, "only 1 stage "),
        ],
    )
    def test_a_cure_that_cannot_be_spent_so_is_refused(self, level, spend, reason):
        player = injure(injured("left_arm", "severe"), "left_leg", "destroyed")
        with pytest.raises(RefusedError, match=reason):
            injure(player, "torso", "damaged").do("cure", level=level, spend=spend)

    def test_an_eased_wound_stops_bleeding_and_is_tended_but_has_had_no_first_aid(self):
        player = injured("left_arm", "severe").do("cure", level=1, spend={"left_arm": 1})
        assert (player.conditions, player.wounds("days_left"), player["hp"]) == (set(), [28], 16)
        assert player.do("week", recovery=[13])["con"] == 11

    def test_an_eased_wound_keeps_a_shorter_time(self):
        player = good_weeks(tended("left_arm", "severe"), 10)
        assert player.do("cure", level=1, spend={"left_arm": 1}).wounds("days_left") == [14]

    def test_an_eased_head_loses_its_ruined_sense_and_is_over_that_day(self):
        player = injured("head", "severe").do("cure", level=1, spend={"head": 1})
        assert (player.wounds("days_left", "sense"), player["penalty"]) == ([(1, None)], 0)
        assert player.do("day")["wounds"] == []

    @pytest.mark.parametrize(("stages", "left"), [(1, {"blind", "stunned"}), (2, set())])
    def test_a_cured_head_ends_its_coma(self, stages, left):
        assert comatose().do("cure", level=2, spend={"head": stages}).conditions == left

    @pytest.mark.parametrize("stages", [1, 2])
    def test_curing_a_limb_leaves_the_heads_troubles(self, stages):
        player = injure(comatose(), "left_arm", "severe")
        player.do("cure", level=2, spend={"left_arm": stages})
        assert player.conditions == {"coma", "unconscious", "blind", "stunned"}

    def test_a_healed_head_leaves_timed_unconsciousness(self):
        dice = {"location": [6], "severity": [5], "stun": [6], "consciousness": [20]}
        player = fighter(hp=0).do("hit", damage=1, **dice).do("heal_spell", hp=99)
        assert (player["hp"], player.conditions) == (16, {"unconscious"})

    def test_the_heal_spell_mends_everything_but_lost_points(self):
        player = good_weeks(tended("left_arm", "destroyed", hp=5), 11).do("week", recovery=[19])
        injure(injure(player, "left_leg", "destroyed"), "torso", "severe").do("heal_spell")
        assert (player["wounds"], player["lasting"], player.conditions) == ([], [], set())
        assert (player["con"], player["hp"]) == (11, 5)

    @pytest.mark.parametrize("weeks", [1, 12])
    def test_regeneration_mends_one_location_even_a_lost_limb(self, weeks):
        player = injure(injured("left_arm", "destroyed"), "left_leg", "destroyed").do("bandage")
        good_weeks(player, weeks).do("regenerate", location="left_arm")
        assert player.wounds("location") + player.wounds("location", among="lasting") == [
            "left_leg"
        ]

    def test_regenerating_a_sound_part_does_nothing(self):
        assert injured("torso", "damaged").do("regenerate", location="head").wounds("location")

    def test_no_spell_raises_the_dead(self):
        with pytest.raises(RefusedError, match="The dead"):
            injured("head", "destroyed").do("heal_spell")


class TestTheGmsEdits:
    def test_easing_goes_a_stage_at_a_time_from_a_stump(self):
        player, stages = injured("left_arm", "destroyed"), []
        for _ in range(3):
            player.who.ease(player.who.wounds[0])
            stages.append(player.wounds("severity"))
        assert (stages, player["lasting"]) == ([["severe"], ["damaged"], []], [])

    def test_a_permanent_wound_keeps_its_effects_and_stops_mending(self):
        player = injured("torso", "severe")
        player.who.make_permanent(Ask(), player.who.wounds[0])
        assert (player.do("week")["penalty"], player.who.con_rolls()) == (-1, 2)
        assert injure(player, "torso", "damaged")["penalty"] == -1

    @pytest.mark.parametrize(
        ("cleared", "left"),
        [
            ("coma", {"stunned", "blind", "bleeding"}),
            ("unconscious", {"stunned", "blind", "bleeding"}),
            ("stunned", {"coma", "unconscious", "blind", "bleeding"}),
            ("blind", {"coma", "unconscious", "stunned", "bleeding"}),
            ("bleeding", {"coma", "unconscious", "stunned", "blind"}),
        ],
    )
    def test_clearing_a_condition_ends_whatever_causes_it(self, cleared, left):
        player = injure(comatose(), "torso", "severe")
        player.who.set_condition(cleared, on=False)
        assert player.conditions == left

    @pytest.mark.parametrize("remedy", ["bandage", "heal_spell"])
    def test_bleeding_that_the_gm_sets_costs_hp_until_it_is_stopped(self, remedy):
        player = fighter()
        player.who.set_condition("bleeding", on=True)
        assert player.do("round").do(remedy).do("round")["hp"] == 15

    def test_one_limbs_bandage_leaves_bleeding_that_the_gm_set(self):
        player = fighter()
        player.who.set_condition("bleeding", on=True)
        assert player.do("bandage", location="left_arm").conditions == {"bleeding"}

    def test_reviving_leaves_neglect_that_did_not_kill(self):
        player = injured("left_arm", "damaged", con=5).do("day").do("hit", damage=99)
        player.who.revive()
        assert (player["con"], player["hp"]) == (1, -1)

    def test_reviving_takes_away_a_fatal_wound_that_was_made_permanent(self):
        player = injured("head", "destroyed")
        player.who.make_permanent(Ask(), player.who.wounds[0])
        player.who.revive()
        assert player["lasting"] == []

    def test_a_timed_condition_that_the_gm_sets_lasts_until_a_rest(self):
        player = fighter()
        player.who.set_condition("stunned", on=True)
        assert player.do("round", times=9).conditions == {"stunned"}
        assert player.do("breather").conditions == set()

    @pytest.mark.parametrize(
        ("kill", "hp", "con", "severities"),
        [
            (lambda: fighter().do("hit", damage=99), -8, 12, []),
            (lambda: injured("head", "destroyed"), 16, 12, ["severe"]),
            (lambda: injured("left_arm", "damaged", con=4).do("day"), 16, 4, ["damaged"]),
            (
                lambda: tended("left_arm", "damaged", con=1).do("week", recovery=[9]),
                16,
                1,
                ["damaged"],
            ),
        ],
    )
    def test_reviving_undoes_just_enough_of_what_killed(self, kill, hp, con, severities):
        player = kill()
        player.who.revive()
        assert (player["dead"], player["hp"], player["con"]) == (False, hp, con)
        assert player.wounds("severity") == severities

    @pytest.mark.parametrize(
        ("wounds", "fault"),
        [
            ([{"location": "torso", "severity": "severe", "sense": "sight"}], "ruins a sense"),
            ([{"location": "head", "severity": "damaged", "sense": "sight"}], "ruins a sense"),
            ([{"location": "head", "severity": "severe", "bleeding": True}], "does not bleed"),
            ([{"location": "head", "severity": "destroyed"}], "is death"),
            ([{"location": "torso", "severity": "damaged"}] * 2, "holds one wound"),
        ],
    )
    def test_wounds_that_the_rules_cannot_run_on_are_turned_down(self, wounds, fault):
        who = fighter().who
        with pytest.raises(InputError, match=fault):
            who.rules.restore(who.dump() | {"wounds": wounds})

    def test_a_wound_given_no_time_takes_the_usual(self):
        who = fighter().who
        saved = who.dump() | {"wounds": [{"location": "torso", "severity": "severe"}]}
        assert who.rules.restore(saved).wounds[0].days_left == 84
