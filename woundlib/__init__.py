"""Wound rules for tabletop games.

>>> import woundlib
>>> result = woundlib.roll("grot", seed=4)
>>> result.character.sheet()["dead"]
False

`woundlib.party`, `woundlib.links`, `woundlib.odds` and `woundlib.kit` are imported separately.
"""

from woundlib.core.character import Character, read_character
from woundlib.core.compat import Any, Callable, Values
from woundlib.core.dice import dice_for, parse_dice
from woundlib.core.errors import (
    InputError,
    NewerVersionError,
    RefusedError,
    RuleChangedError,
    WoundError,
)
from woundlib.core.fields import Flag
from woundlib.core.question import Question
from woundlib.core.reading import named, read_seed
from woundlib.core.result import Call, Result
from woundlib.core.roller_call import sample_call
from woundlib.core.ruleset import RuleSet
from woundlib.core.sources import NamedFaces, first_of, rolling
from woundlib.rules import rule_set, rule_sets

__version__ = "2.0.0"
__all__ = [
    "Character",
    "InputError",
    "NewerVersionError",
    "Question",
    "RefusedError",
    "Result",
    "RuleChangedError",
    "RuleSet",
    "WoundError",
    "act",
    "begin",
    "character",
    "parse_dice",
    "play",
    "roll",
    "rule_set",
    "rule_sets",
]


def roll(
    rules: Any,
    roller: str = "wound",
    *,
    seed: int | str | None = None,
    switches: Values | None = None,
    **inputs: Any,
) -> Result:
    """Roll a finished wound on the rule set's sample character, as its page does.

    `inputs` change the blow or the character: `roll("tolerance", overflow=15, con=12)`.
    """
    found = rule_set(rules)
    call = sample_call(found, found.roller(roller), inputs, switches)
    return call.run(_dice(seed)).finished()


def character(rules: Any, *, switches: Values | None = None, **fields: Any) -> Character:
    """Make a character: `character("discrete", con=12, max_hp=16)`."""
    who: Character = rule_set(rules).character(fields, switches)
    return who


def act(
    who: Character,
    action: str,
    *,
    dice: Values | None = None,
    seed: int | str | None = None,
    **arguments: Any,
) -> Result:
    """Take an action to its end. `who` is left alone; the result has the changed character.

    `dice` gives faces by die name, as in a scenario, and the rest are rolled. A choice that the
    rule needs must be among the arguments.
    """
    rules = read_character(who).rules
    faces = named("dice", NamedFaces, {} if dice is None else dice, rules.dice)
    call = Call(who, rules.action(action), arguments)
    result = call.ask(first_of(faces, rolling(_dice(seed)))).finished()
    faces.finish()
    return result


def begin(
    who: Character,
    action: str,
    *,
    real_dice: bool = False,
    seed: int | str | None = None,
    **arguments: Any,
) -> Result:
    """Start an action that stops at each choice, and with `real_dice` at each die.

    While the result has a `question`, its `answer(value)` gives the next result.
    """
    call, dice = Call(who, read_character(who).rules.action(action), arguments), _dice(seed)
    return call.run(None if Flag("real_dice").read(real_dice) else dice)


def play(scenario: Any) -> list[Result]:
    """Play a scenario, given as parsed JSON, and return each step's result."""
    from woundlib.scenario import steps  # Late, since pages never load scenarios.

    return list(steps(scenario))


def _dice(seed: Any) -> Callable[[int], int]:
    return dice_for(None if seed is None else named("seed", read_seed, seed))
