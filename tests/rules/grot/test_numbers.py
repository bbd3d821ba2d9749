"""Each named number has one home, which play, the page and the odds all follow."""

import copy
import re
from pathlib import Path

import pytest

import woundlib
from tests.rules.grot.cast import rogue, wound, wounded
from woundlib import InputError, odds
from woundlib.core.card_text import card_lines
from woundlib.core.result import Call
from woundlib.odds.stakes import Stakes, lines_in
from woundlib.party.play.edits import wound_fields

GROT = woundlib.rule_set("grot")
PAGE = (Path(__file__).parents[3] / "docs/grot.md").read_text(encoding="utf-8")
MAIMING = {"damage": 4, "maxed": True, "critical": True, "mad": True}


def row(number, *then, **changes):
    return [("hit", MAIMING | changes, {"wound": number}), *then]


def stake(weapon):
    return row(10, maxed=False, risk_weapon=weapon)


ROUND = ("round", {}, {})
# For each number, another value, and steps that it bears on. A die not named shows its top face.
CHANGES = {
    "permanent_from": (10, row(10, critical=False)),
    "deathclock_from": (10, row(10)),
    "most_doom": (1, row(3) + row(2)),
    "waking_hp": (3, [*row(5, damage=15), ("turn", {}, {})]),
    "care_bonus": (1, row(10, ("sleep", {"care": True}, {"hit_dice": 4}))),
    "shitty_die": (6, stake("shitty")),
    "basic_die": (10, stake("basic")),
    "quality_die": (20, stake("quality")),
    "retching_rounds": (4, row(3, ROUND, ROUND, ROUND)),
    "retching_die": (6, row(3)),
    "eye_die": (6, row(4)),
    "darkness_die": (6, row(5)),
    "mad_die": (6, row(6)),
    "hand_penalty": (-4, row(8)),
    "digits_die": (3, row(8)),
    "digits_bonus": (0, row(8)),
    "crippling_digits": (2, [("hit", MAIMING, {"wound": 8, "loss": 1})]),
    "pack_limit": (12, row(9)),
    "limb_floor": (8, row(11)),
    "peeled_penalty": (-4, row(13)),
    "abscess_die": (12, row(14)),
    "safe_skill_die": (6, row(15)),
    "heart_dice": (2, row(16)),
    "bleeding_loss": (11, row(17, ROUND)),
    "gut_divisor": (1, row(18)),
    "face_rounds": (3, row(19, ROUND, ROUND)),
    "cha_dice": (2, row(19)),
    "cha_die": (4, row(19)),
}
# The site does not keep skills, so this number changes only what the player is told to do.
ONLY_TOLD = "safe_skill_die"


def play(rules, steps):
    results, who = [], rules.character(rules.sample)
    for action, arguments, given in steps:
        faces = {"save": 1} | given
        call = Call(who, rules.action(action), arguments)
        results.append(call.ask(lambda q, faces=faces: faces.get(q.name, q.sides)).finished())
        who = results[-1].character
    return results


def happened(results):
    rolls = [roll.to_json() for result in results for roll in result.rolls()]
    who = results[-1].character
    card = who.rules.card(who)
    return rolls, who.dump(), [n.text for n in card.penalties], [n.text for n in card.wounds]


def printed(rules):
    mentions = re.findall(r"\{\{ grot\.(\w+)(?::(\S+))? \}\}", PAGE)
    prose = [rules.numbers.text(*mention) for mention in mentions if mention[0] in CHANGES]
    return prose, [(row.text, row.notes) for row in rules.table("wound").rows]


def test_every_number_is_tried():
    assert set(CHANGES) == set(GROT.numbers.values())


@pytest.mark.parametrize("name", CHANGES)
def test_play_and_the_page_follow_a_number(name):
    value, steps = CHANGES[name]
    changed = GROT.with_numbers(**{name: value})
    ours, theirs = play(GROT, steps), play(changed, steps)
    if name == ONLY_TOLD:
        assert "above d6" in str(theirs[0])
    else:
        assert happened(ours) != happened(theirs)
    assert printed(changed) != printed(GROT)


@pytest.mark.parametrize("name", CHANGES)
def test_the_odds_take_no_shortcut_past_a_number(name):
    value, steps = CHANGES[name]
    results = play(GROT.with_numbers(**{name: value}), steps)
    quick = lines_in(results[-1].call)
    in_full = [copy.copy(line) for line in quick]
    for line in in_full:
        line.merge_key, line.ignoring = repr, ()
    merged, unmerged = (Stakes(each).finish().found for each in (quick, in_full))
    assert [stake.cases for stake in merged] == [stake.cases for stake in unmerged]


@pytest.mark.parametrize("name", ["care_bonus", "most_doom", "bleeding_loss"])
def test_a_prognosis_takes_no_shortcut_past_a_number(name, monkeypatch):
    who = play(GROT.with_numbers(**{name: CHANGES[name][0]}), row(17))[0].character
    who.gain("dreaming")
    quick = odds.prognosis(who, length=2).to_json()["courses"]
    monkeypatch.setattr(GROT.risks().recovery, "merge_key", lambda who, _: who)
    monkeypatch.setattr(GROT.risks().aftermath, "merge_key", repr)
    assert odds.prognosis(who, length=2).to_json()["courses"] == quick


@pytest.mark.parametrize(
    ("changes", "reason"),
    [({"digits_die": 6}, "a hand has 5"), ({"shitty_die": 10}, "A better weapon")],
)
def test_numbers_that_do_not_go_together_are_refused(changes, reason):
    with pytest.raises(InputError, match=reason):
        GROT.with_numbers(**changes)


def test_an_open_wound_keeps_its_time_and_permanence():
    saved = wounded(3).who.dump()
    who = GROT.with_numbers(retching_rounds=9, permanent_from=1).restore(saved)
    assert "Doomed: every roll, for 2 more rounds." in card_lines(who)
    assert not who.wounds[0].permanent


def test_a_reworded_row_is_read_everywhere_and_by_that_copy_alone():
    rules, player = GROT.with_numbers(), rogue()
    back = rules.table("wound")[9]
    back.name, back.text = "Slipped Disc", "Something goes pop."
    player.who = rules.restore(player.who.dump())
    wound(player, 9, check=[20])
    labels = [rules.action("trigger").fields[0].show(9), wound_fields(rules)[0].show(9)]
    for words in (player.told, player.card, player.offers, labels[:1], labels[1:]):
        assert "Slipped Disc" in str(words)
        assert "Bad Back" not in str(words)
    assert "Something goes pop." in player.told[1]
    assert "Something goes pop." in str(player.card)
    assert GROT.table("wound")[9].name == "Bad Back"
