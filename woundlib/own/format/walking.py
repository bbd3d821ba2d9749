"""Finds what lies within a document's tables: their effects, and the tables that they lead to."""

from woundlib.core.compat import Callable, Values


def effects_in(holder: Values) -> list[Values]:
    """Every effect of a table, a row or an effect, at any depth."""
    found = [holder] if "kind" in holder else []
    for part in ("rows", "effects", "fail", "pass"):
        for inner in holder.get(part, ()):
            found += effects_in(inner)
    return found + (effects_in(holder["worse"]) if "worse" in holder else [])


def titles_named(table: Values) -> list[str]:
    """The titles of the tables that a table's rows lead to."""
    return [effect["table"] for effect in effects_in(table) if "table" in effect]


def titles_reached(
    tables: list[Values], named: Callable[[int], list[str]], location: str = ""
) -> list[str]:
    """The titles that a hit can come to. `named(at)` is a table's own links."""
    reached = [tables[0]["title"]] + ([location] if location else [])
    for title in reached:
        for at in [at for at, table in enumerate(tables) if table["title"] == title]:
            reached += [other for other in set(named(at)) if other not in reached]
    return reached
