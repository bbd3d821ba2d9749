"""The samples of format 2, and the step up to it from format 1."""

import json

import pytest

from tests.formats.test_samples import HERE, assert_is_the_regulars, sample
from tests.support.device import FullStore
from woundlib import InputError
from woundlib.links import open_link
from woundlib.party import Shelf, read_backup
from woundlib.party.storage import saved_party


def assert_is_the_irregulars(members, count):
    expected = dict(list(sample("sheets-2.json").items())[:count])
    assert [member.name for member in members] == list(expected)
    for member in members:
        sheet = member.character.sheet()
        assert {key: sheet[key] for key in expected[member.name]} == expected[member.name]
    ox, brin, zed, ash = members[:4]
    assert (ox.temp_hp, ox.ailments[0].penalty, ox.ailments[0].days) == (5, "−1 to attacks", 3)
    assert (brin.character.numbers.severe_days, brin.history[0].day) == (10, 1)
    assert zed.character.switches["doomed_pool"] == "extra_die"
    assert ash.character.rules.name == "Lingering injuries, for fifth edition"
    assert [member.foe for member in members] == [False] * 5 + [True] * (count - 5)


def test_a_backup_opens_whole():
    (party,) = read_backup((HERE / "backup-2.json").read_bytes())
    assert_is_the_irregulars(party.members, 7)
    (saved,) = sample("backup-2.json")["parties"]
    saved["fight"]["acted"] = [party.order[0].id]
    assert party.dump() == {name: saved[name] for name in party.dump()}
    assert (party.day, party.fight.round, party.order[0].name) == (3, 1, "Goblin 2")
    assert (party.camp, party.timeline.seen) == (saved["camp"], saved["versions"]["items"])
    assert [entry.title for entry in party.log] == [entry["title"] for entry in saved["log"]]


def test_a_save_opens_with_its_question_and_its_history():
    (party,) = Shelf(sample("save-2.json")).parties
    assert_is_the_irregulars(party.members, 7)
    assert party.task.question.name == "location"
    party.carry_on(phone_dice=True)
    assert party.members[-1].character.hp <= 0
    while party.history.undos:
        party.undo()
    assert party.members == ()


def test_links_open_whole():
    links = sample("links-2.json")
    assert_is_the_irregulars(open_link(links["party"]).members, 5)
    assert_is_the_irregulars([open_link(link) for link in links["characters"]], 5)
    assert open_link(links["rules"]).numbers.severe_days == 10
    for roll in links["rolls"]:
        shared = open_link(roll["link"])
        assert (shared.name, shared.answers) == ("Brin", roll["answers"])
        assert shared.result.character.hp == roll["hp"]


def test_links_still_merge():
    links, (party,) = sample("links-2.json"), read_backup((HERE / "backup-2.json").read_bytes())
    assert party.merge(open_link(links["older"])) == []
    assert_is_the_irregulars(party.members, 7)
    assert party.merge(open_link(links["player"])) == []
    assert (len(party.members), party.members[2].character.hp) == (7, 7)


def test_a_first_save_is_migrated_only_when_it_is_next_written():
    store = sample("save-1.json")
    shelf = Shelf(store)
    assert store == sample("save-1.json")
    shelf.save(shelf.parties[0])
    (party,) = Shelf(store).parties
    assert json.loads(store[f"party.{party.id}"])["version"] == 3
    assert_is_the_regulars(party.members)
    assert (party.task.question.name, party.timeline.seen) == (
        "location",
        shelf.parties[0].timeline.seen,
    )


def test_a_first_save_outlives_a_store_that_refuses_its_migration():
    store = FullStore(sample("save-1.json"))
    shelf, store.full = Shelf(store), True
    assert not shelf.save(shelf.parties[0])
    assert store == sample("save-1.json")


def test_a_first_save_outlives_a_migration_that_fails(monkeypatch):
    def fail(*_):
        raise InputError("It cannot be migrated.")

    monkeypatch.setattr(saved_party, "first_timeline", fail)
    store = sample("save-1.json")
    shelf = Shelf(store)
    assert [save.why for save in shelf.unreadable] == ["It cannot be migrated."]
    shelf.merge(read_backup((HERE / "backup-2.json").read_bytes()))
    assert sample("save-1.json").items() <= store.items()


@pytest.mark.parametrize("kind", ["party", "older", "player"])
def test_micropython_opens_the_links_alike(micropython, kind):
    micropython.run("from woundlib.links import open_link\nopened = lambda l: open_link(l).dump()")
    link = sample("links-2.json")[kind]
    assert micropython.call("opened", link) == open_link(link).dump()


@pytest.mark.parametrize("case", sample("half-finished-2.json"), ids=lambda case: case["question"])
def test_an_event_that_was_saved_half_way_ends_as_it_did_in_its_own_release(case):
    store = dict(case["store"])
    shelf = Shelf(store)
    shelf.save(shelf.parties[0])
    (party,) = Shelf(store).parties
    assert (party.task.question and party.task.question.name) == case["question"]
    party.task.real_dice, answers = True, list(case["answers"])
    while party.task:
        party.answer(answers.pop(0)) if party.task.question else party.carry_on()
    characters = [member.character.dump() for member in party.members]
    assert (party.day, characters, answers) == (case["day"], case["characters"], [])


def test_an_undo_from_before_the_upgrade_travels_to_a_copy_from_before_it():
    (party,) = Shelf(sample("save-2.json")).parties
    (player,) = read_backup((HERE / "backup-2.json").read_bytes())
    party.cancel()
    while len(party.members) > 3:
        party.undo()
    assert (player.merge(party), player) == ([], party)
