"""Playing on a site that an installed package built with `--rules` and `--only`."""

import pytest
from playwright.sync_api import expect

from tests.browser.rolling import wait_for
from tests.browser.rule_page import RulePage
from tests.browser.test_search import search
from tests.browser.tracker import Tracker
from tests.group import AWKWARD, SCARS, SCARS_RULES, TUESDAY
from tests.hosting import Host
from tests.support.parties import brin, party_of
from woundlib import character, roll
from woundlib.links import link_to

SCARS_PAGE, TUESDAY_PAGE = "rules/our-cars-wounds/", "rules/grot/"


@pytest.fixture(scope="module")
def address(group_site):
    with Host({"/ours/": group_site}) as host:
        yield f"{host.origin}/ours/"


@pytest.fixture
def page(new_page, address):
    return new_page(base_url=address)


@pytest.mark.parametrize(("document", "path"), [(SCARS, SCARS_PAGE), (TUESDAY, TUESDAY_PAGE)])
def test_a_roll_is_made_reloaded_and_sent(page, new_page, address, document, path):
    ours = RulePage(page, document).open(path)
    words = ours.main.roll()
    assert ours.linked().headline() in words[0]
    assert ours.reload().main.words() == words
    assert ours.address().startswith(address + path)
    ours.main.tap("Share")
    link = page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(f"{address}{path}#")

    # Wherever the link is opened, it finds its page.
    theirs = RulePage(new_page(base_url=address), document)
    theirs.page.goto(f"grot/#{ours.fragment()}")
    theirs.page.wait_for_url(link)
    assert theirs.ready().main.words() == words
    assert theirs.marked_rows() == ours.marked_rows()


def test_the_home_page_rolls_the_first_file(page):
    words = RulePage(page, SCARS).open("./").main.roll()
    assert words[0].startswith(("Cloven shin", "Split lip"))


def test_search_finds_a_row(page):
    page.goto("glossary/")
    page.wait_for_selector("html.js", state="attached")
    found = search(page, "cloven")
    expect(found).to_contain_text(AWKWARD)
    found.locator("a[href*='#']").first.tap()
    expect(page.locator("tr:target")).to_contain_text("Cloven shin")


def test_a_page_that_was_never_opened_rolls_offline(new_page, group_site):
    with Host({"/": group_site}) as host:
        page = new_page(base_url=host.origin, service_workers="allow")
        page.goto("glossary/")
        wait_for(page, "data-offline")
    page.context.set_offline(True)
    page.goto("rules/шрамы/")
    page.get_by_role("button", name="Roll a wound").tap()
    expect(page.locator("tr[aria-current]")).to_have_count(1)


def test_a_member_stands_in_on_the_page_of_their_rules(page, address):
    Tracker(page, address).open(party_of(Ada=character(SCARS, max_hp=9)))
    ours = RulePage(page, SCARS).open(SCARS_PAGE)
    expect(ours.main.root).to_contain_text("Ada")


def test_what_needs_a_rule_set_that_is_left_out_says_so(page, address):
    link = link_to(roll("discrete", seed=1), address)
    ours = RulePage(page, "grot").open("grot/" + link[link.index("#") :])
    expect(ours.main.error).to_contain_text("this copy of Woundbook lacks")
    tracker = Tracker(page, address).open(party_of(Brin=brin()))
    expect(tracker.root).to_contain_text("Brin")


def test_the_tracker_starts_on_the_first_file_and_offers_only_what_the_site_has(page, address):
    tracker = Tracker(page, address).open()
    tracker.tap("Add character")
    choice = tracker.field("Rules")
    expect(choice).to_have_value(SCARS_RULES.key)
    offered = [AWKWARD, "Tuesday GROT", "шрамы", "GROT", "Plain HP"]
    expect(choice.locator("option")).to_have_text(offered)
    tracker.fill(name="Ada", max_hp=5)
    tracker.tap("Add to the party")
    tracker.hit("Ada", 5)
    ada = tracker.reload().saved("Ada")
    assert ada.rules == SCARS_RULES
    assert len(ada.wounds + ada.lasting) == 1


def test_every_file_is_in_the_comparison_unasked(visit):
    chart = visit("odds/").locator(".wb-blows figure").first
    for name in (AWKWARD[:12], "Tuesday GROT", "шрамы"):
        expect(chart).to_contain_text(name)
