"""Fills in the odds that other widgets leave room for, after they have drawn."""

from site_assets.widgets.host import Tap
from site_assets.widgets.html import Html, html
from site_assets.widgets.odds import views
from site_assets.widgets.odds.job import PAGE_BUDGET, Job
from site_assets.widgets.page import Page
from woundlib.core.compat import Any, Iterator
from woundlib.core.errors import WoundError
from woundlib.odds import TooLargeError
from woundlib.odds.forecast import Prognosis
from woundlib.odds.gambles import Stakes, gambles_in
from woundlib.odds.risks import risks_of
from woundlib.odds.work import Work

_PLACES_A_SLICE = 8


class Place:
    """An element that shows the answer to one question, if there is anything to say."""

    def __init__(self, id_: str, question: str, work: Work | None) -> None:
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
            return html("{}", views.notes_view([str(job.refusal)]) if too_large else None)
        working = None
        if job.is_long():
            working = views.progress_view(self.id, job.work.progress, "odds", stopped=job.stopped)
        if isinstance(job.work, Prognosis):
            return views.prognosis_view(self.id, job.work, working)
        assert isinstance(job.work, Stakes)
        return html("{}{}", views.stakes_view(job.work.found), working)


class Filler:
    """Asks the widgets what they want, and works on it whenever the page is idle."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._places: dict[str, Place] = {}
        self._steps: Iterator[None] | None = None

    def look_again(self) -> None:
        """Something was redrawn. This runs inside a tap, so it only books the work."""
        if self._steps is None:
            self._page.later(self._slice)
        self._steps = self._fill()

    def stop_or_resume(self, tap: Tap) -> None:
        """Act on the button beside a progress bar."""
        place = self._places.get(tap.value)
        if place and place.job:
            place.job.stopped = not place.job.stopped
            self._redraw(place)
            self.look_again()

    def _slice(self) -> None:
        steps, self._steps = self._steps, None
        assert steps
        for _ in steps:
            self._steps = steps
            self._page.later(self._slice)
            return

    def _fill(self) -> Iterator[None]:
        # Whatever drew the page may not have been painted yet, and goes first.
        yield
        wanted: list[Place] = []
        for widget in self._page.widgets:
            for id_, kind, subject in widget.wanted_odds():
                known = self._places.get(id_)
                place = self._place(id_, kind, subject)
                wanted.append(place)
                if (place.job and place is not known) or not len(wanted) % _PLACES_A_SLICE:
                    yield
        kept = {place.id: place for place in wanted}
        for id_ in self._places:
            if id_ not in kept:
                self._page.paint(id_, Html())
        self._places = kept
        # They take turns, so that a line never waits for a prognosis.
        while wanted:
            wanted = [place for place in wanted if place.job and place.job.running()]
            for place in wanted:
                yield
                self._advance(place)

    def _place(self, id_: str, kind: str, subject: Any) -> Place:
        who, arguments = (subject.who, subject.arguments()) if kind == "choice" else subject
        action = subject.action.name if kind == "choice" else ""
        question = repr([who.rules.key, action, who, sorted(who.switches.items()), arguments])
        place = self._places.get(id_)
        if place is None or place.question != question:
            place = self._places[id_] = Place(id_, question, _work_for(kind, subject))
            # Most lines take one slice, and go up in place of the old one with no blank between.
            if place.job and kind == "choice":
                self._advance(place)
        self._page.paint(id_, place.shown)
        return place

    def _advance(self, place: Place) -> None:
        if place.job and place.job.advance():
            self._redraw(place)

    def _redraw(self, place: Place) -> None:
        place.shown = place.view()
        self._page.paint(place.id, place.shown)


def _work_for(kind: str, subject: Any) -> Work | None:
    try:
        if kind == "choice":
            gambles = gambles_in(subject)
            return Stakes(gambles, budget=PAGE_BUDGET) if gambles else None
        who, arguments = subject
        if who.dead or not risks_of(who.rules).recovery.mending(who):
            return None
        return Prognosis(who, arguments, budget=PAGE_BUDGET)
    except WoundError:
        return None
