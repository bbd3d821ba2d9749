"""A blow that gives no wound says so."""

import pytest

import woundlib
from tests.own.making import document, row, table
from woundlib.party import Party

OWN = document(table(row(1)))
FIELDS = {
    "tolerance": {"con": 14, "base_fort": 4},
    "discrete": {"con": 12},
    "grot": {"hit_dice": 3, "die": 8, "con": 12},
}


@pytest.mark.parametrize(("rules", "fields"), [*FIELDS.items(), (OWN, {})])
def test_a_light_blow_says_so_once(rules, fields):
    result = woundlib.act(woundlib.character(rules, max_hp=15, **fields), "hit", damage=2)
    assert str(result) == result.headline() == "HP 15 → 13; no wound."


def test_it_is_said_of_somebody_who_has_a_wound_already():
    who = woundlib.character("discrete", con=12, max_hp=15)
    dice = {"location": 1, "severity": 5}
    who = woundlib.act(who, "hit", damage=1, natural_20=True, dice=dice).character
    assert str(woundlib.act(who, "hit", damage=2)) == "HP 14 → 12; no wound."


def test_a_wounding_blow_and_one_on_plain_hp_do_not():
    party = Party()
    party.add("Ash", OWN, max_hp=2)
    party.add_foes("ogre 26")
    for member in party.members:
        party.act(member.id, "hit", damage=2)
        assert "no wound" not in str(party.log[-1]).lower()


def test_it_is_said_on_micropython(micropython):
    micropython.run(
        "import woundlib\n"
        "def told():\n"
        "    who = woundlib.character('discrete', con=12, max_hp=15)\n"
        "    return str(woundlib.act(who, 'hit', damage=2))"
    )
    assert micropython.call("told") == "HP 15 → 13; no wound."
