"""A player rests on their own phone, and the GM has their link before resting the party."""

from contextlib import suppress

import pytest

from tests.party import four_phones
from tests.party.playing import saved_and_opened, sent
from tests.support.parties import hurt_brin, ox, party_of
from woundlib import WoundError
from woundlib.links import link_to
from woundlib.party import Shelf, read_backup, write_backup


def table():
    gm = party_of(Ox=ox(hp=1, max_hp=99), Wat=ox(hp=1, max_hp=99))
    for member in gm.members:
        gm.add_ailment(member.id, "Limp", days=30)
    return gm, sent(gm)


def rest(party, *lengths):
    for days in lengths:
        party.move("day", days=days)


def send_first(player, gm):
    gm.merge(sent(player.members[0]))


def days_had(party):
    had = [30 - member.ailments[0].days for member in party.members]
    assert [member.character.hp - 1 for member in party.members] == had
    return had


@pytest.mark.parametrize(
    ("theirs", "ours", "had"),
    [
        ([1], [1], [1, 1]),
        ([1], [1, 1], [2, 2]),
        ([1], [5], [5, 5]),
        ([1, 1], [1], [2, 1]),
        ([1, 1], [1, 1, 1], [3, 3]),
        ([1, 1], [2], [2, 2]),
        ([4], [1, 2], [4, 3]),
        ([4], [1, 2, 3], [6, 6]),
    ],
)
def test_the_days_pass_once_on_both_phones(theirs, ours, had):
    gm, player = table()
    rest(player, *theirs)
    send_first(player, gm)
    for days in ours:
        gm = saved_and_opened(gm)
        rest(gm, days)
    assert (days_had(gm), gm.day) == (had, 1 + sum(ours))

    links = sent(gm), sent(player)
    assert player.merge(links[0]) == gm.merge(links[1]) == []
    assert player.roster == gm.roster
    assert (days_had(gm), gm.day) == ([had[0]] * 2, 1 + had[0])


def test_it_holds_after_other_events_have_turned_the_logs_pages():
    (gm, player), shelf = table(), Shelf({})
    rest(player, 1)
    send_first(player, gm)
    for number in range(70):
        gm.set(gm.members[number % 2].id, note=str(number))
        shelf.save(gm)
    rest(gm, 3)
    assert days_had(gm) == [3, 3]


def test_the_gms_rest_counts_once_the_players_is_undone_and_can_itself_be_undone():
    gm, player = table()
    rest(player, 1)
    send_first(player, gm)
    rest(gm, 1)
    assert "Ox: Time passed once" in str(gm.latest)
    gm.undo()
    assert days_had(gm) == [1, 0]
    gm.redo()
    player.undo()
    send_first(player, gm)
    assert days_had(gm) == [1, 1]


def after_the_players_week():
    gm = party_of(Brin=hurt_brin(5, bandaged=True))
    player = sent(gm)
    player.real_dice = gm.real_dice = True
    rest(player, 7)
    player.answer(1)
    send_first(player, gm)
    return gm, player


def test_the_gm_is_asked_for_no_die_that_the_player_has_rolled():
    gm, player = after_the_players_week()
    rest(gm, 7)
    assert (gm.task, gm.day, gm.members[0].character) == (None, 8, player.members[0].character)


def test_a_rest_in_another_party_excuses_nobody():
    (gm, _), other = table(), party_of("Others", Kit=ox(), Ida=ox(hp=1, max_hp=99))
    other = sent(other)
    rest(other, 3)
    for member in other.members:
        gm.merge(sent(member))
    rest(gm, 2)
    assert gm.members[-1].character.hp == 6


def test_a_longer_rest_keeps_the_players_die_and_asks_only_for_its_own():
    gm, player = after_the_players_week()
    rest(gm, 14)
    gm = saved_and_opened(gm)
    assert gm.task.days_done == 13
    gm.answer(2)
    assert (gm.task, gm.day) == (None, 15)
    assert "Played again" not in str(gm.latest)
    assert "Day 14. " in str(gm.latest)

    rest(player, 7)
    player.answer(2)
    assert gm.members[0].character == player.members[0].character


def test_a_link_that_comes_while_the_rest_waits_for_a_die_counts_towards_it():
    gm = party_of(Ox=ox(hp=1, max_hp=99), Brin=hurt_brin(5, bandaged=True))
    player = sent(gm)
    rest(player, 7)
    gm.real_dice = True
    rest(gm, 7)
    send_first(player, gm)
    gm.answer(1)
    assert (gm.task, gm.members[0].character.hp) == (None, 8)


def test_it_holds_on_a_phone_that_has_restored_the_gms_backup():
    gm, player = table()
    (gm,) = read_backup(write_backup([gm]))
    rest(player, 1)
    send_first(player, gm)
    rest(gm, 1)
    assert days_had(gm) == [1, 1]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_phones_that_rest_and_send_single_characters_at_random_end_alike(seed):
    four_phones.seed_phone_names(seed)
    table = four_phones.Table(seed)
    for _ in range(15):
        one, other = table.pick(table.phones[1:]), table.phones[0]
        with suppress(WoundError):
            one.party.move("day", days=table.dice(3), others=True)
        table.finish_tasks(one.party)
        other.inbox.append(link_to(table.pick(one.party.members)))
        table.receive(other)
        table.play(table.pick(table.phones))
        with suppress(WoundError):
            other.party.move("day", days=table.dice(3), others=True)
        table.pick(table.phones).reload()
        table.send(other, one)
        table.receive(one)
    table.gather()
