"""Makes a widget from the words in its `data-widget` attribute."""

from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.stubs.house_rules import HouseStub
from woundlib.core.compat import Sequence


def widget_id(words: Sequence[str]) -> str:
    """The element id for `roller grot wound`, say."""
    return "-".join(words).replace("_", "-")


def add_widget(page: Page, words: Sequence[str]) -> Widget:
    """Put a widget on the page."""
    page.widgets.append(make_widget(page, words))
    return page.widgets[-1]


def make_widget(page: Page, words: Sequence[str]) -> Widget:
    """Each kind is imported only if the page has one."""
    id_, kind, rest = widget_id(words), words[0], words[1:]
    widget: Widget
    if kind == "roller":
        from site_assets.widgets.roller.roller import RollerWidget

        widget = RollerWidget(page, id_, page.playing(rest[0]), rest[1])
    elif kind == "settings":
        from site_assets.widgets.roller.settings import SettingsWidget

        widget = SettingsWidget(page, id_, page.playing(rest[0]))
    elif kind == "sheet":
        from site_assets.widgets.sheet.corner import SheetWidget

        widget = SheetWidget(page, id_, page.playing(rest[0]))
    elif kind in ("banner", "house"):
        widget = HouseStub(page, id_, rest)
    elif kind == "export":
        from site_assets.widgets.stubs.export_button import ExportButton

        widget = ExportButton(page, id_, *rest)
    elif kind == "own":
        from site_assets.widgets.own_page.own_page import OwnPage

        widget = OwnPage(page, id_)
    elif kind == "tracker":
        from site_assets.widgets.tracker.assembly import make_tracker

        widget = make_tracker(page, id_)
    elif list(rest) == ["trial"]:
        from site_assets.widgets.trial.odds_page import TrialWidget

        widget = TrialWidget(page, id_)
    else:
        from site_assets.widgets.comparison.form import ComparisonForm

        widget = ComparisonForm(page, id_)
    widget.words = words
    return widget
