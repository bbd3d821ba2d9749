"""A wound from a group's own table. It keeps its own copy of all that its row gave it."""

from woundlib.core.clock import COUNTED, DAY, LONGEST, MOST_DAYS, units_in
from woundlib.core.compat import Any, Values, unshared
from woundlib.core.fields import Field, Flag, Number, Option, Text
from woundlib.core.record import Record, Records
from woundlib.core.text import signed
from woundlib.core.wound import BODY, Wound
from woundlib.own.format.checking import check_held
from woundlib.own.format.heading import LONGEST_NAME, LONGEST_TEXT, ordered_text
from woundlib.own.format.schema import DEEPEST, Amount
from woundlib.own.play.harmless import is_passing

# Dice within a row add their words to the row's.
_MOST_PARTS = 20 * DEEPEST


def _clock() -> Number:
    return Number("", None, low=1, high=LONGEST, state=True)


def _count() -> Number:
    return Number("", None, low=1, state=True)


def _counts() -> Option:
    return Option("", COUNTED, None, state=True)


class Timed(Record):
    """Part of a wound that may run for `seconds`, or for a `count` of whatever it `counts`."""

    seconds = _clock()
    count = _count()
    counts = _counts()


class Penalty(Timed):
    """A number against something named. With no length, it lasts as long as its wound."""

    amount = Number("Amount")
    to = Text("To", longest=LONGEST_NAME)

    def title(self) -> str:
        """`−2 to attacks`."""
        return f"{signed(self.amount)} to {self.to}"


class Condition(Timed):
    """A named state. With no length, it lasts as long as its wound."""

    name = Text("Name", longest=LONGEST_NAME)

    def title(self) -> str:
        """Its name."""
        return str(self.name)


class HeldEffect:
    """An effect as its row gave it. It never changes, so copies of a wound share it."""

    def __init__(self, effect: Values) -> None:
        self.effect = effect
        self._text = ordered_text(effect)

    def __repr__(self) -> str:
        return self._text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HeldEffect) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)


class _Held(Field):
    def parse(self, raw: Any) -> HeldEffect:
        return HeldEffect(check_held(raw))

    def dump(self, value: Any) -> Any:
        return unshared(value.effect)


class Pending(Timed):
    """An effect that waits: for a treatment, for its wound's end, or for its own clock.

    A clock that repeats is wound again to `every`, and has `struck` after its first time.
    """

    held: Any = _Held("", state=True)
    every = _clock()
    struck = Flag("", state=True)

    def effect(self) -> Values:
        """The effect, as a document has it."""
        effect: Values = self.held.effect
        return effect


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
    bleeds_for = _clock()
    penalties = Records(Penalty)
    conditions = Records(Condition)
    pending = Records(Pending)
    # It heals after this many fights or game nights.
    count = _count()
    counts = _counts()

    def add_words(self, name: str, text: str, joint: str = ": ") -> None:
        """Add the name and words of a further row, for as long as there is room."""
        record: Any = self
        record.name = f"{self.name}{joint}{name}"[: _MOST_PARTS * LONGEST_NAME]
        record.text = f"{self.text} {text}".strip()[: _MOST_PARTS * LONGEST_TEXT]

    def awaits(self, kind: str) -> list[Pending]:
        """Its pending effects of one kind."""
        return [due for due in self.pending if due.effect()["kind"] == kind]

    def timed(self) -> list[Any]:
        """The wound, and each part of it that may have a length."""
        return [self] + self.conditions + self.penalties + self.pending

    def kills_in(self) -> int:
        """Seconds until its countdown kills, or 0 if it has none or heals first."""
        heals = self.heals_in()
        return self.dies_in if self.dies_in and not (heals and heals <= self.dies_in) else 0

    def needs_first_aid(self) -> bool:
        """Whether it bleeds or counts down, and names no treatment of its own for that."""
        return bool(self.dies_in or self.bleeding) and not self.awaits("treatment")

    def can_be_mended(self) -> bool:
        """Whether the GM could say that it has been seen to."""
        return not self.awaits("marked") and bool(self.days_left or not self.permanent)

    def heals_in(self) -> int:
        """Seconds until it heals, or 0 if it has no end."""
        return self.days_left * DAY - self.seconds_gone if self.days_left else 0

    def heal_in(self, seconds: int) -> None:
        """Set its clock. 0 leaves it with no end."""
        self.days_left = units_in(seconds, DAY) or None
        self.seconds_gone = -seconds % DAY

    def hinders(self) -> bool:
        """Whether it has any effect left to run."""
        effects = (self.bleeding, self.dies_in, self.penalties, self.conditions, self.pending)
        return bool(self.permanent or self.days_left or self.count or any(effects))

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
        is_open = self.bleeding or self.awaits("treatment") or self.awaits("later")
        return 2 if is_open or penalised or self.heals_in() > DAY else 1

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
