"""Stands in for the house rules' banner and form, so that a page without any fetches none of it."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, slot
from woundlib.core.compat import Any, Callable, Sequence
from woundlib.core.errors import WoundError
from woundlib.links import envelope
from woundlib.links.rolls import document_in

# The start-up script asks for the same bundles, on finding the same keys in the store.
BUNDLES = ["house"]
IN_USE, SET_ASIDE = "rules_in_use.", "rules_set_aside."


class HouseStub(Widget):
    """Shows the form's button until `House` is fetched. `bases` are its rule sets' keys."""

    def __init__(self, page: Page, id_: str, bases: Sequence[str]) -> None:
        super().__init__(page, id_)
        self.bases = bases
        self._failure = ""

    def view(self) -> Html:
        opener = buttons(button("Change the rules", "open", style="wb-strong"))
        failure = notice(self._failure, "wb-error")
        return html(
            "{}{}",
            opener if self.words[0] == "house" else None,
            slot(f"{self.id}-error", failure, 'role="alert"'),
        )

    def is_wanted(self) -> bool:
        """Whether this device has house rules for the page, on or off."""
        store = self.page.host.store
        return any(store.get(IN_USE + base) or store.get(SET_ASIDE + base) for base in self.bases)

    def load(self, then: Callable[[], Any], otherwise: Callable[[], Any]) -> None:
        """Fetch the `house` bundle, and put the real banner and form on the page."""
        page = self.page

        def arrived(loaded: bool) -> None:
            if loaded:
                page.house = page.house or page.make_house()
                then()
            else:
                self._failure = "House rules could not be loaded, so this page is as written. "
                self._failure += "Check the signal and reload."
                otherwise()

        page.host.load(BUNDLES, arrived)

    def _load_now(self, then: Callable[[], Any]) -> None:
        def start() -> None:
            self.page.house.start()
            then()

        self.load(start, self.page.draw)

    def start(self) -> None:
        if self._failure:
            self.page.draw(self)

    def on_open(self, tap: Tap) -> None:
        self._load_now(lambda: self.page.handle(tap))

    def open_link(self, text: str) -> bool:
        try:
            kind, value = envelope.read(text)
        except WoundError:
            return False
        has_document = kind == "d" or (kind == "r" and document_in(value) is not None)
        if has_document:
            self._load_now(self.page.follow_address)
        return has_document

    def storage_changed(self) -> None:
        if self.is_wanted():
            self._load_now(self.page.draw)
