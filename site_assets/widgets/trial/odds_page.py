"""The trial that opens the odds page: a sample party's, which the reader can change and share."""

from site_assets.widgets.page.host import LOAD_FAILED, Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.sharing.share_panel import Sharing
from site_assets.widgets.trial.rows import FOE_FIELDS, Rows, for_form
from site_assets.widgets.trial.runner import Runner, group_keys, rules_to_compare, trial_of
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, slot
from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Values
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.fields import Number, Option
from woundlib.core.reading import named
from woundlib.core.ruleset import RuleSet
from woundlib.links import envelope
from woundlib.trial import words
from woundlib.trial.lineup import Fighter, Foe, Lineup, lineup_of, read_lineup

KIND = "t"
_SAMPLE = (("Ox", 16, "1d8+1"), ("Brin", 12, "1d8"), ("Ash", 9, "1d6"), ("Wren", 7, "1d6"))
_ORCS = {"name": "orc", "count": 5, "hp": "1d8", "hits": 0.4, "damage": "1d8"}
_MAX_HP = Number("Max HP", low=1).but(name="max_hp")
_NAME, _HITS, _DAMAGE, _ATTACKS = for_form(Fighter.FIELDS)[:4]
_AS_THEY_ARE = "mixed"


def _sample(page: Page) -> Lineup:
    party = [
        {"name": name, "rules": "plain", "character": {"max_hp": hp}, "damage": damage}
        for name, hp, damage in _SAMPLE
    ]
    lineup = read_lineup({"party": party, "foes": [_ORCS], "criticals": True})
    # The first rule set is the kindest, and its chart would be nearly empty.
    keys = page.host.rules[:2]
    return lineup.under(page.rule_set(keys[-1])) if keys else lineup


def _with_max_hp(who: Character, max_hp: int) -> Character:
    if max_hp == who.max_hp:
        return who
    changed: Character = who.rules.restore(
        who.dump() | {"max_hp": max_hp, "hp": max_hp}, who.switches
    )
    return changed


class TrialWidget(Widget):
    """The answer comes first, and the form that changes it is folded away beneath."""

    def __init__(self, page: Page, id_: str) -> None:
        super().__init__(page, id_)
        self._runner = Runner(page, id_, self._draw_figures)
        self._foes = Rows("foe", "Foe", FOE_FIELDS)
        self._party = Rows("member", "Character", (_NAME, _MAX_HP, _HITS, _DAMAGE, _ATTACKS))
        self._is_started = False
        self._sharing: Sharing | None = None
        self._offered: list[RuleSet] = []
        self._show(_sample(page))

    def _show(self, lineup: Lineup) -> None:
        """Fill the form in."""
        self._lineup, self._fighters = lineup, list(lineup.party)
        self._foes.typed, self._party.typed, self._settings = [], [], lineup.values()
        for foe in lineup.foes:
            self._foes.add(foe.values())
        for fighter in lineup.party:
            self._party.add(fighter.values() | {"max_hp": fighter.who.max_hp})

    # What it shows

    def _draw_figures(self) -> None:
        """Drawing the form again too would take a tenth of a trial's time."""
        for part in self._figures():
            for id_, content in part.slots:
                self.page.paint(id_, content)

    def _figures(self) -> list[Html]:
        id_, runner = self.id, self._runner
        answer, detail = slot(f"{id_}-answer", runner.answer), slot(f"{id_}-detail", runner.detail)
        return [answer, runner.working("stop"), detail]

    def view(self) -> Html:
        id_, runner = self.id, self._runner
        if not (self._is_started or runner.trial):
            self._offered = rules_to_compare(self.page)
            trial = trial_of(self.page, self._lineup)
            trial.compare_with(self._offered)
            runner.show(trial.finish())
        share = "Hide the link" if self._sharing else "Send this fight"
        form = html(
            "{}{}",
            slot(f"{id_}-fields", self._fields()),
            buttons(button("Try this fight", "try", style="wb-primary")),
        )
        answer, working, detail = self._figures()
        return html(
            "{}{}{}<form>{}{}{}</form>{}{}",
            slot(f"{id_}-sides", words.sides(self._lineup), 'class="wb-odds-title"', "p"),
            answer,
            working,
            forms.fold("Change the party, the foes or the rules", form),
            slot(f"{id_}-error", notice(self.error, "wb-error"), 'aria-live="assertive"'),
            slot(f"{id_}-share", buttons(button(share, "sharing", style="wb-quiet"))),
            slot(f"{id_}-sharing", self._sharing and self._sharing.view()),
            detail,
        )

    def _fields(self) -> Html:
        id_ = self.id
        return html(
            "{}{}{}{}{}",
            forms.controls(id_, (self._rules_field(),) + Lineup.FIELDS, self._settings),
            self._foes.view(id_, "rows"),
            buttons(button("Add a foe", "rows", "add foe", "wb-quiet")),
            self._party.view(id_, "rows"),
            buttons(button("Add a character", "rows", "add member", "wb-quiet")),
        )

    def _rules_field(self) -> Option:
        played = [fighter.who.rules for fighter in self._fighters]
        is_mixed = any(rules != played[0] for rules in played)
        offered = self._offered + ([] if is_mixed or played[0] in self._offered else played[:1])
        labels = {rules.key: rules.name for rules in offered} | {_AS_THEY_ARE: "Each their own"}
        keys = [rules.key for rules in offered] + ([_AS_THEY_ARE] if is_mixed else [])
        usual = _AS_THEY_ARE if is_mixed else played[0].key
        return Option("Rules", keys, usual, labels=labels).but(name="rules")

    # What it does

    def is_harmless_twice(self, tap: Tap) -> bool:
        return tap.do == "try"

    def start(self) -> None:
        # The built page has the sample's figures already, under the rules that the site has.
        self._is_started = True
        for part in ("answer", "detail"):
            self.page.leave_as_is(f"{self.id}-{part}", self._runner.answer)
        self.page.leave_as_is(f"{self.id}-fields", self._fields())
        if len(group_keys(self.page)) > len(self.page.host.published):
            self.rules_changed()

    def rules_changed(self) -> None:
        self._once_loaded(self._play)

    def on_try(self, tap: Tap) -> None:
        self._take(tap.form)
        self._once_loaded(self._play_what_is_typed)

    def on_stop(self, _tap: Tap) -> None:
        self._runner.stop_or_resume()

    def on_rows(self, tap: Tap) -> None:
        self._take(tap.form)
        self._once_loaded(lambda: self._change_rows(*tap.value.split()))

    def _change_rows(self, verb: str, side: str, at: str = "") -> None:
        if verb == "remove":
            del (self._foes if side == "foe" else self._party).typed[int(at)]
            if side != "foe":
                del self._fighters[int(at)]
        elif side == "foe":
            self._foes.add(Foe().values())
        else:
            who = self._fighters[-1].who
            fresh = who.rules.character(who.rules.sample | {"max_hp": who.max_hp}, who.switches)
            self._fighters.append(Fighter().playing(fresh))
            self._party.add(Fighter().values() | {"max_hp": who.max_hp})

    def on_sharing(self, tap: Tap) -> None:
        if self._sharing:
            self._sharing = None
            return
        self._take(tap.form)
        self._once_loaded(self._share_what_is_typed)

    def on_share(self, tap: Tap) -> None:
        if self._sharing:
            self._sharing.handle(tap)

    def open_link(self, text: str) -> bool:
        kind, value = envelope.read(str(envelope.find(text)))
        if kind == KIND:
            self._once_loaded(lambda: self._open(value), documents=True)
        return kind == KIND

    def _open(self, value: Any) -> None:
        self._show(named("link", read_lineup, value))
        self._sharing, self.page.reveal = None, f"{self.id}-sides"
        self._play()

    def _take(self, form: Values) -> None:
        self._foes.take(form)
        self._party.take(form)
        self._settings.update(forms.typed_values((self._rules_field(),) + Lineup.FIELDS, form))
        self.page.leave_as_is(f"{self.id}-fields", self._fields())

    def _typed_lineup(self) -> Lineup:
        settings, party = self._settings.copy(), []
        key = settings.pop("rules", None)
        for at, row in enumerate(self._party.read()):
            old = self._fighters[at]
            row["name"] = row["name"] or f"Character {at + 1}"
            party.append(
                Fighter(**(old.values() | row)).playing(_with_max_hp(old.who, row["max_hp"]))
            )
        lineup = lineup_of(party, [Foe(**row) for row in self._foes.read()], settings)
        chosen = [rules for rules in self._offered if rules.key == key]
        return lineup.under(chosen[0]) if chosen else lineup

    def _play_what_is_typed(self) -> None:
        self._sharing = None
        self._lineup = self._typed_lineup()
        self._play()
        self.page.host.set_fragment(self._fragment())
        self.page.reveal = self.page.keep = f"{self.id}-sides"

    def _share_what_is_typed(self) -> None:
        if self._typed_lineup().dump() != self._lineup.dump():
            self._play_what_is_typed()
        fragment, title = self._fragment(), words.sides(self._lineup)
        link = fragment and f"{self.page.host.root}odds/#{fragment}"
        trial = self._runner.trial
        figures = words.figures(trial.tallies) if trial and trial.done else []
        self._sharing = Sharing(self, title, link, "\n".join([title] + figures + [link]))

    def _play(self) -> None:
        self._runner.start(trial_of(self.page, self._lineup))

    def _fragment(self) -> str:
        try:
            return envelope.write(KIND, self._lineup.dump())
        except InputError:
            return ""

    def _once_loaded(self, work: Callable[[], None], *, documents: bool = False) -> None:
        """Do some work now, or once the code for any rule documents has been fetched."""
        page = self.page

        def go(loaded: bool) -> None:
            if not loaded:
                raise RefusedError(LOAD_FAILED.format("Some of the rules"))
            self._offered = rules_to_compare(page)
            work()

        if documents or page.host.games or group_keys(page):
            page.host.load(["own"], lambda loaded: page.run(self, lambda: go(loaded)))
        else:
            go(True)
