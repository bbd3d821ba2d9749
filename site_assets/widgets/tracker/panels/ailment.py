"""The form for a wound or condition in the GM's own words."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.panels.panel import Panel, form
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button
from woundlib.core.compat import Any, Values
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.fields import Field, Number, Option
from woundlib.party.play.moves import WEEK
from woundlib.party.state import turns
from woundlib.party.state.ailment import END, LONGEST_AILMENT, PENALTY, START, TEXT, Ailment
from woundlib.party.state.history import CAUSE

_FOR_GOOD = "permanent"
_LENGTH = Number("Lasts", None, low=1, high=LONGEST_AILMENT, hint="Empty: until you end it").but(
    name="length"
)
_UNIT = Option(
    "Counted in", ("rounds", "days", "weeks", _FOR_GOOD), "rounds", labels={_FOR_GOOD: "For good"}
).but(name="unit")
_WITH_TIME = "time"
_UNTIL = Option(
    "Ends",
    (_WITH_TIME, START, END),
    _WITH_TIME,
    labels={_WITH_TIME: "When its time is up", START: "As a turn starts", END: "As a turn ends"},
    hint="On their next turn, or with a length, that many turns on",
).but(name="until")


class AilmentPanel(Panel):
    """Adds one, or with a `position`, changes or ends the one there."""

    def __init__(self, tracker: Tracker, member_id: str, position: int | None = None) -> None:
        super().__init__(tracker, member_id)
        self._position = position
        self._ailment = None if position is None else self.member.ailments[position]
        self.title = self._ailment.text if self._ailment else "In your own words"
        self.is_form = position is None
        self._fields: list[Field] = [
            TEXT.but(hint="Such as “Cracked rib” or “Poisoned”"),
            _LENGTH,
            _UNIT,
            PENALTY.but(hint="Optional, such as “−2 to climb”"),
        ]
        if self.party.fight.is_on or (self._ailment and self._ailment.until):
            self._fields[3:3] = [_UNTIL, self._whose_turn()]
        if position is None:
            self._fields.append(CAUSE.but(hint="Optional, for their history", folded=True))

    def _whose_turn(self) -> Field:
        names = {member.id: member.name for member in self.party.order}
        ids = [member.id for member in self.party.order]
        return Option("Whose turn", ids, self.member_id, labels=names).but(name="turn_of")

    def body(self) -> Html:
        ailment, shown = self._ailment, {}
        if ailment:
            shown = _as_typed(ailment)
        if ailment and ailment.until and ailment.turn_of in self.party.roster.by_id:
            turns_left = ailment.rounds - turns.has_begun(self.party.roster, ailment.turn_of)
            shown |= {"until": ailment.until, "turn_of": ailment.turn_of}
            shown["length"] = turns_left or None
        fields = forms.form_fields(self.id, self._fields, shown, "What caused it")
        if self._ailment:
            return form(fields, "Save", "save", button("End it now", "end"))
        return form(fields, "Add it", "add")

    def _arguments(self, tap: Tap) -> Values:
        given = forms.typed_values(self._fields, tap.form)
        unit, length = _UNIT.read(given.pop("unit")), _LENGTH.read(given.pop("length"))
        if given.get("until") == _WITH_TIME:
            del given["until"], given["turn_of"]
        if unit != _FOR_GOOD:
            return given | {unit: length}
        if length:
            raise InputError("What lasts for good has no length. Empty “Lasts”, or pick a unit.")
        return given | {unit: True}

    def on_add(self, tap: Tap) -> None:
        given = self._arguments(tap)
        self.tracker.happen(lambda party: party.add_ailment(self.member_id, **given))

    def on_save(self, tap: Tap) -> None:
        assert self._ailment
        given = self._arguments(tap)
        # An ailment that ends this round shows an empty length, which must not mean no end.
        if self._ailment.rounds == 1 and given.get("rounds", 0) is None:
            given["rounds"] = 0
        self._happen(lambda party: party.change_ailment(self.member_id, self._position, **given))

    def on_end(self, _tap: Tap) -> None:
        self._happen(lambda party: party.end_ailment(self.member_id, self._position))

    def _happen(self, change: Any) -> None:
        def event(party: Any) -> None:
            # The ailment is found by its position, which another tab may have changed.
            assert self._position is not None
            there = party.member(self.member_id).ailments[self._position : self._position + 1]
            if there != (self._ailment,):
                raise RefusedError("This has changed meanwhile. Close this and look again.")
            change(party)

        self.tracker.happen(event)


def _as_typed(ailment: Ailment) -> Values:
    unit, length = "rounds", max(0, ailment.rounds - 1)
    if ailment.days:
        unit, length = (
            ("days", ailment.days) if ailment.days % WEEK else ("weeks", ailment.days // WEEK)
        )
    unit = _FOR_GOOD if ailment.permanent else unit
    return {
        "text": ailment.text,
        "penalty": ailment.penalty,
        "unit": unit,
        "length": length or None,
    }
