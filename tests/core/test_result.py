"""Asking, answering, replaying and replacing dice."""

import pytest

import woundlib
from woundlib import InputError, RefusedError, RuleChangedError


def at_zero(rules, **changes):
    return woundlib.character(rules, **woundlib.rule_set(rules).sample | {"hp": 0} | changes)


def real_hit(rules, *answers, damage=1, **arguments):
    result = woundlib.begin(at_zero(rules), "hit", real_dice=True, damage=damage, **arguments)
    for answer in answers:
        result = result.answer(answer)
    return result


class TestQuestions:
    def test_the_devices_dice_stop_only_for_a_choice(self):
        result = woundlib.begin(at_zero("tolerance"), "hit", seed=2, damage=1)
        assert result.prompt() == ("Damage type", "The blow wounds. What kind of weapon was it?")
        assert result.answer("Slashing").character.sheet()["wounds"][0]["type"] == "slashing"

    def test_a_prompt_says_what_to_roll_and_what_is_needed(self):
        assert real_hit("grot", 4).prompt() == (
            "Save or die",
            "Roll a d20 (die 2 of 2): you need 12 or less (CON 12, Doomed).",
        )

    def test_a_prompt_says_why_a_die_is_rolled_again(self):
        result = real_hit("tolerance", 8, 8, type="slashing", eight="reroll")
        assert result.prompt()[1] == "Roll a d8 again, as the 8 does not stand."

    def test_a_waiting_result_tells_the_story_so_far_and_changes_nothing(self):
        result = real_hit("discrete", 1)
        assert str(result).splitlines() == [
            "HP 0 → −1.",
            "Location: d6 shows 1: Left arm.",
            "Severity: Roll a d10.",
        ]
        assert result.character.hp == 0

    def test_a_bad_answer_leaves_the_question_open(self):
        result = real_hit("discrete")
        with pytest.raises(InputError, match=r"^A d6 has no face"):
            result.answer(7)
        assert result.answer(6).question.name == "severity"

    def test_a_finished_result_takes_no_answer(self):
        with pytest.raises(RefusedError, match="No question"):
            woundlib.roll("grot").answer(1)

    @pytest.mark.parametrize(("verdict", "dead"), [("Pass", False), ("failed", True)])
    def test_one_verdict_stands_for_all_of_a_checks_dice(self, verdict, dead):
        result = real_hit("grot", verdict).finished()
        assert result.character.dead == dead
        assert f"called a {verdict[:4].lower()}, needed 12 or less" in str(result)

    @pytest.mark.parametrize(
        ("rules", "answers"),
        [("discrete", ["pass"]), ("discrete", [1, 5, "fail"]), ("grot", [4, "pass"])],
    )
    def test_no_verdict_is_taken_where_the_face_matters(self, rules, answers):
        with pytest.raises(InputError, match="does not say enough here; give a face"):
            real_hit(rules, *answers)

    def test_zero_is_the_top_face_of_a_d10_or_a_d100(self):
        assert real_hit("discrete", 1, 0).rolls()[-1].value == 10
        assert real_hit("tolerance", "piercing", 5, "00", damage=12).rolls()[-1].value == 100


class TestReplay:
    @pytest.mark.parametrize(
        "answers",
        [
            [["severity", 6, 1]],
            [["location", 8, 1]],
            [["location", 6, 7]],
            [["location", 6, 6], ["severity", 10, 1], ["stun", 6, 1]],
        ],
    )
    def test_dice_that_no_longer_fit_the_rule_are_noticed(self, answers):
        with pytest.raises(RuleChangedError):
            real_hit("discrete").call.run(None, answers)


class TestReplacingARoll:
    def test_the_later_dice_are_kept(self):
        result = real_hit("discrete", 1, 3, 15)
        moved = result.replace(result.replaceable()[0], "Right Leg")
        assert moved.headline() == "Severe injury, right leg. Knocked out."

    def test_only_the_dice_that_the_new_row_adds_are_asked_for(self):
        result = real_hit("discrete", 1, 5, 15)
        moved = result.replace(result.replaceable()[0], "head")
        assert moved.question.name == "stun"
        assert moved.answer(2).finished().rolls()[-1].faces == [15]

    def test_with_no_row_it_is_rolled_again(self):
        result = real_hit("discrete", 1, 3, 2)
        assert result.replace(result.replaceable()[0]).answer(4).headline() == (
            "Severe injury, right leg."
        )

    def test_the_row_must_be_on_the_table(self):
        result = real_hit("discrete", 1, 3, 2)
        with pytest.raises(InputError, match="Location: “tail” is not a choice"):
            result.replace(result.replaceable()[0], "tail")


class TestActing:
    def test_given_faces_come_first_and_the_rest_are_rolled(self):
        result = woundlib.act(at_zero("discrete"), "hit", damage=1, dice={"location": [3]})
        assert [roll.name for roll in result.rolls()] == ["location", "severity", "consciousness"]
        assert result.character.sheet()["wounds"][0]["location"] == "left_leg"

    def test_a_face_left_over_is_an_error(self):
        with pytest.raises(InputError, match="die stun has 1 face left over"):
            woundlib.act(at_zero("discrete"), "round", dice={"stun": 3})

    def test_an_answer_that_is_not_asked_for_is_ignored(self):
        result = woundlib.act(at_zero("discrete"), "day", lose="int", worsen="head")
        assert (result.headline(), result.character.int_) == ("Nothing changes.", 10)

    def test_json_keeps_every_die_and_what_it_was_compared_with(self):
        events = real_hit("discrete", 5, 5, 3, 12).to_json()["events"]
        assert [event for event in events if "roll" in event][1:] == [
            {"roll": "severity", "dice": "d10", "faces": [5], "value": 5, "row": "damaged"},
            {"roll": "consciousness", "dice": "d20", "faces": [3, 12], "value": 12}
            | {"at_most": 11, "passed": False},
        ]

    def test_a_misspelt_input_to_a_roller_may_be_the_characters(self):
        with pytest.raises(InputError, match="did you mean base_fort"):
            woundlib.roll("tolerance", basefort=3)
