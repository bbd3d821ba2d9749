"""The panels for the GM's edits."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.panels.correction import CorrectionPanel
from site_assets.widgets.tracker.panels.panel import Panel, form
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html
from woundlib.core.compat import Any, Values
from woundlib.core.errors import RefusedError
from woundlib.core.text import capital, spoken
from woundlib.party.play.edits import editable_fields, wound_fields
from woundlib.party.state.checks import NAME, NOTE


class EditPanel(Panel):
    """Sets a member's name, note, HP and scores. No rule is run."""

    title = "Edit"

    def __init__(self, tracker: Tracker, member_id: str) -> None:
        super().__init__(tracker, member_id)
        member = self.member
        fields = editable_fields(member.character)
        hp = [field.but(folded=False) for field in fields if field.name == "hp"]
        self._fields = hp + [field for field in fields if field.name != "hp"] + [NAME, NOTE]
        self._shown = member.character.values() | {"name": member.name, "note": member.note}

    def body(self) -> Html:
        return form(forms.form_fields(self.id, self._fields, self._shown), "Save", "save")

    def on_save(self, tap: Tap) -> None:
        changes = _changed(forms.typed_values(self._fields, tap.form), self._shown)
        self.tracker.happen(lambda party: party.set(self.member_id, **changes))


class WoundPanel(Panel):
    """Adds a wound, or with a `position`, changes the open wound there."""

    def __init__(self, tracker: Tracker, member_id: str, position: int | None = None) -> None:
        super().__init__(tracker, member_id)
        self._who = who = self.member.character
        self._position = position
        self._fields = [f for f in wound_fields(who.rules) if position is not None or not f.state]
        self._shown = {} if position is None else who.wounds[position].values()
        self.title = "Add a wound" if position is None else who.wounds[position].title()
        self.is_form = position is None

    def body(self) -> Html:
        fields = forms.form_fields(self.id, self._fields, self._shown)
        if self._position is None:
            return form(fields, "Add the wound", "add")
        return html(
            "{}{}",
            buttons(
                button("Ease", "mend", "ease_wound"),
                button("Heal it", "mend", "close_wound"),
                button("Make permanent", "mend", "make_permanent"),
            ),
            form(fields, "Save", "save"),
        )

    def on_add(self, tap: Tap) -> None:
        fields = forms.typed_values(self._fields, tap.form)
        self.tracker.happen(lambda party: party.edit(self.member_id, "add_wound", fields=fields))

    def on_mend(self, tap: Tap) -> None:
        _edit_wound(self, self._who, tap.value, wound=self._position)

    def on_save(self, tap: Tap) -> None:
        fields = _changed(forms.typed_values(self._fields, tap.form), self._shown)
        party, change = self.party, {"wound": self._position, "fields": fields}
        is_as_shown = self.member.character == self._who
        correction = is_as_shown and party.as_correction(self.member_id, "change_wound", **change)
        if correction and party.last_action(self.member_id) != (
            correction["event"],
            self.member_id,
        ):
            self.tracker.show(CorrectionPanel(self, "correct", correction))
        else:
            _edit_wound(self, self._who, "change_wound", **change)


class ScarPanel(Panel):
    """Removes a lasting wound."""

    def __init__(self, tracker: Tracker, member_id: str, position: int) -> None:
        super().__init__(tracker, member_id)
        self._who, self._position = self.member.character, position
        self.title = self._who.lasting[position].title()

    def body(self) -> Html:
        return buttons(button("Remove this lasting wound", "remove"))

    def on_remove(self, _tap: Tap) -> None:
        _edit_wound(self, self._who, "remove_scar", wound=self._position)


class ConditionsPanel(Panel):
    """Sets or clears conditions, each as it is ticked."""

    title = "Conditions"
    is_form = False

    def live(self) -> Any:
        who = self.member.character
        boxes = [
            forms.checkbox(
                f"{self.id}-{name}", name, capital(spoken(name)), who.has(name), do="tick"
            )
            for name in who.rules.conditions
        ]
        return html('<div class="wb-fields">{}</div>', boxes)

    def on_tick(self, tap: Tap) -> None:
        ((name, on),) = tap.form.items()
        self.tracker.page.repaint(f"{self.id}-live")
        self.tracker.storage.change(
            lambda party: party.edit(self.member_id, "set_condition", condition=name, on=on)
        )


def _changed(typed: Values, shown: Values) -> Values:
    """Only what was altered, so that saving a form does not undo what another tab did meanwhile."""
    return {
        name: value
        for name, value in typed.items()
        if str(value) != forms.as_shown(shown[name]) and value != shown[name]
    }


def _edit_wound(panel: Panel, who: Any, edit: str, **arguments: Any) -> None:
    def event(party: Any) -> None:
        # A wound is known by its place in the list, which another tab may have changed.
        if party.member(panel.member_id).character != who:
            raise RefusedError("This character has changed meanwhile. Close this and look again.")
        party.edit(panel.member_id, edit, **arguments)

    panel.tracker.happen(event)
