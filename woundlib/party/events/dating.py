"""Moves the days of later events, when a rest before them is corrected, struck out or put back."""

from woundlib.core.compat import Any
from woundlib.party.events.event import Draft, stamp_of
from woundlib.party.events.thread import Thread
from woundlib.party.events.timeline import Timeline
from woundlib.party.play.step import REVISE, Step
from woundlib.party.state.roster import DAY_COUNT


def dated(draft: Draft, before: Timeline, after: Timeline) -> Draft:
    """A revision with the `dates` of what followed. `after` has its part for the day count alone.

    Days that stay are given too, so that the revision overrules the dates of a rival one.
    """
    parts = dict(draft.parts)
    first = min([before.stamp + 1] + [stamp_of(id_) for id_ in parts[DAY_COUNT]["verdicts"]])
    were, now = [_counts(timeline, first) for timeline in (before, after)]
    moves = [(key, were[key], now[key]) for key in sorted(were) if key in now]
    items = [item for item, _ in draft.parts]
    for item in sorted(before.seen):
        is_later = max(before.seen[item].values()) > first
        thread = _since(before, item, first + 1) if is_later else None
        if not (thread and thread.is_whole and thread.rewound()):
            continue
        items += [] if item in parts else [item]
        dates = _dates(thread, first, moves)
        parts[item] = parts.get(item, {"do": REVISE, "verdicts": {}}) | {"dates": dates}
    return Draft(draft.kind, [(it, parts[it]) for it in items], draft.about, cause=draft.cause)


def _since(timeline: Timeline, item: str, stamp: int) -> Thread:
    return Thread(timeline, item, dict.fromkeys(timeline.seen[item], stamp - 1))


def _counts(timeline: Timeline, first: int) -> dict[Any, int]:
    """By the key of each entry that bears on the day count, the day that it left."""
    thread = _since(timeline, DAY_COUNT, first)
    past = thread.rewound()
    return {it.key: past[1][it.id][1].get("value", 1) for it in thread.entries} if past else {}


def _dates(thread: Thread, first: int, moves: list[tuple[Any, int, int]]) -> dict[str, int]:
    """The new day of each later event. One that had not heard of the rest keeps its own."""
    item, dates = thread.item, {}
    parts = [entry.event.parts[item] for entry in thread.entries]
    given = [part["dates"] for part in parts if "dates" in part]
    for entry in [entry for entry in thread.entries if entry.event.stamp > first]:
        step = Step(entry.event, entry.event.parts[item])
        moved = {was: now for key, was, now in moves if key < (step.stamp, step.phone)}
        day = entry.outcomes[item].day or step.day
        # While two revisions are disputed, it may have the date that the other gave it.
        days = [day] + [each[entry.id] for each in given[::-1] if entry.id in each]
        dates[entry.id] = ([moved[it] for it in days if it in moved] + [day])[0]
    return dates
