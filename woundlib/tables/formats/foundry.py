"""Foundry VTT's roll table JSON, in and out."""

from woundlib.core.compat import Any, Iterator, Values
from woundlib.core.errors import InputError
from woundlib.core.reading import whole_number
from woundlib.tables.formats.found import Above, Found
from woundlib.tables.formats.markup import html_words, tidy, unmarked, without_references
from woundlib.tables.formats.parsers import Parsers

# Foundry keeps what other tools store under `flags`. Ours hold what its own fields cannot.
FLAG = "woundbook"


def roll_tables(value: Any) -> list[Values]:
    """The roll tables in an export, a list of them, or an adventure's `tables`."""
    if isinstance(value, dict):
        value = value.get("tables", value.get("items", [value]))
    listed = value if isinstance(value, list) else []
    return [one for one in listed if isinstance(one, dict) and isinstance(one.get("results"), list)]


def read_roll_table(table: Values, parsers: Parsers, tables: list[Found]) -> Iterator[int]:
    """Add a roll table to `tables`. Yields how much work each step was, in letters."""
    above = Above()
    above.head(tidy(_text(table, "name")))
    ours = _flags(table)
    found = Found(above, "Damage" if ours.get("looked_up") else "Roll " + _text(table, "formula"))
    found.damage = tidy(_text(ours, "damage"))
    last = 0
    for result in [result for result in table["results"] if isinstance(result, dict)]:
        low, last = _range(result, last)
        name = tidy(_text(result, "name"))
        source = _text(result, "description") or _text(result, "text")
        words = html_words(without_references(source), parsers)
        if not words or name == unmarked(words):
            name, words = "", words or name
        opened = _flags(result).get("open")
        found.add(
            (None if opened == "low" else low, None if opened == "high" else last), words, name
        )
        yield len(source) + 200
    tables.append(found)


def _text(holder: Values, key: str) -> str:
    value = holder.get(key)
    return value if isinstance(value, str) else ""


def _flags(holder: Values) -> Values:
    flags = holder.get("flags")
    ours = flags.get(FLAG) if isinstance(flags, dict) else None
    return ours if isinstance(ours, dict) else {}


def _range(result: Values, last: int) -> tuple[int, int]:
    """A result's range. One with none follows the last, as wide as its weight."""
    ends = result.get("range")
    numbers = [_number(end) for end in ends] if isinstance(ends, list) else []
    whole = [number for number in numbers if number is not None]
    if whole:
        return min(whole), max(whole)
    return last + 1, last + max(1, _number(result.get("weight")) or 1)


def _number(value: Any) -> int | None:
    try:
        return whole_number(value)
    except InputError:
        return None


def roll_table(table: Values, formula: str, ends: tuple[int, int]) -> Values:
    """A table as Foundry imports it. `ends` are where open ranges stop."""
    ours = {"damage": table["damage"]} if table.get("damage") else {}
    return {
        "name": table["title"],
        "formula": formula,
        "replacement": True,
        "displayRoll": True,
        "results": [_result(row, ends) for row in table["rows"]],
        "flags": {FLAG: ours | ({} if table.get("dice") else {"looked_up": True})},
    }


def _result(row: Values, ends: tuple[int, int]) -> Values:
    opened = "low" if row["low"] is None else "high" if row["high"] is None else ""
    low = ends[0] if opened == "low" else row["low"]
    high = ends[1] if opened == "high" else row["high"]
    name = f"<strong>{_escaped(row['lead'])}</strong> " if row["lead"] else ""
    words = name + _escaped(row["text"])
    return {
        "type": "text",
        # Version 12 reads the first of these, and version 13 the second.
        "text": words,
        "description": words,
        "range": [low, high],
        "weight": high - low + 1,
        "drawn": False,
        "flags": {FLAG: {"open": opened}} if opened else {},
    }


def _escaped(text: str) -> str:
    # Foundry runs `[[...]]` and follows `@UUID[...]`, but only within one run of text.
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace("[", "<span>[</span>")
