"""Runs long work a slice at a time, so that the browser can draw and take taps in between."""

from site_assets.widgets.page.host import LOAD_FAILED
from site_assets.widgets.page.page import Page, Widget
from woundlib.core.compat import Any, Callable, Iterator
from woundlib.core.errors import WoundError

NOT_LOADED = LOAD_FAILED.format("Part of this page")


class Background:
    """Runs one generator at a time. If it yields a list of bundles, they are fetched first.

    With a `widget`, the end of the work is treated like a tap on it: it shows any refusal, and
    is redrawn. `on_progress` is given each number that the work yields.
    """

    def __init__(
        self,
        page: Page,
        widget: Widget | None = None,
        on_progress: Callable[[float], None] | None = None,
    ) -> None:
        self._page = page
        self._widget = widget
        self._on_progress = on_progress
        self._work: Iterator[Any] | None = None
        self._then: Callable[[Any], None] | None = None
        self._is_booked = False

    def run(self, work: Iterator[Any], then: Callable[[Any], None] | None = None) -> None:
        """Start some work, in place of any that is unfinished. `then` is given its result."""
        self._work, self._then = work, then
        self._book()

    def stop(self) -> None:
        """Drop any unfinished work."""
        self._work = self._then = None

    def is_running(self) -> bool:
        """Whether there is unfinished work."""
        return self._work is not None

    def _book(self) -> None:
        if not self._is_booked:
            self._is_booked = True
            self._page.later(self._slice)

    def _slice(self) -> None:
        work, self._is_booked = self._work, False
        if work is None:
            return
        try:
            yielded = next(work)
        except Exception as ending:
            self._end(work, ending)
            return
        if isinstance(yielded, list):
            self._page.host.load(yielded, lambda loaded: self._fetched(work, loaded))
            return
        if yielded is not None and self._on_progress:
            self._on_progress(yielded)
        self._book()

    def _fetched(self, work: Iterator[Any], loaded: bool) -> None:
        if work is self._work and loaded:
            self._book()
        elif work is self._work:
            self._end(work, WoundError(NOT_LOADED))

    def _end(self, work: Iterator[Any], ending: Exception) -> None:
        # The last slice may have started other work.
        then = self._then if work is self._work else None
        if work is self._work:
            self.stop()

        def conclude() -> None:
            if not isinstance(ending, StopIteration):
                raise ending
            if then:
                then(ending.value)

        if self._widget:
            self._page.run(self._widget, conclude)
        else:
            conclude()
