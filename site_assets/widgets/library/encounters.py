"""The encounters that a GM has prepared. They are no part of a party, so no player is sent them."""

from woundlib.core.compat import Any, Callable, Values, json_text
from woundlib.core.errors import RefusedError

_KEY = "encounter."
_PARTS = ["foes", "name", "rules"]


def is_encounter(saved: Any) -> bool:
    """Whether something is a `name`, the `foes` as typed, and the key of their `rules`."""
    is_shaped = isinstance(saved, dict) and sorted(saved) == _PARTS
    return is_shaped and all(isinstance(it, str) and it for it in saved.values())


class Encounters:
    """Each has its own key in the store, so two tabs cannot undo each other."""

    def __init__(self, store: Any, read: Callable[[str], Any]) -> None:
        self._store = store
        self._read = read

    def listed(self) -> list[Values]:
        """Every encounter, by name."""
        keys = [key for key in self._store.keys() if key.startswith(_KEY)]  # noqa: SIM118
        found = [self._read(key) for _, key in sorted([(key.lower(), key) for key in keys])]
        return [saved for saved in found if is_encounter(saved)]

    def find(self, name: str) -> Values:
        """The encounter of that name, or nothing."""
        saved = self._read(_KEY + name)
        return saved if is_encounter(saved) else {}

    def has(self, encounter: Values) -> bool:
        """Whether it is here, under its own name or the one that `add` gave it."""
        return self.find(self._free_name(encounter)) != {}

    def add(self, encounter: Values) -> str:
        """Keep one, and return its name, which gains a number if another encounter has it."""
        name = self._free_name(encounter)
        self.put(encounter | {"name": name})
        return name

    def _free_name(self, encounter: Values) -> str:
        name, count = encounter["name"], 1
        while self.find(name) not in ({}, encounter | {"name": name}):
            count += 1
            name = f"{encounter['name']} ({count})"
        return str(name)

    def put(self, encounter: Values) -> None:
        """Keep one, in place of any with its name."""
        try:
            self._store[_KEY + encounter["name"]] = json_text(encounter)
        except OSError:
            raise RefusedError("It could not be kept: storage is full or blocked.") from None

    def remove(self, name: str) -> None:
        """Delete one."""
        self._store.pop(_KEY + name, None)
