"""A rule page and its rollers, as a person uses them."""

from urllib.parse import urlsplit

from site_assets.widgets.kinds import widget_id
from tests.browser.rolling import address_of, stored_under, wait_for
from tests.browser.tracker import SEEDED_DICE, TAP_CLOCK
from woundlib import rule_set
from woundlib.core.report import report_of
from woundlib.links import open_link

IN_VIEW = """(element) => {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= document.querySelector(".md-header").offsetHeight && bottom <= innerHeight;
}"""
BROKEN_WORDS = """(elements) => elements.flatMap((element) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\\w.,]+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(`broken across lines: ${word}`);
    }
  }
  return broken;
})"""


def words_of(result):
    """What a roller should say of a result, a paragraph at a time."""
    return str(report_of(result)).split("\n")


def in_view(locator):
    """Whether all of an element is on the screen, and clear of the header."""
    return locator.evaluate(IN_VIEW)


def broken_words(locator):
    """A fault for each word or number in these elements that runs over two lines."""
    return locator.evaluate_all(BROKEN_WORDS)


class RulePage:
    """A Playwright page whose dice are seeded, and whose taps are never taken for one touch."""

    def __init__(self, page, rules, seed=1):
        self.page = page
        self.rules = rule_set(rules)
        page.add_init_script(TAP_CLOCK + SEEDED_DICE.replace("SEED", str(seed)))
        self.main = self.roller("wound")
        self.settings = page.locator(f"#settings-{rules}")
        self.real_dice = self.main.root.get_by_label("Real dice")

    def open(self, address=None):
        self.page.goto(address or f"{self.rules.key}/")
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        wait_for(self.page, "data-ready")
        return self

    def follow(self, fragment):
        """Put a fragment in the address bar of the open page, and wait until it has been seen."""
        self.page.evaluate(
            """(fragment) => new Promise((resolve) => {
              addEventListener("hashchange", () => resolve(), { once: true });
              location.hash = fragment;
            })""",
            fragment,
        )

    def follow_away(self, fragment, address):
        """Follow a fragment that belongs to another page, and wait until that page is ready."""
        # A page that is leaving may never reply, so it replies first.
        self.page.evaluate("(to) => void setTimeout(() => (location.hash = to))", fragment)
        self.page.wait_for_url(address)
        self.ready()

    def roller(self, name):
        return Roller(self.page, self.rules, name)

    def address(self):
        return address_of(self.page)

    def fragment(self):
        return urlsplit(self.address()).fragment

    def linked(self):
        """The roll in the address bar, as CPython replays it."""
        return open_link(self.address()).result

    def marked_rows(self):
        rows = self.page.locator("tr[aria-current]")
        return set(rows.evaluate_all("(rows) => rows.map((row) => row.id)"))

    def stored(self):
        """Our part of local storage. Material saves its palette there too, in its own time."""
        return stored_under(self.page, "woundbook:")


class Roller:
    def __init__(self, page, rules, name):
        self.root = page.locator("#" + widget_id(["roller", rules.key, name]))
        self.button = self.root.locator("[data-do=roll]")
        self.status = self.root.locator("[role=status]")
        self.question = self.root.locator(".wb-question")
        self.error = self.root.locator("[aria-live=assertive]")
        self.summary = self.root.locator(".wb-setup > summary")
        self.earlier = self.root.locator(".wb-recent button")

    def roll(self):
        self.button.tap()
        return self.words()

    def words(self):
        return self.status.locator("p, li").all_text_contents()

    def tap(self, name):
        self.root.get_by_role("button", name=name, exact=True).tap()

    def field(self, name):
        return self.root.locator(f'[name="{name}"]')

    def unfold(self):
        if self.root.locator(".wb-setup:not([open])").count():
            self.summary.tap()

    def fill(self, **values):
        """Set the roller's inputs by name, and with a name like `who_con` its character."""
        self.unfold()
        for name, value in values.items():
            control = self.field(name.replace("who_", "who.", 1))
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.evaluate("(control) => control.tagName") == "SELECT":
                control.select_option(str(value))
            else:
                control.fill(str(value))
                control.blur()

    def answer(self, *answers):
        """Answer questions in turn, with a button if there is one and otherwise by typing."""
        for answer in answers:
            choice = self.question.locator(f'[data-do=answer][data-value="{answer}"]')
            if choice.count():
                choice.tap()
            else:
                self.question.locator("input").fill(str(answer))
                self.question.locator("input").press("Enter")
