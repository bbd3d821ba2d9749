"""A whole procedure, entered with taps, and then played in the tracker and the odds."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

import woundlib
from tests.support.screen import Screen
from tests.widgets.own_page.own_screen import OwnScreen
from woundlib import odds, own
from woundlib.party import Party, Shelf

SAMPLE = json.loads((Path(__file__).parents[2] / "formats/rules-2.json").read_text("utf-8"))
INJURIES = "d12,Injury\n1-9,Gash\n10-14,Broken bone. Heals in 6 weeks.\n15+,You die at once."
BURNS = "d4,Burns\n1-2,Singed\n3-4,Charred"


def entered():
    """Past 0 HP a CON save, and on a failure a d12 with a d6 for where. A Gash festers."""
    screen = OwnScreen().paste(INJURIES).open("When to roll")
    screen.fill("A hit leaves", False).fill("A hit goes past 0", True)
    screen.fill("Add the damage past 0", True).fill("Added for each", 1).tap("Add a d6 for where")
    screen.tap("Add a check first").fill("Name", "CON save").fill("Harder by", "The damage past 0")
    screen.fill("Score that helps", "CON").fill("Use the score's modifier", True)
    screen.tap("Done").tap("Done").open("Gash")
    screen.tap("Treatment").tap("Add a check").fill("Target", 12).tap("Done")
    screen.tap("Heals").tap("Done").tap("Done")
    screen.tap("If left untreated").fill("What happens", "it festers").fill("And again", True)
    screen.tap("A score changes").fill("Score", "CON").tap("Done").tap("Done").tap("Done")
    screen.tap("A score that can kill").tap("Done")
    screen.tap("What rest gives back").fill("HP for a night", 1)
    return screen, screen.use()


def test_the_example_is_entered_with_no_json_and_explains_itself():
    screen, document = entered()
    assert woundlib.rule_set(document).key == woundlib.rule_set(SAMPLE["document"]).key
    assert (
        "When a hit goes past 0 HP, make a CON save (1d20 + the CON modifier, against 10 + the "
        "damage past 0). On a failure, roll 1d12 on Wounds, adding the damage past 0 and +1 for "
        "each open wound. Roll on Where for where."
    ) in screen.text(".wb-steps")


def gashed():
    screen, document = entered()
    party = Party()
    ann = party.add("Ann", document, max_hp=5, con=12)
    party.real_dice = True
    party.hit(ann.id, 8)
    # 10 + 3 past 0, less 1 for CON 12.
    assert party.task.question.roll.needed == 12
    for face in (11, 6, 3):
        party.answer(face)
    party.real_dice = False
    assert party.members[0].character.wounds[0].title() == "Gash, left arm"
    return screen, party


def test_the_example_festers_to_death_unless_it_is_treated():
    _, party = gashed()
    who = party.members[0].character
    after_a_week = woundlib.act(who, "week").character
    assert (after_a_week.scores(), after_a_week.hp) == ({"con": 5}, 4)
    assert woundlib.act(after_a_week, "week").character.dead
    failed = woundlib.act(who, "treat", dice={"medicine": [11]}).character
    treated = woundlib.act(failed, "treat", dice={"medicine": [12]}).character
    healed = woundlib.act(treated, "week").character
    assert (failed, healed.scores(), healed.wounds) == (who, {"con": 12}, [])


def test_the_tracker_warns_before_a_rest_and_treats():
    screen, party = gashed()
    Shelf(screen.store).save(party)
    tracker = Screen("tracker", store=screen.store).tap("Rest")
    assert "Gash, left arm, in 1 day unless treated: it festers, CON falls by 1." in tracker.text()
    tracker.tap("Treat: Ann", -1).fill("Bonus", 11).tap("Apply")
    assert Shelf(tracker.store).parties[0].members[0].character.wounds[0].days_left == 7
    assert "unless treated" not in tracker.reload().tap("Rest").text()


def test_the_example_has_exact_odds():
    _, party = gashed()
    who = party.members[0].character
    # 4 past 0 needs a 13. Then the d12 has +4, and +1 for the Gash, so 10 to 12 kill.
    fates = odds.outcomes(who, "hit", damage=4).fates()
    assert Fraction(*fates["dead"].fraction()) == Fraction(12, 20) * Fraction(3, 12)
    good, poor = odds.prognosis(who, 3).courses
    assert poor.steps[1]["dead"].certain()
    assert Fraction(*good.steps[0]["healed"].fraction()) == Fraction(9, 20)
    assert Fraction(*good.steps[2]["dead"].fraction()) == Fraction(11, 20) ** 12


@pytest.mark.parametrize(("label", "game"), [("Fifth edition", "fifth"), ("Cairn", "cairn")])
def test_one_tap_gives_a_table_a_game(label, game):
    screen = OwnScreen().paste(BURNS).tap("Old-school").tap(label).reload()
    assert screen.text("[aria-pressed=true]") == label
    document, theirs = screen.use(), own.starters()[game]
    parts = ("trigger", "hp", "rests", "scores")
    assert [document.get(part) for part in parts] == [theirs.get(part) for part in parts]
    assert screen.tap("Roll a wound").text("[role=status]")


def test_only_the_parts_in_use_are_shown_and_a_game_can_be_undone():
    screen = OwnScreen().paste(BURNS)
    listed = screen.text(".wb-overview > .wb-parts")
    assert "0 HP means" not in listed
    assert "After 3 failures" in screen.tap("Fifth edition").text(".wb-overview > .wb-parts")
    assert screen.tap("Undo").text(".wb-overview > .wb-parts") == listed
    screen.tap("What 0 HP means")
    assert "Failures" not in screen.text("form")
    screen.fill("What 0 HP means", "Damage comes off a score").fill("Score", "CON")
    assert screen.use()["hp"]["check"]["score"] == "CON"


def test_a_second_table_is_pasted_into_a_kept_document():
    screen = OwnScreen().paste(BURNS).tap("Fifth edition").tap("Use this table")
    screen.tap("Edit these rules").tap("Paste another table")
    document = (
        screen.paste("d4,Burns\n1-2,Head")
        .paste("d2,Burns\n1,Head\n2,Leg")
        .tap("Roll it for where")
        .use()
    )
    assert [table["title"] for table in document["tables"]] == ["Burns", "Burns 2"]
    assert (document["hp"]["zero"], document["lineage"]["number"]) == ("track", 2)
    screen.tap("Edit these rules").open("Burns 2").fill("Title", "Place")
    assert screen.use()["trigger"]["location"] == "Place"
    screen.tap("Edit these rules").open("Place 1d2").tap("Delete this table")
    assert "location" not in screen.use()["trigger"]
