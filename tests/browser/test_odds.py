"""The figures on the site are the library's, and working them out gets in nobody's way."""

import re

from playwright.sync_api import expect

import woundlib
from tests.browser.rolling import address_of, hold, with_material
from tests.browser.test_accessibility import VIOLATIONS
from tests.odds.characters import GLASSJAW, hurt, injury
from tests.odds.parties import open_card, open_party, prognosis_button
from woundlib import odds
from woundlib.odds.fates import FATES, PROSPECTS

FALLEN = hurt("grot", GLASSJAW, hp=0)
MAULED = hurt("discrete", injury("left_leg", "severe"), injury("torso", "damaged"), con=9)
# Holds back the page's timers, so that a test can act between two slices of work.
HOLD_TIMERS = """() => {
  const set = window.setTimeout, held = [];
  window.setTimeout = (work) => held.push(work);
  window.runSlices = (count) => {
    while (count-- && held.length) held.shift()();
    return held.length;
  };
  window.runToProgressBar = () => {
    while (held.length && !document.querySelector(".wb-working")) held.shift()();
    return held.length;
  };
  window.letGo = () => {
    window.setTimeout = set;
    held.splice(0).forEach((work) => set(work));
  };
}"""


def cells(scope, caption):
    table = scope.locator("table", has=scope.page.locator("caption", has_text=caption))
    expect(table).to_be_attached()
    return table.locator("tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent))"
    )


def expect_comparison(page, **inputs):
    found = odds.compare(woundlib.rule_sets(), **inputs)
    widget = page.locator("#odds-compare")
    expect(widget.locator(".wb-odds-title")).to_have_text(found.title())
    for blow in found.blows:
        expected = [[str(fates[fate]) for fate in FATES] for fates in blow.fates.values()]
        assert cells(widget, blow.label) == expected


def expect_prognosis(page, who, **arguments):
    for course in odds.prognosis(who, **arguments).courses:
        expected = [[str(step[name]) for name in PROSPECTS] for step in course.steps]
        assert cells(page.locator(".wb-prognosis"), course.label) == expected


def line(who, action, **arguments):
    (stake,) = odds.stakes(who, action, **arguments)
    return str(stake)


def test_the_odds_page_needs_no_script(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("odds/")
    assert page.locator("article svg[role=img]").count() >= 3
    expect(page.locator(".wb-landmarks").nth(1)).to_contain_text("1 in 600")
    expect_comparison(page)


def test_a_changed_comparison_is_the_librarys_and_opens_from_its_link(visit, new_page):
    page = visit("odds/")
    page.get_by_label("Damage roll").fill("1D12+2")
    page.get_by_label("Maximum HP").fill("11")
    page.get_by_label("An edged weapon").uncheck()
    page.get_by_role("button", name="Compare").tap()
    inputs = {"damage": "1d12+2", "max_hp": 11, "edged": False}
    expect_comparison(page, **inputs)
    page.get_by_role("button", name="Share").tap()
    expect(page.get_by_label("Link", exact=True)).to_have_value(address_of(page))

    friend = visit(address_of(page) + ".", new_page())
    expect_comparison(friend, **inputs)
    expect(friend.get_by_label("Damage roll")).to_have_value("1d12+2")


def test_a_long_comparison_draws_as_it_goes_and_can_be_stopped(visit):
    page = visit("odds/")
    page.evaluate(HOLD_TIMERS)
    page.get_by_label("Damage roll").fill("3d8")
    page.get_by_role("button", name="Compare").tap()
    assert page.evaluate("runToProgressBar()")
    assert 0 < int(page.get_by_role("progressbar").get_attribute("value")) < 100
    charts = page.locator("#odds-compare .wb-chart")
    assert ["no wound" in text for text in charts.all_text_contents()][::2] == [True, False]
    page.get_by_role("button", name="Stop").tap()
    assert page.evaluate("runSlices(10)") == 0
    page.evaluate("letGo()")
    page.get_by_role("button", name="Carry on").tap()
    expect_comparison(page, damage="3d8")


def test_a_rollers_line_follows_its_inputs_and_stays_open_through_a_roll(visit):
    page = visit("grot/")
    roller, sleeper = page.locator("#roller-grot-sleep"), hurt("grot", GLASSJAW, hp=4)
    summary = roller.locator(".wb-stake summary")
    expect(summary).to_have_text(line(sleeper, "sleep"))
    roller.get_by_label("Unsafe or squalid").check()
    expect(summary).to_have_text(line(sleeper, "sleep", unsafe=True))
    summary.tap()
    roller.get_by_role("button", name="Roll a night's sleep").tap()
    expect(roller.get_by_role("status")).to_contain_text("Healing roll")
    expect(roller.locator(".wb-cases")).to_be_visible()
    roller.get_by_label("Has an unhealed wound").uncheck()
    expect(roller.locator(".wb-odds")).to_be_empty()
    expect(page.locator("#roller-grot-weapon .wb-odds")).to_contain_text("holds 62.5%")
    expect(page.locator("#row-mishap-faint")).to_contain_text("50%")


def test_a_roll_does_not_wait_for_the_odds_to_load(page, visit):
    bundle = re.compile(r"/odds[^/]*\.\w+$")
    release, requested = hold(page, bundle), []
    page.on("request", lambda request: requested.append(request.url))
    with page.expect_request(bundle):
        visit("grot/", page)
    page.get_by_role("button", name="Roll a wound").first.tap()
    expect(page.locator("article [role=status]").first).to_contain_text("d20")
    assert not page.locator(".wb-stake").count()
    assert len([url for url in requested if bundle.search(url)]) == 1
    release()
    expect(page.locator("#roller-grot-exert .wb-stake")).to_contain_text("dies 6.7%")


def test_a_prognosis_can_be_stopped_and_is_dropped_when_closed(page):
    open_party(page, Brin=MAULED, Gorm=FALLEN)
    open_card(page, "Gorm")
    expect(page.locator(".wb-stake")).to_be_visible()
    button = prognosis_button(page, "Brin")
    page.evaluate(HOLD_TIMERS)
    button.tap()
    assert page.evaluate("runToProgressBar()")
    page.get_by_role("button", name="Stop").tap()
    assert page.evaluate("runSlices(10)") == 0
    page.get_by_role("button", name="Carry on").tap()
    assert page.evaluate("runSlices(1)")
    page.locator("#tracker-panel").get_by_role("button", name="Close").tap()
    assert page.evaluate("runSlices(4)") == 0


def test_the_odds_fit_a_phone_and_pass_axe(page, visit, axe_source):
    def check(page):
        page.evaluate("document.querySelectorAll('.wb details').forEach((d) => (d.open = true))")
        assert with_material(page).evaluate("document.documentElement.scrollWidth") <= 360
        page.evaluate(axe_source)
        assert page.evaluate(VIOLATIONS, "article") == []

    page.emulate_media(reduced_motion="reduce")
    check(visit("odds/"))
    # Tall, or axe would count whatever is passing under the tracker's bar as a small target.
    page.set_viewport_size({"width": 360, "height": 4000})
    open_party(page, Gorm=FALLEN)
    prognosis_button(page, "Gorm").tap()
    expect_prognosis(page, FALLEN, care=False)
    check(page)
