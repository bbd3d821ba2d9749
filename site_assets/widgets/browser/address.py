"""The real page's address."""

from site_assets.widgets.browser.calls import boot, window
from site_assets.widgets.page.host import Host


class BrowserAddress(Host):
    """The address bar, which takes a roll's link once the roll has been shown."""

    # The fragment that is on show and the one due in its place: a link followed meanwhile wins.
    _due: tuple[str, str] | None = None

    def fragment(self) -> str:
        shown = str(window.location.hash)
        return self._due[1] if self._due and self._due[0] == shown else shown

    def set_fragment(self, fragment: str) -> None:
        self._due = (window.location.hash, fragment and "#" + fragment)
        if fragment:
            # A new address wakes the rest of the browser, which would hold up the result.
            self.later(self._write)
        else:
            self._write()

    def _write(self) -> None:
        due, self._due = self._due, None
        if due and due[0] == window.location.hash:
            # The state marks an entry as seen, so that Back to it keeps the reader's place.
            # Safari throws if this is done a hundred times in ten seconds.
            boot.attempt("history", "replaceState", "seen", "", window.location.pathname + due[1])

    def go(self, address: str) -> None:
        window.location.replace(address)
