"""Changes to a draft's tables that reach beyond one form. None alters what it is given."""

from woundlib.core.compat import Any, Values
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.ranges import OPEN_END, closed
from woundlib.core.text import quoted
from woundlib.own.format import schema
from woundlib.own.format.keys import key_of
from woundlib.tables.common.mending import faces_of

_HALVES = [{"low": 1, "high": 3}, {"low": 4, "high": 6}]
# What the Add buttons make. `within` is a table inside the row.
NEW_EFFECTS: dict[str, Values] = {
    "countdown": {"after": "1d4", "unit": "rounds"},
    "heals": {"after": 1, "unit": "weeks"},
    "penalty": {"amount": -1},
    "score": {"score": "STR", "amount": 1},
    "bleeding": {"amount": 1},
    "condition": {"name": "stunned"},
    "later": {"after": 1, "unit": "days"},
    "within": {"kind": "table", "dice": "1d6", "rows": _HALVES},
}


def room_for(items: list[Any], most: int, what: str) -> None:
    """Refuse one more than a list may hold."""
    if len(items) >= most:
        raise RefusedError(f"The limit is {most:,} {what}.")


def new_row(rows: list[Values], gaps: list[Any]) -> Values:
    """A row for the first number that has none."""
    room_for(rows, schema.MOST_ROWS, "rows in a table")
    ends = [end for row in rows for end in closed(faces_of(row)) if abs(end) != OPEN_END]
    face = gaps[0][0] if gaps else max(ends) + 1
    return {"low": face, "high": face}


def new_table(tables: list[Values]) -> Values:
    """An empty table with a title of its own."""
    room_for(tables, schema.MOST_TABLES, "tables")
    title = _unused("Table", [table["title"] for table in tables], 2)
    return {"title": title, "dice": "1d6", "rows": [{"low": 1, "high": 1}]}


def with_pasted(tables: list[Values], pasted: list[Values]) -> list[Values]:
    """The tables followed by some more, of which any whose title is taken gets another."""
    room_for(tables + pasted[1:], schema.MOST_TABLES, "tables")
    taken = [table["title"] for table in tables]
    for title in sorted({table["title"] for table in pasted if table["title"] in taken}):
        pasted = renamed(pasted, title, _unused(title, taken + [it["title"] for it in pasted]))
    return tables + pasted


def with_kind_of_damage(tables: list[Values], at: int) -> list[Values]:
    """A copy of a table after it, for another kind of damage."""
    room_for(tables, schema.MOST_TABLES, "tables")
    table = tables[at] | {"damage": tables[at].get("damage") or "Any other"}
    kinds = [other.get("damage", "") for other in tables if other["title"] == table["title"]]
    copy = table | {"damage": _unused("New kind", kinds)}
    return tables[:at] + [table, copy] + tables[at + 1 :]


def as_kind_of_damage(tables: list[Values], at: int) -> list[Values]:
    """A table made into one more column of the first, with its title as its kind of damage."""
    first, joining = tables[0], tables[at]
    title = first["title"]
    if not first.get("damage"):
        title = _unused("Wounds", [table["title"] for table in tables[1:]])
        tables = renamed([first | {"damage": first["title"]}] + tables[1:], first["title"], title)
    kinds = [table["damage"] for table in tables if table["title"] == title]
    column = tables[at] | {"damage": _unused(joining["title"], kinds)}
    return renamed(tables[:at] + [column] + tables[at + 1 :], joining["title"], title)


def rolled_first(tables: list[Values], title: str) -> list[Values]:
    """The tables with those of one title at the front, where the trigger rolls them."""
    front = [table for table in tables if table["title"] == title]
    return front + [table for table in tables if table["title"] != title]


def with_heading(tables: list[Values], at: int, table: Values) -> list[Values]:
    """One table with a new title, dice or kind of damage. Its other columns and links follow."""
    old, others = tables[at]["title"], tables[:at] + tables[at + 1 :]
    if table["title"] != old and table["title"] in [other["title"] for other in others]:
        raise InputError(f"Title: another table is named {quoted(table['title'])}.")
    kinds = [key_of(other.get("damage", "")) for other in others if other["title"] == old]
    if kinds and key_of(table.get("damage", "")) in kinds + [""]:
        raise InputError("Kind of damage: tables with one title each need their own.")
    if table.get("dice") != tables[at].get("dice"):
        notes = [note for note in table.get("warnings", ()) if note["kind"] != "dice"]
        table = table | {"warnings": notes}
    tables = tables[:at] + [table | {"title": old}] + tables[at + 1 :]
    return tables if table["title"] == old else renamed(tables, old, table["title"])


def without_table(tables: list[Values], at: int) -> list[Values]:
    """The other tables, with no link left to one that has gone."""
    title, rest = tables[at]["title"], tables[:at] + tables[at + 1 :]
    is_gone = title not in [table["title"] for table in rest]
    return [_relinked(table, title, "") for table in rest] if is_gone else rest


def renamed(tables: list[Values], old: str, new: str) -> list[Values]:
    """A title changed wherever it stands."""
    tables = [_relinked(table, old, new) for table in tables]
    return [table | {"title": new} if table["title"] == old else table for table in tables]


def _relinked(holder: Values, old: str, new: str) -> Values:
    if holder.get("table") == old:
        return holder | {"table": new}
    changed: Values = {}
    for name in ("rows", "effects", "fail", "pass"):
        if holder.get(name):
            kept = [inner for inner in holder[name] if new or inner.get("table") != old]
            changed[name] = [_relinked(inner, old, new) for inner in kept]
    if "worse" in holder:
        changed["worse"] = _relinked(holder["worse"], old, new)
    return holder | changed if changed else holder


def _unused(stem: str, taken: list[str], start: int = 1) -> str:
    keys = [key_of(name) for name in taken]
    names = [f"{stem} {count}" if count > 1 else stem for count in range(start, len(taken) + 3)]
    return next(name for name in names if key_of(name) not in keys)
