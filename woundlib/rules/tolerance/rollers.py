"""The rollers on Wound Tolerance's page: single steps of the rules, ready to tap."""

from woundlib.kit import LIMBS, Ask, Dice, Flag, Notation, Number, Option, Roller, parse_dice
from woundlib.rules.tolerance import fight
from woundlib.rules.tolerance.character import ToleranceCharacter
from woundlib.rules.tolerance.numbers import ToleranceNumbers
from woundlib.rules.tolerance.recovery import week
from woundlib.rules.tolerance.tables import DAMAGE_TYPES, LOCATIONS, MODERATE, SEVERITIES, SLASHING

TYPE = Option("Damage type", DAMAGE_TYPES, hint="The blow wounds. What kind of weapon was it?")
EIGHT = Option(
    "On an 8 for location",
    ("reroll", "two") + LOCATIONS,
    labels={"reroll": "Roll again", "two": "Two places"},
    rows_of="location",
    hint="The GM decides.",
)
BASE_DAMAGE = Number(
    "Base damage",
    hint="The weapon's usual dice + Strength − damage reduction, with no critical or sneak extras.",
)
CARE = Flag("Under long-term care")
_SCORES = ("con", "base_fort", "racial_hd")
_SAVE = ("con", "base_fort", "fort")
_EVERYTHING = _SCORES + ("fort", "ferocity")


def wound(who: ToleranceCharacter, ask: Ask, overflow: Dice) -> None:
    """A blow that takes every hit point left, and `overflow` more."""
    amount, _ = ask.pool("overflow", overflow)
    if amount > 0:
        fight.hit(who, ask, max(who.hp, 0) + amount)
    else:
        severity(who, ask, amount)


def thresholds(who: ToleranceCharacter, ask: Ask) -> None:
    """The four scores."""
    ask.tell("scores", **who.scores())


def severity(who: ToleranceCharacter, ask: Ask, amount: int) -> None:
    """The severity for an amount."""
    ask.tell("severity", result=fight.grade(who, ask, amount))


def location(who: ToleranceCharacter, ask: Ask) -> None:
    """Where a wound falls."""
    ask.tell("places", places=fight.locations(who, ask))


def injury(who: ToleranceCharacter, ask: Ask, severity: str, saves: bool) -> None:
    """Where a wound of a known severity falls, and all that follows: rolled, or only named."""
    wounds = fight.land(who, ask, severity)
    if saves:
        who.wounds.extend(wounds)
        fight.withstand(who, ask, wounds)
    else:
        fight.tell_what_is_owed(ask, wounds)


def massive(who: ToleranceCharacter, ask: Ask, damage: int) -> None:
    """The save against massive damage."""
    threshold = who.scores()["massive"]
    if damage < threshold:
        ask.tell("not_massive", damage=damage, massive=threshold)
    else:
        fight.massive_save(who, ask, damage)


def shock(who: ToleranceCharacter, ask: Ask) -> None:
    """The save against shock."""
    if not fight.shock_save(who, ask):
        ask.tell("stabilise_owed")


def stabilise(who: ToleranceCharacter, ask: Ask) -> None:
    """A round of dying."""
    if not who.has("dying"):
        ask.tell("not_dying")
    fight.round_(who, ask)


def recovery(who: ToleranceCharacter, ask: Ask, care: bool) -> None:
    """A week of mending."""
    week(who, ask, care)


def _at_zero(who: ToleranceCharacter) -> None:
    who.hp = 0


def _dying(who: ToleranceCharacter, hp: int) -> None:
    who.hp = hp
    who.gain("dying")


def _disabled(who: ToleranceCharacter, hp: int) -> None:
    who.hp = hp
    who.gain("disabled")


def _just_fallen(who: ToleranceCharacter) -> None:
    _dying(who, who.numbers.dying_hp)


def _hurt_in_every_limb(who: ToleranceCharacter) -> None:
    for limb in LIMBS:
        _wounded(who, MODERATE, limb)


def _wounded(who: ToleranceCharacter, severity: str, location: str) -> None:
    who.hp = who.max_hp
    who.add_wound(who.wound_at(location, severity, DAMAGE_TYPES[0]))


def make_rollers(numbers: ToleranceNumbers) -> tuple[Roller, ...]:
    """The rollers for one rule set."""
    return (
        Roller(
            wound,
            "Roll a wound",
            "hit",
            overflow=Notation("Damage past 0 HP", parse_dice("2d10"), hint="A number, or dice"),
            type=TYPE.but(default=SLASHING, hint=""),
            eight=EIGHT.but(default="reroll", hint="", folded=True),
        )
        .staged(_at_zero)
        .using(*_EVERYTHING),
        Roller(thresholds, "Work out the scores", "scores").using(*_SCORES),
        Roller(
            fight.hit,
            "Take the blow",
            "hit",
            damage=Number("Damage", 24, low=0),
            base_damage=BASE_DAMAGE.but(default=9),
            type=TYPE.but(default=SLASHING, hint=""),
            eight=EIGHT.but(default="reroll", hint="", folded=True),
        ).using("hp", "max_hp", *_EVERYTHING),
        Roller(
            massive, "Roll the massive damage save", "massive", damage=Number("Damage", 24, low=0)
        ).using("racial_hd", *_SAVE),
        Roller(severity, "Find the severity", "severity", amount=Number("Amount", 9)).using(
            *_SCORES
        ),
        Roller(location, "Roll a location", "location", eight=EIGHT.but(default="reroll", hint="")),
        Roller(shock, "Roll the shock save", "shock").using(*_SAVE),
        Roller(stabilise, "Roll to stabilise", "dying")
        .staged(_dying, hp=Number("HP", numbers.dying_hp, low=numbers.death_hp + 1, high=-1))
        .using(*_SAVE),
        Roller(
            injury,
            "Roll where it lands",
            "effects",
            severity=Option("Severity", SEVERITIES, MODERATE, rows_of="severity"),
            type=TYPE.but(default=SLASHING, hint=""),
            eight=EIGHT.but(default="reroll", hint="", folded=True),
            saves=Flag("Roll for shock and to stabilise", default=True, folded=True),
        )
        .using(*_SAVE)
        .formerly(saves=False),
        Roller(
            fight.use,
            "Roll for the hurt limb",
            "limbs",
            location=Option("Limb", LIMBS, "left_leg", rows_of="location"),
            crutch=Flag("With a crutch or brace"),
        )
        .staged(_hurt_in_every_limb)
        .using(*_SAVE),
        Roller(fight.strain, "Strain", "disabled")
        .staged(_disabled, hp=Number("HP", 0, low=numbers.death_hp + 1))
        .using(*_SAVE),
        Roller(fight.first_aid, "Roll first aid", "healing", bonus=Number("Heal bonus", 0)).staged(
            _just_fallen
        ),
        Roller(recovery, "Roll a week of recovery", "recovery", care=CARE.but())
        .staged(
            _wounded,
            severity=Option("Severity", SEVERITIES, MODERATE, rows_of="severity"),
            location=Option("Location", LOCATIONS, "left_leg", rows_of="location"),
        )
        .using(*_SAVE),
    )
