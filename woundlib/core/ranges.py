"""How well a table's ranges cover the totals of its dice."""

from woundlib.core.compat import Any, Sequence
from woundlib.core.dice import Dice
from woundlib.core.text import number

OPEN_END = 10**9


def band(low: int | None, high: int | None) -> str:
    """A range in print: `7`, `5–6`, `5+` or `5 or less`."""
    if low is None:
        return "any" if high is None else f"{number(high)} or less"
    if high is None:
        return f"{number(low)}+"
    return number(low) + ("" if low == high else (" to " if low < 0 else "–") + number(high))


def closed(faces: Sequence[int | None]) -> tuple[int, int]:
    """A (low, high) with numbers far out in place of None, so that ranges can be compared."""
    low, high = faces
    return -OPEN_END if low is None else low, OPEN_END if high is None else high


def first_at_least(ordered: Sequence[int], value: int) -> int:
    """Where `value` belongs among ordered numbers. MicroPython has no `bisect`."""
    low, high = 0, len(ordered)
    while low < high:
        middle = (low + high) // 2
        if ordered[middle] < value:
            low = middle + 1
        else:
            high = middle
    return low


class Coverage:
    """What is amiss with (low, high) ranges, in any order, where None is an open end.

    `gaps` are the (low, high) runs of totals that no range holds, and `overlaps` those that more
    than one does. Without dice, the totals are every number from the lowest range to the highest.
    """

    def __init__(self, ranges: Sequence[Sequence[int | None]], dice: Dice | None = None) -> None:
        self._spans = [closed(faces) for faces in ranges]
        self._possible = dice.possible() if dice else None
        self.gaps: list[tuple[int, int]] = []
        self.overlaps: list[tuple[Any, Any]] = []
        covered = -OPEN_END - 1
        twice: list[tuple[int, int]] = []
        for low, high in sorted(self._spans):
            if low <= covered:
                start, end = twice.pop() if twice and low <= twice[-1][1] + 1 else (low, low)
                twice.append((start, max(end, min(high, covered))))
            elif low > covered + 1 and (dice or covered >= -OPEN_END):
                self.gaps += self._reached(covered + 1, low - 1)
            covered = max(covered, high)
        if dice:
            self.gaps += self._reached(covered + 1, OPEN_END)
        for low, high in twice:
            self.overlaps.append((_opened(low), _opened(high)))

    @property
    def unreached(self) -> list[int]:
        """The index of each range that the dice cannot land on."""
        return [at for at, span in enumerate(self._spans) if not self._reached(*span)]

    def _reached(self, low: int, high: int) -> list[tuple[int, int]]:
        """The range cut down to the totals in it, or nothing if it has none."""
        possible = self._possible
        if possible is None:
            return [(low, high)]
        first, after = first_at_least(possible, low), first_at_least(possible, high + 1)
        return [(possible[first], possible[after - 1])] if first < after else []


def _opened(end: int) -> int | None:
    return None if abs(end) == OPEN_END else end
