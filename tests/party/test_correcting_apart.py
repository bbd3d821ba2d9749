"""Two phones correct or edit the same thing, and neither change is lost without a word."""

import pytest

from tests.party.playing import saved_and_opened, sent
from woundlib import InputError
from woundlib.core.dice import dice_for
from woundlib.party import Party, as_text, read_backup, recap, write_backup


@pytest.fixture
def gm():
    party = Party(dice=dice_for(1))
    party.add("Brin", "discrete", con=12, max_hp=30)
    party.add("Ash", "plain", max_hp=30)
    party.hit(party.members[0].id, 19)
    return party


def hp(party):
    return [member.character.hp for member in party.members]


def crossed(one, other, way=sent):
    copies = way(one), way(other)
    return [[it.name for it in each] for each in (one.merge(copies[1]), other.merge(copies[0]))]


WAYS = {
    "link": sent,
    "character": lambda party: sent(party.members[0]),
    "backup": lambda party: read_backup(write_backup([party]))[0],
}
RIVALS = {
    "amount": (lambda party, blow: party.correct(blow, amount=12), 18),
    "cause": (lambda party, blow: party.correct(blow, cause="Orc"), 11),
    "strike": (lambda party, blow: party.strike(blow), 30),
}


@pytest.mark.parametrize("keep", ["ours", "theirs"])
@pytest.mark.parametrize("rival", RIVALS)
@pytest.mark.parametrize("way", WAYS)
def test_two_corrections_of_one_blow_are_a_conflict_and_the_choice_travels(gm, way, rival, keep):
    blow, player, (change, theirs) = gm.log[-1].id, sent(gm), RIVALS[rival]
    third = sent(gm)
    gm.correct(blow, amount=9)
    change(player, blow)
    assert crossed(gm, player, WAYS[way]) == [["Brin"], ["Brin"]]
    assert (hp(gm)[0], hp(player)[0]) == (21, theirs)
    assert len([entry for entry in gm.log if "Held back" in str(entry)]) == 1
    assert [it.name for it in third.merge(WAYS[way](gm))] == ["Brin"]
    assert hp(third) == hp(gm)
    gm = saved_and_opened(gm)
    gm.heal(gm.members[0].id, 0)
    (conflict,) = gm.conflicts
    assert (conflict.ours[0], conflict.theirs[0]) == ("HP 21 of 30.", f"HP {theirs} of 30.")
    gm.settle(conflict, keep)
    assert gm.conflicts == player.merge(WAYS[way](gm)) == third.merge(WAYS[way](gm)) == []
    assert hp(gm) == hp(player) == hp(third) == [21 if keep == "ours" else theirs, 30]


def test_the_same_correction_on_both_is_no_conflict(gm):
    blow, player = gm.log[-1].id, sent(gm)
    player.real_dice = True
    for party in (gm, player):
        party.correct(blow, amount=9)
    assert crossed(gm, player) == [[], []]
    assert hp(gm) == hp(player) == [21, 30]


def test_undoing_the_merge_takes_the_conflict_away_and_a_new_correction_settles_it(gm):
    blow, player = gm.log[-1].id, sent(gm)
    gm.correct(blow, amount=9)
    player.correct(blow, amount=12)
    gm.merge(sent(player))
    gm.undo()
    assert (gm.conflicts, hp(gm)) == ([], [21, 30])
    assert gm.merge(sent(player))
    gm.correct(blow, amount=10)
    assert gm.conflicts == player.merge(sent(gm)) == []
    assert hp(gm) == hp(player) == [20, 30]


EDITS = {
    "ailment": lambda party, id_, n: party.change_ailment(id_, 0, "Limp", days=n + 4),
    "history": lambda party, id_, n: party.correct_history(id_, 1, day=n + 4),
    "wound": lambda party, id_, n: party.edit(
        id_, "change_wound", wound=0, fields={"location": ("left_leg", "right_leg")[n]}
    ),
}


@pytest.mark.parametrize("edit", EDITS)
def test_two_values_for_a_wound_or_a_line_are_a_conflict(gm, edit):
    brin = gm.members[0].id
    gm.add_ailment(brin, "Limp", days=3)
    gm.edit(brin, "add_wound", fields={"location": "left_arm", "severity": "damaged"})
    player = sent(gm)
    EDITS[edit](gm, brin, 0)
    EDITS[edit](player, brin, 1)
    ours, theirs = gm.member(brin).dump(), player.member(brin).dump()
    assert crossed(gm, player) == [["Brin"], ["Brin"]]
    assert gm.member(brin).dump() == ours != theirs
    gm.settle(gm.conflicts[0], "theirs")
    assert player.merge(sent(gm)) == []
    assert gm.member(brin).dump() == player.member(brin).dump() == theirs


def test_a_blow_that_both_move_to_one_target_is_pointed_out_as_a_double(gm):
    blow, player, ash = gm.log[-1].id, sent(gm), gm.members[1].id
    for party in (gm, player):
        party.correct(blow, target=ash)
    assert crossed(gm, player) == [[], []]
    assert len(gm.doubles) == len(player.doubles) == 1
    gm.strike(gm.doubles[0][1].id, ash)
    assert player.merge(sent(gm)) == player.doubles == []
    assert hp(gm) == hp(player) == [30, 11]


@pytest.mark.parametrize(
    ("settle", "left"), [("strike", [30, 30, 11]), ("reinstate", [30, 11, 11])]
)
def test_a_blow_that_each_moves_to_another_target_is_pointed_out_for_both(gm, settle, left):
    gm.undo()
    wyn, ash = gm.add("Wyn", "plain", max_hp=30).id, gm.members[1].id
    gm.hit(gm.members[0].id, 19)
    blow, player = gm.log[-1].id, sent(gm)
    gm.correct(blow, target=ash)
    player.correct(blow, target=wyn)
    assert gm.doubles == []
    crossed(gm, player)
    for party in (saved_and_opened(gm), player):
        assert sorted(member.name for member, _ in party.doubles) == ["Ash", "Wyn"]
    getattr(gm, settle)(next(it.id for member, it in gm.doubles if member.id == ash), ash)
    assert gm.doubles == player.merge(sent(gm)) == player.doubles == []
    assert hp(gm) == hp(player) == left


CLASHES = {
    "corrections": lambda party, left: party.correct(party.log[-1].id, amount=30 - left),
    "values": lambda party, left: party.set(party.members[0].id, hp=left),
}


@pytest.mark.parametrize("keep", ["ours", "theirs"])
@pytest.mark.parametrize("clash", CLASHES)
def test_undoing_a_choice_brings_the_conflict_back_on_either_phone(gm, clash, keep):
    player = sent(gm)
    CLASHES[clash](gm, 21)
    CLASHES[clash](player, 18)
    crossed(gm, player)
    for phone, ours, theirs in ((gm, 21, 18), (player, 18, 21)):
        party = saved_and_opened(phone)
        party.settle(party.conflicts[0], keep)
        for _ in range(2):
            party = saved_and_opened(party)
            party.undo()
            assert ([it.name for it in party.conflicts], hp(party)[0]) == (["Brin"], ours)
            assert [it.name for it in sent(party).conflicts] == ["Brin"]
            party.redo()
            assert (party.conflicts, hp(party)[0]) == ([], ours if keep == "ours" else theirs)


@pytest.mark.parametrize("move", ["day", "round"])
def test_a_move_that_came_in_one_characters_link_still_passes_once_for_the_others(gm, move):
    brin, ash = [member.id for member in gm.members]
    gm.add_ailment(ash, "Limp", **{f"{move}s": 5})
    player = sent(gm)
    player.move(move)
    gm.merge(sent(player.member(brin)))
    gm.move(move)
    assert crossed(gm, player) == [[], []]
    for party in (gm, player):
        assert party.member(ash).ailments[0].time().startswith("4 ")
        assert party.day == (2 if move == "day" else 1)


def test_a_blow_that_was_moved_can_be_moved_back(gm):
    brin, ash = [member.id for member in gm.members]
    gm.correct(gm.log[-1].id, target=ash)
    gm.correct(gm.log[-1].id, target=brin)
    assert hp(gm) == hp(sent(gm)) == [11, 30]
    gm.undo()
    assert hp(gm) == [30, 11]


@pytest.mark.parametrize("value", [None, 3, "x", (), (0, 1, 2)])
@pytest.mark.parametrize("name", ["die", "row"])
def test_a_die_or_row_that_is_no_pair_is_named(gm, name, value):
    with pytest.raises(InputError, match=f"{name}: give a position"):
        gm.correct(gm.log[-1].id, **{name: value})


def test_a_turn_that_is_no_id_is_named(gm):
    with pytest.raises(InputError, match="turn_of"):
        gm.add_ailment(gm.members[0].id, "Held", until="end", turn_of=["Ash"])


def test_somebody_who_joined_on_another_phone_is_news_after_a_recap(gm):
    player = sent(gm)
    player.add("Wren", "plain", max_hp=9)
    gm.heal(gm.members[0].id, 1)
    gm.mark_recapped()
    gm.merge(sent(player))
    assert "• Day 1: Wren joined." in recap(gm)
    gm.mark_recapped()
    assert "joined" not in recap(gm)


def test_no_text_for_the_chat_names_a_hidden_foe(gm):
    gm.add_foes("Orc, 4 hp")
    (lurker,) = gm.add_foes("Lurker, 4 hp")
    gm.hide(lurker.id)
    gm.hit(lurker.id, 4)
    assert "Lurker" not in recap(gm) + as_text(gm)
    gm.end_fight()
    assert "Fought Orc. Nobody fell." in recap(gm)
    gm.undo()
    gm.hide(lurker.id, False)
    assert "Fell: Lurker." in recap(gm)


def test_a_blow_that_is_set_aside_with_its_target_gone_still_names_them(gm):
    blow = gm.log[-1].id
    gm.strike(gm.log[0].id)
    (entry,) = [entry for entry in gm.log if entry.id == blow]
    assert str(entry) == "Brin: Take damage\n  Brin: Set aside. They are not in the party."
