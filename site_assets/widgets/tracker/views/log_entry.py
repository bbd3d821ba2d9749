"""An entry of the log: when it was, what it came to, and what has become of it since."""

from site_assets.widgets.results.result_view import lines_view
from site_assets.widgets.tracker.views.last_event import headlines
from site_assets.widgets.ui.html import Html, html, own_words, when
from woundlib.core.text import counted
from woundlib.party.events.entry import ASIDE
from woundlib.party.telling.log import LogEntry


def entry_view(
    entry: LogEntry, opener: Html | None = None, most_lines: int = 0, *, has_heading: bool = True
) -> Html:
    """An entry. A report with more than `most_lines` says only how many it has."""
    reports = []
    for headline, report in zip(headlines(entry), entry.reports):
        is_long = 0 < most_lines < len(report.lines)
        count = html('<p class="wb-hint">{} of dice.</p>', counted(len(report.lines), "line"))
        reports.append(
            html(
                "<div{}><p>{}{}</p>{}</div>",
                when(report.is_struck, ' class="wb-struck"'),
                headline,
                _mark("struck out") if report.is_struck and not entry.is_struck else None,
                count if is_long else lines_view(report.lines),
            )
        )
    if not has_heading:
        return html("{}", reports)
    title = html("<s>{}</s>", entry.title) if entry.is_struck else entry.title
    return html(
        '<header><div><h4 dir="auto">{}{}</h4>{}</div>{}</header>{}',
        title,
        _marks(entry),
        when_and_why(entry),
        opener,
        reports,
    )


def when_and_why(entry: LogEntry) -> Html | None:
    """Its day, round and cause. An entry from a format that kept only words has none."""
    if not entry.day:
        return None
    return html(
        '<p class="wb-hint">Day {}{}{}</p>',
        entry.day,
        f", round {entry.round}" if entry.round else None,
        html(" · {}", own_words(entry.cause)) if entry.cause else None,
    )


def _marks(entry: LogEntry) -> list[Html]:
    marks = (
        ("edit", entry.edit),
        ("struck out", entry.is_struck),
        ("corrected", entry.is_corrected),
        ("set aside", ASIDE in [outcome.status for outcome in entry.entry.outcomes.values()]),
    )
    return [_mark(name) for name, is_so in marks if is_so]


def _mark(name: str) -> Html:
    return html(' <em class="mark">{}</em>', name)
