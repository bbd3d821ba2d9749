"""The party page, as a person uses it: by the names of its buttons and fields."""

import json
from urllib.parse import urlsplit

from tests.browser.rolling import stored_under, wait_for
from tests.support.parties import saves_of
from tests.support.tracker_steps import TrackerSteps

# The page takes two quick taps in one spot for a single touch. So that no test has to sleep, each
# click is stamped `tapGap` milliseconds after the one before, whatever the real clock says.
TAP_CLOCK = """
window.tapGap ??= (() => {
  let now = 0;
  const stamp = (click) => Object.defineProperty(click, "timeStamp", { value: now += tapGap });
  addEventListener("click", stamp, true);
  return 1000;
})();
"""

# Mulberry32. Its state outlives a reload, so that the same ids and dice do not come round again.
SEEDED_DICE = """
crypto.getRandomValues = (array) => {
  for (let index = 0; index < array.length; index++) {
    let mixed = window.name = (Number(window.name || SEED) + 0x6d2b79f5) | 0;
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    array[index] = (mixed ^ (mixed >>> 14)) >>> 0;
  }
  return array;
};
"""

STORE_ONCE = """
if (location.origin !== "null" && !sessionStorage.stored) {
  sessionStorage.stored = true;
  Object.assign(localStorage, SAVES);
}
"""


class Tracker(TrackerSteps):
    """A Playwright page on `/party/`. `taps` counts taps, and each field filled in as one."""

    def __init__(self, page, site_url, seed=1):
        self.page = page
        self.taps = 0
        self._site_url = site_url
        self._prefix = f"woundbook:{urlsplit(site_url).path}:"
        page.add_init_script(TAP_CLOCK + SEEDED_DICE.replace("SEED", str(seed)))
        self.root = page.locator("#tracker")
        self.panel = page.locator("#tracker-panel")
        self.question = page.locator("#tracker-question")
        self.summary = page.locator("#tracker-summary")
        self.news = page.locator("#tracker-news")
        self.error = self.root.get_by_role("alert")

    # Coming and going

    def open(self, *parties, real_dice=False, stored=None, fragment=""):
        """Make the first visit, with these parties and any other `stored` texts already saved."""
        saves = saves_of(*parties) | (stored or {}) | ({"real_dice": "true"} if real_dice else {})
        if saves:
            keyed = {self._prefix + key: text for key, text in saves.items()}
            self.page.add_init_script(STORE_ONCE.replace("SAVES", json.dumps(keyed)))
        self.page.goto(f"{self._site_url}party/{fragment}")
        return self._ready()

    def reload(self):
        self.page.reload()
        return self._ready()

    def _ready(self):
        wait_for(self.page, "data-ready")
        return self

    def second_tab(self):
        return Tracker(self.page.context.new_page(), self._site_url, seed=2).open()

    def stored(self):
        """This site's part of local storage."""
        return stored_under(self.page, self._prefix)

    # Finding things

    def card(self, name):
        return self.root.get_by_role("region", name=name, exact=True).first

    def names(self):
        return self.root.locator(".wb-card h2").all_text_contents()

    def hp(self, name):
        return self.card(name).locator(".wb-hp strong")

    def in_view(self, part):
        """Whether all of it is on screen, between the site's header and the tracker's bar."""
        return part.evaluate(
            """(part) => {
              const box = (selector) => document.querySelector(selector).getBoundingClientRect();
              const { top, bottom } = part.getBoundingClientRect();
              const bar = box(".wb-bar"), beside = bar.left > part.getBoundingClientRect().right;
              const floor = bar.height && !beside ? bar.top : innerHeight;
              return top >= box(".md-header").bottom && bottom <= Math.min(innerHeight, floor);
            }"""
        )

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.root.get_by_label(label, exact=True)

    # Doing things

    def tap(self, *names):
        for name in names:
            self.button(name).click()
            self.taps += 1

    def unfold(self, summary):
        self.root.locator("summary", has_text=summary).click()
        self.taps += 1

    def fill(self, **values):
        """Set fields by name: text is typed, an option is chosen by its key, and True ticks."""
        for name, value in values.items():
            control = self.root.locator(f'[name="{name}"]')
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.evaluate("(control) => control.tagName") == "SELECT":
                control.select_option(str(value))
            else:
                control.fill(str(value))
            self.taps += 1

    def download(self, name):
        """The bytes of the file that a button saves."""
        with self.page.expect_download() as download:
            self.tap(name)
        return download.value.path().read_bytes()

    def paste(self, text):
        """Paste into the import box of the open backup panel."""
        self.fill(text=text)
        self.tap("Look inside")

    def open_card(self, name):
        """A member's card, which a tap on their row opens if it is closed."""
        if self.button(name).get_attribute("aria-expanded") == "false":
            self.tap(name)
        return self.card(name)

    def menu(self, name, choice):
        """Choose from a member's More, opening their card and any fold on the way."""
        self.open_card(name)
        self.tap(f"More: {name}")
        fold = self.panel.locator("details", has=self.page.get_by_text(choice, exact=True))
        if fold.count():
            fold.locator("summary").click()
            self.taps += 1
        self.tap(choice)

    def answer(self, *answers):
        """Answer questions in turn, with a button if there is one and otherwise by typing."""
        for answer in map(str, answers):
            choice = self.question.get_by_role("button", name=answer, exact=True)
            if choice.count():
                choice.click()
            else:
                self.question.get_by_role("textbox").fill(answer)
                self.question.get_by_role("textbox").press("Enter")
            self.taps += 1

    def wait_for_skip(self):
        self.root.get_by_role("progressbar", name="Days passed").wait_for(state="detached")
