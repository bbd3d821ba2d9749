"""The log in words."""

from woundlib.core.compat import Any, Callable
from woundlib.core.errors import WoundError
from woundlib.core.report import Report, recorded_lines
from woundlib.party.events.clashes import CORRECT
from woundlib.party.events.entry import REPEATED, STRUCK, Entry
from woundlib.party.events.event import TAKEN, TOLD
from woundlib.party.events.task import Task
from woundlib.party.events.timeline import Timeline, in_order
from woundlib.party.play.step import EXPIRE, MOVE, REVISE
from woundlib.party.state.names import some_of
from woundlib.party.state.roster import is_setting
from woundlib.party.telling.reports import MemberReport, member_report, roll_line, setting_report
from woundlib.party.telling.titles import EDITS, REVISIONS, title_of

# Facts from a file, or from rules that have changed since, may not fit the words for them.
_MISFITS = (WoundError, LookupError, TypeError, ValueError, AttributeError, AssertionError)
_ONCE = "Time passed once: another phone had made this move."


class LogEntry:
    """One event in words. An `edit` is the GM's doing, and not the rules'.

    It has the `id`, `day`, `round` and `cause` of its event. An entry from a save of format 1 or 2
    has a `day` of 0. One that undoes or corrects another has that one's id as `of`.
    """

    def __init__(self, entry: Entry, timeline: Timeline) -> None:
        event, outcomes = entry.event, list(entry.outcomes.values())
        self.entry = entry
        self.id = entry.id
        self.day = 0 if event.kind == TOLD else entry.day()
        self.round = event.round
        causes = [it.part["cause"] for it in outcomes if it.part and "cause" in it.part]
        self.cause: str = causes[0] if causes else event.cause
        self.of = str(event.about.get("of", ""))
        self.edit = event.kind in EDITS or event.about.get("edit") is True
        self.is_struck = bool(outcomes) and all(it.status == STRUCK for it in outcomes)
        self.is_corrected = not self.is_struck and _is_corrected(entry, timeline)
        self._catalogue = timeline.catalogue
        self._items = _lined_up(entry, timeline) if event.kind == MOVE else event.items
        self._target = timeline.find(self.of) if self.of else None
        self.title: str = _tried(lambda: self._title(timeline), "An event")
        self._reports: list[MemberReport] | None = None
        self._by_item: dict[str, MemberReport | None] = {}

    def _title(self, timeline: Timeline) -> str:
        entry, event = self.entry, self.entry.event
        if event.kind in REVISIONS:
            is_earlier = self._target and self._target.event.stamp < event.stamp
            what = (
                told(self._target, timeline).title
                if self._target and is_earlier
                else "an earlier event"
            )
            return f"{REVISIONS[event.kind]}: {event.about.get('title', what)}"
        items = [it for it in event.items if not is_setting(it) and event.parts[it]["do"] != EXPIRE]
        # In the party's order, where `Goblin 1–6` stand together whatever their initiative.
        lined_up = [it.id for it in timeline.roster.members if it.id in entry.outcomes]
        items = [it for it in lined_up if it in items] if set(items) <= set(lined_up) else items
        cast = [(entry.outcomes[it].name or "Somebody", entry.part(it)) for it in items]
        key = entry.outcomes[items[0]].rules if items else ""
        days = max([0] + [entry.part(item).get("days", 0) for item in event.items])
        return title_of(
            event.kind, event.about, cast, self._catalogue.find(key) if key else None, days
        )

    @property
    def roll(self) -> str:
        """The dice of a blow that was rolled once for all its targets, if it was."""
        lines = _tried(lambda: roll_line(self.entry), [])
        return str(lines[0][1]) if lines and self.reports[1:] else ""

    @property
    def reports(self) -> list[MemberReport]:
        """A report for each member who has news. After days, that is all who took part."""
        if self._reports is None:
            self._reports = self.first_reports(None)
        return self._reports

    def first_reports(self, most: int | None) -> list[MemberReport]:
        """The `reports`, or those of only so many members, since a rest's are slow to make."""
        entry, event = self.entry, self.entry.event
        if event.kind == TOLD:
            return list(_tried(lambda: [_as_told(it) for it in event.about["reports"]], []))
        reports = []
        for item in self._items[:most]:
            is_verdict = event.parts[item]["do"] == REVISE and not entry.outcomes[item].held
            # A correction tells what the event that it corrects has now come to.
            source = self._target if is_verdict else entry
            if is_verdict and event.kind not in (CORRECT, "answer"):
                continue
            if (
                source
                and item in source.outcomes
                and source.outcomes[item].status != (STRUCK if is_verdict else None)
            ):
                if item not in self._by_item:
                    self._by_item[item] = self._report(source, item)
                reports.append(self._by_item[item])
        return [report for report in reports + [self._passed_once()] if report]

    def _passed_once(self) -> MemberReport | None:
        outcomes = [self.entry.outcomes[item] for item in self._items]
        once = [it for it in outcomes if it.status == REPEATED or it.days]
        names = [it.name for it in once if it.name]
        is_for_all = len(once) == len(outcomes) or not names
        whom = "The party" if is_for_all else some_of(names)
        return MemberReport("", whom, Report(_ONCE, [], [])) if once else None

    def _report(self, entry: Entry, item: str) -> MemberReport | None:
        tell = setting_report if is_setting(item) else member_report
        try:
            return tell(entry, item, self._catalogue)
        except _MISFITS:
            dice = recorded_lines(entry.part(item).get("answers", []))
            report = Report("Its rules have changed since, so only its dice can be told.", [], dice)
            return MemberReport(item, entry.outcomes[item].name, report)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LogEntry) and self.entry.dump() == other.entry.dump()

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<LogEntry {self.title!r}>"

    def __str__(self) -> str:
        marks = [
            ("edit", self.edit),
            ("struck out", self.is_struck),
            ("corrected", self.is_corrected),
        ]
        lines = [self.title + "".join([f" ({mark})" for mark, is_so in marks if is_so])]
        for report in self.reports:
            lines += ["  " + line for line in f"{report.name}: {report}".split("\n")]
        return "\n".join(lines)


def _lined_up(entry: Entry, timeline: Timeline) -> list[str]:
    """Its items in the party's order, since another phone may get them in any."""
    roster = timeline.roster
    here = [member.id for member in roster.members if member.id in entry.outcomes]
    return here + [item for item in entry.event.items if item not in roster.by_id]


def _is_corrected(entry: Entry, timeline: Timeline) -> bool:
    """A player's answer to an event that waited for their dice is no correction."""
    event, outcomes = entry.event, entry.outcomes
    if STRUCK in [outcome.status for outcome in outcomes.values()]:
        return True
    parts = [event.parts[item] for item in event.items if outcomes[item].part]
    if not parts or [part for part in parts if "answers" in part or "real" not in part]:
        return bool(parts)
    for later in timeline.backwards():
        if later.id == entry.id:
            break
        if later.event.about.get("of") == entry.id and later.event.kind == CORRECT:
            return True
    return False


def told(entry: Entry, timeline: Timeline) -> LogEntry:
    """An entry's words, which are made once."""
    words: LogEntry = entry.words or LogEntry(entry, timeline)
    entry.words = words
    return words


def title_of_task(task: Task, timeline: Timeline) -> str:
    """The title of an event that is under way."""
    entry = timeline.find(task.revises) if task.revises else None
    if entry:
        return told(entry, timeline).title
    members = [member for member in timeline.roster.members if member.id in task.parts]
    cast = [(member.name, task.parts[member.id]) for member in members]
    rules = members[0].character.rules if members else None
    draft = task.draft
    if draft.kind == "initiative":
        return "Initiative"
    return str(
        _tried(lambda: title_of(draft.kind, draft.about, cast, rules, task.days), "An event")
    )


def log_of(entries: Any, timeline: Timeline) -> list[LogEntry]:
    """Some entries in words, oldest first, and in the order played where they were made apart."""
    shown = in_order([entry for entry in entries if _has_news(entry)])
    places = [
        (it.slot(it.event.items[0]) if it.event.items else 0, at) for at, it in enumerate(shown)
    ]
    return [told(shown[at], timeline) for _, at in sorted(places)]


def _has_news(entry: Entry) -> bool:
    if entry.event.kind != TAKEN:
        return True
    return any(it.facts and it.facts.get("now") != {} for it in entry.outcomes.values())


def _as_told(saved: Any) -> MemberReport:
    lines = [[str(badge), str(text)] for badge, text in saved["lines"]]
    report = Report(str(saved["headline"]), [str(it) for it in saved["details"]], lines)
    return MemberReport(str(saved["member"]), str(saved["name"]), report)


def _tried(make: Callable[[], Any], otherwise: Any) -> Any:
    try:
        return make()
    except _MISFITS:
        return otherwise
