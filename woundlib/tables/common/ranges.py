"""The faces that land on a row, as people write them."""

import re

from woundlib.core.compat import Any
from woundlib.core.text import normalised
from woundlib.tables.common.memory import remembered

# (low, high), where None is an open end.
Range = Any

DIGITS = "0123456789"
# `0-3 (from -2)` is how our Markdown writes a range that crosses 0.
FROM = " (from "
_LONGEST = 48
_MOST_DIGITS = 4
_JOINS = (
    "-",
    "--",
    "~",
    "〜",
    "−",
    "‒",
    "―",
    "to",
    "thru",
    "through",
    "..",
    "...",
    "…",
    "bis",
    "à",
    "a",
)
_LISTS = (",", "/", "or", "and", "&", ",or", ",and")
_DOWN = (
    "-",
    "orless",
    "orlower",
    "orunder",
    "orbelow",
    "orfewer",
    "andunder",
    "andbelow",
    "andless",
)
_UP = ("+", "ormore", "orhigher", "orabove", "orover", "orgreater", "andup", "andover", "andabove")
# What may stand before one number: which end it leaves open, and how far it moves the other.
_BEFORE = {
    "≤": (0, 0), "<=": (0, 0), "=<": (0, 0), "upto": (0, 0), "atmost": (0, 0),
    "<": (0, -1), "under": (0, -1), "below": (0, -1), "lessthan": (0, -1),
    "≥": (1, 0), ">=": (1, 0), "=>": (1, 0), "atleast": (1, 0),
    ">": (1, 1), "over": (1, 1), "above": (1, 1), "morethan": (1, 1),
}  # fmt: skip
_MONTHS = (
    "jan feb mar mär mrz apr may mai jun jul aug sep oct okt nov dec dez ene fév avr abr ago dic"
)
_MOST_WORDS = 5
_ROOM_FOR_A_NUMBER = 12
# A digit, or a letter beyond ASCII that could be one.
_MAY_BE_A_NUMBER = re.compile("[^ -/:-~]")
_SEPARATORS = ("-", "–", "—", ":", "=", "→", "->", "|", ".", ")")


def read_range(text: str) -> Range:
    """`5`, `5–6`, `96-00`, `12+`, `≤5` or `5 or less` as (low, high), or None if it is no range."""
    return _read_range(text) if len(text) <= _LONGEST else None


@remembered
def _read_range(text: str) -> Range:
    text, is_wider, lowest = text.partition(FROM)
    if is_wider:
        ends, start = _read_range(text), _read_range(lowest)
        return ends and start and (start[0], ends[1])
    text = normalised(text).strip("()[].:%#\x01 ")
    # A program that saves a column of numbers may write 12 as 12.0.
    text = text[:-2] if text.endswith(".0") else text
    if text and not text.strip(DIGITS):
        return (_face(text), _face(text)) if len(text) <= _MOST_DIGITS else None
    numbers, between = _pieces(text)
    if not numbers or max([len(digits) for digits in numbers]) > _MOST_DIGITS:
        return None
    before, after = between[0], between[-1]
    ends = _ends(numbers, between)
    if not ends:
        return None
    if before in _BEFORE and len(numbers) == 1 and not after:
        side, step = _BEFORE[before]
        return (ends[0] + step, None) if side else (None, ends[0] + step)
    if before not in ("", "-", "+"):
        return None
    if after in _UP:
        return (ends[0], None)
    if after in _DOWN:
        return (None, ends[1])
    return None if after else ends


def _face(digits: str) -> int:
    # Percentile dice show their top face as noughts.
    return 10 ** len(digits) if digits in ("00", "000") else int(digits)


def _pieces(text: str) -> tuple[list[str], list[str]]:
    """The runs of digits, and what stands around them without its spaces."""
    numbers: list[str] = []
    between, last = [""], " "
    for letter in text:
        if letter not in DIGITS:
            between[-1] += letter.strip()
        elif last in DIGITS:
            numbers[-1] += letter
        else:
            numbers.append(letter)
            between.append("")
        last = letter
    return numbers, between


def _ends(numbers: list[str], between: list[str]) -> Range:
    low = high = -int(numbers[0]) if between[0] == "-" else int(numbers[0])
    for digits, join in zip(numbers[1:], between[1:]):
        value = _face(digits)
        if low < 0 and join in ("to-", "--"):
            value = -value
        elif join in _JOINS:
            value = 10 if digits == "0" and low > 0 else value
        elif join not in _LISTS or value != high + 1:
            return None
        if value < high:
            return None
        high = value
    return (low, high)


def leading_range(line: str) -> tuple[Range, str, bool] | None:
    """The range that starts a line, the rest of it, and whether it is more than a bare number."""
    if not _MAY_BE_A_NUMBER.search(line[:_ROOM_FOR_A_NUMBER]):
        return None
    words = line.split(None, _MOST_WORDS)
    # Every word of a range is short or has a digit, so most lines are settled by their second.
    count = 1
    while count < min(len(words), _MOST_WORDS) and _goes_on(words[count - 1], words[count]):
        count += 1
    while words and count:
        head = " ".join(words[:count])
        found = read_range(head)
        if found and not (count > 1 and head[-1] in "-–—"):
            rest = words[count:]
            marked = found[0] != found[1] or head[-1] in ".):\x01"
            if rest and rest[0] in _SEPARATORS:
                rest, marked = rest[1:], True
            return found, " ".join(rest), marked
        count -= 1
    return None


def _goes_on(last: str, word: str) -> bool:
    if last[-1] in ".):\x01":
        return False
    word = word.lower().rstrip(".):\x01")
    if word[:1] in DIGITS:
        return last[-1] not in DIGITS
    return word in _JOINS or word in ("–", "—", "or", "and") or last + word in _UP + _DOWN


def is_date(text: str) -> bool:
    """Whether a cell is what a spreadsheet makes of `1-2`: `2-Jan`, `1/2/2024` or `2024-01-02`."""
    if len(text) > _LONGEST:
        return False
    numbers, between = _pieces(normalised(text).replace("00:00:00", ""))
    words = "".join(between).strip("-/.,")
    if words:
        return bool(numbers) and (
            words == "月日" or (len(words) < 5 and words[:3] in _MONTHS.split())
        )
    return len(numbers) == 3 and between[1] == between[2] != ","


def range_text(low: int | None, high: int | None, join: str = "–") -> str:
    """A range in a spelling that `read_range` reads back."""
    if low is None or high is None:
        return f"{high} or less" if low is None else f"{low} or more"
    return str(low) if low == high else f"{low}{' to ' if low < 0 else join}{high}"
