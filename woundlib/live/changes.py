"""The changes in a letter: events where they will serve, and otherwise a copy of the item."""

import binascii

from woundlib.core.compat import Sequence, Values
from woundlib.live.holdings import beyond, holdings_of
from woundlib.party.events.entry import Entry
from woundlib.party.events.event import Event
from woundlib.party.events.seen import covers
from woundlib.party.events.thread import Thread
from woundlib.party.events.timeline import Timeline, in_order
from woundlib.party.party import Party
from woundlib.party.state.checks import canonical
from woundlib.party.state.roster import LINE_UP
from woundlib.party.sync.conflict import held_items

# Playing more than these would hold a phone up for seconds, and a copy has the outcomes.
MOST_EVENTS, MOST_DAYS = 250, 250
# A copy for a phone with no past of its own has about this many of the latest entries.
_TAIL = 16
# And one for a phone that has played apart reaches back no further than this for an item.
_LONGEST_THREAD = 400
_SUMS = 99_999


class Unheard:
    """Our `entries` that are beyond some holdings, as the ones for each item.

    The `items` are all that differ. Those that the log cannot account for have no entries.
    """

    def __init__(self, timeline: Timeline, theirs: Values) -> None:
        self.items = beyond(holdings_of(timeline), theirs)
        # The line-up's events have foes in them.
        left = {item: dict(timeline.seen[item]) for item in self.items if item != LINE_UP}
        self.entries: dict[str, list[Entry]] = {item: [] for item in left}
        # By item, what a phone must have in order to play its entries.
        self.base: Values = {}
        log = timeline.backwards()
        while left:
            entry = next(log, None)
            for item in (
                list(left) if entry is None else [it for it in entry.outcomes if it in left]
            ):
                seen, floor = left[item], theirs.get(item, {})
                if not (entry and self._go_back(item, entry, seen, floor)):
                    del left[item], self.entries[item]
                elif covers(floor, seen):
                    self.base[item] = left.pop(item)

    def _go_back(self, item: str, entry: Entry, seen: Values, floor: Values) -> bool:
        device, stamp, previous = (
            entry.event.device,
            entry.event.stamp,
            entry.outcomes[item].previous,
        )
        if previous is None or len(self.entries[item]) >= _LONGEST_THREAD:
            return False
        if stamp > floor.get(device, 0):
            self.entries[item].append(entry)
            seen[device] = previous
            if not previous:
                del seen[device]
        return True

    def count(self) -> int:
        """How many changes there are."""
        ids = {entry.id for entries in self.entries.values() for entry in entries}
        return len(ids) + len(self.items) - len(self.entries)


def changes_for(party: Party, theirs: Values, stuck: Sequence[str], rules: Sequence[str]) -> Values:
    """The parts of a letter for phones that have `theirs`, and the documents with keys in `rules`.

    They could not play the events of the `stuck` items. With no holdings, they lack the party.
    """
    timeline, keys = party.timeline, set()
    parts: Values = {}
    if theirs:
        unheard = Unheard(timeline, theirs)
        played = {it: entries for it, entries in unheard.entries.items() if it not in stuck}
        events = [it.event for it in _narrowed(played)]
        if len(events) > MOST_EVENTS or days_in(events) > MOST_DAYS:
            played, events = {}, []
        copied = [item for item in unheard.items if item not in played]
    else:
        events, copied = [], sorted(holdings_of(timeline))
        parts["whole"] = True
    if events:
        parts["base"] = {item: unheard.base[item] for item in played}
        parts["events"] = [event.dump() for event in events]
        sums = [(item, sum_of(timeline, item)) for item in played]
        parts["sums"] = {item: checksum for item, checksum in sums if checksum}
        keys = {key for event in events for key in event.rule_keys()}
    if copied:
        entries = _narrowed(_pasts(timeline, copied, theirs))
        parts["copy"] = _copy(party, copied, entries)
        keys |= {key for entry in entries for key in entry.rule_keys()}
        keys |= {member["rules"] for member in parts["copy"]["members"]}
    documents = party.catalogue.dump(keys).get("documents", {})
    more = (
        ("documents", {key: it for key, it in documents.items() if key not in rules}),
        ("needs", sorted([key for key in documents if key in rules])),
    )
    return parts | {name: part for name, part in more if part}


def sum_of(timeline: Timeline, item: str) -> int:
    """A checksum of a character, or 0. Phones with the same events and rules have the same.

    That is unless two events clash, since each phone then keeps its own until somebody chooses.
    """
    member = timeline.roster.by_id.get(item)
    if member is None or member.unplayable or item in held_items(timeline):
        return 0
    return binascii.crc32(canonical(member.character.dump()).encode()) % _SUMS + 1


def days_in(events: Sequence[Event]) -> int:
    """How many days pass in some events, over all their items."""
    parts = [part for event in events for part in event.parts.values()]
    parts += [it for part in parts for it in part.get("verdicts", {}).values() if type(it) is dict]
    return sum([part.get("days", 0) for part in parts])


def _pasts(timeline: Timeline, items: Sequence[str], theirs: Values) -> dict[str, list[Entry]]:
    """The entries that a copy has: back to what the two phones share, or else just the latest."""
    log, stamps, pasts = timeline.backwards(), [timeline.stamp + 1], {}
    for _ in range(_LONGEST_THREAD):
        entry = next(log, None)
        if entry is None or len(stamps) > _TAIL:
            break
        if not all(timeline.is_private(item) for item in entry.outcomes):
            stamps.append(entry.event.stamp)
    for item in [item for item in items if item != LINE_UP]:
        shared = theirs.get(item)
        pasts[item] = Thread(timeline, item, shared).entries if shared else []
        if not shared or len(pasts[item]) > _LONGEST_THREAD:
            tail = dict.fromkeys(timeline.seen[item], stamps[-1] - 1)
            pasts[item] = Thread(timeline, item, tail).entries
    return pasts


def _narrowed(by_item: dict[str, list[Entry]]) -> list[Entry]:
    """Each entry once and in order, with only the items that it is listed under."""
    found: dict[str, tuple[Entry, Values]] = {}
    for item, entries in by_item.items():
        for entry in entries:
            found.setdefault(entry.id, (entry, {}))[1][item] = entry.outcomes[item]
    return in_order([Entry(entry.event.only(kept), kept) for entry, kept in found.values()])


def _copy(party: Party, items: Sequence[str], entries: Sequence[Entry]) -> Values:
    timeline, roster = party.timeline, party.roster.for_players()
    saved = roster.dump_settings()
    ids = [id_ for id_ in saved.pop("line_up", ()) if id_ in roster.by_id]
    optional = (("line_up", ids), ("origin", timeline.origin))
    return (
        saved
        | {name: value for name, value in optional if value}
        | {
            "id": party.id,
            "members": [member.saved() for member in roster.members if member.id in items],
            "seen": {item: timeline.seen[item] for item in items},
            "log": [entry.dump() for entry in entries],
        }
    )
