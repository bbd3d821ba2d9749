"""Where the reader's attention goes after an event: which card opens, and what comes into view."""

from site_assets.widgets.tracker.places import BAR, PARTY_PANE
from site_assets.widgets.tracker.tracker import Tracker
from woundlib.core.compat import Sequence
from woundlib.core.report import Report
from woundlib.party.telling.reports import MemberReport


def present(tracker: Tracker, *, is_new: bool, focus_goes: bool) -> None:
    """Show the latest event where it was tapped. Focus moves if the control that had it goes."""
    page, place, latest = tracker.page, tracker.place, tracker.storage.party.latest
    tracker.events += 1
    if is_new and latest and latest.entry.event.about.get("move", "round") != "round":
        tracker.summary = latest
        tracker.open_card("")
        page.focus = page.reveal = f"{tracker.id}-summary"
        return
    reports = latest.reports if latest else []
    if place not in (PARTY_PANE, BAR):
        page.focus = f"m-{place}-name" if focus_goes else ""
        own = [report for report in reports if report.member == place]
        # A bare change of HP is told in the row, which leaves the list in view.
        if own and tracker.opened != place:
            tracker.open_card(place if _needs_reading(own[0]) else "")
        page.reveal = f"m-{place}-result" if own and tracker.opened == place else f"m-{place}"
        page.keep = f"m-{place}"
    else:
        page.focus = f"{tracker.id}-news" if focus_goes else ""
        if focus_goes and place == PARTY_PANE:
            _show_rows(tracker, [report.member for report in reports])
        _show_any_death(tracker, reports)


def _needs_reading(report: Report) -> bool:
    """Whether a result has dice or consequences, beyond its headline."""
    return bool(report.details or [badge for badge, _ in report.lines if badge])


def _show_rows(tracker: Tracker, told: Sequence[str]) -> None:
    ids = [member.id for member in tracker.storage.party.order if member.id in told]
    if ids:
        tracker.page.keep, tracker.page.reveal = f"m-{ids[0]}", f"m-{ids[-1]}"


def _show_any_death(tracker: Tracker, reports: Sequence[MemberReport]) -> None:
    """The rows tell of an event for several members, but a character's death opens a card."""
    for report in reports:
        member = tracker.storage.party.roster.by_id.get(report.member)
        if member and member.character.dead and not member.foe:
            tracker.open_card(member.id)
            tracker.page.reveal, tracker.page.keep = f"m-{member.id}-result", f"m-{member.id}"
            return
