"""The parts of an own-tables document, and their limits. Checks and forms both come from these."""

from woundlib.core.clock import COUNTED, UNITS
from woundlib.core.compat import Any, Sequence
from woundlib.core.dice import LARGEST_NUMBER
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, Flag, Notation, Number, Option, Text, in_order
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


def _length(label: str, units: Sequence[str] = UNITS + COUNTED, **rest: Any) -> dict[str, Field]:
    unit = Option("Unit", units, labels={"sessions": "Game nights"}, **rest)
    return {"after": Amount(label, **rest), "unit": unit.but()}


def name_field(label: str, **settings: Any) -> Text:
    """A field for a few words."""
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
    ("treatment", "Treatment"),
    ("later", "If left untreated"),
    ("ending", "When it ends"),
    ("closes", "The wound ends"),
    ("marked", "The next failed save at 0 HP kills"),
)
KIND = Option("Effect", [kind for kind, _ in KINDS], labels=dict(KINDS)).but(name="kind")
# The words of its row that an effect came from.
SOURCE_WORDS = Text("Words", "", longest=LONGEST_TEXT).but(name="words")
# These may have a length of their own. Without one they last as long as their wound.
HELD = ("penalty", "condition", "bleeding")
# A wound keeps a copy of these until their moment comes.
WAITING = ("treatment", "later", "ending", "marked")
# What an effect holds besides its fields: rows, a check, or further effects.
NESTED = {
    "table": ("rows",),
    "save": ("check", "fail", "pass"),
    "treatment": ("check", "effects"),
    "later": ("effects",),
    "ending": ("effects",),
}
_BECOMES = {None: "No", "amount": "Yes", "better": "Only if that is higher"}
EFFECT_FIELDS = {
    "death": (),
    "countdown": in_order(_length("After", UNITS)),
    "heals": in_order(_length("After")),
    "lasting": (),
    "penalty": in_order(
        {"amount": Number("Amount"), "to": name_field("To", default=ALL_ROLLS)}
        | _length("For", default=None)
    ),
    "score": in_order(
        {
            "score": name_field("Score"),
            "amount": Amount("Falls by"),
            "gain": Flag("Rises instead"),
            "becomes": Option("Is set to it instead", ("amount", "better"), None, labels=_BECOMES),
        }
    ),
    "bleeding": in_order({"amount": Amount("HP a round")} | _length("For", UNITS, default=None)),
    "condition": in_order({"name": name_field("Condition")} | _length("For", default=None)),
    "table": in_order({"table": name_field("Table", default=""), "dice": TableDice("Dice", None)}),
    "save": in_order({"name": name_field("Save", default="Save")}),
    "treatment": in_order(
        {
            "name": name_field("Button", default="Treat"),
            "halves": Flag("It halves the time to heal"),
        }
    ),
    "later": in_order(
        {"name": name_field("What happens", default="", hint="Such as: it festers")}
        | _length("After")
        | {"repeats": Flag("And again each time"), "regardless": Flag("Even if it is treated")}
    ),
    "ending": in_order({"name": name_field("Name of what is left", default="")}),
    "closes": (),
    "marked": (),
}
