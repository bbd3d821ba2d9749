"""What is said of an action that has nothing to tell."""

import pytest

import woundlib


@pytest.mark.parametrize("key", ["grot", "discrete"])
def test_nothing_changes_is_not_said_while_a_timer_runs(key):
    rules = woundlib.rule_set(key)
    assert woundlib.act(rules.character(rules.sample), "round").headline() == "Nothing changes."
    struck = [woundlib.roll(rules, seed=seed).character for seed in range(200)]
    rounds = [woundlib.act(who, "round", seed=1) for who in struck if not who.dead]
    silent = [it for it in rounds if not it.lines() and it.character != it.call.who]
    assert {result.headline() for result in silent} == {"Time passes."}
