"""One item's latest events, and the checkpoint from which they can be played again.

The rules never make one character's state depend on another's, so each item is played by itself.
That is what lets a link leave the foes out, or hold one character, and still merge exactly.
"""

from woundlib.core.compat import Sequence, Values
from woundlib.party.events.entry import Entry
from woundlib.party.events.event import TOLD, placed
from woundlib.party.events.seen import covers
from woundlib.party.events.timeline import Timeline
from woundlib.party.play.step import REVISE, Step
from woundlib.party.state.patches import patched


class Thread:
    """The `entries` for an item since a checkpoint, oldest first. `seen` is the checkpoint's.

    The checkpoint has no event that is outside `limit`, unsettled, or revised by one that is
    `arriving`. Every later step had seen all of it, so their order does not depend on what is in
    it. The thread `is_whole` unless the log does not reach back to such a checkpoint.
    """

    def __init__(
        self,
        timeline: Timeline,
        item: str,
        limit: dict[str, int] | None = None,
        arriving: Sequence[Entry] = (),
    ) -> None:
        self.item = item
        self.state = timeline.roster.state(item)
        self.seen = dict(timeline.seen.get(item, {}))
        self.entries: list[Entry] = []
        self._limit = dict(self.seen if limit is None else limit)
        # By phone, its earliest step. A clone's events are told from its own only by looking.
        self._runs: dict[str, Step] = {}
        for entry in arriving:
            self._reach_past(entry)
            self._reach_revised(entry)
        for entry in timeline.unsettled_entries():
            outcome = entry.outcomes.get(item)
            if outcome and (outcome.held or outcome.status) and outcome.previous is not None:
                self._lower(*placed(entry.id))
                self._reach_revised(entry)
        self._go_back(timeline)
        self.entries.reverse()
        self.is_whole = covers(self._limit, self.seen)

    def _lower(self, device: str, stamp: int) -> None:
        """Keep the device's event with that stamp, and any later, out of the checkpoint."""
        self._limit[device] = min(self._limit.get(device, 0), stamp - 1)

    def _reach_revised(self, entry: Entry) -> None:
        part = entry.event.parts[self.item]
        for id_ in list(part.get("verdicts", ())) + list(part.get("dates", ())):
            self._lower(*placed(id_))

    def _reach_past(self, entry: Entry) -> None:
        step = Step(entry.event, entry.event.parts[self.item])
        for device in self.seen:
            is_free = device == step.device or step.do == REVISE
            self._lower(device, step.stamp if is_free else step.seen.get(device, 0) + 1)
        if step.do != REVISE and step.stamp <= self._runs.get(step.phone, step).stamp:
            self._runs[step.phone] = step

    def _go_back(self, timeline: Timeline) -> None:
        entries = timeline.backwards()
        while not covers(self._limit, self.seen) or self._unsure():
            entry = next(entries, None)
            while entry and not (self.item in entry.outcomes or entry.event.kind == TOLD):
                entry = next(entries, None)
            if not (entry and entry.outcomes) or entry.outcomes[self.item].previous is None:
                return
            event = entry.event
            if covers(self._limit, self.seen) and all(it.saw(event) for it in self._unsure()):
                return
            self.entries.append(entry)
            self._reach_past(entry)
            self.seen[event.device] = entry.outcomes[self.item].previous
            if not self.seen[event.device]:
                del self.seen[event.device]

    def _unsure(self) -> list[Step]:
        """The steps that saw their device's last in the checkpoint only if it is of their run."""
        steps = self._runs.values()
        return [it for it in steps if self.seen.get(it.device, 0) > it.seen.get(it.device, 0)]

    def rewound(self) -> tuple[Values, dict[str, tuple[Values, Values]]] | None:
        """The checkpoint's state, and by id the state before and after each entry, if known."""
        state, states = self.state, {}
        slots = sorted([(entry.slot(self.item), at) for at, entry in enumerate(self.entries)])
        for _, at in slots[::-1]:
            entry, after = self.entries[at], state
            patch = entry.outcomes[self.item].before
            if patch is None:
                return None
            try:
                state = patched(state, patch) if patch else state
            except (TypeError, IndexError, KeyError):  # A file may hold any patch at all.
                return None
            states[entry.id] = (state, after)
        return state, states
