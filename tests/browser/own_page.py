"""Drives the page for a group's own tables."""

from tests.widgets.own_page.own_screen import sample

__all__ = ["OwnPage", "long_table", "sample"]

_EFFECTS = (
    "-1 to attacks. Heals in 1d6 days.",
    "Stunned for 2 rounds, and the armour is dented.",
    "Die in 1d4 rounds unless someone binds it.",
    "Lose 1 CHA, permanently.",
    "It looks far worse than it is, and makes a good story.",
)
_COPY = """([plain, rich]) => navigator.clipboard.write([new ClipboardItem({
  "text/plain": new Blob([plain], { type: "text/plain" }),
  ...(rich && { "text/html": new Blob([rich], { type: "text/html" }) }),
})])"""


def long_table(rows, title="Wounds"):
    """Markdown, with effects in most rows."""
    lines = [f"| {n} | **Cut {n}.** {_EFFECTS[n % len(_EFFECTS)]} |" for n in range(1, rows + 1)]
    return "\n".join([f"## {title}", "", f"| d{rows} | Result |", "|---|---|", *lines, "", ""])


class OwnPage:
    """Opens `address`, and waits for Python."""

    def __init__(self, page, address="own/"):
        self.page = page
        self.field = page.get_by_label("Paste a table")
        self.rows = page.locator(".wb-line")
        self.result = page.locator("article [role=status]").first
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.goto(address)
        page.wait_for_selector("html[data-ready]", state="attached")

    def paste(self, plain, rich=None):
        self.page.evaluate(_COPY, [plain, rich])
        self.field.select_text()
        self.field.press("ControlOrMeta+V")
        return self

    def button(self, name):
        # Finding it by role would take seconds among a thousand rows.
        named = f'button[aria-label="{name}"], button:text-is("{name}")'
        return self.page.locator(named).locator("visible=true").first

    def tap(self, *names):
        for name in names:
            # By key, since two quick taps on one spot count as one.
            self.button(name).press("Enter")
        return self

    def roll(self):
        self.tap("Roll a wound").page.wait_for_selector("#own-roller-result .wb-result")
        return self.result.inner_text()

    def link(self):
        """The link that Send to players gives."""
        return self.tap("Send to players").page.get_by_label("Link", exact=True).input_value()
