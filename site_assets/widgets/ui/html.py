"""HTML in which everything is text unless a template says otherwise."""

from woundlib.core.compat import Any, Sequence

_FIXED_PARTS: dict[str, list[str]] = {}


class Html:
    """Markup, and the `slots` inside it: (element id, Html) pairs that are drawn on their own."""

    def __init__(self, text: str = "", slots: Sequence[tuple[str, "Html"]] = ()) -> None:
        # Making a string is what MicroPython does slowest, so these are joined only when drawn.
        self.pieces = [text]
        self.slots = slots

    @property
    def text(self) -> str:
        """The markup, with its slots empty."""
        if len(self.pieces) > 1:
            self.pieces = ["".join(self.pieces)]
        return self.pieces[0]

    def whole(self) -> str:
        """The markup with every slot filled in."""
        text = self.text
        for id_, content in self.slots:
            opening = f' id="{id_}">'
            text = text.replace(opening, opening + content.whole(), 1)
        return text


def escape(text: str) -> str:
    """Text made safe for an element or a double-quoted attribute."""
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def html(template: str, *values: Any) -> Html:
    """Fill each `{}`. Html goes in as it is, a list item by item, and None or False not at all."""
    fixed = _FIXED_PARTS.get(template) or _FIXED_PARTS.setdefault(template, template.split("{}"))
    if len(values) != len(fixed) - 1:
        raise IndexError(template)
    slots: list[tuple[str, Html]] = []
    filled = Html(fixed[0], slots)
    parts = filled.pieces
    for position, value in enumerate(values, 1):
        if value is not None:
            _add(value, parts, slots)
        parts.append(fixed[position])
    return filled


def _add(value: Any, parts: list[str], slots: list[tuple[str, Html]]) -> None:
    kind = type(value)
    if kind is str:
        parts.append(escape(value))
    elif kind is Html:
        parts += value.pieces
        slots += value.slots
    elif kind is list:
        for item in value:
            _add(item, parts, slots)
    elif value is not None and value is not False:
        parts.append(escape(str(value)))


def slot(id_: str, content: Any = None, attributes: str = "", tag: str = "div") -> Html:
    """An element that stays in the page while its content is redrawn."""
    inner = content if type(content) is Html else html("{}", content)
    element = Html("<", [(id_, inner)])
    element.pieces += (tag, " ", attributes, ' id="', id_, '"></', tag, ">")
    return element


def when(condition: Any, markup: str) -> Html:
    """Fixed markup, such as an attribute, that is there only on some condition."""
    return Html(markup if condition else "")


def button(label: Any, do: str, value: Any = "", style: str = "", name: str = "") -> Html:
    """A button that taps `do` with `value`. `name` is its fuller name for a screen reader."""
    return html(
        '<button type="{}" class="wb-button {}" data-do="{}" data-value="{}"{}>{}</button>',
        "submit" if "wb-primary" in style else "button",
        style,
        do,
        value,
        html(' aria-label="{}"', name) if name else None,
        label,
    )


def buttons(*items: Any) -> Html:
    """A row of buttons that wraps."""
    return html('<div class="wb-buttons">{}</div>', list(items))


def own_words(text: str) -> Html:
    """A name or a note, kept from reordering the text around it if it runs right to left."""
    return html("<bdi>{}</bdi>", text)


def notice(text: Any, kind: str = "", more: Any = None) -> Html | None:
    """A message in a box, or nothing if there is no text."""
    return html('<div class="wb-notice {}"><p>{}</p>{}</div>', kind, text, more) if text else None
