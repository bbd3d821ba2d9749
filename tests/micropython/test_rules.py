"""The rules give the same sheets, words and errors on MicroPython as on CPython."""

import random
from pathlib import Path

import pytest

import woundlib
from tests.micropython import both_sides
from tests.support.cases import CASES, scenario_of
from tests.support.fights import RULE_KEYS, random_fight
from tests.support.typing_slips import FORGIVEN, MISTAKEN

FIGHTS_EACH = 100


@pytest.fixture(scope="module")
def agree(shared_micropython):
    """`agree(function, *arguments)` checks both interpreters, and returns their answer."""
    shared_micropython.run(Path(both_sides.__file__))
    return shared_micropython.agree


def test_the_worked_cases(agree):
    for case in CASES:
        assert ("error" in agree(both_sides.play, scenario_of(case))) == ("refused" in case)


@pytest.mark.parametrize("rules", RULE_KEYS)
def test_random_fights(agree, rules):
    for seed in range(FIGHTS_EACH):
        assert agree(both_sides.play, random_fight(rules, random.Random(seed), 20))["steps"]


@pytest.mark.parametrize("rules", RULE_KEYS)
def test_a_seed_rolls_the_same_dice_on_every_roller(agree, rules):
    for roller in woundlib.rule_set(rules).rollers:
        for seed in (-1, 0, 1, 2, 2**40):
            assert agree(both_sides.roll, rules, roller.name, seed)["headline"]


@pytest.mark.parametrize("rules", RULE_KEYS)
def test_fields_keep_their_order_and_tables_their_text(agree, rules):
    assert agree(both_sides.declarations, rules)["tables"]


def test_what_people_type_is_forgiven(agree):
    for typed, meant in FORGIVEN:
        assert agree(both_sides.play, typed)["steps"] == both_sides.play(meant)["steps"]


def test_mistakes_get_the_same_messages(agree):
    for scenario, message in MISTAKEN:
        assert agree(both_sides.play, scenario) == {"error": message}
