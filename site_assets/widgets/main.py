"""What PyScript runs."""

import gc

from site_assets.widgets.browser.calls import boot
from site_assets.widgets.browser.host import Browser
from site_assets.widgets.startup import open_page

# Left to itself, MicroPython collects after every slice of long work: a quarter of a trial's time.
_BYTES_BETWEEN_COLLECTIONS = 2_000_000


def start() -> None:
    """Start the page's widgets."""
    browser = Browser()
    open_page(browser, browser.widgets())
    gc.threshold(_BYTES_BETWEEN_COLLECTIONS)  # type: ignore[attr-defined]
    browser.later(gc.enable)
    boot.started = True
