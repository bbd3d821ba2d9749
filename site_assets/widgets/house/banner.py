"""The strip at the top of a page: whose rules are on, and any that somebody has sent."""

from site_assets.widgets.house.rules_on import RulesOn
from site_assets.widgets.house.views import changes_of, changes_view, party_notices
from site_assets.widgets.own.received_rules import credit_view, received_view
from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.ui.html import Html, button, html, notice, own_words, slot, when
from woundlib.core.compat import Sequence
from woundlib.core.errors import WoundError
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import counted
from woundlib.links import documents, envelope


class Banner(Widget):
    """Says which house rules are on, and offers any that were sent.

    While `has_tables` is false the page's tables still show other rules, so CSS veils them.
    """

    def __init__(self, page: Page, id_: str, rules_on: RulesOn, bases: Sequence[str]) -> None:
        super().__init__(page, id_)
        self.bases = bases
        self.has_tables = True
        self._rules_on = rules_on
        self._offered: RuleSet | None = None
        self._message: Html | None = None
        self._unfolded = ""

    def view(self) -> Html:
        id_, faults = self.id, " ".join(self._rules_on.faults.values())
        return html(
            "{}{}{}{}{}",
            [slot(f"{id_}-{base}", self._strip(base)) for base in self.bases],
            slot(f"{id_}-veil", when(not self.has_tables, '<i class="wb-veil"></i>')),
            slot(f"{id_}-offer", self._offer_view()),
            slot(f"{id_}-message", self._message_view(), 'role="status"'),
            slot(f"{id_}-error", notice(self.error or faults, "wb-error"), 'role="alert"'),
        )

    def _strip(self, base: str) -> Html | None:
        rules, aside = self.page.playing(base), self._rules_on.book.set_aside(base)
        # The button keeps its value, and so its focus, from one state to the other.
        if rules.document:
            is_unfolded = self._unfolded == base
            return html(
                '<div class="wb-strip wb-house-on"><button type="button" data-do="unfold" '
                'data-value="{}" aria-expanded="{}"><small>House rules, {}</small> <b>{}</b>'
                "</button>{}</div>{}",
                base,
                "true" if is_unfolded else "false",
                counted(len(changes_of(rules)), "change"),
                own_words(rules.name),
                button("As written", "switch", base),
                self._details(rules) if is_unfolded else None,
            )
        if not aside:
            return None
        return html(
            '<div class="wb-strip"><p><small>{}</small> <b>As written</b></p>{}</div>',
            rules.name,
            button("House rules on", "switch", base),
        )

    def _details(self, rules: RuleSet) -> Html:
        return html(
            '<div class="wb-unfolded">{}{}<p><a href="{}{}/#house-rules">Change or send them</a>'
            "</p>{}</div>",
            credit_view(rules),
            changes_view(changes_of(rules)),
            self.page.host.root,
            rules.base,
            party_notices(self.page, rules),
        )

    def _offer_view(self) -> Html | None:
        rules = self._offered
        if rules is None:
            return None
        return received_view(rules, self._rules_on.book, changes_view(changes_of(rules)))

    def _message_view(self) -> Html | None:
        if self._message is None:
            return None
        parties = [party_notices(self.page, rules) for rules in self.page.house_rules()]
        return html("{}{}", notice(self._message), parties)

    def offer(self, rules: RuleSet) -> None:
        """Show house rules that have arrived, and ask before keeping them."""
        is_on = rules == self.page.playing(rules.base)
        self._offered = None if is_on else rules
        self._message = html("These house rules are already on.") if is_on else None
        self.page.reveal = self.page.keep = self.page.focus = self.id
        self.page.draw(self)

    def open_link(self, text: str) -> bool:
        self._offered, self._message, self.error = None, None, ""
        try:
            kind, value = envelope.read(text)
        except WoundError:
            # A roller will report the damaged link.
            return False
        if kind != documents.KIND:
            return False
        base = value.get("rules") if isinstance(value, dict) else None
        base = value.rpartition("-")[0] if isinstance(value, str) else base
        here = str(base) if base in self.bases else ""
        if self.page.links.forward(kind, value, str(envelope.find(text)), here):
            return True
        if isinstance(value, str) and self._rules_on.book.has(value):
            self._rules_on.visit(here, value)
            # Revealing the page's end, while keeping the heading in view, puts it at the top.
            self.page.focus = self.page.keep = envelope.anchor(text)
            self.page.reveal = self.page.keep and self.page.widgets[-1].id
        else:
            self.offer(documents.opened(value))
        return True

    def storage_changed(self) -> None:
        self._rules_on.changed()
        self.page.draw(self)

    def handle(self, tap: Tap) -> None:
        self._message = None
        super().handle(tap)

    def on_unfold(self, tap: Tap) -> None:
        self._unfolded = "" if self._unfolded == tap.value else tap.value

    def on_switch(self, tap: Tap) -> None:
        base = tap.value
        self._rules_on.use(
            base, "" if base in self.page.played else self._rules_on.book.set_aside(base)
        )

    def on_keep_rules(self, _tap: Tap) -> None:
        if self._offered:
            self._rules_on.keep(self._offered)
            self._message = html("Kept. {} is on.", own_words(self._offered.name))
        self._close_offer()

    def on_decline_rules(self, _tap: Tap) -> None:
        self._close_offer()

    def _close_offer(self) -> None:
        self._offered = None
        self.page.links.drop()
        self.page.reveal = self.page.focus = self.id
