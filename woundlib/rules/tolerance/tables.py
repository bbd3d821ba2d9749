"""Wound Tolerance's tables. The procedures and the rule page both read them."""

from woundlib.kit import Row, Table, capital, listed, signed
from woundlib.rules.tolerance.injuries import LOOKS
from woundlib.rules.tolerance.numbers import ToleranceNumbers

MILD, MODERATE, SERIOUS = SEVERITIES = ("mild", "moderate", "serious")
BLUDGEONING, PIERCING, SLASHING = DAMAGE_TYPES = ("bludgeoning", "piercing", "slashing")
NO_WOUND = "none"
OVERWHELMING = "overwhelming"
GM_DECIDES = "eight"
LOCATIONS = ("right_leg", "left_leg", "right_arm", "left_arm", "torso", "head")

SKILL_LISTS = {
    "leg": ("Balance", "Climb", "Jump", "Move Silently", "Tumble"),
    "arm": (
        "Climb",
        "Craft",
        "Disable Device",
        "Escape Artist",
        "Forgery",
        "Open Lock",
        "Sleight of Hand",
        "Use Rope",
    ),
    "torso": (
        "Balance",
        "Climb",
        "Escape Artist",
        "Jump",
        "Move Silently",
        "Ride",
        "Swim",
        "Tumble",
    ),
}
# What a wound hinders besides its part's list of skills.
ALSO_HINDERED = {"torso": ("attack",), "head": ("Balance", "Listen")}
EYE_TASKS = ("ranged attack", "Search", "Spot")

# The labels of notes in the table of effects.
EYE, SHOCK, NO_SAVE = "Piercing or slashing", "Shock", "No save"

# Keys of rows in the table of effects.
SLOWING = ("leg_moderate", "leg_serious", "torso_moderate", "torso_serious")
SHOCKING = ("leg_serious", "arm_serious", "torso_moderate", "head_moderate")
DISABLING = ("torso_serious", "head_serious")

_HINDERED_IN_WORDS = {"torso": "attacks and torso skills", "head": listed(ALSO_HINDERED["head"])}
_LIMB_RULES = {
    "leg_moderate": "Each round that you move with no crutch or brace, save at DC {} or fall.",
    "leg_serious": "No use of the leg.",
    "arm_moderate": "Each round that you work the arm, save at DC {} or fail and lose your grip.",
    "arm_serious": "No use of the arm.",
}


def make_tables(numbers: ToleranceNumbers) -> tuple[Table, ...]:
    """New tables with new rows, which a group may reword without touching anyone else's."""
    return _severity(), _location(), _effects(numbers), _skills(), _injuries(), _recovery(numbers)


def _severity() -> Table:
    rows = (
        Row(NO_WOUND, "No wound", text="An amount of 0 or less."),
        Row(MILD, "Mild", text="Below your moderate score."),
        Row(MODERATE, "Moderate", text="Your moderate score or more, but below serious."),
        Row(SERIOUS, "Serious", text="Your serious score or more, but below your tolerance."),
        Row(OVERWHELMING, "Serious and overwhelming", text="Your tolerance or more."),
    )
    return Table("severity", "Severity", rows, cites=("severity",))


def _location() -> Table:
    rows = (
        Row("right_leg", "Right leg", (1, 1)),
        Row("left_leg", "Left leg", (2, 2)),
        Row("right_arm", "Right arm", (3, 3)),
        Row("left_arm", "Left arm", (4, 4)),
        Row("torso", "Torso", (5, 6)),
        Row("head", "Head", (7, 7)),
        Row(GM_DECIDES, "The GM decides", (8, 8), "Pick a place, roll again, or wound two places."),
    )
    return Table("location", "Location", rows, (8,), replaceable=True)


def _effects(numbers: ToleranceNumbers) -> Table:
    parts = ("leg", "arm", "torso", "head")
    rows = [_effect(numbers, part, severity) for part in parts for severity in SEVERITIES]
    return Table("effects", "What wounds do", rows, cites=("severity", "location", "skills"))


def _effect(numbers: ToleranceNumbers, part: str, severity: str) -> Row:
    """The text is what lasts, so that a card can quote it. The notes are what depends or passes."""
    key = f"{part}_{severity}"
    penalty = numbers.penalty(part, mild=severity == MILD)
    text = [f"{signed(penalty)} to {_HINDERED_IN_WORDS.get(part, part + ' skills')}."]
    if key in SLOWING:
        text.append(capital(numbers.slowed_speed) + ".")
    if key in _LIMB_RULES:
        text.append(_LIMB_RULES[key].format(numbers.limb_dc))
    notes = []
    if part == "head" and severity != MILD:
        eye = f"{signed(numbers.eye_penalty)} to ranged attacks, Search and Spot."
        notes += [("Bludgeoning", "No speech."), (EYE, eye)]
    if key in SHOCKING:
        notes.append((SHOCK, f"Save at DC {numbers.shock_dc} or be disabled."))
    if key in DISABLING:
        notes.append((NO_SAVE, "You are disabled."))
    return Row(key, f"{capital(part)}, {severity}", text=" ".join(text), notes=notes)


def _skills() -> Table:
    rows = [
        Row(part, f"{capital(part)} skills", text=listed(SKILL_LISTS[part]) + ".")
        for part in ("leg", "arm", "torso")
    ]
    return Table("skills", "Skills that each part hinders", rows, cites=("location",))


def _injuries() -> Table:
    rows = [
        Row(
            f"{region}_{severity}",
            f"{capital(region)}, {severity}",
            notes=[
                (capital(kind), LOOKS[region][column][step] + ".")
                for column, kind in enumerate(DAMAGE_TYPES)
            ],
        )
        for region in ("limb", "torso", "head")
        for step, severity in enumerate(SEVERITIES)
    ]
    return Table("injuries", "What the wound looks like", rows, cites=("severity", "location"))


def _recovery(numbers: ToleranceNumbers) -> Table:
    rows = [
        Row(key, capital(key), text=f"DC {numbers.recovery_dc(key)}. On a pass it {result}.")
        for key, result in ((MILD, "closes"), (MODERATE, "is mild"), (SERIOUS, "is moderate"))
    ]
    return Table("recovery", "The weekly save", rows, cites=("severity",))
