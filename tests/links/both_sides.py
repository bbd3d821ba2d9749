"""Runs on CPython and on MicroPython."""

from woundlib import WoundError
from woundlib.links import SharedRoll, link_to, open_link


def opened(text):
    """What a link holds and the link made from that again, or else the complaint."""
    try:
        thing = open_link(text)
    except WoundError as error:
        return ["refused", str(error)]
    if isinstance(thing, SharedRoll):
        return [str(thing), thing.result and link_to(thing.result)]
    return [thing.dump(), link_to(thing)]
