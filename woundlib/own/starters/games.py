"""The games that a pasted table can be put under, with one answer."""

from woundlib.core.compat import Values
from woundlib.own.format.procedure import PARTS, full_trigger
from woundlib.own.starters import starter

GAMES = (
    ("plain", "Plain HP"),
    ("old_school", "Old-school"),
    ("fifth", "Fifth edition"),
    ("cairn", "Cairn"),
)
_BESIDES_STARTERS: dict[str, Values] = {
    "plain": {},
    "old_school": {"hp": {"zero": "down", "dies_at": -10}, "rests": {"night_hp": 1}},
}
# What a trigger says of the roll itself belongs to the table, whatever the game.
_OF_THE_GAME = ("when", "damage", "share", "stop_at_zero")


def _parts(game: str) -> Values:
    document = _BESIDES_STARTERS[game] if game in _BESIDES_STARTERS else starter(game)
    return {name: document[name] for name in PARTS if name in document}


def under_game(parts: Values, game: str) -> Values:
    """A document's parts with a game's procedure in place of their own."""
    theirs, trigger = _parts(game), parts.get("trigger", {})
    kept = {name: value for name, value in trigger.items() if name not in _OF_THE_GAME}
    if full_trigger(trigger)["add_past_zero"]:
        kept["add_past_zero"] = True
    others = {name: part for name, part in parts.items() if name not in PARTS}
    return others | theirs | {"trigger": kept | theirs.get("trigger", {})}


def game_of(parts: Values) -> str:
    """The game whose 0 HP, rests and scores a document has, or nothing if they are its own."""
    for game, _ in GAMES:
        theirs = _parts(game)
        if all((parts.get(name) or None) == theirs.get(name) for name in PARTS[1:]):
            return game
    return ""
