"""Discrete Injury, after Scrap Princess's table for old-school D&D."""

from woundlib.kit import BODY, LIMBS, Action, Any, Flag, Number, Option, RuleSet, Shares, Table
from woundlib.rules.discrete import fight, recovery
from woundlib.rules.discrete.card import card, glance
from woundlib.rules.discrete.character import DiscreteCharacter
from woundlib.rules.discrete.numbers import DiscreteNumbers
from woundlib.rules.discrete.patient import CONDITIONS
from woundlib.rules.discrete.rollers import (
    LOSE,
    NATURAL_20,
    WORSEN,
    die_field,
    make_rollers,
    rest_fields,
)
from woundlib.rules.discrete.tables import make_tables
from woundlib.rules.discrete.wording import make_wording

_HP = Number("HP restored", 0, low=0)


def declare(numbers: DiscreteNumbers) -> RuleSet:
    """The rule set that runs on these numbers, with tables of its own."""
    rest = rest_fields(numbers)
    made_risks: list[Any] = []

    def risks() -> Any:
        # Late, since a roll does not need it.
        from woundlib.rules.discrete.risks import make_risks

        if not made_risks:
            made_risks.append(make_risks(numbers))
        return made_risks[0]

    def table(key: str) -> Table:
        return rules.table(key)

    rules: RuleSet = RuleSet(
        "discrete",
        "Discrete Injury",
        rank=2,
        character=DiscreteCharacter,
        sample={"con": 12, "max_hp": 16},
        conditions=CONDITIONS,
        switches={
            "natural_20_injures": Flag("A natural 20 injures at any HP", default=True),
            "torso_hinders_recovery": Flag(
                f"A torso wound rolls the weekly check {numbers.hindered_times}", default=True
            ),
        },
        dice=(
            "location",
            "severity",
            "stun",
            "consciousness",
            "sense",
            "clot",
            "coma",
            "recovery",
            "pick",
        ),
        choices={"lose": LOSE, "worsen": WORSEN},
        actions=(
            Action(
                fight.hit,
                "Take damage",
                "hit",
                damage=Number("Damage", low=0),
                natural_20=NATURAL_20.but(),
                die=die_field(numbers),
            ).struck(critical="natural_20"),
            Action(fight.round_, "A round passes", "bleeding"),
            Action(
                fight.bandage,
                "Bandage",
                "bleeding",
                location=Option(
                    "Limb", LIMBS, None, labels={None: "Every wound"}, rows_of="location"
                ),
                first_aid=Flag("The first aid was decent", default=True),
            ),
            Action(fight.exert, "Exert", "bleeding"),
            Action(fight.breather, "Breather", "breather"),
            Action(recovery.rest_day, "A breather and a day", "days", **rest),
            Action(recovery.day, "A day", "days", **rest),
            Action(recovery.week, "A week", "days", **rest),
            Action(
                recovery.cure,
                "Cure spell",
                "magic",
                level=Number("Spell level", low=1),
                spend=Shares("Stages undone", BODY, rows_of="location"),
                hp=_HP.but(),
            ),
            Action(recovery.heal_spell, "Heal spell", "magic", hp=_HP),
            Action(
                recovery.regenerate,
                "Regenerate",
                "magic",
                location=Option("Location", BODY, rows_of="location"),
            ),
        ),
        moves={"round": "round", "rest": "breather", "day": "rest_day"},
        healing=("cure", {"level": 1}),
        rollers=make_rollers(numbers),
        tables=make_tables(numbers),
        wording=make_wording(numbers, table),
        card=card,
        glance=glance,
        risks=risks,
        numbers=numbers,
        declare=declare,
    )
    return rules


RULES = declare(DiscreteNumbers())
