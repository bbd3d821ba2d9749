"""The part of a timeline that a link carries beside its roster: a checkpoint, and events since.

The roster is the truth. The events have no outcomes, which would not fit: whoever opens the link
plays them from the checkpoint, and trusts that only if it comes to the roster.
"""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError, WoundError
from woundlib.core.faults import Faults, typed
from woundlib.party.events.clashes import WHOLE
from woundlib.party.events.entry import Entry, Outcome
from woundlib.party.events.event import TAKEN, TOLD, Event, read_item
from woundlib.party.events.replay import Replay
from woundlib.party.events.thread import Thread
from woundlib.party.events.timeline import Timeline, in_order
from woundlib.party.play.step import read_seen
from woundlib.party.state.patches import difference, patched
from woundlib.party.state.roster import LINE_UP

NAMES = ("events", "before", "held")
# More days than this, over all of a link's characters, would take a phone seconds to play.
_MOST_DAYS_PLAYED = 250
_MOST_SEARCHED = 400


class Excerpt:
    """Some items of a timeline, with the `most` recent events that bear on them."""

    def __init__(self, timeline: Timeline, items: Sequence[str], most: int) -> None:
        self._timeline = timeline
        # The line-up has foes in it, and two of them are never a conflict.
        carried = [item for item in items if item != LINE_UP]
        entries, oldest = timeline.backwards(), timeline.stamp + 1
        self.count = 0
        for entry in [next(entries, None) for _ in range(_MOST_SEARCHED if most else 0)]:
            if entry and self.count < most and [it for it in carried if it in entry.outcomes]:
                oldest, self.count = entry.event.stamp, self.count + 1
        self._threads = []
        for item in [item for item in items if item in timeline.seen]:
            limit = dict.fromkeys(timeline.seen[item], oldest - 1) if item in carried else None
            self._threads.append(Thread(timeline, item, limit))
        items_of: dict[str, list[str]] = {}
        for thread in self._threads:
            for entry in thread.entries:
                items_of.setdefault(entry.id, []).append(thread.item)
        by_id = {entry.id: entry for thread in self._threads for entry in thread.entries}
        self.events = [it.event.only(items_of[it.id]) for it in in_order(list(by_id.values()))]

    def dump(self) -> Values:
        """The checkpoint's `seen`, the `events`, and the patch back to each state `before` them."""
        before, held = {}, []
        for thread in [thread for thread in self._threads if thread.entries]:
            past, item = thread.rewound(), thread.item
            # Those who have left, and rules that have gone, are not worth their room.
            was = past[0].get("rules") if past else None
            is_gone = (
                was
                and was != thread.state.get("rules")
                and self._timeline.catalogue.dump([was]).get("documents")
            )
            if past and (thread.state or "id" not in past[0]) and not is_gone:
                before[item] = difference(thread.state, past[0]) if past[0] else None
            held += [f"{it.id} {item}" for it in thread.entries if it.outcomes[item].held]
        parts = (
            ("events", [event.dump() for event in self.events]),
            ("before", before),
            ("held", held),
        )
        seen = {thread.item: thread.seen for thread in self._threads if thread.seen}
        return {"seen": seen} | {name: part for name, part in parts if part}


def with_excerpt(checkpoint: Timeline, faults: Faults) -> Timeline:
    """A timeline that has a link's roster and `seen`, with the link's events in its log."""
    events = faults.each("events", "event", _read_event)
    before, held = faults.part("before", {}), faults.part("held", [])
    faults.finish()
    if len({event.id for event in events}) < len(events):
        raise InputError("an event is there twice.")
    entries = in_order([Entry(event, {}) for event in events])
    days = sum([part.get("days", 0) for event in events for part in event.parts.values()])
    seen = dict(checkpoint.seen)
    for item in sorted({item for event in events for item in event.items}):
        arriving = [entry for entry in entries if item in entry.event.parts]
        for entry in arriving:
            entry.outcomes[item] = Outcome(held=[WHOLE] if f"{entry.id} {item}" in held else [])
        can_play = item in before and days <= _MOST_DAYS_PLAYED
        replay = _played(checkpoint, item, arriving, before[item]) if can_play else None
        outcomes, seen[item] = (
            (replay.outcomes, replay.seen) if replay else _unplayed(checkpoint, item, arriving)
        )
        for entry in arriving:
            entry.outcomes[item] = outcomes[entry.id]
    return checkpoint.changed({entry.id: entry for entry in entries}, {}, seen)


def _read_event(saved: Any) -> Event:
    event = Event.restore(saved)
    if event.kind in (TAKEN, TOLD):
        raise InputError("it is not an event.")
    return event


def _played(checkpoint: Timeline, item: str, arriving: list[Entry], patch: Any) -> Replay | None:
    thread = Thread(checkpoint, item)
    try:
        thread.state = {} if patch is None else patched(thread.state, typed(patch, dict))
        replay = Replay(checkpoint, thread, arriving)
    except (WoundError, TypeError, IndexError):  # A link may hold any patch at all.
        return None
    return replay if replay.is_same else None


def _unplayed(
    checkpoint: Timeline, item: str, arriving: list[Entry]
) -> tuple[dict[str, Outcome], dict[str, int]]:
    """Outcomes that say only that the events are in the roster. They can still be sent on."""
    outcomes, seen = {}, dict(checkpoint.seen.get(item, {}))
    state = checkpoint.roster.state(item)
    for entry in arriving:
        device, stamp = entry.event.device, entry.event.stamp
        previous = min(seen.get(device, 0), stamp - 1)
        outcomes[entry.id] = Outcome(
            previous=previous, before=None, name=state.get("name"), rules=state.get("rules")
        )
        seen[device] = max(seen.get(device, 0), stamp)
    return outcomes, seen


def read_all_seen(saved: Any) -> dict[str, dict[str, int]]:
    """What has reached each item."""
    seen = {
        read_item(typed(item, str) or "?"): read_seen(saved[item])
        for item in sorted(typed(saved, dict))
    }
    return {item: each for item, each in seen.items() if each}
