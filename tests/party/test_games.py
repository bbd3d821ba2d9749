"""Fifth edition and Cairn in a party."""

import sys

import pytest

import woundlib
from tests.support.screen import Screen
from woundlib import own
from woundlib.core import registry
from woundlib.core.registry import GAME_NAMES
from woundlib.links import link_to, open_link
from woundlib.party import Party, Shelf, write_backup


def fight(**initiative):
    """Ann is dying, and Bo is not. Every die from here on is asked for."""
    party = Party()
    ann, bo = [party.add(name, "fifth", max_hp=9) for name in ("Ann", "Bo")]
    party.real_dice = True
    party.hit(ann.id, 9)
    party.answer(20)
    if initiative:
        party.set_initiative({ann.id: initiative["ann"], bo.id: initiative["bo"]})
    return party


def saves(party, face=12):
    """Whether a death save is being asked for. If so, it is answered."""
    is_asked = party.task is not None and party.task.question.name == "death_save"
    if is_asked:
        party.answer(face)
    return is_asked


def test_with_no_initiative_the_save_comes_with_the_round():
    party = fight()
    party.move("round")
    assert saves(party)


@pytest.mark.parametrize(("ann", "first"), [(5, False), (15, True)])
def test_with_initiative_it_starts_their_own_turn(ann, first):
    party = fight(ann=ann, bo=10)
    asked = [saves(party)]
    for face in (5, 12, 5):
        party.next_turn()
        asked.append(saves(party, face))
    assert asked == [first, not first] * 2


@pytest.mark.parametrize("ann", [5, 15])
def test_a_gm_who_taps_only_next_round_still_gets_a_save_each_round(ann):
    party = fight(ann=ann, bo=10)
    saves(party)
    for face in (5, 12, 5):
        party.move("round")
        assert saves(party, face)
        assert not party.task


def test_there_is_one_save_a_round_however_the_turn_goes():
    party = fight(ann=5, bo=10)
    ann, bo = party.members
    asked = []
    for member in (ann, bo, ann):
        party.give_turn(member.id)
        asked.append(saves(party))
    assert asked == [True, False, False]


def test_new_initiative_each_round_may_put_the_dying_first():
    party = fight(ann=5, bo=10)
    party.set_initiative({}, each_round=True)
    party.next_turn()
    assert saves(party, 5)
    party.move("round")
    for face in (20, 1):
        party.answer(face)
    assert saves(party)
    assert (party.whose_turn.name, party.members[0].character.successes) == ("Ann", 1)


def test_one_undo_takes_back_the_turn_and_its_save():
    party, store = fight(ann=5, bo=10), {}
    party.next_turn()
    Shelf(store).save(party)
    (party,) = Shelf(store).parties
    assert saves(party, 3)
    assert "a failure, making 1 of 3" in str(party.latest)
    party.undo()
    assert (party.whose_turn.name, party.members[0].character.failures) == ("Bo", 0)


def test_a_game_travels_by_its_key_and_an_edit_of_it_can_take_its_place():
    party = fight()
    assert "Lingering" not in write_backup([party])
    assert open_link(link_to(party)).members[0].character == party.members[0].character
    edited = own.starters()["fifth"]
    edited["hp"]["failures"] = 4
    assert "After 4 failures" in str(party.rule_changes("fifth", edited))
    party.change_rules("fifth", edited)
    assert party.members[0].character.has("dying")


@pytest.mark.parametrize(("key", "name"), GAME_NAMES.items())
def test_the_tracker_offers_each_game_by_its_name(key, name):
    screen = Screen("tracker").tap("Add character").fill("Rules", name)
    screen.fill("Name", "Ann").fill("Maximum HP", 4).tap("Add to the party")
    rules = Shelf(screen.store).parties[0].members[0].character.rules
    assert (rules, rules.name) == (woundlib.rule_set(key), name)


def test_the_row_shows_the_pips():
    party, store = fight(), {}
    party.move("round")
    saves(party, 1)
    Shelf(store).save(party)
    assert "Dying (passed ○○○, failed ●●○)" in Screen("tracker", store=store).text(".wb-urgent")


def test_a_roll_goes_to_its_games_page():
    link = link_to(woundlib.roll("cairn", seed=1), "https://example.org/")
    assert Screen("roller grot wound").paste_address(link).gone_to == link
    assert Screen("roller cairn wound").paste_address(link).text("[role=status]")


def test_a_save_waits_for_its_games_code_to_be_fetched(monkeypatch):
    party, store = fight(ann=5, bo=10), {}
    party.next_turn()
    Shelf(store).save(party)
    with monkeypatch.context() as unfetched:
        unfetched.delitem(registry._known, "fifth")
        unfetched.setitem(sys.modules, "woundlib.own.documents", None)
        shelf = Shelf(store)
        assert shelf.parties[0].members[0].unplayable
    shelf.reopen()
    (party,) = shelf.parties
    assert saves(party)
    assert party.members[0].character.successes == 1
