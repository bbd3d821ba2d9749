"""The drawing of a body. Marks, and not colour alone, say how badly each part is hurt."""

from site_assets.widgets.ui.html import Html, html
from woundlib.core.compat import Any
from woundlib.core.impact import DEATH, MAIMING
from woundlib.core.text import listed, spoken

SCAR = -1
_ARM = "M22 27q-7 0-9 8L8 52 3 66l-2 7 3 4 4-3 1-7 7-13 5-13z"
_LEG = "M23 64l-2 25 1 7 1 15-6 5v2h12l1-7 2-21 2-17z"
_MIRRORED = ' transform="matrix(-1 0 0 1 70 0)"'
# The body faces us, so its right is on the left. Each part has an outline, and a place for a mark.
_PARTS = (
    ("right_leg", _LEG, "", 26, 90),
    ("left_leg", _LEG, _MIRRORED, 44, 90),
    ("right_arm", _ARM, "", 13, 49),
    ("left_arm", _ARM, _MIRRORED, 57, 49),
    ("torso", "M31 23h8l8 4 1 14-3 12 2 9-12 9-12-9 2-9-3-12 1-14z", "", 35, 43),
    ("head", "M35 2c12 0 10 13 7 16q-7 8-14 0C25 15 23 2 35 2z", "", 35, 12),
)
_BURST = "m0-13 3 7 7-4-3 7 7 3-7 3 3 7-7-3-3 7-3-7-7 3 3-7-7-3 7-3-3-7 7 4z"
_CROSS = "m-3-3 6 6m0-6-6 6"
_MARKS = {
    SCAR: ("scarred", "m0-6v12m-3-9h6m-6 6h6"),
    1: ("hurt", "m-5 3 10-6"),
    2: ("badly hurt", "m-5 0 10-6m-10 12 10-6"),
    3: ("gravely hurt", "m-5-2 10-6m-10 11 10-6m-10 11 10-6"),
    MAIMING: ("maimed", _CROSS),
    DEATH: ("mortally hurt", _CROSS),
}


def figure_view(parts: dict[Any, int]) -> Html:
    """A body whose `parts` each have a gravity, or `SCAR`: strokes for a wound, then a burst."""
    shapes, marks, words = [], [], []
    for part, outline, placing, x, y in _PARTS:
        gravity = parts.get(part, 0)
        shapes.append(f'<path class="wb-limb" data-hurt="{gravity}" d="{outline}"{placing}/>')
        if gravity:
            state, mark = _MARKS[gravity]
            if gravity >= MAIMING:
                marks.append(f'<path class="wb-burst" d="M{x} {y}{_BURST}"/>')
            marks.append(f'<path class="wb-cut" data-hurt="{gravity}" d="M{x} {y}{mark}"/>')
            words.append(f"{spoken(part)} {state}")
    return html(
        '<svg class="wb-figure" viewBox="-2 -2 74 122" role="img" aria-label="Body: {}">{}</svg>',
        listed(words) or "no one part is hurt",
        Html("".join(shapes + marks)),
    )
