"""Exact odds, found by running the rules' own procedures with every answer to every die.

>>> import woundlib
>>> from woundlib import odds
>>> fallen = woundlib.character("grot", hit_dice=3, die=8, max_hp=15, hp=0, con=12)
>>> odds.outcomes(fallen, "exert").fates()["dead"]
Chance(1, 15)

A rule set declares its extras with the parts in `woundlib.odds.risks`.
"""

from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Sequence
from woundlib.core.result import Call
from woundlib.core.ruleset import RuleSet
from woundlib.odds.chance import Chance
from woundlib.odds.comparison import Comparison
from woundlib.odds.distribution import Outcomes
from woundlib.odds.forecast import Prognosis
from woundlib.odds.gambles import Stake, Stakes, gambles_in
from woundlib.odds.risks import Risks
from woundlib.odds.rows import row_chances
from woundlib.odds.spread import Outcome
from woundlib.odds.work import BUDGET, TooLargeError

__all__ = [
    "Chance",
    "Risks",
    "TooLargeError",
    "compare",
    "outcomes",
    "prognosis",
    "row_chances",
    "stakes",
]


def outcomes(
    who: Character,
    action: str,
    *,
    times: int | None = None,
    until: Callable[[Outcome], Any] | None = None,
    watch: Sequence[Any] = (),
    budget: int = BUDGET,
    **arguments: Any,
) -> Outcomes:
    """Everything that an action can come to: once, `times` in a row, or `until` a test holds.

    `watch` lists the kinds of event, and the tables, that each outcome is to remember.
    """
    call = Call(who, who.rules.action(action), arguments)
    return Outcomes(call, times=times, until=until, watch=watch, budget=budget).finish()


def stakes(who: Character, action: str, *, budget: int = BUDGET, **arguments: Any) -> list[Stake]:
    """The lines that the site shows before an action is taken."""
    call = Call(who, who.rules.action(action), arguments)
    return Stakes(gambles_in(call), budget=budget).finish().found


def prognosis(
    who: Character, *, length: int | None = None, budget: int = BUDGET, **arguments: Any
) -> Prognosis:
    """Recovery under good care and poor, and under any `arguments` for the passing of a day."""
    return Prognosis(who, arguments or None, length=length, budget=budget).finish()


def compare(rule_sets: Sequence[RuleSet], *, budget: int = BUDGET, **inputs: Any) -> Comparison:
    """The fates of a like character who takes the same blow under each of the rule sets."""
    return Comparison(rule_sets, inputs, budget=budget).finish()
