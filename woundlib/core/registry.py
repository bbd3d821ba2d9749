"""Finds rule sets by key. Each folder of `woundlib.rules` is one, imported when it is asked for."""

import os

from woundlib.core.compat import Any
from woundlib.core.reading import named, one_of

_PACKAGE = "woundlib.rules"
# Imported by name, so that a page which opens no document never loads it.
_DOCUMENTS = "woundlib.own.documents"
# The games that come as rule documents. They travel by these keys, and are not among `keys`.
GAMES = ("fifth", "cairn")
GAME_NAMES = dict(zip(GAMES, ("Fifth edition", "Cairn")))
_known: dict[str, Any] = {}
_unlisted: list[str] = []


def add(rules: Any, *, listed: bool = True) -> None:
    """Make a rule set known by its key. One that is not `listed` stays out of `keys`."""
    _known[rules.key] = rules
    if not listed:
        _unlisted.append(rules.key)


def family(base: str) -> str:
    """What rule sets share if a character can move between them. Games count as own tables."""
    return "own" if base in GAMES else base


def knows(key: str) -> bool:
    """Whether `find` has a rule set for a key."""
    return key in _known or key in GAMES or key in keys()


def find(key: Any) -> Any:
    """The rule set with that key, or the one that plays a rule document."""
    if isinstance(key, dict):
        return _module(_DOCUMENTS).open_document(key)
    if not (isinstance(key, str) and key in _known):
        key = named("rules", one_of, key, keys() + list(GAMES))
        if key in GAMES and key not in _known:
            add(_module(_DOCUMENTS).open_game(key), listed=False)
        elif key not in _known:
            add(_module(f"{_PACKAGE}.{key}").RULES)
    return _known[key]


def _module(name: str) -> Any:
    return __import__(name, None, None, ["__name__"])


def keys() -> list[str]:
    """The key of every rule set."""
    folder = __file__[: __file__.rindex("core")] + "rules"
    names = os.listdir(folder)  # noqa: PTH208 - MicroPython has no pathlib
    folders = [name for name in names if name[0] != "_" and "." not in name]
    return sorted(set(folders + [key for key in _known if key not in _unlisted]))
