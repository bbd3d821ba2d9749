"""Runs on CPython and on MicroPython: one party, reloaded from its save before every event."""

import json

from woundlib import WoundError, rule_set
from woundlib.core.dice import dice_for
from woundlib.links import link_to, open_link
from woundlib.party import Party, Shelf, as_text, recap
from woundlib.party.events import event
from woundlib.party.state.checks import new_id
from woundlib.party.typed.sign_up import read_characters

table = {}


def begin(seed):
    table["store"], table["dice"] = {}, dice_for(seed)
    table["runs"] = 0
    name_the_next_run()
    party = Party(dice=table["dice"])
    Shelf(table["store"]).save(party)


def name_the_next_run():
    """A phone's name is random whatever the party's dice, so both sides are given the same."""
    table["runs"] += 1
    names = dice_for(table["runs"])
    event.new_id = lambda: new_id(names)


def open_party():
    table["shelf"] = Shelf(table["store"], dice=table["dice"])
    return table["shelf"].parties[0]


def happen(real_dice, method, arguments, keywords):
    name_the_next_run()
    party, refusal = open_party(), None
    party.real_dice, before = real_dice, party.roster
    try:
        getattr(party, method)(*arguments, **keywords)
    except WoundError as error:
        refusal = str(error)
    table["shelf"].save(party)
    shared = None
    if party.roster is not before:
        shared = [as_text(party), recap(party), str(party.latest)]
    return [refusal, json.loads(table["store"]["party." + party.id]), shared]


def sent():
    return open_link(link_to(open_party())).dump()


def add_from(text):
    """What some text comes to as foes and as characters: the members, or the refusal."""
    party, outcomes = Party(dice=dice_for(1)), []
    rules, others = rule_set("plain"), [rule_set("grot")]
    for add in (
        party.add_foes,
        lambda typed: party.add_many(read_characters(typed, rules, others)),
    ):
        try:
            outcomes.append([member.dump() for member in add(text)])
        except WoundError as error:
            outcomes.append(str(error))
    return outcomes
