"""Odds on the site: lines at the moment of choice, and prognoses."""

from site_assets.widgets.odds.scheduler import Scheduler
from site_assets.widgets.page.page import Page


def attach(page: Page) -> None:
    """Start filling in the odds that the page's widgets want, now and after every redraw."""
    scheduler = Scheduler(page)
    page.after_draw.append(scheduler.look_again)
    page.handlers["odds"] = scheduler.stop_or_resume
    scheduler.look_again()
