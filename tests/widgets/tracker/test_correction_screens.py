"""The log, corrections and waiting questions, tapped on a stand-in for the browser."""

from pathlib import Path
from random import Random

import pytest

from tests.support.evenings import random_event
from tests.support.parties import brin, hurt_brin, ox, party_of, zed
from tests.support.screen import Screen
from tests.widgets.tracker.test_fight_screen import (
    ERROR,
    NEWS,
    add_foes,
    hit,
    names,
    with_real_dice,
)
from tests.widgets.tracker.test_tracker import hps, paste, saved, taps, tracker
from woundlib import WoundError
from woundlib.party import Shelf

PANEL, LOG = ".wb-panel", ".wb-log"
HIT = "Change: Brin: Take damage"


def entry(screen, name=HIT, position=0):
    return screen.tap("Log").tap(name, position)


def wounds(screen, at=0):
    return [wound.location for wound in saved(screen)[0].members[at].character.wounds]


def wounded(**others):
    """Brin's left arm is damaged, on real dice, and she stays awake."""
    screen = with_real_dice(tracker(party_of(Brin=brin(), **others)))
    return taps(hit(screen, "Brin", 17), "1", "5", "1")


def test_an_amount_is_corrected_after_a_preview_and_undone():
    screen = hit(hit(tracker(party_of(Brin=brin())), "Brin", 9), "Brin", 2)
    entry(screen, position=1).fill("Damage", 3).tap("See what changes")
    assert "HP 5 → 11." in screen.text(PANEL)
    assert hps(screen) == [5]
    assert screen.tap("Back").value("Damage") == "3"
    assert hps(taps(screen, "See what changes", "Correct it")) == [11]
    assert "corrected" in screen.reload().tap("Log").text(".mark")
    assert hps(screen.tap("Undo")) == [5]
    assert screen.text(NEWS).startswith("Undone: Corrected: Brin: Take damage")


def test_a_slip_in_a_correction_is_named_and_stays_in_its_box():
    screen = entry(hit(tracker(party_of(Brin=brin())), "Brin", 9))
    assert "change nothing" in screen.tap("See what changes").text(ERROR)
    assert "Damage" in screen.fill("Damage", "x").tap("See what changes").text(ERROR)
    assert (screen.value("Damage"), hps(screen)) == ("x", [7])


def test_a_blow_moves_to_another_target_with_a_cause():
    screen = entry(hit(tracker(party_of(Brin=brin(), Zed=brin())), "Brin", 8))
    screen.fill("Target", "Zed").fill("Takes half", value=True).fill("Cause", "<b>a trap")
    assert hps(taps(screen, "See what changes", "Correct it")) == [16, 12]
    assert "Day 1 · <b>a trap" in screen.tap("Log").text(LOG)


def test_an_entry_is_struck_out_and_put_back():
    screen = taps(entry(wounded()), "Strike it out")
    assert "Gone: Left arm damaged" in screen.text(PANEL)
    assert (hps(screen.tap("Strike it out")), wounds(screen)) == ([16], [])
    assert screen.tap("Log").text("s") == "Brin: Take damage"
    assert not screen.tap(HIT).buttons("See what changes")
    assert wounds(taps(screen, "Put it back", "Put it back")) == ["left_arm"]


def test_a_die_and_a_location_change_and_the_dice_that_follow_are_kept():
    screen = taps(entry(wounded()), "Right leg", "Correct it")
    assert wounds(screen) == ["right_leg"]
    entry(screen).fill("Severity", 11).tap("Change: Severity (d10)")
    assert "d10 has no face" in screen.text(ERROR)
    taps(screen.fill("Severity", 2), "Change: Severity (d10)", "Correct it")
    assert saved(screen)[0].members[0].character.wounds[0].severity == "severe"


def test_a_correction_asks_for_a_new_die_and_its_way_out_strikes_the_event():
    screen = hit(with_real_dice(tracker(party_of(Brin=brin()))), "Brin", 7)
    entry(screen).fill("Damage", 17).tap("See what changes")
    assert "asked for a die or an answer for Brin" in screen.text(PANEL)
    assert "HP" not in screen.text(PANEL)
    assert not screen.tap("Correct it").reload().buttons("Cancel")
    assert (hps(screen.tap("Strike it out")), saved(screen)[0].tasks) == ([16], [])
    assert wounds(taps(screen, "Undo", "1", "5", "1")) == ["left_arm"]


def test_the_preview_names_what_would_be_set_aside():
    screen = taps(wounded(), "Edit Left arm damaged", "Heal it")
    taps(entry(screen), "Strike it out")
    assert "These would be set aside: Brin:" in screen.text(PANEL)
    assert "set aside" in taps(screen, "Strike it out", "Log").text(".mark")


def test_a_preview_is_shown_again_if_another_tab_has_played_on():
    screen = taps(entry(hit(tracker(party_of(Brin=brin())), "Brin", 9)), "Strike it out")
    hit(Screen("tracker", store=screen.store), "Brin", 1)
    assert "changed meanwhile" in screen.tap("Strike it out").text(ERROR)
    assert "HP 6 → 15." in screen.text(PANEL)
    assert hps(screen.tap("Strike it out")) == [15]


@pytest.mark.parametrize("others", [{}, {"Brin": brin()}])
def test_a_rest_is_shortened(others):
    screen = taps(tracker(party_of(Ox=ox(hp=1), **others)), "Rest", "A week")
    entry(screen, "Change: A week passes").fill("Days", 2)
    assert hps(taps(screen, "See what changes", "Correct it"))[0] == 3
    assert saved(screen)[0].day == 3


def test_one_of_several_targets_is_changed_from_the_result_or_the_log():
    party = party_of(Brin=brin(), Kit=brin())
    party.real_dice = True
    party.hit([member.id for member in party.members], 17)
    screen = taps(with_real_dice(tracker(party)), *"151151")
    taps(screen, "Brin", "Right leg")
    assert (wounds(screen, 0), wounds(screen, 1)) == (["right_leg"], ["left_arm"])
    entry(screen, "Change: Brin and Kit: Take damage").fill("Change it for", "Kit")
    assert hps(taps(screen, "Strike it out", "Strike it out")) == [-1, 16]


def test_moving_a_wound_is_previewed_only_if_something_has_followed_it():
    screen = wounded().tap("Edit Left arm damaged").fill("Location", "Right arm").tap("Save")
    assert wounds(screen) == ["right_arm"]
    screen.tap("Next round").tap("Edit Right arm damaged").fill("Location", "Left leg").tap("Save")
    assert (wounds(screen), "Nothing has changed yet" in screen.text(PANEL)) == (
        ["right_arm"],
        True,
    )
    assert wounds(screen.tap("Correct it")) == ["left_leg"]


def test_entries_from_an_older_format_only_read():
    backup = sorted(Path(__file__).parents[2].glob("formats/**/*backup*"))[0]
    screen = paste(tracker(), backup.read_text())
    screen.tap("Add these parties" if screen.buttons("Add these parties") else "Add this party")
    assert screen.tap("Log").document.select(f"{LOG} h4")
    assert not screen.document.select(f"{LOG} button")


def test_the_foe_whose_turn_it_is_shows_as_the_cause_in_the_box_and_the_log():
    screen = add_foes(tracker(party_of(Brin=brin())), "ogre 26")
    screen.tap("Initiative").fill("Ogre", 15).fill("Brin", 3).tap("Put in order")
    assert "More (cause: Ogre)" in screen.tap("Take damage: Brin").text(PANEL)
    assert "Day 1, round 1 · Ogre" in screen.fill("Damage", 2).tap("Apply").tap("Log").text(LOG)


def test_questions_wait_at_their_own_rows_while_the_others_play():
    screen = with_real_dice(tracker(party_of(Brin=brin(), Kit=brin(), Zed=zed())))
    hit(hit(hit(screen, "Brin", 17).tap("1"), "Kit", 17), "Zed", 2, "Heal")
    assert screen.text(".wb-waiting p") == "Waiting: Brin: Take damage Waiting: Kit: Take damage"
    assert "Finish or cancel" in screen.tap("Next round").text(ERROR)
    assert "Finish or cancel “Brin" in screen.reload().tap("Take damage: Brin").text(ERROR)
    assert wounds(taps(screen, "5", "1")) == ["left_arm"]
    taps(screen, "Answer: Kit: Take damage", "Cancel")
    assert (hps(screen), Shelf(screen.store).parties[0].tasks) == ([-1, 16, 15], [])


def test_the_dead_go_to_the_graveyard_and_are_replaced():
    screen = taps(tracker(party_of(Brin=brin(), Ox=ox())), "Brin", "This is my character")
    taps(screen, "More: Brin", "Mark as dead")
    assert (names(screen), screen.text(".wb-graveyard")) == (["Brin", "Ox"], "")
    screen.tap("Replace with…: Brin").fill("Name", "Kit").fill("Rules", "Plain HP")
    screen.fill("Max", 9).tap("Add to the party")
    assert (names(screen), screen.text(".wb-graveyard")) == (["Kit", "Ox", "Brin"], "Graveyard")
    assert screen.tap("Kit").buttons("Send to the GM")
    assert "Kit joined in the place of Brin" in screen.tap("Recap").value("The recap")


def test_a_blow_is_corrected_for_all_its_targets():
    party = party_of(Brin=brin())
    foes = [foe.id for foe in party.add_foes("2 rats, 4 hp")]
    party.hit(foes, 9)
    screen = tracker(party).tap("Log").tap("Change").fill("Damage", 1)
    assert hps(taps(screen, "See what changes", "Correct it")) == [16, 3, 3]


@pytest.mark.parametrize("seed", range(2))
def test_every_entry_of_a_random_evening_opens_and_is_previewed_or_refused(seed):
    rng, party = Random(seed), party_of(Brin=brin(), Ox=ox(), Zed=zed())
    for _ in range(30):
        method, arguments, keywords = random_event(party, rng)
        try:
            getattr(party, method)(*arguments, **keywords)
        except WoundError:
            pass
    screen, previews = tracker(party).tap("Log"), 0
    for at in range(len(screen.buttons("Change"))):
        ways = screen.tap("Change", at).document.select(".wb-panel [data-do=propose]")
        screen.tap(ways[0].get_text())
        if not screen.text(ERROR):
            previews += "Nothing has changed yet" in screen.text(PANEL)
            screen.tap("Back")
        screen.tap("Back to the log")
    assert previews > 5
    assert saved(screen) == [party]


def test_a_rest_that_left_somebody_out_and_ended_the_order_is_shortened():
    party = party_of(Brin=hurt_brin(), Ox=ox(hp=1))
    party.set_initiative({party.members[0].id: 9})
    party.move("day", days=7, others=True)
    screen = entry(tracker(party), "Change: A week passes").fill("Days", 2)
    assert hps(taps(screen, "See what changes", "Correct it")) == [-1, 3]
    assert saved(screen)[0].day == 3
