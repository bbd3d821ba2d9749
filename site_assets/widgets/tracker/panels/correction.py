"""The panel that shows what a correction would change, before it is made."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.exchange.merge_view import changes_view
from site_assets.widgets.tracker.panels.panel import Panel, section
from site_assets.widgets.tracker.views.log_entry import entry_view
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words
from woundlib.core.compat import Any, Values
from woundlib.core.errors import RefusedError
from woundlib.core.text import listed
from woundlib.party.telling.preview import Preview

_LABELS = {"correct": "Correct it", "strike": "Strike it out", "reinstate": "Put it back"}
_MOST_LINES = 12


class CorrectionPanel(Panel):
    """It takes the place of the `asker`, with a `way` and the arguments for `Party.preview`."""

    title = "Nothing has changed yet"
    is_form = False
    keeps_draft = False

    def __init__(self, asker: Panel, way: str, arguments: Values) -> None:
        super().__init__(asker.tracker, asker.member_id)
        self._asker, self._way, self._arguments = asker, way, arguments
        self._preview = self._previewed()

    def _previewed(self) -> Preview:
        party = self.party
        party.real_dice = self.tracker.page.real_dice
        return party.preview(self._way, **self._arguments)

    def body(self) -> Html:
        preview = self._preview
        entry, asks = preview.entry(), preview.asks()
        # Somebody who is yet to be asked stands as before the event, which is not how it will end.
        changes = [(name, lines) for name, lines in preview.changes() if name not in asks]
        aside = [html("<li>{}</li>", own_words(it.title)) for it in preview.set_aside()]
        outcome = entry_view(entry, None, _MOST_LINES, has_heading=False)
        return html(
            "<p><b>{}</b></p>{}{}{}{}{}",
            own_words(entry.title),
            notice(changes and "This would change:", "", changes_view(changes))
            or notice(not asks and "Everyone would end up as they are now."),
            notice(aside and "These would be set aside:", "wb-error", html("<ul>{}</ul>", aside)),
            notice(asks and f"You will then be asked for a die or an answer for {listed(asks)}."),
            buttons(
                button(_LABELS[self._way], "carry_out", style="wb-strong"),
                button("Back", "reconsider", style="wb-quiet"),
            ),
            section("The event would then read", outcome) if entry.reports and not asks else None,
        )

    def on_reconsider(self, _tap: Tap) -> None:
        self._asker.redraw()
        self.tracker.show(self._asker)

    def on_carry_out(self, _tap: Tap) -> None:
        def event(party: Any) -> None:
            if party.timeline is not self._preview.before:
                self._preview = self._previewed()
                self.redraw()
                raise RefusedError("The party has changed meanwhile. Look again at what follows.")
            party.carry_out(self._preview)
            self.tracker.turn_to(self._arguments.get("target") or self._arguments["member"])

        self.tracker.happen(event)
