"""The log, and the panel into which one of its entries opens to be read and corrected."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.panels.correction import CorrectionPanel
from site_assets.widgets.tracker.panels.panel import Panel, form, section
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.tracker.views.log_entry import entry_view, when_and_why
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, own_words, slot
from woundlib.core.compat import Any, Values
from woundlib.core.errors import RefusedError
from woundlib.core.fields import Field, Flag, Number, Option
from woundlib.core.result import Result
from woundlib.core.text import capital, spoken
from woundlib.party.events.corrections import playable_items
from woundlib.party.events.entry import STRUCK
from woundlib.party.play import blow, moves
from woundlib.party.play.step import HIT, RUNS_RULES
from woundlib.party.state.history import CAUSE
from woundlib.party.state.roster import is_setting
from woundlib.party.telling.log import LogEntry, told

_PAGE = 20
_FIRST_SCREEN = 5
# A longer account, such as a rest's, is read by opening its entry.
_MOST_LINES = 12
_MOST_DICE = 40
_HALF = Flag("Takes half").but(name="half")


class LogPanel(Panel):
    """Every event, newest first."""

    title = "Log"
    is_form = False

    def __init__(self, tracker: Tracker) -> None:
        super().__init__(tracker)
        self._most = _PAGE
        self._drawn: dict[str, tuple[LogEntry, Html]] = {}

    def live(self) -> Any:
        most = _FIRST_SCREEN if not self._drawn and self.tracker.puts_off() else self._most
        entries = self.tracker.storage.shelf.log(self.party, most + 1)
        if not entries:
            return Html("<p>Nothing has happened yet.</p>")
        items = [self._item(entry) for entry in entries[-most:][::-1]]
        older = buttons(button("Show older", "older")) if len(entries) > self._most else None
        return html('<ol class="wb-log">{}</ol>{}', items, older)

    def _item(self, entry: LogEntry) -> Html:
        # Those from formats that kept only words share their ids, and have nothing to open.
        if not entry.day:
            return html("<li>{}</li>", entry_view(entry))
        if entry.id not in self._drawn or self._drawn[entry.id][0] is not entry:
            label = "Change" if playable_items(entry.entry) else "Open"
            opener = button(label, "entry", entry.id, "wb-quiet", f"{label}: {entry.title}")
            view = entry_view(entry, opener, _MOST_LINES)
            item = html('<li id="{}" tabindex="-1">{}</li>', self._item_id(entry.id), view)
            self._drawn[entry.id] = (entry, item)
        return self._drawn[entry.id][1]

    def _item_id(self, event: str) -> str:
        return f"{self.id}-{event.replace('.', '-')}"

    def on_older(self, _tap: Tap) -> None:
        self._most += _PAGE

    def on_entry(self, tap: Tap) -> None:
        self.tracker.show(EntryPanel(self, tap.value))

    def return_to(self, event: str) -> None:
        """Open again, at an entry."""
        self.tracker.show(self)
        self.tracker.page.focus = self.tracker.page.reveal = self._item_id(event)


class EntryPanel(Panel):
    """One entry in full, and each way to change it. Every one of them leads to a preview."""

    is_form = False
    keeps_draft = False

    def __init__(self, log: LogPanel, event: str) -> None:
        super().__init__(log.tracker)
        found = self.party.timeline.find(event)
        if found is None:
            raise RefusedError("That entry has left this browser's storage.")
        self._log, self._entry = log, found
        self._words = told(found, self.party.timeline)
        self.title = own_words(self._words.title)
        self._items = playable_items(found)
        self._members = [item for item in self._items if not is_setting(item)]
        # The id of the member whose part is being changed, or "" for all of it.
        self._whose = ""
        self._typed: Values = {}

    def _one(self) -> str:
        """The id of the only member in hand, if there is just one."""
        return self._whose or (self._members[0] if len(self._members) == 1 else "")

    def _chosen(self) -> list[str]:
        return [self._whose] if self._whose else self._items

    def body(self) -> Html:
        account = entry_view(self._words, has_heading=False)
        return html(
            "{}{}{}{}",
            when_and_why(self._words),
            self._whose_control(),
            slot(f"{self.id}-ways", self._ways()),
            section("What it came to", account) if account.text else None,
        )

    def _whose_control(self) -> Html | None:
        if not self._members[1:]:
            return None
        names = {id_: self._name(id_) for id_ in self._members}
        field = Option("Change it for", self._members, None, labels=names | {None: "Everyone"})
        control = forms.control(self.id, field.but(name="whose"), self._whose or None)
        return html('<form data-change="whose">{}</form>', control)

    def _name(self, id_: str) -> str:
        member = self.party.roster.by_id.get(id_)
        return member.name if member else self._entry.outcomes[id_].name or "Somebody"

    def _ways(self) -> list[Any]:
        struck = [self._entry.outcomes[item].status == STRUCK for item in self._chosen()]
        choices = buttons(
            button("Strike it out", "propose", "strike") if False in struck else None,
            button("Put it back", "propose", "reinstate") if True in struck else None,
            button("Back to the log", "to_log", style="wb-quiet"),
        )
        if False not in struck:
            return [choices]
        fields, result = self._fields(), self._result()
        controls = forms.controls(self.id, fields, self._values() | self._typed)
        return [
            form(controls, "See what changes", "values") if fields else None,
            [_tables_view(result), self._dice_view(result)] if result else None,
            choices,
        ]

    def _part(self) -> Values:
        outcomes = self._entry.outcomes
        ids = [it for it in self._chosen() if it in self._members and outcomes[it].status != STRUCK]
        parts = [self._entry.part(id_) for id_ in ids]
        # Somebody who was left out of a rest has a part with no days.
        return ([part for part in parts if "days" in part] + parts + [{"do": ""}])[0]

    def _fields(self) -> list[Field]:
        part, one = self._part(), self._one()
        fields: list[Field] = []
        if part["do"] in blow.AMOUNTS:
            fields.append(Number(blow.AMOUNTS[part["do"]].label, low=0).but(name="amount"))
        if part["do"] in blow.AMOUNTS and one:
            ids = [member.id for member in self.party.order if member.id != one]
            names = {id_: self._name(id_) for id_ in [one] + ids}
            fields.append(Option("Target", [one] + ids, labels=names).but(name="target"))
            fields += [_HALF] if part["do"] == HIT else []
        if "days" in part:
            fields.append(moves.DAYS)
        elif part["do"] in RUNS_RULES or "ailment" in part:
            fields.append(CAUSE)
        return fields

    def _values(self) -> Values:
        part = self._part()
        values = {"target": self._one(), "half": "half" in part, "cause": self._entry.event.cause}
        return values | {name: part[name] for name in ("amount", "days", "cause") if name in part}

    def _result(self) -> Result | None:
        return self.party.result_of(self._entry.id, self._one()) if self._one() else None

    def _dice_view(self, result: Result) -> Html | None:
        boxes = []
        for at, (name, sides, face) in enumerate(result.answers[:_MOST_DICE]):
            label = capital(spoken(name)) + (f" (d{sides})" if sides else "")
            field = Number(label, low=0) if type(face) is int else Field(label)
            boxes.append(
                html(
                    '<form class="wb-fields wb-entry">{}{}</form>',
                    forms.control(f"{self.id}-{at}", field.but(name="face"), face),
                    button("Change", "die", at, "wb-primary", f"Change: {label}"),
                )
            )
        return forms.fold("Change a die", boxes, "wb-change") if boxes else None

    def on_whose(self, tap: Tap) -> None:
        self._whose, self._typed = tap.form["whose"], {}
        self.redraw()

    def on_to_log(self, _tap: Tap) -> None:
        self._log.return_to(self._entry.id)

    def on_values(self, tap: Tap) -> None:
        self._typed, were = forms.typed_values(self._fields(), tap.form), self._values()
        changes = {name: it for name, it in self._typed.items() if str(it) != str(were[name])}
        # Days pass for the party's own count too, even if it has only one member.
        self._propose("correct", self._whose if "days" in changes else self._one(), changes)

    def on_row(self, tap: Tap) -> None:
        position, _, row = tap.value.partition(" ")
        self._propose("correct", self._one(), {"row": (int(position), row or None)})

    def on_die(self, tap: Tap) -> None:
        self._propose("correct", self._one(), {"die": (int(tap.value), tap.form["face"])})

    def on_propose(self, tap: Tap) -> None:
        self._propose(tap.value, self._whose, {})

    def _propose(self, way: str, member: str, changes: Values) -> None:
        asked = {"event": self._entry.id, "member": member} | changes
        self.tracker.show(CorrectionPanel(self, way, asked))


def _tables_view(result: Result) -> list[Html]:
    """For each roll on a table, the other rows that its dice could have given."""
    folds = []
    for at, roll in enumerate([roll for roll in result.rolls() if roll.table]):
        assert roll.table
        keys = [key for key in roll.rows_in_reach() if key != roll.row]
        rows = [button(roll.table[key].name, "row", f"{at} {key}") for key in keys]
        title = f"Change the {roll.table.subject()} ({roll.table[roll.row].name})"
        folds.append(
            forms.fold(title, buttons(rows, button("Roll it again", "row", f"{at} ")), "wb-change")
        )
    return folds
