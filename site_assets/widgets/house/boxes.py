"""The form's controls: one `Box` for each value that house rules can change."""

from site_assets.widgets.house.views import put_back_button
from site_assets.widgets.printed.changes import as_written
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, html, notice, slot
from woundlib.core.compat import Any
from woundlib.core.fields import Field, Flag, Number, Text
from woundlib.core.ruleset import RuleSet
from woundlib.own.format.heading import CREDIT
from woundlib.own.house.changes import row_fields


class Box:
    """A `field` at a `place` in the document. Its default is the author's value."""

    def __init__(self, field: Field, value: Any, *place: str) -> None:
        self.field = field
        self.place = place + (field.name,)
        self.name = ".".join(self.place)
        self.text = value if isinstance(field, Flag) else forms.as_shown(value)

    def control(self, id_: str, typed: Any) -> Html:
        """The control, with the author's value beside it."""
        field, prefix = self.field, self.name[: -len(self.field.name)]
        if self.place[1:]:
            written = field.show(field.default) or "nothing"
            field = field.but(hint=f"As written: {written}")
        if isinstance(field, Text) and self.place[0] == "rows":
            field.lines = field.name != "name"
        return forms.control(id_, field, typed, prefix)

    def view(self, id_: str, typed: Any, reason: str, *, is_changed: bool) -> Html:
        """The control, the button that puts it back, and the `reason` that it was refused."""
        back = put_back_button(self.field.label, self.place) if is_changed or reason else None
        return html(
            '<div class="wb-value{}">{}{}{}</div>',
            " wb-short" if isinstance(self.field, Number) else "",
            slot(self.slot(id_), self.control(id_, typed)),
            slot(self.slot(id_) + "-back", back),
            slot(self.slot(id_) + "-why", notice(reason, "wb-error"), 'aria-live="assertive"'),
        )

    def slot(self, id_: str) -> str:
        """The id of the slot that holds the control."""
        return "-".join((id_, "box") + self.place)


def grouped_boxes(rules: RuleSet, switches: dict[str, Any]) -> list[tuple[str, list[Box]]]:
    """The switches and the named numbers, under their headings."""
    written, values = as_written(rules), rules.numbers.values()
    groups = [("Switches", [Box(it, switches[it.name], "switches") for it in written.switches])]
    for at, field in enumerate(written.numbers.FIELDS):
        heading = written.numbers.HEADINGS.get(field.name, "" if at else "Numbers")
        if heading:
            groups.append((heading, []))
        groups[-1][1].append(Box(field, values[field.name], "numbers"))
    return [group for group in groups if group[1]]


def credit_boxes(rules: RuleSet) -> list[Box]:
    """The name, the author, the source and the licence."""
    return [Box(field, (rules.document or {}).get(field.name, "")) for field in CREDIT]


def row_boxes(rules: RuleSet, chosen: str) -> list[Box]:
    """The words of the row that `row_chooser` gave."""
    for table in rules.tables:
        for row in table.rows:
            if chosen == f"{table.key} {row.key}":
                written = row_fields(as_written(rules).table(table.key)[row.key])
                return [
                    Box(field, now.default, "rows", table.key, str(row.key))
                    for field, now in zip(written, row_fields(row))
                ]
    return []


def row_chooser(id_: str, rules: RuleSet, chosen: str) -> Html:
    """A menu of every row, by table."""
    groups = []
    for table in rules.tables:
        options = [
            html(
                '<option value="{}"{}>{}</option>',
                key,
                " selected" if key == chosen else "",
                f"{row.band()} {row.name}".strip(),
            )
            for row in table.rows
            for key in [f"{table.key} {row.key}"]
        ]
        groups.append(html('<optgroup label="{}">{}</optgroup>', table.title, options))
    return html(
        '<div class="wb-field"><label for="{}-row">Row</label><select id="{}-row" name="row">'
        '<option value="">Choose…</option>{}</select></div>',
        id_,
        id_,
        groups,
    )
