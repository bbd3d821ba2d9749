"""Time that a member has had ahead of the party, because their own link brought it.

The party's move is placed as if that link had come afterwards, so the time passes once.
"""

from woundlib.core.compat import Any, Iterator, Values
from woundlib.party.events.drafts import joined_at
from woundlib.party.events.entry import DONE, REPEATED, Entry
from woundlib.party.events.event import Phone
from woundlib.party.events.seen import MADE_UP
from woundlib.party.events.task import Task
from woundlib.party.events.timeline import Timeline
from woundlib.party.play.step import JOIN, MOVE
from woundlib.party.state.roster import DAY_COUNT

_SEARCHED = 100


class _Leads:
    """By member's id, their early `moves`, newest first, and how many rounds or days `ahead`."""

    def __init__(self) -> None:
        self.moves: dict[str, list[Entry]] = {}
        self.ahead: dict[str, int] = {}


def allowing_for_early_moves(task: Task, timeline: Timeline, phone: Phone) -> Task:
    """A move for the whole party. Whoever has had all of it already is asked for no dice."""
    devices = [it for seen in timeline.seen.values() for it in seen if it != phone.device]
    if all(device.startswith(MADE_UP) for device in devices):
        return task
    leads = _in_days(timeline, phone) if task.days else _in_moves(task, timeline, phone)
    parts, queued = dict(task.draft.parts), list(task.queued)
    for id_ in [it for it in sorted(leads.moves) if leads.ahead[it] > 0 and it in parts]:
        if "out" not in parts[id_]:
            parts[id_]["as_of"] = _place_apart(timeline, phone, id_, leads.moves[id_])
            queued += [id_] if leads.ahead[id_] >= task.days and id_ not in queued else []
    return Task(task.draft, [step for step in task.steps if step.purpose], queued)


def _in_days(timeline: Timeline, phone: Phone) -> _Leads:
    """A rest is early if it reaches past the party's day."""
    leads = _Leads()
    for _, entry in zip(range(_SEARCHED), timeline.backwards()):
        if entry.event.about.get("move") == "day" and DAY_COUNT not in entry.outcomes:
            for id_ in _moved_elsewhere(entry, phone):
                lead = entry.day() + entry.part(id_).get("days", 0) - timeline.roster.day
                if lead > 0:
                    leads.moves.setdefault(id_, []).append(entry)
                    leads.ahead.setdefault(id_, lead)
    return leads


def _in_moves(task: Task, timeline: Timeline, phone: Phone) -> _Leads:
    """Shorter moves have no calendar. One is early if somebody who was there has not had it."""
    leads = _Leads()
    members = [it for it in timeline.roster.members if it.id in task.parts]
    for entry in _unbroken_run(timeline, task.draft.about["move"]):
        elsewhere, stamp = _moved_elsewhere(entry, phone), entry.event.stamp
        if elsewhere and any(
            it.id not in entry.outcomes and joined_at(it) < stamp for it in members
        ):
            for id_ in elsewhere:
                leads.moves.setdefault(id_, []).append(entry)
                leads.ahead[id_] = leads.ahead.get(id_, 0) + 1
        elif entry.event.device == phone.device:
            for id_ in [it for it in entry.outcomes if entry.outcomes[it].status == REPEATED]:
                leads.ahead[id_] = leads.ahead.get(id_, 0) - 1
    return leads


def _unbroken_run(timeline: Timeline, move: str) -> Iterator[Entry]:
    """The recent moves of one kind, since other time passed or a fight began or ended."""
    for entry in timeline.entries[::-1][:_SEARCHED]:
        event = entry.event
        if event.kind == MOVE and event.about.get("move") == move:
            yield entry
        elif event.kind in (MOVE, "end_fight") or (
            event.kind == JOIN and any(map(timeline.is_private, event.items))
        ):
            return


def _moved_elsewhere(entry: Entry, phone: Phone) -> list[str]:
    """Whom another phone's move took along. One that had not heard of ours was another party's."""
    if entry.event.device == phone.device or phone.device not in entry.event.seen:
        return []
    done = [it for it in entry.event.items if entry.outcomes[it].status == DONE]
    return [it for it in done if entry.part(it)["do"] == MOVE and "out" not in entry.part(it)]


def _place_apart(timeline: Timeline, phone: Phone, id_: str, moves: list[Entry]) -> list[Any]:
    """The `as_of` for a step that has not seen those moves."""
    seen: Values = dict(timeline.seen[id_])
    for entry in moves:
        seen[entry.event.device] = entry.outcomes[id_].previous
    seen = {device: seen[device] for device in sorted(seen) if seen[device]}
    return [timeline.stamp + 1, phone.name, seen, timeline.roster.day]
