"""What users have stored, shared and programmed against must go on working.

The files beside this one stand for that. Add to them; never change one.
"""

import json
from importlib import import_module
from pathlib import Path

import pytest

import woundlib
from woundlib import odds
from woundlib.links import envelope, open_link
from woundlib.party import Shelf, read_backup

HERE = Path(__file__).parent


def sample(name):
    return json.loads((HERE / name).read_bytes())


def assert_is_the_regulars(members):
    expected = sample("sheets-1.json")
    assert [member.name for member in members] == list(expected)
    for member in members:
        sheet = member.character.sheet()
        assert {key: sheet[key] for key in expected[member.name]} == expected[member.name]
    assert members[0].note == "Owes Zoë 40 sp.\nسلمى 🩸"
    assert members[2].character.switches["doomed_pool"] == "extra_die"


def test_a_version_1_backup_opens_whole():
    (party,) = read_backup((HERE / "backup-1.json").read_bytes())
    assert_is_the_regulars(party.members)
    (saved,) = sample("backup-1.json")["parties"]
    assert party.dump()["members"] == saved["members"]
    assert [entry.title for entry in party.log] == [entry["title"] for entry in saved["log"]]
    assert party.camp == {"discrete": {"care": -4}}


def test_a_version_1_save_opens_with_its_question_its_log_and_its_history():
    shelf = Shelf(sample("save-1.json"))
    (party,) = shelf.parties
    assert_is_the_regulars(party.members)
    assert party.task.question.name == "location"
    assert shelf.log(party)[0].title == "Switches changed"
    party.cancel()
    party.redo()
    assert party.members[2].character.hp == 2
    while party.history.undos:
        party.undo()
    assert party.members == ()


def test_version_1_links_to_a_party_and_its_members_open_whole():
    links = sample("links-1.json")
    assert_is_the_regulars(open_link(links["party"]).members)
    assert_is_the_regulars([open_link(link) for link in links["characters"]])


@pytest.mark.parametrize("roll", sample("links-1.json")["rolls"], ids=lambda roll: roll["link"][:8])
def test_a_version_1_link_to_a_roll_has_its_dice_and_its_result(roll):
    shared = open_link(roll["link"])
    assert shared.answers == roll["answers"]
    assert shared.result.character.hp == roll["hp"]


def test_a_version_1_link_to_a_comparison_has_its_inputs():
    comparison = sample("links-1.json")["comparison"]
    kind, inputs = envelope.read(comparison["link"])
    assert kind == "c"
    assert odds.compare(woundlib.rule_sets(), **inputs).inputs() == comparison["inputs"]


def names_of(rules):
    actions = [action.name for action in rules.actions]
    actions += [
        f"{action.name}.{field.name}" for action in rules.actions for field in action.fields
    ]
    declared = {
        "character": rules.fields,
        "switches": rules.switches,
        "answers": rules.choices,
        "rollers": rules.rollers,
    }
    names = {kind: [item.name for item in items] for kind, items in declared.items()}
    return names | {"dice": rules.dice, "actions": actions}


@pytest.mark.parametrize(("owner", "promised"), sample("names-1.json").items(), ids=lambda _: "")
def test_every_promised_name_is_still_there(owner, promised):
    if owner.startswith("woundlib"):
        assert set(promised.split()) <= set(import_module(owner).__all__)
    else:
        present = names_of(woundlib.rule_set(owner))
        for kind, names in promised.items():
            assert set(names.split()) <= set(present[kind])
