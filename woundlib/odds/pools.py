"""The ways that a pool of dice can fall, counted without listing them.

A distribution is a polynomial, in which the coefficient of x^t counts the throws that total t.
Each is packed into one long integer, a coefficient to every `width` bits. Adding a die is then
two shifts and a division inside the interpreter, and no loop in Python.
"""

from woundlib.core.ask import ONES, WATCHED_UP_TO
from woundlib.core.compat import Generator
from woundlib.core.dice import Dice
from woundlib.odds.work import Budget

# Long division by a `width`-bit number takes as long as a run when size × width reaches this.
_BITS_SQUARED_A_RUN = 20_000_000
_TOTALS_A_RUN = 4


class Pool:
    """A pool as `Ask.pool` describes it. Once it is counted, `ways` are out of `total`."""

    def __init__(self, dice: Dice, drop: int, times: int, watch: str) -> None:
        if drop and [count > 0 for count, _ in dice.terms] != [True]:
            raise ValueError("Only a pool of like dice can drop any.")
        self._dice, self._drop, self._times, self._watch = dice, drop, times, watch
        self._throws = 1
        self._span = 1
        for count, sides in dice.terms:
            self._throws *= sides ** abs(count)
            self._span += abs(count) * sides
        self._width = 8 * ((len(hex(self._throws)) - 1) // 2)
        self._cost = 1 + self._span * self._width**2 // _BITS_SQUARED_A_RUN
        self.total: int = self._throws**times
        self.ways: list[tuple[tuple[int, int], int]] = []

    def count(self, budget: Budget) -> Generator[None, None, None]:
        """Fill in `ways`: ((total, dice watched for), weight), from the lowest total up."""
        additions = self._dice.count() * (self._dice.terms[0][1] if self._drop else 1)
        budget.foresee(3 * additions * self._cost + self._span, f"counting {self._dice}")
        for runs in self._count():
            budget.spend(runs)
            yield

    def held(self, low: int, high: int) -> list[tuple[tuple[int, int], int]]:
        """`ways`, with every total held between two bounds."""
        merged: dict[int, int] = {}
        for (total, seen), weight in self.ways:
            key = 3 * (low if total < low else max(low, high) if total > high else total) + seen
            merged[key] = merged.get(key, 0) + weight
        return [(divmod(key, 3), merged[key]) for key in sorted(merged)]

    def _count(self) -> Generator[int, None, None]:
        by_seen = yield from (self._with_drops() if self._drop else self._whole())
        size = self._width // 8
        packed = [ways.to_bytes(self._span * size, "little") for ways in by_seen]
        # A die that is taken away falls like one that is added, less its sides and one.
        lowest = self._dice.modifier + sum([min(n, 0) * (s + 1) for n, s in self._dice.terms])
        at_least = self._throws
        for total in range(self._span):
            start = total * size
            weights = [int.from_bytes(ways[start : start + size], "little") for ways in packed]
            exactly = sum(weights)
            if exactly:
                # The other throws must come to no less, and those before this one to more.
                above = at_least - exactly
                others = (at_least**self._times - above**self._times) // exactly
                at_least = above
                for seen, weight in enumerate(weights):
                    if weight:
                        self.ways.append(((lowest + total, seen), weight * others))
            if not total % _TOTALS_A_RUN:
                yield self._cost

    def _whole(self) -> Generator[int, None, list[int]]:
        """Totals of every die, by how many of them show the face watched for."""
        most = WATCHED_UP_TO[self._watch]
        by_seen = [1] + [0] * most
        for count, sides in self._dice.terms:
            face = 1 if self._watch == ONES else sides
            for _ in range(abs(count)):
                added = [self._add_die(ways, 1, sides) for ways in by_seen]
                for seen in range(most if count > 0 else 0):
                    showing = by_seen[seen] << (self._width * face)
                    added[seen] -= showing
                    added[seen + 1] += showing
                by_seen = added
                yield self._cost
        return by_seen

    def _with_drops(self) -> Generator[int, None, list[int]]:
        """Totals of the dice kept, by how many of those show the face watched for."""
        count, sides = self._dice.terms[0]
        keep = count - self._drop
        if keep <= 0:
            return [self._throws]
        every = yield from self._lowest(count, 1, sides)
        if not self._watch:
            return [every]
        if self._watch != ONES:
            none = yield from self._lowest(count, 1, sides - 1)
            return [none, every - none]
        none = yield from self._lowest(count, 2, sides)
        if keep == 1:
            return [none, every - none]
        one = count * (yield from self._lowest(count - 1, 2, sides)) << self._width
        return [none, one, every - none - one]

    def _lowest(self, count: int, low: int, high: int) -> Generator[int, None, int]:
        """Totals kept of `count` dice that all show `low` or more, and keep nothing over `high`.

        Throws are grouped by the highest face kept, `top`, and the number of dice `below` it.
        The rest all show `top`, but for as many as are dropped, which may show more.
        """
        sides, keep = self._dice.terms[0][1], count - self._drop
        result = 0
        for top in range(low, high + 1):
            ways = 0
            places = _choose(count, keep - 1)
            for below in range(keep - 1, -1, -1):
                rest = term = 1
                for over in range(1, self._drop + 1):
                    term = term * (count - below - over + 1) * (sides - top) // over
                    rest += term
                ways = self._add_die(ways, low, top - 1)
                ways += places * rest << (self._width * top * (keep - below))
                places = places * below // (count - below + 1)
                if not below % _TOTALS_A_RUN:
                    yield _TOTALS_A_RUN * (self._cost - 1) + 1
            result += ways
        return result

    def _add_die(self, ways: int, low: int, high: int) -> int:
        """Multiply by x^low + … + x^high, which is (x^(high+1) − x^low) ÷ (x − 1)."""
        width = self._width
        return ((ways << (width * (high + 1))) - (ways << (width * low))) // ((1 << width) - 1)


def _choose(count: int, chosen: int) -> int:
    ways = 1
    for taken in range(chosen):
        ways = ways * (count - taken) // (taken + 1)
    return ways
