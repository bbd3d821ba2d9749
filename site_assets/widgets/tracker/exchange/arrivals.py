"""Has a link or a file wait its turn while a party has a question to answer."""

from site_assets.widgets.tracker.state import TrackerState
from site_assets.widgets.ui.html import Html, notice
from woundlib.core.compat import Any, Callable, Sequence


def in_turn(tracker: TrackerState, show: Callable[[], None], party_ids: Sequence[str] = ()) -> None:
    """Open a panel now, or once the open party and those that it would change are idle."""
    storage, page = tracker.storage, tracker.page
    parties = [storage.party] + [storage.shelf.party(id_) for id_ in party_ids]
    busy = next((party for party in parties if party and party.task), None)
    if busy is None:
        show()
        return

    def is_free() -> bool:
        return bool(storage.arrivals) and not (tracker.panel or storage.party.task)

    def watch(*_: Any) -> None:
        if is_free():
            page.later(take_turn)

    def take_turn() -> None:
        if is_free():
            arrival = storage.arrivals.pop(0)
            if not storage.arrivals and watch in page.after_draw:
                page.after_draw.remove(watch)
            page.run(tracker, arrival)

    if not storage.arrivals:
        page.after_draw.append(watch)
    storage.arrivals.append(lambda: in_turn(tracker, show, party_ids))
    storage.open(busy)
    tracker.panel = None
    tracker.attend_to_task()


def waiting_view(tracker: TrackerState) -> Html | None:
    """Says that something is waiting."""
    is_waiting = tracker.storage.arrivals and tracker.storage.party.task
    return notice(bool(is_waiting) and "What you opened will show once this question is settled.")
