"""Fifth edition and Cairn in a browser, where their code is fetched only when it is needed."""

import pytest
from playwright.sync_api import expect

import woundlib
from tests.browser.own_page import OwnPage
from tests.browser.tracker import Tracker
from tests.support.parties import party_of
from woundlib.core.registry import GAMES
from woundlib.links import link_to


@pytest.mark.parametrize("game", GAMES)
def test_a_rolls_link_opens_elsewhere(visit, page, new_page, game):
    visit(f"{game}/").get_by_role("button", name="Roll a wound").click()
    result = page.locator("article [role=status]").first
    expect(result).not_to_be_empty()
    page.wait_for_url("**/#*")
    expect(visit(page.url, new_page()).locator("article [role=status]").first).to_have_text(
        result.text_content()
    )


def test_death_saves_in_the_tracker_outlast_a_reload(page, site_url):
    tracker = Tracker(page, site_url)
    tracker.open(real_dice=True)
    tracker.add("Ann", "fifth", max_hp=5)
    tracker.hit("Ann", 5)
    tracker.answer(20)
    tracker.reload()
    tracker.tap("Next round")
    tracker.answer(1)
    expect(page.locator(".wb-urgent")).to_contain_text("failed ●●○")


def test_a_party_under_a_game_opens_from_a_link(page, site_url):
    party = party_of(Ida=woundlib.character("cairn", max_hp=4))
    tracker = Tracker(page, site_url)
    tracker.open(fragment="#" + link_to(party).partition("#")[2])
    tracker.tap("Add this party")
    tracker.hit("Ida", 1)
    expect(tracker.hp("Ida")).to_have_text("3")


def test_a_paste_and_three_taps_give_a_table_death_saves(page):
    own = OwnPage(page).paste("d6,Hurt\n1-3,Bruised\n4-6,Cut")
    own.tap("Fifth edition", "Use this table").roll()
    expect(page.locator(".wb-steps")).to_contain_text("After 3 failures they are dead")
    own.tap("Edit", "Paste another table").paste("d2,Where\n1,Head\n2,Leg")
    assert "Location" in own.tap("Roll it for where", "Use this table").roll()
