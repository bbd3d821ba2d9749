"""The body diagram. Marks as well as colour say how badly each part is hurt."""

from site_assets.widgets.html import Html, html
from woundlib.core.character import Character
from woundlib.core.text import listed, spoken

# Drawn facing us, so the character's right is on the left: x, y, width and height.
_PARTS = (
    ("head", 21, 1, 18, 18),
    ("torso", 17, 21, 26, 34),
    ("right_arm", 1, 21, 14, 36),
    ("left_arm", 45, 21, 14, 36),
    ("right_leg", 16, 57, 13, 42),
    ("left_leg", 31, 57, 13, 42),
)
_MARKS = ("", "m-4 2 8-4", "m-4-1 8-4m-8 10 8-4", "m-4-4 8 8m0-8-8 8")
_SCAR_MARK = "m0-6v12m-3-9h6m-6 6h6"
_GRADES = ("", "lightly hurt", "badly hurt", "gravely hurt")


def body_view(who: Character) -> Html:
    """One stroke for a light wound, two for a bad one, a cross for worse, stitches for a scar."""
    shapes, words = [], []
    for part, x, y, width, height in _PARTS:
        grade = max([0] + [wound.grade() for wound in who.wounds if wound.part() == part])
        scarred = not grade and bool([wound for wound in who.lasting if wound.part() == part])
        mark, corner = _SCAR_MARK if scarred else _MARKS[grade], 9 if part == "head" else 5
        shapes.append(
            f'<g class="wb-part-{"scar" if scarred else grade}">'
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}"/>'
            f'<path d="M{x + width / 2} {y + height / 2}{mark}"/></g>'
        )
        if grade or scarred:
            words.append(f"{spoken(part)} {'scarred' if scarred else _GRADES[grade]}")
    return html(
        '<svg class="wb-body" viewBox="0 0 60 100" role="img" aria-label="Body: {}">{}'
        '<text x="3" y="97">R</text><text x="49" y="97">L</text></svg>',
        listed(words) or "no one part is hurt",
        Html("".join(shapes)),
    )
