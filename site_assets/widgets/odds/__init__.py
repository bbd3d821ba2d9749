"""Odds on the site: lines at the moment of choice, prognoses and the comparison."""

from site_assets.widgets.odds.filler import Filler
from site_assets.widgets.page import Page, Widget
from woundlib.core.errors import InputError

__all__ = ["attach", "odds_widget"]


def attach(page: Page) -> None:
    """Start filling in the odds that the page's widgets want, now and after every redraw."""
    filler = Filler(page)
    page.after_draw.append(filler.look_again)
    page.handlers["odds"] = filler.stop_or_resume
    filler.look_again()


def odds_widget(page: Page, id_: str, *words: str) -> Widget:
    """The widget for `odds compare`."""
    if words != ("compare",):
        raise InputError("the only odds widget is `odds compare`.")
    from site_assets.widgets.odds.comparer import Comparer

    return Comparer(page, id_)
