"""The character whom the Wound Tolerance tests hurt, and a quick way to do it."""

from tests.support.player import Player

FACE = {"right_leg": 1, "left_leg": 2, "right_arm": 3, "left_arm": 4, "torso": 5, "head": 7}
AMOUNT = {"mild": 1, "moderate": 7, "serious": 14, "overwhelming": 21}
_SHOCKING = {("torso", "moderate"), ("head", "moderate"), ("leg", "serious"), ("arm", "serious")}


def barbarian(switches=None, **changes):
    """Fort +8, with moderate 7, serious 14, tolerance 21 and massive 20."""
    return Player("tolerance", switches, **{"con": 16, "base_fort": 5, "max_hp": 56} | changes)


def wound(player, location, severity, kind="piercing"):
    """Wound someone at 0 HP, who passes every roll that follows."""
    part = location.split("_")[-1]
    disables = severity == "overwhelming" or (severity == "serious" and part in ("torso", "head"))
    return player.do(
        "hit",
        damage=AMOUNT[severity],
        type=kind,
        location=[FACE[location]],
        shock=[20] if (part, severity) in _SHOCKING else [],
        stabilise=[1] if disables else [],
    )


def wounded(location, severity, kind="piercing", **changes):
    return wound(barbarian(hp=0, **changes), location, severity, kind)


def dying(switches=None, **changes):
    """At −1 HP and disabled, from a serious torso wound."""
    player = barbarian(switches, hp=0, **changes)
    failure = 1 if switches else 100
    return player.do("hit", damage=14, type="piercing", location=[5], stabilise=[failure])
