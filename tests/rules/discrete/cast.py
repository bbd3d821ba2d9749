"""The character whom the Discrete Injury tests hurt, and a quick way to do it."""

from tests.support.player import Player

LIMBS = ["left_arm", "right_arm", "left_leg", "right_leg"]
PLACES = [*LIMBS, "torso", "head"]
FACE = {"destroyed": 1, "severe": 2, "damaged": 5}


def fighter(switches=None, **changes):
    """CON 12 and 16 HP, so the death line is −8."""
    return Player("discrete", switches, **{"con": 12, "max_hp": 16} | changes)


def injure(player, location, severity, **dice):
    """Injure with a natural 20 that costs no HP. A head is stunned for 1, and ruins sight."""
    if location == "head" and severity != "destroyed":
        dice = {"stun": [1], "sense": [1] if severity == "severe" else []} | dice
    place = [PLACES.index(location) + 1]
    return player.do(
        "hit", damage=0, natural_20=True, location=place, severity=[FACE[severity]], **dice
    )


def injured(location, severity, switches=None, **changes):
    return injure(fighter(switches, **changes), location, severity)


def tended(location, severity, switches=None, **changes):
    """Injured, no longer bleeding, and with no first aid to help the weekly check."""
    player = injured(location, severity, switches, **changes).do("bandage", first_aid=False)
    return player.do("round", clot=[1, 1]) if "bleeding" in player.conditions else player


def comatose(**changes):
    dice = {"location": [6], "severity": [2], "stun": [1], "consciousness": [20]}
    return fighter(hp=0, **changes).do("hit", damage=1, **dice)
