"""A trial's input, output and cost, in the library and the terminal."""

import json
import re
import tracemalloc
from pathlib import Path

import pytest

import woundlib
from tests.cli.running import complaint, output
from tests.trial import fights
from tests.trial.fights import four_against_seven, member
from woundlib import own, trial
from woundlib.core.registry import GAMES
from woundlib.odds.risks import risks_of
from woundlib.trial import combatant
from woundlib.trial.lineup import read_lineup
from woundlib.trial.simulation import Trial

KEYS = [rules.key for rules in woundlib.rule_sets()]
EVERY = ["plain", *KEYS, *GAMES, *own.starters().values()]


def test_every_rule_set_plays_a_series_and_its_shares_sum_to_one():
    fight = four_against_seven(fights=3, rest="night", criticals=True)
    found = trial.run(fight, runs=60, compare=EVERY).to_json()
    assert len(found["compared"]) == len({woundlib.rule_set(it) for it in EVERY}) - 1
    for tally in [found, *found["compared"]]:
        assert len(tally["whole"]) == 3
        assert (tally["whole"][0] < 4) == (tally["rules"] != "Plain HP")
        for it in tally["members"]:
            assert it["unwounded"] + it["wounded"] + it["maimed"] + it["dead"] == pytest.approx(1)
            assert it["dead"] <= tally["any_dead"]


def test_a_seed_repeats_however_the_work_is_sliced_and_changes_nobody():
    lineup = read_lineup(four_against_seven("grot"))
    before, sliced = lineup.dump(), Trial(lineup, runs=200, seed=3)
    while not sliced.advance(7):
        pass
    assert sliced.to_json() == trial.run(before, runs=200, seed=3).to_json()
    assert sliced.to_json()["members"] != trial.run(before, runs=200, seed=4).to_json()["members"]
    assert lineup.dump() == before


@pytest.mark.parametrize("key", [*KEYS, *GAMES])
def test_remembering_steps_and_skipping_rounds_change_no_figure(key, monkeypatch):
    fight = four_against_seven(key, fights=2, criticals=True)
    quick = fights.answer(fight, 150, [])
    monkeypatch.setattr(combatant, "_MOST_REMEMBERED", 0)
    monkeypatch.setattr(risks_of(woundlib.rule_set(key)).combat, "heeds_rounds", lambda _: True)
    assert fights.answer(fight, 150, []) == quick


def test_micropython_finds_the_same_figures(micropython):
    micropython.run(Path(fights.__file__))
    fight = four_against_seven(fights=2, rest="night", criticals=True)
    fight["foes"][1] |= {"hits": "12,5 %", "damage": "(3d6+3)/2"}
    for rules in EVERY:
        here, there = [
            json.loads(json.dumps(it), parse_float=lambda text: f"{float(text):.6g}")
            for it in (
                fights.answer(fight, 12, [rules]),
                micropython.call("answer", fight, 12, [rules]),
            )
        ]
        assert there == here


@pytest.mark.parametrize("key", KEYS)
def test_ten_fights_are_at_most_twelve_times_the_work_of_one(key):
    def work(count):
        return trial.run(four_against_seven(key, fights=count), runs=300).budget.spent

    assert work(10) <= 12 * work(1)


def test_memory_is_flat():
    def peak(runs):
        tracemalloc.start()
        trial.run(four_against_seven("grot"), runs=runs)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(2000) < 1.5 * peak(500)


def test_under_other_rules_a_character_keeps_their_numbers():
    fight = {"party": [member("grot", hit_dice=6, con=15, max_hp=20, hp=7)], "foes": [{}]}
    (like,) = read_lineup(fight).under(woundlib.rule_set("tolerance")).party
    assert (like.who.level, like.who.con, like.who.max_hp, like.who.hp) == (6, 15, 20, 7)


def test_the_manuals_example_leads_with_a_sentence_and_its_margin():
    page = (Path(__file__).parents[2] / "docs/manual/command-line.md").read_text("utf-8")
    (text,) = [it for it in re.findall(r"```json\n(.*?)```", page, re.S) if '"foes"' in it]
    lines = output("trial", "-", "--runs", 400, "--compare", stdin=text.encode()).splitlines()
    found = json.loads(output("trial", "-", "--runs", 400, "--json", stdin=text.encode()))
    assert lines[0].startswith(f"Someone dies {int(100 * found['any_dead'] + 0.5)}% of the time")
    assert lines[1] == "A simulation of 400 runs, with a margin of ±5 points."
    assert any(line.startswith("Plain HP: a death 0%, a maiming 0%, a wipe ") for line in lines)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"party": None}, "“party” is missing."),
        ({"party": []}, "A trial takes a party of 1 to 50, and not 0."),
        ({"foes": {}}, "“foes” must be a list"),
        ({"foes": [{"hits": 40}]}, "foes 1: Hits: “40” is not a chance; use 0 to 1, or 0% to 100%"),
        ({"foes": [{"hits": "nan"}]}, "is not a chance"),
        ({"foes": [{"damge": "1d6"}]}, "foes 1: unknown name “damge”; did you mean damage"),
        ({"foes": 2 * [{"count": 150}]}, "A trial takes 1 to 200 foes, and not 300."),
        ({"party": [{"rules": "grot", "character": {}}]}, "party 1: character: Maximum HP"),
        ({"party": [{"character": {}}]}, "party 1: “rules” is missing."),
        ({"rounds": 0}, "0 is out of range"),
        ({"rest": "nap"}, "is not a choice"),
        ({"foes": [{"count": 200, "hits": 0, "hp": 9999}], "rounds": 1000}, "would take too long"),
    ],
)
def test_a_fault_is_named(change, cause):
    assert cause in complaint("trial", "-", stdin=four_against_seven() | change)


def test_runs_are_checked():
    assert "out of range" in complaint("trial", "-", "--runs", 0, stdin=four_against_seven())
