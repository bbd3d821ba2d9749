"""A table gives no result that its words do not, on either interpreter."""

import inspect
from pathlib import Path

import pytest

import woundlib
from tests.own import as_written
from tests.own.as_written import odds, pasted, played, retyped, rolled, scored
from tests.own.making import document, row, stored, table
from tests.tables.test_effects import brief
from woundlib.odds import compare
from woundlib.party import Party
from woundlib.tables import suggestions

MONTHS = ["week"] * 12


@pytest.fixture(scope="module")
def agree(shared_micropython):
    shared_micropython.run(Path(as_written.__file__))
    return shared_micropython.agree


@pytest.mark.parametrize("text", ["Save or die.", "Save vs. Death or die."])
def test_a_roller_takes_a_save_as_an_even_chance_and_says_so(agree, text):
    failed, passed = agree(rolled, text, {}, [10]), agree(rolled, text, {}, [11])
    assert (failed[0], passed[:2]) == (True, [False, 0])
    assert "needed 11 or more (taken as an even chance)" in failed[2]


def test_the_reader_changes_the_chance_or_gives_the_verdict(agree):
    assert not agree(rolled, "Save or die.", {"save_chance": 75}, [6])[0]
    assert agree(rolled, "Save or die.", {"save_chance": 75}, [5])[0]
    assert agree(rolled, "Save or die.", {"save": "fail"}, [])[0]


@pytest.mark.parametrize(
    ("answers", "dead", "notes"),
    [
        ({}, "25%", ["A save is taken as an even chance."]),
        ({"save_chance": 80}, "10%", ["A save is taken as a chance of 80% to pass."]),
        ({"save": "fail"}, "50%", []),
    ],
)
def test_the_odds_of_a_save(agree, answers, dead, notes):
    line = f"One roll: wounded 50%, dead {dead}"
    assert agree(odds, ["Save or die.", "Gash"], answers) == [line, notes]


def test_the_chance_of_a_save_can_be_changed_in_a_comparison():
    rules = [woundlib.rule_set(pasted("Save or die."))]
    for given, dead in (({}, "50%"), ({"save_chance": 90}, "10%")):
        assert str(compare(rules, **given).blows[2].fates[rules[0].key]["dead"]) == dead


def test_every_save_of_a_long_chain_is_asked():
    saves = [{"kind": "save", "name": f"Save {count}"} for count in range(5)]
    result = woundlib.begin(woundlib.character(document(table(row(1, *saves))), max_hp=1), "wound")
    for count in range(5):
        assert result.prompt()[0] == f"Save {count}"
        result = result.answer("pass")
    assert result.question is None


@pytest.mark.parametrize(
    "text",
    [
        "Severed arm. The arm is gone at the elbow. You pass out for 2d6 rounds.",
        "Leg lopped off. Bedridden for 1d6 weeks.",
        "Hand severed. -2 to attacks for 1d4 weeks.",
        "You lose an eye. Half speed for 2 days.",
        "The blow tears off your left ear. You recover in 1d4 hours.",
        "Your sword arm is cleaved off. You can't fight for 2 weeks.",
        "Amputation. Bed rest for 1d6 weeks.",
        "Eye gouged out. Stunned for 1 round.",
    ],
)
def test_a_lost_part_stays_lost_and_the_rest_passes(agree, text):
    sheet = agree(played, text, MONTHS, {})
    assert (len(sheet["wounds"]), sheet["conditions"], sheet["penalties"]) == (1, [], {})
    assert "for good" in " ".join(sheet["card"])


@pytest.mark.parametrize(
    ("text", "wounds"),
    [
        ("Broken nose. Stunned for 1 round.", 1),
        ("Cracked ribs. -2 to attacks for 3 rounds.", 1),
        ("Impaled. Knocked out for 1d6 turns.", 1),
        ("Broken arm. Rest for a week or die.", 1),
        ("Foot crushed beyond repair. Can't walk for 3 weeks.", 1),
        ("The hand comes off. Useless for 2 days.", 1),
        ("Stunned for 2 rounds.", 0),
        ("Seeing stars. Dazed for 1 round.", 0),
        ("Sprained ankle. Half speed for 1d4 days.", 0),
    ],
)
def test_a_wound_ends_only_when_its_words_say_so(agree, text, wounds):
    sheet = agree(played, text, MONTHS, {})
    assert (len(sheet["wounds"]), sheet["conditions"], sheet["penalties"]) == (wounds, [], {})


def test_waking_someone_does_not_close_their_wound():
    party = Party()
    member = party.add("Ida", pasted("Broken nose. Unconscious for 2 hours."), max_hp=5)
    party.act(member.id, "wound")
    who = party.members[0].character
    who.set_condition("unconscious", on=False)
    assert (len(who.wounds), who.all_conditions()) == (1, [])


@pytest.mark.parametrize(
    "text",
    [
        "You must heal within an hour, or die.",
        "Must be treated within 1 hour or you will die.",
        "Unless healed within an hour, you die.",
        "You will die unless healed within an hour.",
        "If you aren't healed in an hour you die.",
        "If not healed in one hour, you die.",
    ],
)
def test_a_deadline_is_a_countdown(agree, text):
    assert agree(played, text, ["hour"], {})["dead"]
    assert len(agree(played, text, ["first_aid", "day"], {})["wounds"]) == 1


@pytest.mark.parametrize(
    ("text", "wounds"),
    [
        ("No effect.", []),
        ("Just a scratch. No effect.", []),
        ("You escape unharmed!", []),
        ("Near miss.", []),
        ("Roll again.", []),
        ("Roll on Keepsakes.", ["White streak"]),
        ("Never quite the same. Roll on Keepsakes.", ["White streak"]),
        ("Roll 1d2: 1: no effect, 2: nothing happens.", []),
        ("Make a CON save. On a failure, you die.", []),
        ("Save vs. Poison or lose an arm.", []),
        ("Ugly scar. No effect.", ["Ugly scar"]),
        ("Broken arm. Roll on Keepsakes.", ["Broken arm", "White streak"]),
        ("Run through. Save or die.", ["Run through"]),
        ("Limp", ["Limp"]),
        ("骨折", ["骨折"]),
    ],
)
def test_a_row_that_does_nothing_leaves_no_wound(agree, text, wounds):
    answers = {"save": "pass"} if "ave" in text else {}
    assert agree(played, text, [], answers)["wounds"] == wounds


def test_no_effect_counts_neither_in_the_odds_nor_in_later_rolls(agree):
    assert agree(odds, ["No effect.", "Gash"], {})[0] == "One roll: wounded 50%"
    who = woundlib.character(pasted("No effect.", "Gash", per_wound=1), max_hp=5)
    for _ in range(2):
        who = woundlib.act(who, "wound", dice={"wound": [1]}).character
    assert who.wounds == []


def test_a_running_clock_is_told_and_shown(agree):
    sheet = agree(played, "Die in 3 rounds.", ["round"], {})
    assert sheet["said"] == "Still dying: 2 more rounds."
    assert "Dying (2 more rounds)" in " ".join(sheet["card"])
    assert agree(played, "Gash. Heals in 3 days.", ["day"], {})["said"] == "Gash: 2 days left."
    assert agree(played, "Stunned for 2 rounds.", ["round"], {})["said"] == "Stunned: 1 more round."


def suggested(text):
    return {"low": 1, "text": text} | suggestions(text)


@pytest.mark.parametrize(
    ("before", "after", "effects"),
    [
        ("-2 to AC", "-3 to AC", "penalty -3 AC"),
        ("-2 to AC", "-2 to saves", "penalty -2 saves"),
        ("-2 to AC. Heals in 2 days.", "Heals in 3 weeks.", "heals 3 weeks"),
        ("Stunned for 2 rounds.", "Stunned.", "condition stunned"),
        ("You die.", "You nearly die.", ""),
        ("Stunned.", "You die.", "death"),
    ],
)
def test_effects_follow_their_words(agree, before, after, effects):
    followed, with_more, _ = agree(retyped, suggested(before), after)
    assert brief(followed) == brief(with_more) == effects


def test_what_the_gm_added_corrected_or_removed_outlives_a_rewording(agree):
    given = suggested("-2 to AC. Stunned.")
    given["effects"] = [given["effects"][0] | {"to": "armour"}, {"kind": "lasting"}]
    assert brief(agree(retyped, given, "-3 to AC. Stunned.")[0]) == "penalty -3 armour; lasting"


def test_suggest_mends_a_row_that_was_stored_misread(agree):
    text = "You must heal within an hour, or die."
    heals = {"kind": "heals", "after": 1, "unit": "hours", "words": "heal within an hour"}
    kept, mended, _ = agree(retyped, {"low": 1, "text": text, "effects": [heals]}, text)
    assert (kept, brief(mended)) == ([heals], "countdown 1 hours")


def test_a_starters_effects_and_a_worse_form_follow_too(agree):
    given = woundlib.rule_set(stored("lingering")).document["tables"][0]["rows"][0]
    followed = agree(retyped, given, "−3 to concentration and Perception. Heals in 2 days.")[0]
    assert brief(followed) == "penalty -3 concentration; penalty -3 Perception; heals 2 days"
    twice = "Sore. If this happens twice, {} to aim."
    worse = agree(retyped, suggested(twice.format(-1)), twice.format(-4))[2]
    assert brief(worse["effects"]) == "penalty -4 aim"


@pytest.mark.parametrize("label", ["Temp HP", "Self", "Damage", "Seed", "Save", "Foe", "Luck"])
def test_a_score_may_have_any_name(agree, label):
    assert agree(scored, label) == [[6], [2], 0]


def test_no_argument_beside_a_characters_fields_is_a_scores_field():
    takers = [woundlib.roll, woundlib.character, Party.add, Party.set, Party.add_foes]
    for taker in [*takers, Party.give_rules]:
        for name in list(inspect.signature(taker).parameters)[:-1]:
            rules = document(table(row(1, {"kind": "score", "score": name, "amount": 1})))
            assert woundlib.rule_set(rules).fields[-1].name == f"score_{name}"


def test_a_score_that_was_saved_under_an_arguments_name_opens():
    loss = {"kind": "score", "score": "Damage", "amount": 1}
    rules = woundlib.rule_set(document(table(row(1, loss))))
    assert rules.restore({"max_hp": 5, "damage": 4}).scores() == {"damage": 4}
    assert woundlib.character(rules, max_hp=5, damage=4).scores() == {"damage": 4}
