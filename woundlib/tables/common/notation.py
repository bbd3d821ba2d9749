"""Dice among words, and the dice that a table's ranges imply."""

from woundlib.core.compat import Sequence, Values
from woundlib.core.dice import MOST_SIDES, Dice, parse_dice
from woundlib.core.errors import InputError
from woundlib.core.text import normalised
from woundlib.tables.common.formulas import formula
from woundlib.tables.common.memory import remembered
from woundlib.tables.common.ranges import DIGITS

COMMON_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100)
SIGNS = ("+", "-", "x", "*", "×", "/")
_LETTERS = set(DIGITS + "dwtкд%+-x*×/()")
_LONGEST = 40


@remembered
def dice_or_none(text: str) -> Dice | None:
    """Dice or a number."""
    if not text or text[-1] not in DIGITS + "%)" or len(text) > _LONGEST or set(text) - _LETTERS:
        return None
    try:
        return parse_dice(text)
    except InputError:
        return None


def dice_at(words: Sequence[str], at: int) -> tuple[Dice | None, int]:
    """The dice or number that starts at a word, as `1d3 + 1` does, and the index after it."""
    text = words[at]
    dice, end = dice_or_none(text), at + 1
    for index in range(at + 1, min(len(words), at + 7)):
        if text[-1:] not in SIGNS and words[index][:1] not in SIGNS:
            break
        text += words[index]
        longer = dice_or_none(text)
        if longer:
            dice, end = longer, index + 1
    return dice, end


def dice_in(text: str) -> list[Dice]:
    """The rolls that a text names."""
    text = normalised(text)
    bare = text
    # Foundry rounds down with `floor(...)`, as our division does unasked.
    for word in ("dice:", "roll ", "floor", " "):
        bare = bare.replace(word, "")
    whole = dice_or_none(bare)
    if whole:
        return [_as_digits(whole)] if whole.count() else []
    for mark in "()[]:;,.!`=_":
        text = text.replace(mark, " ")
    words = text.replace("+", " + ").replace("percentile", "d100").split()
    words = [word.strip("*") or word for word in words]
    found, at = [], 0
    while at < len(words):
        dice, at = (None, at + 1) if words[at][-1] not in DIGITS + "%" else dice_at(words, at)
        if dice and dice.count():
            found.append(_as_digits(dice))
    return found


def _as_digits(dice: Dice) -> Dice:
    """`1d6*10+1d6`, as other tools must be told a d66, is one again."""
    text = repr(dice)
    if "1d6*10" not in text:
        return dice
    for name in ("d666", "d66"):
        spelt = formula(parse_dice(name))
        text = text.replace(f"({spelt})", name).replace(spelt, name)
    short = dice_or_none(text)
    return short if short and formula(short) == formula(dice) else dice


def ends_of(rows: Sequence[Values]) -> tuple[int, int]:
    """The lowest and highest number that some rows name."""
    named = [row[end] for row in rows for end in ("low", "high") if row.get(end) is not None]
    return min(named), max(named)


def fits(dice: Dice, rows: Sequence[Values]) -> bool:
    """Whether ordered rows begin and end where dice do."""
    low, high = ends_of(rows)
    starts = dice.lowest() <= low if rows[0].get("low") is None else dice.lowest() == low
    return starts and (
        dice.highest() >= high if rows[-1].get("high") is None else dice.highest() == high
    )


def guess_dice(rows: Sequence[Values]) -> Dice | None:
    """The likeliest dice for ordered rows, if any will do."""
    low, high = ends_of(rows)
    is_open = rows[0].get("low") is None
    likely = ["d66", "d666"] if high in (66, 666) and low > 10 else []
    likely += ["2d6"] if is_open and low > 1 and high > 8 else []
    likely += [f"1d{sides}" for sides in COMMON_SIDES]
    likely += [f"{count}d{sides}" for sides in COMMON_SIDES[2:] for count in (2, 3, 4)]
    if low == 1 and 100 < high < 200:
        # Rows past 100 are for a percentile roll with a modifier.
        return parse_dice("1d100")
    if low in (0, 1) and 1 < high < MOST_SIDES:
        likely.append(f"1d{high}" if low else f"1d{high + 1}-1")
    for dice in map(parse_dice, likely):
        if fits(dice, rows):
            return dice
    return None
