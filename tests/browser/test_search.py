"""What search finds first, and where a result leads."""

import pytest
from playwright.sync_api import expect

from tests.browser.rolling import with_material

FIRST_FOUND = {
    "Legless": "Legless",
    "Deafened": "Deafened",
    "Mangled": "Mangled",
    "Facial": "Facial",
    "stabilize": "stabilis",
    "stabilise": "stabilis",
    "pegleg": "peg",
    "peg leg": "peg",
    "defense": "defence",
}


def search(page, words):
    if not page.locator("#__search").is_checked():
        page.locator(".md-header__button[for=__search]").tap()
    box = page.get_by_role("textbox", name="Search")
    box.clear()
    box.press("End")
    expect(page.locator(".md-search-result__item")).to_have_count(0)
    box.fill(words)
    box.press("End")
    # Each page that is found has its own title first, and then its best match.
    return page.locator(".md-search-result__item").first


def test_a_row_or_a_rule_comes_first_in_either_spelling(page):
    page.goto("glossary/")
    page.wait_for_selector("html.js", state="attached")
    for words, shown in FIRST_FOUND.items():
        found = search(page, words)
        best = found.locator("a[href*='#']").first
        expect(best).to_contain_text(shown, ignore_case=True)
        assert "/manual/" not in best.get_attribute("href"), words
        if words[0].isupper():
            expect(best.locator("h2")).to_contain_text(words)
            assert "#row-" in best.get_attribute("href")


def test_no_widget_text_is_indexed(site_dir):
    index = (site_dir / "search/search_index.json").read_text("utf-8")
    for text in ("Getting the dice out", "could not be loaded", "This needs JavaScript", "<!--"):
        assert text not in index


@pytest.mark.parametrize("address", ["grot/", "grot/#deathclock", "discrete/"])
def test_tapping_a_result_goes_there(visit, address):
    page = with_material(visit(address))
    page.evaluate("scrollTo(0, 100)")
    search(page, "deathclock")
    page.wait_for_selector("body[data-md-scrolllock]", state="attached")
    page.locator('.md-search-result__link[href$="grot/#deathclock"]').tap()
    page.wait_for_selector("body:not([data-md-scrolllock])", state="attached")
    expect(page.locator("#deathclock")).to_be_in_viewport()
    expect(page.locator("#__search")).not_to_be_checked()


def test_a_phone_shows_the_open_pages_rule_and_two_more_answers_at_once(visit):
    page = visit("discrete/")
    page.set_viewport_size({"width": 360, "height": 640})
    first = search(page, "bleeding")
    expect(first.locator("a[href*='#']").first).to_have_attribute("href", f"{page.url}#bleeding")
    expect(first.locator("h1")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    third = page.locator(".md-search-result__item").nth(2)
    expect(third.locator("a[href*='#']").first).to_be_in_viewport(ratio=1)


def test_a_term_opens_at_its_own_entry(visit):
    page = visit("tolerance/")
    search(page, "prone").locator("a[href*='#']").first.tap()
    expect(page.locator("dt#prone")).to_be_in_viewport(ratio=1)
