"""The parts of a procedure that neither game uses."""

from fractions import Fraction

import pytest

import woundlib
from tests.own.making import row, stored, table, timed
from tests.support.player import Player
from woundlib import odds, own
from woundlib.own.lineage import changes

STUNNED = {"kind": "condition", "name": "stunned"}
LOSE_CON = {"kind": "score", "score": "CON", "amount": 1}


def rules(*effects, **parts):
    return own.own_tables([table(row(1, *effects), row(2, STUNNED), row(3, STUNNED))], **parts)


def wounded(*effects, **parts):
    return Player(rules(*effects, **parts), max_hp=6).do("hit", damage=6, wound=[1])


def test_the_keys_of_version_1_are_unchanged():
    keys = [woundlib.rule_set(stored(name)).key for name in ("lingering", "scars")]
    assert keys == ["own-4ac95ec19342d7a0", "own-f3ad7bc79307f69e"]


@pytest.mark.parametrize(
    ("when", "rolled"),
    [
        ("zero", [(3, 3), (3, 4), (0, 1)]),
        ("drops", [(3, 3), (3, 4)]),
        ("exactly_zero", [(3, 3)]),
        ("below_zero", [(3, 4), (0, 1)]),
        (["exactly_zero", "big_hit"], [(3, 3), (3, 4), (9, 4)]),
        ([], []),
    ],
)
def test_when_to_roll(when, rolled):
    document = rules(STUNNED, trigger={"when": when, "damage": 4})
    blows = [(3, 2), (3, 3), (3, 4), (0, 1), (9, 4)]
    who = {hp: woundlib.character(document, max_hp=9, hp=hp) for hp, _ in blows}
    assert [(hp, n) for hp, n in blows if woundlib.act(who[hp], "hit", damage=n).marks] == rolled


def test_down_at_0_and_dead_further_on():
    ann = wounded(STUNNED, hp={"zero": "down", "dies_at": -10})
    assert "unconscious" in ann.do("hit", damage=9, wound=[1]).do("heal", hp=9).conditions
    assert "unconscious" not in ann.do("heal", hp=1).conditions
    assert ann.do("hit", damage=11)["dead"]


def test_a_passed_check_softens_the_roll_and_a_score_comes_off_it():
    check = {"dice": "2d6", "target": 8}
    trigger = {"check": check, "softens": 5, "add_score": "Luck", "subtract": True}
    ann = Player(rules(STUNNED, trigger=trigger), max_hp=1, luck=4)
    ann.do("hit", damage=1, save=[4, 4], wound=[1]).do("hit", damage=1, save=[4, 3], wound=[3])
    assert ann.wounds("name") == ["Row 2", "Row 1"]


def test_a_check_of_several_dice_has_exact_odds():
    who = woundlib.character(
        rules(STUNNED, trigger={"check": {"dice": "2d6", "target": 8}}), max_hp=1
    )
    fates = odds.outcomes(who, "hit", damage=1).fates()
    assert Fraction(*fates["no wound"].fraction()) == Fraction(15, 36)


def test_a_check_with_no_numbers_is_asked_and_is_even_in_the_odds():
    who = woundlib.character(rules(STUNNED, trigger={"check": {"name": "Save vs death"}}), max_hp=1)
    assert woundlib.begin(who, "hit", damage=1).prompt()[0] == "Save vs death"
    assert odds.outcomes(who, "hit", damage=1).fates()["no wound"].fraction() == (1, 2)


def test_a_treatment_with_a_check_takes_the_place_of_first_aid():
    surgery = {"kind": "treatment", "name": "Operate", "check": {"name": "Surgery", "target": 15}}
    ann = wounded(
        timed("countdown", 2, "hours"), timed("heals", 8, "days"), surgery | {"halves": 1}
    )
    assert ann.offers == ["Operate"]
    assert "dying" in ann.do("first_aid").do("treat", surgery=[12], bonus=2).conditions
    ann.do("treat", surgery=[13], bonus=2)
    assert (ann.conditions, ann.wounds("days_left")) == (set(), [4])


def test_a_clock_leads_to_another_and_all_happens_in_order():
    daily = timed("later", 1, "days", repeats=True, effects=[LOSE_CON])
    effects = [timed("heals", 5, "days"), timed("later", 2, "days", effects=[daily])]
    ann = wounded(*effects, scores=[{"name": "CON", "fatal_at": 0}]).do("week")
    assert (ann["con"], ann["wounds"]) == (8, [])


def test_a_clock_that_strikes_every_round_refuses_a_long_wait():
    ann = wounded(timed("later", 1, "rounds", repeats=True, effects=[LOSE_CON]))
    assert ann.do("round", times=4)["score_changes"] == {"con": -3}
    with pytest.raises(woundlib.RefusedError, match="too often"):
        ann.do("day")


def test_what_waits_on_a_wound_may_leave_another():
    limp = {"kind": "ending", "name": "Limp", "effects": [{"kind": "penalty", "amount": -1}]}
    assert wounded(timed("heals", 1, "days"), limp).do("day").wounds("name") == ["Limp"]


def test_lengths_in_fights_and_game_nights():
    ann = wounded(timed("heals", 2, "sessions"), STUNNED | {"after": 2, "unit": "fights"})
    assert ann.do("week").do(ann.who.after_fight().action).conditions == {"stunned"}
    assert (ann.do("end_fight").conditions, ann.who.after_fight()) == (set(), None)
    assert len(ann.do("end_session")["wounds"]) == 1
    assert ann.do("end_session")["wounds"] == []


def test_bleeding_may_have_a_length():
    ann = wounded(timed("bleeding", 3, "rounds", amount=1)).do("round", times=6)
    assert (ann["hp"], ann.conditions) == (-3, set())


def test_each_rest_gives_its_own():
    ann = wounded(STUNNED, rests={"hour_hp": 1, "night_hp": "1d3"})
    assert (ann.do("hour")["hp"], ann.do("day", rest=[3])["hp"]) == (1, 4)


def test_a_wound_keeps_what_it_waits_for_under_rules_that_lack_it():
    follows = [{"kind": "table", "table": "Hurts"}, {"kind": "save", "pass": [{"kind": "closes"}]}]
    ann = wounded({"kind": "treatment", "effects": follows})
    ann.who = woundlib.rule_set(stored("scars")).take_over(ann.who)
    assert ann.offers == ["Treat"]
    assert ann.do("treat", save=[11])["wounds"] == []


def test_a_character_has_only_the_fields_that_are_used():
    names = [[field.name for field in woundlib.rule_set(it).fields] for it in ("fifth", "cairn")]
    assert names[0] == ["max_hp", "hp"]
    assert names[1][:6] == ["max_hp", "hp", "str", "dex", "wil", "armor"]


def test_every_fault_of_a_procedure_is_told_with_its_place():
    with pytest.raises(woundlib.InputError) as raised:
        rules(
            {"kind": "treatment", "check": {"dice": "5"}},
            trigger={"location": "Where", "check": []},
            hp={"zero": "limbo"},
            rests={"night_hp": "lots"},
            scores=[{"name": "CON"}, {"name": "con"}],
        )
    places = [fault.partition(":")[0] for fault in raised.value.faults]
    assert places == [
        *("Trigger, check", "Trigger", "HP", "Scores", "Rests"),
        "Hurts, row 1, Treatment, check",
    ]


def test_a_new_version_says_which_step_changed():
    old, new = [woundlib.rule_set(rules(rests={"night_hp": hp})) for hp in (1, 2)]
    assert changes(old, new) == ["Recovery, now: A night's rest gives 2 HP."]
