"""A roller's roll, from the tap through any questions to its result and corrections."""

from site_assets.widgets.page.page import Widget
from site_assets.widgets.results.result_view import row_id
from site_assets.widgets.roller.profile import Profile
from site_assets.widgets.roller.shown_roll import ShownRoll
from woundlib.core.compat import Any, Callable
from woundlib.core.errors import WoundError
from woundlib.core.report import report_of
from woundlib.core.result import Result
from woundlib.core.roller_call import changed_call
from woundlib.core.ruleset import Roller
from woundlib.links import rolls


class Rolling:
    """`asking` is a roll that waits for an answer, and `shown` is the last finished one.

    `on_shown` is called for each roll that is shown, with the one that it corrects, if any.
    """

    def __init__(
        self,
        widget: Widget,
        profile: Profile,
        roller: Roller,
        on_shown: Callable[[ShownRoll | None], None],
    ) -> None:
        self._page, self._id = widget.page, widget.id
        self._profile = profile
        self._roller = roller
        self._on_shown = on_shown
        self.asking: Result | None = None
        self.shown: ShownRoll | None = None
        # The roll that is being corrected, while the correction waits for a real die.
        self._correcting: ShownRoll | None = None
        profile.on_change.append(self._ask_again)

    def resume(self) -> None:
        """Take up a question that was waiting when the page was left."""
        waiting = self._profile.recent.unfinished.get(self._roller.name)
        self.asking = rolls.resumed(waiting, self._page.rule_set) if waiting else None

    def roll(self) -> None:
        """Begin a roll with the inputs as they stand."""
        self._correcting = None
        self._take(self._profile.call(self._roller).run(self._page.dice()))

    def show(self, shown: ShownRoll, corrected: ShownRoll | None = None) -> None:
        """Show a finished roll here, in the tables and in the address bar. Any question goes."""
        page, self.shown, self._correcting = self._page, shown, None
        page.reveal, page.keep = f"{self._id}-result", f"{self._id}-go"
        page.host.set_fragment(shown.fragment)
        page.host.mark_rows([row_id(*mark) for mark in shown.result.marks] if shown.result else [])
        if self.asking:
            self._wait_for(None)
        self._on_shown(corrected)

    def forget(self) -> None:
        """Show no result."""
        self.shown = None
        self._page.host.mark_rows([])

    # The taps of results/questions.py

    def answer(self, value: Any) -> None:
        """Answer the waiting question."""
        if self.asking:
            if not self._correcting:
                # Refuses a slip in the form, or the roll would go on with the value from before it.
                self._profile.call(self._roller)
            self._take(self.asking.answer(value))

    def take_back(self) -> None:
        """Withdraw the last answer."""
        if self.asking:
            self._take(self.asking.call.run(None, self.asking.answers[:-1]))

    def cancel(self) -> None:
        """Drop the waiting question, and go back to the last result."""
        self._correcting = None
        self._wait_for(None)
        if self.shown:
            self._page.host.set_fragment(self.shown.fragment)
        self._page.focus = self._page.reveal = f"{self._id}-go"

    def replace_roll(self, position: int, row: str | None) -> None:
        """Put one of the result's table rolls on another row, or roll it again."""
        result = self._begin_correction()
        if result:
            self._take(result.replace(result.replaceable()[position], row))

    def choose(self, name: str, value: str) -> None:
        """Change a choice that the result took unasked, keeping its dice."""
        result = self._begin_correction()
        if result:
            call = changed_call(result.call, {name: value})
            self._take(call.run(result.dice, (), result.answers))

    def _begin_correction(self) -> Result | None:
        self._correcting, self._page.focus = self.shown, f"{self._id}-go"
        result = self.shown.result if self.shown else None
        if result:
            result.dice = self._page.dice()
        return result

    def _ask_again(self) -> None:
        """The character or an input has changed under a waiting die. The faces so far stand."""
        asking = self.asking
        if asking is None or self._correcting:
            return
        try:
            call = self._profile.call(self._roller)
        except WoundError:
            return
        self._take(call.run(asking.dice, (), asking.answers))
        self._page.focus = self._page.reveal = ""

    def _wait_for(self, asking: Result | None) -> None:
        self.asking = asking
        self._profile.recent.unfinished[self._roller.name] = asking and rolls.suspended(asking)
        self._profile.save()

    def _take(self, result: Result) -> None:
        """Ask a result's question, or if it is finished, keep it and show it."""
        page, profile, old = self._page, self._profile, self._correcting
        if result.question:
            self._wait_for(result)
            # A reload would otherwise show the last roll in place of this one.
            page.links.drop()
            page.focus = page.reveal = f"{self._id}-question"
            return
        if self.asking:
            page.focus = f"{self._id}-go"
        member_key = old.member_key if old else profile.member_key()
        name = old.name if old else profile.member().name if member_key else ""
        report, fragment = report_of(result), rolls.roll_fragment(result, name)
        if not profile.borrowed:
            profile.recent.claim(fragment, member_key)
        # A link's roll may have been corrected, under rules that a later visit will not have.
        if result.character.rules == profile.rules or not page.house:
            profile.recent.add(self._roller.name, fragment, report.headline)
        self._wait_for(None)
        self.show(ShownRoll(profile, result, report, fragment, name), old)
