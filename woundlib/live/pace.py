"""How long a phone waits before it sends, asks or tries again. Times are in seconds."""

from woundlib.core.compat import Sequence

# What the public relay takes from one address in a day, which it counts from midnight UTC.
ALLOWANCE = 250
DAY = 86_400
# The first change after a pause goes at once, and those that follow wait this long after it.
GAP = 9.0
# At a table that is using its allowance too fast, each change waits this long for company.
_SLOW_WAIT, _LAST_WAIT, _LAST_FEW = 59.0, 180.0, 3
# Shares of the allowance. A table is busy if it could not go on giving each change a message. It
# still may while it has spent little, and no table may once nearly all is spent.
_BUSY_AT_ONCE, _BUSY_HOURLY = 0.18, 0.24
_SPENT_AT_ONCE, _SPENT_HOURLY = 0.12, 0.18
_NEARLY_ALL = 0.8
# How long a relay takes to give all that it has kept, and a message that was overtaken to come.
SETTLING = 2.0
# A tab that closes while it sends holds the others up for no longer than this.
LEASE = 15.0
# ntfy takes 60 requests at once from an address, and then one in this time.
REFILL = 5.0
PIECES_AT_ONCE = 24
LONGEST_RETRY = 60.0


def is_slow(used: int, changes: int, allowance: int, hours: float) -> bool:
    """Whether a table that has `used` so many messages for so many changes must send less often."""
    if not allowance or used >= _NEARLY_ALL * allowance:
        return bool(allowance)
    is_busy = changes > (_BUSY_AT_ONCE + _BUSY_HOURLY * hours) * allowance
    return is_busy and used > (_SPENT_AT_ONCE + _SPENT_HOURLY * hours) * allowance


def slow_wait(used: int, allowance: int) -> float:
    """How long a change waits at a slow table. The last few messages must last the evening."""
    return _LAST_WAIT if used >= allowance - _LAST_FEW else _SLOW_WAIT


def retry_wait(failures: int) -> float:
    """After the relay has refused or failed that many times in a row."""
    return min(REFILL * (1 << min(failures - 1, 4)), LONGEST_RETRY)


def ask_wait(asks: int) -> float:
    """After that many asks have left something lacking."""
    return min(10.0 * 3 ** min(asks - 1, 5), 1800.0) if asks else 0.0


def answer_wait(rank: int) -> float:
    """The GM, whose rank is 0, answers at once. The others wait to hear whether anyone has."""
    return 1.0 + 2.0 * rank if rank else 0.0


def used_today(counts: Sequence[Sequence[int]], now: float) -> tuple[int, int]:
    """The messages and the changes in those [day, messages, changes] that are today's."""
    today = [it for it in counts if it[0] == int(now // DAY)]
    return sum([it[1] for it in today]), sum([it[2] for it in today])
