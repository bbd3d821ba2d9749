import json
import random

import pytest

import woundlib
from tests.cli.running import complaint, output
from tests.support.fights import RULE_KEYS, random_values
from woundlib import InputError, NewerVersionError
from woundlib.links import envelope, link_to, open_link
from woundlib.links.words import WORDS
from woundlib.party import Party

SITE = "https://example.org/wounds/"


@pytest.fixture
def roll():
    return woundlib.roll("discrete", seed=2)


@pytest.fixture
def veterans():
    """Six characters, each with three wounds."""
    party = Party("The Company of the Broken Lantern")
    for name in ("Oxhead the Unwashed", "Sister Annunciata"):
        member = party.add(name, "tolerance", con=16, base_fort=5, max_hp=56, hp=-3, level=6)
        for place in ("left_leg", "torso", "head"):
            fields = {"location": place, "severity": "moderate", "type": "slashing"}
            party.edit(member.id, "add_wound", fields=fields)
    for name in ("Brin of the Marshes", "Zoë"):
        member = party.add(name, "discrete", con=12, max_hp=16, int=13, wis=8, dex=15)
        for place in ("left_leg", "torso", "right_arm"):
            fields = {"location": place, "severity": "severe", "tended": True, "first_aid": True}
            party.edit(member.id, "add_wound", fields=fields)
    for name in ("Zed Half-Face", "Mother Gristle"):
        scores = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 13)
        member = party.add(name, "grot", hit_dice=5, die=8, max_hp=25, note="Owes 40 sp.", **scores)
        for row in (9, 11, 12):
            fields = {"row": row, "side": "left", "trigger": 7, "permanent": True}
            party.edit(member.id, "add_wound", fields=fields)
    return party


@pytest.mark.parametrize("key", RULE_KEYS)
def test_the_one_tap_roll_fits_in_120_characters_on_anybodys_character(key):
    rules, rng, lengths = woundlib.rule_set(key), random.Random(1), []
    fields = [field for field in rules.fields if field.name in rules.roller("wound").uses]
    for seed in range(400):
        changes = random_values([f for f in fields if f.name != "hp"], rng)
        switches = random_values(rules.switches, rng)
        result = woundlib.roll(key, seed=seed, switches=switches, **changes)
        lengths.append(len(link_to(result).partition("#")[2]))
    assert max(lengths) < 120


def test_a_wounded_character_fits_a_qr_code_and_a_party_of_six_a_chat_message(veterans):
    assert max(len(link_to(member, SITE)) for member in veterans.members) < 900
    assert len(link_to(veterans, SITE)) < 2000


@pytest.mark.parametrize(
    "sent",
    [
        "{}.",
        "(see {})",
        "*{}*",
        "_{}_",
        "<{}>",
        " {}\n",
        "{}?utm_source=chat&fbclid=a1",
        "#general: ouch {} lol",
    ],
)
def test_a_link_survives_chat(roll, sent):
    link = link_to(roll, SITE)
    assert link.partition("#")[2].isalnum()
    for text in (link, link.replace("#", "?si=1#"), link.replace("#", "%23")):
        assert str(open_link(sent.format(text)).result) == str(roll)


def test_a_link_that_is_cut_anywhere_is_refused(roll):
    link = link_to(roll)
    for end in range(link.index("#wb3") + 4, len(link)):
        with pytest.raises(InputError, match="cut short or altered"):
            open_link(link[:end])


def test_a_newer_link_says_so(roll):
    with pytest.raises(NewerVersionError):
        open_link(link_to(roll).replace("#wb3", "#wb4"))


def test_no_link_can_expand_past_a_megabyte():
    longest_word = len(json.dumps(max(WORDS, key=len))) + 1
    assert envelope.LONGEST * 3 // 4 * longest_word < 1_000_000
    with pytest.raises(InputError, match="too long"):
        open_link("#wb1p" + "A" * 2_000_000)


def test_a_party_that_is_too_much_for_a_link_is_sent_to_a_file(veterans):
    for member in veterans.members:
        veterans.set(member.id, note="🩸" * 2000)
    with pytest.raises(InputError, match="as a file"):
        link_to(veterans)


def changed(roll, position, change):
    kind, value = envelope.read(link_to(roll))
    value[position] = change(value[position])
    return open_link(envelope.write(kind, value))


@pytest.mark.parametrize(
    ("position", "change"),
    [
        (6, lambda dice: dice[:-1]),
        (6, lambda dice: [*dice, ["sense", 4, 1]]),
        (6, lambda dice: [dice[0], ["severity", 12, 2], *dice[2:]]),
        (7, lambda fingerprint: fingerprint ^ 1),
        (1, lambda _: "renamed"),
    ],
    ids=["a die is missing", "a die is left", "another die", "another outcome", "no such roller"],
)
def test_a_roll_that_no_longer_fits_shows_its_inputs_and_faces(roll, position, change):
    shared = changed(roll, position, change)
    assert shared.result is None
    assert str(shared).startswith("The rule has changed")
    # A roller that is gone has no labels left.
    assert ("overflow 2" if shared.action == "renamed" else "Damage past 0 HP 2") in str(shared)
    assert "location: d6 shows 6" in str(shared)


def test_a_character_brings_their_switches():
    party = Party()
    party.set_switches("tolerance", racial_dice_add_tolerance=False)
    hyena = party.add("Hyena", "tolerance", con=18, base_fort=9, max_hp=67, racial_hd=3)
    assert open_link(link_to(hyena)).character.sheet()["scores"]["tolerance"] == 27


def test_show_prints_each_kind_of_link(roll, veterans):
    assert output("show", link_to(roll, SITE) + ".").startswith(f"{roll}\nCharacter: con 12")
    assert json.loads(output("show", "--json", link_to(roll)))["result"] == roll.to_json()
    assert "Zoë (Discrete Injury)\nHP 16 of 16." in output("show", link_to(veterans))
    shown = json.loads(output("show", "--json", link_to(veterans.members[0])))
    assert (shown["kind"], shown["sheet"]["hp"]) == ("character", -3)
    assert "not a Woundbook link" in complaint("show", SITE + "grot/#sleep")
