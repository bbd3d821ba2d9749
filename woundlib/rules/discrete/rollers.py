"""The rollers on Discrete Injury's page: single steps of the rules, ready to tap."""

from woundlib.kit import BODY, LIMBS, Ask, Field, Flag, Number, Option, Roller
from woundlib.rules.discrete import fight
from woundlib.rules.discrete.numbers import DiscreteNumbers
from woundlib.rules.discrete.patient import Patient
from woundlib.rules.discrete.recovery import AT_RANDOM, coma_check, week
from woundlib.rules.discrete.tables import DAMAGED, SEVERE

NATURAL_20 = Flag("The attack was a natural 20")
LOSE = Option(
    "Point lost to the coma",
    ("int", "wis"),
    labels={"int": "INT", "wis": "WIS"},
    hint="The player chooses, and it never comes back.",
)
WORSEN = Option(
    "Wound that worsens",
    BODY + (AT_RANDOM,),
    labels={AT_RANDOM: "Pick at random"},
    rows_of="location",
    hint="The GM names one.",
)


def die_field(numbers: DiscreteNumbers) -> Option:
    """The choice of severity die."""
    dice, uses = numbers.severity_dice, ("", " (fists)", " (deadly)", " (deadliest)")
    labels = {sides: f"d{sides}{use}" for sides, use in zip(dice, uses)}
    return Option("Severity die", dice, numbers.severity_die, labels=labels)


def rest_fields(numbers: DiscreteNumbers) -> dict[str, Field]:
    """The conditions that days pass in."""
    best, worst, filth = -numbers.healer_bonus, numbers.wilderness_penalty, numbers.most_filth
    care = _named(range(best, 0), "Some nursing", best, "A healer in town") | {0: "Ordinary rest"}
    care |= _named(range(1, worst + 1), "Roughing it", worst, "The wilderness")
    dirt = {0: "Clean"} | _named(range(1, filth + 1), "Dirt or burns", filth, "A sewer or a jungle")
    return {
        "care": Number("Care", 0, low=best, high=worst, labels=care),
        "filth": Number("Filth", 0, low=0, high=filth, labels=dirt),
    }


def _named(modifiers: range, name: str, extreme: int, extreme_name: str) -> dict[int, str]:
    """A name for each modifier to the weekly check, in which a low roll is good."""
    labels = {}
    for modifier in modifiers:
        effect = f"helps by {-modifier}" if modifier < 0 else f"hurts by {modifier}"
        labels[modifier] = f"{extreme_name if modifier == extreme else name} ({effect})"
    return labels


def wound(who: Patient, ask: Ask, overflow: int, die: int) -> None:
    """A blow that takes every hit point left, and `overflow` more."""
    fight.hit(who, ask, max(who.hp, 0) + overflow, natural_20=False, die=die)


def location(who: Patient, ask: Ask) -> None:
    """Where an injury falls."""
    ask.row("location", who.rules.table("location"))


def severity(who: Patient, ask: Ask, die: int) -> None:
    """How bad an injury is."""
    ask.row("severity", who.rules.table("severity"), die)


def injury(who: Patient, ask: Ask, die: int) -> None:
    """Where an injury falls, and its whole row, with nobody there to suffer it."""
    rolled = fight.roll_injury(who, ask, die)
    ask.tell("injury", location=rolled.location, severity=rolled.severity, bare=True)


def consciousness(who: Patient, ask: Ask) -> None:
    """The check to stay awake below 0 HP."""
    fight.face_death_line(who, ask)
    if who.hp >= 0 or who.has("coma"):
        ask.tell("no_check")
    fight.stay_conscious(who, ask)


def sense(who: Patient, ask: Ask) -> None:
    """Which sense is ruined."""
    fight.roll_sense(who, ask)


def bleeding(who: Patient, ask: Ask) -> None:
    """A round of bleeding."""
    if who.bleeds():
        fight.round_(who, ask)
    else:
        ask.tell("no_check")


def coma(who: Patient, ask: Ask) -> None:
    """The check after a week in a coma."""
    if who.has("coma"):
        coma_check(who, ask)
    else:
        ask.tell("no_check")


def weekly(who: Patient, ask: Ask, care: int, filth: int) -> None:
    """A week of mending."""
    week(who, ask, care, filth)


def _at_zero(who: Patient) -> None:
    who.hp = 0


def _wounded(who: Patient, location: str, severity: str, first_aid: bool) -> None:
    who.add_wound(
        who.new_wound(location=location, severity=severity, tended=True, first_aid=first_aid)
    )


def _below_zero(who: Patient, hp: int, torso: bool) -> None:
    who.hp = hp
    if torso:
        _wounded(who, "torso", DAMAGED, first_aid=False)


def _bleeding(who: Patient, hp: int, location: str) -> None:
    who.hp = min(hp, who.max_hp)
    who.wounds.append(fight.new_injury(who, location, SEVERE))


def _in_coma(who: Patient, torso: bool) -> None:
    _below_zero(who, who.hp, torso)
    who.gain("coma")


def _mending(who: Patient, location: str, severity: str, first_aid: bool) -> None:
    who.hp = who.max_hp
    _wounded(who, location, severity, first_aid)


def make_rollers(numbers: DiscreteNumbers) -> tuple[Roller, ...]:
    """The rollers for one rule set."""
    die, rest = die_field(numbers), rest_fields(numbers)
    overflow = Number("Damage past 0 HP", 2, low=1)
    torso = Flag("Has a torso wound")
    lose = LOSE.but(default="int", hint="")
    worsen = WORSEN.but(default=AT_RANDOM, hint="")
    return (
        Roller(wound, "Roll a wound", "hit", overflow=overflow, die=die.but())
        .staged(_at_zero)
        .using("con", "max_hp"),
        Roller(
            fight.hit,
            "Take the blow",
            "hit",
            damage=Number("Damage", 18, low=0),
            natural_20=NATURAL_20.but(),
            die=die.but(),
        ).using("hp", "max_hp", "con", "minor"),
        Roller(location, "Roll a location", "location"),
        Roller(severity, "Roll a severity", "severity", die=die),
        Roller(injury, "Roll an injury", "effects", die=die),
        Roller(consciousness, "Roll to stay conscious", "consciousness")
        .staged(_below_zero, hp=Number("HP", -3, high=-1), torso=torso.but())
        .using("con", "max_hp"),
        Roller(sense, "Roll a ruined sense", "senses"),
        Roller(bleeding, "Roll a round of bleeding", "bleeding")
        .staged(
            _bleeding,
            hp=Number("HP", 0),
            location=Option("Bleeding from", LIMBS + ("torso",), "torso", rows_of="location"),
        )
        .using("con", "max_hp"),
        Roller(coma, "Roll the coma check", "coma", lose=lose)
        .staged(_in_coma, torso=torso)
        .using("con", "int", "wis"),
        Roller(weekly, "Roll the weekly check", "weekly", lose=lose, worsen=worsen, **rest)
        .staged(
            _mending,
            location=Option("Location", BODY, "left_leg", rows_of="location"),
            severity=Option("Severity", (DAMAGED, SEVERE), SEVERE, rows_of="severity"),
            first_aid=Flag(
                "Had decent first aid", default=True, hint=f"Helps by {numbers.first_aid_bonus}"
            ),
        )
        .using("con"),
    )
