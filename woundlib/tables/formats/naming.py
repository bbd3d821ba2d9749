"""A found table's title and dice, from its headings and the words above it."""

from woundlib.core.compat import Values
from woundlib.core.dice import Dice, parse_dice
from woundlib.core.text import normalised
from woundlib.tables.common.letters import words_in
from woundlib.tables.common.limits import LONGEST_NAME
from woundlib.tables.common.mending import in_order, warning
from woundlib.tables.common.notation import COMMON_SIDES, dice_in, ends_of, fits, guess_dice
from woundlib.tables.formats.columns import names_a_roll
from woundlib.tables.formats.found import Found

_LOOKED_UP = ("damage", "dmg", "hp", "lost", "excess", "overflow")
_LONGEST_TITLE = 100
_CHAT = words_in("here here's it it's is i i've we this these below follows following enjoy")


def named_table(found: Found) -> tuple[Values, bool] | None:
    """A table with no effects yet, and whether it is surely rolled on. None if it surely is not."""
    rows = _between_thresholds(in_order(found.rows))
    if len(rows) < (1 if names_a_roll(found.faces) else 2) or not any(row["text"] for row in rows):
        return None
    dice = _named_dice(found, rows)
    is_looked_up = not dice and any(word in _LOOKED_UP for word in normalised(found.faces).split())
    is_sure = bool(dice or is_looked_up or names_a_roll(found.faces))
    notes = [
        warning("unread", f"This line has no range, so it is left out: “{line[:80]}”")
        for line in found.unread[:10]
    ]
    if not dice:
        dice = None if is_looked_up else guess_dice(rows)
        has_spans = any(row["low"] != row["high"] for row in rows)
        is_enough = has_spans or len(rows) > 2 or not found.is_list
        if not (is_sure or (dice and is_enough) or _is_scale(rows)):
            return None
        how = f"{dice} is guessed from the ranges" if dice else "the row is looked up by damage"
        notes.append(warning("dice", f"No dice are named, so {how}."))
        is_sure = (
            is_sure or has_spans or (dice is not None and dice.terms[0][1] in COMMON_SIDES[2:])
        )
    table = {"title": _title(found), "dice": dice and repr(dice), "rows": rows, "warnings": notes}
    return table | ({"damage": found.damage} if found.damage else {}), is_sure


def _between_thresholds(rows: list[Values]) -> list[Values]:
    """`1+`, `6+` and `11+` each end where the next begins, and `≤5` and `≤10` likewise."""
    pairs = list(zip(rows, rows[1:]))
    if all(a["high"] is None and b["high"] is None and a["low"] < b["low"] for a, b in pairs):
        return [a | {"high": b["low"] - 1} for a, b in pairs] + rows[-1:]
    if all(a["low"] is None and b["low"] is None and a["high"] < b["high"] for a, b in pairs):
        return rows[:1] + [b | {"low": a["high"] + 1} for a, b in pairs]
    return rows


def _is_scale(rows: list[Values]) -> bool:
    """Whether three or more ranges follow one another, as years and page numbers seldom do."""
    pairs = list(zip(rows, rows[1:]))
    follow = [a for a, b in pairs if a["high"] is not None and a["high"] + 1 == b["low"]]
    return 2 <= len(follow) >= len(pairs) - 1 and ends_of(rows)[0] <= 100


def _named_dice(found: Found, rows: list[Values]) -> Dice | None:
    for dice in dice_in(found.faces)[:1]:
        low, high = ends_of(rows)
        is_from_nought = dice.lowest() == 1 and (low, high) == (0, dice.highest() - 1)
        return parse_dice(f"{dice!r}-1") if is_from_nought and rows[0]["low"] == 0 else dice
    near = [found.column] + list(reversed(found.lines)) + [found.heading]
    named = [(dice, line) for line in near for dice in dice_in(line)]
    for dice, _ in named:
        if fits(dice, rows):
            return dice
    low, high = ends_of(rows)
    for dice, line in named:
        is_told = len(line.split()) <= 3 or dice in dice_in(
            " ".join(line.lower().partition("roll")[2].split()[:2])
        )
        starts = rows[0]["low"] is None or abs(dice.lowest() - low) <= 1
        if is_told and starts and high <= 3 * dice.highest():
            return dice
    return None


def _title(found: Found) -> str:
    """The last short line above the table, or else its heading, or else its column's."""
    short = [line for line in found.lines if len(line) <= LONGEST_NAME and line[-1:] not in ".,;"]
    short = [line for line in short if line not in found.asides and not _is_chat(line)]
    short = [
        line for line in short if not _is_header(line) and (not found.heading or line[-1:] != ":")
    ]
    for text in list(reversed(short[-1:])) + [found.heading, found.column]:
        words = [word for word in text.split() if not (word[0] == "(" and dice_in(word))]
        title = " ".join(words[1:] if words[:1] == ["Table:"] else words).rstrip(": ")
        if title:
            return title[:_LONGEST_TITLE].strip()
    return ""


def _is_chat(line: str) -> bool:
    """Whether a line is like `Here it is`."""
    return bool(_CHAT & {word.strip(":!?") for word in normalised(line).replace("’", "'").split()})


def _is_header(line: str) -> bool:
    """Whether a line is `d8 Result`, or an instruction, and so no title."""
    words = normalised(line).split()
    return not words or names_a_roll(words[0]) or words in (["result"], ["effect"])
