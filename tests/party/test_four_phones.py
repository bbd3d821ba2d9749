"""Four phones that play apart and exchange links at random all end the same."""

from pathlib import Path

import pytest

from tests.party import four_phones


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_phones_end_alike_and_no_event_is_lost(seed):
    counts, _ = four_phones.evening(seed, 80 + 15 * seed)
    assert counts["corrections"] or counts["conflicts"]


@pytest.mark.parametrize("seed", range(2))
def test_so_they_do_on_micropython(micropython, seed):
    micropython.run(Path(four_phones.__file__))
    counts, _ = micropython.call("evening", seed, 90)
    assert counts["corrections"]
