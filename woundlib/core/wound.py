"""What wounds have in common, whatever the rule set."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.fields import Field
from woundlib.core.record import Record

LIMBS = ("left_arm", "right_arm", "left_leg", "right_leg")
BODY = LIMBS + ("torso", "head")


class Wound(Record):
    """One wound. A rule set adds its fields.

    A `state` field follows from the others when the GM adds a wound, so that form leaves it out.
    """

    # The rule set of whoever bears it: see `Character.new_wound`.
    rules: Any = None
    # A party gives each wound an id, by which its history and later events know it.
    id = 0

    @classmethod
    def fields_under(cls, rules: Any) -> Sequence[Field]:
        """Its fields for a form, in a rule set's own words."""
        return [field.under(rules) for field in cls.FIELDS]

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
