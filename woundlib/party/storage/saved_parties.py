"""Keeps parties in step with a key-value store that other tabs share, and that may be full."""

from woundlib.core.compat import Any, Callable
from woundlib.core.errors import InputError, WoundError
from woundlib.party.events.event import Draft, Phone
from woundlib.party.events.recording import recorded
from woundlib.party.party import Party
from woundlib.party.play.step import PUT
from woundlib.party.state.checks import new_id
from woundlib.party.state.names import unused_name
from woundlib.party.state.roster import PARTY_NAME, setting
from woundlib.party.storage.pages import LogPages
from woundlib.party.storage.save import read_save, write_save

_PARTY = "party."


class Unreadable:
    """A save that is damaged, or from a newer version. It is left exactly as it was found."""

    def __init__(self, key: str, text: str, why: str) -> None:
        self.key = key
        self.text = text
        self.why = why


class SavedParties:
    """The parties in a store `by_id`, the ids of those that are `unsaved`, and the `unreadable`."""

    def __init__(
        self, store: Any, dice: Callable[[int], int] | None, parse: Callable[[Any], Any]
    ) -> None:
        self._store = store
        self._dice = dice
        self._parse = parse
        self.pages = LogPages(store, parse)
        self.by_id: dict[str, Party] = {}
        self.unsaved: set[str] = set()
        self.unreadable: dict[str, Unreadable] = {}
        # By id, the text that the store held when it was last read or written.
        self._seen: dict[str, str | None] = {}
        # By id, the pages that the stored save lists.
        self._listed: dict[str, list[list[int]]] = {}

    def refresh(self) -> bool:
        """Take up what other tabs have saved, and return whether anything changed."""
        keys = set(self._store.keys())
        ids = {key[len(_PARTY) :] for key in keys if key.startswith(_PARTY)} | set(self._seen)
        return True in [self._refresh(id_, keys) for id_ in sorted(ids)]

    def forget(self, parties: list[Party]) -> None:
        """Have `refresh` read some parties again, unless that would lose what is not saved."""
        for party in parties:
            if party.id not in self.unsaved:
                self._seen.pop(party.id, None)

    def _refresh(self, id_: str, keys: set[str]) -> bool:
        key = _PARTY + id_
        text = self._store.get(key)
        if text == self._seen.get(id_):
            return False
        self._seen[id_] = text
        self.unreadable.pop(key, None)
        mine = self.by_id.pop(id_, None)
        if text is not None:
            self._load(id_, text, keys)
        if mine and id_ in self.unsaved:
            # Both sides have changes of their own, so both are kept.
            self.unsaved.remove(id_)
            self.save_as_new(mine)
        return True

    def _load(self, id_: str, text: str, keys: set[str]) -> None:
        try:
            party = read_save(text, self._parse, self.pages.page_of)
            if party.id != id_:
                raise InputError("It is stored under another party's id.")
        except WoundError as error:
            self.unreadable[_PARTY + id_] = Unreadable(_PARTY + id_, text, error.for_players())
            return
        self._listed[id_] = self.pages.listed(party)
        self.pages.forget_missing(party, keys)
        self._place(party)

    def _place(self, party: Party) -> None:
        party.dice = self._dice or party.dice
        self.by_id[party.id] = party

    def save(self, party: Party) -> bool:
        """Store a party, and return whether the store took it.

        A save under its id that it does not descend from is somebody's play, and is kept beside it.
        """
        mine, stored = self.by_id.get(party.id), self._store.get(_PARTY + party.id)
        if mine is party and stored not in (None, party.last_save, self._seen.get(party.id)):
            self.unsaved.add(party.id)
            self._refresh(party.id, set(self._store.keys()))
            return party.id not in self.unsaved
        if mine is not party:
            if party.id in self.unsaved or stored not in (None, party.last_save):
                if not (mine and mine == party and stored == mine.last_save and not mine.task):
                    return self.save_as_new(party)
                party.history, party.phone = mine.history, mine.phone
                party.turn_to(mine.timeline)
            self._place(party)
        everyone = list(self.by_id.values())
        try:
            self.pages.turn(party, everyone)
            listed = self.pages.listed(party)
            text = write_save(party, listed)
            self.pages.write(_PARTY + party.id, text, everyone)
        except OSError:
            self.unsaved.add(party.id)
            return False
        self._seen[party.id] = party.last_save = text
        self.unsaved.discard(party.id)
        if listed != self._listed.get(party.id):
            self._listed[party.id] = listed
            self.pages.sweep(party.id, listed)
        return True

    def save_as_new(self, party: Party) -> bool:
        """Store a party under a new id, and a name that no other has."""
        # Pages are stored under the id, so the whole log is taken along.
        log = self.pages.dropped_entries(party) + list(party.timeline.backwards())[::-1]
        party.id, party.phone = new_id(self._dice), Phone()
        timeline, names = (
            party.timeline.but(pages=(), entries=log),
            [it.name for it in self.by_id.values()],
        )
        if party.name in names:
            state = setting(unused_name(party.name, names))
            timeline = recorded(
                timeline, party.phone, Draft("rename", [(PARTY_NAME, {"do": PUT, "state": state})])
            )
        party.turn_to(timeline)
        return self.save(party)

    def remove(self, party: Party) -> None:
        """Delete a party and its log."""
        self.by_id.pop(party.id, None)
        self.pages.sweep(party.id)
        self.pages.dropped.pop(party.id, None)
        self.unsaved.discard(party.id)
        self.delete(_PARTY + party.id)

    def delete(self, key: str) -> None:
        """Delete a save, whether or not it could be read."""
        self._store.pop(key, None)
        self.unreadable.pop(key, None)
        self._seen.pop(key[len(_PARTY) :], None)
