"""What taking turns does to a roster. Nothing here rolls: a throw is [member's id, dice]."""

from woundlib.core.compat import Sequence, Values
from woundlib.core.dice import Dice
from woundlib.core.reading import named
from woundlib.party.state.ailment import START, Ailment
from woundlib.party.state.fight import SIDE, Fight
from woundlib.party.state.initiative import read_initiative
from woundlib.party.state.member import Member
from woundlib.party.state.names import some_of
from woundlib.party.state.roster import Roster

FOES = "The foes"
# What an event that players may see calls a hidden foe.
SOMEONE = "Someone"


def group_name(fight: Fight, group: Sequence[Member]) -> str:
    """What those who share a turn are called."""
    if fight.by == SIDE:
        return FOES if group[0].foe else "The party"
    return some_of([member.name for member in group])


def open_name(fight: Fight, group: Sequence[Member]) -> str:
    """`group_name` for the players' ears, which leaves out hidden foes."""
    shown = [member for member in group if not member.hidden]
    return group_name(fight, shown) if shown else SOMEONE


def arranged(
    roster: Roster, given: Values, by: str, *, each_round: bool
) -> tuple[Fight, list[list[str]]]:
    """The fight with the scores that were typed, and a throw for each group that is to roll."""
    fight = roster.fight.but(by=by, each_round=each_round)
    dice = dict(fight.dice) if by == roster.fight.by else {}
    scores, throws = {}, []
    for group in fight.groups(roster.members):
        for member in [member for member in group if member.id in given][:1]:
            entry = named(member.name, read_initiative, given[member.id], fight.die)
            if isinstance(entry, Dice):
                dice.update({each.id: repr(entry) for each in group})
                throws.append([member.id, repr(entry)])
            else:
                scores[member.id] = entry
    after = fight.but(dice=dice).with_scores(roster.members, scores)
    # Clearing the last score ends the fight, which must not lose the dice that are to be thrown.
    return after.but(dice=after.dice or dice) if throws else after, throws


def new_throws(roster: Roster) -> list[list[str]]:
    """A throw for each group that can act, of the dice that it last rolled."""
    fight, throws = roster.fight, []
    for group in fight.groups([member for member in roster.members if not member.is_out()]):
        dice = [fight.dice[member.id] for member in group if member.id in fight.dice]
        throws.append([group[0].id, dice[0] if dice else fight.die])
    return throws


def round_throws(roster: Roster) -> list[list[str]]:
    """The throws with which a new round begins, at a table that rolls each round."""
    return new_throws(roster) if roster.fight.each_round and roster.fight.is_on else []


def ends_round(roster: Roster, id_: str) -> bool:
    """Whether a member has the round's last turn, and would leave others to play the next."""
    others = [member for member in roster.members if member.id != id_ and not member.is_out()]
    return roster.fight.turn == id_ and bool(others) and not roster.fight.waiting(others)


def has_begun(roster: Roster, id_: str) -> bool:
    """Whether a member's turn in this round is under way or over."""
    fight = roster.fight
    return id_ in fight.acted + [member.id for member in fight.acting(roster.members)]


def expired(before: Fight, roster: Roster) -> dict[str, list[int]]:
    """By member's id, the ids of the ailments whose turn has come.

    If the fight that was on `before` is over, no such turn will come, and they all end.
    """
    is_over = before.is_on and not roster.fight.is_on

    def is_due(ailment: Ailment) -> bool:
        if is_over or ailment.rounds > 1:
            return is_over
        if ailment.until == START:
            return has_begun(roster, ailment.turn_of)
        return ailment.turn_of in roster.fight.acted

    ailing = [member for member in roster.members if member.ailments]
    due = {m.id: [it.id for it in m.ailments if it.until and is_due(it)] for m in ailing}
    return {id_: ids for id_, ids in due.items() if ids}
