"""Fetches the live table's code for a phone that is at one, or is about to be."""

from site_assets.widgets.page.host import LOAD_FAILED, Tap
from site_assets.widgets.tracker.exchange.round_panel import RoundPanel
from site_assets.widgets.tracker.tracker import Tracker
from woundlib.core.compat import Any, Callable
from woundlib.core.errors import RefusedError
from woundlib.links import envelope
from woundlib.party.texts import round_text

# How the keys of a table's state begin, and the kind of link that an invite is.
_STORED, _INVITE = "live.", "i"


def when_fetched(tracker: Tracker, then: Callable[[], None]) -> None:
    """Go on once any table's code is here, so that a player never sees the GM's screen."""
    if _is_at_a_table(tracker):
        tracker.page.host.load(["live"], lambda _: then())
    else:
        then()


def start(tracker: Tracker) -> None:
    """Take up any table that this phone is at."""
    if _is_at_a_table(tracker):
        _with_part(tracker, lambda _: None)


def open_link(tracker: Tracker, text: str) -> bool:
    """Open an invite."""
    is_invite = (envelope.find(text) or "")[3:4] == _INVITE
    if is_invite:
        _with_part(tracker, lambda part: part.open_invite(tracker, text))
    return is_invite


def on_go_live(tracker: Tracker, tap: Tap) -> None:
    _with_part(tracker, lambda part: part.on_go_live(tracker, tap))


def on_copy_round(tracker: Tracker, _tap: Tap) -> None:
    tracker.show(RoundPanel(tracker, round_text(tracker.storage.party)))


def on_hide(tracker: Tracker, tap: Tap) -> None:
    tracker.begin_at(tap.value)
    tracker.happen(lambda party: party.hide(tap.value, hidden=not party.member(tap.value).hidden))


def _is_at_a_table(tracker: Tracker) -> bool:
    return any(key.startswith(_STORED) for key in tracker.page.host.store.keys())  # noqa: SIM118


def _with_part(tracker: Tracker, then: Callable[[Any], None]) -> None:
    def go_on(loaded: bool) -> None:
        if not loaded:
            raise RefusedError(LOAD_FAILED.format("The live table"))
        from site_assets.widgets.live.taps import LivePart

        if not isinstance(tracker.parts[-1], LivePart):
            tracker.parts.append(LivePart(tracker))
        then(tracker.parts[-1])

    tracker.page.host.load(
        ["live"], lambda loaded: tracker.page.run(tracker, lambda: go_on(loaded))
    )
