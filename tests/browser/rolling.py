"""Steps that many browser tests share."""

import re

from playwright.sync_api import expect


def wait_for(page, attribute):
    page.wait_for_selector(f"html[{attribute}]", state="attached")


def roll_button(page):
    return page.get_by_role("button", name="Roll a wound").first


def expect_result(page):
    """The text of the page's first result, once it shows a die."""
    result = page.locator("article [role=status]").first
    expect(result).to_contain_text(re.compile(r"\d"))
    return result.inner_text()


def roll(page):
    roll_button(page).tap()
    return expect_result(page)
