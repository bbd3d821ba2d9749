"""Runs a trial in the background of a widget, and shows it as it fills."""

from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.odds.job import Job
from site_assets.widgets.odds.views import progress_view
from site_assets.widgets.page.background import Background
from site_assets.widgets.page.page import Page
from site_assets.widgets.trial import views
from site_assets.widgets.ui.html import Html, html, notice, slot
from woundlib.core.compat import Callable, Iterator
from woundlib.core.errors import WoundError
from woundlib.core.ruleset import RuleSet
from woundlib.odds.risks import risks_of
from woundlib.plain_hp import PLAIN
from woundlib.trial import words
from woundlib.trial.lineup import Lineup
from woundlib.trial.simulation import Trial

# The fewest round runs that give a margin of 3 points.
RUNS = 1100
# A few minutes on a slow phone, for each choice of rules.
_BUDGET = 600_000
_FIRST_DRAWING, _SLICES_A_DRAWING = 3, 30
_OWN = "own"


def group_keys(page: Page) -> list[str]:
    """The keys of the documents that the site publishes, and of the own tables in use."""
    book = Rulebook(page.host)
    return book.published() + [
        key for key in [book.in_use(_OWN)] if key and not book.is_published(key)
    ]


def rules_to_compare(page: Page, *, documents: bool = True) -> list[RuleSet]:
    """Plain HP, each rule set with any house rules under it, the games, and the group's own.

    The last two are `documents`, which need the `own` bundle.
    """
    found = [PLAIN]
    for key in page.host.rules:
        found += [page.rule_set(key)] + ([page.played[key]] if key in page.played else [])
    found += [page.rule_set(key) for key in page.host.games if documents]
    for key in group_keys(page) if documents else ():
        try:
            rules = Rulebook(page.host).open(key)
            risks_of(rules)
        except WoundError:
            continue  # Its own page says what needs mending.
        found.append(rules)
    return found


def trial_of(page: Page, lineup: Lineup) -> Trial:
    """The trial that a page plays, not yet begun, and so far under no other rules."""
    return Trial(lineup, runs=RUNS, budget=_BUDGET)


class Runner:
    """`answer` and `detail` are the figures so far. `redraw` is called whenever they change."""

    def __init__(self, page: Page, id_: str, redraw: Callable[[], None]) -> None:
        self._page = page
        self._id = id_
        self._redraw = redraw
        self._background = Background(page)
        self._job: Job | None = None
        self._is_compared = False
        self.trial: Trial | None = None
        self.answer = self.detail = Html()

    def show(self, trial: Trial) -> None:
        """Show a trial as far as it has come."""
        self.trial, tally = trial, trial.tallies[0]
        if tally.runs:
            self.answer = views.answer_view(self._id, tally)
            self.detail = views.detail_view(self._id, trial)

    def start(self, trial: Trial) -> None:
        """Work on a trial in place of the last."""
        self.trial, self._job, self._is_compared = trial, Job(trial), False
        self.answer, self.detail = Html('<p class="wb-verdict">Rolling…</p>'), Html()
        self._background.run(self._slices())

    def clear(self) -> None:
        """Stop, and show nothing."""
        self.trial = self._job = None
        self.answer = self.detail = Html()

    def stop_or_resume(self) -> None:
        """Act on the button beside the progress bar."""
        if self._job and self.trial:
            self._job.stopped = not self._job.stopped
            self.show(self.trial)
            self._background.run(self._slices())

    def working(self, do: str) -> Html:
        """The progress bar, whose button taps `do`, and what a screen reader hears."""
        job, trial = self._job, self.trial
        bar = status = None
        if job and job.unfinished():
            bar = progress_view(self._id, job.work.progress, do, stopped=job.stopped)
        if job and trial and trial.done:
            status = words.headline(trial.tallies[0])
        return html(
            "{}{}",
            slot(f"{self._id}-working", bar),
            slot(f"{self._id}-status", status, 'class="wb-spoken" role="status"'),
        )

    def _compare(self, trial: Trial) -> None:
        """Other rules are fetched after the first figures, which need not wait for them."""

        def add(loaded: bool) -> None:
            if trial is self.trial:
                trial.compare_with(rules_to_compare(self._page, documents=loaded))
                self._background.run(self._slices())

        self._is_compared = True
        if self._page.host.games or group_keys(self._page):
            self._page.host.load(["own"], add)
        else:
            add(False)

    def _slices(self) -> Iterator[None]:
        job, trial, due = self._job, self.trial, _FIRST_DRAWING
        while job and trial and job is self._job and job.running():
            job.advance()
            due -= 1
            if job.refusal:
                self.answer = html("{}", notice(job.refusal.for_players(), "wb-error"))
                self.detail = Html()
                self._redraw()
            elif trial.done or (due <= 0 and trial.tallies[0].runs):
                due = _SLICES_A_DRAWING
                self.show(trial)
                self._redraw()
                if not self._is_compared:
                    self._compare(trial)
            yield
