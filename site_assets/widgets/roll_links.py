"""Opens a link to a roll on a rule page."""

from woundlib.core.compat import TYPE_CHECKING, Sequence
from woundlib.links import envelope, rolls

if TYPE_CHECKING:
    from site_assets.widgets.roller import RollerWidget


def open_roll(text: str, first: "RollerWidget", rollers: Sequence["RollerWidget"]) -> None:
    """Show a roll in the roller that made it, or else in the page's `first`."""
    page = first.page
    # No earlier result may pass for that of a link that turns out to be damaged.
    first.clear()
    page.host.mark_rows([])
    kind, value = envelope.read(text)
    fragment = str(envelope.find(text))
    if page.forward(kind, value, fragment, first.rules.key):
        return
    shared = rolls.SharedRoll(value)
    # A roll from the tracker or the command line is of an action, which no roller plays.
    name = "" if shared.way == rolls.ACTION else shared.action
    maker = next((widget for widget in rollers if widget.roller.name == name), None)
    target = maker or first
    target.clear()
    if shared.result and maker:
        maker.profile.borrow(shared, maker.roller)
    elif shared.result:
        target.message = " ".join(shared.setting())
    target.present(shared.result, shared.report(), fragment)
    # More than the result, which the odds will push down when they arrive.
    page.reveal = target.id
