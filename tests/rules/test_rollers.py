"""The rule pages' rollers, and the words that every rule set needs."""

import ast
import random
import re
from pathlib import Path

import pytest

import woundlib
from tests.support.fights import RULE_KEYS, random_values
from tests.support.rule_pages import sections
from woundlib.core.events import Event
from woundlib.core.roller_call import roller_call, roller_fields, sample_call

ROLLERS = [(rules.key, roller.name) for rules in woundlib.rule_sets() for roller in rules.rollers]


def tap(rules, roller, faces, **inputs):
    """A roller's result, with these faces on real dice."""
    found = woundlib.rule_set(rules)
    result = sample_call(found, found.roller(roller), inputs, None).run(None)
    for face in faces:
        result = result.answer(face)
    return result.finished()


@pytest.mark.parametrize(("rules", "roller"), ROLLERS)
def test_one_tap_always_finishes_with_something_to_tell(rules, roller):
    for seed in range(60):
        assert woundlib.roll(rules, roller, seed=seed).headline() != "Nothing changes."


@pytest.mark.parametrize("rules", RULE_KEYS)
def test_roll_a_wound_always_wounds(rules):
    assert all(woundlib.roll(rules, seed=seed).character.wounds for seed in range(400))


@pytest.mark.parametrize(("rules", "roller"), ROLLERS)
def test_any_inputs_on_the_page_give_a_result_or_a_reason(rules, roller):
    found, rng, told = woundlib.rule_set(rules), random.Random(1), []
    uses = [field for field in found.fields if field.name in found.roller(roller).uses]
    assert len(uses) == len(found.roller(roller).uses)
    for seed in range(40):
        inputs = random_values([*uses, *roller_fields(found.roller(roller), staged=True)], rng)
        try:
            told.append(str(woundlib.roll(rules, roller, seed=seed, **inputs)))
        except woundlib.InputError:
            continue
    assert len(told) >= 10


@pytest.mark.parametrize(
    ("rules", "roller", "inputs", "faces", "headline"),
    [
        ("tolerance", "wound", {}, [3, 3, 8, 2], "Moderate wound, left leg."),
        ("tolerance", "wound", {"overflow": "1d4-9"}, [1], "No wound."),
        ("tolerance", "thresholds", {"con": 16, "base_fort": 5}, [], "Tolerance 21."),
        ("tolerance", "severity", {"amount": 0}, [], "No wound."),
        ("tolerance", "severity", {"amount": 18}, [], "Serious and overwhelming."),
        ("tolerance", "location", {"eight": "two"}, [8, 7, 1], "Head and right leg."),
        ("tolerance", "injury", {"severity": "serious"}, [1, 20], "Right leg cut off."),
        ("tolerance", "massive", {"damage": 19}, [], "No save needed."),
        ("tolerance", "massive", {"damage": 20}, [14], "No wound."),
        ("tolerance", "shock", {}, [13], "Disabled."),
        ("tolerance", "stabilise", {}, [10], "Stable."),
        ("tolerance", "stabilise", {"hp": -9}, [0], "Dead."),
        ("tolerance", "recovery", {"care": True}, [7], "Left leg eases to mild."),
        ("tolerance", "use", {}, [1], "Falls prone."),
        ("tolerance", "strain", {}, [11], "Dying."),
        ("tolerance", "first_aid", {"bonus": 4}, [11], "Stable."),
        (
            "discrete",
            "bleeding",
            {"hp": 5},
            [12, 12],
            "Bleeds for 1 HP. The bleeding inside stops.",
        ),
        ("discrete", "wound", {}, [1, 0, 11], "Left arm damaged. Knocked out."),
        ("discrete", "location", {}, [5], "Torso."),
        ("discrete", "severity", {"die": "d20"}, [4], "Severe."),
        ("discrete", "injury", {}, [4, 1], "Right leg destroyed."),
        ("discrete", "consciousness", {"torso": True}, [9, 9], "Stays conscious."),
        ("discrete", "sense", {}, [3], "Taste and smell ruined."),
        ("discrete", "coma", {}, [12], "Wakes from the coma."),
        ("discrete", "weekly", {"filth": 2}, [13], "CON falls to 11."),
        ("grot", "wound", {"critical": True}, [7], "Deafened (permanent)."),
        ("grot", "modifier", {"con": 5}, [], "Modifier −2."),
        ("grot", "damage", {}, [6, 1], "8 damage, and a wound."),
        ("grot", "damage", {}, [5, 5], "11 damage, and no wound."),
        ("grot", "weapon", {}, [1], "The weapon is destroyed."),
        ("grot", "table", {"hp": 0}, [10], "Glassjaw (permanent)."),
        ("grot", "side", {}, [3], "Right."),
        ("grot", "zero", {}, [13], "Dead."),
        ("grot", "zero", {"already": True}, [12, 13], "Dead."),
        ("grot", "round", {}, [12], "On their feet."),
        ("grot", "turn", {}, [4], "Wakes."),
        ("grot", "level_up", {}, [5, 5, 5, 5], "Maximum HP 15 → 20."),
        ("grot", "exert", {}, [13, 4], "Unconscious."),
        ("grot", "deathclock", {}, [4], "Down to 4 HP."),
        ("grot", "deathclock", {"hp": 30, "die": 30}, [30], "Holds at 30 HP."),
        ("grot", "deathclock", {}, [7, 13], "Down to 0 HP. Dead."),
        ("grot", "snack", {}, [3, 3, 3], "HP 4 → 9."),
        ("grot", "sleep", {}, [5, 5, 5], "Wounds healed."),
    ],
)
def test_each_roller_plays_its_rule_on_the_sample(rules, roller, inputs, faces, headline):
    assert tap(rules, roller, faces, **inputs).headline() == headline


@pytest.mark.parametrize(
    ("rules", "roller", "headline"),
    [
        ("tolerance", "stabilise", "Not dying, so there is nothing to roll."),
        ("discrete", "consciousness", "No check is called for."),
        ("discrete", "bleeding", "No check is called for."),
        ("discrete", "coma", "No check is called for."),
        ("grot", "exert", "No risk, above 0 HP and off the Deathclock."),
    ],
)
def test_a_roller_says_so_when_a_real_character_has_no_need_of_it(rules, roller, headline):
    found = woundlib.rule_set(rules)
    call = roller_call(found.character(found.sample), found.roller(roller), {}, staged=False)
    assert call.run(None).finished().headline() == headline


def test_roll_a_wound_is_no_killing_blow_or_critical_unless_asked():
    who = woundlib.character("grot", hit_dice=3, die=8, max_hp=15, hp=0, conditions="unconscious")
    call = roller_call(who, who.rules.roller("wound"), {}, staged=False)
    assert call.run(None).question.name == "save"
    assert tap("grot", "wound", [7]).headline() == "Deafened."


def test_a_result_marks_the_rows_that_it_landed_on():
    assert tap("tolerance", "wound", [3, 3, 2]).marks == [
        ("severity", "moderate"),
        ("location", "left_leg"),
        ("effects", "leg_moderate"),
        ("injuries", "limb_moderate"),
        ("skills", "leg"),
    ]


@pytest.mark.parametrize("key", RULE_KEYS)
def test_every_face_of_every_table_lands_on_one_row(key):
    for table in woundlib.rule_set(key).tables:
        for face in range(1, max(table.dice, default=0) + 1):
            assert sum(row.covers(face) for row in table.rows) == 1, (table.key, face)


@pytest.mark.parametrize(("rules", "roller"), [it for it in ROLLERS if it[1] != "wound"])
def test_each_roller_stands_once_on_its_page_beside_its_rule(rules, roller):
    line = f"::: roller {rules} {roller}\n"
    places = [id_ for id_, text in sections(rules).items() if line in text]
    assert places == [woundlib.rule_set(rules).roller(roller).anchor]


@pytest.mark.parametrize("key", RULE_KEYS)
def test_each_table_that_is_rolled_has_a_roller_beside_it_that_lands_on_it(key):
    for table in [it for it in woundlib.rule_set(key).tables if it.dice]:
        (text,) = [it for it in sections(key).values() if f"::: table {key} {table.key}\n" in it]
        rollers = re.findall(r"::: roller \w+ (\w+)", text)
        results = [woundlib.roll(key, name, seed=seed) for name in rollers for seed in range(20)]
        assert table.key in {marked for result in results for marked, _ in result.marks}


def kinds_told_in(folder):
    """The event names in a folder's calls to `tell` and `so`, so that rare ones are covered too."""
    for path in folder.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("tell", "so"):
                kind = node.args[0]
                kinds = [kind.body, kind.orelse] if isinstance(kind, ast.IfExp) else [kind]
                yield from (kind.value for kind in kinds if isinstance(kind, ast.Constant))


@pytest.mark.parametrize("key", RULE_KEYS)
def test_every_kind_of_event_has_words(key):
    wording = woundlib.rule_set(key).wording
    kinds = list(kinds_told_in(Path(woundlib.__file__).parent / "rules" / key))
    assert kinds
    for words in (wording.words(Event(kind, {})) for kind in kinds):
        assert words.line or words.headline or words.detail
