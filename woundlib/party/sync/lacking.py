"""Finds the entries of a copy's log that ours lacks."""

from woundlib.core.compat import Sequence, Values
from woundlib.party.events.entry import Entry
from woundlib.party.events.event import TAKEN, TOLD
from woundlib.party.events.thread import Thread
from woundlib.party.events.timeline import Timeline

# The search goes back until this many entries in a row are in both logs.
_OVERLAP = 40


class Lacking:
    """What `seen` says is checked against the ids themselves.

    They disagree about the events of a device whose storage was cloned, and about those that are
    older than anything that our log has of an item.
    """

    def __init__(
        self, own: Timeline, copy: Timeline, items: Sequence[str], *, with_told: bool
    ) -> None:
        self._own = own
        self._by_item: dict[str, list[Entry]] = {item: [] for item in items}
        self._told: list[Entry] = []
        entries, is_new = copy.backwards(), True
        while is_new:
            batch = [entry for entry in [next(entries, None) for _ in range(_OVERLAP)] if entry]
            here = own.entries_by_id([it.id for it in batch if it.event.kind != TOLD])
            is_new = True in [self._note(it, here.get(it.id), with_told=with_told) for it in batch]

    def _note(self, entry: Entry, ours: Entry | None, *, with_told: bool) -> bool:
        if entry.event.kind in (TOLD, TAKEN):
            self._told += [entry] if with_told and entry.event.kind == TOLD else []
            return with_told and entry.event.kind == TOLD
        items = [it for it in entry.outcomes if it in self._by_item]
        items = [it for it in items if not (ours and it in ours.outcomes)]
        for item in items:
            self._by_item[item].append(entry)
        return bool(items)

    def limit(self, item: str, seen: Values) -> dict[str, int]:
        """What we have of an item, less the stamps that another device has used too."""
        events = [it.event for it in self._by_item[item] if it.outcomes[item].previous is not None]
        events = [it for it in events if it.stamp <= seen.get(it.device, 0)]
        if not events:
            return seen
        limit = seen | {event.device: event.stamp - 1 for event in events}
        folded = Thread(self._own, item, limit).seen
        return seen | {
            it.device: it.stamp - 1 for it in events if it.stamp > folded.get(it.device, 0)
        }

    def among(self, offer: Thread, seen: Values) -> list[Entry]:
        """Those of a thread's entries that are new here."""
        limit, ids = self.limit(offer.item, seen), {it.id for it in self._by_item[offer.item]}
        beyond = [it for it in offer.entries if it.event.stamp > limit.get(it.event.device, 0)]
        return [
            it for it in beyond if it.id in ids or it.event.stamp > seen.get(it.event.device, 0)
        ]

    def older(self, merged: Timeline, disputed: Sequence[str]) -> dict[str, Entry | None]:
        """The entries that tell of what came before our own log, ready to put in it."""
        ids = {entry.id for entries in self._by_item.values() for entry in entries}
        here, older = merged.entries_by_id(ids), self._unknown_told()
        for item, entries in self._by_item.items():
            for entry in entries if item not in disputed else ():
                ours, event = older.get(entry.id) or here[entry.id], entry.event.only([item])
                has_reached = event.stamp <= merged.seen.get(item, {}).get(event.device, 0)
                if has_reached and not (ours and item in ours.outcomes):
                    outcomes = (ours.outcomes if ours else {}) | {
                        item: entry.outcomes[item].sealed()
                    }
                    whole = entry.event.only(outcomes)
                    older[entry.id] = Entry(ours.event.joined(whole) if ours else whole, outcomes)
        return older

    def _unknown_told(self) -> dict[str, Entry | None]:
        """An entry that was kept as words has a checksum of them for its id, and then a count."""
        counts: dict[str, int] = {}
        for entry in self._own.backwards() if self._told else ():
            if entry.event.kind == TOLD:
                counts[_checksum(entry)] = counts.get(_checksum(entry), 0) + 1
        unknown = []
        for entry in self._told[::-1]:
            counts[_checksum(entry)] = counts.get(_checksum(entry), 0) - 1
            unknown += [entry] if counts[_checksum(entry)] < 0 else []
        return {entry.id: entry for entry in unknown}


def _checksum(entry: Entry) -> str:
    return entry.event.phone.partition(".")[0]
