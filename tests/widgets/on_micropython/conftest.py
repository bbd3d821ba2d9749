from functools import partial
from pathlib import Path

import pytest

from tests.support.parties import saves_of
from tests.widgets.on_micropython import remote_host
from tests.widgets.on_micropython.wasm_screen import WasmScreen, WasmTracker


@pytest.fixture(scope="module")
def open_screen(shared_micropython):
    """`open_screen("roller grot wound")`. Only the latest can be used."""
    shared_micropython.run(Path(remote_host.__file__))
    return partial(WasmScreen, shared_micropython)


@pytest.fixture
def open_tracker(open_screen):
    def open_tracker(*parties, real_dice=False):
        store = saves_of(*parties) | ({"real_dice": "true"} if real_dice else {})
        return WasmTracker(open_screen("tracker", store=store))

    return open_tracker
