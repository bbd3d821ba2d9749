"""The panels with one box for damage or healing: for a member, and for several at once."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.panels.panel import Panel
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, own_words, when
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError, WoundError
from woundlib.core.fields import Field
from woundlib.core.result import Call
from woundlib.party import Member
from woundlib.party.events.drafts import cause_of
from woundlib.party.play.blow import DAMAGE, HEALING, action_for, read_amount
from woundlib.party.play.step import HIT
from woundlib.party.state.history import CAUSE

# A number pad hides half the screen, has no D or plus, and may have no Enter key.
_BOX = (
    '<div class="wb-box"><div class="wb-field"><label for="{}-amount">{}</label>'
    '<input id="{}-amount" name="{}" value="{}" inputmode="numeric" autocomplete="off" '
    'placeholder="{}"></div>'
    '<button type="button" class="wb-button" data-insert="d" aria-label="Type d">d</button>'
    '<button type="button" class="wb-button" data-insert="+" aria-label="Type +">+</button>{}</div>'
)
_TARGET = (
    '<div class="wb-target"><label class="wb-check"><input type="checkbox" name="whole.{}"{}>{}'
    '</label><label class="wb-check"><input type="checkbox" name="half.{}"{}>'
    '<span class="wb-unseen">Half: {}</span></label></div>'
)
_CAUSE = CAUSE.but(name="cause", folded=True)


def _box(id_: str, field: Field, text: str, label: str, do: str) -> Html:
    go = button(label, do, style="wb-primary")
    return html(_BOX, id_, field.label, id_, field.name, text, field.hint, go)


def _details(members: Sequence[Member]) -> list[Field]:
    """What these members' rules ask about a hit, besides its amount."""
    fields: list[Field] = []
    for rules in _rule_sets(members):
        action = action_for(HIT, rules)[0]
        known = [DAMAGE.name, action.blow.get("dice")] + [field.name for field in fields]
        fields += [field for field in action.fields if field.name not in known]
    return fields + [_CAUSE]


def _details_view(
    panel: Panel, fields: list[Field], values: Values, targets: Sequence[Member]
) -> Html:
    """Controls for `_details`, which say whom the blow is put down to if no cause is given."""
    cause = cause_of(panel.party.roster, "", targets)
    if not cause:
        return forms.form_fields(panel.id, fields, values)
    hinted = _CAUSE.but(hint=f"Empty: {cause}, whose turn it is")
    return forms.form_fields(panel.id, fields[:-1] + [hinted], values, f"More (cause: {cause})")


def _rule_sets(members: Sequence[Member]) -> list[Any]:
    every = [member.character.rules for member in members]
    return [rules for at, rules in enumerate(every) if every.index(rules) == at]


def _restore(panel: Panel, typed: str) -> None:
    panel.tracker.happen(lambda party: party.heal(panel.member_id, typed))


def _give_temporary(panel: Panel, typed: str) -> None:
    panel.tracker.happen(lambda party: party.give_temp_hp(panel.member_id, typed))


class HealPanel(Panel):
    """Gives a member HP back, or temporary HP."""

    title = "Heal"
    is_remade = True

    def body(self) -> Html:
        box = _box(self.id, HEALING, "", "Heal", "restore")
        return html("<form>{}{}</form>", box, buttons(button("Set temporary HP", "temporary")))

    def on_restore(self, tap: Tap) -> None:
        _restore(self, tap.form[HEALING.name])

    def on_temporary(self, tap: Tap) -> None:
        _give_temporary(self, tap.form[HEALING.name])


class HitPanel(Panel):
    """Takes damage. The same box heals, which saves opening the card."""

    title = "Damage or healing"
    is_remade = True

    def __init__(self, tracker: Tracker, member_id: str) -> None:
        super().__init__(tracker, member_id)
        self._fields = _details([self.member])
        self._typed: Values = {}

    def body(self) -> Html:
        return html(
            '<form data-change="typed">{}{}{}</form><div class="wb-odds" id="{}-odds"></div>',
            _box(self.id, DAMAGE, "", "Apply", "apply"),
            buttons(button("Heal", "restore"), button("Set temporary HP", "temporary")),
            _details_view(self, self._fields, {}, [self.member]),
            self.id,
        )

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        member = self.member
        try:
            dice = read_amount(DAMAGE, self._typed.get(DAMAGE.name, ""))
            given = forms.typed_values(self._fields[:-1], self._typed)
            given[DAMAGE.name] = max(0, dice.modifier - member.temp_hp)
            call = Call(member.character, member.character.rules.action(HIT), given)
        except WoundError:
            return []
        return [] if dice.terms else [(f"{self.id}-odds", "choice", call)]

    def on_typed(self, tap: Tap) -> None:
        self._typed = tap.form

    def on_restore(self, tap: Tap) -> None:
        _restore(self, tap.form[DAMAGE.name])

    def on_temporary(self, tap: Tap) -> None:
        _give_temporary(self, tap.form[DAMAGE.name])

    def on_apply(self, tap: Tap) -> None:
        given = forms.typed_values(self._fields, tap.form)
        self.tracker.happen(lambda party: party.hit(self.member_id, tap.form[DAMAGE.name], **given))


class TargetsPanel(Panel):
    """One blow for several, each of whom takes it whole or halved."""

    title = "Several targets"
    is_form = False
    is_remade = True

    def __init__(self, tracker: Tracker) -> None:
        super().__init__(tracker)
        self._able = [m for m in self.party.order if not (m.character.dead or m.unplayable)]
        self._typed: Values = {}

    def body(self) -> Html:
        typed, fields = self._typed, _details(self._able)
        targets = [
            html(
                _TARGET,
                member.id,
                when(typed.get(f"whole.{member.id}"), " checked"),
                own_words(member.name),
                member.id,
                when(typed.get(f"half.{member.id}"), " checked"),
                member.name,
            )
            for member in self._able
        ]
        sides = [("characters", False), ("foes", True)]
        everyone = [
            button(f"All {name}", "all", name, "wb-quiet")
            for name, foe in sides
            if [member for member in self._able if member.foe == foe]
        ]
        return html(
            "<form>{}<fieldset><legend>Tick who is hit, or ½ for half</legend>"
            '<div class="wb-targets">{}</div></fieldset>{}{}{}</form>',
            buttons(everyone),
            targets,
            _box(self.id, DAMAGE, typed.get(DAMAGE.name, ""), "Apply", "apply"),
            buttons(button("Heal", "restore")),
            _details_view(self, fields, forms.typed_values(fields, typed), self._able),
        )

    def on_all(self, tap: Tap) -> None:
        side = [m for m in self._able if m.foe == (tap.value == "foes") and not m.is_out()]
        names = [f"whole.{member.id}" for member in side]
        tick = False in [tap.form[name] for name in names]
        self._typed = tap.form | dict.fromkeys(names, tick)
        self.redraw()
        self.tracker.page.repaint(f"{self.id}-body")

    def _chosen(self, form: Values) -> tuple[list[Member], list[str]]:
        """The targets, and the ids of those who take half."""
        halved = [member.id for member in self._able if form[f"half.{member.id}"]]
        return [m for m in self._able if m.id in halved or form[f"whole.{m.id}"]], halved

    def on_apply(self, tap: Tap) -> None:
        targets, halved = self._chosen(tap.form)
        ids, given = [it.id for it in targets], forms.typed_values(_details(targets), tap.form)
        self.tracker.open_card("")
        self.tracker.happen(
            lambda party: party.hit(ids, tap.form[DAMAGE.name], halved=halved, **given)
        )

    def on_restore(self, tap: Tap) -> None:
        targets, halved = self._chosen(tap.form)
        if halved:
            raise InputError("Healing is never halved. Untick ½, and tick the name.")
        ids = [member.id for member in targets]
        self.tracker.happen(lambda party: party.heal(ids, tap.form[DAMAGE.name]))
