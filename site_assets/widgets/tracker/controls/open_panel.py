"""What the tracker needs of the panel that is open. `panels/panel.py` builds on it."""

from site_assets.widgets.ui.html import Html
from woundlib.core.compat import Any


class OpenPanel:
    """It opens in the pane of the member with `member_id`, or with none, in the party's."""

    id: str
    member_id: str
    # Whether focus goes to its first control, and not to its title.
    is_form = True
    # Whether Back keeps the panel, with what was typed, for the next time that it is opened.
    keeps_draft = True
    # Whether a kept panel is made afresh for the party as it stands, with its typing put back.
    is_remade = False
    # Whether it is kept when another panel takes its place, too.
    outlasts_others = False

    def view(self, error: Html | None) -> Html:
        """The whole panel."""
        raise NotImplementedError

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        """As for a widget."""
        return []
