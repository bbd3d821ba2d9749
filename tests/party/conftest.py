import pytest

from woundlib.core.dice import dice_for
from woundlib.party import Party
from woundlib.party.events import event


@pytest.fixture
def party():
    """Ox, Brin and Zed, one under each rule set, played with real dice."""
    party = Party(dice=dice_for(1))
    party.add("Ox", "tolerance", con=16, base_fort=5, max_hp=56, level=2)
    party.add("Brin", "discrete", con=12, max_hp=16)
    party.add("Zed", "grot", hit_dice=3, die=8, max_hp=15, con=12)
    party.real_dice = True
    return party


@pytest.fixture
def ox(party):
    return party.members[0].id


@pytest.fixture
def brin(party):
    return party.members[1].id


@pytest.fixture
def zed(party):
    return party.members[2].id


@pytest.fixture(autouse=True)
def _phones_named_at_random(monkeypatch):
    """The scripts that run on both interpreters seed the names of phones. This puts that back."""
    monkeypatch.setattr(event, "new_id", event.new_id)
