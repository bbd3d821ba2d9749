"""The form's rows, one for each kind of foe and each character, as they were typed."""

from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, html
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.fields import Field, read_fields
from woundlib.core.reading import named
from woundlib.trial.lineup import Foe, HitChance


class Percent(HitChance):
    """In a form, a bare number is a percentage unless it is a fraction such as 0.4."""

    def parse(self, raw: Any) -> int:
        text = str(raw).strip()
        is_fraction = text[:2] in ("0.", "0,") or text[:1] in (".", ",")
        return super().parse(raw if is_fraction or not text or "%" in text else text + "%")


def for_form(fields: Sequence[Field]) -> list[Field]:
    """A record's fields, with its chance to hit read as a percentage."""
    return [
        Percent(it.label, it.default).but(name=it.name) if isinstance(it, HitChance) else it
        for it in fields
    ]


FOE_FIELDS = for_form(Foe.FIELDS)


class Rows:
    """`typed` has what each row's controls hold. Their names start with `prefix`."""

    def __init__(self, prefix: str, noun: str, fields: Sequence[Field]) -> None:
        self.prefix = prefix
        self.typed: list[Values] = []
        self._noun = noun
        self._fields = fields

    def add(self, values: Values) -> None:
        """Add a row that shows clean values."""
        self.typed.append({it.name: it.dump(values[it.name]) for it in self._fields})

    def take(self, form: Values) -> None:
        """Note what the form holds."""
        for at, row in enumerate(self.typed):
            row.update(forms.typed_values(self._fields, form, f"{self.prefix}{at}."))

    def read(self, titles: Sequence[str] = ()) -> list[Values]:
        """Each row's clean values, or an InputError that names the row."""
        return [
            named(self._title(at, titles), read_fields, self._fields, row)
            for at, row in enumerate(self.typed)
        ]

    def view(self, id_: str, do: str, titles: Sequence[str] = ()) -> list[Html]:
        """The rows. With no `titles` they are numbered, and each has a button that removes it."""
        rows = []
        for at, row in enumerate(self.typed):
            title, remove = self._title(at, titles), None
            if not titles and len(self.typed) > 1:
                remove = button(
                    "Remove", do, f"remove {self.prefix} {at}", "wb-quiet", f"Remove {title}"
                )
            controls = forms.controls(id_, self._fields, row, f"{self.prefix}{at}.")
            markup = '<fieldset class="wb-fighter"><legend dir="auto">{}</legend>{}{}</fieldset>'
            rows.append(html(markup, title, controls, remove))
        return rows

    def _title(self, at: int, titles: Sequence[str]) -> str:
        return titles[at] if titles else f"{self._noun} {at + 1}"
