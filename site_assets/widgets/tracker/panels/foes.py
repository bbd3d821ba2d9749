"""The panel that adds foes: as a GM would say them, from a prepared encounter, or once again."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.panels.panel import Panel, section
from site_assets.widgets.tracker.panels.rule_choice import RuleChoice
from site_assets.widgets.tracker.panels.trial import try_fight
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words
from woundlib.core.compat import Any, Values
from woundlib.core.errors import RefusedError
from woundlib.core.fields import Text
from woundlib.party.state.member import HIDDEN
from woundlib.party.typed.foes import FOES, read_foes
from woundlib.plain_hp import PLAIN

_NAME = Text("Name of the encounter", "", longest=80).but(name="name")
_RULES_HINT = "With Plain HP they drop at 0. Other rules wound them, as they do a character."
_RECENT = "recent_foes"
_MOST_RECENT = 4
_LONGEST_LABEL = 40


def _label(text: str) -> str:
    """The start of what was typed."""
    first, _, rest = text.strip().partition("\n")
    return first[:_LONGEST_LABEL].strip("*#> ") + ("…" if rest or first[_LONGEST_LABEL:] else "")


class FoesPanel(Panel):
    """`_editing` names the encounter that is in the box, which keeping it again replaces."""

    title = "Add foes"
    outlasts_others = True

    def __init__(self, tracker: Tracker) -> None:
        super().__init__(tracker)
        self._choice = RuleChoice(tracker, lambda: None)
        self._encounters = tracker.storage.book.encounters
        self._shown: Values = {"rules": PLAIN.key}
        self._editing = ""
        self._hidden = False
        self._told: Html | None = None
        self._deleted: Values = {}

    def body(self) -> Html:
        aside = ". The phone rolls any dice typed here." if self.tracker.page.real_dice else ""
        hint = f"{FOES.hint}, or paste a stat block{aside}"
        keeping = html(
            "{}{}", forms.controls(self.id, [_NAME], self._shown), buttons(button("Keep", "keep"))
        )
        return html(
            "<form>{}{}{}{}{}</form>",
            forms.controls(self.id, [FOES.but(hint=hint)], self._shown),
            buttons(
                button("Add to the fight", "add", style="wb-primary"),
                button("Try it first", "try_typed"),
            ),
            html(
                '<div data-change="hiding">{}</div>', forms.control(self.id, HIDDEN, self._hidden)
            ),
            forms.controls(self.id, [self._choice.field.but(hint=_RULES_HINT)], self._shown),
            forms.fold("Keep as an encounter", keeping, is_open=bool(self._editing)),
        )

    def live(self) -> Any:
        kept = [self._encounter_view(it["name"]) for it in self._encounters.listed()]
        recent = [
            button(own_words(_label(text)), "again", at, "", f"Add again: {_label(text)}")
            for at, (text, _) in enumerate(self._recent())
        ]
        return [
            self._told,
            section("Encounters", kept) if kept else None,
            section("Recent foes", buttons(recent)) if recent else None,
        ]

    def _encounter_view(self, name: str) -> Html:
        taps = (("Start", "start"), ("Try", "try_kept"), ("Edit", "edit"), ("Delete", "forget"))
        row = [
            button(label, do, name, "" if do == "start" else "wb-quiet", f"{label}: {name}")
            for label, do in taps
        ]
        return html("<p><b>{}</b></p>{}", own_words(name), buttons(row))

    def _recent(self) -> list[list[str]]:
        kept = self.tracker.page.recall(_RECENT)
        pairs = [it for it in kept if isinstance(it, list)] if isinstance(kept, list) else []
        return [pair for pair in pairs if [type(part) for part in pair] == [str, str]]

    def _kept(self, name: str) -> Values:
        encounter = self._encounters.find(name)
        if not encounter:
            raise RefusedError("That encounter has been deleted.")
        return encounter

    def on_hiding(self, tap: Tap) -> None:
        self._hidden = tap.form[HIDDEN.name]

    def on_add(self, tap: Tap) -> None:
        self._add(tap.form[FOES.name], tap.form["rules"], is_new=True)

    def on_again(self, tap: Tap) -> None:
        for text, rules in self._recent()[int(tap.value) :][:1]:
            self._add(text, rules, is_new=True)

    def on_start(self, tap: Tap) -> None:
        encounter = self._kept(tap.value)
        self._add(encounter["foes"], encounter["rules"], is_new=False)

    def _add(self, text: str, rules: str, *, is_new: bool) -> None:
        tracker = self.tracker

        def add() -> None:
            foes = tracker.happen(
                lambda party: party.add_foes(text, self._choice.rules, hidden=self._hidden)
            )
            tracker.open_card("")
            tracker.look_at(foes[0].id)
            tracker.page.keep, tracker.page.reveal = f"m-{foes[0].id}", f"m-{foes[-1].id}"
            if is_new:
                older = [pair for pair in self._recent() if pair[0] != text]
                tracker.page.remember(_RECENT, ([[text, rules]] + older)[:_MOST_RECENT])

        if rules not in self._choice.field.options:
            raise RefusedError(
                "These foes' rules are not on this device. Edit them to choose others."
            )
        self._choice.choose(rules, add)

    def on_try_typed(self, tap: Tap) -> None:
        try_fight(self.tracker, FOES.read(tap.form[FOES.name]))

    def on_try_kept(self, tap: Tap) -> None:
        try_fight(self.tracker, self._kept(tap.value)["foes"])

    def on_keep(self, tap: Tap) -> None:
        text = tap.form[FOES.name]
        read_foes(text, PLAIN)
        name = _NAME.read(tap.form[_NAME.name]) or _label(text)
        encounter = {"name": name, "foes": text, "rules": tap.form["rules"]}
        if name == self._editing:
            self._encounters.put(encounter)
        else:
            name = self._encounters.add(encounter)
            if self._editing not in ("", name):
                self._encounters.remove(self._editing)
        self._fill({"rules": encounter["rules"]})
        self._tell(notice(html("{} is kept.", own_words(name))))

    def on_edit(self, tap: Tap) -> None:
        self._fill(self._kept(tap.value))
        self._told, self.tracker.page.reveal = None, self.id

    def _fill(self, encounter: Values) -> None:
        self._shown, self._editing = encounter, encounter.get("name", "")
        self.redraw()
        self.tracker.page.repaint(f"{self.id}-body")

    def on_forget(self, tap: Tap) -> None:
        self._deleted = self._kept(tap.value)
        self._encounters.remove(tap.value)
        back = buttons(button("Put it back", "put_back"))
        self._tell(notice(html("{} is deleted.", own_words(tap.value)), "", back))

    def on_put_back(self, _tap: Tap) -> None:
        self._encounters.add(self._deleted)
        self._told = None

    def _tell(self, told: Html | None) -> None:
        self._told, self.tracker.page.reveal = told, f"{self.id}-live"
