"""Turns skip nobody, on both Pythons."""

import random
from pathlib import Path

import pytest

from tests.party import turn_cases
from woundlib.party import Party

CASES = [name for name in vars(turn_cases) if name.startswith("case_")]


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    getattr(turn_cases, name)(turn_cases.Table())


def test_every_case_on_micropython(micropython):
    micropython.run(Path(turn_cases.__file__))
    assert [name for name in CASES if not micropython.call("play", name)] == []


@pytest.mark.parametrize("seed", range(20))
def test_however_the_order_changes_everyone_has_one_turn_a_round(seed):
    rng, party, had = random.Random(seed), turn_cases.Table().party, []
    party.add_foes("3 rats 5")
    party.move("round")
    ids = [member.id for member in party.members]
    while party.fight.round == 2:
        if rng.random() < 0.5:
            by = rng.choice(("one", "group", "side"))
            party.set_initiative({rng.choice(ids): rng.choice(("d20", 3, 3.5))}, by=by)
        if rng.random() < 0.2:
            party.reorder(rng.choice(ids), rng.randrange(7))
        if rng.random() < 0.1:
            party.roll_initiative()
        had += [member.id for member in party.fight.acting(party.members)]
        party.next_turn()
    assert sorted(had) == sorted(ids)


def test_the_conditions_of_a_night_follow_a_change_of_rules_and_its_undoing():
    party, house = Party(), {"format": "woundbook-rules", "version": 1, "name": "Ours"}
    house |= {"rules": "discrete", "numbers": {"neglect_con": 2}}
    brin = party.add("Brin", "discrete", con=12, max_hp=9).id
    party.move("day", camp={"discrete": {"care": -4}})
    party.change_rules("discrete", house)
    key = party.member(brin).character.rules.key
    assert (key != "discrete", party.camp[key]) == (True, {"care": -4})
    party.camp = party.camp | {key: {}}
    party.undo()
    assert party.camp["discrete"] == {}
