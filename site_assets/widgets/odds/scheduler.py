"""Fills in the odds that other widgets leave room for, after they have drawn."""

from site_assets.widgets.odds import views
from site_assets.widgets.odds.job import PAGE_BUDGET, Job
from site_assets.widgets.page.background import Background
from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.ui.html import Html, html
from woundlib.core.compat import Any, Iterator
from woundlib.core.errors import WoundError
from woundlib.odds import TooLargeError
from woundlib.odds.prognosis import Outlook, Prognosis
from woundlib.odds.risks import risks_of
from woundlib.odds.stakes import Stakes, lines_in
from woundlib.odds.work import Work

_PLACES_A_SLICE = 8


class OddsPlace:
    """An element that shows the answer to one question, if there is anything to say."""

    def __init__(self, id_: str, question: Any, work: Work | None) -> None:
        self.id = id_
        self.question = question
        self.job = Job(work) if work else None
        self.shown = self.view()

    def view(self) -> Html:
        """The answer so far."""
        job = self.job
        if job is None:
            return Html()
        if job.refusal:
            # Any other refusal is the action's own, and is explained when that is tapped.
            too_large = isinstance(job.refusal, TooLargeError)
            return html("{}", views.notes_view([job.refusal.for_players()]) if too_large else None)
        if isinstance(job.work, Outlook):
            return html("{}", job.work.line() if job.work.done else "Working out the odds…")
        working = None
        if job.is_long():
            working = views.progress_view(self.id, job.work.progress, "odds", stopped=job.stopped)
        if isinstance(job.work, Prognosis):
            return views.prognosis_view(self.id, job.work, working)
        assert isinstance(job.work, Stakes)
        return html("{}{}", views.stakes_view(job.work.found), working)


class Scheduler:
    """Asks the widgets what they want, and works on it whenever the page is idle."""

    def __init__(self, page: Page) -> None:
        self._page = page
        # By the id of the widget, and then of the element.
        self._places: dict[str, dict[str, OddsPlace]] = {}
        self._unasked: list[Widget] = []
        self._background = Background(page)

    def look_again(self, *redrawn: Widget) -> None:
        """Note that some widgets, or all, were redrawn. The work is put off, to keep taps quick."""
        self._unasked += [w for w in redrawn or self._page.widgets if w not in self._unasked]
        self._background.run(self._fill())

    def stop_or_resume(self, tap: Tap) -> None:
        """Act on the button beside a progress bar."""
        place = self._places.get(tap.widget, {}).get(tap.value)
        if place and place.job:
            place.job.stopped = not place.job.stopped
            self._redraw(place)
            self.look_again(self._page.widget(tap.widget))

    def _fill(self) -> Iterator[None]:
        # The browser shows the tap's own result first.
        yield
        while self._unasked:
            yield from self._ask(self._unasked[0])
            del self._unasked[0]
        waiting = [place for places in self._places.values() for place in places.values()]
        # Jobs take turns, so that a line never waits for a prognosis.
        while waiting:
            waiting = [place for place in waiting if place.job and place.job.running()]
            for place in waiting:
                yield
                self._advance(place)

    def _ask(self, widget: Widget) -> Iterator[None]:
        """Bring a widget's places into line with what it wants now."""
        places, wanted = self._places.setdefault(widget.id, {}), widget.wanted_odds()
        ids = {id_ for id_, _, _ in wanted}
        for id_ in [id_ for id_ in places if id_ not in ids]:
            del places[id_]
            self._page.paint(id_, Html())
        for count, (id_, kind, subject) in enumerate(wanted, 1):
            question, old = _question(kind, subject), places.get(id_)
            if old is None or old.question != question:
                places[id_] = OddsPlace(id_, question, _work_for(kind, subject))
            place = places[id_]
            # Most lines take one slice, and go up in place of the old one with no blank between.
            is_new_line = place is not old and place.job and kind == "choice"
            if is_new_line:
                self._advance(place)
            if place.shown.text or (old and old.shown.text):
                self._page.paint(id_, place.shown)
            if is_new_line or not count % _PLACES_A_SLICE:
                yield

    def _advance(self, place: OddsPlace) -> None:
        if place.job and place.job.advance():
            self._redraw(place)

    def _redraw(self, place: OddsPlace) -> None:
        place.shown = place.view()
        self._page.paint(place.id, place.shown)


def _question(kind: str, subject: Any) -> Any:
    """A value that stays equal for as long as the answer is."""
    who, arguments = (subject.who, subject.arguments()) if kind == "choice" else subject
    action = subject.action.name if kind == "choice" else ""
    return who.rules, repr([action, who, sorted(who.switches.items()), arguments])


def _work_for(kind: str, subject: Any) -> Work | None:
    try:
        if kind == "choice":
            lines = lines_in(subject)
            return Stakes(lines, budget=PAGE_BUDGET) if lines else None
        who, arguments = subject
        if who.dead or not risks_of(who.rules).recovery.mending(who):
            return None
        return (Outlook if kind == "outlook" else Prognosis)(who, arguments, budget=PAGE_BUDGET)
    except WoundError:
        return None
