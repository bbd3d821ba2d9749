"""What the page has on show: the reader's own rules, or rules or a roll that were sent to them."""

from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.own.received_rules import accept, received_view
from site_assets.widgets.own_page import intake
from site_assets.widgets.own_page.rules_in_play import ROLLER, RulesInPlay
from site_assets.widgets.own_page.sent_roll import sent_roll_view
from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Widget
from site_assets.widgets.ui.html import Html, html, notice, slot
from woundlib.core.compat import Any, Callable
from woundlib.core.errors import RefusedError
from woundlib.core.ruleset import RuleSet
from woundlib.links import rolls
from woundlib.own.play.rules import BASE

_NOT_KEPT = (
    "These rules play until you leave, but are not kept: this browser's storage is full or "
    "blocked, or another tab has changed them. Send to players makes a link or a file of them."
)


class ShownRules:
    """Chooses what the page shows above the paste box.

    `rules` is the reader's own document, which rules that were sent may hide for a while.
    """

    def __init__(self, widget: Widget) -> None:
        self._widget = widget
        self._page = widget.page
        self.book = Rulebook(widget.page.host)
        self.rules: RuleSet | None = None
        self._offered: RuleSet | None = None
        self._offer_view: Html | None = None
        self._sent_roll: Html | None = None
        self._play: RulesInPlay | None = None

    def view(self) -> Html:
        """Its slots, which are empty when it is cleared."""
        offered, play = self._offered, self._play
        is_lost = play and not offered and not self.book.has(play.rules.key)
        offer = self._offer_view
        return html(
            "{}{}",
            slot("own-sent", self._sent_roll or offer or notice(is_lost and _NOT_KEPT, "wb-error")),
            slot("own-play", play and play.view(is_kept=not offered)),
        )

    def start(self) -> None:
        """Play the document that is in use on this device."""
        key = self.book.in_use(BASE)
        self.rules = self.book.open(key) if key else None
        self._begin(self.rules)

    def clear(self) -> None:
        """Show nothing, to make way for the editor or for something else."""
        if self._play:
            self._play.close()
        self._play = self._offered = self._offer_view = self._sent_roll = None

    def _begin(self, rules: RuleSet | None, anchor: str = "") -> None:
        if rules:
            self._play = RulesInPlay(self._widget, rules, anchor)
            self._play.start()

    def switch(self, rules: RuleSet | None) -> None:
        """Make these the reader's rules, and bring their roller into view."""
        page, self.rules = self._page, rules
        page.links.drop()
        self.clear()
        self._begin(rules)
        page.focus = f"{ROLLER}-go" if rules else intake.FIELD
        page.reveal = page.keep = self._widget.id

    def visit(self, key: str, anchor: str) -> None:
        """Show a row of kept rules. They stay in use only if the reader had none."""
        self.rules = self.book.open(key)
        if not self.book.in_use(BASE):
            self.book.use(BASE, key)
        self.clear()
        self._begin(self.rules, anchor)

    def adopt(self, rules: RuleSet, keep: Callable[[], None] | None = None) -> None:
        """Keep rules and play them. They play even if there is no room, and the view says so."""
        try:
            if keep:
                keep()
            else:
                self.book.keep(rules)
            self.book.use(BASE, rules.key)
        except RefusedError:
            pass
        self.switch(rules)

    def offer(self, rules: RuleSet) -> None:
        """Show somebody else's rules, which can be rolled on before they are kept."""
        self.clear()
        if rules.key != self.book.in_use(rules.base) or rules.base != BASE:
            self._offered, self._offer_view = rules, received_view(rules, self.book)
        else:
            self.rules = rules
        self._begin(rules if rules.base == BASE else None)
        self._page.reveal = self._page.keep = self._widget.id

    def keep_offered(self) -> None:
        """Put the offered rules in use, here or on the page of the rule set that they change."""
        rules, host = self._offered, self._page.host
        if rules and rules.base == BASE:
            self.adopt(rules)
        elif rules:
            accept(rules, self.book)
            host.go(f"{host.root}{rules.base}/")

    def show_roll(self, value: list[Any], fragment: str) -> None:
        """Show a roll's link: in the roller if it is of the reader's rules, and else by itself."""
        if not self._play and self.rules and value[0] == self.rules.key:
            self._begin(self.rules)
        shared, play = rolls.SharedRoll(value, self._page.rule_set), self._play
        if play and play.rules.key == shared.rules:
            play.roller.show_linked(shared, fragment, in_form=shared.way != rolls.ACTION)
            return
        self.clear()
        document = rolls.document_in(value) or {}
        self._sent_roll = sent_roll_view(self._page, shared, document, self.book)
        self._page.reveal = self._page.keep = self._widget.id

    def forget_roll(self) -> None:
        """Clear the last result, so that it cannot be taken for that of a damaged link."""
        self._sent_roll = None
        if self._play:
            self._play.forget_roll()

    def on_keep_rules(self, _tap: Tap) -> None:
        self.keep_offered()

    def on_decline_rules(self, _tap: Tap) -> None:
        self.switch(self.rules)

    def on_panel(self, tap: Tap) -> None:
        if self._play:
            self._play.toggle(tap.value)

    def on_share(self, tap: Tap) -> None:
        if self._play and self._play.panel:
            self._play.panel.handle(tap)

    def on_print(self, _tap: Tap) -> None:
        self._page.host.print_page()
