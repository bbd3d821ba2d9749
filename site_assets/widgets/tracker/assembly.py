"""Puts the tracker together. A feature joins it by adding its module to `_PARTS`."""

from site_assets.widgets.page.page import Page
from site_assets.widgets.tracker.taps import around, browser, fight, member, waiting
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.tracker.views.layout import Layout

_PARTS = (browser, around, fight, member, waiting)


def make_tracker(page: Page, id_: str) -> Tracker:
    """The widget on the party page."""
    return Tracker(page, id_, _PARTS, Layout)
