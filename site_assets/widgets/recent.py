"""A roller's last few results, kept as links so that a stray tap loses nothing."""

from site_assets.widgets.html import Html, button, html
from woundlib.core.compat import Any

_KEPT = 5


class RecentRolls:
    """[fragment, headline] for each roll, newest first. Whatever else was `saved` is dropped."""

    def __init__(self, saved: Any) -> None:
        rolls = saved if isinstance(saved, list) else []
        self.rolls = [
            roll
            for roll in rolls
            if isinstance(roll, list) and [type(part) for part in roll] == [str, str]
        ]

    def add(self, fragment: str, headline: str) -> None:
        """Note a roll, unless it only repeats the last."""
        if [[fragment, headline]] != self.rolls[:1]:
            self.rolls = [[fragment, headline]] + self.rolls[: _KEPT - 1]

    def view(self, showing: str) -> Html | None:
        """A button that taps `recall` for each roll but the one that is `showing`."""
        rolls, fragments = self.rolls[:], [fragment for fragment, _ in self.rolls]
        if showing in fragments:
            del rolls[fragments.index(showing)]
        items = [
            html("<li>{}</li>", button(headline, "recall", fragment, "wb-link"))
            for fragment, headline in rolls[: _KEPT - 1]
        ]
        if not items:
            return None
        return html('<div class="wb-recent"><p>Earlier</p><ul>{}</ul></div>', items)
