"""Work that is done a slice at a time, and that stops at a budget.

Every long computation here is a generator. It charges a `Budget` and yields, so that a page can
hand control back to the browser, which is also the only time that MicroPython collects garbage.
"""

from woundlib.core.compat import Any, Iterator, Self
from woundlib.core.errors import InputError, WoundError
from woundlib.core.text import quoted, trimmed

BUDGET = 50_000
# A guess from the first few branches can be well out, so it refuses only the hopeless.
_BENEFIT_OF_DOUBT = 2


class TooLargeError(WoundError):
    """A question that cannot be answered exactly within its budget."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"Too large to work out exactly: {reason}.")


def read_count(name: str, value: Any, most: int | None = None) -> int:
    """A program's argument that counts something, from 1 up to `most`."""
    if type(value) is not int:
        raise InputError(f"{name}: expected a whole number, but found {quoted(value)}.")
    if value < 1 or (most and value > most):
        allowed = f"1 to {most:,}" if most else "1 or more"
        shown = trimmed(quoted(value), "“”")
        raise InputError(f"{name}: {shown} is out of range; use {allowed}.")
    return value


class Budget:
    """A limit in runs: one run is one pass through a rule, or arithmetic that takes as long."""

    def __init__(self, limit: int) -> None:
        self.limit = read_count("budget", limit)
        self.spent = 0
        self.pause_at = 0

    def spend(self, runs: int) -> bool:
        """Count work that was done, and return whether the current slice is used up."""
        self.spent += runs
        if self.spent > self.limit:
            raise TooLargeError(
                f"it takes more than the budget of {self.limit:,} runs of the rules"
            )
        return self.spent >= self.pause_at

    def foresee(self, runs: int, what: str) -> None:
        """Refuse now if `what`, guessed to take `runs`, has no hope of fitting."""
        if runs > _BENEFIT_OF_DOUBT * self.limit:
            raise TooLargeError(f"{what} would far exceed the budget of {self.limit:,} runs")


class Work:
    """A question being answered. To cancel it, stop advancing it.

    `progress` goes from 0 to 100, and the parts of the answer appear as they are found.
    """

    def __init__(self, budget: int) -> None:
        self.budget = Budget(budget)
        self.progress = 0
        self.done = False
        self._steps = self._work()
        self._refusal: WoundError | None = None

    def _work(self) -> Iterator[None]:
        raise NotImplementedError

    def advance(self, runs: int) -> bool:
        """Do about `runs` runs of the work, and return whether it is all done."""
        if self._refusal:
            raise self._refusal
        self.budget.pause_at = pause_at = self.budget.spent + runs
        try:
            for _ in self._steps:
                if self.budget.spent >= pause_at:
                    return False
        except WoundError as error:
            # A generator that has raised looks finished, so the next call must raise again.
            self._refusal = error
            raise
        self.progress, self.done = 100, True
        return True

    def finish(self) -> Self:
        """Do the rest of the work."""
        self.advance(self.budget.limit + 1)
        return self
