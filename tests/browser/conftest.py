"""Fixtures that open the built site in Chromium by Playwright, and in the others by Selenium."""

import os
import shutil
import subprocess
from contextlib import ExitStack
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from selenium import webdriver

from tests.browser import engines
from tests.browser.profiles import SHARED_PROCESS, Profiles
from tests.browser.tracker import Tracker
from tests.hosting import ROOT
from tests.relay import Ntfy

# As long as Playwright's other waits. Its five seconds would be a test of the machine's speed.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield engines.launch_chromium(playwright, *SHARED_PROCESS, whole=False)


@pytest.fixture(scope="session")
def profiles(browser, site_url, site_dir):
    return Profiles(browser, site_url, site_dir)


@pytest.fixture
def faults(request):
    """Console errors, page errors and requests to other origins, any of which fails the test.

    A test that causes some on purpose has the mark `causes_faults`, with a part of their text or
    with none to allow all. They are judged last, since they arrive in their own time.
    """
    faults = []
    yield faults
    if mark := request.node.get_closest_marker("causes_faults"):
        faults = [fault for fault in faults if not all(part in fault for part in mark.args)]
    assert not faults


@pytest.fixture
def relay(relay_url):
    """A fresh ntfy at the built site's address for one."""
    if not engines.ntfy():
        _missing("The live table's tests need the ntfy that `make browsers` gets.")
    with Ntfy(relay_url) as ntfy:
        yield ntfy


@pytest.fixture
def new_page(request, profiles, site_url, relay_url, faults):
    """`new_page(**options)` opens a phone-sized page in a profile that has nothing stored.

    The options are Playwright's for a context, such as `color_scheme="dark"`. Relative addresses
    start from `base_url`, the built site. `page.context.new_page()` is a second tab. The service
    worker is off unless `service_workers="allow"`, so that `page.route` sees every request.
    With no options the profile is a lent one. A test that sets its clock needs `cold=True`.
    """
    # Only a test that starts the relay may go live.
    relays = [f"{relay_url}/"] if "relay" in request.fixturenames else []

    def check_message(message):
        if message.type == "error":
            faults.append(f"console: {message.text} {message.location['url']}")

    def note_error(failure):
        faults.append(f"page error: {failure.error}")

    def new_page(*, cold=False, **options):
        origins = (urljoin(options.get("base_url", site_url), "/"), *relays)

        def check_request(request):
            if urlsplit(request.url).scheme in ("http", "https") and not request.url.startswith(
                origins
            ):
                faults.append(f"request to {request.url}")

        profile = stack.enter_context(
            profiles.new(**options) if cold or options else profiles.lent()
        )
        listeners = {"request": check_request, "console": check_message, "weberror": note_error}
        for event, listener in listeners.items():
            profile.on(event, listener)
            stack.callback(profile.remove_listener, event, listener)
        return profile.new_page()

    with ExitStack() as stack:
        yield new_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def visit(request, faults):
    """`visit("grot/")` opens an address in `page`, or in the page given, and waits for Python."""

    def visit(address, page=None):
        page = page or request.getfixturevalue("page")
        page.goto(address)
        page.wait_for_selector("html[data-ready], html[data-failed]", state="attached")
        assert page.locator("html[data-ready]").count(), faults
        return page

    return visit


@pytest.fixture
def tracker(page, site_url):
    """The party page, with seeded dice. `tracker.open(party)` visits it."""
    return Tracker(page, site_url)


@pytest.fixture(scope="session")
def axe_source():
    """axe-core, for `page.evaluate`: the content security policy would refuse a script tag."""
    return (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def _missing(message):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(message)


@pytest.fixture(scope="session")
def virtual_display():
    if not engines.has_webkit():
        _missing(engines.WEBKIT_MISSING)
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture(scope="module")
def webkit(virtual_display, site_url):
    """A Selenium driver for WebKit, Safari's engine."""
    # HTTPS goes to the site's own host, which is no proxy, so the public relay is out of reach.
    # WebDriver's `proxy` capability would be accepted, and ignored.
    environment = os.environ | {"DISPLAY": virtual_display, "https_proxy": urljoin(site_url, "/")}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
        yield driver


@pytest.fixture(scope="module")
def firefox():
    """A Selenium driver for Firefox."""
    if not (engines.firefox_on_path() and engines.geckodriver()):
        _missing(engines.FIREFOX_MISSING)
    options = webdriver.FirefoxOptions()
    options.binary_location = engines.firefox_on_path()
    options.add_argument("-headless")
    # Or it would ask Mozilla's servers for settings. The site's address needs no look-up.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(str(engines.geckodriver()))
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


@pytest.fixture(params=["webkit", "firefox"])
def other_browser(request):
    """Each of those two drivers in turn. They are slow to start, so a module's tests share them."""
    driver = request.getfixturevalue(request.param)
    yield driver
    driver.get("about:blank")
