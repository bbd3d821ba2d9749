"""Tables: the data that procedures read and that the rule pages print."""

from woundlib.core.compat import Any, Sequence


class Row:
    """One row. `faces` is the range that lands on it, and None leaves the top open.

    `text` says what it does, and `notes` are further (label, text) pairs.
    """

    def __init__(
        self,
        key: Any,
        name: str,
        faces: tuple[int, int | None] | None = None,
        text: str = "",
        notes: Sequence[tuple[str, str]] = (),
    ) -> None:
        self.key = key
        self.name = name
        self.faces = faces
        self.text = text
        self.notes = notes

    def covers(self, value: int) -> bool:
        """Whether a face, or a score, lands on this row."""
        if self.faces is None:
            return False
        low, high = self.faces
        return low <= value and (high is None or value <= high)

    def band(self) -> str:
        """Its faces in print: `7`, `5–6` or `5+`."""
        if self.faces is None:
            return ""
        low, high = self.faces
        if high is None:
            return f"{low}+"
        return str(low) if low == high else f"{low}–{high}"


class Table:
    """Rows under a title. `dice` lists the sizes of die that it is rolled on, the usual first.

    The GM may replace a roll on a `replaceable` table. `heading` names the column of faces
    where that is not a die.
    """

    def __init__(
        self,
        key: str,
        title: str,
        rows: Sequence[Row],
        dice: Sequence[int] = (),
        *,
        heading: str = "",
        replaceable: bool = False,
    ) -> None:
        self.key = key
        self.title = title
        self.rows = rows
        self.dice = dice
        self.heading = heading
        self.replaceable = replaceable
        self.keys = tuple([row.key for row in rows])

    def __getitem__(self, key: Any) -> Row:
        return self.rows[self.keys.index(key)]

    def at(self, value: int) -> Row:
        """The row that a face, or a score, lands on."""
        for row in self.rows:
            if row.covers(value):
                return row
        raise LookupError(f"{self.key} has no row for {value}")
