"""One line of a character's history."""

from woundlib.core.compat import Any
from woundlib.core.errors import InputError
from woundlib.core.faults import typed
from woundlib.core.fields import Number, Text
from woundlib.party.state.checks import texts, whole_from
from woundlib.party.state.frozen import Frozen

MOST_HISTORY_LINES = 200
LAST_DAY = 999_999
DAY = Number("Day", low=1, high=LAST_DAY).but(name="day")
CAUSE = Text("Cause", "", longest=120).but(name="cause")
WOUND, WORSE, EASED, HEALED, SCAR = "wound", "worse", "eased", "healed", "scar"
DIED, REVIVED, SCORE, LEVEL = "died", "revived", "score", "level"
_WORDS = {
    WOUND: "{}",
    WORSE: "Worsened: {}",
    EASED: "Eased: {}",
    HEALED: "Healed: {}",
    SCAR: "For good: {}",
    DIED: "Died",
    REVIVED: "Came back to life",
    SCORE: "For good: {}",
    LEVEL: "Advanced: {}",
}
_PUBLIC = 5


class HistoryLine(Frozen):
    """What happened on a `day`. Its `number` stays the same when older lines are dropped.

    Events name a line by its `id`, which stays the same when an earlier line is struck out too.
    `wound` is the id of the wound that it is about, and `told` says that a recap has had it.
    """

    wound = 0
    told = False

    def __init__(self, number: int, day: int, kind: str, title: str = "", cause: str = "") -> None:
        self.number = self.id = number
        self.day = day
        self.kind = kind
        self.title = title
        self.cause = cause

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HistoryLine) and self.dump() == other.dump()

    def __hash__(self) -> int:
        return self.number

    def __repr__(self) -> str:
        return f"HistoryLine{tuple(self.dump())!r}"

    def words(self) -> str:
        """What happened, without the day or the cause."""
        return _WORDS[self.kind].format(self.title)

    def __str__(self) -> str:
        return f"Day {self.day}: {self.words()}" + (f" ({self.cause})" if self.cause else "")

    def dump(self) -> list[Any]:
        """The line as plain JSON."""
        return [self.number, self.day, self.kind, self.title, self.cause]

    def saved(self) -> list[Any]:
        """`dump`, with what only events need."""
        return self.dump() + [self.id, self.wound, self.told]

    @classmethod
    def restore(cls, saved: Any) -> "HistoryLine":
        """The line that `dump` or `saved` wrote."""
        more = [type(it) for it in typed(saved, list)[_PUBLIC:]]
        is_whole = len(saved) >= _PUBLIC and more in ([], [int, int, bool])
        if not is_whole or texts(saved[2:_PUBLIC])[0] not in _WORDS:
            raise InputError("it is a number, a day, a kind of event, a title and a cause.")
        number, day = whole_from("number", saved[0], 1), whole_from("day", saved[1], 1, LAST_DAY)
        line = cls(number, day, *saved[2:_PUBLIC])
        if more:
            line.id, line.wound, line.told = saved[_PUBLIC:]
        return line
