"""The panel about a party as a whole: its name and switches, and the way to another."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.panels.panel import Panel, form, section
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words, slot
from woundlib.core.compat import Any
from woundlib.core.ruleset import RuleSet
from woundlib.party import Party
from woundlib.party.state.checks import NAME
from woundlib.party.state.names import unused_name


class PartyPanel(Panel):
    """Names the party, sets its switches, and turns to another."""

    title = "Parties and switches"
    is_form = False
    _deleting = False

    def body(self) -> Html:
        others = [
            button(html("Open {}", own_words(party.name)), "open", party.id)
            for party in self.tracker.storage.shelf.parties
            if party is not self.party
        ]
        rules = buttons(button("Change the rules", "rules")) if self.party.members else None
        name = forms.controls(self.id, [NAME], {"name": self.party.name})
        return html(
            "{}{}",
            buttons(others, button("New party", "new")),
            section("This party", form(name, "Rename", "rename"), rules),
        )

    def live(self) -> Any:
        return [slot(f"{self.id}-switches", self._switches()), self._deletion()]

    def _rule_sets(self) -> list[RuleSet]:
        return [rules for rules in self.party.roster.rule_sets() if rules.switches]

    def _switches(self) -> Html:
        chosen = self.party.roster.switches
        groups = [
            html(
                "<fieldset><legend>{}</legend>{}</fieldset>",
                rules.name,
                forms.controls(self.id, rules.switches, chosen.get(rules.key, {}), f"{rules.key}."),
            )
            for rules in self._rule_sets()
        ]
        return html('<form data-change="switched" class="wb-stack">{}</form>', groups)

    def _deletion(self) -> Html:
        if not self._deleting:
            return buttons(button("Delete this party", "delete", style="wb-quiet"))
        choices = buttons(
            button("Back up first", "back_up"), button("Delete it for good", "delete", "sure")
        )
        warning = notice("Deleting a party cannot be undone.", "wb-error", choices)
        return html('<div id="{}-sure" tabindex="-1">{}</div>', self.id, warning)

    def on_rename(self, tap: Tap) -> None:
        self.tracker.happen(lambda party: party.rename(tap.form["name"]))

    def on_switched(self, tap: Tap) -> None:
        def event(party: Party) -> None:
            for rules in self._rule_sets():
                typed = forms.typed_values(rules.switches, tap.form, f"{rules.key}.")
                party.set_switches(rules.key, **typed)

        # If this is refused, the switch must go back to how the party has it.
        self.tracker.page.repaint(f"{self.id}-switches")
        self.tracker.storage.change(event)

    def on_open(self, tap: Tap) -> None:
        self._turn_to(self.tracker.storage.shelf.party(tap.value) or self.party)

    def on_new(self, _tap: Tap) -> None:
        storage = self.tracker.storage
        storage.change(lambda _: None)
        name = unused_name("Party", [party.name for party in storage.shelf.parties])
        party = Party(name, dice=self.tracker.page.host.dice)
        storage.save(party)
        self._turn_to(party)

    def on_delete(self, tap: Tap) -> None:
        self._deleting = True
        self.tracker.page.focus = self.tracker.page.reveal = f"{self.id}-sure"
        if tap.value:
            self.tracker.storage.shelf.remove(self.party)
            self._turn_to(self.party)

    def _turn_to(self, party: Party) -> None:
        self.tracker.storage.open(party)
        self.tracker.show(None)
        self.tracker.page.focus = self.tracker.page.reveal = f"{self.tracker.id}-top"
