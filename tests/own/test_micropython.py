"""Documents have the same keys, faults and results on MicroPython as on CPython."""

import random
from pathlib import Path

import pytest

from tests.own import both_sides
from tests.own.making import damaged, document, row, table
from woundlib import own


@pytest.fixture(scope="module")
def agree(shared_micropython):
    shared_micropython.run(Path(both_sides.__file__))
    return shared_micropython.agree


@pytest.mark.parametrize("key", own.starters())
def test_evenings(agree, key):
    for seed in range(4):
        agree(both_sides.evening, key, seed)


def test_a_document_in_another_language(agree):
    effects = [
        {"kind": "score", "score": "STÄRKE", "amount": "1W4"},
        {"kind": "condition", "name": "ÉTOURDI"},
    ]
    assert "key" in agree(both_sides.opened, document(table(row(1, *effects, name='骨折 🦴 "\\'))))


def test_damaged_documents(agree):
    chance, starters = random.Random(2), list(own.starters().values())
    found = [agree(both_sides.opened, damaged(chance.choice(starters), chance)) for _ in range(80)]
    assert {"key" in each for each in found} == {True, False}
