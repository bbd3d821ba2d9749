"""Short ways to say things in the party's tests."""

import json

from woundlib.links import link_to, open_link
from woundlib.party.storage.save import read_save, write_save


def answer(party, *values):
    for value in values:
        party.answer(value)


def sheet(party, member):
    return party.member(member).character.sheet()


def last_lines(party):
    return [text for report in party.log[-1].reports for _, text in report.lines]


def saved_and_opened(party):
    """The party as a reload finds it. It leaves the party that it is given on no shelf."""
    return read_save(write_save(party), json.loads, None)


def sent(thing):
    return open_link(link_to(thing))
