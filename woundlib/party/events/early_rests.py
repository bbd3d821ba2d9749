"""Days that a member has had ahead of the party, because their own link brought a rest.

The party's rest is placed as if that link had come afterwards, so the time passes once. Rounds and
short rests have no calendar to tell by, so one that follows a link is a further one.
"""

from woundlib.core.compat import Values
from woundlib.party.events.entry import DONE, Entry
from woundlib.party.events.event import Draft, Phone
from woundlib.party.events.seen import MADE_UP
from woundlib.party.events.timeline import Timeline
from woundlib.party.state.roster import DAY_COUNT

_SEARCHED = 100


def allow_for_early_rests(draft: Draft, timeline: Timeline, phone: Phone) -> None:
    """Give the parts of a rest their `as_of`, and the days that they have `had`, if any."""
    early = _early_rests(timeline, phone)
    for id_, part in [(id_, part) for id_, part in draft.parts if "days" in part]:
        part.pop("as_of", None)
        part.pop("had", None)
        if id_ in early:
            rests = early[id_]
            lead = _end(rests[0], id_) - timeline.roster.day
            part["had"] = min(lead, sum([rest.part(id_)["days"] for rest in rests]))
            seen, day = _seen_without(rests, id_, timeline), timeline.roster.day + part["had"]
            part["as_of"] = [timeline.stamp + 1, phone.name, seen, day]


def _early_rests(timeline: Timeline, phone: Phone) -> dict[str, list[Entry]]:
    """By member's id, the rests that reach past the party's day, newest first."""
    found: dict[str, list[Entry]] = {}
    devices = [it for seen in timeline.seen.values() for it in seen if it != phone.device]
    # A party that only this phone has played is spared the reading of old pages.
    if all(device.startswith(MADE_UP) for device in devices):
        return found
    for _, entry in zip(range(_SEARCHED), timeline.backwards()):
        is_lone = entry.event.about.get("move") == "day" and DAY_COUNT not in entry.outcomes
        if not (is_lone and _is_this_partys(entry, timeline, phone)):
            continue
        for id_ in entry.event.items:
            is_taken = entry.outcomes[id_].status == DONE and "days" in entry.part(id_)
            if is_taken and _end(entry, id_) > timeline.roster.day:
                found.setdefault(id_, []).append(entry)
    return found


def _is_this_partys(rest: Entry, timeline: Timeline, phone: Phone) -> bool:
    """A character may bring the rests of a former party, whose phones have touched nobody else."""
    others = [seen for item, seen in timeline.seen.items() if item not in rest.outcomes]
    return any(it == phone.device or any(it in seen for seen in others) for it in rest.event.seen)


def _seen_without(rests: list[Entry], id_: str, timeline: Timeline) -> Values:
    seen: Values = dict(timeline.seen[id_])
    for rest in rests:
        seen[rest.event.device] = rest.outcomes[id_].previous
    return {device: seen[device] for device in sorted(seen) if seen[device]}


def _end(rest: Entry, id_: str) -> int:
    return int(rest.day() + rest.part(id_)["days"])
