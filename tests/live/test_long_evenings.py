"""Whole evenings stay within the public relay's limits, and end alike through every fault."""

from pathlib import Path

import pytest

from tests.live import evening, long_evenings


@pytest.mark.slow
@pytest.mark.parametrize(("events", "most", "seconds"), [(200, 200, 10), (600, 250, 60)])
@pytest.mark.parametrize("seed", range(2))
def test_three_hours_on_one_wifi(seed, events, most, seconds):
    messages, refusals, latest = long_evenings.calm(seed, events)
    assert (refusals, messages <= most, latest <= seconds) == (0, True, True), (messages, latest)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_phones_end_alike_and_no_event_is_lost(seed):
    assert "Brin" in long_evenings.stormy(seed, 4 + seed, 120)[1]


def test_so_they_do_on_micropython(micropython):
    micropython.run(Path(evening.__file__))
    source = Path(long_evenings.__file__).read_text()
    micropython.run(source.replace("from tests.live.evening import", "# "))
    assert micropython.call("stormy", 1, 4, 40)[1] == long_evenings.stormy(1, 4, 40)[1]
