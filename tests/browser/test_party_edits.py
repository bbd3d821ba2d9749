"""The GM's last word, the party's make-up, and names that must stay text."""

from playwright.sync_api import expect

from tests.browser.tracker import Tracker
from tests.support.parties import brin, hurt_brin, ox, party_of, zed

HOSTILE = "<img src=x onerror=alert(1)> \"{0}' Zoë عربي 🐉"
NOTE = "</textarea><img src=x>\n&amp; @everyone"


def test_hp_below_zero_needs_no_minus_key_and_runs_no_rule(tracker):
    tracker.open(party_of(Brin=brin())).menu("Brin", "Edit HP, scores or name")
    tracker.fill(hp=3, con=9)
    tracker.field("HP").locator("+ button").click()
    tracker.tap("Save")
    who = tracker.saved("Brin")
    assert (who.hp, who.con, who.wounds) == (-3, 9, [])
    tracker.tap("Log")
    expect(tracker.panel.get_by_role("listitem").first).to_contain_text("Brin edited edit")


def test_conditions_and_death_are_set_and_cleared(tracker):
    tracker.open(party_of(Ox=ox())).menu("Ox", "Conditions")
    tracker.fill(prone=True, mute=True)
    tracker.fill(prone=False)
    expect(tracker.field("Prone")).to_be_focused()
    expect(tracker.card("Ox").locator(".wb-chips")).to_have_text("Mute")
    tracker.menu("Ox", "Mark as dead")
    expect(tracker.button("Take damage: Ox")).to_have_count(0)
    tracker.menu("Ox", "Bring back to life")
    tracker.hit("Ox", 1)
    expect(tracker.hp("Ox")).to_have_text("11")


def test_characters_are_duplicated_reordered_and_removed(tracker):
    tracker.open(party_of(Goblin=zed(), Brin=hurt_brin())).menu("Goblin", "Duplicate")
    tracker.menu("Brin", "Move up")
    expect(tracker.button("Move up")).to_be_focused()
    assert tracker.in_view(tracker.button("Move up"))
    tracker.tap("Move up")
    assert tracker.names() == ["Brin", "Goblin", "Goblin 2"]
    tracker.menu("Goblin", "Remove")
    assert tracker.names() == ["Brin", "Goblin 2"]
    tracker.tap("Undo")
    assert tracker.names() == ["Brin", "Goblin", "Goblin 2"]


def test_a_switch_that_is_refused_goes_back(tracker):
    tracker.open(party_of(Ox=ox())).hit("Ox", 14)
    tracker.tap("Our party: parties and switches")
    switch = tracker.root.get_by_label("Racial dice add to tolerance")
    switch.click()
    expect(tracker.error).to_contain_text("Finish or cancel")
    expect(switch).to_be_checked()


def test_names_and_notes_stay_text_everywhere(tracker, new_page, site_url):
    def expect_as_typed(part):
        expect(part).to_contain_text(HOSTILE)
        expect(tracker.root.locator("img")).to_have_count(0)
        assert tracker.page.evaluate("document.documentElement.scrollWidth") == 360

    tracker.open(party_of(HOSTILE, **{"W" * 80: zed()})).tap("Add character")
    tracker.fill(name=HOSTILE, rules="discrete", con=12, max_hp=16)
    tracker.unfold("More")
    tracker.fill(note=NOTE)
    tracker.tap("Add to the party")
    expect_as_typed(tracker.news)
    tracker.reload().menu(HOSTILE, "Edit HP, scores or name")
    expect(tracker.field("Name")).to_have_value(HOSTILE)
    expect(tracker.field("Note")).to_have_value(NOTE)
    assert tracker.card(HOSTILE).locator(".wb-note").text_content() == NOTE

    tracker.fill(real=True)
    tracker.hit(HOSTILE, 17)
    tracker.tap("Undo")
    expect_as_typed(tracker.error)
    tracker.answer(1, 2, 1)
    tracker.tap("Rest")
    expect_as_typed(tracker.panel)
    tracker.tap(f"Bandage: {HOSTILE}", "Rest", "A night")
    expect_as_typed(tracker.summary)
    tracker.tap("Log")
    expect_as_typed(tracker.panel)
    tracker.menu(HOSTILE, "Share this character")
    link = tracker.field("Link").input_value()
    tracker.tap("Backup")
    backup = tracker.download("Download a backup").decode()
    tracker.paste(backup)
    expect_as_typed(tracker.panel)
    tracker.tap("Backup")
    tracker.paste(link)
    expect_as_typed(tracker.panel)
    stranger = Tracker(new_page(), site_url).open(fragment="#" + link.partition("#")[2])
    assert stranger.panel.locator(".wb-note").text_content() == NOTE
