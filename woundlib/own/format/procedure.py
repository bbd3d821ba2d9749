"""The parts of a document that surround its tables: when to roll, 0 HP, checks, scores and rests.

Each is a closed set of choices. The checks, the editor's forms and the interpreter all read these.
"""

from woundlib.core.clock import UNITS
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.dice import parse_dice
from woundlib.core.fields import Field, Flag, Number, Option, Options, in_order
from woundlib.core.reading import one_of
from woundlib.own.format.schema import Amount, TableDice, name_field

# The keys of a document that hold its procedure.
PARTS = ("trigger", "hp", "rests", "scores")
NOTHING, DOWN, TRACK, SPILL = "nothing", "down", "track", "spill"
MOST_PIPS = 9
DEATH_SAVE = {"name": "Death save", "target": 10}


def _menu(label: str, default: Any, *options: tuple[Any, str], **settings: Any) -> Option:
    keys = [key for key, _ in options if key is not None]
    return Option(label, keys, default, labels=dict(options), **settings)


CHECK = in_order(
    {
        "name": name_field("Name", default="", hint="Such as CON save"),
        "dice": TableDice("Dice", parse_dice("1d20")),
        "target": Number("Target", None, hint="With no target or score, Pass or Fail is asked"),
        "damage": _menu(
            "Harder by",
            None,
            (None, "Nothing"),
            ("past_zero", "The damage past 0"),
            ("hit", "All the damage"),
        ),
        "score": name_field("Score that helps", default="", hint="Such as CON"),
        "modifier": Flag("Use the score's modifier", hint="10 is +0, 12 is +1 and 14 is +2"),
        "under": Flag("Roll under", hint="It passes on the target or less"),
        "naturals": Flag("The best roll always passes, and the worst never", folded=True),
    }
)

MOMENTS = (
    ("zero", "A hit leaves 0 HP or less"),
    ("drops", "A hit drops them from above 0"),
    ("exactly_zero", "A hit drops them to exactly 0"),
    ("below_zero", "A hit goes past 0"),
    ("big_hit", "A hit is big enough"),
    ("critical", "A critical hit"),
)


class _Moments(Options):
    """One moment or a list of them. `asked` is none, and `past_zero` is `zero` with its damage."""

    def parse(self, raw: Any) -> tuple[str, ...]:
        if isinstance(raw, (list, tuple)):
            return super().parse(raw)
        moment = one_of(raw, self.options + ("past_zero", "asked"))
        return () if moment == "asked" else (moment,)

    def dump(self, value: Any) -> Any:
        return list(value) if value[1:] else value[0] if value else "asked"


_WHEN = _Moments("When to roll", [key for key, _ in MOMENTS], labels=dict(MOMENTS))
TRIGGER = in_order(
    {
        "when": _WHEN.but(default=("zero",)),
        "damage": Number("At least this much damage", None, low=1),
        "share": Number("Or at least this % of maximum HP", None, low=1, high=1000),
        "add_past_zero": Flag("Add the damage past 0"),
        "per_wound": Number("Added for each open wound", 0, low=-100, high=100),
        "add_score": name_field("Add this score", default="", folded=True),
        "subtract": Flag("Take the score off instead", folded=True),
        "modifier": Flag("The player enters a modifier", folded=True),
        "softens": Number(
            "If the check passes, roll with", None, hint="Leave empty for no roll at all"
        ),
        "location": name_field("Table for where", default=""),
        "stop_at_zero": Flag("HP stops at 0", folded=True),
    }
)
HP = in_order(
    {
        "zero": _menu(
            "What 0 HP means",
            NOTHING,
            (NOTHING, "Nothing more"),
            (DOWN, "Unconscious"),
            (TRACK, "Death saves"),
            (SPILL, "Damage comes off a score"),
        ),
        "dies_at": Number("Dead at this HP", None, high=0, hint="Such as −10"),
        "successes": Number("Successes to be stable", 3, low=1, high=MOST_PIPS),
        "failures": Number("Failures to die", 3, low=1, high=MOST_PIPS),
        "wake": Amount("Hours until the stable wake", None),
        "extremes": Flag("The best roll gives 1 HP, and the worst fails twice"),
        "score": name_field("Score", default="STR"),
        "condition": name_field("A failed save makes them", default="critical"),
        "after": Amount("Then dead without first aid after", None),
        "unit": Option("Unit", UNITS, "hours"),
        "armor": Number(
            "Most armour", None, low=1, high=99, hint="It comes off each hit", folded=True
        ),
        "massive": Flag("Damage past 0 of maximum HP kills", folded=True),
        "healing_aids": Flag("Healing counts as first aid", folded=True),
    }
)
# The fields and checks of `hp` that belong to only some meanings of 0 HP.
_ONLY_WITH = {
    "dies_at": (NOTHING, DOWN),
    "massive": (NOTHING, DOWN, TRACK),
    "check": (TRACK, SPILL),
}
_ONLY_WITH |= dict.fromkeys(("successes", "failures", "wake", "extremes", "aid"), (TRACK,))
_ONLY_WITH |= dict.fromkeys(("score", "condition", "after", "unit"), (SPILL,))

# From shortest to longest. Each gives what the shorter ones give in full.
RESTS = (
    ("rest", "A few moments' rest"),
    ("hour", "An hour's rest"),
    ("day", "A night's rest"),
    ("week", "A week's rest"),
)
REST = in_order(
    {
        "hour_hp": Amount("HP for an hour's rest", None),
        "night_hp": Amount("HP for a night's rest", None),
        "full": _menu("Full HP after", None, (None, "No rest"), *RESTS),
        "scores": _menu("Lost scores return after", None, (None, "No rest"), *RESTS[2:]),
        "unless": name_field("Nothing returns while they are", default=""),
    }
)
SCORE = in_order(
    {
        "name": name_field("Score", hint="Such as CON"),
        "fatal_at": Number("Dead at", None, hint="Leave empty if no value kills"),
        "at_zero": name_field("At 0, the card says", default=""),
    }
)


def is_in_use(part: str, name: str, given: Values) -> bool:
    """Whether a field or a check of `trigger` or `hp` means anything beside the rest of it."""
    if part == "hp":
        return name not in _ONLY_WITH or given.get("zero", NOTHING) in _ONLY_WITH[name]
    if name in ("damage", "share"):
        return "big_hit" in full_trigger(given)["when"]
    return {"softens": "check", "subtract": "add_score"}.get(name, "") in list(given) + [""]


def with_defaults(fields: Sequence[Field], given: Values) -> Values:
    """A checked part, with a value for every field."""
    return {field.name: field.default for field in fields} | given


def full_trigger(given: Values) -> Values:
    """A checked trigger with a value for every field, and with `when` as a tuple of `MOMENTS`."""
    when = _WHEN.parse(given.get("when", "zero"))
    moments = {"when": ("zero",), "add_past_zero": True} if "past_zero" in when else {"when": when}
    return with_defaults(TRIGGER, given) | moments


def is_modified(given: Values) -> bool:
    """Whether a trigger adds to the roll, so that it can land past the ends of its dice."""
    trigger = full_trigger(given)
    return any(
        trigger[n] for n in ("add_past_zero", "per_wound", "add_score", "modifier", "softens")
    )


def has_numbers(check: Values) -> bool:
    """Whether a check can be rolled. One that cannot is asked as Pass or Fail."""
    return "target" in check or "score" in check


class Procedure:
    """A checked document's parts, each with a value for every field."""

    def __init__(self, document: Values) -> None:
        self.trigger = full_trigger(document.get("trigger", {}))
        self.hp = with_defaults(HP, document.get("hp", {}))
        self.rests = with_defaults(REST, document.get("rests", {}))
        self.scores = [with_defaults(SCORE, score) for score in document.get("scores", ())]
        self.zero: str = self.hp["zero"]
        if self.zero == TRACK:
            self.hp["check"] = {"name": DEATH_SAVE["name"]} | self.hp.get("check", DEATH_SAVE)
        self.stops_at_zero: bool = self.trigger["stop_at_zero"] or self.zero in (TRACK, SPILL)
        self.has_rests = bool(document.get("rests"))
        self.counts_weeks = "week" in (self.rests["full"], self.rests["scores"])

    def checks(self) -> list[Values]:
        """The checks that belong to no row."""
        found = (self.trigger.get("check"), self.hp.get("check"), self.hp.get("aid"))
        return [check for check in found if check is not None]
