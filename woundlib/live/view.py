"""The fight as players see it: the round, the order, whose turn it is, and no foe's numbers.

The GM publishes [number, round, lines]. A line is [id, place, standing], and for a foe goes on with
a name and a health. Those who share a turn share a place.
"""

from woundlib.core.compat import Any, Sequence
from woundlib.core.errors import InputError
from woundlib.core.reading import one_of
from woundlib.party.party import Party
from woundlib.party.play.step import shaped
from woundlib.party.state.checks import ID, NAME, whole_from
from woundlib.party.state.roster import MOST_MEMBERS, Roster
from woundlib.party.telling.chat import DOWN, HURT, UNHURT, health_of, order_text

WAITING, UP, ACTED = range(3)
_DAMAGED = "A view is damaged."


class Row:
    """A character or a `foe` in the order. Their `health` is unhurt, hurt or down."""

    def __init__(self, line: Sequence[Any], roster: Roster) -> None:
        self.id: str = line[0]
        self.is_up: bool = line[2] == UP
        self.has_acted: bool = line[2] == ACTED
        self.foe = bool(line[3:])
        self.name: str = line[3] if self.foe else roster.by_id[self.id].name
        self.health: str = line[4] if self.foe else health_of(roster.by_id[self.id])
        self.is_dead = not self.foe and roster.by_id[self.id].character.dead


class View:
    """The `round`, which is 0 outside a fight, the `rows` in order, and those who are `up`."""

    def __init__(self, round_: int, lines: Sequence[Sequence[Any]], roster: Roster) -> None:
        listed = {line[0] for line in lines}
        more = [[it.id, 0, WAITING] for it in roster.members if not (it.foe or it.id in listed)]
        self.round = round_
        known = [line for line in lines if line[3:] or line[0] in roster.by_id]
        self.rows = [Row(line, roster) for line in known + list(more)]
        self.up = [row for row in self.rows if row.is_up]


def round_of(roster: Roster) -> int:
    """The round that players are shown."""
    return max(1, roster.fight.round) if roster.fight.is_on else 0


def lines_of(roster: Roster, ended: Sequence[str]) -> list[list[Any]]:
    """The lines for the GM's roster, in which some players have `ended` their turns early."""
    fight, shown = roster.fight, [member for member in roster.members if not member.hidden]
    if not (fight.is_on or [member for member in shown if member.foe]):
        return []
    places = {it.id: at for at, group in enumerate(fight.groups(shown)) for it in group}
    standings = {member.id: UP for member in fight.acting(roster.members)}
    standings.update(dict.fromkeys(list(fight.acted) + list(ended), ACTED))
    return [
        [it.id, places[it.id], standings.get(it.id, WAITING)]
        + ([it.name, health_of(it)] if it.foe else [])
        for it in fight.order(roster.members)
        if not it.hidden
    ]


def lines_after(lines: list[list[Any]], ended: Sequence[str], roster: Roster) -> list[list[Any]]:
    """The lines once some players have ended their turns, whether or not the GM's phone is on."""
    last = max([-1] + [at for at, line in enumerate(lines) if line[0] in ended])
    if last < 0:
        return lines
    lines = [it[:2] + [ACTED] + it[3:] if it[0] in ended else it for it in lines]
    if [
        it for at, it in enumerate(lines) if it[2] == UP and (at > last or it[1] == lines[last][1])
    ]:
        return lines
    left = [it for it in lines if it[2] != ACTED and not _is_out(it, roster)]
    places = [it[1] for it in lines[last:]]
    place = ([it[1] for it in left if it[1] in places] + [None])[0]
    return [
        it[:2]
        + [UP if it[1] == place and it in left else ACTED if it[2] == ACTED else WAITING]
        + it[3:]
        for it in lines
    ]


def _is_out(line: Sequence[Any], roster: Roster) -> bool:
    if line[3:]:
        return bool(line[4] == DOWN)
    return line[0] not in roster.by_id or roster.by_id[line[0]].is_out()


def read_view(saved: Any) -> list[Any]:
    """A published view, checked."""
    number, round_, lines = shaped(saved, (int, int, list), _DAMAGED)
    if len(lines) > MOST_MEMBERS:
        raise InputError(_DAMAGED)
    return [whole_from("view", number, 1), whole_from("round", round_, 0), list(map(_line, lines))]


def _line(saved: Any) -> list[Any]:
    is_foe = type(saved) is list and len(saved) > 3
    line = shaped(saved, (str, int, int, str, str)[: 5 if is_foe else 3], _DAMAGED)
    head = [
        ID.read(line[0]),
        whole_from("place", line[1], 0),
        whole_from("turn", line[2], 0, ACTED),
    ]
    return head + ([NAME.read(line[3]), one_of(line[4], (UNHURT, HURT, DOWN))] if is_foe else [])


def round_text(party: Party, view: View) -> str:
    """The round as a player's phone has it, as text for a chat."""
    rows = [(row.id, row.name, row.health if row.foe else "", row.is_up) for row in view.rows]
    return order_text(party.roster, view.round, rows)
