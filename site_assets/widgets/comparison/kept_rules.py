"""Lets a group's own tables join the comparison. Those in use or published join unasked."""

from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.page.host import LOAD_FAILED
from site_assets.widgets.page.page import Page
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, html, notice, own_words
from woundlib.core.compat import Callable
from woundlib.core.errors import WoundError
from woundlib.core.ruleset import RuleSet
from woundlib.odds.risks import risks_of

_BASE = "own"
_NOT_LOADED = LOAD_FAILED.format("Your own tables")


class KeptRules:
    """A checkbox for each rule document on the device, to add it to the comparison.

    `compared` has the rule sets that are ticked and have odds. `changed` is called when it changes.
    """

    def __init__(self, page: Page, changed: Callable[[], None]) -> None:
        self._host = page.host
        self._book = Rulebook(page.host)
        self._changed = changed
        self._keys: list[str] = []
        self._ticked: list[str] = []
        self._faults: list[Html | None] = []
        self.compared: list[RuleSet] = []

    def view(self, id_: str) -> Html | None:
        """A box for each document, which taps `include`."""
        if not self._keys:
            return None
        name = self._book.name
        boxes = [
            forms.checkbox(f"{id_}-{key}", key, name(key), key in self._ticked, do="include")
            for key in self._keys
        ]
        return html(
            "<fieldset><legend>Compare your own tables too</legend>{}{}</fieldset>",
            boxes,
            self._faults,
        )

    def start(self) -> bool:
        """Look at what the device keeps, and return whether it keeps anything."""
        book = self._book
        self._keys = book.published()
        self._keys += [key for key in book.keys(_BASE) if not book.is_published(key)]
        in_use = book.in_use(_BASE)
        self._ticked = [key for key in self._keys if key == in_use or book.is_published(key)]
        if self._ticked:
            self._host.load(["own"], self._open)
        return bool(self._keys)

    def take(self, form: dict[str, bool]) -> None:
        """Compare the documents whose boxes are ticked."""
        self._ticked = [key for key in self._keys if form.get(key, key in self._ticked)]
        self._host.load(["own"], self._open)

    def _open(self, loaded: bool) -> None:
        known = {rules.key: rules for rules in self.compared}
        self.compared, self._faults = [], [notice(not loaded and _NOT_LOADED, "wb-error")]
        for key in self._ticked if loaded else ():
            try:
                rules = known.get(key) or self._book.open(key)
                risks_of(rules)
            except WoundError as error:
                name = own_words(self._book.name(key))
                self._faults.append(notice(html("{}: {}", name, error.for_players())))
            else:
                self.compared.append(rules)
        self._changed()
