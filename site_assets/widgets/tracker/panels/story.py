"""The panels for what has befallen the party: one character's history, and the recap."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.sharing.share_panel import chat_messages, text_to_select
from site_assets.widgets.tracker.panels.panel import Panel, form
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, own_words, slot
from woundlib.core.compat import Any
from woundlib.party import recap
from woundlib.party.state.history import CAUSE, DAY, HistoryLine


class HistoryPanel(Panel):
    """A member's wounds and scars, latest first. A line opens into a form that corrects it."""

    title = "History"
    is_form = False
    keeps_draft = False

    def __init__(self, tracker: Tracker, member_id: str) -> None:
        super().__init__(tracker, member_id)
        self._open = 0

    def live(self) -> Any:
        lines = {(line.day, line.number): line for line in self.member.history}
        items = [self._line_view(lines[key]) for key in sorted(lines, reverse=True)]
        if not items:
            return Html("<p>Nothing yet. Wounds, scars and recoveries are noted here.</p>")
        return html('<ul class="wb-listing">{}</ul>', items)

    def _line_view(self, line: HistoryLine) -> Html:
        is_open, words = line.number == self._open, line.words()
        label = "Edit" if line.cause else "Add a cause"
        edit = button(label, "open_line", line.number, "wb-quiet", f"{label}: {words}")
        return html(
            '<li id="{}-line-{}" tabindex="-1">'
            "<div><small>Day {}</small> <b>{}</b>{}{}</div>{}</li>",
            self.id,
            line.number,
            line.day,
            own_words(words),
            html('<p class="wb-hint" dir="auto">{}</p>', line.cause) if line.cause else None,
            self._form(line) if is_open else None,
            None if is_open else edit,
        )

    def _form(self, line: HistoryLine) -> Html:
        fields = forms.controls(self.id, (CAUSE, DAY), {"cause": line.cause, "day": line.day})
        return form(fields, "Save", "save_line", button("Delete this line", "forget_line"))

    def on_open_line(self, tap: Tap) -> None:
        self._open = int(tap.value)
        self.tracker.page.focus = f"{self.id}-cause"
        self.tracker.page.reveal = f"{self.id}-line-{self._open}"

    def on_save_line(self, tap: Tap) -> None:
        given, number = forms.typed_values((CAUSE, DAY), tap.form), self._open
        change = self.tracker.storage.change
        change(lambda party: party.correct_history(self.member_id, number, **given))
        self._open, self.tracker.page.focus = 0, f"{self.id}-line-{number}"

    def on_forget_line(self, _tap: Tap) -> None:
        self.tracker.storage.change(lambda party: party.forget(self.member_id, self._open))
        self._open, self.tracker.page.focus = 0, f"{self.id}-title"


class RecapPanel(Panel):
    """What to tell the table at the start of an evening, and the day count."""

    title = "Since last time"
    is_form = False
    keeps_draft = False

    def __init__(self, tracker: Tracker) -> None:
        super().__init__(tracker)
        self._message = ""

    def live(self) -> Any:
        text = recap(self.party)
        count = len(chat_messages(text))
        labels = [f"Copy part {n + 1}" for n in range(count)] if count > 1 else ["Copy for chat"]
        copy = [button(label, "copy", at, "wb-strong") for at, label in enumerate(labels)]
        day = forms.control(self.id, DAY.but(label="Today is day"), self.party.day)
        return [
            text_to_select(self.id, "The recap", text, min(12, text.count("\n") + 3)),
            buttons(copy, button("Start afresh from here", "mark")),
            # A slot, since a live region that is redrawn along with its text says nothing.
            slot(f"{self.id}-copied", self._message, 'class="wb-hint" aria-live="polite"', "p"),
            html(
                '<form class="wb-fields wb-entry">{}{}</form>',
                day,
                button("Set the day", "set_day", style="wb-primary"),
            ),
        ]

    def on_copy(self, tap: Tap) -> None:
        parts = chat_messages(recap(self.party))
        self.tracker.page.host.copy(parts[min(int(tap.value), len(parts) - 1)], self._copied)

    def _copied(self, worked: bool) -> None:
        self._message = "Copied." if worked else "This browser will not copy it. Select it above."
        self.tracker.page.draw(self.tracker)

    def on_mark(self, _tap: Tap) -> None:
        self.tracker.storage.change(lambda party: party.mark_recapped())
        self._message = "The next recap starts here. Undo brings this one back."

    def on_set_day(self, tap: Tap) -> None:
        self.tracker.storage.change(lambda party: party.set_day(tap.form["day"]))
        self._message = f"It is day {self.party.day}."
