"""A wound or condition in the GM's own words, which counts down under any rule set."""

from woundlib.core.card import rounds_left
from woundlib.core.clock import DAY, ROUND, units_in
from woundlib.core.compat import Any, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Flag, Number, Option, Text, read_fields
from woundlib.core.record import Record
from woundlib.core.text import counted
from woundlib.party.state.checks import LONGEST_NAME

MOST_AILMENTS = 30
LONGEST_AILMENT = 9999
START, END = "start", "end"


class Ailment(Record):
    """It has `rounds` or `days` left, or neither if it lasts until the GM ends it.

    Like every round timer, `rounds` counts the current round too. An ailment never changes.
    In its last round it may last only `until` the start or the end of a turn. `turn_of` is the id
    of whose that is, and `turn_name` their name, since a link or a sheet may leave them out.
    """

    # Given by its party, as a wound's is.
    id = 0

    text: Any = Text("Wound or condition", longest=120)
    penalty: Any = Text("Penalty", "", longest=120)
    rounds = Number("Rounds", 0, low=0, high=LONGEST_AILMENT + 1)
    days = Number("Days", 0, low=0, high=7 * LONGEST_AILMENT)
    permanent = Flag("For good")
    until: Any = Option("Until", (START, END), None)
    turn_of: Any = Text("Whose turn", "", longest=LONGEST_NAME)
    turn_name: Any = Text("Their name", "", longest=LONGEST_NAME)

    def validate(self) -> None:
        if len([length for length in (self.rounds, self.days, self.permanent) if length]) > 1:
            raise InputError("it lasts for rounds, for days or for good, and only one of them.")
        if self.until and not (self.rounds and self.turn_of):
            raise InputError("what ends on a turn needs its rounds, and whose turn that is.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ailment) and self.key() == other.key()

    def __hash__(self) -> int:
        return hash(self.key())

    def after(self, seconds: int) -> "Ailment | None":
        """What is left of it once that much time has passed, if anything."""
        name, unit = ("rounds", ROUND) if self.rounds else ("days", DAY)
        count = self.rounds or self.days
        left = units_in(count * unit - seconds, unit)
        if not count or left == count:
            return self
        later = self.copy()
        setattr(later, name, left)
        return later if left > 0 else None

    def time(self) -> str:
        """How long it has left, or nothing if no end is set."""
        if self.until:
            soon = ("this round", "next round")
            when = soon[self.rounds - 1] if self.rounds < 3 else f"in {self.rounds - 1} rounds"
            return f"until the {self.until} of {self.turn_name}'s turn {when}"
        if self.rounds:
            return rounds_left(self.rounds)
        if self.days:
            return counted(self.days, "day") + " left"
        return "for good" if self.permanent else ""

    def title(self) -> str:
        """Its words, with any penalty."""
        return str(self.text) + (f": {self.penalty}" if self.penalty else "")

    def __str__(self) -> str:
        return self.title() + (f" ({self.time()})" if self.time() else "")


TEXT, PENALTY = Ailment.FIELDS[:2]
UNTIL = Option("Until", (START, END)).but(name="until")
_LENGTHS = (
    Number("Rounds", None, low=0, high=LONGEST_AILMENT).but(name="rounds"),
    Number("Days", None, low=1, high=LONGEST_AILMENT).but(name="days"),
    Number("Weeks", None, low=1, high=LONGEST_AILMENT).but(name="weeks"),
    Flag("For good").but(name="permanent"),
)


def new_ailment(text: Any, penalty: Any, length: Values) -> Ailment:
    """An ailment from what was typed. Its `rounds` follow the current one, so 0 is that alone."""
    given = read_fields((TEXT, PENALTY) + _LENGTHS, length | {"text": text, "penalty": penalty})
    rounds = 0 if given["rounds"] is None else given["rounds"] + 1
    if len([it for it in (rounds, given["days"], given["weeks"], given["permanent"]) if it]) > 1:
        raise InputError("Give one length: rounds, days, weeks or for good.")
    return Ailment(
        **(given | {"rounds": rounds, "days": given["days"] or 7 * (given["weeks"] or 0)})
    )


def ending_on_turn(ailment: Ailment, until: Any, whose: Any, *, has_begun: bool) -> Ailment:
    """The ailment cut short at a member's next turn, or with rounds, that many turns from now."""
    if ailment.days or ailment.permanent:
        raise InputError("What ends on a turn is counted in rounds.")
    turns = ailment.rounds - 1 if ailment.rounds else 1
    return Ailment(
        **(
            ailment.values()
            | {"rounds": max(1, turns + has_begun), "until": UNTIL.read(until)}
            | {"turn_of": whose.id, "turn_name": "someone" if whose.hidden else whose.name}
        )
    )
