"""The taps in a member's card, and those that answer an event under way."""

import json

from site_assets.widgets.page.host import Tap
from site_assets.widgets.results import questions
from site_assets.widgets.tracker.exchange.share_panel import SharePanel
from site_assets.widgets.tracker.fight_taps import FightTaps
from site_assets.widgets.tracker.panels.ailment import AilmentPanel
from site_assets.widgets.tracker.panels.edits import ScarPanel, WoundPanel
from site_assets.widgets.tracker.panels.member import ActionPanel, MenuPanel
from site_assets.widgets.tracker.panels.story import HistoryPanel
from site_assets.widgets.tracker.state import STAGE, place_of_task
from site_assets.widgets.tracker.views import my_character
from woundlib.core.compat import Any, Callable
from woundlib.party import Party


class MemberTaps(FightTaps):
    """A tap's value begins with the member's id."""

    def on_card(self, tap: Tap) -> None:
        closing = self.opened == tap.value == self.showing()
        self.begin_at(tap.value)
        if self.panel:
            self.put_panel_aside()
        self.open_card("" if closing else tap.value)
        self.look_at(tap.value)

    def on_menu(self, tap: Tap) -> None:
        self.begin_at(tap.value)
        self.show(MenuPanel(self, tap.value))

    def on_mark_mine(self, tap: Tap) -> None:
        my_character.mark(self, tap.value)

    def on_send_mine(self, tap: Tap) -> None:
        my_character.send(self, tap.value)

    def on_drop(self, tap: Tap) -> None:
        self.begin_at(tap.value)
        self.happen(lambda party: party.remove(tap.value))

    def on_wound(self, tap: Tap) -> None:
        self._open_wound(WoundPanel, tap)

    def on_scar(self, tap: Tap) -> None:
        self._open_wound(ScarPanel, tap)

    def on_ailment(self, tap: Tap) -> None:
        self._open_wound(AilmentPanel, tap)

    def on_history(self, tap: Tap) -> None:
        self.begin_at(tap.value)
        self.show(HistoryPanel(self, tap.value))

    def _open_wound(self, kind: Any, tap: Tap) -> None:
        member_id, position = tap.value.split()
        self.begin_at(member_id)
        self.show(kind(self, member_id, int(position)))

    def on_act(self, tap: Tap) -> None:
        member_id, name, text = tap.value.split(" ", 2)
        self.begin_at(member_id)
        given = json.loads(text)
        action = self.storage.party.member(member_id).character.rules.action(name)
        if [field for field in action.fields if field.name not in given]:
            self.show(ActionPanel(self, member_id, name, given))
        else:
            self.happen(lambda party: party.act(member_id, name, **given))

    def on_replace(self, tap: Tap) -> None:
        last = self.storage.party.last_action()
        self.turn_to(last[1] if last else STAGE)
        self.happen(lambda party: party.replace_roll(*questions.replacement_of(tap)))
        self.page.focus = self.page.focus or f"m-{self.place}-name"

    def on_share_roll(self, _tap: Tap) -> None:
        party = self.storage.party
        last, roll = party.last_action(), party.last_result()
        if last and roll:
            self.show(SharePanel(self, last[1], roll))

    # While an event is under way

    def on_answer(self, tap: Tap) -> None:
        self._in_task(lambda party: party.answer(questions.answer_of(tap)))

    def on_back(self, _tap: Tap) -> None:
        self._in_task(lambda party: party.take_back())

    def on_go_on(self, tap: Tap) -> None:
        self._in_task(lambda party: party.carry_on(phone_dice=bool(tap.value)))

    def on_stop(self, _tap: Tap) -> None:
        self._in_task(lambda party: party.stop_here())

    def on_cancel(self, _tap: Tap) -> None:
        self.cancel()

    def back_from_question(self) -> None:
        """The browser's Back takes back a face, and from the first question it cancels.

        It never drops dice that the table has seen, which takes Cancel.
        """
        party = self.storage.party
        task = party.task
        assert task
        if task.real_dice and task.answers and not task.stale:
            self._in_task(lambda party: party.take_back())
        elif task.done or task.answers:
            self.attend_to_task()
            self.begin_at(STAGE)
        else:
            self.cancel()

    def _in_task(self, event: Callable[[Party], None]) -> None:
        self.turn_to(place_of_task(self.storage.party))
        self.happen(event)
