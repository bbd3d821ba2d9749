"""The main paths in Firefox and in WebKit, Safari's engine: alone, and at a live table."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

import woundlib
from tests.browser.live_table import go_live
from tests.browser.rule_page import IN_VIEW, words_of
from tests.browser.tracker import TAP_CLOCK
from tests.conftest import SUB_PATH
from tests.hosting import Host
from tests.support.parties import ox, party_of
from woundlib.links import link_to, open_link

# Selenium cannot read these browsers' consoles, where PyScript reports what Python raised.
KEEP_ERRORS = """
window.errorsSeen = [];
console.error = (...parts) => errorsSeen.push(parts.join(" "));
addEventListener("error", ({ message }) => console.error(message));
addEventListener("unhandledrejection", ({ reason }) => console.error(reason));
"""


class Visitor:
    """Uses the site through Selenium."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(450, 760)

    def open(self, address):
        self.driver.get("about:blank")  # Or a new fragment alone would load nothing.
        self.driver.get(address)
        self._ready()

    def reload(self):
        self.driver.refresh()
        self._ready()

    def _ready(self):
        self.find("html[data-ready]")
        self.driver.execute_script(TAP_CLOCK)

    def find(self, selector, by="css selector"):
        wait = WebDriverWait(self.driver, 60, poll_frequency=0.05)
        try:
            return wait.until(lambda driver: driver.find_element(by, selector))
        except TimeoutException:
            errors = self.driver.execute_script("return window.errorsSeen ?? []")
            pytest.fail("\n".join([f"The page has no {selector}.", *errors]))

    def click(self, element):
        # WebDriver would scroll it to the very edge, under the header or the tracker's bar.
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        element.click()

    def tap(self, *names):
        for name in names:
            self.click(self.find(f'//button[.="{name}" or @aria-label="{name}"]', "xpath"))

    def type(self, name, text):
        box = self.find(f'[name="{name}"]')
        box.clear()
        box.send_keys(text)

    def words(self, within="article"):
        parts = self.find(f"{within} [role=status]").find_elements("css selector", "p, li")
        return [part.get_property("textContent") for part in parts]

    def sees(self, selector):
        return self.driver.execute_script(f"return ({IN_VIEW})(arguments[0])", self.find(selector))

    def linked(self):
        once_written = "setTimeout(() => arguments[0](location.href))"
        return open_link(self.driver.execute_async_script(once_written)).result


@pytest.fixture
def visitor(other_browser):
    return Visitor(other_browser)


@pytest.fixture(scope="module")
def lean_site(site_dir, tmp_path_factory):
    """The site with nothing to index or to keep offline, which every page would spend time on."""
    lean = shutil.copytree(site_dir, tmp_path_factory.mktemp("lean") / "site")
    index = lean / "search/search_index.json"
    index.write_text(json.dumps(json.loads(index.read_bytes()) | {"docs": []}))
    (lean / "sw.js").unlink()
    (lean / "keep-errors.js").write_text(KEEP_ERRORS)
    head = f'<head><script src="{SUB_PATH}keep-errors.js"></script>'.encode()
    for page in lean.glob("*/index.html"):
        page.write_bytes(page.read_bytes().replace(b"<head>", head, 1))
    return lean


@pytest.fixture
def fresh_url(lean_site):
    """An origin of its own, where the shared browser has nothing stored."""
    with Host({SUB_PATH: lean_site}) as host:
        yield host.origin + SUB_PATH


def test_rolls_reloads_and_links(visitor, fresh_url):
    for rules in woundlib.rule_sets():
        visitor.open(f"{fresh_url}{rules.key}/")
        visitor.tap("Roll a wound")
        words = visitor.words()
        assert words == words_of(visitor.linked())
    visitor.reload()
    assert visitor.words() == words
    term = visitor.find('article p a[href*="glossary/#"]')
    assert term.value_of_css_property("text-decoration-line") == "underline"

    visitor.click(visitor.find("[name=real]"))
    visitor.tap("Roll a wound", "10")
    assert visitor.words()[0] == "Glassjaw."
    assert visitor.find("tr[aria-current]").get_attribute("id") == "row-wound-10"

    result = woundlib.roll("grot", "sleep", seed=1, unsafe=True)
    visitor.open(link_to(result, fresh_url))
    assert visitor.words("#roller-grot-sleep") == words_of(result)
    assert visitor.find("[name=unsafe]").is_selected()
    visitor.find("#roller-grot-sleep .wb-stake")  # The odds arrive late, and take room.
    assert visitor.sees("#roller-grot-sleep .wb-headline")
    assert visitor.find("[name=real]").is_selected()

    visitor.open(fresh_url + "grot/#sleep")
    visitor.find("#roller-grot-sleep .wb-stake")
    assert visitor.sees("#sleep")
    assert visitor.find("#sleep").rect["y"] < visitor.driver.execute_script("return scrollY") + 100


def test_each_file_is_fetched_once_and_a_return_visit_needs_none(visitor, site_dir):
    with Host({"/": site_dir}) as host:
        visitor.open(host.origin + "/grot/")
        fetched = visitor.driver.execute_script(
            "return performance.getEntriesByType('resource').map((r) => r.name)"
        )
        code = [url for url in fetched if url.endswith((".bin", ".js"))]
        assert len(code) == len(set(code)) >= 5
        visitor.find("html[data-offline]")
    visitor.open(host.origin + "/discrete/")
    visitor.tap("Roll a wound")
    assert visitor.words() == words_of(visitor.linked())


def test_a_party_is_kept_and_another_arrives_by_link(visitor, fresh_url):
    visitor.open(fresh_url + "party/")
    visitor.tap("Add character")
    visitor.type("name", "Wren")
    Select(visitor.find("[name=rules]")).select_by_value("discrete")
    visitor.type("con", "11")
    visitor.type("max_hp", "18")
    visitor.tap("Add to the party", "Take damage: Wren")
    visitor.type("damage", "5")
    visitor.tap("Apply")
    visitor.reload()
    assert visitor.find(".wb-hp strong").text == "13"
    visitor.tap("Undo")
    assert visitor.find(".wb-hp strong").text == "18"

    guests = party_of("Guests", Mungo=woundlib.character("grot", hit_dice=3, die=8, max_hp=16))
    visitor.open(link_to(guests, fresh_url))
    visitor.tap("Add this party")
    visitor.reload()
    assert visitor.find(".wb-card h2").text == "Mungo"


def test_a_player_joins_a_table_in_chromium(relay, tracker, visitor, fresh_url):
    invite = go_live(tracker.open(party_of(Wyn=ox())))
    visitor.open(f"{fresh_url}party/#{invite.partition('#')[2]}")
    visitor.tap("Join", "Wyn", "Take damage: Wyn")
    visitor.type("damage", "2")
    visitor.tap("Apply")
    expect(tracker.hp("Wyn")).to_have_text("10")
    assert visitor.find("html[data-live]")


def test_house_rules_are_made_and_kept(visitor, fresh_url):
    visitor.open(f"{fresh_url}discrete/")
    visitor.tap("Change the rules")
    visitor.click(visitor.find('//summary[starts-with(., "Mending times")]', "xpath"))
    box = visitor.find('[name="numbers.damaged_days"]')
    visitor.click(box)
    box.send_keys(Keys.CONTROL, "a")
    box.send_keys("7", Keys.ENTER)
    marked = '//table//*[@class="wb-was"][.="(was 28)"]'
    visitor.find(marked, "xpath")
    assert visitor.driver.execute_script(f"return ({IN_VIEW})(document.activeElement)")
    visitor.reload()
    assert "Mends in 7 (was 28) days." in visitor.find(f"{marked}/..", "xpath").text


def test_a_pasted_table_is_edited_rolled_kept_and_sent(visitor, fresh_url):
    visitor.open(f"{fresh_url}own/")
    field = visitor.find("#own-paste")
    field.send_keys("1-3 Winded. Heals in 2 days.", Keys.ENTER, "4-6 Sprained. Heals in 9 days.")
    for key in "axv":  # Through the real clipboard.
        field.send_keys(Keys.CONTROL, key)
    visitor.click(visitor.find('//button[contains(., "Heals in 9 days")]', "xpath"))
    visitor.type("name", "Lamed")
    visitor.tap("Done")
    visitor.find('//button[contains(., "Lamed")]', "xpath")
    visitor.tap("Use this table")
    visitor.click(visitor.find("[name=real]"))
    visitor.tap("Roll a wound", "5")
    words = visitor.words("#own-roller")
    assert words[0] == "Lamed."
    assert visitor.sees("#own-roller .wb-headline")

    visitor.reload()
    visitor.find("tr[aria-current]")
    assert visitor.words("#own-roller") == words
    visitor.tap("Send to players")
    link = visitor.find("#own-passing textarea").get_property("value")
    visitor.driver.execute_script("localStorage.clear()")
    visitor.open(link)
    visitor.tap("Keep and use")
    visitor.reload()
    assert "Lamed" in visitor.find(".wb-table").text
