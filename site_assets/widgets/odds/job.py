"""Odds being worked out on a page, in slices short enough that no tap has to wait."""

from woundlib.core.errors import WoundError
from woundlib.odds.work import Work

# About 40 ms on a slow phone.
SLICE = 40
# About twenty seconds there.
PAGE_BUDGET = 20_000
# Work that is over before this many slices shows no progress bar, which would only flicker.
_QUIET_SLICES = 8
# Drawing a chart costs as much as a slice, so it waits for this much more progress.
_PROGRESS_A_DRAWING = 10


class Job:
    """Some work, which the reader may stop. `refusal` is the error that ended it, if one did."""

    def __init__(self, work: Work) -> None:
        self.work = work
        self.stopped = False
        self.refusal: WoundError | None = None
        self._slices = 0

    def unfinished(self) -> bool:
        """Whether there is more to do."""
        return not (self.work.done or self.refusal)

    def running(self) -> bool:
        """Whether it wants another slice."""
        return self.unfinished() and not self.stopped

    def is_long(self) -> bool:
        """Whether it has gone on for long enough to show its progress."""
        return self.unfinished() and self._slices >= _QUIET_SLICES

    def advance(self) -> bool:
        """Do one slice, and return whether there is anything new to show."""
        before = self.work.progress // _PROGRESS_A_DRAWING
        self._slices += 1
        try:
            self.work.advance(SLICE)
        except WoundError as error:
            self.refusal = error
        return (
            self.work.progress // _PROGRESS_A_DRAWING != before
            or not self.unfinished()
            or self._slices == _QUIET_SLICES
        )
