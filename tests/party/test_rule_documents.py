"""Parties under rule documents, changes of rules, and rules that are missing or have changed."""

import json

import pytest

import woundlib
from tests.own.making import document, row, stored, table
from tests.widgets.tracker.test_tracker import paste, tracker
from woundlib import RefusedError, own
from woundlib.links import link_to, open_link
from woundlib.party import Shelf, read_backup, write_backup
from woundlib.party.storage.backup import member_file

QUICK = own.house_rules("discrete", name="Quick", numbers={"severe_days": 10})
SEVERE = {"location": "left_arm", "severity": "severe"}


def reloaded(party):
    store = {}
    Shelf(store).save(party)
    return Shelf(store).parties[0]


WAYS = {
    "save": lambda party: reloaded(party).members[-1],
    "backup": lambda party: read_backup(write_backup([party]))[0].members[-1],
    "party link": lambda party: open_link(link_to(party)).members[-1],
    "character link": lambda party: open_link(link_to(party.members[-1])),
    "character file": lambda party: read_backup(member_file(party.members[-1]))[0].members[0],
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("rules", [QUICK, stored("lingering")], ids=["house", "own"])
def test_a_document_goes_wherever_its_character_does(party, rules, way):
    party.real_dice = False
    added = party.add("Ash", rules, max_hp=9, **({"con": 12} if rules is QUICK else {}))
    party.act(added.id, "hit", damage=10)
    there = WAYS[way](party)
    assert (there, there.character.rules.document) == (party.members[-1], own.check_document(rules))


@pytest.mark.parametrize("way", WAYS)
def test_changed_numbers_are_not_lost(party, way):
    rules = woundlib.rule_set("discrete").with_numbers(severe_days=10)
    party.add("Ash", rules, con=12, max_hp=9)
    assert WAYS[way](party).character.numbers.severe_days == 10


def test_a_roll_under_changed_numbers_opens_with_them():
    rules = woundlib.rule_set("discrete").with_numbers(severe_days=10)
    for seed in range(20):
        result = woundlib.roll(rules, seed=seed)
        assert str(open_link(link_to(result)).result) == str(result)


def test_a_roll_on_a_long_table_fits_a_chat_message():
    rows = [row(n, text=f"Wound {n}. " + "It hurts a good deal. " * 15) for n in range(1, 101)]
    for rules in [document(table(*rows)), *own.starters().values()]:
        for seed in range(15):
            result = woundlib.roll(rules, seed=seed)
            link = link_to(result, "https://example.org/wounds")
            assert len(link) < 2000
            assert str(open_link(link).result) == str(result)


def test_a_change_of_rules_is_told_first_keeps_open_wounds_and_can_be_undone(party, brin):
    party.edit(brin, "add_wound", fields=SEVERE)
    before = party.dump()
    (name, lines), member = party.rule_changes("discrete", QUICK)
    assert (name, "84" in lines[0], "10" in lines[0]) == ("Quick", True, True)
    assert member == ("Brin", ["Now played under Quick.", "Open wounds stay as they were given."])
    assert party.dump() == before
    party.change_rules("discrete", QUICK)
    party.edit(brin, "add_wound", fields=SEVERE | {"location": "torso"})
    assert [wound.days_left for wound in party.member(brin).character.wounds] == [84, 10]
    party.change_rules(QUICK, "discrete")
    assert "documents" not in party.dump()
    party = reloaded(party)
    party.undo()
    assert party.member(brin).character.rules.name == "Quick"
    party.undo()
    party.undo()
    assert party.dump() == before


def test_only_another_version_of_the_rules_will_do(party):
    with pytest.raises(RefusedError, match="not a version of"):
        party.change_rules("grot", QUICK)
    with pytest.raises(RefusedError, match="Nobody"):
        party.change_rules(QUICK, "discrete")


def lose_rules(saved):
    saved["members"][1]["rules"] = "gurps"
    saved["switches"]["gurps"] = {"gritty": True}


def alter_rules(saved):
    saved["members"][1]["character"]["luck"] = [3, {"kept": "é"}]


def damage_document(saved):
    saved["members"][1]["rules"] = "discrete-x"
    saved["documents"] = {"discrete-x": QUICK | {"numbers": {"severe_days": "many"}}}


def outdate_document(saved):
    saved["members"][1]["rules"] = "discrete-x"
    saved["documents"] = {"discrete-x": QUICK | {"version": 9}}


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (damage_document, "cannot be opened"),
        (lose_rules, "lacks the rules"),
        (alter_rules, "has changed"),
        (outdate_document, "later"),
    ],
)
def test_a_member_who_cannot_be_played_is_kept_and_the_rest_play(party, ox, brin, spoil, why):
    store = {}
    Shelf(store).save(party)
    save = json.loads(store[f"party.{party.id}"])
    spoil(save["parties"][0])
    store[f"party.{party.id}"], kept = json.dumps(save), save["parties"][0]["members"][1]
    (party,) = Shelf(store).parties
    assert why in party.member(brin).unplayable
    assert party.member(brin).character.rules != woundlib.rule_set("discrete")
    for method, arguments in [("act", [brin, "hit"]), ("edit", [brin, "mark_dead"])]:
        with pytest.raises(RefusedError, match=why):
            getattr(party, method)(*arguments)
    with pytest.raises(RefusedError, match=why):
        party.hit([brin], 1)
    party.act(ox, "hit", damage=1)
    party.move("round")
    party.move("day", days=2)
    party.remove(brin)
    party = reloaded(party)
    party.undo()
    assert party.member(ox).character.hp == 56
    for copy in (reloaded(party), open_link(link_to(party)), *read_backup(write_backup([party]))):
        assert copy.member(brin).saved() == kept
        assert (copy.merge(party), copy.dump()) == ([], party.dump())


def with_damaged_document(party, damage):
    backup = json.loads(write_backup([party]))
    documents = backup["parties"][0]["documents"]
    documents.update(dict.fromkeys(documents, damage))
    return json.dumps(backup)


@pytest.mark.parametrize("damage", [None, "x", {}, QUICK | {"numbers": {"severe_days": 7.5}}])
def test_a_backup_with_a_damaged_document_opens_and_says_who_cannot_be_played(party, damage):
    party.add("Kit", QUICK, con=12, max_hp=9)
    screen = paste(tracker(), with_damaged_document(party, damage))
    assert "Kit (Cannot be played): Its rules arrived damaged." in screen.text()
    screen.tap("Add this party").reload()
    assert "Cannot be played. Its rules arrived damaged." in screen.text()
    assert len(screen.document.select(".wb-hit")) == 3


def test_a_damaged_document_that_is_merged_leaves_the_sound_one(party):
    kit = party.add("Kit", QUICK, con=12, max_hp=9)
    copy = open_link(link_to(party))
    copy.set(kit.id, hp=4)
    party.merge(read_backup(with_damaged_document(copy, {}))[0])
    kit = reloaded(party).member(kit.id)
    assert (kit.unplayable, kit.character.hp) == ("", 4)
