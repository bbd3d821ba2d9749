"""The rolls that were made on this device, kept so that a stray tap or a reload loses nothing."""

from site_assets.widgets.ui.html import Html, button, html
from woundlib.core.compat import Any, Values

_LISTED = 5
# Back can return to a roll long after it has left the list.
_RECOGNISED = 60
# The end of a link is its checksum.
_END = 8


class RecentRolls:
    """What a rule page saved of its rolls. Anything in `saved` of another shape is dropped.

    `unfinished` holds, by roller, a roll that is waiting for a real die.
    """

    def __init__(self, saved: Values) -> None:
        self._listed = as_dict(saved.get("recent"))
        self._own = _pairs(saved.get("own"))
        self.unfinished = as_dict(saved.get("unfinished"))

    def dump(self) -> Values:
        """What to save."""
        return {"recent": self._listed, "own": self._own, "unfinished": self.unfinished}

    def add(self, roller: str, fragment: str, headline: str) -> None:
        """List a roll, unless it only repeats the last."""
        rolls = _pairs(self._listed.get(roller))
        if [[fragment, headline]] != rolls[:1]:
            self._listed[roller] = [[fragment, headline]] + rolls[: _LISTED - 1]

    def claim(self, fragment: str, member_key: str) -> None:
        """Note that a roll was made for one of the reader's own characters."""
        self._own = [[fragment[-_END:], member_key]] + self._own[: _RECOGNISED - 1]

    def rolled_for(self, fragment: str) -> str | None:
        """The party member's key, "" for the sample, or None if the roll is somebody else's."""
        return next((key for end, key in self._own if end == fragment[-_END:]), None)

    def view(self, roller: str, showing: str) -> Html | None:
        """A button that taps `recall` for each roll but the one that is `showing`."""
        rolls = _pairs(self._listed.get(roller))
        fragments = [fragment for fragment, _ in rolls]
        if showing in fragments:
            del rolls[fragments.index(showing)]
        items = [
            html("<li>{}</li>", button(headline, "recall", fragment, "wb-link"))
            for fragment, headline in rolls
        ]
        if not items:
            return None
        return html('<div class="wb-recent"><p>Earlier</p><ul>{}</ul></div>', items)


def as_dict(saved: Any) -> Values:
    """What was saved, or an empty dict if it is anything else."""
    return saved if isinstance(saved, dict) else {}


def _pairs(saved: Any) -> list[list[str]]:
    items = saved if isinstance(saved, list) else []
    return [it for it in items if isinstance(it, list) and [type(p) for p in it] == [str, str]]
