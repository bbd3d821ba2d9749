"""Dice that run no rule: a blow's amount, temporary HP and initiative."""

from woundlib.core.ask import TOP_FACE, Ask
from woundlib.core.character import Character
from woundlib.core.dice import LARGEST_NUMBER, Dice
from woundlib.core.fields import Notation, Option
from woundlib.core.result import Call
from woundlib.core.ruleset import Action
from woundlib.plain_hp import PLAIN

# What a throw is for. Each names its die, too.
DAMAGE, HEALING, TEMPORARY, INITIATIVE = "damage_roll", "healing_roll", "temporary_HP", "initiative"


def throw(who: Character, ask: Ask, purpose: str, dice: Dice) -> None:
    """Roll a total. It changes nobody."""
    within = (-LARGEST_NUMBER if purpose == INITIATIVE else 0, LARGEST_NUMBER)
    total, top_faces = ask.pool("amount", dice, watch=TOP_FACE, within=within, about=purpose)
    ask.tell("amount", amount=total, top_face=top_faces > 0)


_PURPOSE = Option("", (DAMAGE, HEALING, TEMPORARY, INITIATIVE))
_THROW = Action(throw, "Roll", purpose=_PURPOSE, dice=Notation("Dice"))
_NOBODY = PLAIN.character(PLAIN.sample)


def throw_call(purpose: str, dice: str) -> Call:
    """A throw, ready to run. Its last event has the `amount`, and whether a `top_face` showed."""
    return Call(_NOBODY, _THROW, {"purpose": purpose, "dice": dice})
