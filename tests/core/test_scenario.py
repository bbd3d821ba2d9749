"""Scenarios, well formed or not."""

import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import woundlib
from tests.support.fights import RULE_KEYS, fights, seeded
from tests.support.typing_slips import FORGIVEN, MISTAKEN
from woundlib.core.text import one_line

DEEP = json.loads("[" * 200 + "]" * 200)
JUNK = [None, True, -1, 0, 10_000, 10**5000, 0.5, 1e300, float("nan"), float("inf"), "", "\ud800"]
JUNK += ["\x00\x1b\n", "{x}", "9" * 5000, "²", [], [None], [[1]], DEEP, {}, {"": {}}, {1: 1}]


def sheets(scenario):
    return [result.character.sheet() for result in woundlib.play(scenario)]


def hits(count, **more):
    steps = [{"do": "hit", "damage": 0}] * count
    return {"rules": "discrete", "character": {"con": 12, "max_hp": 16}, "steps": steps} | more


@pytest.mark.parametrize(("typed", "meant"), FORGIVEN)
def test_what_people_type_is_forgiven(typed, meant):
    assert sheets(typed) == sheets(meant)


@pytest.mark.parametrize(("scenario", "message"), MISTAKEN, ids=range(len(MISTAKEN)))
def test_a_mistake_is_placed_and_explained(scenario, message):
    with pytest.raises(woundlib.WoundError) as caught:
        woundlib.play(scenario)
    assert str(caught.value) == message


def test_a_seed_rolls_the_dice_that_are_not_given_and_repeats_them():
    step = {"do": "hit", "damage": 17, "dice": {"location": [2]}}
    wounds = [sheets(hits(0, seed=seed, steps=[step]))[0]["wounds"][0] for seed in range(20)]
    assert {wound["location"] for wound in wounds} == {"right_arm"}
    assert len({wound["severity"] for wound in wounds}) > 1
    assert wounds == [sheets(hits(0, seed=n, steps=[step]))[0]["wounds"][0] for n in range(20)]


def test_ten_thousand_steps_play_and_one_more_is_refused_before_any_is_read():
    assert len(woundlib.play(hits(10_000))) == 10_000
    with pytest.raises(woundlib.InputError, match="10,001 steps, and the limit is 10,000"):
        woundlib.play(hits(0, steps=[None] * 10_001))


def slots(node):
    """Every (container, key) in some JSON."""
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from slots(node[key])


@pytest.mark.parametrize("rules", RULE_KEYS)
@seeded(10)
@given(st.data())
def test_junk_anywhere_gets_one_short_line_and_no_other_exception(rules, data):
    scenario = copy.deepcopy(data.draw(fights(rules, 4))) | {"seed": 1, "name": "junk"}

    def complaint():
        try:
            json.dumps([result.to_json() for result in woundlib.play(scenario)])
        except woundlib.WoundError as error:
            return str(error)
        return ""

    for container, key in list(slots(scenario)):
        sound = container[key]
        for junk in JUNK:
            container[key] = junk
            message = complaint()
            assert message == one_line(message)[:1000]
        container[key] = sound
