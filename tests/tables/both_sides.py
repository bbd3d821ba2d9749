"""Run on both interpreters by test_random_texts.py, so it keeps to what MicroPython has."""

import json

from woundlib import WoundError
from woundlib.tables import FORMS, Reading, export
from woundlib.tables.formats.parsers import Parsers

under_way = {}


class Recorded(Parsers):
    """Node has no DOMParser, so HTML is parsed beforehand. A text is a list of its pieces."""

    def __init__(self, pages):
        self._pages = pages

    def size(self, text):
        return sum([len(piece) for piece in text])

    def pieces(self, text):
        return iter(text)

    def html(self, text):
        events = self._pages[text if isinstance(text, str) else "".join(text)]
        return [(tag, value.get if isinstance(value, dict) else value) for tag, value in events]

    def json(self, text):
        return json.loads("".join(text))


def outcome(pieces, pages):
    try:
        reading = Reading(pieces, Recorded(pages))
        for _ in reading:
            pass
    except WoundError as error:
        return str(error)
    return [reading.tables, [export(reading.tables, form) for form in FORMS[:2]]]


def begin(piece, times, last):
    under_way["reading"] = Reading([piece] * times + [last], Recorded({}))
    under_way["slices"] = iter(under_way["reading"])


def one_slice():
    """None until the reading is done, and then how many rows each table has."""
    for _ in under_way["slices"]:
        return None
    return [len(table["rows"]) for table in under_way["reading"].tables]
