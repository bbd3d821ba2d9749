"""Wound Tolerance, after Speaker-to-Dreamworlds' house rules for Conan OGL."""

from woundlib.kit import LIMBS, Action, Any, Flag, Number, Option, RuleSet
from woundlib.rules.tolerance import fight, recovery
from woundlib.rules.tolerance.card import card, glance
from woundlib.rules.tolerance.character import CON, CONDITIONS, FORT, RACIAL_HD, ToleranceCharacter
from woundlib.rules.tolerance.numbers import ToleranceNumbers
from woundlib.rules.tolerance.rollers import BASE_DAMAGE, CARE, EIGHT, TYPE, make_rollers
from woundlib.rules.tolerance.tables import make_tables
from woundlib.rules.tolerance.wording import make_wording

_BED_REST = Flag("Resting in bed all day")


def _risks() -> Any:
    from woundlib.rules.tolerance.risks import RISKS  # Late, since a roll does not need it.

    return RISKS


def declare(numbers: ToleranceNumbers) -> RuleSet:
    """Wound Tolerance with these numbers, and tables of its own."""
    rules: RuleSet = RuleSet(
        "tolerance",
        "Wound Tolerance",
        rank=1,
        character=ToleranceCharacter,
        sample={"con": 14, "base_fort": 4, "max_hp": 32, "level": 4},
        conditions=CONDITIONS,
        switches={
            "racial_dice_add_tolerance": Flag(
                "Racial dice add to tolerance",
                default=True,
                hint="Untick to match the post's example, not its formula.",
            ),
            "stabilise": Option(
                "The stabilisation roll",
                ("percent", "fort"),
                "percent",
                labels={
                    "percent": f"{numbers.stabilise_percent}% on d100",
                    "fort": f"Fort save, DC {numbers.stabilise_dc}",
                },
            ),
        },
        dice=("massive", "location", "shock", "stabilise", "limb", "heal", "recovery"),
        choices={"type": TYPE, "base_damage": BASE_DAMAGE, "eight": EIGHT},
        actions=(
            Action(
                fight.hit,
                "Take damage",
                "hit",
                damage=Number("Damage", low=0, hint="After reduction"),
            ).struck(same="type", base="base_damage"),
            Action(fight.round_, "A round passes", "dying"),
            Action(
                fight.use,
                "Use a hurt limb",
                "limbs",
                location=Option("Limb", LIMBS, rows_of="location"),
                crutch=Flag("With a crutch or brace"),
            ),
            Action(fight.strain, "Strain", "disabled"),
            Action(fight.first_aid, "First aid", "healing", bonus=Number("Heal bonus", 0)),
            Action(recovery.heal, "Heal", "healing", hp=Number("HP restored", low=0)),
            Action(recovery.rest, "Short rest", "limbs"),
            Action(recovery.night, "A night's HP only", "healing", bed_rest=_BED_REST, care=CARE),
            Action(recovery.day, "A day and night", "recovery", bed_rest=_BED_REST, care=CARE),
            Action(recovery.week, "A week", "recovery", care=CARE),
            Action(
                fight.change_form,
                "Change form",
                "forms",
                con=CON.but(),
                fort=FORT.but(folded=False),
                racial_hd=RACIAL_HD.but(),
            ),
            Action(fight.shock, "Roll for shock", "shock"),
        ),
        moves={"round": "round", "rest": "rest", "day": "day"},
        rollers=make_rollers(numbers),
        tables=make_tables(numbers),
        wording=make_wording(numbers, lambda: rules),
        card=card,
        glance=glance,
        risks=_risks,
        numbers=numbers,
        declare=declare,
    )
    return rules


RULES = declare(ToleranceNumbers())
