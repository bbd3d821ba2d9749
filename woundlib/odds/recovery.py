"""What a rule set says about its prognosis."""

from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.odds.distribution import Outcome


class Recovery:
    """How a prognosis runs: `steps` of a `unit`, which is `days` of the rule set's day move.

    `good` and `poor` care are (words, the day move's arguments). It ends for anyone no longer
    `mending`. `setbacks` are (label, test of an outcome). Its `merge_key` also takes the days to
    come. Outcomes merge every `stride` days, which can be all of `days` if few of them roll dice.
    """

    def __init__(
        self,
        *,
        unit: str = "week",
        days: int = 7,
        stride: int = 1,
        steps: int = 12,
        good: tuple[str, Values] | None = None,
        poor: tuple[str, Values] | None = None,
        mending: Callable[[Any], Any] = lambda who: who.wounds,
        setbacks: Sequence[tuple[str, Callable[[Outcome], Any]]] = (),
        merge_key: Callable[[Any, int], Any] = lambda who, _: who,
        watch: Sequence[Any] = (),
        ignoring: Sequence[str] = (),
    ) -> None:
        self.unit = unit
        self.days = days
        self.stride = stride
        self.steps = steps
        self.good = good
        self.poor = poor
        self.mending = mending
        self.setbacks = setbacks
        self.merge_key = merge_key
        self.watch = watch
        self.ignoring = ignoring
