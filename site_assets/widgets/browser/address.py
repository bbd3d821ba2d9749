"""The real page's address."""

from site_assets.widgets.browser.calls import boot, window
from woundlib.core.compat import Callable


class AddressBar:
    """Takes a roll's link once the roll has been shown."""

    def __init__(self, later: Callable[[Callable[[], None]], None]) -> None:
        self._later = later
        # The fragment on show, and the one to write. If the first has changed by then, the reader
        # has followed a link, which must not be overwritten.
        self._due: tuple[str, str] | None = None

    def fragment(self) -> str:
        """The fragment, counting one that is about to be written."""
        shown = str(window.location.hash)
        return self._due[1] if self._due and self._due[0] == shown else shown

    def set_fragment(self, fragment: str) -> None:
        """Change the fragment without adding to the history."""
        self._due = (window.location.hash, fragment and "#" + fragment)
        if fragment:
            # A new address wakes the rest of the browser, which would hold up the result.
            self._later(self._write)
        else:
            self._write()

    def _write(self) -> None:
        due, self._due = self._due, None
        if due and due[0] == window.location.hash:
            # The state marks an entry as seen, so that Back to it keeps the reader's place.
            # Safari throws if this is done a hundred times in ten seconds.
            boot.attempt("history", "replaceState", "seen", "", window.location.pathname + due[1])
