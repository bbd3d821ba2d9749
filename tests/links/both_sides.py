"""Runs on CPython and on MicroPython."""

from woundlib import WoundError
from woundlib.links import SharedRoll, envelope, link_to, open_link


def opened(text):
    """What a link holds and what the link made from that does, or else the complaint."""
    try:
        thing = open_link(text)
    except WoundError as error:
        return ["refused", str(error)]
    if isinstance(thing, SharedRoll):
        return [str(thing), thing.result and held_in_link(thing.result)]
    return [thing.dump(), held_in_link(thing)]


def held_in_link(thing):
    return without_recent_past(*envelope.read(link_to(thing)))


def without_recent_past(kind, value):
    """Each interpreter compresses to other bytes, so has room for another number of events."""
    parts = value if kind == "p" else value[2] if kind == "m" else {}
    for name in ("seen", "events", "before", "held"):
        parts.pop(name, None)
    return [kind, value]
