"""The taps that run a fight: those above the list, in its rows and in the bar."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.panels.blows import HealPanel, HitPanel, TargetsPanel
from site_assets.widgets.tracker.panels.fight import FoesPanel, InitiativePanel
from site_assets.widgets.tracker.panels.member import ActionPanel
from site_assets.widgets.tracker.state import BAR, STAGE, TrackerState
from woundlib.core.compat import Any, Callable
from woundlib.core.errors import RefusedError
from woundlib.core.ruleset import Action
from woundlib.party import Party
from woundlib.party.play.blow import DAMAGE
from woundlib.party.play.step import HIT


class FightTaps(TrackerState):
    """A key makes these taps too, so none can count on its button being there."""

    def on_foes(self, _tap: Tap) -> None:
        self.begin_at(STAGE)
        self.show(FoesPanel(self))

    def on_targets(self, _tap: Tap) -> None:
        self.need_members()
        self.show(TargetsPanel(self))

    def on_initiative(self, _tap: Tap) -> None:
        self.need_members()
        self.show(InitiativePanel(self))

    def on_roll_initiative(self, _tap: Tap) -> None:
        self._whole_party(lambda party: party.roll_initiative())
        self._follow_turn()

    def on_end_fight(self, _tap: Tap) -> None:
        self._whole_party(lambda party: party.end_fight())

    def on_damage(self, tap: Tap) -> None:
        self._open_box(HitPanel, tap.value)

    def on_healing(self, tap: Tap) -> None:
        self._open_box(HealPanel, tap.value)

    def _open_box(self, kind: Any, member_id: str) -> None:
        self.need_members()
        member = self.storage.party.member(member_id or self.storage.party.order[0].id)
        if member.character.dead:
            raise RefusedError(f"{member.name} is dead.")
        self.turn_to(member.id)
        actions = member.character.rules.actions
        if kind is HitPanel and actions and not _takes_an_amount(actions[0]):
            self.show(ActionPanel(self, member.id, actions[0].name, {}))
        else:
            self.show(kind(self, member.id))

    def on_round(self, _tap: Tap) -> None:
        self.need_members()
        self._whole_party(lambda party: party.move("round"))
        self._follow_turn()

    def on_next_turn(self, _tap: Tap) -> None:
        self.need_members()
        self._whole_party(lambda party: party.next_turn())
        self._follow_turn()

    def _follow_turn(self) -> None:
        """Bring whoever acts into view, unless something graver is being shown."""
        party, page = self.storage.party, self.page
        acting = party.whose_turn
        if acting and not page.reveal:
            # Beside the list there is room for their penalties. Within it, a card hides the rest.
            self.open_card(acting.id if self.surface.is_wide() else "")
            page.reveal = f"m-{acting.id}"
            if self.surface.is_in_list():
                page.focus = f"m-{acting.id}-name"

    def on_undo(self, _tap: Tap) -> None:
        self._whole_party(lambda party: party.undo())

    def on_redo(self, _tap: Tap) -> None:
        self._whole_party(lambda party: party.redo())

    def need_members(self) -> None:
        """Refuse, in the bar, a move that has nobody to make it."""
        self.begin_at(BAR)
        if not self.storage.party.members:
            raise RefusedError("Add a character first.")

    def _whole_party(self, event: Callable[[Party], None]) -> None:
        self.begin_at(BAR)
        # Closed first, so that focus stays on the button, which is often tapped again.
        self.panel = None
        self.happen(event)


def _takes_an_amount(action: Action) -> bool:
    """Whether a rule set's first action is the usual hit. Any other gets a form of its own."""
    return action.name == HIT and DAMAGE.name in [field.name for field in action.fields]
