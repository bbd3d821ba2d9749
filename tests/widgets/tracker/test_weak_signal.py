"""Choosing rules whose code has yet to arrive."""

import pytest

from tests.support.parties import brin, party_of
from tests.widgets.tracker.test_tracker import saved, tracker


@pytest.fixture
def screen():
    """A new character's form, with a game chosen. `screen.arrive(worked)` ends its download."""
    screen = tracker(party_of(Brin=brin())).tap("Add character")
    screen.fill("Name", "Ann").fill("Maximum HP", 5)
    screen.load = lambda _, then: setattr(screen, "arrive", then)
    return screen.fill("Rules", "fifth")


def test_nothing_can_be_typed_or_sent_until_they_arrive_and_nothing_typed_is_lost(screen):
    assert "Fetching these rules" in screen.text(".wb-panel")
    assert [it["name"] for it in screen.document.select(".wb-panel [name]")] == ["rules"]
    assert not screen.buttons("Add to the party")
    screen.arrive(True)
    (party,) = saved(screen.tap("Add to the party"))
    ann = party.members[1]
    assert (ann.name, ann.character.rules.key, ann.character.max_hp) == ("Ann", "fifth", 5)


def test_if_they_do_not_come_the_form_is_as_it_was(screen):
    screen.arrive(False)
    assert "could not be fetched" in screen.text(".wb-panel")
    assert [screen.value(it) for it in ("Name", "Rules", "Maximum HP")] == ["Ann", "discrete", "5"]


@pytest.mark.parametrize("key", ["discrete", "grot"])
def test_other_rules_can_be_chosen_in_the_meantime(screen, key):
    screen.fill("Rules", key).arrive(True)
    assert [screen.value(it) for it in ("Name", "Rules", "Maximum HP")] == ["Ann", key, "5"]
