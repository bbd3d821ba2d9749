"""Odds being worked out on a page, in slices short enough that no tap has to wait."""

from woundlib.core.compat import Iterator
from woundlib.core.errors import WoundError
from woundlib.odds.work import Work

# About 50 ms on a slow phone.
SLICE = 90
# About fifteen seconds there.
PAGE_BUDGET = 20_000
# Drawing the charts so far costs two slices or more, so it is done only about once a second.
# Work that is over sooner shows no progress bar, which would only flicker.
_SLICES_A_DRAWING = 16


def in_slices(work: Work) -> Iterator[None]:
    """Do some work, yielding between its slices."""
    while not work.advance(SLICE):
        yield


class Job:
    """Some work, which the reader may stop. `refusal` is the error that ended it, if one did."""

    def __init__(self, work: Work) -> None:
        self.work = work
        self.stopped = False
        self.refusal: WoundError | None = None
        self._slices = 0
        self._progress_drawn = -1

    def unfinished(self) -> bool:
        """Whether there is more to do."""
        return not (self.work.done or self.refusal)

    def running(self) -> bool:
        """Whether it wants another slice."""
        return self.unfinished() and not self.stopped

    def is_long(self) -> bool:
        """Whether it has gone on for long enough to show its progress."""
        return self.unfinished() and self._slices >= _SLICES_A_DRAWING

    def advance(self) -> bool:
        """Do one slice, and return whether there is anything new to show."""
        self._slices += 1
        try:
            self.work.advance(SLICE)
        except WoundError as error:
            self.refusal = error
        is_due = self._slices % _SLICES_A_DRAWING == 0
        if is_due and self.work.progress != self._progress_drawn:
            self._progress_drawn = self.work.progress
            return True
        return not self.unfinished()
