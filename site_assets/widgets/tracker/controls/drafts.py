"""Keeps what was typed into a panel that Back has closed, for when it is next opened."""

from site_assets.widgets.tracker.controls.surface import Surface
from woundlib.core.compat import Any, Values
from woundlib.party import Party


class Drafts:
    """Each is a panel, its member or party as they then were, and its controls' values."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[Any, Any, Values]] = {}
        self._to_retype: tuple[str, Values] | None = None

    def keep(self, panel: Any, party: Party, surface: Surface) -> None:
        """Take what a panel holds, just before it closes."""
        typed = surface.typed(f"{panel.id}-body")
        if typed and panel.keeps_draft:
            self._kept[_key(panel)] = (panel, _subject(panel, party), typed)

    def resumed(self, panel: Any, party: Party) -> Any:
        """The panel to open: this new one, or the one that it was, if its subject is unchanged."""
        old, subject, typed = self._kept.pop(_key(panel), (None, None, {}))
        if not (old and (old.is_remade or subject is _subject(old, party))):
            return panel
        self._to_retype = (f"{panel.id}-body", typed)
        return panel if old.is_remade else old

    def retype(self, surface: Surface) -> None:
        """Fill in a panel that has just been resumed and drawn."""
        if self._to_retype:
            surface.retype(*self._to_retype)
        self._to_retype = None


def _key(panel: Any) -> str:
    return f"{type(panel).__name__} {panel.member_id} {panel.title}"


def _subject(panel: Any, party: Party) -> Any:
    return party.roster.by_id.get(panel.member_id) or party
