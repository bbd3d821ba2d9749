"""The whole distribution of an action."""

from woundlib.core.compat import Any, Callable, Iterator, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.result import Call
from woundlib.odds.chance import Chance
from woundlib.odds.fates import FATES, Before
from woundlib.odds.loops import repeat
from woundlib.odds.risks import policy_for
from woundlib.odds.spread import Outcome, only
from woundlib.odds.step import Step
from woundlib.odds.work import BUDGET, Work

MOST_TIMES = 1000


class Outcomes(Work):
    """Everything that a call can come to, taken `times` in a row or `until` a test holds.

    With both, it stops at whichever comes first. `watch` lists the kinds of event and the tables
    that outcomes are to remember. `assumed` says which choices were made by the usual policy.
    """

    def __init__(
        self,
        call: Call,
        *,
        times: int | None = None,
        until: Callable[[Outcome], Any] | None = None,
        watch: Sequence[Any] = (),
        budget: int = BUDGET,
    ) -> None:
        if times is not None and not 1 <= times <= MOST_TIMES:
            raise InputError(f"times: {times} is out of range; use 1 to {MOST_TIMES:,}.")
        super().__init__(budget)
        policy = policy_for(call)
        self.assumed = policy.assumed
        self._step = Step(call, self.budget, policy, watch=watch)
        self._times, self._until = times, until
        self._before = Before(call.who)
        self._spread = only(call.who)

    def _work(self) -> Iterator[None]:
        until, times = self._until, self._times
        going = (lambda outcome: not until(outcome)) if until else None
        if going and not times:
            self._spread = yield from repeat(self._step, self._spread, going)
            return
        for taken in range(times or 1):
            self.progress = 100 * taken // (times or 1)
            self._spread = yield from self._step.after(self._spread, going)

    def each(self) -> list[tuple[Outcome, Chance]]:
        """Every distinct outcome with its chance, the likeliest first."""
        spread = self._spread
        return [
            (spread.outcomes[k], Chance(spread.weights[k], spread.total))
            for k in spread.likeliest()
        ]

    def chance(self, test: Callable[[Outcome], Any]) -> Chance:
        """The chance of an outcome that passes a test."""
        return self._spread.chance(test)

    def by(self, sort: Callable[[Outcome], str]) -> list[tuple[str, Chance]]:
        """The chance of each name that `sort` gives to an outcome, the likeliest first."""
        spread = self._spread.merged(sort)
        return [(key, Chance(spread.weights[key], spread.total)) for key in spread.likeliest()]

    def fates(self) -> dict[str, Chance]:
        """The chances of "no wound", "wounded", "maimed" and "dead"."""
        return self._spread.shares(FATES, lambda outcome: self._before.fate(outcome.character))

    def to_json(self) -> Values:
        """The answer as plain JSON."""
        return {
            "fates": {fate: chance.to_json() for fate, chance in self.fates().items()},
            "assumed": self.assumed,
            "outcomes": [
                {"chance": chance.to_json(), "seen": list(o.seen), "sheet": o.character.sheet()}
                for o, chance in self.each()
            ],
        }
