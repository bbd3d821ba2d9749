"""Whatever a row says, its effects and offers make a sound document, alike on both interpreters."""

import random

import pytest

from tests.tables import test_effects
from woundlib.tables import document_of, suggestions
from woundlib.tables.english import likely_effects

MARKS = [mark for test in vars(test_effects).values() for mark in getattr(test, "pytestmark", ())]
WORDINGS = [case if type(case) is str else case[0] for mark in MARKS for case in mark.args[1]]
SCRAPS = [*"(),:-/?+.é–", "0", "-0", "9999", "d0", "5-2", "1d4-9", "-1d4", "50%", "İ", "a round"]


def jumbled(rng):
    words = []
    for _ in range(rng.randint(1, 4)):
        said = rng.choice(WORDINGS).split()
        start = rng.choice([0, rng.randrange(len(said))])
        words += said[start : start + rng.randint(1, 9)]
    for _ in range(rng.randrange(3)):
        at = rng.randrange(len(words))
        words[at : at + rng.randrange(2)] = [rng.choice(SCRAPS)]
    return " ".join(words)


@pytest.mark.parametrize("seed", range(2))
def test_any_words_give_effects_that_can_be_played(seed):
    rng = random.Random(seed)
    for text in [jumbled(rng) for _ in range(1500)]:
        row = {"low": 1, "text": text} | suggestions(text, ["Scars"])
        row["effects"] += likely_effects(text, ["Scars"])
        assert document_of([{"title": "Scars", "dice": "1d2", "rows": [row]}]), text


def test_both_interpreters_agree(micropython):
    micropython.run("from woundlib.tables.english import likely_effects, suggestions")
    rng = random.Random(2)
    for text in WORDINGS + [jumbled(rng) for _ in range(300)]:
        for read in (suggestions, likely_effects):
            assert micropython.call(read.__name__, text, ["Scars"]) == read(text, ["Scars"]), text
