"""Merging copies of a party."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.party.playing import sent
from woundlib import InputError, own
from woundlib.links import envelope, link_to
from woundlib.party import Party, Shelf, read_backup, write_backup
from woundlib.party.storage.backup import member_file

FIRST_BACKUP = Path(__file__).parents[1] / "formats/backup-1.json"


def hps(party):
    return {member.name: member.character.hp for member in party.members}


def told(conflicts):
    return [(conflict.name, conflict.ours, conflict.theirs) for conflict in conflicts]


def first_release(change=lambda saved: None):
    backup = json.loads(FIRST_BACKUP.read_bytes())
    change(backup["parties"][0])
    return read_backup(json.dumps(backup))[0]


def test_each_side_keeps_its_change_in_one_step_that_can_be_undone(party, ox, brin):
    player = sent(party)
    party.set(ox, hp=40)
    player.set(brin, hp=9)
    player.rename("Reds")
    assert party.merge(sent(player)) == []
    assert (party.name, hps(party)) == ("Reds", {"Ox": 40, "Brin": 9, "Zed": 15})
    assert "Brin: HP 16 → 9." in "".join(map(str, party.log[-3:]))
    party.undo()
    assert (party.name, hps(party)) == ("Our party", {"Ox": 40, "Brin": 16, "Zed": 15})
    assert player.merge(sent(party)) == party.merge(sent(player)) == []
    assert (player, hps(player)) == (party, {"Ox": 40, "Brin": 9, "Zed": 15})


@pytest.mark.parametrize(("keep", "hp"), [("ours", 5), ("theirs", 9)])
def test_ours_stays_until_somebody_chooses_and_the_choice_travels(party, brin, keep, hp):
    player = sent(party)
    party.set(brin, hp=5)
    player.set(brin, hp=9, note="Limps")
    (conflict,) = party.merge(sent(player))
    assert told([conflict]) == [("Brin", ["HP 5 of 16."], ["HP 9 of 16."])]
    assert (hps(party)["Brin"], party.member(brin).note) == (5, "Limps")
    party.settle(conflict, keep)
    assert party.merge(sent(player)) == player.merge(sent(party)) == []
    assert hps(party)["Brin"] == hps(player)["Brin"] == hp


def test_an_older_copy_changes_nothing_and_brings_back_nobody(party, ox, brin):
    old, logged = sent(party), len(party.log)
    party.remove(ox)
    party.set(brin, hp=1)
    assert party.merge(old) == party.merge(old.member(ox)) == []
    assert (hps(party), len(party.log)) == ({"Brin": 1, "Zed": 15}, logged + 2)


def test_a_removal_against_a_change_is_a_conflict(party, ox):
    player = sent(party)
    party.remove(ox)
    player.set(ox, hp=3)
    (conflict,) = party.merge(player)
    assert (conflict.ours, conflict.theirs[0]) == (["Not in the party."], "HP 3 of 56.")
    party.settle(conflict, "theirs")
    assert party == player


@pytest.mark.parametrize("way", [sent, lambda it: read_backup(member_file(it))[0], lambda it: it])
def test_one_character_alone_touches_nobody_else(party, ox, brin, way):
    player = sent(party)
    player.remove(ox)
    player.set(brin, hp=2)
    assert party.merge(way(player.member(brin))) == []
    assert hps(party) == {"Ox": 56, "Brin": 2, "Zed": 15}
    party.set(brin, hp=7)
    player.set(brin, hp=8)
    assert [it.name for it in party.merge(way(player.member(brin)))] == ["Brin"]


def test_rules_switches_and_the_day_travel(party):
    player = sent(party)
    party.real_dice = False
    party.change_rules("discrete", own.house_rules("discrete", numbers={"severe_days": 10}))
    party.set_switches("grot", doomed_pool="extra_die")
    party.move("day", days=3)
    assert (player.merge(sent(party)), player, player.roster.day) == ([], party, 4)
    assert sent(player).members[1].character.numbers.severe_days == 10


def test_settings_that_both_changed_are_told_in_words(party, zed):
    player = sent(party)
    for side, name, days in ((party, "Reds", 1), (player, "Blues", 2)):
        side.rename(name)
        side.set_day(days + 1)
        side.reorder(zed, days - 1)
    assert told(party.merge(player)) == [
        ("The day", ["Day 2."], ["Day 3."]),
        ("The party's name", ["Reds"], ["Blues"]),
    ]


def test_players_never_see_foes_and_their_copies_leave_them_alone(party, brin):
    party.add_foes("2 goblins, 4 hp")
    party.set_initiative({brin: 12})
    player = sent(party)
    assert (list(hps(player)), player.roster.fight.dump()) == (["Ox", "Brin", "Zed"], {})
    assert not [foe for foe in party.members[3:] if foe.id in str(envelope.read(link_to(party)))]
    player.set(brin, hp=1)
    plan = party.plan_merge(sent(player))
    assert (plan.behind, party.merge(sent(player))) == ([], [])
    assert (len(party.members), party.roster.fight.initiative) == (5, {brin: 12})


def test_a_backup_restored_twice_makes_two_phones(party, brin):
    one, other = [read_backup(write_backup([party]))[0] for _ in range(2)]
    one.set(brin, hp=1)
    one.set(brin, hp=2)
    other.set(brin, hp=3)
    assert [conflict.name for conflict in other.merge(one)] == ["Brin"]


def test_equal_copies_from_the_first_release_have_a_common_past():
    gm, player = first_release(), first_release()
    player.set(player.members[0].id, hp=1)
    gm.remove(gm.members[1].id)
    assert gm.merge(first_release()) == gm.merge(sent(player)) == player.merge(sent(gm)) == []
    assert (gm, len(gm.members), gm.members[0].character.hp) == (player, 3, 1)


def test_copies_from_the_first_release_that_differ_are_asked_about():
    def played(saved):
        saved["members"][0]["character"]["hp"] = 1
        del saved["members"][1]

    for ours, theirs in [(first_release(), first_release(played))[::way] for way in (1, -1)]:
        before, conflicts = ours.dump(), ours.merge(theirs)
        assert {it.name for it in conflicts} == {it.name for it in first_release().members[:2]}
        assert ours.dump() == before
        for conflict in conflicts:
            ours.settle(conflict, "theirs")
        assert (ours.merge(theirs), theirs.merge(ours), ours) == ([], [], theirs)


def test_refusals_change_nothing(party, brin):
    player = sent(party)
    player.set(brin, hp=1)
    for arguments, cause in [
        ([Party("Blues")], "Blues is another party"),
        (["#wb2p"], "a Party or a Member"),
        ([player, {brin: "mine"}], "ours"),
    ]:
        with pytest.raises(InputError, match=cause):
            party.merge(*arguments)
    assert hps(party)["Brin"] == 16


def test_a_character_who_came_ahead_moves_into_their_party(party, brin):
    store, mine = {}, Party("Mine")
    mine.add("Solo", "discrete", con=10, max_hp=9)
    mine.welcome(sent(party.member(brin)))
    mine.set(brin, hp=4)
    shelf = Shelf(store)
    shelf.save(mine)
    assert shelf.merge([sent(party)]) == []
    expected = [{"Solo": 9}, {"Ox": 56, "Brin": 4, "Zed": 15}]
    assert [hps(each) for each in Shelf(store).parties] == expected
    assert (party.merge(sent(shelf.party(party.id))), hps(party)["Brin"]) == ([], 4)


def test_a_party_that_was_added_as_a_copy_keeps_its_members(party):
    shelf, backup = Shelf({}), write_backup([party])
    shelf.take_in(read_backup(backup) + read_backup(backup))
    shelf.remove(shelf.party(party.id))
    shelf.merge(read_backup(backup))
    assert [len(each.members) for each in shelf.parties] == [3, 3]


def test_a_shelf_takes_the_log_once(party, brin):
    shelf = Shelf({})
    shelf.merge(read_backup(write_backup([party])))
    party.set(brin, hp=1)
    for _ in range(2):
        shelf.merge(read_backup(write_backup([party])))
    titles = [entry.title for entry in shelf.log(shelf.parties[0])]
    assert titles[2:] == ["Zed joins", "Brin edited"]


def test_namesakes_added_on_two_phones_are_told_apart_alike_on_both(party):
    player = sent(party)
    party.add("Rat", "plain", max_hp=3)
    player.add("Rat", "plain", max_hp=4)
    link = sent(player)
    assert party.merge(link) == []
    assert list(hps(party).items())[3:] in ([("Rat", 3), ("Rat 2", 4)], [("Rat 2", 4), ("Rat", 3)])
    events = len(party.log)
    assert (party.merge(link), len(party.log)) == ([], events)
    assert (player.merge(sent(party)), player) == ([], party)


def test_of_two_who_come_to_share_a_name_a_foe_or_else_the_later_is_numbered(party, ox, brin):
    player = sent(party)
    party.add("Rat", "plain", max_hp=3)
    party.add_foes("wolf 7")
    player.set(ox, name="Rat")
    player.set(brin, name="Wolf")
    assert party.merge(sent(player)) == []
    assert hps(party) == {"Rat": 56, "Wolf": 16, "Zed": 15, "Rat 2": 3, "Wolf 2": 7}


@pytest.mark.parametrize("way", ["welcome", "merge"])
def test_a_namesake_sent_alone_gains_a_number_which_travels_back(party, way):
    player = Party()
    other = player.add("Brin", "plain", max_hp=4)
    getattr(party, way)(sent(other))
    assert hps(party) == {"Ox": 56, "Brin": 16, "Zed": 15, "Brin 2": 4}
    assert party.merge(sent(other)) == player.merge(sent(party.member(other.id))) == []
    assert hps(player) == {"Brin 2": 4}


def test_namesakes_from_the_first_release_are_told_apart():
    def rats(saved):
        for member in saved["members"]:
            member["name"] = "Rat"

    party = first_release(rats)
    assert list(hps(party))[:3] == ["Rat", "Rat 2", "Rat 3"]
    assert party.merge(first_release(rats)) == []


@pytest.mark.parametrize("seed", range(5))
def test_phones_that_keep_choosing_the_same_names_end_alike_with_none_shared(party, seed):
    rng, phones = Random(seed), [sent(party) for _ in range(3)]

    def take(phone, copy):
        for conflict in phone.merge(copy):
            phone.settle(conflict, rng.choice(["ours", "theirs"]))
        assert len(hps(phone)) == len(phone.members)

    for _ in range(15):
        one, other = rng.sample(phones, 2)
        one.add("Rat", "plain", max_hp=3)
        other.set(rng.choice(other.members).id, name=rng.choice(["Rat", "Rat 2"]))
        # Their links cross.
        for phone, copy in ((one, sent(other)), (other, sent(one))):
            take(phone, copy)
    for phone in phones[1:]:
        take(phones[0], sent(phone))
    for phone in phones[1:]:
        assert (phone.merge(sent(phones[0])), phone) == ([], phones[0])
