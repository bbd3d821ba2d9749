"""Steps that many browser tests share."""

import json
import re

from playwright.sync_api import expect

INTERPRETER = "**/micropython.*.bin"


def hold(page, files):
    """Stall some requests. Calling the result lets them through, with any that are yet to come."""
    held, released = [], False
    page.route(files, lambda route: route.continue_() if released else held.append(route))

    def release():
        nonlocal released
        released = True
        for route in held:
            route.continue_()

    return release


def wait_for(page, attribute):
    page.wait_for_selector(f"html[{attribute}]", state="attached")


def with_material(page):
    """Send for Material's script and whole stylesheet, and wait until both are in use."""
    page.wait_for_load_state("domcontentloaded")
    page.locator(".md-header").dispatch_event("focusin")
    page.wait_for_selector("html.js:not(:has(#material-part))", state="attached")
    return page


def address_of(page):
    """The page's address, which is written just after a result is shown."""
    return page.evaluate("new Promise((resolve) => setTimeout(() => resolve(location.href)))")


def restyled_by(action, page):
    """How many elements Chromium has to style again."""
    # Material's whole stylesheet comes late, and restyles everything once. So does a font.
    with_material(page).evaluate("document.fonts.ready.then(() => document.body.offsetHeight)")
    browser = page.context.browser
    tracking = "disabled-by-default-devtools.timeline.invalidationTracking"
    browser.start_tracing(page=page, categories=[tracking])
    action()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return [event["name"] for event in events].count("StyleRecalcInvalidationTracking")


def stored_under(page, prefix):
    """What local storage holds under a prefix, by the rest of each key."""
    everything = page.evaluate("({ ...localStorage })")
    return {
        key.removeprefix(prefix): text for key, text in everything.items() if key.startswith(prefix)
    }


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
