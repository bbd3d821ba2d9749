"""What merging has left for a person to settle. It stays above the list until somebody does."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.exchange.merge_view import versions_view
from site_assets.widgets.tracker.places import PARTY_PANE
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.tracker.views.log_entry import when_and_why
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words
from woundlib.core.compat import Callable
from woundlib.core.errors import RefusedError
from woundlib.party import Conflict, Member, Party
from woundlib.party.telling.log import LogEntry

_SETTLED = "That has been settled already."


def notices(tracker: Tracker) -> list[Html | None]:
    """Each conflict, and each blow that may have been entered twice."""
    party = tracker.storage.party
    # A preview in the party's pane offers the same choices.
    if tracker.panel and not tracker.panel.member_id:
        return []
    # Wording a conflict plays its other side, which is too slow to do on every redraw.
    made_for, views = tracker.page.shared.get("disputes", (None, []))
    if made_for is not party.timeline:
        views = [_conflict_view(tracker.id, at, it) for at, it in enumerate(party.conflicts)]
        views += [_double_view(member, entry) for member, entry in party.doubles]
        tracker.page.shared["disputes"] = (party.timeline, views)
    return list(views)


def _conflict_view(id_: str, position: int, conflict: Conflict) -> Html | None:
    versions = versions_view(f"{id_}-conflict-{position}", conflict, "settle")
    return notice(
        "Two phones changed the same thing. Yours stays until somebody chooses.",
        "",
        html('<div class="wb-versions">{}</div>', versions),
    )


def _double_view(member: Member, entry: LogEntry) -> Html | None:
    value, name = f"{entry.id} {member.id}", member.name
    amount = entry.entry.part(member.id).get("amount", "")
    if entry.entry.outcomes[member.id].double:
        asks, drop = "Two phones entered {} for {}. Was it one blow?", "Drop one"
    else:
        asks, drop = "Two phones moved one blow of {} to different targets. Was it {}'s?", "No"
    choices = buttons(
        button(drop, "drop_double", value, "", f"{drop}: {name}"),
        button("Both are right", "keep_double", value, "", f"Both are right: {name}"),
    )
    return notice(html(asks, amount, own_words(name)), "", [when_and_why(entry), choices])


def on_settle(tracker: Tracker, tap: Tap) -> None:
    side, item = tap.value.split(" ", 1)

    def settle(party: Party) -> None:
        conflicts = [conflict for conflict in party.conflicts if conflict.item == item]
        if not conflicts:
            raise RefusedError(_SETTLED)
        party.settle(conflicts[0], side)

    _happen(tracker, settle)


def on_drop_double(tracker: Tracker, tap: Tap) -> None:
    _happen(tracker, lambda party: party.strike(*_double(party, tap)))


def on_keep_double(tracker: Tracker, tap: Tap) -> None:
    _happen(tracker, lambda party: party.reinstate(*_double(party, tap)))


def _double(party: Party, tap: Tap) -> list[str]:
    if tap.value not in [f"{entry.id} {member.id}" for member, entry in party.doubles]:
        raise RefusedError(_SETTLED)
    return tap.value.split()


def _happen(tracker: Tracker, event: Callable[[Party], None]) -> None:
    tracker.turn_to(PARTY_PANE)
    tracker.happen(event)
    if not tracker.task:
        tracker.look_at(PARTY_PANE)
