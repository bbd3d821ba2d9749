"""The blows that may have been counted twice, because two phones entered or moved them."""

from woundlib.party.events.clashes import CORRECT
from woundlib.party.events.corrections import KEEP
from woundlib.party.events.entry import ASIDE, STRUCK, Entry
from woundlib.party.events.timeline import Timeline
from woundlib.party.play.step import REVISE

_SEARCHED = 40


def doubles_in(timeline: Timeline) -> list[tuple[str, Entry]]:
    """Each with its target's id."""
    entered = [
        (item, entry)
        for entry in timeline.unsettled_entries()
        for item in entry.event.items
        if entry.outcomes[item].double
    ]
    return [it for it in entered + _moved_apart(timeline) if it[0] in timeline.roster.by_id]


def _moved_apart(timeline: Timeline) -> list[tuple[str, Entry]]:
    """Each target is played alone, so neither can tell that the other has the blow as well."""
    recent = [it for it in timeline.entries[-_SEARCHED:] if it.event.kind in (CORRECT, KEEP)]
    kept = [entry.event.about.get("of") for entry in recent if entry.event.kind == KEEP]
    landings: dict[str, list[tuple[str, Entry]]] = {}
    for entry in recent:
        parts = entry.event.parts
        spared = [item for item in entry.event.items if parts[item]["do"] == REVISE]
        for item in [item for item in entry.event.items if item not in spared and spared]:
            if entry.outcomes[item].status not in (STRUCK, ASIDE):
                blow = repr([entry.event.about.get("of"), spared])
                landings.setdefault(blow, []).append((item, entry))
    return [
        landing
        for _, rivals in sorted(landings.items())
        if len({item for item, _ in rivals}) > 1 and not [it for _, it in rivals if it.id in kept]
        for landing in rivals
    ]
