"""Lays a document's tables out as `Table`s that can be rolled, gaps and overlaps included."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.dice import parse_dice
from woundlib.core.ranges import Coverage, band, closed
from woundlib.core.table import Row, Table
from woundlib.own.format.keys import key_of
from woundlib.own.format.names import full_title, name_and_text
from woundlib.own.play.leads import leads_in_words

_NO_ROW = {"name": "No row", "text": "The table has a gap here. Roll again, or let the GM rule."}


class OwnRow(Row):
    """A row, and what its document has `given` for it. `origin` is its table and its range."""

    def __init__(self, key: int, faces: Any, given: Values, table: str) -> None:
        name, text = name_and_text(given)
        leads = leads_in_words(given)
        notes = [("Then", leads)] if leads else []
        if "worse" in given:
            worse = f"{_joined(given['worse'])} {leads_in_words(given['worse'])}".strip()
            notes.append(("If it is rolled again", worse))
        super().__init__(key, name, faces, text, notes)
        self.given = given
        self.origin = f"{table} {band(given.get('low'), given.get('high'))}"


class OwnTable(Table):
    """`name` is its title in the document, and `kind` its kind of damage, if it is for one.

    Where rows overlap the first stands, and a gap gets a row that says so.
    """

    def __init__(self, key: str, given: Values) -> None:
        self.given = given
        self.name: str = given.get("title", "")
        self.kind = key_of(given.get("damage", ""))
        title = full_title(given)
        dice = parse_dice(given["dice"]) if "dice" in given else None
        self.coverage = Coverage([(row.get("low"), row.get("high")) for row in given["rows"]], dice)
        laid = _laid_out(given["rows"], self.coverage.gaps)
        rows = [OwnRow(place, faces, row, title) for place, (faces, row) in enumerate(laid, 1)]
        super().__init__(
            key, title, rows, dice or (), heading="" if dice else "Damage", replaceable=True
        )

    def __getitem__(self, key: Any) -> Any:
        return self.rows[key - 1]

    def subject(self) -> str:
        return "row"

    def _check(self, ranges: Sequence[Any]) -> None:
        """A table that needs mending still rolls; only its odds wait."""


def _joined(words: Values) -> str:
    return ". ".join([words[part] for part in ("name", "text") if part in words])


def _laid_out(rows: list[Values], gaps: Sequence[Any]) -> list[tuple[Any, Values]]:
    laid: list[tuple[Any, Values]] = []
    waiting, reached = list(gaps)[::-1], None
    for row in rows:
        ends = (row.get("low"), row.get("high"))
        low, high = closed(ends)
        while waiting and waiting[-1][0] < low:
            gap = waiting.pop()
            if reached is not None:
                laid.append((gap, _NO_ROW | {"low": gap[0], "high": gap[1]}))
        if reached is None or high > reached:
            laid.append((ends if reached is None or low > reached else (reached + 1, ends[1]), row))
            reached = high
    return laid
