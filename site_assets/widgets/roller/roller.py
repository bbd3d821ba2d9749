"""A roller on a rule page: its form, its button and its result, and the links that it opens."""

from site_assets.widgets.page.host import LOAD_FAILED, Tap
from site_assets.widgets.page.page import Page, Widget
from site_assets.widgets.results import questions
from site_assets.widgets.roller.form import MAIN, RollerForm
from site_assets.widgets.roller.profile import Profile
from site_assets.widgets.roller.rolling import Rolling
from site_assets.widgets.roller.shown_roll import ShownRoll
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, slot
from woundlib.core.compat import TYPE_CHECKING, Any, Sequence
from woundlib.core.errors import WoundError
from woundlib.core.result import Result
from woundlib.core.ruleset import RuleSet
from woundlib.links import envelope, rolls

if TYPE_CHECKING:
    from site_assets.widgets.sharing.share_panel import Sharing


class RollerWidget(Widget):
    """A button that plays one of a rule set's rollers, with its inputs and its result."""

    def __init__(self, page: Page, id_: str, rules: RuleSet, roller: str) -> None:
        super().__init__(page, id_)
        self.rules = rules
        self.roller = rules.roller(roller)
        self.profile = Profile.of(page, rules)
        self.is_main = self.roller.name == MAIN
        self._form: RollerForm | None = None
        self.rolling = Rolling(self, self.profile, self.roller, self._roll_shown)
        self.sharing: Sharing | None = None
        self.message: Any = ""
        # Counts results, so that the same one twice is still redrawn and read out.
        self._count = 0

    @property
    def form(self) -> RollerForm:
        """Made when first needed, since a page has many rollers and the first tap needs one."""
        if self._form is None:
            self._form = RollerForm(self.id, self.profile, self.roller, compact=self.is_main)
        return self._form

    # What it shows

    def view(self) -> Html:
        return html(
            '<form data-change="typed" autocomplete="off">{}'
            '<div class="wb-go" id="{}-go">{}{}</div></form>'
            '<div class="wb-odds" id="{}-odds"></div>{}',
            self.form.view(),
            self.id,
            button(self.roller.label, "roll", style="wb-primary"),
            self._dice_switch(),
            self.id,
            self._outcome(),
        )

    def slots(self) -> Sequence[tuple[str, Html]]:
        always = html("{}{}", self._dice_switch(), self._outcome())
        return list(self.form.stale_slots()) + list(always.slots)

    def _dice_switch(self) -> Html:
        box = forms.checkbox(f"{self.id}-real", "real", "Real dice", self.page.real_dice, do="dice")
        return slot(f"{self.id}-dice", box)

    def _outcome(self) -> list[Html]:
        id_, asking = self.id, self.rolling.asking
        shown = None if asking else self.rolling.shown
        question = asking and questions.question_view(id_, asking, can_go_back=bool(asking.answers))
        result = shown and html('<div data-roll="{}">{}</div>', self._count, shown.view())
        earlier = self.profile.recent.view(self.roller.name, shown.fragment if shown else "")
        return [
            slot(f"{id_}-error", notice(self.error, "wb-error"), 'aria-live="assertive"'),
            slot(f"{id_}-ask", question),
            slot(f"{id_}-result", result, 'role="status"'),
            slot(f"{id_}-after", self._after(shown) if shown and shown.result else None),
            slot(f"{id_}-message", notice(self.message), 'aria-live="polite"'),
            slot(f"{id_}-recent", earlier),
        ]

    def _after(self, shown: ShownRoll) -> Html:
        apply, why_not = shown.apply_view()
        share = button("Hide sharing" if self.sharing else "Share", "sharing", style="wb-quiet")
        return html(
            "{}{}{}{}{}",
            shown.changes_view(),
            self.profile.borrowed_notice(),
            why_not and not self.message and html('<p class="wb-hint">{}</p>', why_not),
            buttons(apply, share),
            self.sharing.view() if self.sharing else None,
        )

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        try:
            return [(f"{self.id}-odds", "choice", self.profile.call(self.roller))]
        except WoundError:
            return []

    def is_busy(self) -> bool:
        return self.rolling.asking is not None

    # Coming back to the page

    def start(self) -> None:
        self.rolling.resume()
        if self.profile.is_new and not self.page.real_dice:
            return
        if self.is_main or self.is_busy():
            self.page.draw(self)
        else:
            self.page.later(self._catch_up)

    def _catch_up(self) -> None:
        # Other house rules may have replaced it meanwhile.
        if self in self.page.widgets:
            self.page.draw(self)

    def storage_changed(self) -> None:
        if self.is_main:
            self.page.real_dice = self.page.recall("real_dice") is True
            self.profile.refresh()
            self.page.draw()

    def open_link(self, text: str) -> bool:
        # If the link is damaged, an earlier result must not look like its result.
        self.rolling.forget()
        self.error = self.message = ""
        (kind, value), fragment = envelope.read(text), str(envelope.find(text))
        here = self.rules.key if self.rules.key in self.words else self.rules.base
        if not self.page.links.forward(kind, value, fragment, here):
            shared = rolls.SharedRoll(value, self.page.rule_set)
            # A roll from the tracker or the command line is of an action, which no roller plays.
            name = "" if shared.way == rolls.ACTION else shared.action
            rollers = [it for it in self.page.widgets if isinstance(it, RollerWidget)]
            maker = next((it for it in rollers if it.roller.name == name), self)
            maker.show_linked(shared, fragment, in_form=maker.roller.name == name)
        return True

    def show_linked(self, shared: rolls.SharedRoll, fragment: str, *, in_form: bool) -> None:
        """Show the roll in the address bar. Only somebody else's brings its character along."""
        shown = ShownRoll(self.profile, shared.result, shared.report(), fragment, shared.name)
        self.error = ""
        house = self.page.house if shared.rules != self.rules.key else None
        in_form = in_form and not house
        self.message = "" if in_form else shown.circumstances()
        if house and shared.result:
            under = house.rolled_under(shared.result.character.rules)
            self.message = html("{}{}", under, self.message)
        if in_form and shared.result and self.profile.recent.rolled_for(fragment) is None:
            self.profile.borrow(shared, self.roller)
        self.rolling.show(shown)
        # The whole roller is revealed, since the odds push the result down when they arrive.
        self.page.reveal = self.id

    # What it does

    def is_harmless_twice(self, tap: Tap) -> bool:
        # A second roll does no harm, since the first stays among the recent ones.
        return tap.do == "roll"

    def handle(self, tap: Tap) -> None:
        self.message = ""
        if tap.do in questions.TAPS:
            questions.act_on(tap, self.rolling)
        else:
            super().handle(tap)

    def on_typed(self, tap: Tap) -> None:
        if not self._take(tap):
            return
        self.page.links.drop()
        self.profile.announce_change()
        try:
            self.profile.call(self.roller)
        except WoundError as error:
            # Without scrolling to it, since the next field may be about to put it right.
            self.error = error.for_players()

    def _take(self, tap: Tap) -> bool:
        changed = self.form.take(tap)
        if changed:
            self.profile.save_what_is_valid(self.roller)
            self._draw_others_soon()
        return changed

    def _draw_others_soon(self) -> None:
        others = [widget for widget in self.page.widgets if widget is not self]
        self.page.later(lambda: self.page.draw(*others))

    def on_dice(self, tap: Tap) -> None:
        self.page.set_real_dice(real=tap.form["real"])
        self._draw_others_soon()

    def on_roll(self, tap: Tap) -> None:
        self._take(tap)
        self.rolling.roll()

    def on_choose(self, tap: Tap) -> None:
        name, _, value = tap.value.partition(" ")
        self.rolling.choose(name, value)

    def _roll_shown(self, corrected: ShownRoll | None) -> None:
        self.sharing = None
        self._count += 1
        if corrected and corrected.is_applied():
            self._apply(replacing=corrected.result)

    def on_recall(self, tap: Tap) -> None:
        shared = rolls.SharedRoll(envelope.read(tap.value)[1], self.page.rule_set)
        shown = ShownRoll(self.profile, shared.result, shared.report(), tap.value, shared.name)
        if shared.rules != self.rules.key:
            shown.make_read_only()
            self.message = "Rolled before the rules were changed."
        self.rolling.show(shown)
        self.page.focus = f"{self.id}-go"

    def on_own(self, _tap: Tap) -> None:
        self.profile.return_borrowed()
        self.page.links.drop()
        self.page.focus = self.page.reveal = f"{self.id}-go"
        self._draw_others_soon()

    def on_apply(self, _tap: Tap) -> None:
        self._apply()
        self.page.focus = f"{self.id}-after"

    def _apply(self, replacing: Result | None = None) -> None:
        members, shown = self.profile.members, self.rolling.shown
        if members and shown and shown.result:
            self.message = members.apply(shown.member_key, shown.result, replacing)
            self._draw_others_soon()

    def on_sharing(self, _tap: Tap) -> None:
        shown = self.rolling.shown
        if self.sharing or not shown:
            self.sharing = None
            return
        page = self.page
        page.host.load(["sharing"], lambda loaded: page.run(self, lambda: self._share(loaded)))

    def _share(self, loaded: bool) -> None:
        if not loaded:
            raise WoundError(LOAD_FAILED.format("Sharing"))
        from site_assets.widgets.sharing.share_panel import Sharing

        shown = self.rolling.shown
        if not shown:
            return
        link = f"{self.page.links.address_of(self.rules)}#{shown.fragment}"
        self.sharing = Sharing(self, shown.report.headline, link, str(shown.report))
        self.page.reveal, self.page.keep = f"{self.id}-shared", f"{self.id}-after"

    def on_share(self, tap: Tap) -> None:
        if self.sharing:
            self.sharing.handle(tap)
