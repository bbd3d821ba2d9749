"""Parties and members as a program sees them: ordinary values, with checked arguments."""

import copy
import pickle

import pytest

from woundlib import InputError, act
from woundlib.links import link_to, open_link
from woundlib.party import Member, Party, Shelf, as_text, read_backup, write_backup

WRONG = {
    "id": lambda party, one: party.act(one, "round"),
    "position": lambda party, one: party.reorder(one.id, "1"),
    "position ": lambda party, one: party.replace_roll("0"),
    "member": lambda party, one: party.welcome(one.character),
    "result": lambda party, one: party.apply(one.id, "hit"),
    "camp": lambda party, one: party.move("day", camp=[1]),
    "dice": lambda party, one: Party(dice=3),
    "character": lambda party, one: Member("a", "A", "", None),
    "thing": lambda party, one: link_to(one.character),
    "thing ": lambda party, one: as_text(None),
    "site": lambda party, one: link_to(one, 5),
    "text": lambda party, one: open_link(None),
    "text ": lambda party, one: read_backup({}),
    "parse": lambda party, one: read_backup("{}", None),
    "parties": lambda party, one: write_backup(party),
    "parties ": lambda party, one: Shelf({}).take_in([one]),
    "store": lambda party, one: Shelf("folder"),
    "party": lambda party, one: Shelf({}).save(one),
    "most": lambda party, one: Shelf({}).log(party, "3"),
    "save": lambda party, one: Shelf({}).discard(party),
}


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_argument_is_named(party, name):
    with pytest.raises(InputError, match=f"^{name.strip()}: "):
        WRONG[name](party, party.members[0])


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_party_is_copied_in_the_middle_of_an_event(party, brin, twin_of):
    party.act(brin, "hit", damage=17)
    twin = twin_of(party)
    assert (twin, twin.members, twin.log) == (party, party.members, party.log)
    for face in (1, 5, 1):
        twin.answer(face)
    assert twin != party
    assert party.task.question.name == "location"
    fresh = Party()
    assert twin_of(fresh) == fresh


def test_values_say_what_they_are(party):
    assert repr(party) == "<Party 'Our party' of ['Ox', 'Brin', 'Zed']>"
    assert "'Ox'" in repr(party.members[0])
    link = link_to(act(party.members[1].character, "hit", damage=1))
    assert open_link(link) == open_link(link)


def test_a_dump_shares_nothing(party):
    party.set_switches("tolerance", stabilise="fort")
    party.dump()["switches"]["tolerance"].clear()
    assert party.dump()["switches"] == {"tolerance": {"stabilise": "fort"}}


def test_a_new_character_is_one_that_the_rules_could_reach(party):
    assert party.add("Ghost", "tolerance", con=12, base_fort=1, max_hp=9, hp=-20).character.dead
