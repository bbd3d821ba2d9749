"""Wound Tolerance's scores, and what wounds add up to."""

import pytest

from tests.rules.tolerance.cast import barbarian, wound, wounded

LEG = ["Balance", "Climb", "Jump", "Move Silently", "Tumble"]
ARM = ["Climb", "Craft", "Disable Device", "Escape Artist", "Forgery", "Open Lock"]
ARM += ["Sleight of Hand", "Use Rope"]
TORSO = ["attack", "Balance", "Climb", "Escape Artist", "Jump", "Move Silently", "Ride", "Swim"]
TORSO += ["Tumble"]
HEAD = {"Balance": -2, "Listen": -2}
EYE = {"ranged attack": -4, "Search": -4, "Spot": -4}


def scores(player):
    return [player[name] for name in ("massive", "tolerance", "moderate", "serious")]


@pytest.mark.parametrize(
    ("con", "base_fort", "racial_hd", "expected"),
    [
        (16, 5, 0, [20, 21, 7, 14]),
        (14, 9, 0, [20, 23, 8, 16]),
        (13, 9, 1, [20, 22, 8, 15]),
        (13, 9, 2, [21, 23, 8, 16]),
        (18, 9, 3, [22, 29, 10, 20]),
    ],
)
def test_scores_count_racial_dice_after_the_first(con, base_fort, racial_hd, expected):
    assert scores(barbarian(con=con, base_fort=base_fort, racial_hd=racial_hd)) == expected


def test_a_switch_keeps_racial_dice_out_of_tolerance_but_not_massive():
    hyena = barbarian({"racial_dice_add_tolerance": False}, con=18, base_fort=9, racial_hd=3)
    assert scores(hyena) == [22, 27, 9, 18]


@pytest.mark.parametrize(("con", "bonus"), [(1, 0), (9, 4), (10, 5), (11, 5), (12, 6), (17, 8)])
def test_fort_defaults_to_base_plus_a_con_modifier_rounded_down(con, bonus):
    assert barbarian(con=con).who.fort_bonus() == bonus


def test_a_given_fort_stands_even_at_zero_and_leaves_tolerance_alone():
    player = barbarian(fort=0)
    assert (player.who.fort_bonus(), player["tolerance"]) == (0, 21)


def test_a_new_character_is_whole():
    player = barbarian()
    assert (player["hp"], player["speed"], player["penalties"]) == (56, 30, {})


@pytest.mark.parametrize("hp", [0, -5])
def test_starting_hp_brings_no_condition(hp):
    assert barbarian(hp=hp).conditions == set()


def test_changing_form_recomputes_scores_and_regrades_no_wound():
    player = wounded("left_arm", "moderate").do("change_form", con=22, racial_hd=3)
    assert scores(player) == [22, 29, 10, 20]
    assert player.who.fort_bonus() == 11
    assert player.wounds("severity") == ["moderate"]


def test_the_card_offers_the_way_back_to_the_last_form():
    player = barbarian(fort=9, racial_hd=2).do("change_form", con=22, fort=14, racial_hd=5)
    (offer,) = player.who.rules.card(player.who).offers
    assert player.who.fort_bonus() == 14
    player.do(offer.action, **offer.arguments)
    assert (scores(player), player.who.fort_bonus()) == ([21, 22, 8, 15], 9)


@pytest.mark.parametrize(
    ("location", "severity", "penalties", "speed", "conditions"),
    [
        ("left_leg", "mild", dict.fromkeys(LEG, -2), 30, set()),
        ("left_leg", "moderate", dict.fromkeys(LEG, -8), 15, set()),
        ("right_leg", "serious", dict.fromkeys(LEG, -8), 15, set()),
        ("left_arm", "mild", dict.fromkeys(ARM, -2), 30, set()),
        ("left_arm", "moderate", dict.fromkeys(ARM, -8), 30, set()),
        ("right_arm", "serious", dict.fromkeys(ARM, -8), 30, set()),
        ("torso", "mild", dict.fromkeys(TORSO, -1), 30, set()),
        ("torso", "moderate", dict.fromkeys(TORSO, -5), 15, set()),
        ("torso", "serious", dict.fromkeys(TORSO, -5), 15, {"disabled"}),
        ("head", "mild", HEAD, 30, set()),
        ("head", "moderate", HEAD | EYE, 30, set()),
        ("head", "serious", HEAD | EYE, 30, {"disabled"}),
    ],
)
def test_what_each_wound_does(location, severity, penalties, speed, conditions):
    player = wounded(location, severity)
    assert (player["penalties"], player["speed"]) == (penalties, speed)
    assert player.conditions == conditions


@pytest.mark.parametrize("severity", ["mild", "moderate", "serious"])
@pytest.mark.parametrize("kind", ["bludgeoning", "piercing", "slashing"])
def test_a_bad_head_wound_mutes_if_blunt_and_otherwise_hurts_an_eye(severity, kind):
    player = wounded("head", severity, kind)
    bad, blunt = severity != "mild", kind == "bludgeoning"
    assert ("mute" in player.conditions) == (bad and blunt)
    assert player["penalties"] == (HEAD | EYE if bad and not blunt else HEAD)


def test_a_blunt_wound_elsewhere_does_not_mute():
    assert wounded("torso", "moderate", "bludgeoning").conditions == set()


@pytest.mark.parametrize("location", ["left_arm", "right_leg", "torso", "head"])
@pytest.mark.parametrize("severity", ["mild", "moderate", "serious", "overwhelming"])
@pytest.mark.parametrize("kind", ["bludgeoning", "piercing", "slashing"])
def test_only_a_serious_slash_takes_off_a_limb(location, severity, kind):
    lost = "_" in location and severity in ("serious", "overwhelming") and kind == "slashing"
    assert wounded(location, severity, kind).wounds("type", "lost") == [(kind, lost)]


@pytest.mark.parametrize("order", [("mild", "moderate"), ("moderate", "mild"), ("moderate",) * 2])
def test_in_one_location_wounds_do_not_escalate_and_the_worst_counts(order):
    player = wound(wounded("left_leg", order[0]), "left_leg", order[1])
    assert player.wounds("severity") == list(order)
    assert (player["penalties"], player["speed"]) == (dict.fromkeys(LEG, -8), 15)


def test_two_hurt_eyes_are_one_location():
    player = wound(wounded("head", "moderate"), "head", "moderate")
    assert player["penalties"] == HEAD | EYE


def test_different_locations_add():
    player = wound(wound(wounded("left_leg", "mild"), "right_leg", "moderate"), "torso", "mild")
    assert [player["penalties"][task] for task in ("Jump", "Swim")] == [-11, -1]


def test_the_ranged_attack_penalty_is_the_eye_alone():
    player = wound(wounded("head", "moderate"), "torso", "moderate")
    assert [player["penalties"][task] for task in ("attack", "ranged attack")] == [-5, -4]


@pytest.mark.parametrize(
    ("speed", "slowed"),
    [(30, [15, 5, 5]), (40, [20, 10, 5]), (25, [10, 5, 5]), (90, [45, 20, 10]), (0, [0, 0, 0])],
)
def test_each_slowing_location_halves_speed_down_to_a_multiple_of_five(speed, slowed):
    player = barbarian(hp=0, speed=speed)
    places = ("left_leg", "right_leg", "torso")
    assert [wound(player, place, "moderate")["speed"] for place in places] == slowed


def test_unslowed_speed_is_not_rounded():
    assert wounded("left_arm", "mild", speed=33)["speed"] == 33
