"""What a rule set says about a fight that a trial plays."""

from woundlib.core.compat import Any, Callable

_KNOCKED_OUT = ("unconscious", "dying", "helpless", "paralysed", "incapacitated")


def _is_down(who: Any) -> bool:
    return who.hp <= 0 or bool([name for name in who.all_conditions() if name in _KNOCKED_OUT])


class Combat:
    """`down(who)` says who is out of the fight, and `words` says that for the reader.

    `after_hit` is a procedure `(who, ask, damage)` for a roll that the rules leave the GM to call.
    `heeds_rounds(who)` is only for speed: while it is false, a new round must change nothing.
    """

    def __init__(
        self,
        down: Callable[[Any], Any] = _is_down,
        words: str = "Down is 0 HP or less, or knocked out.",
        *,
        after_hit: Callable[..., None] | None = None,
        heeds_rounds: Callable[[Any], Any] = lambda _: True,
    ) -> None:
        self.down = down
        self.words = words
        self.after_hit = after_hit
        self.heeds_rounds = heeds_rounds
