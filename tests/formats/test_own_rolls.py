"""Links that release 1.1.0 made to rolls on own tables, in which a save was answered."""

import json
from pathlib import Path

import pytest

from woundlib.links import envelope
from woundlib.links.rolls import SharedRoll

LINKS = json.loads(Path(__file__).with_name("own-rolls-2.json").read_text("utf-8"))


@pytest.mark.parametrize("name", LINKS)
def test_a_link_plays_to_the_same_end(name):
    result = SharedRoll(envelope.read(LINKS[name]["link"])[1]).result
    assert result.character.dead == LINKS[name]["dead"]
