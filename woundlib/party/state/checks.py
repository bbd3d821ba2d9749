"""Checks on single values, from a program's arguments or from saved JSON."""

from woundlib.core.compat import Any, Callable, json_text, randbits
from woundlib.core.errors import InputError
from woundlib.core.faults import typed
from woundlib.core.fields import Field, Text
from woundlib.core.reading import between, named, of_kind
from woundlib.core.text import quoted

LONGEST_NAME = 80
LONGEST_NOTE = 2000
_LARGEST_COUNT = 1_000_000
_DEEPEST = 23
_LARGEST_NUMBER = 1 << 53
_ID_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
_READ_IN_IDS = _ID_LETTERS + "ilou"


class _Id(Field):
    def parse(self, raw: Any) -> str:
        # Ids end up in storage keys and element ids.
        if not (isinstance(raw, str) and 0 < len(raw) <= 24) or raw.strip(_READ_IN_IDS):
            raise InputError(f"{quoted(raw)} is not 1 to 24 small letters and digits.")
        return raw


ID = _Id("").but(name="id")
NAME = Text("Name", longest=LONGEST_NAME).but(name="name")
NOTE = Text("Note", "", longest=LONGEST_NOTE, lines=True, folded=True).but(name="note")


def new_id(dice: Callable[[int], int] | None = None) -> str:
    """Eight random letters, by which a copy is known on another device."""
    faces = [dice(32) - 1 if dice else randbits(5) for _ in range(8)]
    return "".join([_ID_LETTERS[face] for face in faces])


def function(name: str, value: Any) -> Any:
    """A program's argument, if it can be called."""
    if not callable(value):
        raise InputError(f"{name}: expected a function, but found {quoted(value)}.")
    return value


def whole_from(name: str, value: Any, low: int, high: int = _LARGEST_COUNT) -> int:
    """A program's argument, if it is an int in range."""
    if type(value) is int and low <= value <= high:
        return value
    number: int = named(name, between, named(name, typed, value, int), low, high)
    return number


def list_of(name: str, items: Any, kind: Any, what: str) -> list[Any]:
    """A program's argument, if it is a list of that kind of thing."""
    expected = f"a list of {what}"
    items = of_kind(name, items, (list, tuple), expected)
    return [of_kind(name, item, kind, expected) for item in items]


def texts(value: Any) -> list[str]:
    """A list of text that can be written out again."""
    whole_letters("".join([typed(item, str) for item in typed(value, list)]))
    return list(value)


def whole_letters(text: str) -> None:
    """Refuse half of a surrogate pair, which CPython cannot encode and MicroPython can."""
    try:
        suspect = b"\xed" in text.encode()
    except UnicodeError:
        suspect = True
    if suspect and [letter for letter in text if 0xD800 <= ord(letter) < 0xE000]:
        raise InputError("it holds a broken character.")


def savable(value: Any) -> Any:
    """JSON that nothing here understands, if any save or link could hold it again."""
    level, words = [value], []
    for _ in range(_DEEPEST):
        inner: list[Any] = []
        for item in level:
            if type(item) is str:
                words.append(item)
            elif type(item) in (list, dict):
                inner += list(item) + (list(item.values()) if type(item) is dict else [])
            elif not (item is None or type(item) is bool or _is_whole(item)):
                raise InputError(f"{quoted(item)} cannot be saved.")
        level = inner
    if level:
        raise InputError("it is nested too deeply.")
    whole_letters("".join(words))
    return value


def _is_whole(value: Any) -> bool:
    return type(value) is int and abs(value) < _LARGEST_NUMBER


def canonical(value: Any) -> str:
    """Text that is the same for equal JSON, on either interpreter."""
    if isinstance(value, dict):
        return "{" + ",".join([json_text(k) + canonical(value[k]) for k in sorted(value)]) + "}"
    if isinstance(value, list):
        return "[" + ",".join([canonical(item) for item in value]) + "]"
    return json_text(value)
