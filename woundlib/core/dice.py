"""Dice notation, and fair dice to roll it with."""

import hashlib

from woundlib.core.compat import Any, Callable, Sequence, randbits
from woundlib.core.errors import InputError
from woundlib.core.notation import arithmetic, combined_bounds, fold, steps_of, tokens_of
from woundlib.core.text import MINUS
from woundlib.core.totals import count_totals, faces_totalling

MOST_DICE = 100
MOST_SIDES = 1000
LARGEST_NUMBER = 9999
LARGEST_PRODUCT = 100_000
DIGIT_SIDES = 6
_PLACES = {66: (10, 1), 666: (100, 10, 1)}
_BITS = 16
_MOST_PARSED = 200
_PARSED: dict[str, "Dice"] = {}


class Dice:
    """A roll such as `2d6+1`: `terms` of (count, sides), where a negative count subtracts.

    With `digits`, a d66 or d666 among them is six-sided dice read as digits. A roll that
    multiplies or divides dice has its tokens as `formula`, with every number in those and none in
    `modifier`. Its `terms` are negative where they are subtracted or divided by.
    """

    def __init__(
        self,
        terms: tuple[tuple[int, int], ...],
        modifier: int = 0,
        *,
        digits: bool = False,
        formula: Sequence[Any] = (),
    ) -> None:
        self.terms = terms
        self.modifier = modifier
        self.digits = digits and any(sides in _PLACES for _, sides in terms)
        self.formula = formula

    def __str__(self) -> str:
        return repr(self).replace("-", MINUS).replace("*", "×")

    def __repr__(self) -> str:
        return "".join([self._spelt(token) for token in self._tokens()]).lstrip("+")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and (repr(self), self.digits) == (repr(other), other.digits)

    def __hash__(self) -> int:
        return hash(repr(self))

    def count(self) -> int:
        """How many dice are thrown, with a d66 as one."""
        return sum([abs(count) for count, _ in self.terms])

    def places(self, sides: int) -> tuple[int, ...]:
        """What each die is worth if dice of this size are read as digits, and else nothing."""
        return _PLACES.get(sides, ()) if self.digits else ()

    def is_sum(self) -> bool:
        """Whether the total is only faces and a modifier, added and subtracted."""
        return not (self.formula or self.digits)

    def doubled(self) -> "Dice":
        """Twice the dice, and the same numbers."""
        if 2 * self.count() > MOST_DICE:
            raise InputError(f"{self} doubled is more than the limit of {MOST_DICE} dice.")
        terms = tuple([(2 * count, sides) for count, sides in self.terms])
        formula = [(2 * t[0], t[1]) if isinstance(t, tuple) else t for t in self.formula]
        dice = Dice(terms, self.modifier, digits=self.digits, formula=formula)
        return _within_limits(dice) if formula else dice

    def total(self, sums: Sequence[int]) -> int:
        """The total, given what the dice of each term add up to."""
        left = iter(sums)
        steps = steps_of(self._tokens())
        return int(fold(steps, lambda s: next(left) if isinstance(s, tuple) else s, arithmetic))

    def roll(self, die: Callable[[int], int]) -> int:
        """A total from `die(sides)`, for a throw that needs no record of its faces."""

        def value_of(step: Any) -> Any:
            return sum([die(step[1]) for _ in range(step[0])]) if isinstance(step, tuple) else step

        return int(fold(self.steps(), value_of, arithmetic))

    def lowest(self) -> int:
        """The lowest total."""
        return int(fold(self.steps(), _bounds, combined_bounds)[0])

    def highest(self) -> int:
        """The highest total."""
        return int(fold(self.steps(), _bounds, combined_bounds)[1])

    def totals(self) -> list[tuple[int, int]]:
        """Each (total, throws that give it), from the lowest up. Too many is an InputError."""
        return count_totals(self.steps())

    def possible(self) -> Sequence[int]:
        """The totals that can come up, from the lowest up."""
        if self.is_sum():
            return range(self.lowest(), self.highest() + 1)
        return [total for total, _ in self.totals()]

    def faces_for(self, total: int) -> list[tuple[int, int]]:
        """The (sides, face) of each die, in the order thrown, for one way to a possible total."""
        return faces_totalling(self.steps(), total)

    def steps(self, *, by_digit: bool = True) -> list[Any]:
        """The roll in postfix order. `by_digit` writes a d66 out as d6×10+d6."""
        steps: list[Any] = []
        for step in steps_of(self._tokens()):
            if by_digit and isinstance(step, tuple) and self.places(step[1]):
                steps.append(0)
                for place in self.places(step[1]) * step[0]:
                    steps += [(1, DIGIT_SIDES), place, "*", "+"]
            else:
                steps.append(step)
        return steps

    def _tokens(self) -> Sequence[Any]:
        if self.formula:
            return self.formula
        tokens: list[Any] = []
        for count, sides in self.terms:
            tokens += ["-" if count < 0 else "+", (abs(count), sides)]
        if self.modifier or not tokens:
            tokens += ["-" if self.modifier < 0 else "+", abs(self.modifier)]
        return tokens[1:] if tokens[0] == "+" else tokens

    def _spelt(self, token: Any) -> str:
        if not isinstance(token, tuple):
            return str(token)
        count, sides = token
        return f"d{sides}" if count == 1 and self.places(sides) else f"{count}d{sides}"


def pool_of(count: int, sides: int, modifier: int = 0) -> Dice:
    """`count` dice of one size."""
    return Dice(((count, sides),), modifier)


def parse_dice(notation: Any) -> Dice:
    """Read dice as people type them: `1D20+4`, `2W6`, `1d8−1`, `(2d6+3)/2`, `d66`, `d%` or `7`."""
    if type(notation) is int:
        return _within_limits(Dice((), notation))
    if type(notation) is not str:
        return _parsed(notation)
    # A rule document's dice are text, and the odds and trials roll them thousands of times.
    dice = _PARSED.get(notation)
    if dice is None:
        if len(_PARSED) >= _MOST_PARSED:
            _PARSED.clear()
        dice = _PARSED[notation] = _parsed(notation)
    return dice


def _parsed(notation: Any) -> Dice:
    tokens = tokens_of(notation)
    terms, modifier = fold(steps_of(tokens), _as_sum, _summed)
    formula = tokens if modifier is None else ()
    return _within_limits(Dice(terms, modifier or 0, digits=True, formula=formula))


def _as_sum(step: Any) -> tuple[Any, int]:
    return ((step,), 0) if isinstance(step, tuple) else ((), step)


def _summed(left: Any, sign: str, right: Any) -> tuple[Any, int | None]:
    """Two (terms, modifier) as one. The modifier is None once dice are multiplied or divided."""
    terms = left[0] + tuple([(-n if sign in "-/" else n, sides) for n, sides in right[0]])
    if left[1] is None or right[1] is None or (terms and sign in "*/"):
        return terms, None
    return terms, combined_bounds(_bounds(left[1]), sign, _bounds(right[1]))[0]


def _bounds(step: Any) -> tuple[int, int]:
    return (step[0], step[0] * step[1]) if isinstance(step, tuple) else (step, step)


def _within_limits(dice: Dice) -> Dice:
    if dice.count() > MOST_DICE:
        raise InputError(f"a roll has at most {MOST_DICE} dice.")
    for count, sides in dice.terms:
        if not count:
            raise InputError(f"0d{min(sides, MOST_SIDES)} rolls no dice.")
        if not 1 <= sides <= MOST_SIDES:
            raise InputError(f"a die has from 1 to {MOST_SIDES:,} sides.")
    if abs(dice.modifier) > LARGEST_NUMBER:
        raise InputError(f"a roll's modifier must be within ±{LARGEST_NUMBER:,}.")
    if dice.formula and max(dice.highest(), -dice.lowest()) > LARGEST_PRODUCT:
        raise InputError(f"a roll's total must stay within ±{LARGEST_PRODUCT:,}.")
    return dice


def _system_bits(count: int) -> int:
    # CPython's `randbits` is a method of an object that can be neither pickled nor copied.
    return randbits(count)


class FairDice:
    """Unbiased dice. `bits(16)` must give 16 random bits; the default is the system's source."""

    def __init__(self, bits: Callable[[int], int] = _system_bits) -> None:
        self._bits = bits

    def __call__(self, sides: int) -> int:
        """Roll one die."""
        # Draws past the last whole multiple of `sides` would favour the low faces.
        usable = (1 << _BITS) // sides * sides
        while True:
            draw = self._bits(_BITS)
            if draw < usable:
                return draw % sides + 1


class _SeededBits:
    """Bits that repeat for a seed on every interpreter, as `random` would not."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._drawn = 0

    def __call__(self, count: int) -> int:
        self._drawn += 1
        digest = hashlib.sha256(f"{self._seed}:{self._drawn}".encode()).digest()
        return int.from_bytes(digest[: count // 8], "big")


def dice_for(seed: int | None) -> FairDice:
    """Random dice, or ones that repeat for a seed."""
    return FairDice() if seed is None else FairDice(_SeededBits(seed))
