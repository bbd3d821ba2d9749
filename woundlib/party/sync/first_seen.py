"""What a party has seen, if it came with no record of that, as those of format 1 did.

Such a copy does not say whether it is the newer of two. So each item starts with one event, by a
device that is named for its content: copies that agreed then have a common past, and those that
differed have none, which makes a merge ask. Release 1.1 did just the same, and its copies agree.
"""

import binascii

from woundlib.core.compat import Any, Values
from woundlib.party.events.seen import MADE_UP
from woundlib.party.events.timeline import Timeline
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.state.checks import canonical
from woundlib.party.state.member import Member
from woundlib.party.state.roster import FIGHT, LINE_UP, Roster, switch_states


def first_timeline(roster: Roster, catalogue: Catalogue) -> Timeline:
    """A timeline with no events, whose checkpoint is the roster."""
    contents = {
        it: state if it == FIGHT else state["value"] for it, state in roster.settings.items()
    }
    contents[LINE_UP] = [member.id for member in roster.members if not member.foe]
    contents.update({member.id: member.dump() for member in roster.members})
    return Timeline(roster, catalogue).but(
        seen={item: {_device_for(content): 1} for item, content in contents.items()},
        stamp=1,
        foes=[member.id for member in roster.members if member.foe],
        origin=_device_for(sorted(list(contents) + [":order"])),
    )


def timeline_of(member: Member) -> Timeline:
    """A timeline that has a member as they are: their party's, if they still belong to one."""
    past: Timeline | None = member.past
    if not past:
        return first_timeline(*alone(member)).but(origin="")
    return past.but(roster=past.roster.changed({member.id: member}))


def alone(member: Member) -> tuple[Roster, Catalogue]:
    """A roster of one member, with their switches, and the catalogue of their rules."""
    rules, catalogue = member.character.rules, Catalogue()
    catalogue.note(rules)
    return Roster(switch_states({rules.key: member.switches()}), [member]), catalogue


def seen_beside(own: Timeline, other: Timeline, item: str) -> Values:
    """What has reached an item in one copy, for comparing with another copy.

    If only the other had the item in format 1, this one may have removed it, and left no trace.
    """
    seen = own.seen.get(item, {})
    if seen or not (own.origin and other.origin != own.origin) or other.is_private(item):
        return seen
    was_there = any(device.startswith(MADE_UP) for device in other.seen.get(item, {}))
    return {own.origin: 1} if was_there else {}


def _device_for(content: Any) -> str:
    return f"{MADE_UP}{binascii.crc32(canonical(content).encode()):x}"
