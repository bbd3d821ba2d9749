"""What a roller on a rule page does: it rolls, asks, corrects, applies and opens links."""

from site_assets.widgets.page.host import LOAD_FAILED, Tap
from site_assets.widgets.page.page import Page
from site_assets.widgets.results import questions
from site_assets.widgets.results.result_view import row_id
from site_assets.widgets.roller.shown_roll import ShownRoll
from site_assets.widgets.roller.view import RollerView
from site_assets.widgets.ui.html import html
from woundlib.core.errors import WoundError
from woundlib.core.report import report_of
from woundlib.core.result import Result
from woundlib.core.roller_call import changed_call
from woundlib.core.ruleset import RuleSet
from woundlib.links import envelope, rolls


class RollerWidget(RollerView):
    """A button that plays one of a rule set's rollers, with its inputs and its result."""

    def __init__(self, page: Page, id_: str, rules: RuleSet, roller: str) -> None:
        super().__init__(page, id_, rules, roller)
        self.profile.on_change.append(self._ask_afresh)
        # The roll that is being changed, while the change waits for a real die.
        self._correcting: ShownRoll | None = None

    def _present(self, shown: ShownRoll) -> None:
        """Show a finished roll here, in the tables and in the address bar."""
        self.shown, self.sharing = shown, None
        self._count += 1
        self.page.reveal, self.page.keep = f"{self.id}-result", f"{self.id}-go"
        self.page.host.set_fragment(shown.fragment)
        marks = shown.result.marks if shown.result else ()
        self.page.host.mark_rows([row_id(*mark) for mark in marks])

    # Coming back to the page

    def start(self) -> None:
        waiting = self.profile.recent.unfinished.get(self.roller.name)
        self.asking = rolls.resumed(waiting, self.page.rule_set) if waiting else None
        if not self.profile.is_new or self.page.real_dice:
            self.page.draw(self)

    def storage_changed(self) -> None:
        if self.is_main:
            self.page.real_dice = self.page.recall("real_dice") is True
            self.profile.refresh()
            self.page.draw()

    def open_link(self, text: str) -> bool:
        # No earlier result may pass for that of a link that turns out to be damaged.
        self.shown, self.error, self.message = None, "", ""
        self.page.host.mark_rows([])
        (kind, value), fragment = envelope.read(text), str(envelope.find(text))
        here = self.rules.key if self.rules.key in self.words else self.rules.base
        if not self.page.forward(kind, value, fragment, here):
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
        if self.asking:
            self._correcting = None
            self._wait_for(None)
        house = self.page.house if shared.rules != self.rules.key else None
        in_form = in_form and not house
        self.message = "" if in_form else shown.circumstances()
        if house and shared.result:
            under = house.rolled_under(shared.result.character.rules)
            self.message = html("{}{}", under, self.message)
        if in_form and shared.result and self.profile.recent.rolled_for(fragment) is None:
            self.profile.borrow(shared, self.roller)
        self._present(shown)
        # More than the result, which the odds will push down when they arrive.
        self.page.reveal = self.id

    # What it does

    def is_harmless_twice(self, tap: Tap) -> bool:
        # The first roll stays in view.
        return tap.do == "roll"

    def handle(self, tap: Tap) -> None:
        self.message = ""
        super().handle(tap)

    def on_typed(self, tap: Tap) -> None:
        if not self._take(tap):
            return
        self.page.drop_link()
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

    def _ask_afresh(self) -> None:
        """The character or an input has changed under a waiting die. The faces so far stand."""
        asking = self.asking
        if asking is None or self._correcting:
            return
        try:
            call = self.profile.call(self.roller)
        except WoundError:
            return
        self._show(call.run(asking.dice, (), asking.answers))
        self.page.focus = self.page.reveal = ""

    def on_dice(self, tap: Tap) -> None:
        self.page.set_real_dice(real=tap.form["real"])
        self._draw_others_soon()

    def on_roll(self, tap: Tap) -> None:
        self._take(tap)
        self._correcting = None
        self._show(self.profile.call(self.roller).run(self.page.dice()))

    def on_answer(self, tap: Tap) -> None:
        if self.asking:
            if not self._correcting:
                # A slip in the form must not let the roll go on with the value from before it.
                self.profile.call(self.roller)
            self._show(self.asking.answer(questions.answer_of(tap)))

    def on_back(self, _tap: Tap) -> None:
        if self.asking:
            self._show(self.asking.call.run(None, self.asking.answers[:-1]))

    def on_cancel(self, _tap: Tap) -> None:
        self._correcting = None
        self._wait_for(None)
        if self.shown:
            self.page.host.set_fragment(self.shown.fragment)
        self.page.focus = self.page.reveal = f"{self.id}-go"

    def on_replace(self, tap: Tap) -> None:
        result = self._begin_correction()
        if result:
            position, row = questions.replacement_of(tap)
            self._show(result.replace(result.replaceable()[position], row))

    def on_choose(self, tap: Tap) -> None:
        result = self._begin_correction()
        if result:
            name, _, value = tap.value.partition(" ")
            call = changed_call(result.call, {name: value})
            self._show(call.run(result.dice, (), result.answers))

    def _begin_correction(self) -> Result | None:
        self._correcting, self.page.focus = self.shown, f"{self.id}-go"
        result = self.shown.result if self.shown else None
        if result:
            result.dice = self.page.dice()
        return result

    def _wait_for(self, asking: Result | None) -> None:
        self.asking = asking
        self.profile.recent.unfinished[self.roller.name] = asking and rolls.suspended(asking)
        self.profile.save()

    def _show(self, result: Result) -> None:
        page, profile, old = self.page, self.profile, self._correcting
        if result.question:
            self._wait_for(result)
            # A reload would otherwise show the last roll in place of this one.
            page.drop_link()
            page.focus = page.reveal = f"{self.id}-question"
            return
        if self.asking:
            page.focus = f"{self.id}-go"
        member_key = old.member_key if old else profile.member_key()
        name = old.name if old else profile.member().name if member_key else ""
        report, fragment = report_of(result), rolls.roll_fragment(result, name)
        if not profile.borrowed:
            profile.recent.claim(fragment, member_key)
        # A link's roll may have been corrected, under rules that a later visit will not have.
        if result.character.rules == self.rules or not page.house:
            profile.recent.add(self.roller.name, fragment, report.headline)
        self._correcting = None
        self._present(ShownRoll(profile, result, report, fragment, name))
        self._wait_for(None)
        if old and old.is_applied():
            self._apply(replacing=old.result)

    def on_recall(self, tap: Tap) -> None:
        shared = rolls.SharedRoll(envelope.read(tap.value)[1], self.page.rule_set)
        shown = ShownRoll(self.profile, shared.result, shared.report(), tap.value, shared.name)
        if shared.rules != self.rules.key:
            shown.make_read_only()
            self.message = "Rolled before the rules were changed."
        self._correcting = None
        self._wait_for(None)
        self._present(shown)
        self.page.focus = f"{self.id}-go"

    def on_own(self, _tap: Tap) -> None:
        self.profile.return_borrowed()
        self.page.drop_link()
        self.page.focus = self.page.reveal = f"{self.id}-go"
        self._draw_others_soon()

    def on_apply(self, _tap: Tap) -> None:
        self._apply()
        self.page.focus = f"{self.id}-after"

    def _apply(self, replacing: Result | None = None) -> None:
        members, shown = self.profile.members, self.shown
        if members and shown and shown.result:
            self.message = members.apply(shown.member_key, shown.result, replacing)
            self._draw_others_soon()

    def on_sharing(self, _tap: Tap) -> None:
        shown = self.shown
        if self.sharing or not shown:
            self.sharing = None
            return
        page = self.page
        page.host.load(["sharing"], lambda loaded: page.run(self, lambda: self._share(loaded)))

    def _share(self, loaded: bool) -> None:
        if not loaded:
            raise WoundError(LOAD_FAILED.format("Sharing"))
        from site_assets.widgets.sharing.share_panel import Sharing

        shown = self.shown
        if not shown:
            return
        link = f"{self.page.address_of(self.rules)}#{shown.fragment}"
        self.sharing = Sharing(self, shown.report.headline, link, str(shown.report))
        self.page.reveal = f"{self.id}-shared"

    def on_share(self, tap: Tap) -> None:
        if self.sharing:
            self.sharing.handle(tap)
