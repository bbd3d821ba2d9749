"""The tracker's flows that need the real interpreter, and no browser."""

import re

from tests.support.parties import brin, hurt_brin, ox, party_of, zed
from woundlib import act, rule_sets
from woundlib.links import link_to, open_link


def test_undo_reverses_a_whole_death_across_a_reload(open_tracker):
    before = zed(hp=2)
    tracker = open_tracker(party_of(Zed=before), real_dice=True)
    tracker.hit("Zed", 9)
    tracker.answer("Fail")
    assert tracker.hp("Zed") == "Dead"
    tracker.reload().tap("Undo")
    assert tracker.hp("Zed") == "2"
    assert tracker.saved("Zed").dump() == before.dump()
    tracker.reload().tap("Redo")
    assert tracker.hp("Zed") == "Dead"


def test_a_reload_in_the_middle_of_a_hit_keeps_the_phones_dice(open_tracker):
    tracker = open_tracker(party_of(Ox=ox(base_fort=0, max_hp=40)))
    tracker.hit("Ox", 36)
    rolled = re.search(r"Massive damage: d20 shows \d+,", tracker.card("Ox", ".wb-lines"))[0]
    tracker.reload().answer("2", "Piercing")
    assert rolled in tracker.card("Ox", ".wb-result")
    tracker.tap("Log")
    assert rolled in tracker.text("panel")


def test_a_hit_can_be_corrected_handed_to_the_phone_or_cancelled(open_tracker):
    tracker = open_tracker(party_of(Ox=ox(), Brin=brin()), real_dice=True)
    tracker.hit("Ox", 19)
    tracker.answer("Slashing", 5, "Fail", 101)
    assert "A d100 has no face" in tracker.text("error")
    tracker.tap("Back")
    assert "Shock" in tracker.text("question")
    tracker.tap("Next round")
    assert tracker.text("error") == "Finish or cancel “Ox: Take damage” first."
    tracker.tap("Cancel")
    assert tracker.saved("Ox").dump() == ox().dump()

    tracker.hit("Brin", 17)
    tracker.answer(1, 10)
    tracker.tap("Let the phone roll the rest")
    assert "d10 shows 10" in tracker.card("Brin")
    assert "Consciousness: d20 shows" in tracker.card("Brin")


def test_typed_dice_are_echoed_or_refused(open_tracker):
    tracker = open_tracker(party_of(Zed=zed(max_hp=99)), real_dice=True)
    tracker.tap("Take damage: Zed")
    tracker.fill(damage="2x6")
    tracker.tap("Apply")
    assert "2x6" in tracker.text("error")
    tracker.fill(damage="1D20+4")
    tracker.tap("Apply")
    tracker.answer(7)
    assert "1d20+4" in tracker.card("Zed")
    assert tracker.hp("Zed") == "88"


def test_every_action_is_in_the_menu_and_answers(open_tracker):
    members = {rules.name: rules.character(rules.sample) for rules in rule_sets()}
    tracker = open_tracker(party_of(**members))
    for_the_party = ("round", "day", "rest_day", "night", "sleep", "week")
    for rules in rule_sets():
        for label in [it.label for it in rules.actions[1:] if it.name not in for_the_party]:
            tracker.menu(rules.name, label)
            is_told = tracker.text("news").startswith(f"{rules.name}: {label}.")
            assert is_told or tracker.screen.buttons("Apply") or tracker.text("error"), label


def test_a_wound_is_added_changed_eased_healed_and_made_permanent(open_tracker):
    def wounds():
        return [wound.title() for wound in tracker.saved("Brin").wounds]

    tracker = open_tracker(party_of(Brin=brin(), Zed=zed()))
    tracker.menu("Brin", "Add a wound")
    tracker.fill(location="left_leg", severity="severe")
    tracker.tap("Add the wound", "Edit Severe injury, left leg")
    tracker.fill(location="right_leg")
    tracker.tap("Save", "Edit Severe injury, right leg", "Ease")
    assert wounds() == ["Right leg damaged"]
    tracker.tap("Edit Right leg damaged", "Heal it")
    assert wounds() == []

    tracker.menu("Zed", "Add a wound")
    tracker.fill(row=9, trigger=16)
    tracker.tap("Add the wound", "Edit Bad Back", "Make permanent")
    tracker.tap("Edit Bad Back", "Heal it")
    assert "Scar, for good" in tracker.card("Zed")
    tracker.tap("Edit Bad Back", "Remove this lasting wound")
    assert tracker.saved("Zed").lasting == []
    assert all(entry.edit for entry in tracker.saved_parties()[0].log)


def test_a_rolled_location_is_replaced_and_the_other_dice_stay(open_tracker):
    party = party_of(Brin=brin())
    party.real_dice = True
    party.act(party.members[0].id, "hit", damage=17)
    for face in (1, 2, 15):
        party.answer(face)
    tracker = open_tracker(party)
    tracker.tap("Brin")
    tracker.screen.unfold_to("Right leg").tap("Right leg")
    assert "Severe injury, right leg. Knocked out." in tracker.text("news")
    assert [wound.location for wound in tracker.saved("Brin").wounds] == ["right_leg"]


def test_a_skip_stops_for_bad_news_and_can_end_there_or_go_on(open_tracker):
    def skip_to_the_news():
        tracker.skip(3)
        tracker.answer(20)
        assert "Day 7 of 21Brin: Left arm worsens" in tracker.text("question")

    tracker = open_tracker(party_of(Brin=hurt_brin(5, bandaged=True)), real_dice=True)
    skip_to_the_news()
    tracker.reload().tap("Stop here")
    assert "A week passes" in tracker.text("summary")
    assert tracker.saved("Brin").wounds[0].severity == "severe"

    tracker.tap("Undo")
    skip_to_the_news()
    tracker.tap("Go on")
    assert "Day 14 of 21: Brin" in tracker.text()
    tracker.tap("Let the phone roll the rest")
    assert "3 weeks pass" in tracker.text("summary")
    assert "Day 21." in tracker.text("summary")


def test_a_lost_arm_stays_lost_when_its_penalty_ends(open_tracker):
    who = hurt_brin(1, bandaged=True)
    for _ in range(11):
        who = act(who, "week", dice={"recovery": [1]}).character
    tracker = open_tracker(party_of(Brin=who), real_dice=True)
    tracker.tap("Rest", "A week")
    tracker.answer("Pass")
    tracker.skip(8)
    tracker.reload().open_card("Brin")
    assert "The arm is gone." in tracker.card("Brin", ".wb-hurt")
    assert tracker.body("Brin") == "Body: left arm scarred"
    assert tracker.saved("Brin").penalty() == 0


def test_a_fight_keeps_to_its_tap_budgets(open_tracker):
    frail = ox(con=10, base_fort=0, max_hp=40)
    tracker = open_tracker(
        party_of(Brin=brin(), Ox=ox(), Wat=frail, Zed=zed(hp=0), Ada=hurt_brin())
    )

    tracker.hit("Brin", 5)
    assert (tracker.hp("Brin"), tracker.taps) == ("11", 3)

    tracker.taps = 0
    tracker.hit("Ox", 14)
    tracker.answer("Slashing")
    assert "Mild wound" in tracker.text("news")
    assert tracker.taps == 4

    tracker.taps = 0
    tracker.hit("Wat", 36)
    tracker.answer(6, "Slashing")
    for save in ("Massive damage", "Shock", "Stabilise"):
        assert f"{save}:" in tracker.card("Wat", ".wb-result")
    assert tracker.taps == 5

    for button, news in [
        ("Next round", "Ada: Bleeds for 1 HP."),
        ("Bandage: Ada", "Left arm"),
        ("Exert: Zed", "Zed: Exert."),
        ("Undo", "Undone: Zed: Exert."),
    ]:
        tracker.tap(button)
        assert news in tracker.text("news")


def test_a_spreadsheets_rows_are_added_in_four_taps_and_undone_in_one(open_tracker):
    tracker = open_tracker()
    tracker.tap("Add character", "Add several at once")
    tracker.fill(lines="Name\tRules\tHP\tCON\tHD\nZoë\tGROT\t15\t14\t3d8\nBrin\tdiscrete\t16\t12\t")
    tracker.tap("Add them all")
    assert (tracker.hp("Brin"), tracker.taps, tracker.saved("Zoë").con) == ("16", 4, 14)
    tracker.reload().tap("Undo")
    assert not tracker.screen.document.select(".wb-card")


def test_a_players_own_night_is_not_had_again_with_the_party(open_tracker):
    gm = party_of(Ox=ox(hp=1), Wat=ox(hp=1))
    player = open_link(link_to(gm))
    player.move("day")
    tracker = open_tracker(gm)
    tracker.screen.paste_address(link_to(player.members[0]))
    tracker.tap("Update my copy", "Rest", "A night")
    assert [tracker.hp("Ox"), tracker.hp("Wat")] == ["2", "2"]
    assert "Time passed once" in tracker.text("summary")
    tracker.reload().tap("Rest", "A night")
    assert [tracker.hp("Ox"), tracker.hp("Wat")] == ["3", "3"]
