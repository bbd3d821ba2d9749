"""Initiative as people type it: a score such as `14` or `14.5`, a bonus such as `+2`, or dice."""

from woundlib.core.compat import Any, Values
from woundlib.core.dice import Dice
from woundlib.core.errors import InputError
from woundlib.core.faults import typed
from woundlib.core.fields import Notation, Number
from woundlib.core.text import normalised
from woundlib.party.state.checks import ID

INITIATIVE = Number("Initiative", None).but(name="initiative")
_DICE = Notation("")


def read_initiative(given: Any, die: str) -> Dice | float | None:
    """A score, dice to roll, or None for a blank. A bonus is added to the `die`."""
    text = normalised(str(given)).strip() if isinstance(given, (str, float)) else None
    if given is None or text == "":
        return None
    if text and text[0] == "+" and text[1:].strip().isdigit():
        given = die + text
    elif text and is_decimal(text.replace(",", ".")):
        return _decimal(text.replace(",", "."))
    dice: Dice = _DICE.parse(given)
    score: int | None = None if dice.terms else INITIATIVE.parse(dice.modifier)
    return dice if score is None else score


def is_decimal(text: str) -> bool:
    """Whether a word is a number with a decimal point, such as `14.5`."""
    whole, _, part = text.partition(".")
    return part.isdigit() and (whole[1:] if whole[:1] == "-" else whole).isdigit()


def _decimal(text: str) -> float:
    whole, _, part = text.partition(".")
    part = part.rstrip("0")
    if len(part) > 2:
        raise InputError("a tie-break has one or two decimals, such as 14.5 or 14.12.")
    score: int = INITIATIVE.parse(whole)
    if not part:
        return score
    # From whole numbers, so that every device comes to the same float.
    hundredths = abs(score) * 100 + int((part + "0")[:2])
    return (-hundredths if whole[0] == "-" else hundredths) / 100


def read_scores(saved: Values) -> dict[str, float]:
    """Saved scores, by member's id."""
    return {
        ID.read(id_): _saved_decimal(it) if type(it) is float else INITIATIVE.read(typed(it, int))
        for id_, it in saved.items()
    }


def _saved_decimal(score: float) -> float:
    text = f"{score:.2f}"
    if not is_decimal(text):
        raise InputError("Initiative: it must be a number.")
    return _decimal(text)


def read_dice(saved: Values) -> dict[str, str]:
    """The saved dice that members roll, by id."""
    return {ID.read(id_): repr(_DICE.parse(typed(dice, str))) for id_, dice in saved.items()}
