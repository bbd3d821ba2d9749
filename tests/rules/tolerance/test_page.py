"""The examples on Wound Tolerance's page, played with the figures that the page gives."""

import re

import pytest

from tests.rules.tolerance.page import SOURCE, read
from tests.support.player import Player

SCORES = "threshold #, Tolerance #, moderate # and serious #"


def scores(player):
    return [player[name] for name in ("massive", "tolerance", "moderate", "serious")]


def total(player):
    """The face and bonuses of the last action's first d20."""
    roll = next(roll for roll in player.result.rolls() if "dc" in roll.facts)
    return roll.value + sum(roll.facts.get(name, 0) for name in ("fort", "care", "bonus"))


def test_the_barbarian():
    con, base_fort, *expected = read(f"With Con # and base Fort #, he has {SCORES}")
    assert scores(Player("tolerance", con=con, base_fort=base_fort, max_hp=1)) == expected


@pytest.mark.parametrize(("adds", "words"), [(True, "the extra dice"), (False, "do not")])
def test_the_werehyena(adds, words):
    con, base_fort, *human = read(f"with Con # and base Fort #, he has {SCORES}")
    switches = {"racial_dice_add_tolerance": adds}
    player = Player("tolerance", switches, con=con, base_fort=base_fort, max_hp=1)
    assert scores(player) == human
    con, racial_hd = read("has Con # and # racial Hit Dice")
    player.do("change_form", con=con, racial_hd=racial_hd)
    assert scores(player) == read(f"{words}: {SCORES}")


def test_overflow():
    hp, damage, left, overflow = read("With # HP, a hit for # leaves you at # with # overflow")
    fields = {"con": 14, "base_fort": 4, "max_hp": hp}
    player = Player("tolerance", **fields).do("hit", damage=damage, type="piercing", location=[1])
    assert (player["hp"], f"{overflow} damage is left over" in str(player.result)) == (left, True)
    damage, left = read("A hit for # leaves you at # and unwounded")
    player = Player("tolerance", **fields).do("hit", damage=damage)
    assert (player["hp"], player["wounds"]) == (left, [])


def test_hakka():
    level, max_hp, con, base_fort, *expected, fort = read(
        f"level # raider with # HP. With Con # and base Fort #, she has {SCORES}. She saves at #"
    )
    her = Player("tolerance", con=con, base_fort=base_fort, max_hp=max_hp, level=level)
    assert (scores(her), her.who.fort_bonus()) == (expected, fort)

    damage, hp, face, sum_ = read(
        "hit for #.** She drops to # HP. That is massive damage: she rolls #, for #, and fails"
    )
    base, place, climb, speed = read(
        "is #,** so the wound is moderate. The d8 shows #: left leg. Climb is at #, "
        "and her speed is # ft"
    )
    her.do(
        "hit", damage=damage, base_damage=base, type="slashing", massive=[face], location=[place]
    )
    assert her.wounds("location", "severity") == [("left_leg", "moderate")]
    assert [her["hp"], total(her)] == [hp, sum_]
    assert [her["penalties"]["Climb"], her["speed"]] == [climb, speed]

    face, sum_ = read("She rolls #, for #, and falls prone")
    her.do("use", location="left_leg", limb=[face])
    assert (total(her), her.conditions) == (sum_, {"prone"})

    damage, overflow, place, *hindered = read(
        "down for #.** Her HP stop at 0, with # overflow: moderate again. The d8 shows #: torso. "
        "Her attacks are at #, Climb is at #, and her speed is # ft"
    )
    face, sum_, percent, hp = read(
        "She rolls #, for #, and is disabled. Her stabilisation roll is #. She is dying, at # HP"
    )
    dice = {"location": [place], "shock": [face], "stabilise": [percent]}
    her.do("hit", damage=damage, type="piercing", **dice)
    assert f"{overflow} damage is left over" in str(her.result)
    assert her.wounds("location", "severity")[1] == ("torso", "moderate")
    assert [her["penalties"]["attack"], her["penalties"]["Climb"], her["speed"]] == hindered
    assert (total(her), her["hp"], her.conditions) == (sum_, hp, {"prone", "disabled", "dying"})

    percent, hp, bonus, face, sum_ = read(
        "she rolls #,** and slips to #. A friend with Heal # rolls #, for #"
    )
    assert her.do("round", stabilise=[percent])["hp"] == hp
    her.do("first_aid", bonus=bonus, heal=[face])
    assert (total(her), her.conditions) == (sum_, {"prone", "disabled"})

    leg, leg_sum, torso, torso_sum = read(
        "The leg rolls #, for #, and eases to mild. The torso rolls #, for #, and stays moderate"
    )
    her.do("week", care=True, recovery=[leg, torso])
    assert (total(her), total(her) - leg + torso) == (leg_sum, torso_sum)
    assert (her.wounds("severity"), her.conditions) == (["mild", "moderate"], set())
    assert [her["hp"], her["penalties"]["Climb"], her["speed"]] == read(
        "all # HP, and is no longer disabled. Climb is at #, and her speed is # ft"
    )


def test_the_page_types_no_dc_of_its_own():
    assert re.findall(r"DC \d+", SOURCE) == []


def test_every_anchor_of_the_first_release_is_still_there():
    headings = (
        "at-a-glance settings who scores forms hit massive severity location overwhelming shock "
        "dying effects injuries skills stacking limbs disabled healing recovery example rulings"
    )
    assert set(headings.split()) <= set(re.findall(r"\{ ?#([\w-]+)", SOURCE))
