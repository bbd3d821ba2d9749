"""The panel that copies the round, for a chat."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.sharing.share_panel import chat_messages, copy_message, text_to_select
from site_assets.widgets.tracker.panels.panel import Panel
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui.html import button, buttons, slot
from woundlib.core.compat import Any


class RoundPanel(Panel):
    """It copies its text as it opens, or the first part of one too long for a message."""

    title = "The round"
    is_form = False
    keeps_draft = False

    def __init__(self, tracker: Tracker, text: str) -> None:
        super().__init__(tracker)
        self._parts = chat_messages(text)
        self._shown = self._message = ""
        self.on_copy(Tap(tracker.id, "copy", "0"))

    def live(self) -> Any:
        parts = [button(f"Copy part {at + 1}", "copy", at) for at in range(len(self._parts))]
        return [
            slot(f"{self.id}-copied", self._message, 'class="wb-hint" aria-live="polite"', "p"),
            text_to_select(self.id, "Text", self._shown, min(12, self._shown.count("\n") + 2)),
            buttons(parts) if parts[1:] else None,
        ]

    def on_copy(self, tap: Tap) -> None:
        self._shown = self._parts[int(tap.value)]
        self.tracker.page.host.copy(self._shown, self._copied)

    def _copied(self, worked: bool) -> None:
        self._message = copy_message(worked)
        self.tracker.page.draw(self.tracker)
