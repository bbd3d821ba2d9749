"""The parts of an own-tables document, and their limits. Checks and forms both come from these."""

from woundlib.core.compat import Any, Values
from woundlib.core.dice import LARGEST_NUMBER
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, Flag, Notation, Number, Option, Text, in_order
from woundlib.own.format.clock import UNITS
from woundlib.own.format.heading import LONGEST_NAME, LONGEST_TEXT

MOST_TABLES = 50
MOST_ROWS = 1000
MOST_ROWS_IN_ALL = 5000
MOST_EFFECTS = 12
MOST_SCORES = 20
DEEPEST = 3
# What a penalty applies to if it does not say.
ALL_ROLLS = "all rolls"


class Amount(Notation):
    """A number or dice."""

    def parse(self, raw: Any) -> Any:
        dice = super().parse(raw)
        if not dice.count() and dice.modifier < 0:
            raise InputError("it cannot be less than 0.")
        return dice

    def dump(self, value: Any) -> Any:
        return repr(value) if value.count() else value.modifier


class TableDice(Notation):
    """What a table is rolled on."""

    def parse(self, raw: Any) -> Any:
        dice = super().parse(raw)
        if not dice.count():
            raise InputError(f"{dice} has no dice; write it like 2d6.")
        return dice


TRIGGERS = {
    "zero": "A hit leaves 0 HP or less",
    "past_zero": "The same, adding the damage past 0",
    "big_hit": "A hit is big enough",
    "critical": "A critical hit",
    "asked": "Only when asked",
}
TRIGGER = in_order(
    {
        "when": Option(
            "When to roll",
            ("zero", "past_zero", "big_hit", "critical", "asked"),
            "zero",
            labels=TRIGGERS,
        ),
        "damage": Number("At least this much damage", None, low=1),
        "share": Number("Or at least this % of maximum HP", None, low=1, high=1000),
        "modifier": Flag("The player enters a modifier"),
        "per_wound": Number("Added for each open wound", 0, low=-100, high=100),
        "stop_at_zero": Flag("HP stops at 0"),
    }
)
TABLE = in_order(
    {
        "title": Text("Title", longest=LONGEST_NAME),
        "dice": TableDice("Dice", None, hint="Leave empty to look the damage up"),
        "damage": Text("Kind of damage", "", longest=LONGEST_NAME),
    }
)
WORDS = in_order(
    {
        "name": Text("Name", "", longest=LONGEST_NAME),
        "text": Text("Words", "", longest=LONGEST_TEXT),
    }
)
_WIDEST = 100 * LARGEST_NUMBER
RANGE = in_order(
    {
        "low": Number("From", None, low=-_WIDEST, high=_WIDEST),
        "high": Number("To", None, low=-_WIDEST, high=_WIDEST),
    }
)


def _length(label: str, **settings: Any) -> dict[str, Field]:
    return {"after": Amount(label, **settings), "unit": Option("Unit", UNITS, **settings)}


def _name(label: str, **settings: Any) -> Text:
    return Text(label, longest=LONGEST_NAME, **settings)


KINDS = (
    ("death", "Death"),
    ("countdown", "Dies without first aid"),
    ("heals", "Heals"),
    ("lasting", "Lasts for good"),
    ("penalty", "Penalty"),
    ("score", "A score changes"),
    ("bleeding", "Bleeding"),
    ("condition", "Condition"),
    ("table", "Roll on another table"),
    ("save", "Save"),
)
KIND = Option("Effect", [kind for kind, _ in KINDS], labels=dict(KINDS)).but(name="kind")
# The words of its row that an effect came from.
SOURCE_WORDS = Text("Words", "", longest=LONGEST_TEXT).but(name="words")
# These may have a length of their own. Without one they last as long as their wound.
HELD = ("penalty", "condition")
EFFECT_FIELDS = {
    "death": (),
    "countdown": in_order(_length("After")),
    "heals": in_order(_length("After")),
    "lasting": (),
    "penalty": in_order(
        {"amount": Number("Amount"), "to": _name("To", default=ALL_ROLLS)}
        | _length("For", default=None)
    ),
    "score": in_order(
        {"score": _name("Score"), "amount": Amount("Falls by"), "gain": Flag("Rises instead")}
    ),
    "bleeding": in_order({"amount": Amount("HP a round")}),
    "condition": in_order({"name": _name("Condition")} | _length("For", default=None)),
    "table": in_order({"table": _name("Table", default=""), "dice": TableDice("Dice", None)}),
    "save": in_order({"name": _name("Save", default="Save")}),
}


def is_modified(trigger: Values) -> bool:
    """Whether a trigger adds to the roll, so that it can land past the ends of its dice."""
    is_past_zero = trigger.get("when") == "past_zero"
    return bool(trigger.get("modifier") or trigger.get("per_wound") or is_past_zero)
