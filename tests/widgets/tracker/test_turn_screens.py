"""Turns, and what goes with them, tapped on a stand-in for the browser."""

import pytest

from site_assets.widgets.page.host import Tap
from tests.support.parties import brin, hurt_brin, ox, party_of, saves_of, zed
from tests.support.screen import Screen
from tests.widgets.tracker.test_fight_screen import add_foes, hit, names, with_real_dice
from tests.widgets.tracker.test_tracker import hps, saved, taps, tracker
from woundlib import act


def acting(screen):
    return [it.get_text() for it in screen.document.select("[aria-current] h2")]


def go_back(screen):
    screen.page.handle(Tap("tracker", "go_back", ""))
    return screen.rest()


def test_goblins_share_a_box_and_a_turn_and_one_tap_rolls_again():
    screen = add_foes(tracker(party_of(Brin=brin())), "3 goblins, 4 hp")
    screen.tap("Initiative").fill("Brin", "14.5").fill("Turns are taken", "Foes of a kind together")
    screen.fill("Goblin 1–3", 14).tap("Put in order")
    assert (acting(screen), screen.text(".wb-order")[:27]) == (
        ["Brin"],
        "Their turn. Initiative 14.5",
    )
    assert acting(screen.tap("Next turn")) == ["Goblin 1", "Goblin 2", "Goblin 3"]
    assert acting(screen.tap("Next turn")) == ["Brin"]
    with_real_dice(screen).tap("New order").tap("3")
    assert screen.text(".wb-asking") == "Initiative: Goblin 1–3"
    assert names(screen.tap("4")) == ["Goblin 1", "Goblin 2", "Goblin 3", "Brin"]


def test_sides_are_asked_for_a_die_as_each_round_begins():
    screen = with_real_dice(add_foes(tracker(party_of(Brin=brin(), Ox=ox())), "ogre 9"))
    screen.tap("Initiative").fill("Turns are taken", "A side at a time")
    screen.fill("The party", 4).fill("The foes", 2).fill("Roll again each round", value=True)
    assert acting(screen.tap("Put in order")) == ["Brin", "Ox"]
    taps(screen, "Next turn", "Next turn", "1", "6")
    assert (acting(screen), screen.text(".wb-clock")) == (["Ogre"], "Round 2")
    assert screen.tap("Undo").text(".wb-clock") == "Round 1"


def test_a_condition_that_ends_on_a_turn_can_be_reworded_and_ends_there():
    party = party_of(Brin=brin(), Ox=ox())
    party.set_initiative({member.id: 5 for member in party.members})
    screen = taps(tracker(party), "Brin", "More: Brin", "Wound in your own words")
    screen.fill("Wound or condition", "Held").fill("Ends", "As a turn ends").fill(
        "Whose turn", "Ox"
    )
    assert "until the end of Ox's turn this round" in screen.tap("Add it").text()
    screen.tap(screen.document.select_one("[data-do=ailment]")["aria-label"])
    screen.fill("Wound or condition", "Pinned").tap("Save").tap("Next turn")
    assert screen.text(".wb-urgent") == "Pinned"
    assert "Over: Pinned." in screen.tap("Next turn").text("[role=status]")


def test_back_takes_back_a_face_and_then_cancels():
    screen = hit(with_real_dice(tracker(party_of(Brin=brin()))), "Brin", "2d6").tap("3")
    assert saved(go_back(screen))[0].task.answers == []
    assert (saved(go_back(screen))[0].task, hps(screen)) == (None, [16])


def test_back_keeps_what_earlier_targets_rolled():
    party = party_of(Brin=brin(), Ox=ox())
    party.hit([member.id for member in party.members], 14)
    screen = go_back(tracker(party))
    assert saved(screen)[0].task.done == 1
    assert not screen.buttons("Cancel")
    assert "Ox takes 14" in screen.tap("Answer").text(".wb-asking")


def wet_mess():
    party = party_of(Kit=zed(hp=9))
    party.edit(party.members[0].id, "set_condition", condition="bleeding", on=True)
    return party


@pytest.mark.parametrize(
    ("party", "label"), [(party_of(Kit=hurt_brin()), "Bandage"), (wet_mess(), "First aid")]
)
def test_a_rest_that_is_refused_has_the_button_that_allows_it(party, label):
    screen = tracker(party).tap("Rest")
    assert len(screen.buttons(f"{label} now: Kit")) == 1
    assert label in screen.text("#tracker-panel-refused button")
    assert saved(taps(screen, f"{label} now: Kit", "A night"))[0].day == 2


def test_first_aid_for_the_dying_asks_for_the_bonus():
    party = party_of(Ox=ox(hp=0))
    party.edit(party.members[0].id, "set_condition", condition="dying", on=True)
    assert taps(tracker(party), "Rest", "First aid now: Ox").value("Heal bonus") == "0"


def test_the_unconscious_are_not_offered_exertion():
    dice = {"location": [1], "severity": [2], "consciousness": [20]}
    out = act(act(brin(), "hit", damage=17, dice=dice).character, "bandage").character
    screen = tracker(party_of(Out=out, Up=hurt_brin(bandaged=True)))
    assert (len(screen.buttons("Exert: Out")), len(screen.buttons("Exert: Up"))) == (0, 1)


def test_apply_names_whose_character_the_roll_was_for():
    store = saves_of(party_of("Monday", Hak=brin()), party_of("Friday", Hak=brin()))
    screen = Screen("roller discrete wound", store=store).fill("Roll for", "Hak (Monday)")
    screen.tap("Roll a wound").fill("Roll for", "Hak (Friday)").tap("Apply to Hak (Monday)")
    assert "Applied to Hak (Monday)." in screen.text()
