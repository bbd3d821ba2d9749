"""The one character that this phone's owner plays: its mark, and the way to send it to the GM."""

from site_assets.widgets.tracker.exchange.share_panel import SharePanel
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui.html import Html, button, buttons
from woundlib.party import Member

_KEY = "my_character"


def find(tracker: Tracker) -> str:
    """The id of the reader's character, if they are in the open party."""
    id_ = tracker.page.recall(_KEY)
    return id_ if isinstance(id_, str) and id_ in tracker.storage.party.roster.by_id else ""


def mark(tracker: Tracker, member_id: str) -> None:
    """Make a member the reader's own, or with no id, nobody."""
    whose = member_id or find(tracker)
    remember(tracker, member_id)
    tracker.look_at(whose)


def remember(tracker: Tracker, member_id: str) -> None:
    """`mark`, without turning to them."""
    tracker.page.remember(_KEY, member_id)


def send(tracker: Tracker, member_id: str) -> None:
    """Send a member's link the quickest way that this phone has, and offer the other ways."""
    panel = SharePanel(tracker, member_id)
    panel.title = "Send to the GM"
    tracker.show(panel)
    panel.send()


def around_card(tracker: Tracker, member: Member) -> tuple[Html | None, Html | None]:
    """The buttons that go above and below a member's card."""
    if member.foe:
        label = "Show to the players" if member.hidden else "Hide from the players"
        return None, buttons(button(label, "hide", member.id, "wb-quiet"))
    mine = find(tracker)
    if member.id == mine:
        return (
            buttons(button("Send to the GM", "send_mine", mine, "wb-strong")),
            buttons(button("Not my character", "mark_mine", "", "wb-quiet")),
        )
    offer = buttons(button("This is my character", "mark_mine", member.id, "wb-quiet"))
    return None, None if mine else offer
