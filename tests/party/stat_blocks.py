"""Stat blocks in the layouts of books, with invented creatures. It runs on MicroPython too."""

from woundlib.party import Party
from woundlib.party.typed.stat_blocks import armour_class, attack_in

FIFTH = """Bog Lurker
Medium monstrosity, unaligned
Armor Class 13 (natural armor)
Hit Points 22 (4d8 + 4)
Speed 20 ft., swim 30 ft.
STR DEX CON INT WIS CHA
14 (+2) 12 (+1) 13 (+1) 3 (−4) 10 (+0) 5 (−3)
Challenge 1 (200 XP)
Actions
Multiattack. The lurker makes two claw attacks.
Claw. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage."""
REVISED = """> ## 2 Ash Imps
> *Tiny Fiend, Chaotic Evil*
> ___
> **AC** 12 **Initiative** +2 (12)
> **HP** 7 (3d4)

> ***Scorch.*** *Melee Attack Roll:* +3, reach 5 ft. *Hit:* 3 (1d4 + 1) Fire damage."""


def foes_in(text):
    """For each foe: their name, HP on the highest dice, AC and attack."""
    party = Party(dice=Highest())
    return [
        [foe.name, foe.character.max_hp, armour_class(foe.note), attack_in(foe.note)]
        for foe in party.add_foes(text)
    ]


class Highest:
    """A d4 or d8 shows its top face. Other dice make ids, so they vary."""

    thrown = 0

    def __call__(self, sides):
        self.thrown += 1
        return sides if sides in (4, 8) else self.thrown * self.thrown % 9973 % sides + 1
