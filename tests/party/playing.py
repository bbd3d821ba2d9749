"""Short ways to say things in the party's tests."""

import json

from woundlib.core.dice import dice_for
from woundlib.links import link_to, open_link
from woundlib.party import Party
from woundlib.party.storage.save import read_save, write_save

SITE = "https://a-long-name.github.io/woundbook/"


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


def after_a_fight():
    """Six characters, most of them wounded, after four rounds against six goblins."""
    party = Party(dice=dice_for(3))
    for rules, scores in (
        ("tolerance", {"con": 16, "base_fort": 5}),
        ("discrete", {"con": 16}),
        ("grot", {"hit_dice": 3, "die": 8, "con": 14}),
    ) * 2:
        party.add("Hob Lanternjaw", rules, max_hp=14, **scores)
    party.add_foes("6 goblins, 437 hp, init 9")
    for damage in (6, 6, 3, 1):
        for member in party.members:
            if not member.character.dead:
                party.hit(
                    member.id,
                    damage,
                    **({"type": "slashing"} if member.character.rules.key == "tolerance" else {}),
                )
            while party.task:
                party.answer(party.task.question.field.options[0])
        party.move("round")
    return party
