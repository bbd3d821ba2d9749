"""The panels in a member's card: an action's form, and the menu of everything else."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.exchange.share_panel import SharePanel
from site_assets.widgets.tracker.panels.ailment import AilmentPanel
from site_assets.widgets.tracker.panels.edits import ConditionsPanel, EditPanel, WoundPanel
from site_assets.widgets.tracker.panels.fight import GiveRulesPanel
from site_assets.widgets.tracker.panels.panel import Panel, form
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html
from woundlib.core.compat import Any, Values
from woundlib.core.errors import WoundError
from woundlib.core.fields import Number
from woundlib.core.result import Call
from woundlib.core.ruleset import RuleSet
from woundlib.plain_hp import PLAIN


class ActionPanel(Panel):
    """Asks for an action's arguments."""

    def __init__(self, tracker: Tracker, member_id: str, action: str, given: Values) -> None:
        super().__init__(tracker, member_id)
        self._action = self.member.character.rules.action(action)
        self._values = given
        self.title = self._action.label

    def body(self) -> Html:
        fields = forms.form_fields(self.id, self._action.fields, self._values)
        odds = html('<div class="wb-odds" id="{}-odds"></div>', self.id)
        # A number pad hides half the screen and may have no Enter key, so Apply sits by the box.
        style = "wb-amount" if isinstance(self._action.fields[0], Number) else ""
        apply = form(fields, "Apply", "apply", changed="typed")
        return html('<div class="{}">{}</div>{}', style, apply, odds)

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        try:
            call = Call(self.member.character, self._action, self._values)
        except WoundError:
            return []
        return [(f"{self.id}-odds", "choice", call)]

    def on_typed(self, tap: Tap) -> None:
        self._values = forms.typed_values(self._action.fields, tap.form)

    def on_apply(self, tap: Tap) -> None:
        self.on_typed(tap)
        self.tracker.happen(
            lambda party: party.act(self.member_id, self._action.name, **self._values)
        )


class PrognosisPanel(Panel):
    """How the member's wounds are likely to go."""

    title = "Prognosis"
    is_form = False

    def body(self) -> Html:
        return html('<div class="wb-odds" id="{}-odds"></div>', self.id)

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        who = self.member.character
        return [(f"{self.id}-odds", "prognosis", (who, self.party.camp.get(who.rules.key, {})))]


class MenuPanel(Panel):
    """Every action of the rules, and every edit of the GM's."""

    title = "More"
    is_form = False
    _moved = False

    def body(self) -> Html:
        id_, who = self.member_id, self.member.character
        edit, remove = button("Edit HP, scores or name", "edit"), button("Remove", "remove")
        wounds = [button("Wound in your own words", "own_wound")]
        if who.rules is not PLAIN:
            wounds = [
                button("Add a wound", "add_wound"),
                button("Conditions", "conditions"),
            ] + wounds
        card = [
            button("Share this character", "share_member"),
            button("Duplicate", "duplicate"),
        ]
        if not self.party.fight.initiative:
            card += [button("Move up", "shift", -1), button("Move down", "shift", 1)]
        if who.dead:
            likely = [button("Bring back to life", "life", "revive"), remove]
            rules, rest = None, [edit] + wounds + card
        else:
            likely = [edit] + wounds + ([button("Prognosis", "prognosis")] if who.wounds else [])
            if who.rules is PLAIN:
                likely.append(button("Give a rule set", "give_rules"))
            if self.party.whose_turn:
                likely.append(button("Make it their turn", "give_turn"))
            # The first action is the row's own button, and rounds and days pass for everyone.
            own = [a for a in who.rules.actions[1:] if not _passes_for_all(who.rules, a.name)]
            actions = [button(a.label, "act", f"{id_} {a.name} {{}}") for a in own]
            rules = forms.fold(f"Actions in {who.rules.name}", buttons(actions))
            rest = card + [button("Mark as dead", "life", "mark_dead"), remove]
        return html(
            '{}{}<div id="{}-card">{}</div>',
            buttons(likely),
            rules,
            self.id,
            forms.fold(
                "Share, move or remove" if rules else "Edit, share or move",
                buttons(rest),
                is_open=self._moved,
            ),
        )

    def _open(self, kind: Any) -> None:
        self.tracker.show(kind(self.tracker, self.member_id))

    def on_edit(self, _tap: Tap) -> None:
        self._open(EditPanel)

    def on_add_wound(self, _tap: Tap) -> None:
        self._open(WoundPanel)

    def on_own_wound(self, _tap: Tap) -> None:
        self._open(AilmentPanel)

    def on_conditions(self, _tap: Tap) -> None:
        self._open(ConditionsPanel)

    def on_give_rules(self, _tap: Tap) -> None:
        self._open(GiveRulesPanel)

    def on_give_turn(self, _tap: Tap) -> None:
        self.tracker.happen(lambda party: party.give_turn(self.member_id))

    def on_prognosis(self, _tap: Tap) -> None:
        self._open(PrognosisPanel)

    def on_share_member(self, _tap: Tap) -> None:
        self.tracker.show(SharePanel(self.tracker, self.member_id))

    def on_life(self, tap: Tap) -> None:
        self.tracker.happen(lambda party: party.edit(self.member_id, tap.value))

    def on_duplicate(self, _tap: Tap) -> None:
        twin = self.tracker.happen(lambda party: party.duplicate(self.member_id))
        self.tracker.look_at(twin.id)

    def on_shift(self, tap: Tap) -> None:
        # The menu stays open, so that moving several places is several taps and no more.
        position = self.party.members.index(self.member) + int(tap.value)
        self.tracker.storage.change(lambda party: party.reorder(self.member_id, position))
        self._moved = True
        self.redraw()
        self.tracker.page.reveal = f"{self.id}-card"

    def on_remove(self, _tap: Tap) -> None:
        self.tracker.happen(lambda party: party.remove(self.member_id))


def _passes_for_all(rules: RuleSet, action: str) -> bool:
    """Whether Next round or Rest does this."""
    return action in ("day", "night", "week", rules.moves.get("round"), rules.moves.get("day"))
