"""Under each fault nothing is lost, play goes on, and the status line is true."""

import json
import random

import pytest

from tests.live.evening import Phone, World, fight, four_friends
from tests.own.making import damaged
from woundlib.core.compat import b2a_base64
from woundlib.links.deflating import deflated
from woundlib.live import Session, wire
from woundlib.live.receiver import MOST_A_MINUTE
from woundlib.own import house_rules
from woundlib.party import read_backup, write_backup
from woundlib.party.play import blow
from woundlib.party.storage.copies import for_players


def hurt(phone, amount):
    phone.tap(lambda party: party.hit(phone.named("Wyn").id, amount))


def hp(phone):
    return phone.named("Wyn").character.hp


def noise(seed, letters):
    return random.Random(seed).randbytes(letters // 2).hex()


def test_a_relay_that_restarts_empty_loses_nothing(world):
    wyn, ox = world.join("Wyn"), world.join("Ox")
    ox.go_offline()
    hurt(wyn, 1)
    world.run(10)
    world.stop_relay()
    hurt(world.gm, 2)
    world.run(100)
    assert (world.gm.status().kind, world.gm.status().needs_link) == ("offline", True)
    world.relay.is_up = True
    ox.go_online()
    world.run(100)
    assert hp(ox) == 27
    world.must_agree()


def test_a_relay_that_refuses_is_not_hammered_and_gets_all_in_one_message(world):
    wyn = world.join("Wyn")
    world.run(20)
    world.relay.is_refusing, before = True, len(world.relay.posted)
    for _ in range(10):
        hurt(wyn, 1)
        world.run(60)
    assert wyn.status().text == "The relay is refusing. 10 changes not sent yet."
    assert world.relay.refusals < 15
    world.relay.is_refusing = False
    world.run(61)
    assert (hp(world.gm), len(world.relay.posted)) == (20, before + 1)
    world.must_agree()


def test_messages_that_repeat_and_come_backwards_wait_for_their_past(world):
    wyn = world.join("Wyn")
    wyn.go_offline()
    for amount in (1, 2, 4):
        world.run(10)
        hurt(world.gm, amount)
    world.run(10)
    first, second, third = world.relay.posted[-3:]
    wyn.session.connected(world.now)
    wyn.session.receive([third, second, third], world.now)
    assert (hp(wyn), wyn.status().kind) == (30, "behind")
    assert wyn.session.receive([first, second], world.now)
    assert (hp(wyn), wyn.status().kind) == (23, "in_step")


def test_one_phone_answers_an_ask_and_a_player_does_if_the_gm_is_off(world):
    players = [world.join(name) for name in ("Ox", "Brin", "Zed", "Wyn")]
    for off in ([], [world.gm]):
        players[0].go_offline()
        hurt(world.gm, 3)
        world.run(30)
        world.relay.kept, before = [], len(world.relay.posted)
        for phone in off:
            phone.go_offline()
        players[0].go_online()
        world.run(600)
        assert (hp(players[0]), len(world.relay.posted)) == (hp(world.gm), before + 2)


def test_a_joiner_waits_in_silence_until_some_phone_has_the_party(world):
    world.gm.go_offline()
    world.relay.kept, before = [], len(world.relay.posted)
    wyn = world.join()
    world.run(3600)
    assert (wyn.party, wyn.status().kind) == (None, "joining")
    assert len(world.relay.posted) == before + 1
    world.gm.go_online()
    world.run(10)
    world.must_agree()


def test_a_large_party_and_its_rules_take_several_messages_and_rules_travel_once():
    ours = house_rules("discrete", numbers={"severe_days": 9}, name="Hard knocks")

    def fill(party):
        four_friends(party)
        for at in range(12):
            party.add(f"Hireling {at}", ours, con=9, max_hp=4, note=noise(at, 2000))

    world = World(fill=fill)
    assert len(world.relay.posted) > 5
    world.repeats = world.late = 2
    wyn = world.join()
    world.run(60)
    world.late, before = 0, len(world.relay.posted)
    world.gm.tap(lambda party: party.add("Pip", ours, con=9, max_hp=4))
    world.run(10)
    theirs = house_rules("discrete", numbers={"severe_days": 8}, name="Soft knocks")
    wyn.tap(lambda party: party.change_rules(ours, theirs))
    world.run(10)
    said = " ".join([text for _, _, text in world.relay.posted[before:]])
    assert (said.count("Hard knocks"), said.count("Soft knocks")) == (0, 1)
    assert world.gm.named("Pip").character.rules.name == "Soft knocks"
    world.must_agree()


def test_a_reload_in_the_middle_of_a_long_letter_loses_nothing(world):
    wyn = world.join("Wyn")
    rows = [{"name": "Rat", "max_hp": 1, "note": noise(at, 2000)} for at in range(8)]
    world.gm.tap(lambda party: party.add_many(rows, "plain"))
    while not wyn.session._receiver.assembly.is_waiting(world.now):
        world.run(0.02)
    wyn.reload()
    world.gm.reload()
    world.run(400)
    assert len(wyn.party.members) == 12
    world.must_agree()


def test_a_party_too_large_for_the_relay_goes_as_a_file_and_its_changes_follow():
    def fill(party):
        four_friends(party)
        party.add_many(
            [{"name": "Rat", "max_hp": 1, "note": noise(at, 2000)} for at in range(120)], "plain"
        )

    world = World(fill=fill)
    assert (world.gm.status().kind, len(world.relay.posted)) == ("too_large", 1)
    store = {}
    Phone(world, store, "").shelf.merge(read_backup(write_backup([world.gm.party])))
    wyn = world.join("Wyn", store=store)
    hurt(world.gm, 3)
    world.run(10)
    assert hp(wyn) == 27


def test_two_tabs_send_a_change_once_and_take_one_in_once(world):
    wyn = world.join("Wyn")
    tab = world.second_tab(wyn)
    world.run(30)
    before = len(world.relay.posted)
    hurt(tab, 1)
    assert tab.session.outgoing(world.now)
    assert wyn.party
    assert wyn.session.outgoing(world.now) is None
    tab.session.failed(world.now)
    hurt(world.gm, 2)
    world.run(30)
    assert (hp(wyn), len(world.relay.posted)) == (27, before + 2)
    assert len(wyn.shelf.parties) == 1
    world.must_agree()


def test_a_long_rest_and_a_long_absence_come_as_copies(world):
    wyn = world.join("Wyn")
    wyn.go_offline()
    hurt(wyn, 1)
    world.gm.tap(lambda party: party.move("day", days=100))
    for at in range(300):
        world.gm.tap(lambda party: party.set(party.members[at % 3].id, note=f"{at}"))  # noqa: B023
    world.run(20)
    assert '"events"' not in world.relay.posted[-1][2]
    wyn.go_online()
    world.run(120)
    assert (wyn.party.day, hp(world.gm)) == (101, 29)
    world.must_agree()


def test_an_event_from_before_a_joiners_copy_still_reaches_them(world):
    wyn = world.join("Wyn")
    wyn.go_offline()
    hurt(wyn, 9)
    for _ in range(20):
        hurt(world.gm, 1)
    world.run(20)
    world.relay.kept = []
    ox = world.join("Ox")
    wyn.go_online()
    world.run(60)
    assert hp(ox) == 1
    world.must_agree()


def test_versions_with_no_common_past_are_a_choice_and_the_choice_travels(world):
    wyn = world.join("Wyn")
    wyn.go_offline()
    for phone, amount in ((wyn, 5), (world.gm, 7)):
        hurt(phone, amount)
        phone.tap(lambda party: party.turn_to(party.timeline.but(entries=(), pages=())))
    wyn.go_online()
    world.run(3600)
    assert (hp(wyn), hp(world.gm), world.gm.status().kind) == (25, 23, "apart")
    assert len(world.relay.posted) < 15
    world.gm.tap(lambda party: party.settle(world.gm.session.conflicts[0], "theirs"))
    world.run(20)
    assert hp(world.gm) == 25
    world.must_agree()


def test_two_new_characters_of_one_name_are_told_apart_once(world):
    phones = [world.join("Wyn"), world.join("Ox")]
    for phone in phones:
        phone.tap(lambda party: party.add("Pip", "plain", max_hp=3))
    world.run(30)
    assert [member.name for member in phones[0].party.members[4:]] == ["Pip", "Pip 2"]
    world.must_agree()


def test_a_newer_release_is_named_and_an_older_one_ignored(world):
    world.post("home", "wb2 x 1 1 1 j {}")
    world.run(1)
    assert world.gm.status().kind == "in_step"
    world.post("home", "wb4 anything")
    world.run(1)
    assert "newer Woundbook" in world.gm.status().text


def test_a_release_whose_rule_comes_to_something_else_is_noticed(world, monkeypatch):
    wyn = world.join("Wyn")
    with monkeypatch.context() as patch:
        patch.setattr(blow, "share", lambda part: part["amount"] + 1)
        hurt(world.gm, 4)
    world.run(10)
    wyn.reload()
    world.run(10)
    assert (hp(world.gm), hp(wyn), wyn.status().kind) == (25, 26, "different")
    copy = read_backup(write_backup([for_players(world.gm.party)]))[0]
    wyn.tap(lambda party: party.merge(copy, {wyn.session.member: "ours"}))
    world.run(10)
    assert hp(world.gm) == 26
    world.must_agree()


def test_events_that_cannot_be_read_leave_a_phone_saying_that_it_is_behind(world):
    wyn = world.join("Wyn")
    wyn.go_offline()
    hurt(world.gm, 1)
    world.run(10)
    id_, at, text = world.relay.posted[-1]
    wyn.session.connected(world.now)
    wyn.session.receive([(id_, at, text.replace('"do":"hit"', '"do":"smite"'))], world.now)
    assert (hp(wyn), wyn.status().kind) == (30, "behind")


def bomb():
    body = b2a_base64(deflated(b'{"a":"' + b" " * 1_500_000 + b'"}')).decode().rstrip("=\n")
    return f"wb3 x 1 1 1 z {body}"


@pytest.mark.parametrize(
    "text",
    [
        None,
        "",
        "wb3 x 1 1 1 j []",
        "wb3 x 1 1 1 j " + "[" * 3000,
        "wb3 x 1 1 99 j {}",
        "wb3 x 1 2 1 j {}",
        "wb3 x 1 1 1 z é",
        "wb3 x 1 1 1 z AAAAA",
        "wb3 x 1 1 1 j " + " " * 4000,
        "wb" + "9" * 5000,
        "wb3 x 1 1 1 j \ud800",
        bomb(),
    ],
    ids=range(12),
)
def test_junk_changes_nothing(world, text):
    before = world.gm.party.timeline
    assert not world.gm.session.receive([("junk", world.now, text)], world.now)
    assert (world.gm.party.timeline, world.gm.status().kind) == (before, "in_step")
    assert not world.gm.session.peers(world.now)


def test_a_flood_is_dropped_unread_and_what_it_hid_is_asked_for(world):
    wyn = world.join("Wyn")
    world.run(20)
    flood = [(f"f{at}", world.now, "noise") for at in range(MOST_A_MINUTE)]
    wyn.session.receive(flood, world.now)
    hurt(world.gm, 1)
    world.run(5)
    assert (hp(wyn), wyn.status().kind) == (30, "behind")
    world.run(70)
    world.must_agree()


@pytest.mark.parametrize("saved", ["", "[]", "{}", '{"invite": 3}', "null"])
def test_a_damaged_memory_is_no_table_and_the_invite_still_works(world, saved):
    wyn = world.join("Wyn")
    world.phones.remove(wyn)
    wyn.store["live." + wyn.session.invite.topic] = saved
    assert Session.stored(wyn.shelf, wyn.store) == []
    world.join("Wyn", store=wyn.store)
    world.must_agree()


def test_a_gm_whose_store_missed_some_writes_is_still_heard(world):
    wyn, key = world.join("Wyn"), "live." + world.gm.session.invite.topic
    old = world.gm.store[key]
    fight(world)
    world.gm.tap(lambda party: party.next_turn())
    world.run(10)
    world.gm.store[key] = old
    world.gm.reload()
    world.gm.tap(lambda party: party.next_turn())
    hurt(wyn, 1)
    world.run(30)
    assert [row.name for row in wyn.session.view().up] == ["Ogre"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_letter_is_dropped_or_leaves_a_party_that_can_be_saved(world, seed):
    wyn, chance = world.join("Wyn"), random.Random(seed)
    fight(world)
    wyn.tap(lambda _: wyn.session.end_turn())
    world.gm.tap(lambda party: party.hit([it.id for it in party.members], 9, type="slashing"))
    world.gm.tap(lambda party: party.undo())
    world.run(10)
    assembly = wire.Assembly()
    letters = [assembly.add(wire.Piece(text), 0) for _, _, text in world.relay.posted]
    letters = [letter for letter in letters if letter]
    for _ in range(150):
        phone, spoiled = Phone(world, {}, ""), chance.randrange(len(letters))
        session = Session.join(phone.shelf, phone.store, wyn.session.invite)
        for serial, letter in enumerate(letters):
            sent = damaged(json.loads(json.dumps(letter)), chance) if serial == spoiled else letter
            text = json.dumps(sent, separators=(",", ":")).encode()
            body = b2a_base64(deflated(text)).decode().rstrip("=\n")
            session.receive([(str(serial), world.now, f"wb3 x {serial} 1 1 z {body}")], world.now)
        session.status(world.now), session.view(), session.outgoing(world.now + 60)
        session.sent(world.now + 60)
        phone.reload()
        assert all(str(entry) for party in phone.shelf.parties for entry in party.log)
