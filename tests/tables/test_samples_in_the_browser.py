"""Every sample reads alike on MicroPython."""

from pathlib import Path

from tests.tables import both_sides
from tests.tables.test_random_texts import Recording
from tests.tables.test_reading import SAMPLES


def test_each_sample(micropython):
    micropython.run(Path(both_sides.__file__))
    for path in sorted(SAMPLES.iterdir()):
        text, pages = path.read_text("utf-8-sig"), Recording()
        expected = both_sides.outcome([text], pages)
        assert micropython.call("outcome", [text], pages) == expected, path.name
