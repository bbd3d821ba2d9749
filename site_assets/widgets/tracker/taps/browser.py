"""What the browser sends the tracker: Back, Escape, printing and a change of width."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.taps import waiting
from site_assets.widgets.tracker.tracker import Tracker


def start(tracker: Tracker) -> None:
    """Begin to listen, and keep the screen awake if it was so last time."""
    page = tracker.page
    tracker.surface = page.host.surface(page, tracker.id) or tracker.surface
    tracker.stays_awake = page.recall("awake") is True
    tracker.surface.stay_awake(on=tracker.stays_awake)
    page.after_draw.append(lambda *_: tracker.drafts.retype(tracker.surface))


def on_go_back(tracker: Tracker, _tap: Tap) -> None:
    if tracker.panel:
        tracker.put_panel_aside()
    elif tracker.task:
        waiting.go_back(tracker, tracker.task)
    else:
        tracker.surface.leave()


def on_escape(tracker: Tracker, _tap: Tap) -> None:
    if tracker.panel:
        tracker.put_panel_aside()
    elif tracker.task:
        waiting.put_aside(tracker, tracker.task)
    elif tracker.opened:
        tracker.look_at(tracker.opened)
        tracker.open_card("")


def on_printing(tracker: Tracker, tap: Tap) -> None:
    tracker.printing = bool(tap.value)


def on_awake(tracker: Tracker, tap: Tap) -> None:
    tracker.stays_awake = tap.form["awake"]
    tracker.page.remember("awake", tracker.stays_awake)
    tracker.surface.stay_awake(on=tracker.stays_awake)
