"""Three characters, one under each rule set, and parties of them."""

import json

from woundlib import act, character
from woundlib.core.dice import dice_for
from woundlib.party import Member, Party, Shelf


def brin(**fields):
    return character("discrete", **{"con": 12, "max_hp": 16} | fields)


def ox(**fields):
    return character("tolerance", **{"con": 14, "base_fort": 4, "max_hp": 12} | fields)


def zed(**fields):
    return character("grot", **{"hit_dice": 3, "die": 8, "max_hp": 15} | fields)


def hurt_brin(severity=2, *, bandaged=False):
    """Brin at −1 HP and awake, with a left arm that is destroyed (1), severe (2) or damaged (5)."""
    dice = {"location": [1], "severity": [severity], "consciousness": [1]}
    who = act(brin(), "hit", damage=17, dice=dice).character
    return act(who, "bandage").character if bandaged else who


def party_of(name="Our party", /, **characters):
    """A party of `woundlib.character`s by name, whose dice and ids depend only on its own name."""
    party = Party(name, dice=dice_for(sum(name.encode())))
    for called, who in characters.items():
        party.welcome(Member("", called, "", who), as_copy=True)
    return party


def saves_of(*parties):
    """What the page would keep in storage for these parties, with the first of them open."""
    store = {"open_party": json.dumps(parties[0].id)} if parties else {}
    shelf = Shelf(store)
    for party in parties:
        shelf.save(party)
    return store
