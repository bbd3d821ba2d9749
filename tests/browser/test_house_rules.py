"""House rules in a real browser: one group's changes, followed through the whole site."""

import pytest
from playwright.sync_api import expect

import woundlib
from tests.browser.rolling import wait_for, with_material
from tests.browser.rule_page import RulePage
from tests.browser.site_pages import sideways_overflow
from tests.browser.test_accessibility import SMALL_TARGETS, VIOLATIONS
from tests.support.parties import ox, party_of, zed
from woundlib.links import link_to
from woundlib.own import house_rules

DIE, DAMAGED = "Severity die for most attacks", "Days for a damaged part to mend"
GRIM = house_rules(
    "discrete",
    name="Grim",
    switches={"natural_20_injures": False},
    numbers={"severity_die": 12, "damaged_days": 7},
)


def tap(scope, name):
    scope.get_by_role("button", name=name, exact=True).tap()


def change(page, heading, label, value):
    form = page.locator(".wb-house")
    box = form.get_by_label(label, exact=True)
    if not box.is_visible():
        form.locator("summary", has_text=heading).first.tap()
    box.fill(str(value))
    box.blur()


def keep(page, document):
    """Open house rules from their link, and keep them."""
    page.goto(link_to(document))
    tap(page, "Keep and use")
    expect(page.locator(".wb-house-on")).to_be_visible()
    expect(page.locator(".wb-veil")).to_have_count(0)


def test_changed_numbers_reach_the_prose_table_roller_sheet_and_odds(page, new_page, visit):
    rules = RulePage(page, "discrete").open()
    tap(page, "Change the rules")
    change(page, "Severity", DIE, 20)
    expect(page.locator(".wb-house")).to_contain_text("must all differ")
    change(page, "Mending times", DAMAGED, 7)
    change(page, "Severity", DIE, 12)
    rules.reload()
    article = page.locator("article")
    expect(article).to_contain_text("and a d12 (was d10) for how badly")
    expect(article).to_contain_text("worsens before it mends is 5% (was")
    expect(page.locator("[data-table$=effects]")).to_contain_text("Mends in 7 (was 28) days.")
    words = rules.main.roll()
    assert "d12" in " ".join(words)
    fresh = RulePage(new_page(), "discrete").open(rules.address())
    expect(fresh.main.root).to_contain_text("Rolled under")
    assert fresh.main.words() == words

    visit("discrete/sheet/")
    page.emulate_media(media="print")
    expect(page.locator(".wb-house-on")).to_be_visible()
    expect(article).to_contain_text("Mends in 7 (was 28) days.")
    page.emulate_media(media="screen")
    visit("odds/")
    expect(page.locator("[data-odds^='chart discrete'] .wb-chart").first).to_contain_text("d12")
    expect(page.locator("#odds-compare-numbers")).to_contain_text("Discrete Injury (house rules)")
    tap(page, "As written")
    expect(article).not_to_contain_text("d12 (")
    rules.open()
    expect(article).to_contain_text("and a d10 for how badly")
    tap(page, "House rules on")
    expect(article).to_contain_text("and a d12 (was d10) for how badly")


def test_a_meaning_shown_in_place_has_the_groups_number(page):
    keep(page, house_rules("tolerance", numbers={"death_hp": -20}))
    page.locator("article a[href$='glossary/#dying']").first.tap()
    expect(page.locator(".wb-meaning")).to_contain_text("Death comes at −20 (was −10).")


def test_a_page_without_house_rules_fetches_none_of_their_code(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    RulePage(page, "grot").open().main.roll()
    assert not [url for url in asked if "/house." in url or "/own." in url]


@pytest.mark.causes_faults
def test_the_authors_numbers_are_veiled_until_house_rules_load_or_fail(page):
    keep(page, GRIM)
    held = []
    page.route("**/house.*.bin", lambda route, _request: held.append(route))
    page.reload()
    number = page.locator("[data-number]").first
    expect(page.get_by_text("Your house rules are loading")).to_be_visible()
    expect(number).to_have_css("filter", "blur(5px)")
    page.route("**/house.*.bin", lambda route: route.abort())
    for route in held:
        route.abort()
    wait_for(page, "data-ready")
    expect(page.locator(".wb-banner [role=alert]")).to_contain_text("this page is as written")
    expect(number).to_have_css("filter", "none")


def test_a_tap_before_python_is_rolled_under_the_house_rules(page):
    keep(page, GRIM)
    held, rules = [], RulePage(page, "discrete")
    page.route("**/core.*.bin", lambda route, _request: held.append(route))
    page.reload()
    rules.main.button.tap()
    held[0].continue_()
    expect(rules.main.status).to_contain_text("d12")


@pytest.mark.parametrize("rules", woundlib.rule_sets(), ids=lambda rules: rules.key)
def test_the_banner_the_marks_and_the_form_suit_every_reader(page, axe_source, rules):
    page.emulate_media(reduced_motion="reduce")
    table, number = rules.tables[0], rules.numbers.FIELDS[-1]
    row = {"name": "W" * 120, "text": "<b>Ours</b> 😀"}
    rows = {table.key: {str(table.rows[0].key): row}}
    numbers = {number.name: number.default + 1}
    keep(page, house_rules(rules.key, name="W" * 120, numbers=numbers, rows=rows))
    page.locator(".wb-house-on [aria-expanded]").tap()
    tap(page, "Change the rules")
    tap(page, "Send to players")
    page.evaluate(
        "document.querySelectorAll('.wb-house details').forEach((it) => (it.open = true))"
    )
    page.get_by_label("Row", exact=True).last.select_option(index=1)
    expect(page.locator(".wb-house").get_by_label("Words", exact=True)).to_have_value(row["text"])
    with_material(page).evaluate(axe_source)
    assert page.evaluate(VIOLATIONS, "article") == []
    assert (
        page.evaluate(SMALL_TARGETS, ".wb-house") + page.evaluate(SMALL_TARGETS, ".wb-banner") == []
    )
    assert not sideways_overflow(page)


def test_a_party_in_play_is_pointed_to_the_change_and_then_plays_it(tracker, page):
    dying = ox(hp=-3)
    dying.gain("dying")
    tracker.open(party_of("Others", Zed=zed()), party_of("Thursday", Ox=dying))
    rules = RulePage(page, "tolerance").open()
    tap(page, "Change the rules")
    change(page, "Dying", "HP at which a character dies", -20)
    expect(page.locator(".wb-house")).to_contain_text("Thursday is not playing these yet.")
    page.get_by_role("link", name="Change the party’s rules").tap()
    tap(tracker.panel, "Use Wound Tolerance (house rules)")
    expect(tracker.panel).to_contain_text("−10 → −20")
    tap(tracker.panel, "Change the rules")
    tracker.reload()
    expect(tracker.open_card("Ox")).to_contain_text("17 HP from death")
    tracker.card("Ox").locator("a[href$='glossary/#dying']").first.tap()
    expect(page.locator(".wb-meaning")).to_contain_text("Death comes at −20 (was −10).")

    rules.open()
    expect(rules.main.root.get_by_label("Roll for")).to_contain_text("Ox")
    expect(page.locator("article")).not_to_contain_text("is not playing these")
