"""A document in use: its roller, its tables, and the ways to pass it on."""

from site_assets.widgets.library.labels import Label
from site_assets.widgets.own.received_rules import credit_view, steps_view
from site_assets.widgets.page.background import NOT_LOADED, Background
from site_assets.widgets.page.page import Widget
from site_assets.widgets.results.result_view import row_id
from site_assets.widgets.roller.form import MAIN
from site_assets.widgets.roller.roller import RollerWidget
from site_assets.widgets.stubs.party_members import offer_members
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words, slot
from woundlib.core.compat import Any, Callable, Iterator
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import capital

ROLLER = "own-roller"
_OPENS = "Players bring a file to this page, with Open a file."


class RulesInPlay:
    """One document's roller, tables and buttons. `panel` is its open `Sending` or `Exports`."""

    def __init__(self, widget: Widget, rules: RuleSet, anchor: str = "") -> None:
        self._widget = widget
        # The id of a row to bring into view, once its table is drawn.
        self._anchor = anchor
        self.rules = rules
        self._steps = steps_view(rules.document or {})
        self.panel: Any = None
        self.panel_name = ""
        self._is_closed = False
        self._background = Background(widget.page)
        self._tables: list[Html | None] = [None] * len(rules.tables)
        self._remark: Html | None = None
        self._roller_view: Html | None = None
        widget.page.rule_sets[rules.key] = rules
        self.roller = RollerWidget(widget.page, ROLLER, rules, MAIN)

    def start(self) -> None:
        """Put the roller on the page, and send for what the tables and the party need."""
        page, profile = self._widget.page, self.roller.profile
        # A roll would be for a party member, so the roller waits for the party.
        if not profile.member_id:
            self._show_roller()
        offer_members(page, [profile], self._members_arrived)
        page.host.load(["printed"], self._odds_arrived)

    def close(self) -> None:
        """Take the roller off the page, and let go of the rule set."""
        page, self._is_closed = self._widget.page, True
        self._background.stop()
        page.widgets[:] = [widget for widget in page.widgets if widget is not self.roller]
        page.rule_sets.pop(self.rules.key, None)
        page.shared.pop(self.rules.key, None)

    def forget_roll(self) -> None:
        """Show no result."""
        self.roller.rolling.forget()

    def _show_roller(self) -> None:
        if self._roller_view is None:
            page = self._widget.page
            self._roller_view = html(
                '<div class="wb wb-roller" data-widget="roller own wound" id="{}">{}</div>',
                ROLLER,
                self.roller.view(),
            )
            page.draw(self._widget)
            page.widgets.append(self.roller)
            self.roller.start()

    def _members_arrived(self) -> None:
        if not self._is_closed:
            self._show_roller()
            self._widget.page.draw(self.roller)

    def _odds_arrived(self, loaded: bool) -> None:
        if self._is_closed:
            return
        if loaded:
            from woundlib.odds.risks import risks_of

            try:
                risks_of(self.rules)
            except RefusedError as error:
                self._remark = notice(f"{error.for_players()} Edit shows how.")
            self._widget.page.draw(self.roller)
            self._background.run(self._draw_tables())
        else:
            self._remark = notice(NOT_LOADED, "wb-error")
            self._widget.page.draw(self._widget)

    def _draw_tables(self) -> Iterator[None]:
        """One table at a time, so that the roller answers in between."""
        from site_assets.widgets.printed.tables import table_view

        page = self._widget.page
        for at, table in enumerate(self.rules.tables):
            self._tables[at], shown = table_view(self.rules, table), self.roller.rolling.shown
            is_wanted = self._anchor and self._anchor.startswith(row_id(table.key, ""))
            if is_wanted:
                page.focus = page.reveal = self._anchor
            page.draw(self._widget)
            if is_wanted:
                page.host.mark_rows([self._anchor])
            elif shown and shown.result and shown.result.character.rules == self.rules:
                page.host.mark_rows([row_id(*mark) for mark in shown.result.marks])
            yield

    def view(self, *, is_kept: bool) -> Html:
        """Everything but the name and credit of somebody else's rules, which their offer has."""
        rules, root = self.rules, self._widget.page.host.root
        heading = html("<h2>{}</h2>", own_words(rules.name)) if is_kept else None
        label = Label.of(rules)
        version = html('<p class="wb-credit">{}</p>', capital(label.version()))
        actions = buttons(
            button("Edit", "edit", name="Edit these rules"),
            button("Send to players", "panel", "send"),
            button("Export", "panel", "export", "wb-quiet"),
            button("Print", "print", style="wb-quiet"),
        )
        onward = html(
            '<p class="wb-onward"><a href="{}party/">Track a party</a> '
            '<a href="{}odds/">Compare its odds</a> {}</p>',
            root,
            root,
            button("Another table", "another"),
        )
        return html(
            '{}{}<div class="wb-about">{}</div>{}{}{}<div class="wb-steps"><h3>How it plays</h3>{}'
            "</div>{}{}",
            heading,
            slot("own-rolling", self._roller_view),
            [credit_view(rules), version if label.number > 1 else None] if is_kept else None,
            actions if is_kept else None,
            slot("own-passing", self.panel and self.panel.view()),
            onward if is_kept else None,
            self._steps,
            slot("own-remark", self._remark),
            [slot(f"own-table-{at}", table) for at, table in enumerate(self._tables)],
        )

    def toggle(self, name: str) -> None:
        """Open the panel that sends or exports, or close it if it is open."""
        page = self._widget.page
        self.panel, self.panel_name = None, "" if self.panel_name == name else name
        make = self._sharing if name == "send" else self._exports
        if self.panel_name:
            page.host.load(
                ["tables"], lambda ok: page.run(self._widget, lambda: self._open(make, ok))
            )

    def _open(self, make: Callable[[], Any], loaded: bool) -> None:
        if not loaded:
            self.panel_name = ""
            raise InputError(NOT_LOADED)
        self.panel = make()
        self._widget.page.reveal = "own-passing"

    def _exports(self) -> Any:
        from site_assets.widgets.tables.exports import Exports

        return Exports(self._widget, self.rules.name, (self.rules.document or {})["tables"])

    def _sharing(self) -> Any:
        from site_assets.widgets.own.sending import Sending

        return Sending(self._widget, self.rules, _OPENS)
