"""Copies of a party: saved twice, restored over each other, and squeezed by a full store."""

import pytest

from tests.support.device import FullStore
from woundlib.links import link_to, open_link
from woundlib.party import Party, Shelf, read_backup, write_backup
from woundlib.party.storage.migration import told_entry


class SmallStore(dict):
    room = 5_050_000

    def __setitem__(self, key, text):
        if sum(map(len, self.values())) - len(self.get(key, "")) + len(text) > self.room:
            raise OSError("full")
        super().__setitem__(key, text)


def with_log(name, letters):
    party = Party(name)
    party.add("Brin", "discrete", con=12, max_hp=16)
    return after_words(party, [f"{n} " + "x" * 1000 for n in range(letters // 1085)])


def after_words(party, titles):
    """The party with a log of format 2 before its own."""
    counts, timeline = {}, party.timeline
    told = [told_entry({"title": title}, counts) for title in titles]
    party.turn_to(timeline.but(entries=told + list(timeline.entries)))
    return party


def titles(entries):
    return [entry.title for entry in entries]


def test_a_party_saved_on_one_new_shelf_after_another_is_one_party():
    store, party = {}, with_log("Reds", 100_000)
    told = titles(party.log)
    Shelf(store).save(party)
    party.rename("Blues")
    Shelf(store).save(party)
    Shelf(store).save(open_link(link_to(party)))
    shelf = Shelf(store)
    assert shelf.parties == [party]
    assert titles(shelf.log(shelf.parties[0])) == [*told, "Party renamed"]


def test_a_stale_party_does_not_overwrite_later_play(party, ox):
    store = {}
    Shelf(store).save(party)
    other = Shelf(store)
    other.parties[0].set(ox, hp=1)
    other.save(other.parties[0])
    party.set(ox, hp=2)
    Shelf(store).save(party)
    assert [each.member(ox).character.hp for each in Shelf(store).parties] == [1, 2]


def test_characters_outrank_old_log_lines_which_can_still_be_backed_up():
    store = SmallStore()
    shelf = Shelf(store)
    for name in "ABCDE":
        assert shelf.save(with_log(name, 990_000))
    assert (shelf.crowded, shelf.trimmed) == (True, 0)
    store.room = sum(map(len, store.values()))
    assert shelf.save(with_log("F", 0))
    assert [party.name for party in Shelf(store).parties] == list("ABCDEF")
    assert shelf.trimmed == 1
    for party in shelf.parties:
        assert read_backup(shelf.backup([party]))[0].log[0].title.startswith("0 x") != (
            party.name == "F"
        )


@pytest.mark.parametrize("store", [FullStore(), SmallStore()], ids=["blocked", "taken by others"])
def test_no_log_is_given_up_for_a_save_that_still_would_not_fit(store):
    shelf = Shelf(store)
    shelf.save(with_log("A", 42_000))
    before = dict(store)
    store.full, store.room = True, sum(map(len, store.values()))
    big = with_log("B", 0)
    big.set(big.members[0].id, note="n" * 2000)
    for _ in range(20):
        big.duplicate(big.members[0].id)
    assert not shelf.save(big)
    assert (store, shelf.trimmed) == (before, 0)


def test_a_merge_brings_the_log_and_the_rest_settings_once(party):
    party.real_dice = False
    here, there = Shelf({}), Shelf({})
    (mine,) = here.take_in([open_link(link_to(party))])
    there.save(after_words(party, ["Next round"] * 60))
    party.move("day", camp={"discrete": {"care": -4}})
    for _ in range(2):
        here.merge(read_backup(there.backup()))
        assert (mine, mine.camp) == (party, {"discrete": {"care": -4}})
        assert titles(here.log(mine)) == titles(there.log(party))


def test_a_party_takes_the_place_of_the_characters_sent_ahead_of_it(party, brin):
    store, mine = {}, Party()
    mine.welcome(party.member(brin))
    Shelf(store).save(mine)
    Shelf(store).merge([open_link(link_to(party))])
    assert Shelf(store).parties == [party]


def test_logs_that_fill_a_backup_are_all_written_again():
    parties = [with_log(name, 0) for name in "AB"]
    after_words(parties[0], ["é" * 1000] * 2000)
    after_words(parties[1], ["e" * 2000] * 900)
    shelf, restored = Shelf({}), read_backup(write_backup(parties))
    logs = [titles(party.log) for party in restored]
    shelf.take_in(restored)
    assert [titles(party.log) for party in read_backup(shelf.backup())] == logs
