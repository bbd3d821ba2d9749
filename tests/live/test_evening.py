"""An evening at a live table, from the invite to a fortnight later."""

import pytest

from tests.live.evening import SECRET, fight, public, up
from woundlib import InputError, RefusedError
from woundlib.links import link_to, open_link
from woundlib.live import WATCHER, Invite, Session


def test_an_invite_is_short_and_reads_back():
    invite = Invite(SECRET, "The Ashen Hand " * 5)
    read = Invite.read(f"Come: https://example.org/party/#{invite.fragment()}.")
    assert (read.topic, read.key, read.name) == ("wb" + SECRET[:24], SECRET[24:], invite.name)
    assert len(invite.fragment()) < 160
    with pytest.raises(InputError, match="damaged"):
        Invite.read("#" + invite.fragment()[:-3])


def test_a_player_joins_from_what_the_relay_kept_and_the_gm_sees_them(world):
    world.gm.go_offline()
    brin = world.join("Brin", real_dice=True)
    assert public(brin.party) == public(world.gm.party)
    world.gm.go_online()
    world.run(5)
    (peer,) = world.gm.session.peers(world.now)
    assert (peer.member, peer.real_dice) == (brin.named("Brin").id, True)
    assert len(world.relay.posted) == world.gm.status().used == brin.status().used == 2
    world.must_agree()


def test_the_first_change_goes_at_once_and_those_that_follow_go_together(world):
    wyn = world.join("Wyn")
    world.run(60)
    before, id_ = len(world.relay.posted), wyn.named("Wyn").id
    for hp in (29, 29, 29):
        world.gm.tap(lambda party: party.hit(id_, 1))
        world.run(1)
        assert wyn.named("Wyn").character.hp == hp
    assert world.gm.status().text == "2 changes not sent yet."
    world.run(3600)
    assert wyn.named("Wyn").character.hp == 27
    assert len(world.relay.posted) == before + 2


def test_every_phone_shows_the_round_and_a_player_ends_their_turn(world):
    ox, screen = world.join("Ox"), world.join(role=WATCHER)
    fight(world)
    assert [it.name for it in screen.session.view().rows] == ["Ox", "Brin", "Ogre", "Zed", "Wyn"]
    assert (screen.session.view().round, up(screen)) == (1, ["Ox"])
    before = len(world.relay.posted)
    ox.tap(lambda _: ox.session.end_turn())
    assert up(ox) == ["Brin"]
    world.run(30)
    assert world.gm.party.whose_turn.name == "Brin"
    assert len(world.relay.posted) == before + 1
    world.must_agree()
    for phone in (ox, screen):
        with pytest.raises(RefusedError):
            phone.session.end_turn()
    world.gm.tap(lambda party: party.undo())
    assert not world.gm.party.fight.initiative


def test_an_end_of_turn_passes_one_turn_though_it_repeats_or_the_gm_taps_too(world):
    ox, brin = world.join("Ox"), world.join("Brin")
    fight(world)
    ox.tap(lambda _: ox.session.end_turn())
    world.gm.tap(lambda party: party.next_turn())
    world.run(10)
    assert up(brin) == ["Brin"]
    world.gm.tap(lambda party: party.give_turn(ox.session.member))
    world.run(10)
    world.gm.reload()
    for _, _, text in list(world.relay.posted):
        world.post("home", text)
    world.run(20)
    assert up(ox) == ["Ox"]
    world.must_agree()


def test_play_goes_on_while_the_gms_phone_is_off(world):
    ox, brin, zed = [world.join(name) for name in ("Ox", "Brin", "Zed")]
    fight(world)
    world.gm.go_offline()
    for phone, following in ((ox, "Brin"), (brin, "Ogre"), (zed, "Wyn")):
        phone.tap(lambda _: phone.session.end_turn())  # noqa: B023
        world.run(10)
        assert up(ox) == up(zed) == [following]
    zed.tap(lambda party: party.hit(zed.named("Wyn").id, 4))
    world.run(10)
    assert ox.named("Wyn").character.hp == 26
    world.gm.go_online()
    world.run(20)
    assert up(world.gm) == ["Ogre"]
    world.gm.tap(lambda party: party.next_turn())
    world.run(10)
    assert up(ox) == ["Wyn"]
    world.must_agree()


def test_a_potion_and_the_next_round_both_count(world):
    wyn = world.join("Wyn")
    fight(world)
    world.gm.tap(lambda party: party.hit(wyn.session.member, 9))
    world.run(10)
    wyn.tap(lambda party: party.heal(wyn.session.member, 4))
    world.gm.tap(lambda party: party.move("round"))
    world.run(10)
    assert (world.gm.named("Wyn").character.hp, wyn.session.view().round) == (25, 2)
    world.must_agree()


def test_undo_takes_back_this_phones_own_event_and_no_merge_under_live_events(world):
    wyn = world.join("Wyn")
    id_, apart = wyn.session.member, open_link(link_to(wyn.party))
    wyn.tap(lambda party: party.hit(id_, 1))
    apart.hit(id_, 2)
    wyn.tap(lambda party: party.merge(apart))
    world.run(10)
    world.gm.tap(lambda party: party.hit(id_, 4))
    world.run(10)
    assert wyn.named("Wyn").character.hp == 23
    wyn.tap(lambda party: party.undo())
    world.run(10)
    assert world.gm.named("Wyn").character.hp == 24
    assert not wyn.party.history.undos
    world.must_agree()


def test_a_sleeper_catches_up_without_a_message_and_one_without_signal_plays_on(world):
    sleeper, wyn = world.join("Ox"), world.join("Wyn")
    sleeper.go_offline()
    wyn.go_offline()
    world.gm.tap(lambda party: party.hit(wyn.session.member, 5))
    wyn.tap(lambda party: party.hit(wyn.session.member, 7))
    world.run(600)
    assert wyn.status().text == "The relay cannot be reached. 1 change not sent yet."
    before = len(world.relay.posted)
    sleeper.go_online()
    wyn.go_online()
    world.run(30)
    assert sleeper.named("Wyn").character.hp == 18
    assert len(world.relay.posted) == before + 1
    world.must_agree()


def test_a_fortnight_later_they_are_live_again(world):
    ox, wyn = world.join("Ox"), world.join("Wyn")
    ox.go_offline()
    world.gm.tap(lambda party: party.move("day", days=3))
    wyn.tap(lambda party: party.add("Pip", "plain", max_hp=4))
    world.run(30)
    world.phones = []
    world.now += 14 * 86_400
    for phone in (ox, wyn, world.gm):
        phone.reload()
        phone.go_online()
        world.phones.append(phone)
        world.run(60)
    assert (ox.party.day, ox.named("Pip").character.hp) == (4, 4)
    assert len(world.gm.session.peers(world.now)) == 2
    assert world.gm.status().used == 4
    world.must_agree()


def test_a_players_event_is_logged_in_the_tables_round(world):
    wyn = world.join("Wyn")
    world.gm.tap(lambda party: party.set_initiative({party.members[0].id: 9}))
    world.gm.tap(lambda party: party.move("round"))
    world.run(30)
    wyn.tap(lambda party: party.hit(wyn.named("Wyn").id, 1))
    world.run(30)
    assert wyn.party.latest.round == world.gm.party.latest.round == 2


def test_a_phone_that_missed_the_end_of_a_table_does_not_say_that_it_is_in_step(world):
    ox = world.join("Ox")
    assert ox.status().text == "In step."
    ox.go_offline()
    world.gm.session.end()
    world.run(30)
    world.phones = [ox]
    world.now += 86_400
    ox.reload()
    ox.go_online()
    world.run(60)
    assert ox.status().text == "Nothing to send. No other phone has been heard this evening."


def test_a_player_who_had_the_party_from_a_link_keeps_what_they_did_to_it(world):
    store, copy = {}, open_link(link_to(world.gm.party))
    copy.hit(copy.members[3].id, 6)
    type(world.gm.shelf)(store).save(copy)
    world.gm.tap(lambda party: party.hit(party.members[3].id, 2))
    wyn = world.join("Wyn", store=store)
    world.run(30)
    assert len(wyn.shelf.parties) == 1
    assert world.gm.named("Wyn").character.hp == 22
    world.must_agree()


def test_ending_the_table_sends_the_last_change_and_leaves_everyone_their_copy(world):
    wyn = world.join("Wyn")
    world.gm.tap(lambda party: party.hit(wyn.session.member, 5))
    world.gm.session.end()
    assert not world.gm.session.is_over
    world.run(1)
    assert world.gm.session.is_over
    assert wyn.status().kind == "ended"
    wyn.session.leave()
    assert not [key for key in wyn.store if key.startswith("live.")]
    assert wyn.shelf.parties[0].members[3].character.hp == 25


def test_a_new_invite_takes_the_place_of_the_old_and_a_player_keeps_their_seat(world):
    wyn, gm = world.join("Wyn", real_dice=True), world.gm
    seat = wyn.session.member
    gm.session.end()
    gm.tap(lambda party: party.hit(seat, 5))
    world.run(1)
    party = gm.party
    gm.session.leave()
    world.phones, world.relay.kept = [gm], []
    gm.session = Session.host(gm.shelf, gm.store, party, SECRET[::-1])
    gm.reload()
    again = world.join(store=wyn.store)
    assert (again.session.member, again.session.real_dice) == (seat, True)
    assert [it.invite.secret for it in Session.stored(again.shelf, again.store)] == [SECRET[::-1]]
    world.must_agree()
