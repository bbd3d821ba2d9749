"""The offline copy, and how one release gives way to the next."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.own_page import OwnPage, sample
from tests.browser.rolling import address_of, expect_result, roll, wait_for
from tests.browser.site_pages import addresses
from tests.browser.test_house_rules import DAMAGED, change, tap
from tests.hosting import Host, build_site

BOOK = "/book/"
SECOND_EDITION = "Second edition."
CHECK_FOR_UPDATE = "dispatchEvent(new Event('online'))"


@pytest.fixture(scope="session")
def next_release(made_once, copy_project):
    """A build in which a page and every rule set's Python have changed."""

    def make(folder):
        copy_project(folder, manual=False)
        for file in folder.glob("woundlib/rules/*/__init__.py"):
            file.write_text(file.read_text("utf-8") + "\nEDITION = 2\n", "utf-8")
        page = folder / "docs/grot.md"
        page.write_text(f"{page.read_text('utf-8')}\n{SECOND_EDITION}\n", "utf-8")
        build_site(folder / "site", cwd=folder)

    return made_once("next-release", make) / "site"


@pytest.fixture
def host(site_dir):
    with Host({BOOK: site_dir}) as host:
        yield host


@pytest.fixture
def page(new_page, host):
    """A page whose profile has visited the glossary, and so holds the whole site."""
    page = new_page(base_url=host.origin + BOOK, service_workers="allow")
    page.goto("glossary/")
    wait_for(page, "data-offline")
    return page


def go_offline(host, page):
    host.stop()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def offer(page):
    return page.get_by_role("button", name="Update", exact=True)


def test_one_visit_is_enough_to_install_and_keep_the_whole_site(page, host, visit, site_dir):
    expect(page.get_by_text("Ready offline:")).to_be_visible()
    expect(offer(page)).to_be_hidden()
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"].endswith(BOOK)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    go_offline(host, page)

    for address in addresses(site_dir):
        assert page.goto(f"./{address}").ok
    for rules in ("tolerance", "discrete", "grot"):
        roll(visit(f"{rules}/"))
    assert "<svg" in page.evaluate("woundbook.qr('offline')")
    page.evaluate("woundbook.load('tracker,odds')")
    wait_for(page, "data-offline")

    page.locator(".md-header__button[for=__search]").tap()
    page.get_by_role("textbox", name="Search").press_sequentially("Deathclock")
    expect(page.locator(".md-search-result__list")).to_contain_text("Deathclock")


def test_with_no_signal_links_open_and_rules_are_brought_in_and_changed(page, host, visit):
    rolled = roll(visit("grot/"))
    fragment = address_of(page).partition("#")[2]
    go_offline(host, page)
    for path in ("grot/?fbclid=x&utm_source=chat&si=1", "grot?igsh=x"):
        assert expect_result(visit(f"{path}#{fragment}", page.context.new_page())) == rolled

    page.bring_to_front()
    assert OwnPage(page).paste(sample("blog-post.md")).tap("Use this table").roll()

    tap(visit("discrete/"), "Change the rules")
    change(page, "Mending times", DAMAGED, 7)
    page.goto("discrete/sheet/")
    expect(page.locator("article")).to_contain_text("Mends in 7 (was 28) days.")


def test_it_does_not_claim_to_be_offline_with_a_file_missing(new_page, site_dir, tmp_path):
    shutil.copytree(site_dir, tmp_path, dirs_exist_ok=True)
    (tmp_path / "tolerance/index.html").unlink()
    with Host({BOOK: tmp_path}) as host:
        page = new_page(base_url=host.origin + BOOK, service_workers="allow")
        page.goto("glossary/")
        assert install(page) == "redundant"
        expect(page.locator("html[data-offline]")).to_have_count(0)
        expect(page.get_by_text("Ready offline:")).to_be_hidden()


def install(page):
    """Fetch the host's worker now, and return the state in which it ends up."""
    return page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.register("../sw.js");
          if (registration.active) await registration.update();
          const worker = registration.installing;
          while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resolve) => (worker.onstatechange = resolve));
          }
          return worker.state;
        }"""
    )


def test_a_new_release_is_offered_and_the_party_survives(page, host, visit, next_release):
    visit("party/").get_by_role("button", name="Add character").tap()
    fields = {"Name": "Brannoc", "Maximum HP": "20", "Con": "12", "Base Fort save": "2"}
    for label, text in fields.items():
        page.get_by_role("textbox", name=label, exact=True).fill(text)
    page.get_by_role("button", name="Add to the party").tap()
    expect(page.get_by_role("heading", name="Brannoc")).to_be_visible()

    host.folders[BOOK] = next_release
    visit("grot/")
    expect(page.get_by_text(SECOND_EDITION)).to_have_count(0)
    offer(page).tap()
    expect(page.get_by_text(SECOND_EDITION)).to_be_attached()

    go_offline(host, page)
    roll(visit("grot/"))
    expect(visit("party/").get_by_role("heading", name="Brannoc")).to_be_visible()


def test_an_open_page_keeps_its_release_and_the_next_takes_the_new(page, host, visit, next_release):
    wait_for(visit("grot/"), "data-offline")
    page.evaluate("document.documentElement.dataset.busy = ''")
    host.folders[BOOK] = next_release
    page.evaluate(CHECK_FOR_UPDATE)
    page.wait_for_selector("[data-update]:not([hidden])", state="attached")
    go_offline(host, page)

    # Not reloaded, not interrupted, and still able to load a bundle that the new release lacks.
    expect(offer(page)).to_be_hidden()
    page.evaluate("woundbook.load('rules-discrete')")
    page.evaluate("delete document.documentElement.dataset.busy")
    expect(offer(page)).to_be_visible()
    expect(page.get_by_text(SECOND_EDITION)).to_have_count(0)

    second_tab = visit("grot/", page.context.new_page())
    expect(second_tab.get_by_text(SECOND_EDITION)).to_be_attached()
    roll(second_tab)
    wait_for(second_tab, "data-offline")
    expect(offer(second_tab)).to_be_hidden()


def test_a_release_takes_over_though_a_page_was_fetching_when_it_arrived(page, host, next_release):
    host.folders[BOOK] = next_release
    page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          await new Promise((resolve) => (registration.installing.onstatechange = resolve));
          for (const end = performance.now() + 300; performance.now() < end; ) await fetch(".");
        }"""
    )
    expect(offer(page)).to_be_visible()


def test_a_half_published_release_is_refused(page, host, visit, site_dir, next_release, tmp_path):
    shutil.copytree(next_release, tmp_path, dirs_exist_ok=True)
    shutil.copy(site_dir / "grot/index.html", tmp_path / "grot/index.html")
    host.folders[BOOK] = tmp_path
    assert install(page) == "redundant"

    host.folders[BOOK] = next_release
    assert install(page) == "activated"
    expect(visit("grot/").get_by_text(SECOND_EDITION)).to_be_attached()


def test_two_copies_on_one_origin_keep_apart(page, host, visit, site_dir, next_release):
    host.folders[BOOK + "inner/"] = site_dir
    wait_for(visit("inner/grot/"), "data-offline")
    assert page.evaluate("woundbook.root") == f"{host.origin}{BOOK}inner/"

    host.folders[BOOK] = next_release
    expect(offer(visit("grot/"))).to_be_visible()
    go_offline(host, page)
    expect(visit("grot/").get_by_text(SECOND_EDITION)).to_be_attached()
    roll(visit("inner/grot/"))
    expect(page.get_by_text(SECOND_EDITION)).to_have_count(0)
