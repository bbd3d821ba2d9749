"""The work of an event grows in step with the party and its wounds. Calls are counted, not time."""

import gc
import sys
import weakref

import pytest

from tests.support.parties import brin, ox, party_of, zed
from woundlib.links import link_to, open_link
from woundlib.party import Shelf
from woundlib.party.storage.copies import for_players

EVENTS = {
    "round": lambda party: party.move("round"),
    "hit": lambda party: party.hit(party.members[0].id, 1),
    "blast": lambda party: party.hit([member.id for member in party.members], 1),
    "night": lambda party: party.move("day", others=True),
}


def calls(party, event):
    """How many functions an event and its save call, built-in ones too."""
    shelf, count = Shelf({}), [0]
    shelf.save(party)

    def tally(_frame, kind, _argument):
        count[0] += kind in ("call", "c_call")

    before = sys.getprofile()
    sys.setprofile(tally)
    try:
        event(party)
        shelf.save(party)
    finally:
        sys.setprofile(before)
    assert party.task is None
    return count[0]


def crowd(size):
    kinds = (ox(max_hp=900), brin(max_hp=900), zed(max_hp=900))
    return party_of(**{f"Member {n}": kinds[n % 3] for n in range(size)})


def scarred(wounds):
    party = party_of(Ox=ox(max_hp=900))
    for _ in range(wounds):
        fields = {"location": "torso", "severity": "mild", "type": "slashing"}
        party.edit(party.members[0].id, "add_wound", fields=fields)
    return party


@pytest.mark.parametrize("event", EVENTS)
@pytest.mark.parametrize("make", [crowd, scarred])
@pytest.mark.slow
def test_each_further_member_or_wound_costs_no_more_than_the_last(make, event):
    # With no log, so that no save turns a page of it. The first only fills the rules' caches.
    parties = [for_players(make(size), most=0) for size in (3, 30, 90, 150)]
    _, small, middle, large = [calls(party, EVENTS[event]) for party in parties]
    assert large - middle <= 1.1 * (middle - small)


def test_a_hit_does_next_to_nothing_for_those_it_does_not_touch():
    assert calls(crowd(60), EVENTS["hit"]) - calls(crowd(30), EVENTS["hit"]) < 30 * 20


def test_old_pages_that_were_read_do_not_stay_in_memory():
    party, shelf = crowd(1), Shelf({})

    def play():
        for _ in range(60):
            party.hit(party.members[0].id, 1)
            shelf.save(party)

    play()
    log = list(map(str, shelf.log(party)))
    oldest = weakref.ref(list(party.timeline.backwards())[-1])
    play()
    gc.collect()
    assert oldest() is None
    assert list(map(str, shelf.log(party)))[:-60] == log


def test_a_member_who_is_kept_from_the_start_keeps_no_later_entry_in_memory():
    party, shelf = crowd(3), Shelf({})
    first, entries = party.members[0], []
    for id_ in [member.id for member in party.members] * 60:
        party.hit(id_, 1)
        shelf.save(party)
        entries.append(weakref.ref(party.timeline.entries[-1]))
    gc.collect()
    assert [entry() for entry in entries[:100]] == [None] * 100
    assert open_link(link_to(first)) == first
