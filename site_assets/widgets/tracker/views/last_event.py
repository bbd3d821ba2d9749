"""What came of the last event: a result in each card that it touched, or one summary of a rest."""

from site_assets.widgets.page.page import Page
from site_assets.widgets.results.questions import replace_view
from site_assets.widgets.results.result_view import report_view
from site_assets.widgets.ui.html import Html, button, buttons, escape, html, own_words, slot
from woundlib.core.result import Result
from woundlib.party import Member, Party
from woundlib.party.telling.log import LogEntry, log_of

_RECENT = 8


class LastEvent:
    """A party's last log `entry`. Each member's result is made when it is first looked at."""

    def __init__(self, entry: LogEntry, party: Party, page: Page) -> None:
        self.entry = entry
        self._party, self._page = party, page
        self._views: dict[str, Html] = {}

    def view(self, member_id: str) -> Html | None:
        """What came of it for one member, if anything did."""
        reports = [report for report in self.entry.reports if report.member == member_id]
        if reports and member_id not in self._views:
            # With no die or line to show, running the action again would only cost time.
            result = self._party.last_result(member_id) if reports[0].lines else None
            who = self._party.member(member_id).character
            self._views[member_id] = html(
                '<div id="m-{}-result">{}</div>{}',
                member_id,
                report_view(
                    reports[0], result=result, terms=self._page.terms(who.rules), died=who.dead
                ),
                _second_thoughts(self._party, result),
            )
        return self._views.get(member_id)


class RecentEvents:
    """The last few events in a line each, for a wide screen that has nothing else open."""

    def __init__(self) -> None:
        self._drawn: list[tuple[LogEntry, Html]] = []

    def view(self, party: Party) -> Html:
        """The newest first."""
        recent = log_of(party.timeline.entries[-_RECENT:], party.timeline)
        self._drawn = [(entry, self._item(entry)) for entry in recent[::-1]]
        items = [item for _, item in self._drawn]
        return html('<h3>So far</h3><ol class="wb-log">{}</ol>', items)

    def beside(self, party: Party, member_id: str) -> Html | None:
        """What the last event did to others, to go above this member's card."""
        entry = party.latest
        if not (entry and [report for report in entry.reports if report.member != member_id]):
            return None
        self._drawn = [(entry, self._item(entry))]
        return html('<ol class="wb-log wb-latest">{}</ol>', self._drawn[0][1])

    def _item(self, entry: LogEntry) -> Html:
        for drawn, item in self._drawn:
            if drawn is entry:
                return item
        lines = [html("<p>{}</p>", line) for line in [entry.roll] + headlines(entry) if line]
        title = html("<s>{}</s>", entry.title) if entry.is_struck else entry.title
        return html('<li><h4 dir="auto">{}</h4>{}</li>', title, None if entry.is_struck else lines)


def headlines(entry: LogEntry) -> list[Html]:
    """Each report's headline, after its member's name unless the title has given that."""
    reports = entry.reports
    if len(reports) == 1 and f": {reports[0].name}:" in ": " + entry.title:
        return [Html(escape(reports[0].summary) + " ")]
    return [Html(f"<b><bdi>{escape(it.name)}</bdi>:</b> {escape(it.summary)} ") for it in reports]


class RowNews:
    """The line under each row. News for several outlasts a hit on one, so no other row moves."""

    def __init__(self) -> None:
        self._entry: LogEntry | None = None
        self._told: dict[str, str] = {}
        # Each line of the last event for several, with the member as it left them.
        self._standing: list[tuple[Member | None, str, str]] = []

    def of(self, party: Party) -> dict[str, str]:
        """The lines by member's id, as of the party's last event."""
        entry, by_id = party.latest, party.roster.by_id
        if entry and entry is not self._entry:
            self._entry, told = entry, _row_news(entry)
            if len(entry.reports) != 1:
                self._standing = [(by_id.get(id_), id_, text) for id_, text in told.items()]
            kept = {id_: text for member, id_, text in self._standing if by_id.get(id_) is member}
            self._told = kept | told
        return self._told


def _row_news(entry: LogEntry) -> dict[str, str]:
    """What an event meant for each member, by id. The first also tells of a roll for them all."""
    told = {report.member: report.summary for report in entry.reports}
    if entry.roll:
        first = entry.reports[0].member
        told[first] = f"{entry.roll} {told[first]}"
    return told


def _second_thoughts(party: Party, result: Result | None) -> Html | None:
    if not result:
        return None
    share = button("Share this roll", "share_roll", style="wb-quiet")
    shareable = party.last_action() and result.rolls() and not result.call.action.for_the_dead
    return html("{}{}", replace_view(result), buttons(share) if shareable else None)


def summary_view(id_: str, entry: LogEntry, most: int | None) -> Html:
    """How a rest has left each member, or the first few, with their dice folded away."""
    reports = [
        report_view(report, html("<h4>{}</h4>", own_words(report.name)), fold_dice=True)
        for report in entry.first_reports(most)
    ]
    return html(
        '<section class="wb-summary" id="{}-summary" tabindex="-1">'
        "<header><h3>{}</h3>{}</header>{}</section>",
        id_,
        entry.title,
        button("Close", "put_away", style="wb-quiet"),
        slot(f"{id_}-reports", reports or Html("<p>Nothing changes.</p>")),
    )
