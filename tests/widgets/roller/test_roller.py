"""A rule page's rollers, after their first tap."""

import pytest

import woundlib
from site_assets.widgets.kinds import add_widget
from site_assets.widgets.page.page import Page
from tests.support.screen import Screen
from woundlib.links import link_to, open_link
from woundlib.party import Party, Shelf

DISCRETE = ("roller discrete wound", "roller discrete hit", "settings discrete")
RESULT = "[role=status]"


def linked(screen):
    return open_link(screen.fragment()).result


def answer(screen, *faces):
    for face in faces:
        screen.tap(str(face))
    return screen


def with_party(*widgets, **options):
    """A page on a device that has Brin and Cole in a party."""
    store, party = {}, Party()
    for name in ("Brin", "Cole"):
        party.add(name, "discrete", con=18, max_hp=40)
    Shelf(store).save(party)
    return Screen(*widgets or DISCRETE, store=store, **options)


def wounded_parts(screen, name):
    (member,) = [it for it in Shelf(screen.store).parties[0].members if it.name == name]
    return [wound.part() for wound in member.character.wounds]


def test_it_says_whom_it_rolls_for():
    screen = Screen(*DISCRETE)
    assert screen.text(".wb-setup > summary").count("For Hob , a sample") == 2
    assert "For your character CON 15" in screen.fill("CON", 15).text(".wb-setup > summary")


def test_party_members_come_before_the_sample_until_the_reader_chooses():
    screen = with_party()
    names = [option.text for option in screen.control("Roll for").select("option")]
    assert names == ["Brin", "Cole", "Hob, a sample"]
    assert screen.tap("Roll a wound").text(RESULT).startswith("Brin")
    screen.fill("Roll for", "Hob, a sample").reload().tap("Roll a wound")
    assert linked(screen).call.who.con == 12
    assert not screen.buttons("Apply to Brin")


def test_real_dice_can_be_chosen_at_any_roller():
    screen = Screen(*DISCRETE).fill("Real dice", True, position=1)
    assert screen.value("Real dice", position=0)
    assert screen.tap("Take the blow").text(".wb-question")


def test_real_dice_survive_a_reload():
    screen = Screen(*DISCRETE).tap("Roll a wound").fill("Real dice", True).tap("Roll a wound")
    answer(answer(screen, 3).reload(), 7).reload().tap("1")
    assert [face for *_, face in linked(screen).answers] == [3, 7, 1]
    assert not screen.reload().text(".wb-question")


def test_a_cancelled_roll_stays_cancelled_and_a_link_outranks_a_forgotten_one():
    screen = Screen(*DISCRETE).fill("Real dice", True).tap("Roll a wound").tap("Cancel")
    assert not screen.reload().text(".wb-question")
    screen.tap("Roll a wound")
    theirs = link_to(woundlib.roll("discrete", seed=4)).partition("/")[2]
    later = Screen(*DISCRETE, store=screen.store, fragment=theirs)
    assert later.text(RESULT)
    assert not later.text(".wb-question")


@pytest.mark.parametrize("roller", [0, 1])
def test_an_edit_counts_while_a_die_is_waiting(roller):
    screen = answer(Screen(*DISCRETE).fill("Real dice", True).tap("Roll a wound"), 3, 7)
    assert "10 or less" in screen.text(".wb-question")
    assert "15 or less" in screen.fill("CON", 17, position=roller).text(".wb-question")
    assert linked(screen.tap("15")).call.who.con == 17


def test_a_slip_holds_up_a_waiting_die():
    screen = Screen(*DISCRETE).fill("Real dice", True).tap("Roll a wound").fill("CON", "x").tap("3")
    assert "CON" in screen.text(".wb-error")
    assert "Location" in screen.text(".wb-question strong")


def test_a_valid_box_is_saved_beside_an_invalid_one():
    screen = Screen(*DISCRETE).fill("CON", "x").fill("Maximum HP", 30).fill("Damage past", 5)
    screen.reload()
    assert [screen.value(it) for it in ("CON", "Maximum HP", "Damage past")] == ["12", "30", "5"]


def test_an_error_clears_when_another_roller_is_used():
    screen = Screen(*DISCRETE).fill("Damage", "x")
    assert screen.text(".wb-error")
    assert not screen.tap("Roll a wound").text(".wb-error")


def test_my_own_roll_never_passes_for_a_link():
    screen = Screen(*DISCRETE).tap("Roll a wound")
    first = screen.fragment()
    screen.fill("CON", 15)
    for _ in range(8):
        screen.tap("Roll a wound")
    screen.paste_address(first)
    assert linked(screen).call.who.con == 12
    assert (screen.value("CON"), screen.buttons("Use my own")) == ("15", [])
    assert screen.fill("CON", 9).reload().value("CON") == "9"


def test_an_earlier_roll_can_be_applied_to_whom_it_was_for_after_a_reload():
    screen = with_party().tap("Roll a wound")
    for_brin = linked(screen)
    screen.fill("Roll for", "Cole").tap("Roll a wound").tap(for_brin.headline())
    screen.reload().tap("Apply to Brin").reload()
    assert wounded_parts(screen, "Brin") == [for_brin.character.wounds[0].part()]
    assert wounded_parts(screen, "Cole") == []
    assert "This is on Brin 's card." in screen.text()
    assert not screen.buttons("Use my own")


def test_a_pasted_link_leaves_my_earlier_rolls():
    screen = Screen(*DISCRETE)
    mine = [screen.tap("Roll a wound").fragment() for _ in range(5)]
    screen.paste_address(link_to(woundlib.roll("discrete", seed=9, con=7)))
    listed = ["#" + it["data-value"] for it in screen.document.select(".wb-recent button")]
    assert listed == mine[::-1]


@pytest.mark.parametrize("severity", [7, 1], ids=["a wound", "a death"])
def test_the_card_follows_a_change_after_apply(severity):
    screen = answer(with_party().fill("Real dice", True).tap("Roll a wound"), 5, severity)
    screen = screen.tap("1").tap("1") if severity > 1 else screen
    screen.tap("Apply to Brin").reload().tap("Left arm")
    screen = screen if severity > 1 else screen.tap("1")
    assert wounded_parts(screen, "Brin") == ["left_arm"]
    assert not Shelf(screen.store).parties[0].members[0].character.dead


def test_a_change_that_comes_too_late_for_the_card_says_so():
    screen = answer(with_party().fill("Real dice", True).tap("Roll a wound"), 1, 7, 1)
    screen.tap("Apply to Brin")
    shelf = Shelf(screen.store)
    party = shelf.parties[0]
    party.act(party.members[1].id, "hit", damage=3)
    shelf.save(party)
    assert "played on" in screen.tap("Right leg").text(".wb-error")
    assert wounded_parts(screen, "Brin") == ["left_arm"]


def test_an_open_share_panel_never_offers_the_roll_before_a_change():
    screen = answer(Screen(*DISCRETE).fill("Real dice", True).tap("Roll a wound"), 1, 7, 1)
    before = screen.tap("Share").tap("Copy link").clipboard
    assert not screen.tap("Right leg").document.select(".wb-share")
    after = screen.tap("Share").tap("Copy link").clipboard
    assert open_link(after).result == linked(screen) != open_link(before).result


def test_apply_comes_after_everything_that_can_change_the_result():
    taps = [it["data-do"] for it in with_party().tap("Roll a wound").document.select("[data-do]")]
    assert "replace" in taps
    assert "replace" not in taps[taps.index("apply") :]


def test_a_choice_that_was_taken_unasked_is_shown_and_can_be_changed():
    screen = Screen("roller grot wound").fill("Critical", True)
    screen.dice = lambda sides: 6 if sides == 20 else 3
    assert screen.tap("Roll a wound").text(".wb-change summary").endswith("? No")
    assert linked(screen.tap("Yes")).character.wis == 13
    assert screen.reload().text(".wb-change summary").endswith("? Yes")
    screen.dice = lambda _: 7
    assert not screen.tap("Roll a wound").text(".wb-change")
    screen.fill("Real dice", True).tap("Roll a wound").tap("6")
    assert "mad" in screen.text(".wb-question strong")


def test_a_roll_from_the_tracker_names_its_character_and_reads_as_a_result():
    tracker = with_party("tracker").tap("Take damage: Cole").fill("Damage", 41).tap("Apply")
    tracker.tap("Share this roll").tap("Copy link")
    screen = Screen(*DISCRETE).paste_address(tracker.clipboard)
    assert screen.text(".wb-whose") == "Cole"
    assert screen.text(".wb-notice").startswith("Take damage, at HP 40 of 40. Damage 41")


def test_a_roller_plays_the_rule_set_that_its_page_gives_it():
    screen = Screen()
    page = Page(screen)
    page.rule_sets["grot"] = woundlib.rule_set("grot").with_numbers(permanent_from=2)
    roller = add_widget(page, ["roller", "grot", "wound"])
    assert roller.profile.call(roller.roller).who.numbers.permanent_from == 2
