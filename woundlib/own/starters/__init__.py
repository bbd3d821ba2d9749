"""The documents that come with the site, to play as they are or to edit. Each is a JSON file."""

import json

from woundlib.core.compat import Values
from woundlib.core.registry import GAMES

KEYS = GAMES + ("dismemberment",)


def starter(key: str) -> Values:
    """A fresh copy of one starter's document."""
    folder = __file__[: __file__.rindex("__init__")]
    with open(f"{folder}{key}.json", "rb") as file:  # noqa: PTH123 - MicroPython has no pathlib
        document: Values = json.loads(file.read().decode())
    return document


def starters() -> dict[str, Values]:
    """A fresh copy of each starter's document: `fifth`, `cairn` and `dismemberment`."""
    return {key: starter(key) for key in KEYS}
