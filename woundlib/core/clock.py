"""Lengths of game time. Every clock counts seconds, so that any move of time can run it down."""

from woundlib.core.text import counted

ROUND = 6
MINUTE = 60
TURN = 10 * MINUTE
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
MOST_DAYS = 9999
LONGEST = MOST_DAYS * DAY
UNITS = ("rounds", "turns", "minutes", "hours", "days", "weeks", "months")
# Lengths that no clock runs down: the table says when each fight or game night is over.
COUNTED = ("fights", "sessions")
_SECONDS = dict(zip(UNITS, (ROUND, TURN, MINUTE, HOUR, DAY, WEEK, MONTH)))


def seconds_in(count: int, unit: str) -> int:
    """A length in seconds, at least 1. A count of rounds also covers the rest of this round."""
    return max(1, min((count + (unit == "rounds")) * _SECONDS[unit], LONGEST))


def units_in(seconds: int, unit: int) -> int:
    """How many of a `unit` there are in `seconds`, rounded up."""
    return -(-seconds // unit)


def length(count: object, unit: str) -> str:
    """`1 round`, `3 weeks` or `1d4 days`."""
    noun = "game nights" if unit == "sessions" else unit
    return f"{count} {noun[:-1] if count == 1 else noun}"


def remaining(seconds: int) -> str:
    """`2 more rounds` or `3 days left`."""
    left = time_left(seconds)
    return left if "round" in left else left + " left"


def time_left(seconds: int) -> str:
    """A clock in the unit that the table would count it in."""
    if seconds <= ROUND:
        return "this round"
    if seconds <= 3 * MINUTE:
        return counted(units_in(seconds, ROUND) - 1, "more round")
    if seconds <= 2 * HOUR - TURN:
        return counted(units_in(seconds, MINUTE), "minute")
    if seconds <= DAY - HOUR:
        return counted(units_in(seconds, HOUR), "hour")
    return counted(units_in(seconds, DAY), "day")
