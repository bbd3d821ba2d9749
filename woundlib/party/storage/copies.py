"""Parties and characters as they are sent to other phones, and as they arrive from them."""

from woundlib.core.compat import Sequence, Values
from woundlib.party.events.entry import Entry
from woundlib.party.events.seen import MADE_UP
from woundlib.party.events.timeline import Timeline
from woundlib.party.party import Party
from woundlib.party.state.member import Member
from woundlib.party.state.roster import LINE_UP, PARTY_NAME, Roster, setting
from woundlib.party.sync.first_seen import alone, timeline_of

# A file for the players, or of one character, has about an evening's events.
_MOST_SENT = 300


def for_players(party: Party, most: int = _MOST_SENT) -> Party:
    """A copy to send to the players: it has no foes or fight, nor any event's part for those."""
    timeline, roster = party.timeline, party.roster.for_players()
    ids = [id_ for id_ in roster.state(LINE_UP).get("value", ()) if not timeline.is_private(id_)]
    items = [item for item in timeline.seen if not timeline.is_private(item)]
    sent = _party_of(
        party.id, timeline, roster.changed({LINE_UP: setting(ids or None)}), items, most
    )
    sent.camp = party.camp
    return sent


def party_of_one(member: Member, most: int = _MOST_SENT) -> Party:
    """A party that has one member's name and id, with them and their events in it."""
    roster = alone(member)[0].changed({PARTY_NAME: setting(member.name)})
    return _party_of(member.id, timeline_of(member).but(origin=""), roster, [member.id], most)


def _party_of(
    id_: str, timeline: Timeline, roster: Roster, items: Sequence[str], most: int
) -> Party:
    entries: list[Entry] = []
    carried = {item for item in items if item != LINE_UP}
    unsettled = [it.event.stamp for it in timeline.unsettled_entries()]
    for entry in timeline.backwards():
        if len(entries) >= most and entry.event.stamp < min(unsettled + [timeline.stamp]):
            break
        if not entry.event.stamp:
            break
        event = entry.event.only(carried)
        if event.items:
            entries.append(
                entry
                if event is entry.event
                else Entry(event, {it: entry.outcomes[it] for it in event.items})
            )
    party = Party()
    party.id = id_
    # A member knows their own party, so two parties cannot share one.
    roster = roster.changed({member.id: member.but() for member in roster.members})
    party.timeline = Timeline(roster, timeline.catalogue).but(
        entries=entries[::-1],
        seen={item: timeline.seen[item] for item in items if item in timeline.seen},
        stamp=timeline.stamp,
        unsettled=[entry.id for entry in entries if entry.is_unsettled()],
        foes=[member.id for member in roster.members if member.foe],
        origin=timeline.origin,
    )
    party.timeline.give_members_their_past()
    return party


def sent_ahead(
    copy: Party, here: Sequence[Party], beside: Sequence[Party]
) -> list[tuple[Party, Member]]:
    """Members of a copy who are in one other party here, and whom its own has never had."""
    mine = next((party for party in here if party.id == copy.id), None)
    arriving = [party.id for party in beside] + [copy.id]
    others = [it for it in here if it.id not in arriving and not _began_as_one(it, copy)]
    found = []
    for member in copy.members:
        hosts = [party for party in others if member.id in party.roster.by_id]
        if len(hosts) == 1 and not (mine and member.id in mine.timeline.seen):
            found.append((hosts[0], hosts[0].member(member.id)))
    return found


def _began_as_one(one: Party, other: Party) -> bool:
    """Whether one was added as a copy of the other."""
    ours, theirs = [party.timeline.seen.get(PARTY_NAME, {}) for party in (one, other)]
    # In format 1, any two parties of one name have the same made-up device.
    is_old = bool(one.timeline.origin)
    return any(it in theirs and not (is_old and it.startswith(MADE_UP)) for it in ours)


def camp_after(mine: Party, copy: Party) -> Values:
    """The conditions of a rest once a copy is taken in. A link has none."""
    return copy.camp or mine.camp
