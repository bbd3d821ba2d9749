"""Runs on CPython and on MicroPython: whatever is read is refused in words, or can be used."""

from woundlib import WoundError
from woundlib.links import SharedRoll, link_to, open_link
from woundlib.party import Party, Shelf, as_text, read_backup, recap, write_backup


def links_open(links):
    return [_usable(lambda: [open_link(link)]) for link in links]  # noqa: B023


def backups_open(texts):
    return [_usable(lambda: read_backup(text)) for text in texts]  # noqa: B023


def saves_open(key, texts):
    return [_usable(lambda: Shelf({key: text}).parties) for text in texts]  # noqa: B023


def _usable(read):
    try:
        things = read()
    except WoundError:
        return False
    for thing in things:
        if isinstance(thing, SharedRoll):
            str(thing)
            continue
        as_text(thing)
        link_to(thing)
        if isinstance(thing, Party):
            read_backup(write_backup([thing]))
            recap(thing)
            for entry in thing.log:
                str(entry)
                try:
                    thing.strike(entry.id)
                except WoundError:
                    pass
    return bool(things)
