"""Forms, made from the fields that woundlib declares."""

from site_assets.widgets.ui.html import Html, html, when
from woundlib.core.compat import Any, Iterable, Sequence, Values
from woundlib.core.fields import REQUIRED, Field, Flag, Number, Option, Options, Shares, Text
from woundlib.core.text import number, signed

_MOST_LISTED = 9


def controls(id_: str, fields: Iterable[Field], values: Values, prefix: str = "") -> Html:
    """A control for each field."""
    items = [control(id_, field, value_of(field, values), prefix) for field in fields]
    return html('<div class="wb-fields">{}</div>', items) if items else Html()


def value_of(field: Field, values: Values) -> Any:
    """A field's entry in `values`, or else its default."""
    return values.get(field.name, None if field.default is REQUIRED else field.default)


def form_fields(id_: str, fields: Sequence[Field], values: Values, more: str = "More") -> Html:
    """Controls for the fields, with those that are `folded` behind a summary."""
    folded = [field for field in fields if field.folded]
    front = controls(id_, [field for field in fields if not field.folded], values)
    if not folded:
        return front
    return html("{}{}", front, fold(more, controls(id_, folded, values)))


def fold(summary: Any, content: Any, style: str = "", *, is_open: bool = False) -> Html:
    """Content that opens on a tap."""
    return html(
        '<details class="wb-fold {}"{}><summary>{}</summary>{}</details>',
        style,
        when(is_open, " open"),
        summary,
        content,
    )


def control(id_: str, field: Field, value: Any, prefix: str = "") -> Html:
    """One labelled control. `value` is clean, or else just what somebody typed."""
    name = prefix + field.name
    id_ = f"{id_}-{name.replace('.', '-')}"
    if isinstance(field, Flag):
        return checkbox(id_, name, field.label, value is True, field.hint)
    if isinstance(field, Options):
        boxes = [
            checkbox(f"{id_}-{key}", f"{name}.{key}", Option.show(field, key), key in (value or ()))
            for key in field.options
        ]
        return _group(field, html('<div class="wb-fields">{}</div>', boxes))
    if isinstance(field, Shares):
        return _group(field, controls(id_, field.parts, value or {}, name + "."))
    is_named = isinstance(field, Number) and field.labels
    wide = isinstance(field, Text) or is_named or len(field.hint) > 40
    described = html(' aria-describedby="{}-hint"', id_) if field.hint else None
    attributes = html('id="{}" name="{}"{}', id_, name, described)
    return html(
        '<div class="wb-field{}"><label for="{}">{}</label>{}{}</div>',
        " wb-wide" if wide else "",
        id_,
        field.label,
        _input(field, attributes, value),
        html('<small id="{}-hint">{}</small>', id_, field.hint) if field.hint else None,
    )


def checkbox(id_: str, name: str, label: str, checked: bool, hint: str = "", do: str = "") -> Html:
    """A checkbox whose whole label is the target. With `do`, changing it is a tap."""
    return html(
        '<label class="wb-check{}"><input type="checkbox" id="{}" name="{}"{}{}>'
        "<span>{}{}</span></label>",
        " wb-wide" if len(label) > 20 or hint else "",
        id_,
        name,
        when(checked, " checked"),
        html(' data-change="{}"', do) if do else None,
        label,
        html("<small>{}</small>", hint) if hint else None,
    )


def _group(field: Field, content: Html) -> Html:
    return html('<fieldset class="wb-wide"><legend>{}</legend>{}</fieldset>', field.label, content)


def _input(field: Field, attributes: Html, value: Any) -> Html:
    text = "" if value is None else str(value)
    if isinstance(field, Option):
        choices = [(str(key), field.show(key)) for key in field.options]
        if field.default is None or value is None:
            blank = field.labels.get(None) or ("None" if field.default is None else "Choose…")
            choices.insert(0, ("", blank))
        return _select(attributes, choices, text)
    if isinstance(field, Number):
        return _number_input(field, attributes, as_shown(value))
    if isinstance(field, Text):
        if field.lines:
            # A parser drops a line break that comes straight after the opening tag.
            return html('<textarea {} rows="3" dir="auto">\n{}</textarea>', attributes, text)
        return html('<input {} value="{}" dir="auto" autocomplete="off">', attributes, text)
    return html(
        '<input {} value="{}" autocomplete="off" autocapitalize="off" spellcheck="false">',
        attributes,
        text,
    )


def _number_input(field: Number, attributes: Html, text: str) -> Html:
    if field.labels:
        return _select(
            attributes, [(number(n), field.labels[n]) for n in sorted(field.labels)], text
        )
    if field.high - field.low < _MOST_LISTED and field.default not in (None, REQUIRED):
        show = signed if field.low <= 0 < field.high else number
        numbers = range(field.low, field.high + 1)
        return _select(attributes, [(number(n), show(n) if n else "0") for n in numbers], text)
    box = html(
        '<input {} value="{}" inputmode="numeric" autocomplete="off">',
        attributes,
        text,
    )
    if field.low >= 0:
        return box
    # A phone's number pad may have no minus key.
    return html(
        '<div class="wb-signed">{}<button type="button" class="wb-button" data-do="sign" '
        'aria-label="Plus or minus">±</button></div>',
        box,
    )


def _select(attributes: Html, choices: Sequence[tuple[str, str]], chosen: str) -> Html:
    options = [
        html('<option value="{}"{}>{}</option>', key, when(key == chosen, " selected"), label)
        for key, label in choices
    ]
    return html("<select {}>{}</select>", attributes, options)


def as_shown(value: Any) -> str:
    """A value as its control shows it."""
    return "" if value is None else number(value) if type(value) is int else str(value)


def typed_values(fields: Iterable[Field], form: Values, prefix: str = "") -> Values:
    """What a form holds for these fields, still unchecked. An optional one left empty is None."""
    values: Values = {}
    for field in fields:
        name = prefix + field.name
        if isinstance(field, Options):
            values[field.name] = [key for key in field.options if form.get(f"{name}.{key}")]
        elif isinstance(field, Shares):
            values[field.name] = typed_values(field.parts, form, name + ".")
        elif name in form:
            empty = isinstance(form[name], str) and not form[name].strip()
            values[field.name] = None if empty and field.default is None else form[name]
    return values


def summary(fields: Iterable[Field], values: Values) -> list[Html]:
    """The fields' values in a few words each, leaving out what is unset or switched off."""
    parts = []
    for field in fields:
        value = values.get(field.name, field.default)
        if value is None or value is False or (field.folded and str(value) == str(field.default)):
            continue
        if isinstance(field, Option):
            shown = [field.show(key) for key in field.options if str(key) == str(value)]
        elif isinstance(field, Number) and field.labels:
            shown = [label for key, label in field.labels.items() if number(key) == as_shown(value)]
        else:
            shown = [] if value is True else [as_shown(value)]
        parts.append(html("<span>{} <b>{}</b></span> ", field.label, shown))
    return parts
