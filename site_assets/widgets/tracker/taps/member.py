"""The taps in a member's card, whose values begin with the member's id."""

import json

from site_assets.widgets.page.host import Tap
from site_assets.widgets.results import questions
from site_assets.widgets.tracker.exchange.share_panel import SharePanel
from site_assets.widgets.tracker.panels.add import AddPanel
from site_assets.widgets.tracker.panels.ailment import AilmentPanel
from site_assets.widgets.tracker.panels.edits import ScarPanel, WoundPanel
from site_assets.widgets.tracker.panels.member import ActionPanel, MenuPanel
from site_assets.widgets.tracker.places import place_of
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.tracker.views import my_character
from woundlib.core.compat import Any


def on_card(tracker: Tracker, tap: Tap) -> None:
    member_id, task = tap.value, tracker.storage.party.task_of(tap.value)
    closing = tracker.opened == member_id == tracker.showing()
    if tracker.panel:
        tracker.put_panel_aside()
    tracker.turn_to(member_id)
    tracker.open_card("" if closing else member_id)
    tracker.asked = ""
    if task and place_of(task) == member_id and not closing:
        tracker.attend_to(task)
    else:
        tracker.look_at(member_id)


def on_menu(tracker: Tracker, tap: Tap) -> None:
    tracker.begin_at(tap.value)
    tracker.show(MenuPanel(tracker, tap.value))


def on_mark_mine(tracker: Tracker, tap: Tap) -> None:
    my_character.mark(tracker, tap.value)


def on_send_mine(tracker: Tracker, tap: Tap) -> None:
    my_character.send(tracker, tap.value)


def on_drop(tracker: Tracker, tap: Tap) -> None:
    tracker.begin_at(tap.value)
    tracker.happen(lambda party: party.remove(tap.value))


def on_successor(tracker: Tracker, tap: Tap) -> None:
    tracker.show(AddPanel(tracker, tap.value))


def on_wound(tracker: Tracker, tap: Tap) -> None:
    _open_wound(tracker, WoundPanel, tap)


def on_scar(tracker: Tracker, tap: Tap) -> None:
    _open_wound(tracker, ScarPanel, tap)


def on_ailment(tracker: Tracker, tap: Tap) -> None:
    _open_wound(tracker, AilmentPanel, tap)


def on_history(tracker: Tracker, tap: Tap) -> None:
    from site_assets.widgets.tracker.panels.story import HistoryPanel

    tracker.show(HistoryPanel(tracker, tap.value))


def _open_wound(tracker: Tracker, kind: Any, tap: Tap) -> None:
    member_id, position = tap.value.split()
    tracker.begin_at(member_id)
    tracker.show(kind(tracker, member_id, int(position)))


def on_act(tracker: Tracker, tap: Tap) -> None:
    member_id, name, text = tap.value.split(" ", 2)
    tracker.begin_at(member_id)
    given = json.loads(text)
    action = tracker.storage.party.member(member_id).character.rules.action(name)
    if [field for field in action.fields if field.name not in given]:
        tracker.show(ActionPanel(tracker, member_id, name, given))
    else:
        tracker.happen(lambda party: party.act(member_id, name, **given))


def on_replace(tracker: Tracker, tap: Tap) -> None:
    member_id = tracker.opened
    tracker.turn_to(member_id)
    tracker.happen(lambda party: questions.act_on(tap, party, member_id))
    tracker.page.focus = tracker.page.focus or f"m-{tracker.place}-name"


def on_share_roll(tracker: Tracker, _tap: Tap) -> None:
    party = tracker.storage.party
    last, roll = party.last_action(), party.last_result()
    if last and roll:
        tracker.show(SharePanel(tracker, last[1], roll))
