"""The documents that a shared comparison was made under. They are compared, and not kept."""

from site_assets.widgets.page.host import LOAD_FAILED
from site_assets.widgets.page.page import Page
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words
from woundlib.core.compat import Any, Sequence
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.ruleset import RuleSet
from woundlib.links import envelope, link_to
from woundlib.odds.risks import risks_of


class LinkedRules:
    """The rule documents that came in a comparison's link.

    `compared` has those that the reader was not comparing already.
    """

    def __init__(self, page: Page) -> None:
        self._page = page
        self.compared: list[RuleSet] = []
        self._notices: dict[str, Html | None] = {}

    def view(self) -> list[Html | None]:
        """Where each came from, with a button that taps `leave_out`."""
        return [self._notices[rules.key] for rules in self.compared]

    def open(self, given: Any, own: Sequence[RuleSet], *, loaded: bool) -> None:
        """Take a link's documents. `loaded` says whether the `own` bundle arrived to read them."""
        if not loaded:
            raise RefusedError(LOAD_FAILED.format("This link's rules"))
        if not isinstance(given, list):
            raise InputError(envelope.DAMAGED)
        opened = [_opened(document) for document in given]
        self.compared = [rules for rules in opened if rules not in own]
        self._notices = {rules.key: self._notice(rules) for rules in self.compared}

    def leave_out(self, key: str) -> None:
        """Stop comparing one."""
        self.compared = [rules for rules in self.compared if rules.key != key]

    def _notice(self, rules: RuleSet) -> Html | None:
        words = html(
            '<b>{}</b> came with this link. <a href="{}">Read or keep these rules</a>.',
            own_words(rules.name),
            link_to(rules, self._page.host.root),
        )
        leave = button("Leave out", "leave_out", rules.key, "wb-quiet", f"Leave out {rules.name}")
        return notice(words, "", buttons(leave))


def _opened(document: Any) -> RuleSet:
    from woundlib.links import documents  # Late, since it is in the `own` bundle.

    rules = documents.opened(document)
    risks_of(rules)
    return rules
