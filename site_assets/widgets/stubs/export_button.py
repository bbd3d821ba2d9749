"""The button under a built-in table that exports it. The rest is fetched when it is tapped."""

from site_assets.widgets.page.host import LOAD_FAILED, Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.ui.html import Html, button, html, notice, slot
from woundlib.core.compat import Any


class ExportButton(Widget):
    """Opens and closes an `Exports` panel."""

    def __init__(self, page: Page, id_: str, rules: str, table: str) -> None:
        super().__init__(page, id_)
        self._rules, self._table = rules, table
        self._panel: Any = None

    def view(self) -> Html:
        inside = self._panel.view() if self._panel else notice(self.error, "wb-error")
        return html("{}{}", button("Export this table", "toggle"), slot(f"{self.id}-forms", inside))

    def on_toggle(self, _tap: Tap) -> None:
        if self._panel:
            self._panel = None
        else:
            host = self.page.host
            code = [f"rules-{self._rules}"] if self._rules in host.rules else []
            host.load(["tables"] + code, self._loaded)

    def _loaded(self, loaded: bool) -> None:
        if loaded:
            from site_assets.widgets.tables.exports import Exports
            from woundlib.tables.exports import table_of

            table = self.page.playing(self._rules).table(self._table)
            self._panel = Exports(self, table.title, [table_of(table) or {}])
        else:
            self.error = LOAD_FAILED.format("This")
        self.page.reveal = self.id
        self.page.draw(self)

    def on_share(self, tap: Tap) -> None:
        self._panel.handle(tap)
