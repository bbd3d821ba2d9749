"""Run on both interpreters by test_library_on_micropython.py, so it keeps to MicroPython."""

import json

from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.own_page.corrections import Corrections
from site_assets.widgets.page.device import Device
from site_assets.widgets.tracker.saving.kept_rules import ArrivingRules, dump_library
from woundlib import own
from woundlib.core.dice import dice_for
from woundlib.links import envelope, link_to, open_link, parties
from woundlib.own.lineage import changes
from woundlib.party import Party

BASES = ["grot", "own"]


class Phone(Device):
    def __init__(self, store):
        self.store, self.dice = store, dice_for(1)

    def parse_json(self, text):
        return json.loads(text)

    def today(self):
        return "2026-12-25"


def falls(worst):
    rows = [{"low": 1, "high": 5, "text": "Bruised"}, {"low": 6, "high": 6, "text": worst}]
    return own.own_tables([{"title": "Falls", "dice": "1d6", "rows": rows}])


def edit(book, document, key=""):
    rules = book.next_version(document, book.label(key) if key else None)
    book.keep_own(rules, key)
    book.use(rules.base, rules.key)
    return rules


def described(book):
    return {
        "names": [name for _, name in book.names()],
        "numbers": [label.number for label in book.labels()],
        "in_use": [book.in_use(base) and book.name(book.in_use(base)) for base in BASES],
        "drafts": [name for _, name, _ in book.drafts.listed()],
    }


def moved_to_a_new_phone(store):
    old, new = Rulebook(Phone(store)), Rulebook(Phone({}))
    text = json.dumps(dump_library(old, BASES))
    for _ in range(2):
        ArrivingRules(json.loads(text)).bring_back(new)
    return [described(old), described(new)]


def sent_again():
    gm, player = Rulebook(Phone({})), Rulebook(Phone({}))
    first = edit(gm, falls("Dead"))
    player.keep(open_link(link_to(first)))
    player.use("own", first.key)
    second = edit(gm, falls("Brûlé 🦴"), first.key)
    player.keep(open_link(link_to(second)))
    after = described(player)
    player.keep(first)
    return [after, described(player)["names"], changes(first, second)]


def corrected(before, mine, now):
    carried = Corrections(before, mine, now)
    return [carried.tables, carried.overrules]


def scanned(starter):
    party = Party(dice=dice_for(1))
    member = party.add("Ann", own.starters()[starter], max_hp=9)
    rules = member.character.rules
    codes = [parties.fragment(thing, [rules.key]) for thing in (member, party)]
    found = [open_link("#" + codes[0]), open_link("#" + codes[1]).members[0]]
    whole = envelope.read(link_to(member))[1][2]["documents"][rules.key]
    return [
        max([len(code) for code in codes]) < 400,
        [it.character.rules.document == rules.document for it in found],
        whole == rules.document,
    ]
