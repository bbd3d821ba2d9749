"""Whatever happens to a party, it can still be shown, saved and played on."""

import json
import random
from pathlib import Path

import pytest

from site_assets.widgets.page.page import Page
from site_assets.widgets.tracker.assembly import make_tracker
from tests.party import both_sides
from tests.support.device import FakeDevice
from tests.support.evenings import random_event
from tests.support.screen import Screen
from woundlib import WoundError
from woundlib.core.dice import dice_for
from woundlib.links import link_to, open_link
from woundlib.party import Party, Shelf, read_backup


class BareHost(FakeDevice):
    """Enough of a host to make a view, with no document to parse it into."""

    root = "https://example.org/"
    glossary = Screen.glossary


@pytest.mark.parametrize("seed", range(30))
def test_no_state_is_a_dead_end(seed):
    rng = random.Random(seed)
    store, dice = {}, dice_for(rng.random())
    shelf, party = Shelf(store, dice=dice), Party(dice=dice)
    # One tracker for the evening, so that a card is drawn only for a state that is new.
    tracker = make_tracker(Page(BareHost()), "tracker")
    for _ in range(70):
        party.real_dice = rng.random() < 0.3
        before, steps = party.dump(), party.history.undos[-1:]
        method, arguments, keywords = random_event(party, rng)
        try:
            getattr(party, method)(*arguments, **keywords)
        except WoundError:
            assert party.dump() == before
        after = party.dump()
        if party.history.undos[-1:] != steps and method not in ("undo", "redo") and not party.task:
            party.undo()
            assert party.dump() == before
            party.redo()
        assert shelf.save(party)
        reopened = Shelf(store, dice=dice)
        (again,) = reopened.parties
        assert again.dump() == after
        assert [task.dump() for task in again.tasks] == [task.dump() for task in party.tasks]
        if rng.random() < 0.3:
            shelf, party = reopened, again
        tracker.storage.shelf = shelf
        assert "<img" not in tracker.view().whole()
    for entry in shelf.log(party):
        assert entry.title != "An event"
        assert "only its dice" not in str(entry)
    assert read_backup(shelf.backup())[0].dump() == party.dump()
    assert open_link(link_to(party)).roster == party.roster.for_players()


@pytest.mark.parametrize("seed", range(3))
def test_micropython_plays_an_evening_as_cpython_does(micropython, seed):
    rng = random.Random(seed)
    micropython.run(Path(both_sides.__file__))
    micropython.call("begin", seed)
    both_sides.begin(seed)
    for count in range(1, 101):
        event = [rng.random() < 0.3, *random_event(both_sides.open_party(), rng)]
        expected = json.loads(json.dumps(both_sides.happen(*event)))
        assert micropython.call("happen", *event) == expected
        if not count % 25:
            assert micropython.call("sent") == both_sides.sent()
