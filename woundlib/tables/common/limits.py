"""How much can be read: no more than a rule document can hold."""

from woundlib.core.errors import InputError
from woundlib.own.format import heading, schema

MOST_LETTERS = 5_000_000
MOST_TABLES = schema.MOST_TABLES
MOST_ROWS = schema.MOST_ROWS
MOST_ROWS_IN_ALL = schema.MOST_ROWS_IN_ALL
MOST_EFFECTS = schema.MOST_EFFECTS
LONGEST_ROW = heading.LONGEST_TEXT
MOST_COLUMNS = 120
LONGEST_NAME = 60


def at_most(most: int, count: int, what: str) -> None:
    """Refuse what is past a limit."""
    if count > most:
        raise InputError(f"That is more than the limit of {most:,} {what}. Bring a part of it.")
