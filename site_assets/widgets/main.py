"""What PyScript runs."""

import gc

from site_assets.widgets.browser.calls import boot
from site_assets.widgets.browser.host import Browser
from site_assets.widgets.startup import open_page


def start() -> None:
    """Start the page's widgets."""
    browser = Browser()
    open_page(browser, browser.widgets())
    browser.later(gc.enable)
    boot.started = True
