"""Numbers that are typed or rolled for members and run no rule: initiative and temporary HP."""

from woundlib.core.ask import Ask
from woundlib.core.character import Character
from woundlib.core.compat import Any, Values
from woundlib.core.dice import Dice
from woundlib.core.errors import InputError
from woundlib.core.fields import Notation, Number, Option
from woundlib.core.ruleset import Action
from woundlib.party.checks import ID, typed
from woundlib.party.initiative import INITIATIVE
from woundlib.party.member import TEMP_HP

_FIELDS: dict[str, Number] = {INITIATIVE.name: INITIATIVE, TEMP_HP.name: TEMP_HP}
_ABOUT = {INITIATIVE.name: "initiative", TEMP_HP.name: "temporary_HP"}
_DICE = Notation("")


def throw(who: Character, ask: Ask, kind: str, dice: Dice | None) -> None:
    """Find the number, or None if it is to be cleared. It changes nobody."""
    total, field = dice.modifier if dice else None, _FIELDS[kind]
    if dice and dice.terms:
        total, _ = ask.pool("amount", dice, within=(field.low, field.high), about=_ABOUT[kind])
    ask.tell("amount", amount=total)


THROW_ONE = Action(throw, "Roll", kind=Option("", sorted(_FIELDS)), dice=Notation("Dice", None))


def throw_arguments(field: Number, given: Any) -> Values:
    """What `THROW_ONE` takes for a number, for dice, or for a blank."""
    if given is None or given == "":
        return {"kind": field.name}
    dice: Dice = _DICE.parse(given)
    if not dice.terms:
        field.parse(dice.modifier)
    return {"kind": field.name, "dice": repr(dice)}


def read_totals(saved: Any) -> dict[str, int | None]:
    """The saved numbers that have been found so far, by member's id."""
    if [it for it in typed(saved, dict).values() if it is not None and type(it) is not int]:
        raise InputError("each is a whole number.")
    return {ID.read(id_): INITIATIVE.read(total) for id_, total in saved.items()}
