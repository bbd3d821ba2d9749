"""A GROT wound."""

from woundlib.kit import Field, Flag, InputError, Number, Option, RuleSet, Values, Wound
from woundlib.rules.grot.gore import ROWS, SIDED, TRIGGERED, Gore
from woundlib.rules.grot.tables import SIDES, RowOption


class GrotWound(Wound):
    """One roll on Blood & Guts."""

    row = Option("Row", ROWS)
    permanent = Flag("Permanent")
    side = Option(
        "Side", SIDES, None, rows_of="side", hint="For a hand, arm or leg. Rolled if left empty"
    )
    trigger = Number("Damage of the hit", None, low=1, hint="For rows 1, 2, 9 and 18")
    # Its passing effect holds: the helplessness, the bleeding, the wait for initiative.
    active = Flag("Its immediate effect still holds", state=True)
    # Counts the `round`s to come until that effect ends, where it is timed.
    rounds = Number("", 0, low=0, state=True)
    # The digits lost, or the d6 for how much of a limb came off.
    loss = Number("", 0, low=0, high=6, state=True)
    mad = Flag("", state=True)

    @classmethod
    def fields_under(cls, rules: RuleSet) -> list[Field]:
        named = RowOption(cls.FIELDS[0].label, rules.table("wound"), ROWS)
        return [named.but(name="row", attribute="row")] + [
            field.under(rules) for field in cls.FIELDS[1:]
        ]

    def validate(self) -> None:
        if self.row not in SIDED:
            self.side = None
        elif self.side is None:
            raise InputError(f"Side: row {self.row} needs one.")
        if self.row not in TRIGGERED:
            self.trigger = None
        elif not self.trigger:
            raise InputError(f"Damage of the hit: row {self.row} needs it as a trigger number.")

    def gore(self) -> Gore:
        """Its row of the table."""
        row: Gore = self.rules.table("wound")[self.row]
        return row

    def calm(self) -> None:
        """End its immediate effect."""
        self.active, self.rounds = False, 0

    def facts(self) -> Values:
        """What an event needs in order to name it."""
        return {"row": self.row, "side": self.side}

    def title(self) -> str:
        side = ", " + self.rules.table("side")[self.side].mention() if self.side else ""
        return self.gore().name + side

    def part(self) -> str | None:
        return f"{self.side}_{self.gore().part}" if self.side else self.gore().part

    def grade(self) -> int:
        return 3 if self.permanent else 2 if self.row >= self.rules.numbers.deathclock_from else 1

    def maims(self) -> bool:
        return self.permanent

    def sheet(self) -> Values:
        return {name: getattr(self, name) for name in ("row", "permanent", "side", "trigger")}


class StandIn(GrotWound):
    """Some wound or other, for a roller that knows only that there is one. It is never named."""

    def facts(self) -> Values:
        return {}

    def part(self) -> str | None:
        return None
