"""Values as people type them. Each error here ends a sentence that begins with a field's name."""

from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.errors import NOT_A_CHOICE, InputError
from woundlib.core.text import MINUS, advice, as_key, normalised, number, quoted

_LONGEST_NUMBER = 40
_MOST_UNKNOWN_NAMES = 10


def with_clean_keys(given: Any) -> Values:
    """A JSON object with `Max HP` turned into `max_hp`."""
    if not isinstance(given, dict):
        raise InputError(f"expected an object with names and values, but found {quoted(given)}.")
    clean = {}
    for raw, value in given.items():
        if not isinstance(raw, str):
            raise InputError(f"a name must be text, and {quoted(raw)} is not.")
        key = as_key(raw)
        if key in clean:
            raise InputError(f"{quoted(key)} is given twice.")
        clean[key] = value
    return clean


def unknown_names(given: Values, names: Sequence[str]) -> list[str]:
    """A fault for each of the first few keys that are not among `names`."""
    unknown = sorted([key for key in given if key not in names])[:_MOST_UNKNOWN_NAMES]
    return [f"unknown name {quoted(key)}; {advice(key, names)}" for key in unknown]


def of_kind(name: str, value: Any, kind: Any, what: str) -> Any:
    """A program's argument, if it is an instance of `kind`. `what` says so in words."""
    if not isinstance(value, kind):
        raise InputError(f"{name}: expected {what}, but found {quoted(value)}.")
    return value


def named(name: str, read: Callable[..., Any], *arguments: Any) -> Any:
    """What `read` makes of some arguments. Any complaint begins with `name`."""
    try:
        return read(*arguments)
    except InputError as error:
        raise InputError(*error.at(name)) from None


def whole_number(raw: Any) -> int:
    """`3`, `3.0`, `"+3"` or `" − 3 "`."""
    if type(raw) is int:
        return raw
    not_blank(raw)
    if type(raw) in (str, float) and len(str(raw)) <= _LONGEST_NUMBER:
        whole, _, fraction = normalised(str(raw)).partition(".")
        digits = whole[1:].strip() if whole[:1] in "+-" else whole
        if digits and not digits.strip("0123456789") and fraction in ("", "0", "00"):
            return -int(digits) if whole[0] == "-" else int(digits)
    raise InputError(f"{quoted(raw)} is not a whole number.")


def read_seed(raw: Any) -> int:
    """A seed, which may be far longer than any other number: people paste timestamps."""
    seed = whole_number(raw)
    if abs(seed) >= 10**_LONGEST_NUMBER:
        raise InputError(f"it has more than {_LONGEST_NUMBER} digits.")
    return seed


def one_of(raw: Any, options: Sequence[Any]) -> Any:
    """The option that somebody meant."""
    if type(raw) in (str, int) and raw in options:
        return raw
    not_blank(raw)
    if options and type(options[0]) is int:
        meant: Any = whole_number(without_d(raw))
    else:
        meant = as_key(raw) if isinstance(raw, str) else None
    if meant not in options:
        raise InputError(quoted(raw) + NOT_A_CHOICE + advice(raw, options))
    return meant


def some_of(raw: Any, options: Sequence[str]) -> tuple[str, ...]:
    """The options in a list, or in text with commas."""
    items = [item for item in raw.split(",") if item.strip()] if isinstance(raw, str) else raw
    if not isinstance(items, (list, tuple)):
        raise InputError(f"{quoted(raw)} is not a list.")
    return tuple(sorted({one_of(item, options) for item in items}))


def between(value: int, low: int, high: int) -> int:
    """The value, if it is in range."""
    if not low <= value <= high:
        shown = number(value) if abs(value) < 10**12 else "that"
        bounds = f"{low:,} to {high:,}".replace("-", MINUS)
        raise InputError(f"{shown} is out of range; use {bounds}.")
    return value


def without_d(raw: Any) -> Any:
    """`d8` and `1d8` as `8`."""
    if isinstance(raw, str):
        count, is_die, sides = normalised(raw).partition("d")
        if is_die and sides and count.strip() in ("", "1"):
            return sides
    return raw


def not_blank(raw: Any) -> None:
    """Refuse an empty field, which must never pass for 0."""
    if isinstance(raw, str) and not normalised(raw):
        raise InputError("it is empty.")
