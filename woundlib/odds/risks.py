"""What a rule set may declare about its odds. None of it is a rule, and all of it is optional.

A `merge_key` is a function from a character to whatever about them can still change the answer.
Characters with equal keys are merged, which is what keeps a long question small. `ignoring` does
the same for dice and choices. Both are only for speed: the answer must be the same without them.
"""

from woundlib.core.compat import Any, Callable, Sequence
from woundlib.core.result import Call
from woundlib.core.ruleset import RuleSet
from woundlib.odds.aftermath import Aftermath
from woundlib.odds.combat import Combat
from woundlib.odds.distribution import Outcome
from woundlib.odds.line import OddsLine, harm, survival
from woundlib.odds.ordinary_hit import OrdinaryHit
from woundlib.odds.policy import Policy
from woundlib.odds.recovery import Recovery
from woundlib.odds.transition import call_of

__all__ = [
    "Aftermath",
    "Combat",
    "OddsLine",
    "OrdinaryHit",
    "Outcome",
    "Recovery",
    "Risks",
    "call_of",
    "harm",
    "policy_for",
    "risks_of",
    "survival",
]


class Risks:
    """A rule set's odds, beyond those that follow from its actions and tables alone.

    `policy` gives the usual (answer, words) for each choice. `lines` maps the name of an action
    or roller to a function from a call to what is at stake in it. `landmarks` makes the lines
    that sum the rule set up. `rows` maps a table's key to more ways of reaching its rows, each a
    (label, procedure) for the sample character. `figures` maps a name that a page's prose may use
    to a function from the rule set to a line, whose first `lead` is the chance to print.
    """

    def __init__(
        self,
        *,
        policy: dict[str, tuple[Any, str]] | None = None,
        lines: dict[str, Callable[[Call], Sequence[OddsLine]]] | None = None,
        landmarks: Callable[[RuleSet], Sequence[OddsLine]] = lambda _: (),
        aftermath: Aftermath | None = None,
        recovery: Recovery | None = None,
        ordinary_hit: OrdinaryHit | None = None,
        rows: dict[str, Sequence[tuple[str, Callable[..., None]]]] | None = None,
        figures: dict[str, Callable[[RuleSet], OddsLine]] | None = None,
        combat: Combat | None = None,
    ) -> None:
        self.combat = combat or Combat()
        self.policy = policy or {}
        self.lines = lines
        self.landmarks = landmarks
        self.aftermath = aftermath
        self.recovery = recovery or Recovery()
        self.ordinary_hit = ordinary_hit
        self.rows = rows or {}
        self.figures = figures or {}


def risks_of(rules: RuleSet) -> Risks:
    """What a rule set declares, if anything."""
    risks: Risks = rules.risks() if rules.risks else Risks()
    return risks


def policy_for(call: Call) -> Policy:
    """The answers among a call's arguments, with its rule set's usual ones behind them."""
    rules = call.who.rules
    return Policy(rules.choices, risks_of(rules).policy, call.values)
