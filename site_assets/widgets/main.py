"""What PyScript runs."""

from site_assets.widgets.browser.calls import boot
from site_assets.widgets.browser.host import Browser
from site_assets.widgets.startup import open_page


def start() -> None:
    """Start the page's widgets."""
    browser = Browser()
    open_page(browser, browser.widgets())
    boot.started = True
