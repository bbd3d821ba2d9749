"""How Python starts, what a page does until then, and what it does if Python cannot."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from site_assets.builder.runtime import bundles
from tests.browser.rolling import (
    INTERPRETER,
    expect_result,
    hold,
    roll,
    roll_button,
    wait_for,
)
from tests.hosting import Host

BYTE_BUDGET = 420_000
NOTE_FOLDING = """
window.wasFolded = false;
new MutationObserver(() => (wasFolded = true))
  .observe(document, { subtree: true, attributeFilter: ["data-folded"] });
"""


def stop_timers(page):
    """Drop every timeout of half a second or more."""
    page.add_init_script(
        "{ const set = setTimeout; setTimeout = (f, ms = 0) => ms < 500 ? set(f, ms) : 0; }"
    )


@pytest.mark.parametrize("path", ["tolerance/", "discrete/", "grot/"])
def test_the_first_roll_is_within_the_byte_budget(site_dir, new_page, visit, path):
    with Host({"/": site_dir}) as host:
        page = new_page(base_url=host.origin)
        stop_timers(page)  # Or what waits for the first roll might not, on a slow machine.
        hold(page, "**/odds.*.bin")  # Asked for once a roll can be made.
        roll(visit(path, page))
        assert 250_000 < sum(size for _, size in host.sent) <= BYTE_BUDGET


def test_the_interpreter_comes_first_and_then_only_this_pages_python(new_page):
    page, requested = new_page(cold=True), []
    page.on("request", lambda request: requested.append(request.url))

    def names():
        return set(re.findall(r"assets/([\w-]+)\.\S*(?:js|bin|css)\b", " ".join(requested)))

    page.clock.install()
    release_interpreter, release_core = hold(page, INTERPRETER), hold(page, "**/core.*.bin")
    release_rules = hold(page, "**/rules-grot.*.bin")
    with page.expect_request("**/pyscript.*/core.js"):
        page.goto("grot/")
    page.clock.run_for(5000)
    expect(roll_button(page)).to_be_visible()
    assert names() == {"pyscript", "micropython"}
    with page.expect_request("**/rules-grot.*.bin"):
        release_interpreter()
    release_core()
    page.clock.run_for(5000)
    assert names() == {"pyscript", "micropython", "core", "rules-grot"}
    release_rules()
    wait_for(page, "data-ready")


def test_a_page_without_widgets_does_not_start_python(page):
    page.goto("glossary/")
    page.wait_for_selector("html.js", state="attached")
    fetched = page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
    assert not [url for url in fetched if re.search(r"pyscript|micropython|\.bin$", url)]


def test_an_early_tap_is_answered(page):
    release = hold(page, INTERPRETER)
    page.goto("grot/")
    roll_button(page).tap()
    expect(page.locator("[data-widget][data-waiting]")).to_have_count(1)
    assert page.evaluate("woundbook.early.length") == 1
    assert "?" not in page.url
    release()
    wait_for(page, "data-ready")
    expect_result(page)


@pytest.mark.parametrize(
    "files",
    ["**/pyscript.*/core.js", "**/micropython.*.js", INTERPRETER, "**/core.*.bin", "**/rules-*"],
)
@pytest.mark.causes_faults
def test_a_failed_download_can_be_retried(page, files):
    stop_timers(page)  # So that only the failure, and not the wait, can raise the flag.
    page.route(files, lambda route: route.abort())
    page.goto("grot/")
    wait_for(page, "data-failed")
    expect(page.locator(".wb-too-old:visible")).to_have_count(0)
    page.unroute(files)
    page.locator("[data-retry]").first.tap()
    wait_for(page, "data-ready")


def test_a_stalled_download_is_reported_and_may_still_finish(new_page):
    page = new_page(cold=True)
    page.clock.install()
    release = hold(page, INTERPRETER)
    page.goto("grot/")
    page.clock.fast_forward(21_000)
    wait_for(page, "data-failed")
    release()
    page.wait_for_selector("html[data-ready]:not([data-failed])", state="attached")


@pytest.mark.parametrize("feature", ["WebAssembly", "DecompressionStream", "structuredClone"])
def test_an_old_browser_is_told_so_and_can_read(new_page, feature):
    page = new_page(cold=True)
    page.add_init_script(f"delete globalThis.{feature}")
    page.goto("grot/")
    expect(page.get_by_text("This browser is too old").first).to_be_visible()
    expect(page.locator(".wb-retry:visible")).to_have_count(0)
    page.wait_for_selector("html.js", state="attached")


def test_chrome_on_an_ipad_rolls(new_page, visit):
    agent = (
        "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_13_5) AppleWebKit/605.1.15 (KHTML, like Gecko) "
        "CriOS/131 Version/11.1.1 Safari/605.1.15"
    )
    roll(visit("grot/", new_page(user_agent=agent)))


@pytest.mark.causes_faults
def test_an_exception_in_python_says_so(page):
    stop_timers(page)
    page.route("**/core.*.bin", lambda route: route.fulfill(body=bundles.pack({})))
    with page.expect_console_message(lambda message: "ImportError" in message.text):
        page.goto("grot/")
    wait_for(page, "data-failed")


@pytest.mark.causes_faults
def test_a_bundle_loads_once_and_can_be_retried(visit):
    page = visit("grot/")
    load = "woundbook.load('rules-discrete,core').then(() => 'loaded', () => 'failed')"
    page.route("**/*.bin", lambda route: route.abort())
    assert page.evaluate(load) == "failed"
    page.unroute("**/*.bin")
    assert page.evaluate(load) == "loaded"
    page.route("**/rules-discrete.*", lambda route: route.abort())
    assert page.evaluate(load) == "loaded"


def test_a_qr_code_scans(visit, new_page):
    link = "https://example.org/party/#" + "aZ9-" * 100
    svg = visit("grot/").evaluate("(text) => woundbook.qr(text)", link)
    screen = new_page()
    screen.set_content(f'<body style="background: black">{svg}')
    picture = Image.open(io.BytesIO(screen.screenshot()))
    assert zxingcpp.read_barcode(picture).text == link


def test_search_works_before_python_has_started(page):
    stop_timers(page)  # Or giving up on Python would load search.
    release = hold(page, INTERPRETER)
    page.goto("grot/")
    page.locator(".md-header__button[for=__search]").tap()
    box = page.get_by_role("textbox", name="Search")
    for words in ("pegleg", "Deathclock", "massive damage"):
        box.clear()
        box.press_sequentially(words)
        expect(page.locator(".md-search-result__list")).to_contain_text(words, ignore_case=True)
    release()


def test_search_works_on_a_laptop_before_python_has_started(new_page):
    page = new_page(viewport={"width": 1280, "height": 720}, is_mobile=False)
    stop_timers(page)
    release = hold(page, INTERPRETER)
    page.goto("grot/")
    expect(page.locator(".md-nav--secondary:visible").get_by_role("link").first).to_be_in_viewport()
    page.get_by_role("textbox", name="Search").press_sequentially("pegleg")
    expect(page.locator(".md-search-result__item").first).to_be_visible()
    release()


def test_a_cached_page_unfolds_to_its_end_and_part_way_down_is_whole_at_once(new_page, visit):
    page = new_page(service_workers="allow")
    page.goto("glossary/")
    wait_for(page, "data-offline")
    page.add_init_script(NOTE_FOLDING)
    assert visit("grot/", page).evaluate("wasFolded")
    expect(page.locator("html[data-folded]")).to_have_count(0)
    heading = page.locator(".md-content__inner > h2").last
    expect(heading).to_be_visible()

    address = "grot/#" + heading.get_attribute("id")
    page.reload()
    assert not page.evaluate("wasFolded")
    page.goto("about:blank")
    assert not visit(address, page).evaluate("wasFolded")
    expect(heading).to_be_in_viewport()


def test_dark_mode_does_not_wait_for_material(new_page):
    page = new_page(color_scheme="dark")
    release = hold(page, INTERPRETER)
    page.goto("grot/")
    expect(page.locator("html:not(.js) body")).to_have_attribute("data-md-color-scheme", "slate")
    release()
    page.get_by_title("Switch to light mode").tap()
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
