"""The character whom the GROT tests hurt, and a quick way to do it."""

from tests.support.player import Player


def rogue(switches=None, **changes):
    """3d8 Hit Dice and 15 HP, with CON 12 for no modifier."""
    sheet = {"hit_dice": 3, "die": 8, "max_hp": 15, "str": 13, "dex": 11, "con": 12}
    return Player("grot", switches, **sheet | changes)


def wound(player, row, damage=4, **given):
    """A hit on which a die showed its top face."""
    return player.do("hit", damage=damage, maxed=True, wound=[row], **given)


def wounded(row, **given):
    """At 11 HP, with one wound."""
    return wound(rogue(), row, **given)


def maimed(row, **given):
    """At 11 HP, with one permanent wound."""
    return wounded(row, deathblow=True, **given)


def out_cold(hp=-3, **changes):
    """Passed out from exertion."""
    return rogue(hp=hp, **changes).do("exert", save=[20], mishap=[4])
