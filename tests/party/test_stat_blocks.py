"""A pasted stat block gives a foe's name, HP and attack, and keeps the rest as a note."""

from pathlib import Path

import pytest

from tests.party import stat_blocks
from tests.party.stat_blocks import FIFTH, REVISED, foes_in
from woundlib import InputError
from woundlib.party import Party


def attack(hits, damage, attacks=None):
    return {"hits": hits, "damage": damage} | ({"attacks": attacks} if attacks else {})


LURKER = ["Bog Lurker", 22, "AC 13", attack("55%", "1d6+2", 2)]
IMPS = [[f"Ash Imp {n}", 7, "AC 12", attack("50%", "1d4+1")] for n in (1, 2)]
CASES = [
    (FIFTH, [LURKER]),
    (REVISED, IMPS),
    (f"rat 2\n{FIFTH}\n\n{REVISED}", [["Rat", 2, "", {}], LURKER, *IMPS]),
    (
        "Mudlings (2): AC 6 [13], HD 1–1 (3hp), Att 1 × club (1d6), THAC0 19 [0], MV 60' (20')",
        [[f"Mudling {n}", 3, "AC 6 [13]", attack("35%", "1d6", 1)] for n in (1, 2)],
    ),
    (
        "Cave Brute: AC 5; HD 4+1*; MV 90'; #AT 2; D 2-8/2-8; Save F4; ML 10",
        [["Cave Brute", 33, "AC 5", attack("55%", "2d4", 2)]],
    ),
    (
        "bandits (AC 7, HD 1, hp 5, 2, #AT 1, Dmg 2-7).",
        [[n, hp, "AC 7", attack("35%", "1d6+1", 1)] for n, hp in (("Bandit", 5), ("Bandit 2", 2))],
    ),
    ("mite, HD ½, AC -1", [["Mite", 4, "AC -1", {"hits": "35%"}]]),
    ("ogre 26, AC 14, hits 45%, damage 2d6", [["Ogre", 26, "AC 14", attack("45%", "2d6")]]),
    ("ogre 26, hits 40%, 1d6", [["Ogre", 26, "", attack("40%", "1d6")]]),
    ("ogre, 26 hp, big club, hits 40%, 1d6", [["Ogre", 26, "", attack("40%", "1d6")]]),
    ("ogre 26, +4 to hit, 1d6+2", [["Ogre", 26, "", attack("55%", "1d6+2")]]),
    ("2 rats, 3 hp, hits 40%, 1d6", [[f"Rat {n}", 3, "", attack("40%", "1d6")] for n in (1, 2)]),
    ("2 rats, 3 hp, 1d6", [[f"Rat {n}", 3, "", {"damage": "1d6"}] for n in (1, 2)]),
]


@pytest.mark.parametrize(("text", "foes"), CASES, ids=lambda it: str(it)[:14])
def test_a_stat_block_is_read(text, foes):
    assert foes_in(text) == foes


def test_micropython_reads_them_alike(micropython):
    micropython.run(Path(stat_blocks.__file__))
    for text, foes in CASES:
        assert micropython.call("foes_in", text) == foes


def test_the_rest_is_the_note_and_a_long_one_keeps_its_actions():
    (foe,) = Party().add_foes(FIFTH)
    assert sorted(foe.note.split("\n")) == sorted(FIFTH.split("\n")[1:])
    assert foes_in(
        FIFTH.replace("Actions", 60 * "It lurks, and goes on lurking for long.\n" + "Actions")
    ) == [LURKER]


def test_hit_dice_and_initiative_reach_the_rules_that_have_them():
    party = Party()
    (foe,) = party.add_foes("Brute: AC 5, HD 4+1, hp 19, init 12", "grot")
    assert (foe.character.hit_dice, party.fight.initiative[foe.id]) == (4, 12)


@pytest.mark.parametrize("text", [FIFTH, *(text for text, _ in CASES[3:6])], ids=lambda it: it[:9])
def test_a_paste_that_is_cut_short_is_read_or_refused(text):
    outcomes = set()
    for length in range(1, len(text)):
        for part in (text[:length], text[length:]):
            try:
                outcomes.add(bool(foes_in(part)))
            except InputError:
                outcomes.add("refused")
    assert outcomes == {True, "refused"}
