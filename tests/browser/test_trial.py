"""Try this fight, in a real browser: on the odds page, and from the tracker."""

from playwright.sync_api import expect

from tests.odds.characters import hurt, injury
from tests.odds.parties import open_party
from tests.party.stat_blocks import FIFTH
from woundlib import trial
from woundlib.links import envelope
from woundlib.trial import words

SLOW = 90_000


def test_the_built_page_answers_with_no_script(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("odds/")
    expect(page.locator("#odds-trial-answer")).to_contain_text("a margin of ±3 points")
    expect(page.locator("#odds-trial-others")).to_contain_text("Plain HP")


def test_a_changed_fight_has_the_librarys_figures_and_opens_from_its_link(visit, new_page):
    page = visit("odds/")
    page.get_by_text("Change the party").tap()
    page.get_by_label("Count", exact=True).fill("2")
    page.get_by_label("Fights in a row").fill("3")
    page.get_by_label("Rules", exact=True).select_option(label="GROT")
    page.get_by_role("button", name="Try this fight").tap()
    page.wait_for_url("**/#*")  # Its code is fetched first.
    link = page.url
    done = trial.run(envelope.read(link)[1], runs=1100)
    expect(page.locator(".wb-verdict")).to_have_text(words.headline(done.tallies[0]), timeout=SLOW)
    page.get_by_role("button", name="Stop").tap()
    expect(page.get_by_role("button", name="Carry on")).to_be_visible()
    friend = visit(link, new_page())
    expect(friend.locator("#odds-trial-sides")).to_contain_text("against 2 × orc, under GROT")


def test_a_kept_stat_block_is_tried_and_started(visit):
    page = visit("party/")
    open_party(page, Brin=hurt("discrete", injury("left_leg", "damaged")), Zed=hurt("grot"))
    page.get_by_role("button", name="Add foes").tap()
    page.get_by_label("Foes", exact=True).fill(FIFTH)
    page.get_by_text("Keep as an encounter").tap()
    page.get_by_label("Name of the encounter").fill("The bog")
    page.get_by_role("button", name="Keep", exact=True).tap()
    page.get_by_role("button", name="Try: The bog").tap()
    expect(page.locator("#tracker-trial-answer")).to_contain_text("1,100 runs", timeout=SLOW)
    page.get_by_role("button", name="Close").tap()
    page.get_by_role("button", name="Add foes").tap()
    page.get_by_role("button", name="Start: The bog").tap()
    expect(page.locator(".wb-foe")).to_contain_text("AC 13")
