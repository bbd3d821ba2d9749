"""The phone profile on which every figure is measured, and the form of a figure."""

from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import Browser

RUNS = 11
SCREEN = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
CPU_SLOWDOWN = 4
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

# Notes, on the page's own clock, when <html> gains data-ready.
NOTE_READY = """
window.readyAt = new Promise((resolve, reject) =>
  new MutationObserver(() => "ready" in document.documentElement.dataset
    ? resolve(performance.now()) : reject(new Error("Python did not start"))
  ).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-failed"] }));
"""


@dataclass(frozen=True)
class Figure:
    """A measurement. With a `baseline`, `limit` and `aim` are ratios to it; else in `unit`."""

    name: str
    value: float
    unit: str
    limit: float
    aim: float
    baseline: float | None = None


@dataclass(frozen=True)
class Bench:
    """What each module's `measure(bench)` is given."""

    browser: Browser
    site_url: str
    floor_url: str
    relay_url: str
    runs: int

    @contextmanager
    def phone(self):
        """A page in a fresh profile, with a cheap phone's processor and network."""
        with self.browser.new_context(**SCREEN, base_url=self.site_url) as context:
            context.add_init_script(NOTE_READY)
            page = context.new_page()
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", NETWORK)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
            yield page


@contextmanager
def full_speed(page):
    """Lift the processor's slowdown, for work that is not being timed."""
    devtools = page.context.new_cdp_session(page)
    for rate in (CPU_SLOWDOWN, 1):  # A new session takes 1 for no change.
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    yield
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})


def open_ready(page, address):
    """Open a page, and return the milliseconds until it could answer a tap."""
    page.goto(address, wait_until="commit")
    return page.evaluate("readyAt")
