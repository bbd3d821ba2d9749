"""Gathers every fault in some JSON, each with its place, so that one message can name them all."""

from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, dump_fields, read_fields
from woundlib.core.text import advice, quoted

_CACHED_TYPES = (str, int)
_KINDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}


def typed(value: Any, kind: type) -> Any:
    """The value, if it is of that JSON type."""
    if type(value) is not kind:
        raise InputError(f"expected {_KINDS[kind]}, but found {quoted(value)}.")
    return value


class Faults:
    """Reads the parts of a `saved` object, whose keys are `names` or any, and goes on past a fault.

    It gives up at the `most` that anyone would read.
    """

    def __init__(self, saved: Any, names: Sequence[str] | None = None, *, most: int = 20) -> None:
        self.saved: Values = typed(saved, dict)
        self.found: list[str] = []
        self._most = most
        self._known: dict[int, dict[Any, Any]] = {}
        unknown = [] if names is None else [name for name in saved if name not in names]
        for name in sorted(unknown, key=str) if unknown else ():
            self.add("", f"unknown name {quoted(name)}; {advice(name, names or ())}")

    def add(self, place: str, *faults: str) -> None:
        """Note faults."""
        self.found += [f"{place}: {fault}" if place else fault for fault in faults]
        if len(self.found) >= self._most:
            self.finish()

    def finish(self) -> None:
        """Raise an InputError with the faults, if there are any."""
        if self.found:
            raise InputError(*self.found[: self._most])

    def attempt(self, place: str, read: Callable[..., Any], *arguments: Any) -> Any:
        """What `read` makes of the arguments, or None if it complains."""
        try:
            return read(*arguments)
        except InputError as error:
            faults = error.faults
        self.add(place, *faults)
        return None

    # The parts of `saved`, by name

    def field(self, field: Field) -> Any:
        """The value of a declared field."""
        return self.attempt("", field.read, self.saved.get(field.name))

    def part(self, name: str, default: Any) -> Any:
        """A part of the same JSON type as its default."""
        value = self.saved.get(name, default)
        if type(value) is type(default):
            return value
        self.attempt(name, typed, value, type(default))
        return default

    def each(
        self, name: str, label: str, read: Callable[[Any], Any], start: int = 0, stop: Any = None
    ) -> list[Any]:
        """What `read` makes of each item in a list, or in a slice of it."""
        items = []
        for position, saved in enumerate(self.part(name, [])[start:stop], start + 1):
            try:
                items.append(read(saved))
            except InputError as error:
                self.add(self.place(label, position, saved), *error.faults)
        return items

    @staticmethod
    def place(label: str, position: int, saved: Any) -> str:
        """`character 2 “Brin”`."""
        known_as = saved.get("name") if isinstance(saved, dict) else None
        return f"{label} {position}" + (f" {quoted(known_as)}" if known_as else "")

    # Parts that lie deeper

    def fields(
        self, place: str, fields: Sequence[Field], given: Any, besides: Sequence[str] = ()
    ) -> Values:
        """An object's fields as clean JSON, without defaults, and without the names `besides`."""
        mine = {key: item for key, item in self.object(place, given).items() if key not in besides}
        values = self.attempt(place, self._read, fields, mine) if type(given) is dict else None
        return values or {}

    def _read(self, fields: Sequence[Field], given: Values) -> Values:
        """Clean values. Rows repeat the same ones, so each value of a field is read only once."""
        clean, unread = {}, len(given)
        try:
            for field in fields:
                unread -= field.name in given
                value = self._value(field, given.get(field.name))
                if value is not None:
                    clean[field.name] = value
        except InputError:
            unread = 1
        # `read_fields` is slower, but reports every fault and accepts loosely written names.
        return dump_fields(fields, read_fields(fields, given)) if unread else clean

    def _value(self, field: Field, raw: Any) -> Any:
        known = self._known.setdefault(field.place, {}) if type(raw) in _CACHED_TYPES else {}
        key = raw if type(raw) in _CACHED_TYPES else None
        if key not in known:
            value = field.read(raw)
            known[key] = None if value is None or value == field.default else field.dump(value)
        return known[key]

    def object(self, place: str, given: Any) -> Values:
        """What was given if it is a JSON object, and otherwise an empty one."""
        if type(given) is dict:
            return given
        self.add(place, f"expected an object, but found {quoted(given)}.")
        return {}

    def items(self, place: str, given: Any, noun: str, least: int, most: int) -> list[Any]:
        """What was given if it is a list of a fit length, and otherwise an empty one."""
        given = [] if given is None else given
        if type(given) is not list:
            self.add(place, f"expected a list of {noun}, but found {quoted(given)}.")
        elif len(given) < least:
            self.add(place, f"it has no {noun}.")
        elif len(given) > most:
            self.add(place, f"it has {len(given):,} {noun}, and the limit is {most:,}.")
        else:
            return given
        return []
