"""Puts the tracker together. A feature joins it by adding its module to `_PARTS`."""

from site_assets.widgets.page.page import Page
from site_assets.widgets.tracker import attention
from site_assets.widgets.tracker.exchange import disputes
from site_assets.widgets.tracker.taps import around, browser, fight, going_live, member, waiting
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.tracker.views.layout import Layout

_PARTS = (attention, browser, around, fight, member, waiting, disputes, going_live)


def make_tracker(page: Page, id_: str) -> Tracker:
    """The widget on the party page."""
    tracker = Tracker(page, id_, _PARTS, Layout)
    page.before_start = lambda start: going_live.when_fetched(
        tracker, lambda: tracker.storage.when_playable(start)
    )
    return tracker
