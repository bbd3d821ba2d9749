"""A table's dice as Obsidian's Dice Roller and Foundry both roll them.

Both take a d66 for a die of 66 sides, and neither rounds a division down before it looks a total
up. Dice Roller also has no leading minus sign, and reads no row's number as below 0.
"""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.dice import MOST_SIDES, Dice, parse_dice
from woundlib.core.errors import InputError
from woundlib.core.notation import arithmetic, fold
from woundlib.core.ranges import closed, first_at_least


def formula(dice: Dice) -> str:
    """Dice with a d66 spelt out, and no sign in front: `1d6*10+1d6`, `7-1d6`."""
    return _spelt(dice.steps())


def without_division(table: Values) -> Values:
    """The table, moved if its dice divide onto others that give each row the same chance."""
    dice = parse_dice(table["dice"])
    steps = dice.steps()
    if "/" not in steps:
        return table
    # `(2d6+3)/2` is rolled as `2d6+3`, since numbers applied last keep the totals in order.
    end = len(steps)
    while "/" in steps[:end] and type(steps[end - 2]) is int:
        end -= 2
    if "/" in steps[:end]:
        ways = dice.totals()
        unit = _common_divisor([throws for _, throws in ways])
        sides = sum([throws for _, throws in ways]) // unit
        if sides > MOST_SIDES:
            raise InputError(f"Other tools cannot round {dice} down. Divide only once, at its end.")
        other = parse_dice(f"1d{sides}")
        ours = [total for total, throws in ways for _ in range(throws // unit)]
    else:
        other = parse_dice(_spelt(steps[:end]))
        ours = [fold([total] + steps[end:], int, arithmetic) for total in other.possible()]
    return table | {"dice": repr(other), "rows": _moved(table["rows"], ours, other.possible())}


def from_nought(table: Values) -> Values:
    """The table, with enough added to its dice and its rows that no total is below 0."""
    dice = parse_dice(table["dice"])
    if dice.lowest() >= 0:
        return table
    added = max(-dice.lowest(), -dice.modifier)
    rows = [
        row | {end: row[end] + added for end in ("low", "high") if row[end] is not None}
        for row in table["rows"]
    ]
    return table | {"dice": repr(parse_dice(f"{dice!r}+{added}")), "rows": rows}


def _moved(rows: list[Values], ours: list[int], theirs: Sequence[int]) -> list[Values]:
    """Rows on the totals that stand for theirs. One that no total reaches goes past the last."""
    reached, others = [], []
    for row in rows:
        low, high = closed((row["low"], row["high"]))
        first, after = first_at_least(ours, low), first_at_least(ours, high + 1)
        if first < after:
            reached.append(row | {"low": theirs[first], "high": theirs[after - 1]})
        else:
            others.append(row)
    return reached + [row | {"low": n, "high": n} for n, row in enumerate(others, theirs[-1] + 1)]


def _common_divisor(numbers: list[int]) -> int:
    # MicroPython has no `math.gcd`.
    divisor = 0
    for number in numbers:
        other = number
        while other:
            divisor, other = other, divisor % other
    return divisor


def _spelt(steps: Sequence[Any]) -> str:
    return _joined(fold(steps, _term, _combined))


def _term(step: Any) -> list[str]:
    """A sum is a list of terms, each with its sign."""
    if isinstance(step, tuple):
        return [f"+{step[0]}d{step[1]}"]
    return [f"+{step}"] if step else []


def _combined(left: list[str], sign: str, right: list[str]) -> list[str]:
    if sign == "+":
        return left + right
    if sign == "-":
        return left + [("-" if term[0] == "+" else "+") + term[1:] for term in right]
    return left if right == ["+1"] else [f"+{_factor(left)}{sign}{_factor(right)}"]


def _factor(terms: list[str]) -> str:
    is_bare = len(terms) == 1 and terms[0][0] == "+" and "/" not in terms[0]
    return _joined(terms) if is_bare else f"({_joined(terms)})"


def _joined(terms: list[str]) -> str:
    added = [at for at, term in enumerate(terms) if term[0] == "+"]
    if not added:
        return "0" + "".join(terms)
    first = added[0]
    return terms[first][1:] + "".join(terms[:first] + terms[first + 1 :])
