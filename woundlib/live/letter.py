"""A letter: all that one phone says to the table at one time, checked as a link would be.

party, seat       The party's id; and [role, character's id, real dice]
used              [day, messages, changes] that this phone has sent. Days count from 1970 in UTC.
marks             By device, the sum of its stamps in the sender's `seen`. A phone with a lower sum
                  has missed something.
events, base      The events that the table has not had, and by item the `seen` that they follow.
                  A phone holds them until it has that.
sums              By id, a checksum of each character after those events. A phone whose rules come
                  to another says so in its status line.
copy, whole       Items that events would not serve for, as a party in a backup; and whether that
                  is the whole party
documents, needs  Rule documents by key, and the keys of those that the table has had already
view              The GM's view of the fight: see `view.py`
ended             [view's number, character's id]: a player has ended that turn
has, rules, stuck An ask: the sender's `seen`, the keys of its documents, and the items that must
                  come as a copy
closing           The GM has ended the table

No letter has the fight, a foe's part in an event, or a hidden foe, whom events call "someone".
"""

from woundlib.core.compat import Any, Values, json_text
from woundlib.core.errors import InputError
from woundlib.core.faults import Faults, typed
from woundlib.core.reading import one_of
from woundlib.live.changes import MOST_DAYS, MOST_EVENTS, days_in
from woundlib.live.holdings import VIEW, of_view
from woundlib.live.view import read_view
from woundlib.party.events.entry import Entry
from woundlib.party.events.event import TAKEN, TOLD, Event
from woundlib.party.events.seen import joined
from woundlib.party.play.step import read_seen, shaped
from woundlib.party.state.checks import ID, texts, whole_from, whole_letters
from woundlib.party.state.roster import FIGHT
from woundlib.party.sync.excerpt import read_all_seen

GM, PLAYER, WATCHER = "gm", "player", "watcher"
_DAMAGED = "A letter is damaged."


class Parcel:
    """One item's `entries`, which can be played by a phone that has its `base` and `needs`."""

    def __init__(self, item: str, base: Values, entries: list[Entry], needs: list[str]) -> None:
        self.item = item
        self.base = base
        self.entries = entries
        self.needs = needs
        self.top = base
        for entry in entries:
            self.top = joined(self.top, {entry.event.device: entry.event.stamp})


class Letter:
    """A letter's parts. Names that this release does not know are passed over."""

    def __init__(self, sender: str, serial: int, saved: Any) -> None:
        faults = Faults(saved)
        part, get = faults.part, faults.saved.get
        whole_letters(json_text(saved))
        self.sender, self.serial = ID.read(sender), serial
        self.party: str = ID.read(get("party")) if get("party") else ""
        self.seat = read_seat(get("seat"))
        self.used = [whole_from("used", it, 0) for it in shaped(get("used"), (int,) * 3, _DAMAGED)]
        self.marks: Values = part("marks", {})
        if [it for it in self.marks.values() if type(it) is not int]:
            raise InputError(_DAMAGED)
        self.documents: Values = part("documents", {})
        self.needs = texts(get("needs", []))
        try:
            self.parcels = self._parcels(read_all_seen(get("base", {})), part("events", []))
        except InputError:
            # Its marks still show that this phone is behind.
            self.parcels = []
        self.sums: Values = part("sums", {})
        self.copy: Values = part("copy", {})
        self.is_whole: bool = part("whole", False)
        self.view = None if get("view") is None else read_view(get("view"))
        self.ended = None if get("ended") is None else shaped(get("ended"), (int, str), _DAMAGED)
        self.has = None if get("has") is None else _read_holdings(get("has"))
        self.rules, self.stuck = texts(get("rules", [])), texts(get("stuck", []))
        self.is_closing: bool = part("closing", False) and self.seat[0] == GM
        faults.finish()
        # What it brings to a phone that has its parcels' bases.
        self.brings: Values = _read_holdings(self.copy.get("seen", {}))
        self.brings |= {parcel.item: parcel.top for parcel in self.parcels}
        self.brings |= of_view(self.view[0] if self.view else 0)

    def _parcels(self, bases: Values, saved: list[Any]) -> list[Parcel]:
        events = [Event.restore(it) for it in saved] if len(saved) <= MOST_EVENTS else []
        ids = {event.id for event in events if event.kind not in (TAKEN, TOLD)}
        if len(ids) < len(saved) or days_in(events) > MOST_DAYS:
            raise InputError(_DAMAGED)
        by_item: dict[str, list[Entry]] = {}
        for entry in [Entry(event, {}) for event in events]:
            for item in entry.event.items:
                by_item.setdefault(item, []).append(entry)
        items = sorted([item for item in by_item if item != FIGHT])
        return [Parcel(it, bases.get(it, {}), by_item[it], self.needs) for it in items]


def read_seat(saved: Any) -> list[Any]:
    """A phone's role, the id of its character or "", and whether it rolls real dice."""
    role, member, real_dice = shaped(saved, (str, str, bool), _DAMAGED)
    return [one_of(role, (GM, PLAYER, WATCHER)), member and ID.read(member), real_dice]


def _read_holdings(saved: Any) -> Values:
    items = {item: seen for item, seen in typed(saved, dict).items() if item not in (VIEW, FIGHT)}
    return read_all_seen(items) | of_view(read_seen(saved.get(VIEW, {})).get(VIEW, 0))
