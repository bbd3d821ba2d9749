"""A panel: the one form or menu that is open in the tracker."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.controls.open_panel import OpenPanel
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui.html import Html, button, html, own_words, slot
from woundlib.core.compat import Any
from woundlib.party import Member, Party


class Panel(OpenPanel):
    """Taps come to its `on_` methods first.

    `body` is drawn once, so that what is typed into it stays; whatever changes while it is open
    goes into `live`.
    """

    title: Any = ""

    def __init__(self, tracker: Tracker, member_id: str = "") -> None:
        self.tracker = tracker
        self.member_id = member_id
        self.id = f"{tracker.id}-panel"
        self._body: Html | None = None

    @property
    def party(self) -> Party:
        """The open party."""
        return self.tracker.storage.party

    @property
    def member(self) -> Member:
        """The member whose card it is in."""
        return self.party.member(self.member_id)

    def body(self) -> Html:
        """Its controls."""
        return Html()

    def live(self) -> Any:
        """The part under the controls that is redrawn after each tap."""
        return None

    def redraw(self) -> None:
        """Have the body drawn afresh."""
        self._body = None

    def view(self, error: Html | None) -> Html:
        self._body = self._body or self.body()
        return html(
            '<section class="wb-panel" id="{}" aria-labelledby="{}-title">'
            '<header><h3 id="{}-title" tabindex="-1">{}</h3>{}</header>{}{}{}</section>',
            self.id,
            self.id,
            self.id,
            self._heading(),
            button("Close", "close", style="wb-quiet"),
            slot(f"{self.id}-body", self._body),
            slot(f"{self.id}-error", error),
            slot(f"{self.id}-live", self.live()),
        )

    def _heading(self) -> Any:
        # The top of a long card may be off the screen, so the panel says whose it is.
        if not self.member_id:
            return self.title
        return html("{}: {}", own_words(self.member.name), self.title)

    def on_close(self, _tap: Tap) -> None:
        self.tracker.show(None)


def form(fields: Any, label: str, do: str, more: Any = None, changed: str = "") -> Html:
    """A form with one main button. With `changed`, altering a field taps that."""
    return html(
        '<form{}>{}<div class="wb-buttons">{}{}</div></form>',
        html(' data-change="{}"', changed) if changed else None,
        fields,
        button(label, do, style="wb-primary"),
        more,
    )


def section(title: str, *content: Any) -> Html:
    """A titled part of a panel."""
    return html("<h4>{}</h4>{}", title, list(content))
