"""What follows from a draft's tables: chances, warnings and links. Each is found once a change."""

from woundlib.core.compat import Any, Values
from woundlib.core.dice import parse_dice
from woundlib.core.errors import InputError
from woundlib.core.ranges import closed, first_at_least
from woundlib.odds.chance import Chance
from woundlib.odds.rows import modifier_needed
from woundlib.own.format.walking import titles_named
from woundlib.tables.common.mending import faces_of, warnings

# What the reader noticed in the pasted text, and cannot be found again from the table.
NOTES = ("dice", "unread")


class Throws:
    """How many throws of some dice give each range of totals."""

    def __init__(self, notation: str) -> None:
        self.notation = notation
        self._totals: list[int] = []
        self._below = [0]
        try:
            counted = parse_dice(notation).totals()
        except InputError:
            counted = []
        for total, throws in counted:
            self._totals.append(total)
            self._below.append(self._below[-1] + throws)

    def chance(self, row: Values) -> Chance | str | None:
        """The chance of a row's range, unless the dice have too many totals to count."""
        low, high = closed(faces_of(row))
        first, after = first_at_least(self._totals, low), first_at_least(self._totals, high + 1)
        if self._totals and (
            needed := modifier_needed((low, high), self._totals[0], self._totals[-1])
        ):
            return needed
        ways = self._below[after] - self._below[first]
        return Chance(ways, self._below[-1]) if self._totals else None


class Facts:
    """Works out a draft's chances, warnings and links, and caches them.

    The cache goes by identity, which is enough because a draft never changes a part in place.
    """

    def __init__(self) -> None:
        self._throws: dict[str, Throws] = {}
        self._known: dict[str, tuple[Values, Any]] = {}

    def chance(self, table: Values, row: Values) -> Chance | str | None:
        """A row's chance, if its table has dice."""
        dice = table.get("dice")
        if dice and dice not in self._throws:
            self._throws[dice] = Throws(dice)
        return self._throws[dice].chance(row) if dice else None

    def warnings(self, table: Values, path: list[Any]) -> list[Values]:
        """What is amiss with the ranges of the table at a path."""
        found: list[Values] = self._remembered(f"warnings {path}", table, warnings)
        return found

    def leads_to(self, tables: list[Values], at: int) -> list[str]:
        """The titles that one table's rows name."""
        found: list[str] = self._remembered(f"links {at}", tables[at], titles_named)
        return found

    def _remembered(self, key: str, table: Values, find: Any) -> Any:
        if key not in self._known or self._known[key][0] is not table:
            self._known[key] = (table, find(table))
        return self._known[key][1]
