"""The taps that run a fight: those above the list, in its rows and in the bar.

A key makes these taps too, so none can count on its button being there.
"""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.panels.blows import HealPanel, HitPanel, TargetsPanel
from site_assets.widgets.tracker.panels.fight import InitiativePanel
from site_assets.widgets.tracker.panels.foes import FoesPanel
from site_assets.widgets.tracker.panels.member import ActionPanel
from site_assets.widgets.tracker.panels.trial import try_fight
from site_assets.widgets.tracker.places import BAR
from site_assets.widgets.tracker.tracker import Tracker
from woundlib.core.compat import Any, Callable
from woundlib.core.errors import RefusedError
from woundlib.core.ruleset import Action
from woundlib.party import Party
from woundlib.party.play.blow import DAMAGE
from woundlib.party.play.step import HIT


def on_foes(tracker: Tracker, _tap: Tap) -> None:
    tracker.show(FoesPanel(tracker))


def on_try_fight(tracker: Tracker, _tap: Tap) -> None:
    try_fight(tracker)


def on_targets(tracker: Tracker, _tap: Tap) -> None:
    tracker.need_members()
    tracker.show(TargetsPanel(tracker))


def on_initiative(tracker: Tracker, _tap: Tap) -> None:
    tracker.need_members()
    panel = InitiativePanel(tracker)
    tracker.show(panel)
    tracker.page.focus = f"{panel.id}-scores"


def on_roll_initiative(tracker: Tracker, _tap: Tap) -> None:
    _whole_party(tracker, lambda party: party.roll_initiative())
    _follow_turn(tracker)


def on_end_fight(tracker: Tracker, _tap: Tap) -> None:
    _whole_party(tracker, lambda party: party.end_fight())


def on_damage(tracker: Tracker, tap: Tap) -> None:
    _open_box(tracker, HitPanel, tap.value)


def on_healing(tracker: Tracker, tap: Tap) -> None:
    _open_box(tracker, HealPanel, tap.value)


def _open_box(tracker: Tracker, kind: Any, member_id: str) -> None:
    tracker.need_members()
    member = tracker.storage.party.member(member_id or tracker.storage.party.order[0].id)
    if member.character.dead:
        raise RefusedError(f"{member.name} is dead.")
    tracker.begin_at(member.id)
    actions = member.character.rules.actions
    if kind is HitPanel and actions and not _takes_an_amount(actions[0]):
        tracker.show(ActionPanel(tracker, member.id, actions[0].name, {}))
    else:
        tracker.show(kind(tracker, member.id))


def on_round(tracker: Tracker, _tap: Tap) -> None:
    tracker.need_members()
    _whole_party(tracker, lambda party: party.move("round"))
    _follow_turn(tracker)


def on_next_turn(tracker: Tracker, _tap: Tap) -> None:
    tracker.need_members()
    _whole_party(tracker, lambda party: party.next_turn())
    _follow_turn(tracker)


def _follow_turn(tracker: Tracker) -> None:
    """Bring whoever acts into view, unless something graver is being shown."""
    party, page = tracker.storage.party, tracker.page
    acting = party.whose_turn
    if acting and not page.reveal:
        # Beside the list there is room for their penalties. Within it, a card hides the rest.
        tracker.open_card(acting.id if tracker.surface.is_wide() else "")
        page.reveal = f"m-{acting.id}"
        if tracker.surface.is_in_list():
            page.focus = f"m-{acting.id}-name"


def on_undo(tracker: Tracker, _tap: Tap) -> None:
    _whole_party(tracker, lambda party: party.undo())
    if any(step.is_merge for step in tracker.storage.party.history.redos[-1:]):
        _tell_of_merge(tracker, "Undone: the merge. The same link brings it again.")


def on_redo(tracker: Tracker, _tap: Tap) -> None:
    _whole_party(tracker, lambda party: party.redo())
    if any(step.is_merge for step in tracker.storage.party.history.undos[-1:]):
        _tell_of_merge(tracker, "Redone: the merge.")


def _tell_of_merge(tracker: Tracker, news: str) -> None:
    tracker.unlogged = (tracker.storage.party.timeline, news)


def _whole_party(tracker: Tracker, event: Callable[[Party], None]) -> None:
    tracker.turn_to(BAR)
    # Closed first, so that focus stays on the button, which is often tapped again.
    tracker.panel = None
    tracker.happen(event)


def _takes_an_amount(action: Action) -> bool:
    """Whether a rule set's first action is the usual hit. Any other gets a form of its own."""
    return action.name == HIT and DAMAGE.name in [field.name for field in action.fields]
