"""A wound from a group's own table. It keeps its own copy of all that its row gave it."""

from woundlib.core.compat import Any, Values
from woundlib.core.fields import Flag, Number, Option, Text
from woundlib.core.record import Record, Records
from woundlib.core.text import signed
from woundlib.core.wound import BODY, Wound
from woundlib.own.format.clock import DAY, LONGEST, MOST_DAYS, units_in
from woundlib.own.format.heading import LONGEST_NAME, LONGEST_TEXT
from woundlib.own.format.schema import DEEPEST, Amount
from woundlib.own.play.harmless import is_passing

# Dice within a row add their words to the row's.
_MOST_PARTS = 20 * DEEPEST


def _clock() -> Number:
    return Number("", None, low=1, high=LONGEST, state=True)


class Penalty(Record):
    """A number against something named. With no `seconds`, it lasts as long as its wound."""

    amount = Number("Amount")
    to = Text("To", longest=LONGEST_NAME)
    seconds = _clock()

    def title(self) -> str:
        """`−2 to attacks`."""
        return f"{signed(self.amount)} to {self.to}"


class Condition(Record):
    """A named state. With no `seconds`, it lasts as long as its wound."""

    name = Text("Name", longest=LONGEST_NAME)
    seconds = _clock()

    def title(self) -> str:
        """Its name."""
        return str(self.name)


class OwnWound(Wound):
    """`origin` names its table and range, so that a repeat of its row can be recognised."""

    name = Text("Name", longest=_MOST_PARTS * LONGEST_NAME)
    text = Text("Words", "", longest=_MOST_PARTS * LONGEST_TEXT)
    location = Option("Location", BODY, None, labels={None: "Nowhere in particular"})
    days_left = Number("Days left", None, low=1, high=MOST_DAYS, hint="Leave empty for no end")
    permanent = Flag("It marks them for good")
    bleeding = Amount("HP lost each round", None, state=True)
    origin = Text("", "", longest=3 * LONGEST_NAME, state=True)
    # How much of the first of its `days_left` has gone.
    seconds_gone = Number("", 0, low=0, high=DAY - 1, state=True)
    dies_in = _clock()
    penalties = Records(Penalty)
    conditions = Records(Condition)

    def heals_in(self) -> int:
        """Seconds until it heals, or 0 if it has no end."""
        return self.days_left * DAY - self.seconds_gone if self.days_left else 0

    def heal_in(self, seconds: int) -> None:
        """Set its clock. 0 leaves it with no end."""
        self.days_left = units_in(seconds, DAY) or None
        self.seconds_gone = -seconds % DAY

    def hinders(self) -> bool:
        """Whether it has any effect left to run."""
        effects = (self.bleeding, self.dies_in, self.penalties, self.conditions)
        return bool(self.permanent or self.days_left or any(effects))

    def ends_with(self, conditions: list[str]) -> bool:
        """Whether it was no more than these conditions, which are over."""
        return not self.hinders() and is_passing(f"{self.name} {self.text}", conditions)

    def title(self) -> str:
        return str(self.name)

    def part(self) -> Any:
        return self.location

    def grade(self) -> int:
        if self.permanent or self.dies_in:
            return 3
        penalised = any(penalty.amount < 0 for penalty in self.penalties)
        return 2 if self.bleeding or penalised or self.heals_in() > DAY else 1

    def maims(self) -> bool:
        return self.permanent

    def sheet(self) -> Values:
        return {
            "name": self.name,
            "text": self.text,
            "location": self.location,
            "days_left": self.days_left,
            "permanent": self.permanent,
        }
