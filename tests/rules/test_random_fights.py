"""What must hold in any fight, under any rule set."""

import contextlib
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import woundlib
from tests.support.fights import (
    RULE_KEYS,
    fights,
    random_answer,
    random_attempt,
    random_result,
    random_values,
    seeded,
)
from woundlib.core.card_text import card_lines
from woundlib.core.recorder import Recorder
from woundlib.core.result import Call

each_rule_set = pytest.mark.parametrize("rules", RULE_KEYS)
randoms = st.randoms(use_true_random=True)


def tolerance_holds(sheet):
    assert sheet["hp"] > -10
    assert "dying" not in sheet["conditions"] or sheet["hp"] < 0
    assert "collapsed" not in sheet["conditions"] or "disabled" in sheet["conditions"]
    assert "collapsed" not in sheet["conditions"] or sheet["hp"] <= 0
    assert all(penalty < 0 for penalty in sheet["penalties"].values())
    for wound in sheet["wounds"]:
        if wound["severity"] == "serious" and wound["location"] in ("torso", "head"):
            assert "disabled" in sheet["conditions"]


def discrete_holds(sheet):
    places = [wound["location"] for wound in sheet["wounds"] + sheet["lasting"]]
    assert len(places) == len(set(places))
    assert all(1 <= wound["days_left"] <= 84 for wound in sheet["wounds"])
    assert sheet["scores"]["con"] > 0 >= sheet["penalty"]
    if "coma" in sheet["conditions"]:
        assert "unconscious" in sheet["conditions"]
        assert "head" in places


def grot_holds(sheet):
    assert min(sheet["scores"].values()) >= 0
    assert min(sheet["scores"]["hit_dice"], sheet["max_hp"]) >= 1
    assert all(wound["permanent"] for wound in sheet["lasting"])
    assert all(wound["permanent"] for wound in sheet["wounds"] if wound["row"] >= 15)
    assert "bleeding" not in sheet["conditions"] or 17 in [w["row"] for w in sheet["wounds"]]


INVARIANTS = {"tolerance": tolerance_holds, "discrete": discrete_holds, "grot": grot_holds}


def assert_reloads(who):
    twin = who.rules.restore(json.loads(json.dumps(who.dump())), who.switches)
    assert (repr(twin), twin.sheet()) == (repr(who), who.sheet())


def assert_reads_well(lines):
    for line in lines:
        assert line[-1] in ".?", line
        assert not line[0].islower(), line
        assert not [flaw for flaw in ("{", "_", "None", "  ", "..", " .") if flaw in line], line


@each_rule_set
@seeded(60)
@given(st.data())
def test_invariants_hold_and_every_character_reloads(rules, data):
    for result in woundlib.play(data.draw(fights(rules))):
        sheet = result.character.sheet()
        assert sheet["hp"] <= sheet["max_hp"]
        if rules in INVARIANTS and not sheet["dead"]:
            INVARIANTS[rules](sheet)
        assert_reloads(result.character)


@each_rule_set
@seeded(60)
@given(st.data())
def test_every_result_and_card_can_be_told(rules, data):
    for result in woundlib.play(data.draw(fights(rules))):
        assert_reads_well(str(result).splitlines() + card_lines(result.character))
        assert json.loads(json.dumps(result.to_json()))["headline"] == result.headline()


@each_rule_set
@seeded(30)
@given(st.data())
def test_a_replay_gives_the_same_result(rules, data):
    for result in woundlib.play(data.draw(fights(rules))):
        call = Call(result.call.who, result.call.action, result.call.arguments())
        again = call.run(None, json.loads(json.dumps(result.answers)))
        assert (again.to_json(), repr(again.character)) == (
            result.to_json(),
            repr(result.character),
        )


@each_rule_set
@seeded(30)
@given(st.data())
def test_real_dice_one_at_a_time_give_the_same_result(rules, data):
    fight = data.draw(fights(rules))
    for step, result in zip(fight["steps"], woundlib.play(fight), strict=True):
        who, own = result.call.who, [field.name for field in result.call.action.fields]
        arguments = {name: step[name] for name in own if name in step}
        slow = woundlib.begin(who, step["do"], real_dice=True, **arguments)
        while question := slow.question:
            assert slow.character is who
            assert_reads_well(slow.prompt()[1].splitlines())
            faces = step["dice"].get(question.name)
            slow = slow.answer(faces.pop(0) if question.sides else step[question.name])
        assert slow.to_json() == result.to_json()


@each_rule_set
@seeded(30)
@given(st.data(), randoms)
def test_no_action_changes_the_character_it_was_given(rules, data, rng):
    def flawed(question):
        return "nonsense" if rng.random() < 0.2 else random_answer(question, rng)

    for result in woundlib.play(data.draw(fights(rules))):
        who, before = result.character, repr(result.character)
        action, arguments = random_attempt(who, rng)
        with suppress(woundlib.InputError, woundlib.RefusedError):
            Call(who, who.rules.action(action), arguments).ask(flawed)
        assert repr(who) == before


@each_rule_set
@seeded(30)
@given(st.data(), randoms)
def test_whatever_a_card_offers_is_allowed(rules, data, rng):
    living = [r.character for r in woundlib.play(data.draw(fights(rules))) if not r.character.dead]
    for who in living:
        for offer in who.rules.card(who).offers:
            action = who.rules.action(offer.action)
            call = Call(who, action, random_values(action.fields, rng) | offer.arguments)
            assert call.ask(lambda question: random_answer(question, rng)).question is None


def edit_at_random(who, rng):
    ask = Recorder(who.rules.choices, {}, lambda question: random_answer(question, rng))
    if who.dead:
        who.revive()
    elif who.wounds and rng.random() < 0.5:
        edits = (who.ease, who.close, lambda wound: who.make_permanent(ask, wound))
        rng.choice(edits)(rng.choice(who.wounds))
    else:
        # One that a wound brings on cannot be cleared, and the refusal changes nothing.
        with contextlib.suppress(woundlib.InputError):
            who.set_condition(rng.choice(who.rules.conditions), on=rng.random() < 0.5)


@each_rule_set
@seeded(40)
@given(st.data(), randoms)
def test_play_goes_on_after_any_edit_by_the_gm(rules, data, rng):
    who = woundlib.play(data.draw(fights(rules, 5)))[-1].character
    for _ in range(20):
        edit_at_random(who, rng)
        assert_reloads(who)
        assert_reads_well(card_lines(who))
        result = random_result(who, rng)
        assert_reads_well(str(result).splitlines())
        who = result.character
