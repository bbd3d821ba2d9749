"""What follows a rest moves with it."""

import re

import pytest

from tests.party.playing import saved_and_opened, sent
from woundlib.core.dice import dice_for
from woundlib.party import Party, recap
from woundlib.party.events.event import Phone


@pytest.fixture
def party():
    """Three days pass, and then there are wounds, an arrival, a fight and a night."""
    party = Party(dice=dice_for(1))
    brin = party.add("Brin", "plain", max_hp=30)
    party.move("day", days=3)
    party.add_ailment(brin.id, "Limp", days=1)
    party.add_ailment(party.add("Ash", "plain", max_hp=9).id, "Cough")
    party.add_foes("1 goblin, 7 hp")
    party.end_fight()
    party.move("day")
    return party


def assert_follows_from(party, day):
    brin, ash = [[line.day for line in member.history] for member in party.members]
    assert (brin, ash, party.day) == ([day, day], [day], day + 1)
    assert [entry.day for entry in party.log[:8]] == [1, 1] + [day] * 6
    assert f"Day {day}: Fought" in recap(party)
    assert re.search(f"Day {day}: .*Ash joined", recap(party))


@pytest.mark.parametrize("days", [1, 5])
def test_later_events_move_when_a_rest_is_corrected(party, days):
    assert_follows_from(party, 4)
    party.correct(party.log[1].id, days=days)
    assert_follows_from(party, days + 1)
    assert_follows_from(saved_and_opened(party), days + 1)
    assert party.log[-1].day == party.day


def test_they_move_back_with_an_undo_and_on_with_a_redo(party):
    party.correct(party.log[1].id, days=5)
    party.undo()
    assert_follows_from(party, 4)
    party.redo()
    assert_follows_from(party, 6)


def test_they_move_when_it_is_struck_out_and_put_back(party):
    party.strike(party.log[1].id)
    assert_follows_from(party, 1)
    party.reinstate(party.log[1].id)
    assert_follows_from(party, 4)


def test_they_stay_moved_when_one_of_them_is_played_again(party):
    party.correct(party.log[1].id, days=5)
    party.strike(party.log[2].id)
    party.reinstate(party.log[2].id)
    assert_follows_from(party, 6)


@pytest.mark.parametrize("theirs", [None, 5, 9])
@pytest.mark.parametrize("device", ["00000", "zzzzz"])
def test_they_move_once_on_every_phone(party, theirs, device):
    player, rest = sent(party), party.log[1].id
    player.phone = Phone(device)
    party.correct(rest, days=5)
    if theirs:
        player.correct(rest, days=theirs)
    party.merge(sent(player))
    while party.conflicts:
        party.settle(party.conflicts[0], "ours")
    assert player.merge(sent(party)) == []
    assert_follows_from(party, 6)
    assert (player.members, player.day) == (party.members, 7)
