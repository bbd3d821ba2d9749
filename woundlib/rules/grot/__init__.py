"""GROT's Death & Dismemberment, after Logan Knight's rules at Last Gasp."""

from woundlib.kit import REQUIRED, Action, Any, Card, Flag, Notation, Number, Option, RuleSet, Table
from woundlib.rules.grot import fight, gore, recovery
from woundlib.rules.grot.body import CONDITIONS, ILLNESSES
from woundlib.rules.grot.character import GrotCharacter
from woundlib.rules.grot.numbers import GrotNumbers
from woundlib.rules.grot.rollers import CAMP, CRITICAL, DEATHBLOW, make_rollers, weapon_field
from woundlib.rules.grot.tables import RowOption, make_tables
from woundlib.rules.grot.wording import make_wording

# These three import late, since a roll needs none of them.


def _card(who: GrotCharacter) -> Card:
    from woundlib.rules.grot.card import card

    return card(who)


def _glance(who: GrotCharacter) -> Card:
    from woundlib.rules.grot.card import glance

    return glance(who)


def _risks() -> Any:
    from woundlib.rules.grot.risks import RISKS

    return RISKS


def _actions(numbers: GrotNumbers, wounds: Table) -> tuple[Action, ...]:
    return (
        Action(
            fight.hit,
            "Take damage",
            "hit",
            damage=Number("Damage", None, low=0),
            maxed=Flag(fight.TOP_FACE_SHOWN),
            critical=CRITICAL.but(),
            melee=Flag("In melee", hint="Kills anyone out cold at 0 HP or less"),
            roll=Notation("Or roll it here", None, hint="Such as 2d6+1", folded=True),
            deathblow=DEATHBLOW.but(folded=True),
            risk_weapon=weapon_field(numbers).but(folded=True),
        ).struck(dice="roll", top_face="maxed", doubled="critical"),
        Action(fight.round_, "A round passes", "rounds"),
        Action(fight.exert, "Exert", "exert"),
        Action(
            fight.trigger,
            "A trigger number came up",
            "triggers",
            row=RowOption("Wound", wounds, gore.TRIGGERED),
        ),
        Action(fight.clear, "End an effect", "rounds", what=fight.Cleared(wounds)),
        Action(fight.turn, "A Turn passes", "waking"),
        Action(recovery.first_aid, "First aid", "healing"),
        Action(recovery.heal, "Heal", "healing", hp=Number("HP restored", low=0)),
        Action(recovery.treat, "Treat an illness", "healing", what=Option("Illness", ILLNESSES)),
        Action(recovery.snack, "Snack", "snack"),
        Action(recovery.rest, "Snack if hurt", "snack"),
        Action(recovery.sleep, "Sleep", "sleep", **CAMP),
        Action(recovery.level_up, "Level up", "levels"),
        Action(recovery.roll_max_hp, "Roll maximum HP afresh", "levels"),
    )


def declare(numbers: GrotNumbers) -> RuleSet:
    """GROT, played with these numbers."""
    tables = make_tables(numbers)
    by_key = {table.key: table for table in tables}
    return RuleSet(
        "grot",
        "GROT",
        rank=3,
        character=GrotCharacter,
        sample={"hit_dice": 3, "die": 8, "max_hp": 15, "con": 12},
        conditions=CONDITIONS,
        switches={
            "doomed_pool": Option(
                "A Doomed healing roll",
                ("reroll", "extra_die"),
                "reroll",
                labels={
                    "reroll": "Roll again, keep the lower",
                    "extra_die": "Add a die, drop the highest",
                },
            )
        },
        dice=(
            "damage",
            "save",
            "wound",
            "weapon",
            "side",
            "loss",
            "check",
            "extra",
            "hit_dice",
            "cha",
            "mishap",
            "clock",
            "wake",
            "recover",
            "dream",
        ),
        choices={
            "mad": Flag(
                "Is the player mad about this wound?",
                REQUIRED,
                hint="If so, CHA falls and WIS rises.",
            )
        },
        actions=_actions(numbers, by_key["wound"]),
        moves={"round": "round", "turn": "turn", "rest": "rest", "day": "sleep"},
        rollers=make_rollers(numbers, by_key["wound"]),
        tables=tables,
        wording=make_wording(by_key),
        card=_card,
        glance=_glance,
        risks=_risks,
        numbers=numbers,
        declare=declare,
    )


RULES = declare(GrotNumbers())
