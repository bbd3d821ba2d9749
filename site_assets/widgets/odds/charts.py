"""SVG charts of cases that run from best to worst.

Widths are percentages and heights are pixels, so a chart stretches to any screen while its text
keeps its size. Each tone has a pattern as well as a colour.
"""

from site_assets.widgets.ui.html import Html, html
from woundlib.core.compat import Any, Sequence
from woundlib.core.text import capital
from woundlib.odds import Chance

_TONES = {1: (0,), 2: (0, 3), 3: (0, 2, 3), 4: (0, 1, 2, 3)}
_PATTERNS = (
    '<defs><pattern id="{}-1" width="6" height="6" patternUnits="userSpaceOnUse">'
    '<rect class="wb-tone-1" width="6" height="6"/><circle class="wb-hatch" cx="3" cy="3" r="1"/>'
    '</pattern><pattern id="{}-2" width="5" height="5" patternUnits="userSpaceOnUse" '
    'patternTransform="rotate(45)"><rect class="wb-tone-2" width="5" height="5"/>'
    '<rect class="wb-hatch" width="1.5" height="5"/></pattern></defs>'
)
_RECT = '<rect x="{}" y="{}" width="{}" height="{}" {}/>'
_FIGURES = '<text x="100%" y="{}" text-anchor="end">{}</text>'
# Lengths are in thousandths of a bar. The least length keeps a small chance visible.
_WHOLE = 1000
_THINNEST = 10
_LINE, _BAR, _GAP = 18, 18, 14
_PLOT = _WHOLE // 10
_MOST_TICKS = 4
_RAREST_SHOWN = 1000
_LONGEST_LABEL = 32


def rough(chance: Chance) -> str:
    """A chance at a glance. One that is too rare to matter at the table has no exact figure."""
    is_tiny = chance.ways and chance.ways * _RAREST_SHOWN < chance.total
    return "under 0.1%" if is_tiny and "%" not in str(chance) else str(chance)


def meters(id_: str, title: str, rows: Sequence[tuple[str, Chance]]) -> Html:
    """A bar for each (label, chance), filled from the left."""
    parts, pitch = [], _LINE + _BAR + _GAP // 2
    for position, (label, chance) in enumerate(rows):
        top, length = position * pitch + _LINE, max(chance.scaled(_WHOLE), _THINNEST)
        parts += [
            html('<text class="wb-label" y="{}">{}</text>', top - 5, label),
            html(_FIGURES, top - 5, chance),
            html(_RECT, 0, top, "100%", _BAR, Html('class="wb-plot"')),
        ]
        if chance:
            parts.append(html(_RECT, 0, top, _percent(length), _BAR, Html('class="wb-tone-3"')))
    return _svg(id_, title, len(rows) * pitch - _GAP // 2 + 2, parts)


def bars(
    id_: str, title: str, names: Sequence[str], rows: Sequence[tuple[str, Sequence[Chance]]]
) -> Html:
    """A stacked bar for each (label, chances), with its chances written by it once it has any."""
    fills, parts = _fills(id_, len(names)), []
    # With two cases, the second chance follows from the first.
    has_footing = len(names) > 2
    pitch = _LINE + _BAR + _GAP + (_LINE if has_footing else 0)
    for position, (label, chances) in enumerate(rows):
        top = position * pitch + _LINE
        parts.append(html('<text class="wb-label" y="{}">{}</text>', top - 5, _short(label)))
        if not chances:
            parts.append(html(_RECT, 0, top, "100%", _BAR, Html('class="wb-plot"')))
            continue
        figures = [f"{name} {rough(chance)}" for name, chance in zip(names, chances)]
        parts.append(html(_FIGURES, top - 5, figures[-1 if has_footing else 0]))
        parts += [
            html(_RECT, _percent(start), top, _percent(length), _BAR, fill)
            for fill, (start, length) in zip(fills, _spans(chances))
            if length
        ]
        rest = [figure for figure, chance in zip(figures[:-1], chances) if chance][::-1]
        if rest and has_footing:
            parts.append(html(_FIGURES, top + _BAR + 14, " · ".join(rest)))
    return _svg(id_, title, max(0, len(rows) * pitch - _GAP) + 2, parts)


def columns(id_: str, title: str, steps: Sequence[Sequence[Chance]], length: int) -> Html:
    """A stacked column for each of the `length` steps that is known so far, the worst lowest."""
    parts = [html('<rect class="wb-plot" width="100%" height="{}"/>', _PLOT)]
    width = _percent(_WHOLE // length)
    fills = _fills(id_, len(steps[0])) if steps else []
    for position, chances in enumerate(steps):
        left = _percent(position * _WHOLE // length)
        # These are many, and hold only numbers, so they skip the escaping.
        parts += [
            Html(_RECT.format(left, _tenths(start), width, _tenths(height), fill.text))
            for fill, (start, height) in zip(fills, _spans(chances))
            if height
        ]
    every = -(-length // _MOST_TICKS)
    for tick in range(length, 0, -every):
        middle = _percent((2 * tick - 1) * _WHOLE // (2 * length))
        text = '<text x="{}" y="{}" text-anchor="middle">{}</text>'
        parts.append(html(text, middle, _PLOT + 15, tick))
    return _svg(id_, title, _PLOT + _LINE, parts)


def legend(id_: str, names: Sequence[str]) -> Html:
    """The key to the chart with that id, whose patterns it borrows."""
    item = (
        '<li><svg width="14" height="14" aria-hidden="true"><rect width="14" height="14" {}/></svg>'
        "{}</li>"
    )
    items = [html(item, fill, capital(name)) for fill, name in zip(_fills(id_, len(names)), names)]
    return html('<ul class="wb-legend">{}</ul>', items)


def numbers(caption: str, head: Sequence[Any], rows: Sequence[Sequence[Any]]) -> Html:
    """A table, in which each row begins with its own heading."""
    return html(
        '<div class="wb-scrolls" role="group" aria-label="{}" tabindex="0">'
        '<table class="wb-numbers"><caption>{}</caption><thead><tr>{}</tr></thead>'
        "<tbody>{}</tbody></table></div>",
        caption,
        caption,
        [html('<th scope="col">{}</th>', capital(name)) for name in head],
        [
            html(
                '<tr><th scope="row">{}</th>{}</tr>',
                capital(str(row[0])),
                [html("<td>{}</td>", cell) for cell in row[1:]],
            )
            for row in rows
        ],
    )


def _short(label: str) -> str:
    """A label in a chart cannot wrap, and a group may choose a long name."""
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"


def _svg(id_: str, title: str, height: int, parts: list[Html]) -> Html:
    return html(
        '<svg class="wb-chart" width="100%" height="{}" role="img" aria-label="{}">{}{}</svg>',
        height,
        title,
        html(_PATTERNS, id_, id_),
        parts,
    )


def _fills(id_: str, count: int) -> list[Html]:
    tones = _TONES.get(count) or [position % 4 for position in range(count)]
    return [
        html('fill="url(#{}-{})"', id_, tone)
        if tone in (1, 2)
        else html('class="wb-tone-{}"', tone)
        for tone in tones
    ]


def _spans(chances: Sequence[Chance]) -> list[tuple[int, int]]:
    """Where each case starts, and its length."""
    lengths = [max(chance.scaled(_WHOLE), _THINNEST) if chance else 0 for chance in chances]
    lengths[lengths.index(max(lengths))] += _WHOLE - sum(lengths)
    return [(sum(lengths[:position]), length) for position, length in enumerate(lengths)]


def _tenths(value: int) -> str:
    return f"{value // 10}.{value % 10}"


def _percent(thousandths: int) -> str:
    return _tenths(thousandths) + "%"
