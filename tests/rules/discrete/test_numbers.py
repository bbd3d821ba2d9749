"""Each named number has one home: play, the page and the odds all follow it."""

import random
from functools import cache

import pytest

import woundlib
from site_assets.builder.markdown.numbers import MENTION, mention_text
from tests.rules.discrete.cast import fighter, injure, injured
from tests.rules.discrete.test_page import PAGE
from woundlib import InputError, odds
from woundlib.core.card_text import card_lines
from woundlib.core.result import Call

RULES = woundlib.rule_set("discrete")
NAMES = [field.name for field in RULES.numbers.FIELDS]
CHANGES = {name: value + (1 if value > 0 else -1) for name, value in RULES.numbers.values().items()}
CHANGES |= {"death_line_percent": 30, "breather_percent": 75, "neglect_con": 6}
CHANGES |= {"stump_penalty_days": 9, "damaged_days": 10, "severe_days": 17, "neglect_days": 9}


def take(who, action, faces=None, **arguments):
    """An action with these dice, and with high ones for any other."""
    call = Call(who, who.rules.action(action), arguments | {"lose": "int", "worsen": "random"})
    result = call.run(None)
    while result.question:
        face = (faces or {}).get(result.question.name, 19)
        result = result.answer(min(face, result.question.sides))
    return result


def story(rules):
    """All that is told and shown as every injury is taken and lived through, on every die."""
    told = []
    dice = rules.action("hit").fields[-1].options
    care, filth = rules.action("week").fields
    for place in (1, 3, 5, 6):
        for turn, severity in enumerate((1, 2, 3, 5, 6)):
            who = rules.character({"con": 18, "max_hp": 20, "hp": 0})
            faces = {"location": place, "severity": severity, "clot": 1}
            faces["consciousness"] = 1 if severity == 2 else 19
            steps = [("hit", {"damage": 1, "die": dice[turn % len(dice)]}), ("round", {})]
            steps += [] if (severity, place) == (6, 3) else [("bandage", {})]
            steps += [("rest_day", {}), ("week", {"care": care.low})]
            steps += [("week", {"care": care.high, "filth": filth.high})]
            for action, arguments in [*steps, ("heal_spell", {}), ("week", {})]:
                if not who.dead:
                    result = take(who, action, faces, **arguments)
                    who = result.character
                    told += [str(line) for line in result.lines()] + card_lines(who)
    return told


@cache
def authors_story():
    return story(RULES)


def printed(rules):
    """The numbers that the page's prose quotes, and its tables."""
    mentions = [m for m in MENTION.finditer(PAGE) if hasattr(rules.numbers, m["name"])]
    prose = [mention_text(rules, m["name"], m["form"] or "") for m in mentions]
    return prose + [(row.band(), row.text) for table in rules.tables for row in table.rows]


def patient(rules, *wounds, **fields):
    who = rules.character(rules.sample | fields)
    for location, severity, more in wounds:
        who.add_wound(who.new_wound(location=location, severity=severity, **more))
    return who


def without_shortcuts(rules):
    plain = rules.with_numbers()
    risks = plain.risks()
    risks.recovery.stride, risks.recovery.merge_key = 1, lambda who, _: who
    risks.aftermath.merge_key, risks.aftermath.ignoring = repr, ()
    return plain


def forecast(rules, *wounds, length, **fields):
    found = odds.prognosis(patient(rules, *wounds, **fields), length=length, budget=10**6)
    return found.to_json()["courses"]


@pytest.mark.parametrize("name", NAMES)
def test_play_the_page_and_the_odds_follow_each_number(name):
    rules = RULES.with_numbers(**{name: CHANGES[name]})
    assert story(rules) != authors_story()
    assert printed(rules) != printed(RULES)
    wounds = [("left_arm", "damaged", {"fresh": True}), ("left_leg", "severe", {"tended": True})]
    merged = forecast(rules, *wounds, con=8, length=3)
    assert merged == forecast(without_shortcuts(rules), *wounds, con=8, length=3)


@pytest.mark.parametrize("seed", range(12))
def test_merging_changes_no_prognosis_under_several_changes_at_once(seed):
    rng = random.Random(seed)
    changes = {"weekly_con_loss": rng.randint(0, 3), "bleeding_hp": rng.randint(1, 3)}
    days = rng.randint(5, 30)
    rules = RULES.with_numbers(stump_days=days, stump_penalty_days=days, severe_days=20, **changes)
    wounds = [
        (place, rng.choice(("severe", "destroyed" if "_" in place else "severe")), {})
        for place in rng.sample(("left_arm", "right_leg", "torso"), 2)
    ]
    wounds[0][2]["bleeding"] = True
    fields = {"con": rng.randint(3, 12), "length": 4}
    assert forecast(rules, *wounds, **fields) == forecast(
        without_shortcuts(rules), *wounds, **fields
    )


def test_a_weekly_loss_of_2_is_as_deadly_in_the_odds_as_in_play():
    leg = ("left_leg", "severe", {"tended": True, "first_aid": True})
    who = patient(RULES.with_numbers(weekly_con_loss=2), leg)
    played = odds.outcomes(who, "week", times=12, care=4, budget=10**6).fates()["dead"]
    assert odds.prognosis(who).courses[1].steps[-1]["dead"] == played
    assert str(played) == "95.5%"


@pytest.mark.parametrize(("limbs", "runs"), [(["left_leg"], 440), (["left_leg", "right_arm"], 722)])
def test_twelve_weeks_take_few_runs_of_the_rules(limbs, runs):
    wounds = [(limb, "severe", {"tended": True, "first_aid": True}) for limb in limbs]
    assert odds.prognosis(patient(RULES, *wounds)).budget.spent <= runs


@pytest.mark.parametrize(
    ("name", "authors", "changes", "changed"),
    [
        ("instant_kill", "1 in 600", {"destroyed_up_to": 2}, "1 in 300"),
        ("damaged_limb_worsens", "18.5%", {"damaged_days": 7}, "5%"),
        ("severe_limb_worsens", "46%", {"severe_days": 28}, "18.5%"),
        ("damaged_torso_worsens", "33.7%", {"hindered_dice": 3}, "46%"),
        ("severe_torso_worsens", "70.8%", {"severe_days": 28}, "33.7%"),
    ],
)
def test_the_chances_on_the_page_follow_the_numbers(name, authors, changes, changed):
    assert mention_text(RULES, name, "") == authors
    assert mention_text(RULES.with_numbers(**changes), name, "") == changed


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"fist_die": 10}, "must all differ"),
        ({"destroyed_up_to": 4}, "no roll would be severe"),
        ({"severe_up_to": 20}, "merely damaged"),
        ({"stump_days": 27}, "longer than its stump"),
    ],
)
def test_numbers_that_would_break_the_rules_are_refused(changes, reason):
    with pytest.raises(InputError, match=reason):
        RULES.with_numbers(**changes)


def test_an_open_wound_keeps_what_it_was_given():
    harsh = RULES.with_numbers(arm_penalty=-5, neglect_con=7, damaged_days=50, neglect_days=40)

    def neglected(rules):
        who = patient(rules, ("left_arm", "damaged", {"fresh": True}))
        return take(who, "day").character

    for given, now, penalty, con in ((RULES, harsh, -2, 8), (harsh, RULES, -5, 5)):
        before = neglected(given)
        after = now.restore(before.dump())
        assert (after.penalty(), after.current_con()) == (penalty, con)
        assert card_lines(after) == card_lines(before)


def test_renamed_and_reworded_rows_are_used_everywhere_and_in_that_copy_alone():
    rules = RULES.with_numbers()
    rules.table("location")["left_arm"].name = "Shield arm"
    rules.table("severity")["severe"].name = "Grievous"
    rules.table("sense")["sight"].name = "Eyes"
    rules.table("effects")["arm_severe"].text = "It hangs by a thread."
    rules.table("effects")["head_severe"].name = "Cracked skull"
    player = fighter()
    player.who = rules.character(rules.sample)
    assert injure(player, "left_arm", "severe").told[:2] == [
        "Grievous injury, shield arm.",
        "A cut artery or tendon. It hangs by a thread.",
    ]
    assert "It hangs by a thread." in " ".join(player.card)
    assert "Tend the shield arm today, or lose 4 CON." in player.card
    assert player.do("bandage").told == ["Shield arm tended, with decent first aid."]
    assert injure(player, "head", "severe").told[0] == "Cracked skull, head. Eyes ruined."
    assert injured("left_arm", "severe").told[0] == "Severe injury, left arm."


@pytest.mark.parametrize("named", ["left_arm", "right_leg"])
def test_like_limbs_merge_safely_when_the_gm_names_the_one_that_worsens(named):
    def courses(rules):
        wounds = [(limb, "severe", {}) for limb in ("left_arm", "right_leg")]
        who = patient(rules, *wounds, ("torso", "severe", {}))
        return odds.prognosis(who, length=4, worsen=named, budget=10**6).to_json()["courses"]

    assert courses(RULES) == courses(without_shortcuts(RULES))
