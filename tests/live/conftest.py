import pytest

from tests.live.evening import World
from woundlib.live import session
from woundlib.party.events import event


@pytest.fixture(autouse=True)
def _random_names_afterwards(monkeypatch):
    """A `World` seeds the names of phones."""
    for module in (event, session):
        monkeypatch.setattr(module, "new_id", module.new_id)


@pytest.fixture
def world():
    return World()
