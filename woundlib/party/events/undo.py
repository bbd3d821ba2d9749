"""Undo and redo. Each is a stack of what this phone did, and of how to take that back."""

from woundlib.core.compat import Any, Sequence, Values, json_text
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.faults import typed
from woundlib.party.events.clashes import CHOOSE
from woundlib.party.events.entry import STRUCK, Entry
from woundlib.party.events.event import Draft, Phone, read_item, read_parts
from woundlib.party.events.recording import recorded
from woundlib.party.events.replay import OUT_OF_REACH
from woundlib.party.events.timeline import Timeline
from woundlib.party.play.step import REVISE, read_seen, shaped
from woundlib.party.state.patches import difference, patched
from woundlib.party.state.roster import read_value

DEPTH = 50
UNDO, REDO = "undo", "redo"
# A merge of more entries than this can be redone only until the page is closed.
_MOST_SAVED = 100


class Reversal:
    """How to take back one thing. `about` has the id of the event that it was `of`, or a `title`.

    An event is taken back by a further event, with these `parts`, or else with parts that strike it
    out. A merge is taken back by putting its `entries`, and items' `states` and `seen`, as they
    were. That leaves nothing to send on, and the same copy brings it all again.
    """

    def __init__(self, about: Values, parts: Sequence[tuple[str, Values]] = ()) -> None:
        self.about = about
        self.parts = parts
        self.entries: dict[str, Entry | None] = {}
        self.states: dict[str, Values] = {}
        self.seen: dict[str, Values] = {}
        self._text = ""

    @property
    def is_merge(self) -> bool:
        """Whether it takes back a merge."""
        return bool(self.entries or self.seen)

    def rule_keys(self) -> list[Any]:
        """The rule sets that it may need."""
        states = list(self.states.values()) + [part.get("state", {}) for _, part in self.parts]
        keys = [key for entry in self.entries.values() if entry for key in entry.rule_keys()]
        return keys + [state["rules"] for state in states if type(state.get("rules")) is str]

    def json(self) -> str:
        """The reversal as JSON text, made once."""
        if not self._text:
            entries = [[id_, entry and entry.dump()] for id_, entry in sorted(self.entries.items())]
            self._text = json_text([self.about, list(self.parts), entries, self.states, self.seen])
        return self._text

    @classmethod
    def restore(cls, saved: Any) -> "Reversal":
        """The reversal that `json` wrote."""
        about, parts, entries, states, seen = shaped(
            saved, (dict, list, list, dict, dict), "it is damaged."
        )
        reversal = cls(about, read_parts(parts))
        for id_, entry in [shaped(it, (str, None), "it is damaged.") for it in entries]:
            reversal.entries[id_] = entry and Entry.restore(entry)
        reversal.states = {read_item(item): typed(patch, dict) for item, patch in states.items()}
        reversal.seen = {read_item(item): typed(patch, dict) for item, patch in seen.items()}
        return reversal


def reversal_of_event(before: Timeline, after: Timeline, about: Values | None = None) -> Reversal:
    """The way to take back the event that was just recorded."""
    event = after.entries[-1].event
    if about is None and not [it for it in event.parts.values() if it["do"] == REVISE]:
        return Reversal({"of": event.id})
    parts = []
    for item in event.items:
        targets = event.parts[item].get("verdicts")
        if not targets and "dates" in event.parts[item]:
            continue
        verdicts = {id_: verdict_on(before.find(id_), item) for id_ in targets or ()}
        part: Values = {"do": REVISE, "verdicts": verdicts if targets else {event.id: False}}
        if event.kind == CHOOSE or "lifts" in event.parts[item]:
            unsettled = [it for it in before.unsettled_entries() if item in it.outcomes]
            held = [entry.id for entry in unsettled if entry.outcomes[item].held]
            part.update({"lifts": event.id, "held": held})
        parts.append((item, part))
    return Reversal(about or {"of": event.id}, parts)


def verdict_on(entry: Entry | None, item: str) -> Any:
    """How an item's part in an event stands: False, True, or the part in its place."""
    outcome = entry.outcomes.get(item) if entry else None
    return True if outcome is None else outcome.status != STRUCK and (outcome.part or True)


def reversal_of_merge(before: Timeline, after: Timeline, about: Values) -> Reversal:
    """The way from a timeline back to the one that it was made from."""
    reversal = Reversal(about)
    reversal.entries = after.way_back_to(before)
    reversal.seen = difference(after.seen, before.seen)
    for item in after.seen | before.seen:
        was, now = before.roster.value(item), after.roster.value(item)
        patch = was is not now and difference(after.roster.state(item), before.roster.state(item))
        reversal.states.update({item: patch} if patch else {})
        if reversal.seen.get(item, {}) is None:
            # Device by device, since this phone may have added to the item since.
            reversal.seen[item] = dict.fromkeys(after.seen[item])
    return reversal


class UndoStack:
    """The last `DEPTH` things that this phone did, and those that have been undone since."""

    def __init__(self) -> None:
        self.undos: list[Reversal] = []
        self.redos: list[Reversal] = []

    def push(self, reversal: Reversal) -> None:
        """Note something that was done."""
        self.undos, self.redos = self.undos[1 - DEPTH :] + [reversal], []

    def saved_redos(self) -> list[Reversal]:
        """The redos that are small enough to write with every save."""
        large = [at for at, it in enumerate(self.redos) if len(it.entries) > _MOST_SAVED]
        return self.redos[large[-1] + 1 :] if large else self.redos

    def travelled(self, way: str, timeline: Timeline, phone: Phone) -> tuple[Timeline, Reversal]:
        """The timeline after an `UNDO` or a `REDO`, and the way back. Then call `moved`."""
        stack = self.undos if way == UNDO else self.redos
        if not stack:
            raise RefusedError(f"There is nothing to {way}.")
        try:
            if stack[-1].is_merge:
                return _swapped(timeline, stack[-1])
            after = recorded(
                timeline, phone, Draft(way, _parts(stack[-1], timeline), stack[-1].about)
            )
        except InputError as error:
            raise RefusedError(f"The saved step to {way} is damaged: {error}") from None
        return after, reversal_of_event(timeline, after, stack[-1].about)

    def moved(self, way: str, way_back: Reversal) -> None:
        """Note an `UNDO` or a `REDO`."""
        source, target = (self.undos, self.redos) if way == UNDO else (self.redos, self.undos)
        source.pop()
        target.append(way_back)


def striking(entry: Entry) -> list[tuple[str, Values]]:
    """The parts that strike an event out."""
    items = [item for item in entry.event.items if entry.event.parts[item]["do"] != REVISE]
    return [(item, {"do": REVISE, "verdicts": {entry.id: False}}) for item in items]


def _parts(reversal: Reversal, timeline: Timeline) -> Sequence[tuple[str, Values]]:
    if reversal.parts:
        return reversal.parts
    entry = timeline.find(str(reversal.about.get("of")))
    if entry is None:
        raise RefusedError(OUT_OF_REACH)
    return striking(entry)


def _swapped(timeline: Timeline, reversal: Reversal) -> tuple[Timeline, Reversal]:
    roster, catalogue = timeline.roster, timeline.catalogue
    states = {it: patched(roster.state(it), patch) for it, patch in reversal.states.items()}
    values = {item: read_value(item, state, catalogue) for item, state in states.items()}
    seen = {
        it: read_seen(patched(timeline.seen.get(it, {}), patch))
        for it, patch in reversal.seen.items()
    }
    after = timeline.changed(reversal.entries, values, seen)
    return after, reversal_of_merge(timeline, after, reversal.about)
