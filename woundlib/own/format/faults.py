"""Collects every fault of a document, each with its place."""

from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, dump_fields, read_fields
from woundlib.core.text import quoted

_MOST_FAULTS = 100
_CACHED_TYPES = (str, int)


class DocumentFaults:
    """Reads the parts of a document, and goes on past a faulty one."""

    def __init__(self) -> None:
        self.found: list[str] = []
        self._known: dict[int, dict[Any, Any]] = {}

    def add(self, place: str, *faults: str) -> None:
        """Note faults. Past a great many, give up."""
        self.found += [f"{place}: {fault}" if place else fault for fault in faults]
        if len(self.found) > _MOST_FAULTS:
            self.finish()

    def attempt(self, place: str, read: Callable[..., Any], *arguments: Any) -> Any:
        """What `read` makes of the arguments, or None if it complains."""
        try:
            return read(*arguments)
        except InputError as error:
            faults = error.faults
        self.add(place, *faults)
        return None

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

    def finish(self) -> None:
        """Raise every fault at once, if there are any."""
        if self.found:
            raise InputError(*self.found)
