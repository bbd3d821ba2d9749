"""The body diagram on a card."""

from site_assets.widgets.results.body import SCAR, figure_view
from site_assets.widgets.ui.html import Html
from woundlib.core.character import Character
from woundlib.core.impact import gravity_of


def body_view(who: Character) -> Html:
    """Each part's worst open wound, or else its scar."""
    parts: dict[str | None, int] = {wound.part(): SCAR for wound in who.lasting}
    for wound in who.wounds:
        parts[wound.part()] = max(parts.get(wound.part(), 0), gravity_of(wound))
    return figure_view(parts)
