"""The turns at a live table. The GM's phone keeps the fight, and players ask it to pass theirs.

Every phone moves the turn on by itself when it hears that one has ended. The GM publishes a new
view only if that is not what came of it.
"""

from woundlib.core.compat import Any, Values
from woundlib.core.errors import WoundError
from woundlib.live.holdings import VIEW
from woundlib.live.view import View, lines_after, lines_of, round_of
from woundlib.party.party import Party
from woundlib.party.state.roster import Roster

# `view` is the latest published. `ends` has, by member, the number of the view on which they last
# ended a turn, and `ending` is our own such [number, member] until it is sent. The GM's phone has
# the number of the round's `first_view`, and the ids of those whose turn is `to_pass`.
NEW_STATE: Values = {"view": [0, 0, []], "ends": {}, "ending": [], "first_view": 0, "to_pass": []}


def shown(state: Values, roster: Roster) -> View:
    """The view on a phone that is not the GM's."""
    return View(state["view"][1], _lines_shown(state, roster), roster)


def _lines_shown(state: Values, roster: Roster) -> list[list[Any]]:
    number, _, lines = state["view"]
    return lines_after(lines, [it for it, on in state["ends"].items() if on == number], roster)


def publish(state: Values, roster: Roster, *, afresh: bool = False) -> None:
    """Number a new view if players see another. `afresh` is for one who may have missed an end."""
    number, was, _ = state["view"]
    # The table has a later view than ours only if our store was too full to take it.
    latest = max(number, state["told"].get(VIEW, {}).get(VIEW, 0))
    if was != round_of(roster):
        state["first_view"], state["to_pass"] = latest + 1, []
    lines = lines_of(roster, state["to_pass"])
    is_stale = latest > number or (afresh and number in state["ends"].values())
    if is_stale or was != round_of(roster) or lines != _lines_shown(state, roster):
        state["view"] = [latest + 1, round_of(roster), lines]


def take_view(state: Values, view: list[Any], roster: Roster | None) -> None:
    """Take up a view, if it is later than ours. A turn that we have yet to send stays ended."""
    if view[0] <= state["view"][0]:
        return
    ending, is_same_round = state["ending"], view[1] == state["view"][1]
    state["view"], state["ending"] = view, []
    if ending and is_same_round and roster and can_end(state, roster, ending[1]):
        end_own(state, ending[1])


def can_end(state: Values, roster: Roster, member: str) -> bool:
    """Whether a member has a turn in this round that is not over."""
    view = shown(state, roster)
    return bool(view.round and [it for it in view.rows if it.id == member and not it.has_acted])


def end_own(state: Values, member: str) -> None:
    """End the turn of this phone's character."""
    state["ending"] = [state["view"][0], member]
    state["ends"][member] = state["view"][0]


def hear_end(state: Values, number: int, member: str) -> None:
    """Note that a turn has ended. A repeat, or one from a round that is over, passes no other."""
    if number > state["ends"].get(member, 0):
        state["ends"][member] = number
        if 0 < state["first_view"] <= number and member not in state["to_pass"]:
            state["to_pass"].append(member)


def pass_ended(state: Values, party: Party) -> None:
    """On the GM's phone, pass the turn while all who share it have ended theirs."""
    history = party.history
    undos, redos = history.undos, history.redos
    while state["to_pass"] and state["view"][1] == round_of(party.roster):
        acting = [member.id for member in party.fight.acting(party.members)]
        if not acting or [id_ for id_ in acting if id_ not in state["to_pass"]]:
            break
        try:
            party.next_turn()
        except WoundError:  # A task holds the fight. The turn passes once that is done.
            break
        state["to_pass"] = [id_ for id_ in state["to_pass"] if id_ not in acting]
    state["to_pass"] = [id_ for id_ in state["to_pass"] if id_ not in party.fight.acted]
    # It was a player's doing, so the GM's Undo does not take it back.
    if history.undos is not undos:
        history.undos = [it for it in undos if not it.is_merge]
        history.redos = [it for it in redos if not it.is_merge]
