"""Tables: the data that procedures read and that the rule pages print."""

from woundlib.core.compat import Any, Sequence
from woundlib.core.dice import Dice, parse_dice, pool_of
from woundlib.core.errors import InputError
from woundlib.core.ranges import Coverage, band, closed, first_at_least
from woundlib.core.text import sentence, signed


class Row:
    """One row. `faces` is the range that lands on it, and None leaves an end open.

    `text` says what it does, and `notes` are further (label, text) pairs. A group may change any
    of these, and `declared` keeps them as the rule set gave them.
    """

    def __init__(
        self,
        key: Any,
        name: str,
        faces: tuple[int | None, int | None] | None = None,
        text: str = "",
        notes: Sequence[tuple[str, str]] = (),
    ) -> None:
        self.key = key
        self.name = name
        self.faces = faces
        self.text = text
        self.notes = notes
        self.declared = (name, text, notes)

    def mention(self) -> str:
        """Its name, for the middle of a sentence."""
        return mid_sentence(self.name)

    def is_renamed(self) -> bool:
        """Whether a group has given it a name of its own."""
        return self.name != self.declared[0]

    def own_words(self, label: str = "") -> str:
        """A group's sentences for its text, or for the note with that label. "" if there are none.

        They stand for every paraphrase of the author's words as well.
        """
        if not label:
            return "" if self.text == self.declared[1] else sentence(self.text)
        for note, declared in zip(self.notes, self.declared[2]):
            if note[0] == label and note != declared:
                return sentence(note[1])
        return ""

    def covers(self, value: int) -> bool:
        """Whether a face, or a score, lands on this row."""
        if self.faces is None:
            return False
        low, high = self.faces
        return (low is None or low <= value) and (high is None or value <= high)

    def band(self) -> str:
        """Its faces in print: `7`, `5–6`, `5+` or `5 or less`."""
        return "" if self.faces is None else band(*self.faces)


class Table:
    """Rows under a title. `dice` lists what it is rolled on, the usual first.

    Each of `dice` is the sides of one die, `Dice` or notation, and a lone one needs no list. Rows
    that overlap, or that leave a total of the dice out, are an InputError. The GM may replace a
    roll on a `replaceable` table. `heading` names the column of faces where that is not a die.
    `cites` has the keys of the tables whose rows these rows mention by name.
    """

    def __init__(
        self,
        key: str,
        title: str,
        rows: Sequence[Row],
        dice: Any = (),
        *,
        heading: str = "",
        replaceable: bool = False,
        cites: Sequence[str] = (),
    ) -> None:
        self.key = key
        self.title = title
        self.rows = rows
        each = [dice] if isinstance(dice, (int, str, Dice)) else dice
        listed = [_as_listed(one) for one in each]
        self.dice: Sequence[Any] = listed if isinstance(each, list) else tuple(listed)
        self.heading = heading
        self.replaceable = replaceable
        self.cites = cites
        self.keys = tuple([row.key for row in rows])
        self._by_key = {row.key: row for row in rows}
        ranged = [row for row in rows if row.faces]
        self._check([row.faces for row in ranged])
        # With a `key`, MicroPython would call it at every comparison.
        order = sorted([(_top(row), at) for at, row in enumerate(ranged)])
        self._ordered = [ranged[at] for _, at in order]
        self._tops = [top for top, _ in order]

    def __getitem__(self, key: Any) -> Row:
        return self._by_key[key]

    def subject(self) -> str:
        """What a roll on it decides, as it is named within a sentence."""
        return self.title.lower()

    def at(self, value: int) -> Row:
        """The row that holds a face, or a score."""
        place = first_at_least(self._tops, value)
        if place < len(self._tops) and self._ordered[place].covers(value):
            return self._ordered[place]
        raise LookupError(f"{self.key} has no row for {value}")

    def landing(self, total: int) -> Row:
        """The row that any total takes: the end row past either end, the next up between two."""
        return self._ordered[min(first_at_least(self._tops, total), len(self._tops) - 1)]

    def rolled_on(self, dice: Any = 0) -> Dice:
        """One of the table's `dice`, or the usual one, as `Dice`."""
        dice = _as_listed(dice or self.dice[0])
        return dice if isinstance(dice, Dice) else pool_of(1, dice)

    def dice_name(self, dice: Any = 0, modifier: int = 0) -> str:
        """One of the table's `dice`, or the usual one, in print: `d20`, `2d6` or `d20+2`."""
        dice = _as_listed(dice or self.dice[0])
        name = str(dice) if isinstance(dice, Dice) else f"d{dice}"
        return name + (signed(modifier) if modifier else "")

    def ways(self, dice: Any = 0, modifier: int = 0) -> list[tuple[Any, int]]:
        """Each row's key, and how many throws land on it."""
        ways = dict.fromkeys(self.keys, 0)
        for total, throws in self.rolled_on(dice).totals():
            ways[self.landing(total + modifier).key] += throws
        return [(key, ways[key]) for key in self.keys]

    def _check(self, ranges: Sequence[Any]) -> None:
        faults = [f"{band(*ends)} runs backwards." for ends in ranges if _backwards(*closed(ends))]
        covers = [Coverage(ranges, self.rolled_on(dice)) for dice in self.dice]
        overlaps = (covers[0] if covers else Coverage(ranges)).overlaps
        faults += [f"rows overlap at {band(*ends)}." for ends in overlaps]
        for at, cover in enumerate(covers):
            name = self.dice_name(self.dice[at])
            faults += [f"there is a gap: no row for {band(*gap)} on {name}." for gap in cover.gaps]
        if faults:
            raise InputError(*[f"{self.title}: {fault}" for fault in faults])


def mid_sentence(name: str) -> str:
    """A name without its capital, unless it has others. MicroPython can lower only ASCII."""
    letters = name.encode()
    small = letters.lower()
    return small.decode() if small[1:] == letters[1:] else name


def _as_listed(dice: Any) -> int | Dice:
    """One plain die as its number of sides, and anything else as `Dice`."""
    if type(dice) is int:
        return dice
    read = dice if isinstance(dice, Dice) else parse_dice(dice)
    return read.terms[0][1] if read.terms and read == pool_of(1, read.terms[0][1]) else read


def _backwards(low: int, high: int) -> bool:
    return low > high


def _top(row: Row) -> int:
    return closed(row.faces or (None, None))[1]
