"""Turns and the buttons around them, where only a real browser can tell."""

import pytest
from playwright.sync_api import expect

from tests.browser.rule_page import broken_words
from tests.support.parties import brin, hurt_brin, ox, party_of
from woundlib import rule_sets

NARROW = {"width": 320, "height": 640}


def test_a_second_tap_on_bandage_does_not_land_on_exert(tracker):
    page = tracker.open(party_of(Brin=hurt_brin(), Ox=ox())).page
    box = tracker.button("Bandage: Brin").first.bounding_box()
    for gap in (1000, 300):
        page.evaluate("(gap) => tapGap = gap", gap)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(tracker.news).to_contain_text("Brin: Bandage")
    assert not tracker.saved("Brin").has("bleeding")


def test_back_at_a_die_question_stays_in_the_tracker(tracker):
    page = tracker.open(party_of(Brin=hurt_brin(), Ox=brin()), real_dice=True).page
    tracker.hit("Ox", "2d6")
    tracker.answer(3)
    page.go_back()
    expect(tracker.button("Back")).to_have_count(0)
    expect(tracker.question).to_be_visible()
    page.go_back()
    expect(tracker.question).to_have_count(0)
    expect(tracker.hp("Ox")).to_have_text("16")


def test_a_fight_by_groups_breaks_no_word_on_a_narrow_phone(tracker):
    party = party_of(Brin=hurt_brin(), Ox=ox())
    party.add_foes("3 goblins, 4 hp")
    tracker.page.set_viewport_size(NARROW)
    tracker.open(party).tap("Initiative")
    tracker.panel.get_by_label("Brin").fill("3.5")
    tracker.fill(by="group", others="4")
    expect(tracker.panel.get_by_label("Brin")).to_have_value("3.5")
    tracker.field("Goblin 1–3").fill("9")
    tracker.tap("Put in order")
    expect(tracker.root.locator(".wb-member[aria-current]")).to_have_count(3)
    assert broken_words(tracker.root.locator(".wb-button")) == []
    assert tracker.page.evaluate("document.documentElement.scrollWidth") == NARROW["width"]


@pytest.mark.parametrize("key", [rules.key for rules in rule_sets()])
def test_a_title_breaks_no_word_on_a_narrow_phone(page, key):
    page.set_viewport_size(NARROW)
    page.goto(f"{key}/")
    page.evaluate("document.fonts.ready")
    assert broken_words(page.locator("article h1")) == []
