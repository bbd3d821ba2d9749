"""The panel that adds a character, or several at once."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.panels.panel import Panel, form
from site_assets.widgets.tracker.panels.rule_choice import RuleChoice
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.tracker.views import my_character
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, html, notice, own_words
from woundlib.core.compat import Any, Values
from woundlib.core.errors import InputError, WoundError
from woundlib.core.fields import REQUIRED, Field, Number
from woundlib.core.text import listed
from woundlib.party.state.checks import NAME, NOTE
from woundlib.party.typed.sign_up import LINES, columns, read_characters

_MOST_PREVIEWED = 30


class AddPanel(Panel):
    """A form for one character, or a box that takes a line for each.

    Every score that has a default is in view, so that none is taken unseen. Opened for one
    who is dead, it adds their successor.
    """

    outlasts_others = True

    def __init__(self, tracker: Tracker, dead_id: str = "") -> None:
        super().__init__(tracker, dead_id)
        self.title = "Replace with…" if dead_id else "New character"
        self._choice = RuleChoice(tracker, self.redraw)
        self._is_several = False
        # All that has been typed, under any rules. A default that was left alone is not here.
        self._typed: Values = {}
        self._preview: Html | None = None

    def _scores(self) -> list[Field]:
        fields = self._choice.rules.fields
        if self._is_several:
            fields = tuple([it for it in fields if _has_default(it) or not it.folded])
            return [it for it in fields if it.default is not REQUIRED]
        return [it.but(folded=False) if _has_default(it) else it for it in fields]

    def _fields(self) -> list[Field]:
        if self._is_several:
            return [self._choice.field, LINES] + self._scores()
        return [NAME, self._choice.field] + self._scores() + [NOTE]

    def body(self) -> Html:
        if self._choice.is_fetching():
            return self._choice.waiting_view(self.id, self._choice.field)
        values = self._typed | {"rules": self._choice.rules.key}
        if not self._is_several:
            fields = forms.form_fields(self.id, self._fields(), values)
            other = button("Add several at once", "switch", style="wb-quiet")
            return form(
                fields, "Add to the party", "create", None if self.member_id else other, "typed"
            )
        scores = [it.but(hint="") for it in self._scores()]
        fields = html(
            "{}{}{}",
            forms.controls(self.id, [self._choice.field, LINES.but(hint=self._advice())], values),
            html('<p class="wb-hint">For anyone whose line does not say:</p>') if scores else None,
            forms.controls(self.id, scores, values),
        )
        other = button("Add just one", "switch", style="wb-quiet")
        return form(fields, "Add them all", "create_all", other, "typed")

    def _advice(self) -> str:
        rules = self._choice.rules
        order = columns(rules)
        given = [field for field in order if field.name in rules.sample]
        example = ", ".join([f"{field.label} {rules.sample[field.name]}" for field in given])
        return (
            f"Such as “Brin, {example}”, or rows pasted from a spreadsheet. "
            f"Numbers with no label or heading are read as {listed([it.label for it in order])}."
        )

    def live(self) -> Any:
        return self._preview if self._is_several else None

    def _take(self, tap: Tap) -> None:
        for field in self._fields():
            name = field.name
            typed = forms.typed_values([field], tap.form).get(name)
            if typed is None or typed == "":
                self._typed.pop(name, None)
            elif name in self._typed or str(typed) != str(field.default):
                self._typed[name] = typed

    def on_typed(self, tap: Tap) -> None:
        self._take(tap)
        self.on_chosen(tap)

    def on_chosen(self, tap: Tap) -> None:
        self._choice.choose(tap.form["rules"], self._read_lines)

    def on_switch(self, tap: Tap) -> None:
        self._take(tap)
        self._is_several = not self._is_several
        self.redraw()
        self.tracker.page.focus = f"{self.id}-{'lines' if self._is_several else 'name'}"
        self.tracker.page.reveal = self.id

    def on_create(self, tap: Tap) -> None:
        values = forms.typed_values(self._fields(), tap.form)
        values["rules"] = self._choice.rules
        tracker, dead = self.tracker, self.member_id
        if dead:
            member = tracker.happen(lambda party: party.replace(dead, **values))
            tracker.open_card("")
            if my_character.find(tracker) == dead:
                my_character.mark(tracker, member.id)
        else:
            member = tracker.happen(lambda party: party.add(**values))
        self.tracker.look_at(member.id)

    def on_create_all(self, tap: Tap) -> None:
        self._take(tap)
        rows = self._rows()
        added = self.tracker.happen(lambda party: party.add_many(rows))
        self.tracker.look_at(added[0].id)

    def _rows(self) -> list[Values]:
        rules = self._choice.rules
        common = {it.name: self._typed[it.name] for it in self._scores() if it.name in self._typed}
        rows = read_characters(self._typed.get("lines", ""), rules, self._choice.others())
        return [common | row if row["rules"] is rules else row for row in rows]

    def _read_lines(self) -> None:
        """Show how the lines are understood, so that a column out of place is seen in time."""
        self._preview = None
        if self._is_several and self._typed.get("lines", "").strip():
            try:
                items = [_row_view(row) for row in self._rows()[:_MOST_PREVIEWED]]
                self._preview = html('<h4>Read as</h4><ul class="wb-listing">{}</ul>', items)
            except WoundError as error:
                self._preview = notice(error.for_players())


def _has_default(field: Field) -> bool:
    return isinstance(field, Number) and field.default is not None


def _row_view(row: Values) -> Html:
    rules, aside = row["rules"], own_words(row["note"])
    try:
        given = {field.name: row[field.name] for field in rules.fields if field.name in row}
        shown = [it for it in rules.fields if it.name in given or _has_default(it)]
        values = rules.character(given).values()
        told: Any = forms.summary([field.but(folded=False) for field in shown], values)
    except InputError as error:
        told, aside = None, html('<p class="wb-danger">{}</p>', error.for_players())
    return html(
        '<li><div><b>{}</b> <small>{}</small><p class="wb-scores">{}</p>{}</div></li>',
        own_words(row["name"]),
        rules.name,
        told,
        aside,
    )
