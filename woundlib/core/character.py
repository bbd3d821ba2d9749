"""What characters and wounds have in common, whatever the rule set."""

from woundlib.core.ask import Ask
from woundlib.core.compat import TYPE_CHECKING, NoReturn, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Flag, Number, Options
from woundlib.core.record import Record, Records
from woundlib.core.text import number

if TYPE_CHECKING:
    from woundlib.core.ruleset import RuleSet

LIMBS = ("left_arm", "right_arm", "left_leg", "right_leg")
BODY = LIMBS + ("torso", "head")


class Died(Exception):  # noqa: N818 - control flow, and no error
    """Ends a procedure at once, from any depth."""


class Wound(Record):
    """One wound. A rule set adds its fields."""

    def title(self) -> str:
        """A few words that name it: `Severe wound, left arm`."""
        raise NotImplementedError

    def part(self) -> str | None:
        """Where it shows on the body diagram: one of `BODY`, or None."""
        return None

    def grade(self) -> int:
        """How bad it looks on the diagram, from 1 to 3."""
        return 1

    def maims(self) -> bool:
        """Whether it marks the character for good."""
        return False

    def sheet(self) -> Values:
        """Its entry on the character's sheet."""
        return self.values()


class Character(Record):
    """One character under one rule set. Actions leave it alone, and return a changed copy.

    A rule set adds its fields, and overrides the GM's edits where a plain one would leave a
    state that its rules cannot run on.
    """

    rules: "RuleSet"
    switches: Values

    max_hp = Number("Maximum HP", low=1)
    hp = Number("HP", None, hint="Leave empty for full HP", folded=True)
    dead = Flag("", state=True)
    conditions = Options("", (), state=True)
    wounds = Records(Wound)
    lasting = Records(Wound)

    def validate(self) -> None:
        if self.hp is None:
            self.hp = self.max_hp
        if self.hp > self.max_hp:
            raise InputError(f"HP: {number(self.hp)} is more than the maximum of {self.max_hp}.")

    def has(self, condition: str) -> bool:
        """Whether a condition holds, be it recorded or brought on by a wound."""
        return condition in self.conditions

    def gain(self, condition: str) -> None:
        """Record a condition."""
        if condition not in self.conditions:
            self.conditions = tuple(sorted(self.conditions + (condition,)))

    def lose(self, *conditions: str) -> None:
        """End recorded conditions, if they are there."""
        if self.conditions:
            self.conditions = tuple([name for name in self.conditions if name not in conditions])

    def all_conditions(self) -> list[str]:
        """Every condition that holds, in the rule set's order."""
        return [name for name in self.rules.conditions if self.has(name)]

    def change_hp(self, ask: Ask, hp: int) -> None:
        """Move HP to a new value, never past the maximum, and say so."""
        hp = min(hp, self.max_hp)
        if hp != self.hp:
            ask.tell("hp", before=self.hp, after=hp)
            self.hp = hp

    def perish(self, ask: Ask, cause: str) -> NoReturn:
        """Die, which ends the procedure."""
        self.dead = True
        ask.tell("death", cause=cause)
        raise Died

    def sheet(self) -> Values:
        """The character as plain JSON for programs to read."""
        return {
            "hp": self.hp,
            "max_hp": self.max_hp,
            "dead": self.dead,
            "conditions": self.all_conditions(),
            "scores": self.scores(),
            "wounds": [wound.sheet() for wound in self.wounds],
            "lasting": [wound.sheet() for wound in self.lasting],
        }

    def scores(self) -> dict[str, int]:
        """The current scores, for the sheet."""
        return {}

    def set_condition(self, condition: str, *, on: bool) -> None:
        """The GM sets or clears a condition."""
        if on:
            self.gain(condition)
        else:
            self.lose(condition)

    def add_wound(self, wound: Wound) -> None:
        """The GM adds a wound, with no dice."""
        self.wounds.append(wound)

    def change_wound(self, old: Wound, new: Wound) -> None:
        """The GM rewrites a wound."""
        self.wounds[self.wounds.index(old)] = new

    def ease(self, wound: Wound) -> None:
        """Make a wound one step better."""
        self.close(wound)

    def close(self, wound: Wound) -> None:
        """End a wound. One that maims stays as a lasting wound."""
        self.wounds.remove(wound)
        if wound.maims():
            self.lasting.append(wound)

    def make_permanent(self, ask: Ask, wound: Wound) -> None:
        """The GM rules that a wound will never mend."""
        self.wounds.remove(wound)
        self.lasting.append(wound)

    def revive(self) -> None:
        """The GM reverses a death."""
        self.dead = False
