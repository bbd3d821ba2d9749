"""Gathers every fault in saved JSON, so that one message can name them all."""

from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Field
from woundlib.core.text import advice, quoted
from woundlib.party.state.checks import typed

_MOST_FAULTS = 20


class Faults:
    """Gathers what is wrong with each part of a saved object, whose keys are `names` or any."""

    def __init__(self, saved: Any, names: Sequence[str] | None) -> None:
        self.saved: Values = typed(saved, dict)
        unknown = [] if names is None else [name for name in saved if name not in names]
        self._faults = [
            f"unknown name {quoted(name)}; {advice(name, names or ())}"
            for name in sorted(unknown, key=str)[:_MOST_FAULTS]
        ]

    def attempt(self, place: str, read: Callable[..., Any], *arguments: Any) -> Any:
        """What `read` returns, or None if it complains."""
        try:
            return read(*arguments)
        except InputError as error:
            self._faults += error.at(place) if place else error.faults
            return None

    def field(self, field: Field) -> Any:
        """The value of a declared field."""
        return self.attempt("", field.read, self.saved.get(field.name))

    def part(self, name: str, default: Any) -> Any:
        """A part of the same JSON type as its default."""
        value = self.attempt(name, typed, self.saved.get(name, default), type(default))
        return default if value is None else value

    def each(
        self, name: str, label: str, read: Callable[[Any], Any], start: int = 0, stop: Any = None
    ) -> list[Any]:
        """What `read` makes of each item in a list, or in a slice of it."""
        items = []
        for position, saved in enumerate(self.part(name, [])[start:stop], start + 1):
            if self.is_full():
                break
            try:
                items.append(read(saved))
            except InputError as error:
                self.add(*error.at(self.place(label, position, saved)))
        return items

    @staticmethod
    def place(label: str, position: int, saved: Any) -> str:
        """`character 2 “Brin”`."""
        known_as = saved.get("name") if isinstance(saved, dict) else None
        return f"{label} {position}" + (f" {quoted(known_as)}" if known_as else "")

    def add(self, *faults: str) -> None:
        """Note faults that were found some other way."""
        self._faults += faults

    def is_full(self) -> bool:
        """Whether there are as many faults as anyone would read."""
        return len(self._faults) >= _MOST_FAULTS

    def finish(self) -> None:
        """Raise an InputError with the faults, if there were any."""
        if self._faults:
            raise InputError(*self._faults[:_MOST_FAULTS])
