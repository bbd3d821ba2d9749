"""Every sample, and every wording that the effects are tested on, reads alike on MicroPython."""

from pathlib import Path

from tests.tables import both_sides, test_effects
from tests.tables.test_random_texts import Recording
from tests.tables.test_reading import SAMPLES
from woundlib.tables import suggestions


def test_each_sample(micropython):
    micropython.run(Path(both_sides.__file__))
    for path in sorted(SAMPLES.iterdir()):
        text, pages = path.read_text("utf-8"), Recording()
        expected = both_sides.outcome([text], pages)
        assert micropython.call("outcome", [text], pages) == expected, path.name


def test_each_wording(micropython):
    micropython.run("from woundlib.tables import suggestions")
    marks = [
        mark for test in vars(test_effects).values() for mark in getattr(test, "pytestmark", ())
    ]
    texts = [case if type(case) is str else case[0] for mark in marks for case in mark.args[1]]
    assert len(texts) > 100
    for text in texts:
        assert micropython.call("suggestions", text, ["Scars"]) == suggestions(text, ["Scars"]), (
            text
        )
