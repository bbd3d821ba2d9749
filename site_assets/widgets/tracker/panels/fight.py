"""The panels that set a fight up: a foe's rules, and the order of turns."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.panels.panel import Panel, form
from site_assets.widgets.tracker.panels.rule_choice import RuleChoice
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, html, own_words, slot
from woundlib.core.compat import Any, Values
from woundlib.core.fields import REQUIRED, Notation, Option
from woundlib.party import Member
from woundlib.party.state import turns
from woundlib.party.state.fight import BY, EACH_ROUND
from woundlib.plain_hp import PLAIN

_OTHERS = Notation(
    "Everyone left empty", None, hint="A number, a bonus such as +1, or dice such as d20+1"
).but(name="others")
_SCORE = (
    '<label class="wb-field wb-score">{}'
    '<input name="score.{}" value="{}" inputmode="decimal" autocomplete="off"></label>'
)


class GiveRulesPanel(Panel):
    """Puts a member who has plain HP under a rule set."""

    title = "Give a rule set"

    def __init__(self, tracker: Tracker, member_id: str) -> None:
        super().__init__(tracker, member_id)
        self._typed: Values = {}
        self._choice = choice = RuleChoice(tracker, self.redraw)
        keys = [key for key in choice.field.options if key != PLAIN.key]
        self._field = Option("Rules", keys, labels=choice.field.labels).but(name="rules")
        if choice.rules is PLAIN:
            choice.choose(keys[0], lambda: None)

    def _fields(self) -> list[Any]:
        return [field for field in self._choice.rules.fields if field.name not in ("hp", "max_hp")]

    def body(self) -> Html:
        if self._choice.is_fetching():
            return self._choice.waiting_view(self.id, self._field)
        fields, rules = self._fields(), self._choice.rules
        values = {it.name: rules.sample.get(it.name) for it in fields if it.default is REQUIRED}
        values = values | self._typed | {"rules": rules.key}
        controls = forms.form_fields(self.id, [self._field] + fields, values)
        return form(controls, "Use these rules", "give", changed="typed")

    def on_typed(self, tap: Tap) -> None:
        self._typed = forms.typed_values(self._fields(), tap.form)
        self.on_chosen(tap)

    def on_chosen(self, tap: Tap) -> None:
        self._choice.choose(tap.form["rules"], lambda: None)

    def on_give(self, tap: Tap) -> None:
        rules, values = self._choice.rules, forms.typed_values(self._fields(), tap.form)
        self.tracker.happen(lambda party: party.give_rules(self.member_id, rules, **values))


class InitiativePanel(Panel):
    """Takes everyone's initiative, by which the list is then ordered."""

    title = "Initiative"
    is_remade = True

    def __init__(self, tracker: Tracker) -> None:
        super().__init__(tracker)
        self._by = self.party.fight.by
        self._typed: Values = {}
        # Made once, so that drawing the boxes for other groups leaves these as they have been set.
        habits = {BY.name: self._by, EACH_ROUND.name: self.party.fight.each_round}
        self._by_control = forms.controls(self.id, [BY], habits)
        self._rest = forms.controls(self.id, [_OTHERS, EACH_ROUND], habits)

    def body(self) -> Html:
        fight = self.party.fight.but(by=self._by)
        present = [m for m in self.party.members if m.id in fight.initiative or not m.is_out()]
        boxes = [
            self._box(turns.group_name(fight, group), group[0]) for group in fight.groups(present)
        ]
        fields = html(
            '<div data-change="grouped">{}</div>{}{}',
            self._by_control,
            slot(f"{self.id}-scores", html('<div class="wb-targets">{}</div>', boxes)),
            self._rest,
        )
        clear = button("Clear the order", "clear") if fight.initiative else None
        return form(fields, "Put in order", "order", clear)

    def _box(self, name: str, first: Member) -> Html:
        score = forms.as_shown(self.party.fight.initiative.get(first.id))
        return html(_SCORE, own_words(name), first.id, self._typed.get(f"score.{first.id}", score))

    def on_grouped(self, tap: Tap) -> None:
        self._typed |= tap.form
        self._by = BY.read(tap.form[BY.name])
        self.redraw()

    def on_order(self, tap: Tap) -> None:
        others = tap.form[_OTHERS.name].strip()
        scores = {
            member.id: tap.form[f"score.{member.id}"].strip() or others
            for member in self.party.members
            if f"score.{member.id}" in tap.form
        }
        self._set(scores, by=tap.form[BY.name], each_round=tap.form[EACH_ROUND.name])

    def on_clear(self, _tap: Tap) -> None:
        self._set(dict.fromkeys(self.party.fight.initiative))

    def _set(self, scores: Values, **habits: Any) -> None:
        self.tracker.happen(lambda party: party.set_initiative(scores, **habits))
        self.tracker.open_card("")
        if not self.tracker.task:
            self.tracker.look_at("")
