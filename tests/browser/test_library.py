"""The library of rules and drafts, with real files, storage and changes of page."""

from playwright.sync_api import expect

from tests.browser.own_page import OwnPage, long_table
from tests.browser.rule_page import in_view
from tests.browser.tracker import Tracker
from tests.own.making import document, row, table
from tests.support.parties import hurt_brin, party_of
from woundlib import own
from woundlib.party import Party

FALLS = "Falls\n1-3 Bruised\n4-5 Broken arm\n6 Dead"


def test_a_backup_brings_tables_and_drafts_to_a_new_phone(page, new_page, site_url):
    old = OwnPage(page).paste(FALLS).tap("Use this table", "Another table")
    old.paste(long_table(4, "Cuts")).tap("Close")
    expect(old.button("Continue Cuts")).to_be_visible()
    tracker = Tracker(page, site_url).open()
    tracker.tap("Backup")
    with page.expect_download() as download:
        tracker.tap("Download a backup")
    new = OwnPage(new_page())
    new.page.get_by_label("Open a file").set_input_files(download.value.path())
    expect(new.page.locator(".wb-panel")).to_contain_text("Cuts, a draft")
    new = OwnPage(new.tap("Add these rules").page)
    expect(new.page.locator("#own-play h2")).to_have_text("Falls")
    expect(new.tap("Continue Cuts").rows).to_have_count(4)


def test_a_wound_leads_to_its_row(tracker):
    party = Party()
    rules = document(table(*[row(n, text=f"Hurt {n}. Heals slowly.") for n in range(1, 41)]))
    ann = party.add("Ann", rules, max_hp=5)
    party.real_dice = True
    party.act(ann.id, "hit", damage=5)
    party.answer(33)
    tracker.open(party).open_card("Ann")
    tracker.page.locator(".wb-wound a").first.click()
    marked = tracker.page.locator("tr[aria-current]")
    expect(marked).to_contain_text("Hurt 33")
    assert in_view(marked)


def test_a_wound_leads_to_its_house_rules(tracker):
    party = party_of(Brin=hurt_brin())
    party.change_rules("discrete", own.house_rules("discrete", numbers={"severe_days": 5}))
    tracker.open(party).open_card("Brin")
    link = tracker.page.locator(".wb-wound a").first
    anchor = link.get_attribute("href").rpartition("#")[2].partition("-")[2]
    link.click()
    expect(tracker.page.locator(".wb-house-on")).to_contain_text("1 change")
    heading = tracker.page.locator(f"#{anchor}")
    expect(heading).to_be_in_viewport()
    assert heading.bounding_box()["y"] < tracker.page.viewport_size["height"] / 2
