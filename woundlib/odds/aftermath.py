"""The end of a fight, played out so that nobody is left bleeding or dying."""

from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Generator, Sequence
from woundlib.odds.distribution import Distribution, Outcome, in_full
from woundlib.odds.fates import Before
from woundlib.odds.loops import repeat
from woundlib.odds.policy import Policy
from woundlib.odds.transition import Transition, call_of
from woundlib.odds.work import Budget


class Aftermath:
    """How a fight is settled: `procedure` is repeated while anyone is `unsettled`."""

    def __init__(
        self,
        procedure: Callable[..., None],
        unsettled: Callable[[Any], Any],
        words: str,
        *,
        merge_key: Callable[[Any], Any] = repr,
        ignoring: Sequence[str] = (),
    ) -> None:
        self.procedure = procedure
        self.unsettled = unsettled
        self.words = words
        self.merge_key = merge_key
        self.ignoring = ignoring


class Settling:
    """Plays an aftermath out. Fates are measured against `who`, as they were at the start.

    With `fates_only`, outcomes are told apart only by their fate, which is much quicker.
    """

    def __init__(
        self,
        aftermath: Aftermath | None,
        who: Character,
        budget: Budget,
        policy: Policy,
        *,
        fates_only: bool,
    ) -> None:
        self._aftermath = aftermath
        self._before = Before(who)
        self.merge_key = self._key_of_fate if fates_only else in_full
        self._transition = aftermath and Transition(
            call_of(who, aftermath.procedure),
            budget,
            policy,
            merge_key=self.merge_key,
            ignoring=aftermath.ignoring if fates_only else (),
        )

    def unsettled(self, outcome: Outcome) -> bool:
        """Whether the fight is not over for someone."""
        who = outcome.character
        return bool(self._aftermath and not who.dead and self._aftermath.unsettled(who))

    def after(self, distribution: Distribution) -> Generator[None, None, Distribution]:
        """The distribution once the fight is over for everyone."""
        if not self._transition:
            return distribution
        return (yield from repeat(self._transition, distribution, self.unsettled))

    def _key_of_fate(self, outcome: Outcome) -> str:
        fate = self._before.fate(outcome.character)
        if self._aftermath and self.unsettled(outcome):
            return fate + repr(self._aftermath.merge_key(outcome.character))
        return fate
