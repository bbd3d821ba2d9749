"""Takes in what a copy has of each item.

Merging is a union of events, so order and repeats do no harm. Each item is played again with the
events that it lacked. If the copy does not carry them all, the item is taken whole when we have
nothing that the copy lacks, and is otherwise a conflict.
"""

from woundlib.core.compat import Sequence, Values
from woundlib.core.errors import WoundError
from woundlib.party.events.entry import Entry, Outcome
from woundlib.party.events.event import TAKEN, Draft, Event, Phone
from woundlib.party.events.replay import Replay, with_outcomes
from woundlib.party.events.seen import covers, joined
from woundlib.party.events.thread import Thread
from woundlib.party.events.timeline import Timeline
from woundlib.party.play.step import TAKE
from woundlib.party.play.steps import comparison
from woundlib.party.state.member import Member
from woundlib.party.state.roster import LINE_UP, is_setting
from woundlib.party.sync.conflict import held_items
from woundlib.party.sync.first_seen import seen_beside
from woundlib.party.sync.lacking import Lacking

_DEVICE_LETTERS = len(Phone().device)


BEHIND, APART = "behind", "apart"


class Union:
    """Gathers the `entries`, `values` and `seen` that a copy changes, item by item."""

    def __init__(self, own: Timeline, copy: Timeline, device: str, lacking: Lacking) -> None:
        self._own, self._copy, self._device, self._lacking = own, copy, device, lacking
        self._held = held_items(own) + held_items(copy)
        self.entries: dict[str, Entry | None] = {}
        self.values: Values = {}
        self.seen: dict[str, dict[str, int]] = {}
        self.meets_a_clone = False
        # The items that now have the events of two clones, which `seen` cannot tell from one's.
        self.cloned: list[str] = []

    def _both_seen(self, item: str) -> tuple[Values, Values]:
        own, copy = self._own, self._copy
        mine, theirs = seen_beside(own, copy, item), seen_beside(copy, own, item)
        if own.is_private(item) and not is_setting(item):
            # A foe whom one side has forgotten was removed there, after all that the other knows.
            mine = mine or (own.forgotten if covers(own.forgotten, theirs) else {})
            theirs = theirs or (copy.forgotten if covers(copy.forgotten, mine) else {})
        return mine, theirs

    def take(self, item: str) -> str:
        """Take what the copy has of an item, or say why not, if that is for a person to weigh."""
        own, (mine, theirs) = self._own, self._both_seen(item)
        limit = self._lacking.limit(item, mine)
        if covers(limit, theirs):
            is_left_out = not theirs and own.is_private(item)
            if is_left_out or item in self._held or self._agree(item, own.roster.value(item)):
                return ""
            # The same events with another result come of an edited file, or of another release.
            return APART if mine == theirs else BEHIND
        offer = Thread(self._copy, item, limit)
        arriving = self._lacking.among(offer, mine)
        self.meets_a_clone = self.meets_a_clone or self._device in [
            it.event.device for it in arriving
        ]
        if mine and arriving and covers(mine, offer.seen) and self._replay(item, arriving, offer):
            is_alike = (
                self.seen[item] == theirs
                and item not in self._held + self.cloned
                and not self._holds(item)
            )
            return APART if is_alike and not self._agree(item, self.values[item]) else ""
        if covers(theirs, mine) and not self._would_lose_own(item, mine, theirs, offer):
            self._take_whole(item, offer, theirs)
            return ""
        return self._join_if_alike(item, mine, theirs)

    def _agree(self, item: str, ours: object) -> bool:
        theirs = self._copy.roster.value(item)
        if isinstance(ours, Member) and isinstance(theirs, Member):
            return ours.is_saved_as(theirs)
        # A link leaves the foes out of the line-up.
        return item == LINE_UP or bool(ours == theirs)

    def _holds(self, item: str) -> bool:
        return any(
            it and item in it.outcomes and it.outcomes[item].held for it in self.entries.values()
        )

    def _replay(self, item: str, arriving: Sequence[Entry], offer: Thread) -> bool:
        own = self._own
        try:
            replay = Replay(own, Thread(own, item, None, arriving), arriving, offer)
        except WoundError:
            return False
        with_outcomes(self.entries, own, item, replay.outcomes, arriving)
        self.values[item], self.seen[item] = replay.value, replay.seen
        self.cloned += [item] if replay.has_clones else []
        return True

    def _would_lose_own(self, item: str, mine: Values, theirs: Values, offer: Thread) -> bool:
        """Whether the copy seems to have this device's events only because a clone made others."""
        latest = mine.get(self._device)
        if latest in (None, theirs.get(self._device)):
            return False
        ours = Thread(self._own, item, mine | {self._device: latest - 1}).entries
        offered = [entry.id for entry in offer.entries]
        return not ours or any(
            it.id not in offered for it in ours if it.event.device == self._device
        )

    def _take_whole(self, item: str, offer: Thread, theirs: Values) -> None:
        outcomes = {entry.id: entry.outcomes[item] for entry in offer.entries}
        with_outcomes(self.entries, self._own, item, outcomes, offer.entries)
        value = self._copy.roster.value(item)
        self._put(
            item,
            value,
            theirs,
            max([0] + list((offer.seen or ({} if outcomes else theirs)).values())),
        )

    def _join_if_alike(self, item: str, mine: Values, theirs: Values) -> str:
        """Two hits of 5 leave a character alike too, so a member's likeness proves nothing."""
        ours, other = self._own.roster.value(item), self._copy.roster.value(item)
        apart = [it for it in mine | theirs if mine.get(it) != theirs.get(it)]
        has_no_events = _DEVICE_LETTERS not in [len(device) for device in apart]
        if not (self._agree(item, ours) and (has_no_events or not isinstance(ours, Member))):
            return APART
        both = joined(mine, theirs)
        is_theirs = item == LINE_UP and _latest(theirs) > _latest(mine)
        self._put(item, other if is_theirs else ours, both, max(both.values()))
        return ""

    def decide(self, item: str, *, is_theirs: bool) -> None:
        """Keep one side's version whole. It then counts as newer than both."""
        stamp = max(self._own.stamp, self._copy.stamp) + 1
        seen = joined(*self._both_seen(item)) | {Phone().device: stamp}
        ours = self.values.get(item, self._own.roster.value(item))
        self._put(item, self._copy.roster.value(item) if is_theirs else ours, seen, stamp)

    def _put(self, item: str, value: object, seen: Values, stamp: int) -> None:
        """Give an item a value outright. With a `stamp`, its known past begins there."""
        old, values = self._own.roster.value(item), {}
        if isinstance(value, Member):
            # A member knows their own party, so two parties cannot share one.
            value = value if value is old else value.but()
            values = {
                "name": value.name,
                "facts": comparison(old, value) if old else {"joins": True},
            }
        elif isinstance(old, Member):
            values = {"name": old.name, "facts": {"leaves": True}}
        self.values[item], self.seen[item] = value, seen
        if stamp and (values or item in self._own.seen):
            event = Event(stamp, "~" + item, Draft(TAKEN, [(item, {"do": TAKE})]))
            event.day = self._copy.roster.day
            self.entries[event.id] = Entry(event, {item: Outcome(previous=None, **values)})
            self._settle_earlier(item, stamp)

    def _settle_earlier(self, item: str, stamp: int) -> None:
        """Whatever waited for somebody before that point is part of the past."""
        earlier = [it for it in self._own.unsettled_entries() + list(self.entries.values()) if it]
        for entry in [it for it in earlier if it.event.stamp <= stamp and item in it.outcomes]:
            outcome = (self.entries.get(entry.id) or entry).outcomes[item]
            if outcome.is_unsettled():
                sealed = {entry.id: outcome.sealed()}
                with_outcomes(self.entries, self._own, item, sealed, ())


def _latest(seen: Values) -> tuple[int, str]:
    """Of two line-ups the later stands, in whatever order a phone meets them."""
    return max([(0, "")] + [(stamp, device) for device, stamp in seen.items()])
