"""What a phone remembers of a table. It is kept in the store, so that any tab can go on from it."""

import json

from woundlib.core.compat import Any, Values, json_text, unshared
from woundlib.core.errors import InputError
from woundlib.live import turns
from woundlib.live.invite import Invite
from woundlib.live.letter import read_seat

PREFIX = "live."
CLOSING, CLOSED = "closing", "closed"
# Times are in seconds, and 0 is never.
_NEW: Values = turns.NEW_STATE | {
    "invite": [],
    "allowance": 0,
    # The party's id once it is here, this phone's name at the table, and its seat.
    "party": "",
    "me": "",
    "seat": [],
    # The holdings that the table has had, the keys of its documents, and the seat that it knows.
    "told": {},
    "rules": [],
    "told_seat": [],
    # By name: each other phone's seat, `serial`, `used`, when it was `heard`, any `marks` that are
    # ahead of ours, and any `ask` that nobody has answered.
    "peers": {},
    # The relay's ids for the last two messages.
    "ids": [],
    "serial": 0,
    "used": [0, 0, 0],
    # When this evening began, when we last sent, and since when a change has waited.
    "began": 0,
    "sent": 0,
    "waiting": 0,
    # Nothing is sent before `not_before`, for a `trouble` or for another tab's sake.
    "not_before": 0,
    "trouble": "",
    "failures": 0,
    # When we will ask, when we last did and with what, how often in vain, and whether to again.
    "ask_at": 0,
    "asked": 0,
    "asked_with": {},
    "asks": 0,
    "may_ask": False,
    # When a newer release was last heard, and when our changes last would not fit in a letter.
    "newer": 0,
    "too_large": 0,
    # By id, the characters that came out otherwise on another phone, and their count of devices.
    "differ": {},
    # `CLOSING` until the GM's last letter is sent, and then `CLOSED`.
    "end": "",
}


class Memory:
    """The `state` under a `key` of a store. If that is full, it lasts until the page closes."""

    def __init__(self, store: Any, key: str) -> None:
        self.store = store
        self.key = key
        self.state: Values = unshared(_NEW)
        self._text: str | None = None
        self.is_forgotten = False

    def read(self) -> Values:
        """The state, with whatever another tab has written."""
        text = self.store.get(self.key)
        if text != self._text:
            state = _checked(text)
            self._text, self.is_forgotten = text, state is None
            self.state = state or self.state
        return self.state

    def write(self) -> None:
        """Store the state."""
        text = json_text(self.state)
        if text != self._text and not self.is_forgotten:
            try:
                self.store[self.key] = text
            except OSError:
                return
            self._text = text

    def forget(self) -> None:
        """Take the state out of the store."""
        self.store.pop(self.key, None)
        self._text, self.is_forgotten = None, True


def memories_in(store: Any) -> list[Memory]:
    """Those of a store that can be read."""
    keys = sorted([key for key in store.keys() if key.startswith(PREFIX)])  # noqa: SIM118
    return [memory for memory in [Memory(store, key) for key in keys] if memory.read()["me"]]


def _checked(text: str | None) -> Values | None:
    try:
        state: Values = unshared(_NEW) | json.loads(text or "")
        Invite.restore(state["invite"])
        read_seat(state["seat"])
    except (ValueError, TypeError, InputError):
        return None
    kinds = [(type(state[name]), type(_NEW[name])) for name in _NEW]
    return state if all(it is new or (it, new) == (float, int) for it, new in kinds) else None
