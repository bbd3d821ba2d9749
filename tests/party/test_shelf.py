"""Nothing is lost: reloads, two tabs, full storage and damaged saves."""

import json

import pytest

from tests.party.playing import answer, sheet
from tests.support.device import FullStore
from woundlib import RefusedError
from woundlib.core.dice import dice_for
from woundlib.party import Party, Shelf, read_backup


@pytest.fixture
def store():
    return FullStore()


@pytest.fixture
def shelf(store, party):
    shelf = Shelf(store)
    assert shelf.save(party)
    return shelf


def reloaded(store):
    (party,) = Shelf(store).parties
    return party


def test_a_saved_party_keeps_its_dice_unless_the_shelf_has_its_own(party):
    own, lent = party.dice, dice_for(2)
    Shelf({}).save(party)
    assert party.dice is own
    store = {}
    Shelf(store, dice=lent).save(party)
    assert party.dice is lent
    assert Shelf(store, dice=lent).parties[0].dice is lent


def test_a_reload_in_the_middle_of_a_hit_has_the_same_dice(store, shelf, party, ox):
    party.real_dice = False
    party.set(ox, base_fort=-20, con=60)
    party.act(ox, "hit", damage=40)
    shelf.save(party)
    again = reloaded(store)
    assert again.task.question.name == "base_damage"
    assert str(again.task.result) == str(party.task.result)
    assert "d20 shows" in str(again.task.result)


def test_a_reload_in_the_middle_of_a_skip_keeps_the_days_so_far(store, shelf, party, brin):
    party.edit(brin, "add_wound", fields={"location": "left_leg", "severity": "damaged"})
    party.move("day", days=21)
    answer(party, 19, 3)
    shelf.save(party)
    again = reloaded(store)
    again.answer(4)
    party.answer(4)
    assert again.dump() == party.dump()
    assert str(again.log[-1]) == str(party.log[-1])


def test_a_half_finished_action_whose_die_has_changed_asks_for_that_one_again(
    store, shelf, party, brin
):
    party.act(brin, "hit", damage=19)
    answer(party, 1, 5)
    shelf.save(party)
    (key,) = store
    store[key] = store[key].replace('"severity",10', '"severity",12')
    task = reloaded(store).task
    assert (task.question.name, task.answers) == ("severity", [["location", 6, 1]])


def test_a_half_finished_action_that_its_rules_have_lost_can_only_be_cancelled(
    store, shelf, party, zed
):
    party.set(zed, hp=3)
    party.act(zed, "snack")
    shelf.save(party)
    (key,) = store
    store[key] = store[key].replace('"snack"', '"feast"')
    again = reloaded(store)
    with pytest.raises(RefusedError, match=r"feast.*Cancel"):
        again.answer(3)
    again.cancel()
    assert (again.task, again.dump()) == (None, party.dump())


def test_undo_and_redo_outlive_a_reload(store, shelf, party, ox):
    for _ in range(50):
        party.act(ox, "hit", damage=1)
    party.undo()
    shelf.save(party)
    again = reloaded(store)
    again.redo()
    for _ in range(50):
        again.undo()
    assert sheet(again, ox)["hp"] == 56


def test_two_tabs_keep_both_wounds(store, shelf, party, ox, brin):
    other = Shelf(store)
    party.act(ox, "hit", damage=6)
    shelf.save(party)
    assert other.refresh()
    other.parties[0].act(brin, "hit", damage=6)
    other.save(other.parties[0])
    assert not other.refresh()
    assert [member.character.hp for member in reloaded(store).members] == [50, 10, 15]


def test_a_save_does_not_replace_one_that_another_tab_has_made_since(store, shelf, party, ox):
    other = Shelf(store)
    other.parties[0].act(ox, "hit", damage=1)
    other.save(other.parties[0])
    party.act(ox, "hit", damage=6)
    assert shelf.save(party)
    for each in (shelf, Shelf(store)):
        kept = {it.name: sheet(it, ox)["hp"] for it in each.parties}
        assert kept == {"Our party": 55, "Our party 2": 50}


def test_full_storage_is_marked_and_play_goes_on(store, shelf, party, ox):
    store.full = True
    party.act(ox, "hit", damage=6)
    assert not shelf.save(party)
    assert shelf.unsaved
    assert not shelf.refresh()
    assert read_backup(shelf.backup())[0].dump() == party.dump()
    store.full = False
    assert shelf.save(party)
    assert (shelf.unsaved, sheet(reloaded(store), ox)["hp"]) == (False, 50)


def test_unsaved_play_and_another_tabs_save_are_both_kept(store, shelf, party, ox):
    other = Shelf(store)
    store.full = True
    party.act(ox, "hit", damage=6)
    shelf.save(party)
    store.full = False
    other.parties[0].act(ox, "hit", damage=1)
    other.save(other.parties[0])
    shelf.refresh()
    kept = {each.name: sheet(each, ox)["hp"] for each in Shelf(store).parties}
    assert kept == {"Our party": 55, "Our party 2": 50}


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "", "nothing in it"),
        (lambda text: text.replace('"version":3', '"version":4'), "newer version"),
        (lambda text: text.replace('"name":"Brin"', '"name":[]'), "Name"),
    ],
)
def test_a_save_that_cannot_be_read_is_never_overwritten(store, shelf, party, spoil, why):
    (key,) = store
    store[key] = spoilt = spoil(store[key])
    fresh = Shelf(store)
    assert fresh.parties == []
    assert [(save.text, why in save.why) for save in fresh.unreadable] == [(spoilt, True)]
    fresh.save(Party())
    fresh.merge([party])
    assert store[key] == spoilt
    assert len(fresh.parties) == 2


def test_a_save_stays_small_while_the_whole_log_is_kept(store, shelf, party, ox):
    sizes = []
    for count in range(600):
        party.set(ox, hp=count % 50)
        shelf.save(party)
        sizes.append(len(store[f"party.{party.id}"]))
    assert max(sizes[400:]) < 1.1 * max(sizes[100:200])
    fresh = Shelf(store)
    log = fresh.log(fresh.parties[0])
    assert (len(log), log[0].title) == (603, "Ox joins")
    assert [str(entry) for entry in fresh.log(fresh.parties[0], 45)] == list(map(str, log[-45:]))
    assert len(json.loads(fresh.backup())["parties"][0]["log"]) == 603
    fresh.remove(fresh.parties[0])
    assert not store


@pytest.mark.slow
def test_the_stored_log_drops_its_oldest_pages(store, shelf, party, ox):
    for count in range(2500):
        party.set(ox, name="🩸" * 79 + "ab"[count % 2])
        shelf.save(party)
    assert 900_000 < sum(map(len, store.values())) < 1_100_000
    assert Shelf(store).log(reloaded(store))[0].title != "Ox joins"
    assert shelf.trimmed
    assert read_backup(shelf.backup())[0].log[0].title == "Ox joins"


def test_an_import_is_added_beside_the_party_that_it_is_a_copy_of(shelf, party, ox):
    backup = shelf.backup()
    party.act(ox, "hit", damage=6)
    shelf.take_in(read_backup(backup))
    assert [(each.name, sheet(each, ox)["hp"]) for each in shelf.parties] == [
        ("Our party", 50),
        ("Our party 2", 56),
    ]


def test_an_event_is_corrected_from_a_page_and_the_old_pages_go(store, shelf, party, ox):
    party.hit(ox, 9)
    event = party.log[-1].id
    for count in range(100):
        party.set(ox, note=str(count))
        shelf.save(party)
    fresh = Shelf(store)
    (again,), pages = fresh.parties, len(store)
    again.correct(event, amount=2)
    fresh.save(again)
    assert (sheet(reloaded(store), ox)["hp"], len(store)) == (54, pages)
    assert len(Shelf(store).log(reloaded(store))) == 105
