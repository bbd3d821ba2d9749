"""Which page a link or a rule set belongs on, and how to get there."""

from site_assets.widgets.page.host import Host
from woundlib.core.compat import Any
from woundlib.core.errors import InputError
from woundlib.core.ruleset import RuleSet
from woundlib.links import envelope
from woundlib.links.rolls import document_in

# The pages for a member's link, a party's, a comparison's and a trial's. The rest go by rule set.
_PAGES = {"m": "party", "p": "party", "i": "party", "c": "odds", "t": "odds"}
_OWN = "own"


class Links:
    """A page is named by its folder, or by the key of the published document that it shows."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def address_of(self, rules: RuleSet) -> str:
        """The address of the page that plays a rule set."""
        return self._address(rules.key if rules.key in self._host.published else rules.base)

    def rule_address(self, rules: RuleSet) -> str:
        """An address that shows these very rules, to which a heading's or a row's id is added."""
        if rules.document is None or rules.key in self._host.published:
            return self.address_of(rules) + "#"
        return f"{self._address(rules.base)}#{envelope.write('d', rules.key)}-"

    def forward(self, kind: str, value: Any, fragment: str, here: str) -> bool:
        """Send a link that belongs on another page to that page, and return whether it did."""
        page = self._page_for(kind, value)
        if page is None:
            raise InputError("This link is for something that this copy of Woundbook lacks.")
        if page != here:
            self._host.go(f"{self._address(page)}#{fragment}")
        return page != here

    def drop(self) -> None:
        """Take any link out of the address bar, so that a reload does not undo an edit."""
        if envelope.find(self._host.fragment()):
            self._host.set_fragment("")

    def _page_for(self, kind: str, value: Any) -> str | None:
        built_in, by_key = self._host.rules, self._host.rules + self._host.games
        document = value if kind == "d" else document_in(value) if kind == "r" else None
        if kind == "r" and document and str(value[0]) in self._host.published:
            return str(value[0])
        if isinstance(document, dict):
            base = document.get("rules")
            return _OWN if base is None else base if base in built_in else None
        if kind == "d" and isinstance(value, str):
            base = value.rpartition("-")[0]
            return base if base == _OWN or base in built_in else None
        if kind == "r" and isinstance(value, list) and value and value[0] in by_key:
            return str(value[0])
        return _PAGES.get(kind)

    def _address(self, page: str) -> str:
        published = self._host.published.get(page)
        return f"{self._host.root}{published[1] if published else page}/"
