"""How long a phone waits before it sends, asks or tries again. Times are in seconds."""

from woundlib.core.compat import Values

# What the public relay takes from one address in a day, which it counts from midnight UTC.
ALLOWANCE = 250
DAY = 86_400
# The first change after a pause goes at once, and those that follow wait this long after it.
GAP = 8.0
# At a table that is using its allowance too fast, each change waits this long for company.
SLOW_WAIT = 57.0
# An evening may use this share of the allowance at once, and this much more in each hour.
_FIRST_SHARE, _HOURLY_SHARE, _LAST_SHARE = 0.3, 0.2, 0.8
# How long a relay takes to give all that it has kept, and a message that was overtaken to come.
SETTLING = 2.0
# A tab that closes while it sends holds the others up for no longer than this.
LEASE = 15.0
# ntfy takes 60 requests at once from an address, and then one in this time.
REFILL = 5.0
PIECES_AT_ONCE = 24


def is_slow(used: int, allowance: int, seconds: float) -> bool:
    """Whether a table that has `used` so many messages in so long must send less often."""
    share = min(_LAST_SHARE, _FIRST_SHARE + _HOURLY_SHARE * seconds / 3600)
    return 0 < allowance * share <= used


def retry_wait(failures: int) -> float:
    """After the relay has refused or failed that many times in a row."""
    return min(REFILL * (1 << min(failures - 1, 4)), 60.0)


def ask_wait(asks: int) -> float:
    """After that many asks have left something lacking."""
    return min(10.0 * 3 ** min(asks - 1, 5), 1800.0) if asks else 0.0


def answer_wait(rank: int) -> float:
    """The GM, whose rank is 0, answers at once. The others wait to hear whether anyone has."""
    return 1.0 + 2.0 * rank if rank else 0.0


def used_today(counts: list[Values], now: float) -> int:
    """The sum of those [day, count] pairs that are today's."""
    return sum([it["used"][1] for it in counts if it["used"][0] == int(now // DAY)])
