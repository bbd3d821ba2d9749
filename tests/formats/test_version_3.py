"""The samples of format 3, in which a party is its events."""

import pytest

from tests.formats.test_samples import HERE, sample
from woundlib.links import open_link
from woundlib.party import Shelf, read_backup

EXPECTED = sample("sheets-3.json")
LINKS = sample("links-3.json")


def backed_up():
    (party,) = read_backup((HERE / "backup-3.json").read_bytes())
    return party


def hit_points(party):
    return {member.name: member.character.hp for member in party.members}


def assert_is_the_stragglers(members, count):
    expected = dict(list(EXPECTED["sheets"].items())[:count])
    assert [member.name for member in members] == list(expected)
    for member in members:
        sheet = member.character.sheet()
        assert {key: sheet[key] for key in expected[member.name]} == expected[member.name]
        assert [str(line) for line in member.history] == EXPECTED["histories"][member.name]
    assert members[0].note == "Owes Zoë 40 sp.\nسلمى 🩸"


def test_a_backup_opens_whole():
    party = backed_up()
    assert_is_the_stragglers(party.members, 7)
    assert [entry.id for entry in party.log] == EXPECTED["events"]
    assert [member.hidden for member in party.members[5:]] == [False, True]


def test_the_events_of_a_backup_can_still_be_corrected():
    party = backed_up()
    before = hit_points(party)
    party.correct(EXPECTED["corrected"], amount=1)
    party.reinstate(EXPECTED["struck"])
    assert hit_points(party) == before | {"Ox": before["Ox"] + 3, "Wren": before["Wren"] - 1}


def test_a_save_opens_with_its_question_and_its_undo():
    (party,) = Shelf(sample("save-3.json")).parties
    assert party.task.question.name == "location"
    party.cancel()
    assert_is_the_stragglers(party.members, 7)
    while party.history.undos:
        party.undo()
    assert party.members == ()


def test_links_open_whole():
    assert_is_the_stragglers(open_link(LINKS["party"]).members, 5)
    assert_is_the_stragglers([open_link(link) for link in LINKS["characters"]], 5)


def test_a_link_still_adds_its_events_once():
    party = backed_up()
    before = hit_points(party)
    for _ in range(2):
        assert party.merge(open_link(LINKS["player"])) == []
        assert hit_points(party) == before | {"Brin": before["Brin"] - 2}


@pytest.mark.parametrize("kind", ["party", "player"])
def test_micropython_opens_the_links_alike(micropython, kind):
    micropython.run("from woundlib.links import open_link\nopened = lambda l: open_link(l).dump()")
    assert micropython.call("opened", LINKS[kind]) == open_link(LINKS[kind]).dump()
