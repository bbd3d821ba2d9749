"""What two phones' events come to together, whichever of them merges first."""

import copy
import json

import pytest

from tests.party.playing import SITE, after_a_fight, answer, sent, sheet
from woundlib import InputError, own
from woundlib.core.dice import dice_for
from woundlib.links import link_to
from woundlib.party import Party, Shelf, read_backup, recap, write_backup
from woundlib.party.storage.copies import for_players


@pytest.fixture
def gm():
    party = Party(dice=dice_for(1))
    party.add("Brin", "discrete", con=12, max_hp=30)
    return party


@pytest.fixture
def brin(gm):
    return gm.members[0].id


def crossed(one, other):
    """Their links cross in the post."""
    links = sent(one), sent(other)
    assert one.merge(links[1]) == other.merge(links[0]) == []
    assert one.roster.for_players() == other.roster.for_players()


def hp(party):
    return party.members[0].character.hp


def wound(party, id_, damage, *faces):
    party.real_dice = True
    party.hit(id_, damage)
    answer(party, *faces)
    assert party.task is None
    party.real_dice = False


@pytest.mark.parametrize(
    ("ours", "theirs", "left"),
    [
        (lambda p, id_: p.hit(id_, 5, cause="Orc"), lambda p, id_: p.hit(id_, 5, cause="Wolf"), 20),
        (lambda p, id_: p.hit(id_, 5), lambda p, id_: p.hit(id_, 7), 18),
        (lambda p, id_: p.hit(id_, 5), lambda p, id_: p.set(id_, note="Limps"), 25),
        (lambda p, id_: p.hit(id_, 5), lambda p, id_: p.set(id_, hp=20), 15),
        (lambda p, id_: p.hit(id_, 5), lambda p, _: p.move("round"), 25),
    ],
)
def test_both_count(gm, brin, ours, theirs, left):
    player = sent(gm)
    ours(gm, brin)
    theirs(player, brin)
    crossed(gm, player)
    assert (hp(gm), gm.doubles) == (left, [])


def test_healing_counts_while_the_gm_taps_next_round(gm, brin):
    wound(gm, brin, 31, 1, 3, 1)
    assert "bleeding" in sheet(gm, brin)["conditions"]
    player = sent(gm)
    gm.move("round")
    lost = -1 - hp(gm)
    player.heal(brin, 10)
    crossed(gm, player)
    assert hp(gm) == 9 - lost < 9


@pytest.mark.parametrize(("way", "left"), [("strike", 25), ("reinstate", 20)])
def test_one_blow_on_two_phones_is_pointed_out_on_both_and_settled_by_one_tap(gm, brin, way, left):
    player = sent(gm)
    for phone in (gm, player):
        phone.hit(brin, 5)
    crossed(gm, player)
    assert hp(gm) == 20
    for phone in (gm, player):
        ((member, entry),) = phone.doubles
        getattr(phone, way)(entry.id, member.id)
    crossed(gm, player)
    assert (hp(gm), gm.doubles, player.doubles) == (left, [], [])


def test_a_round_passes_once_for_those_on_both_phones_and_still_for_the_foes(gm, brin):
    gm.add_ailment(brin, "Dazed", rounds=5)
    (orc,) = gm.add_foes("Orc 9, init 3")
    gm.add_ailment(orc.id, "Dazed", rounds=5)
    player = sent(gm)
    for phone in (gm, gm, player):
        phone.move("round")
    crossed(gm, player)
    assert [member.ailments[0].rounds for member in gm.members] == [4, 4]
    assert gm.fight.round == 3
    assert "Time passed once" in "".join(map(str, player.log))


@pytest.mark.parametrize(
    ("ours", "theirs", "day"), [([1], [1], 2), ([3], [7], 8), ([2, 2], [3], 5)]
)
def test_of_rests_taken_apart_the_longer_stands(gm, brin, ours, theirs, day):
    gm.add_ailment(brin, "Limp", days=20)
    player = sent(gm)
    for phone, rests in ((gm, ours), (player, theirs)):
        for days in rests:
            phone.move("day", days=days)
    crossed(gm, player)
    assert (gm.day, gm.member(brin).ailments[0].days) == (day, 21 - day)


def test_a_member_of_the_copy_for_players_takes_their_events_along(gm, brin):
    player = sent(gm)
    gm.hit(brin, 5)
    player.hit(brin, 7)
    assert player.merge(sent(for_players(gm).member(brin))) == []
    assert hp(player) == 18


def test_two_harmless_hits_that_together_wound_roll_alike_on_both(gm, brin):
    player = sent(gm)
    gm.hit(brin, 20)
    player.hit(brin, 12)
    crossed(gm, player)
    assert hp(gm) == -2
    assert gm.member(brin).history
    assert "Played again" in str(gm.log[-1])


def test_with_real_dice_they_wait_at_the_question_and_the_answer_travels(gm, brin):
    player = sent(gm)
    gm.real_dice = player.real_dice = True
    gm.hit(brin, 20)
    player.hit(brin, 12)
    crossed(gm, player)
    assert gm.task.question.name == player.task.question.name == "location"
    gm.move("round")
    answer(player, 1, 5, 1)
    crossed(gm, player)
    assert (gm.task, sheet(gm, brin)["wounds"][0]["location"]) == (None, "left_arm")


def test_a_wound_that_the_table_saw_stands_against_a_heal_that_would_have_prevented_it(gm, brin):
    gm.set(brin, hp=5)
    player = sent(gm)
    player.heal(brin, 20)
    gm.set(brin, note="Cornered")
    gm.hit(brin, 2)
    wound(gm, brin, 4, 1, 5, 1)
    crossed(gm, player)
    assert (hp(gm), len(sheet(player, brin)["wounds"])) == (19, 1)


def test_a_change_of_rules_and_a_hit_both_count(gm, brin):
    player = sent(gm)
    gm.change_rules("discrete", own.house_rules("discrete", numbers={"severe_days": 10}))
    player.hit(brin, 4)
    crossed(gm, player)
    assert (hp(player), player.member(brin).character.numbers.severe_days) == (26, 10)


def test_an_action_that_the_rules_now_refuse_is_set_aside_and_the_log_says_so(gm, brin):
    player = sent(gm)
    gm.edit(brin, "mark_dead")
    player.heal(brin, 1)
    crossed(gm, player)
    assert "Set aside. The dead take no action." in str(player.log[-1])


def test_undoing_a_merge_is_not_having_received_it(gm, brin):
    player = sent(gm)
    gm.hit(brin, 19)
    player.hit(brin, 3)
    gm.merge(sent(player))
    gm.undo()
    gm.undo()
    assert (hp(gm), player.merge(sent(gm)), hp(player)) == (30, [], 27)
    assert (gm.merge(sent(player)), hp(gm)) == ([], 27)


def test_a_merge_is_undone_and_redone_after_a_reload(gm, brin):
    player, store = sent(gm), {}
    player.hit(brin, 3)
    gm.merge(sent(player))
    for way, left in (("undo", 30), ("redo", 27), ("undo", 30)):
        Shelf(store).save(gm)
        (gm,) = Shelf(store).parties
        getattr(gm, way)()
        assert hp(gm) == left


def test_undo_never_takes_back_somebody_elses_event(gm, brin):
    player = sent(gm)
    gm.hit(brin, 1)
    player.hit(brin, 4)
    player.merge(sent(gm))
    assert sent(player).history.undos == []
    player.undo()
    player.undo()
    crossed(gm, player)
    assert hp(gm) == 29


def test_a_players_wound_arrives_with_its_dice_and_is_news_to_the_recap(gm, brin):
    player = sent(gm)
    wound(player, brin, 31, 1, 5, 12)
    gm.mark_recapped()
    assert gm.merge(sent(player.member(brin))) == []
    assert "Location: d6 shows 1" in "".join(map(str, gm.log))
    assert str(gm.member(brin).history[0]) in recap(gm)


@pytest.mark.parametrize("more", [0, 70])
def test_two_copies_from_cloned_storage_merge(gm, brin, more):
    store = {}
    Shelf(store).save(gm)
    one, other = [Shelf(copy.deepcopy(store)).parties[0] for _ in range(2)]
    for phone, damage in ((one, 5), (other, 7)):
        phone.hit(brin, damage)
        for count in range(more):
            phone.rename(f"Party {count}")
    files = [read_backup(write_backup([it]))[0] if more else sent(it) for it in (one, other)]
    assert one.merge(files[1]) == other.merge(files[0]) == []
    assert hp(one) == hp(other) == 18
    one.hit(brin, 1)
    other.hit(brin, 2)
    crossed(one, other)
    assert hp(one) == 15


def test_copies_that_share_too_little_past_are_a_conflict_and_never_a_silent_choice(gm, brin):
    player, idle = sent(gm), sent(gm)
    for count in range(120):
        gm.set(brin, note=f"Note {count}")
    player.hit(brin, 4)
    assert (idle.merge(sent(gm)), idle) == ([], gm)
    assert ([it.name for it in player.merge(sent(gm))], hp(player)) == (["Brin"], 26)
    # The GM has all the past, so the hit can be played there.
    assert gm.merge(sent(player)) == player.merge(sent(gm)) == []
    assert (hp(player), player.member(brin).note) == (26, "Note 119")


def test_a_question_goes_on_after_a_merge_has_changed_its_character(gm, brin):
    player = sent(gm)
    gm.real_dice = True
    gm.hit(brin, 31)
    gm.answer(1)
    player.hit(brin, 2)
    assert gm.merge(sent(player)) == []
    answer(gm, 5, 1)
    assert (hp(gm), sheet(gm, brin)["wounds"][0]["location"]) == (-3, "left_arm")


def test_several_copies_are_one_merge(gm, brin):
    players = [sent(gm) for _ in range(3)]
    for damage, player in enumerate(players, 1):
        player.hit(brin, damage)
    assert (gm.merge([sent(player.member(brin)) for player in players]), hp(gm)) == ([], 24)
    gm.undo()
    assert hp(gm) == 30


def test_a_corrected_rule_does_not_rewrite_an_event(gm, brin):
    gm.hit(brin, 5)
    saved = json.loads(write_backup([gm]))
    # As if an earlier release had taken 6.
    saved["parties"][0]["members"][0]["character"]["hp"] = 24
    (party,) = read_backup(json.dumps(saved))
    party.set(brin, note="Limps")
    party.undo()
    assert hp(party) == 24


def test_a_link_after_a_fight_has_no_foe_in_it_and_fits_a_chat_message():
    party = after_a_fight()
    foes = party.members[6:]
    assert sum(bool(member.history) for member in party.members) >= 4
    assert len(link_to(party, SITE)) < 2000
    assert max(len(link_to(member, SITE)) for member in party.members[:6]) < 900
    assert len(sent(party).log) >= 8
    assert not [foe for foe in foes if foe.id in write_backup([sent(party)])]


def test_a_question_that_arises_in_a_merge_is_asked_under_the_switches_of_its_event(gm):
    ox = gm.add("Ox", "tolerance", con=14, base_fort=4, max_hp=10).id
    player = sent(gm)
    gm.set_switches("tolerance", racial_dice_add_tolerance=False)
    for phone in (gm, player):
        phone.hit(ox, 8)
    crossed(gm, player)
    gm.answer("piercing")
    crossed(gm, player)
    assert (player.task, sheet(player, ox)["wounds"][0]["type"]) == (None, "piercing")


def test_a_copy_that_would_leave_no_room_for_our_own_events_is_refused(gm, brin):
    saved = json.loads(write_backup([gm]))
    saved["parties"][0]["seen"][brin] = {"other": 9_999_999_999}
    with pytest.raises(InputError, match="count of events is out of range"):
        read_backup(json.dumps(saved))
