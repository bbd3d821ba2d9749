"""What a phone has of all that a table shares: each item's `seen`."""

from woundlib.core.compat import Values
from woundlib.party.events.seen import covers, joined
from woundlib.party.events.timeline import Timeline

# The GM numbers each view of the fight, so that one which is missed is asked for like an event.
VIEW = ":view"


def holdings_of(timeline: Timeline) -> Values:
    """Those of a timeline, without what stays on its phone."""
    return {item: seen for item, seen in timeline.seen.items() if not timeline.is_private(item)}


def of_view(number: int) -> Values:
    """Those of a phone that has the view with that number, and nothing else."""
    return {VIEW: {VIEW: number}} if number else {}


def beyond(one: Values, other: Values) -> list[str]:
    """The items of which the first has something that the other lacks."""
    return sorted([item for item in one if not covers(other.get(item, {}), one[item])])


def either(one: Values, other: Values) -> Values:
    """All that either has."""
    return one | {item: joined(one.get(item, {}), seen) for item, seen in other.items()}


def both(one: Values, other: Values) -> Values:
    """All that both have."""
    shared = {}
    for item in [item for item in one if item in other]:
        theirs = other[item]
        shared[item] = {
            it: min(stamp, theirs[it]) for it, stamp in one[item].items() if it in theirs
        }
    return shared


def marks_of(holdings: Values) -> dict[str, int]:
    """By device, the sum of its stamps. A phone with a lower sum lacks an event of that device."""
    marks: dict[str, int] = {}
    for seen in holdings.values():
        for device, stamp in seen.items():
            marks[device] = marks.get(device, 0) + stamp
    return marks
