"""The unfinished tables that a device keeps, each under an id.

The store has each one's state; its place, the part that is open; and its label: its name, the key
that it edits, whether it is untouched, and a checksum.
"""

import binascii

from woundlib.core.compat import Any, Callable, Values, json_text

# An id is a dot and a number. Release 1.1's one draft has the id "", and no label.
_STATE, _PLACE, _LABEL = "own_draft", "own_draft_place", "own_draft_label"
_PARTS = (("tables", list), ("credit", dict), ("trigger", dict), ("replacing", str))


def is_draft(state: Any) -> bool:
    """Whether something has the shape of a draft's state."""
    if not (isinstance(state, dict) and all(type(state.get(k)) is it for k, it in _PARTS)):
        return False
    return bool(state["tables"]) and all(_is_table(table) for table in state["tables"])


def _is_table(table: Any) -> bool:
    if not (isinstance(table, dict) and isinstance(table.get("title"), str)):
        return False
    return type(table.get("rows")) is list and all(type(row) is dict for row in table["rows"])


def draft_name(state: Values) -> str:
    """What a draft would be called."""
    return str(state["credit"].get("name") or state["tables"][0]["title"])


def _label_of(state: Values, stamp: int) -> list[Any]:
    return [draft_name(state), state["replacing"], bool(state.get("is_untouched")), stamp]


class KeptDrafts:
    """The drafts in the device's storage.

    Each has a short label, so that listing them reads no long draft, and a stamp that shows when
    another tab has saved it.
    """

    def __init__(self, store: Any, read: Callable[[str], Any]) -> None:
        self._store = store
        self._read = read

    def _ids(self) -> list[str]:
        keys = [key for key in self._store.keys() if key.partition(".")[0] == _STATE]  # noqa: SIM118
        return sorted([key[len(_STATE) :] for key in keys], key=lambda id_: (len(id_), id_))

    def _label(self, id_: str) -> list[Any]:
        label = self._read(_LABEL + id_)
        if isinstance(label, list) and [type(part) for part in label] == [str, str, bool, int]:
            return label
        state = self.state(id_)
        return _label_of(state, 0) if state else ["", "", True, -1]

    def listed(self) -> list[tuple[str, str, str]]:
        """For each draft with work in it: its id, a name of its own, and the key that it edits."""
        labels = [(id_, self._label(id_)) for id_ in self._ids()]
        found, names = [], []
        for id_, (name, replacing, is_untouched, _) in labels:
            if not is_untouched:
                names.append(name)
                count = names.count(name)
                found.append((id_, name if count == 1 else f"{name} ({count})", replacing))
        return found

    def state(self, id_: str) -> Values:
        """A draft, or nothing if it is gone or damaged."""
        state = self._read(_STATE + id_)
        return state if is_draft(state) else {}

    def stamp(self, id_: str) -> int:
        """A number that changes whenever the draft does."""
        return int(self._label(id_)[3])

    def place(self, id_: str) -> Any:
        """The path to the part that was last open."""
        return self._read(_PLACE + id_)

    def unused_id(self) -> str:
        """An id for a new draft. Any that were only looked at make way."""
        for id_ in self._ids():
            _, _, is_untouched, stamp = self._label(id_)
            if is_untouched and stamp >= 0:
                self.remove(id_)
        numbers = [int(id_[1:]) for id_ in self._ids() if id_[1:].isdigit()]
        return f".{max(numbers + [0]) + 1}"

    def write(self, id_: str, state: Values, text: str) -> int:
        """Store a state as its JSON text, and return its stamp. It may raise OSError."""
        stamp = binascii.crc32(text.encode()) & 0xFFFFFFF
        self._store[_STATE + id_] = text
        self._store[_LABEL + id_] = json_text(_label_of(state, stamp))
        return stamp

    def write_place(self, id_: str, place: list[Any]) -> None:
        """Note the part that is open. It may raise OSError."""
        self._store[_PLACE + id_] = json_text(place)

    def remove(self, id_: str) -> None:
        """Delete a draft."""
        for part in (_STATE, _PLACE, _LABEL):
            self._store.pop(part + id_, None)
