"""Applies one action to every outcome in a distribution, with every roll of its dice."""

from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Generator, Sequence
from woundlib.core.errors import RefusedError
from woundlib.core.result import Call
from woundlib.core.ruleset import Action
from woundlib.odds.branches import Branches, Uncounted
from woundlib.odds.chance import gcd
from woundlib.odds.distribution import Distribution, Outcome, in_full
from woundlib.odds.policy import Policy
from woundlib.odds.work import Budget, TooLargeError

SUMS_A_RUN = 40
_WOUNDS_A_RUN = 8
_RUNS_BEFORE_GUESSING = 256
# Python refuses to print an integer of much more than this.
_LONGEST_TOTAL = 1 << 14_000


def call_of(who: Character, procedure: Callable[..., None]) -> Call:
    """A call of any procedure `(who, ask)`."""
    return Call(who, Action(procedure, ""), {})


class Transition:
    """A call, `times` in a row, as a move from one distribution to the next.

    Where the call leads from each outcome is worked out once, and remembered.

    Outcomes with the same `merge_key` are merged, and the first stands for them all. A key may
    leave out whatever cannot change the answer. `ignoring` is as for `Branches`.
    """

    def __init__(
        self,
        call: Call,
        budget: Budget,
        policy: Policy,
        *,
        times: int = 1,
        merge_key: Callable[[Outcome], str] = in_full,
        ignoring: Sequence[str] = (),
    ) -> None:
        self.budget = budget
        self.merge_key = merge_key
        self._call = call
        self._times = times
        # The number of repeats that every outcome so far has passed without rolling a die.
        self._diceless = times - 1
        self._ask = Branches(policy, ignoring)
        self._known: dict[str, Distribution] = {}

    def after(
        self, before: Distribution, going: Callable[[Outcome], Any] | None = None
    ) -> Generator[None, None, Distribution]:
        """The distribution once the living have made the call: all, or those still `going`."""
        moves = []
        common, spent = 1, self.budget.spent
        for key, outcome in before.outcomes.items():
            if outcome.character.dead or (going and not going(outcome)):
                move = self._staying(outcome)
            else:
                move = self._known.get(key) or (yield from self.leads(key, outcome))
            moves.append((before.weights[key], move))
            if common % move.total:
                common *= move.total // gcd(common, move.total)
            if self.budget.spent - spent > _RUNS_BEFORE_GUESSING:
                guess = (self.budget.spent - spent) * len(before.outcomes) // len(moves)
                self.budget.foresee(guess, f"following {len(before.outcomes):,} outcomes further")
        after = Distribution()
        after.total = total = before.total * common
        if total > _LONGEST_TOTAL:
            raise TooLargeError("its fractions run to more than 4,000 digits")
        sums = 0
        for weight, move in moves:
            share = weight * (common // move.total)
            for key, ways in move.weights.items():
                after.add(key, move.outcomes[key], share * ways, total)
                sums += 1
                if not sums % SUMS_A_RUN and self.budget.spend(1):
                    yield
        return after

    def leads(self, key: str, start: Outcome) -> Generator[None, None, Distribution]:
        """Where the transition leads from one outcome."""
        if key not in self._known:
            try:
                self._known[key] = yield from self._explore(start)
            except RefusedError:
                # A character whom the rules refuse after earlier rolls stays unchanged.
                if start.character is self._call.who:
                    raise
                self._ask.abandon()
                self._known[key] = self._staying(start)
        return self._known[key]

    def _staying(self, outcome: Outcome) -> Distribution:
        distribution = Distribution()
        distribution.add(self.merge_key(outcome), outcome, 1, 1)
        return distribution

    def _skip_diceless(self, start: Outcome) -> Outcome:
        """Play the days before a weekly roll just once, since they roll no dice."""
        if not self._diceless:
            return start
        ask, who = self._ask, start.character.copy()
        ask.rewind(start)
        for taken in range(self._diceless):
            try:
                self._call.apply(who, ask)
                diceless = not (ask.was_asked() or who.dead)
            except Uncounted:
                diceless = False
            if not diceless:
                ask.abandon()
                self._diceless = taken
                return self._skip_diceless(start)
        self.budget.spend(self._diceless // 2)
        return Outcome(who, ask.seen, start.watch)

    def _explore(self, start: Outcome) -> Generator[None, None, Distribution]:
        ask, budget, distribution = self._ask, self.budget, Distribution()
        start = self._skip_diceless(start)
        times = self._times - self._diceless
        cost = 1 + times // 2 + len(start.character.wounds) // _WOUNDS_A_RUN
        runs = 0
        while True:
            who = start.character.copy()
            ask.rewind(start)
            try:
                for _ in range(times):
                    self._call.apply(who, ask)
                    if who.dead:
                        break
            except Uncounted as stop:
                yield from stop.pool.count(budget)
                continue
            outcome = Outcome(who, ask.seen, start.watch)
            ways, total = ask.weight()
            distribution.add(self.merge_key(outcome), outcome, ways, total)
            runs += 1
            if not runs % _RUNS_BEFORE_GUESSING:
                budget.foresee(cost * ask.guess_runs(runs), "trying every way that the dice fall")
            # Yielding through every caller costs as much as a short rule, so it waits until due.
            if budget.spend(cost):
                yield
            if not ask.turn():
                return distribution
