"""The rollers on GROT's page: single steps of the rules, ready to tap."""

from woundlib.kit import (
    Ask,
    Dice,
    Field,
    Flag,
    Notation,
    Number,
    Option,
    Roller,
    Table,
    capital,
    parse_dice,
)
from woundlib.rules.grot import fight, gore, recovery
from woundlib.rules.grot.body import SCORES
from woundlib.rules.grot.character import GrotCharacter
from woundlib.rules.grot.numbers import GrotNumbers
from woundlib.rules.grot.tables import RowOption
from woundlib.rules.grot.wound import StandIn
from woundlib.rules.grot.wounds import CHECKED, grip, roll_wound

CRITICAL = Flag("Critical")
DEATHBLOW = Flag("Deathblow")
WOUNDED = Flag("Has an unhealed wound")
CAMP: dict[str, Field] = {
    "care": Flag("Medicine, carers or comfort"),
    "unfed": Flag("Unfed"),
    "unsafe": Flag("Unsafe or squalid"),
    "disturbed": Flag("Disturbed"),
}
_BODY = ("hit_dice", "die", "max_hp", "con")
_EVERYTHING = ("hp", "max_hp", "hit_dice", "die") + SCORES


def weapon_field(numbers: GrotNumbers) -> Option:
    """The weapon that is staked on a critical, if any."""
    labels = {name: f"{capital(name)} (d{sides})" for name, sides in numbers.weapon_dice().items()}
    return Option(
        fight.WEAPON_STAKED, ("shitty", "basic", "quality", fight.BROKEN), None, labels=labels
    )


def wound(who: GrotCharacter, ask: Ask, damage: int, critical: bool, deathblow: bool) -> None:
    """A blow on which a damage die showed its top face."""
    fight.hit(who, ask, damage=damage, maxed=True, critical=critical, deathblow=deathblow)


def modifier(who: GrotCharacter, ask: Ask) -> None:
    """The CON modifier."""
    ask.mark(who.rules.table("modifier"), who.modifier())
    ask.tell("modifier", con=who.con, modifier=who.modifier())


def damage(_who: GrotCharacter, ask: Ask, roll: Dice, critical: bool) -> None:
    """A damage roll, and whether it wounds."""
    total, maxed = fight.roll_damage(ask, roll, critical=critical)
    ask.tell("damage_wounds" if maxed else "damage_only", damage=total)


def weapon(who: GrotCharacter, ask: Ask, risk_weapon: str) -> None:
    """The weapon's half of the gamble."""
    fight.stake(who, ask, risk_weapon)


def table(who: GrotCharacter, ask: Ask, damage: int, permanent: bool) -> None:
    """Blood & Guts alone, for damage that has been taken already."""
    roll_wound(who, ask, damage, permanent=permanent or who.hp <= 0, up=who.hp > 0)


def side(who: GrotCharacter, ask: Ask) -> None:
    """Which hand, arm or leg."""
    ask.row("side", who.rules.table("side"))


def zero(who: GrotCharacter, ask: Ask) -> None:
    """The save for dropping to 0 HP, or for losing one more from there."""
    who.lose_hp(ask, max(who.hp, 1))


def deathclock(who: GrotCharacter, ask: Ask) -> None:
    """A round of exertion, for someone whom the page has put on the Deathclock."""
    fight.exert(who, ask)


def _at(who: GrotCharacter, hp: int, wounded: bool = False) -> None:
    who.hp = min(hp, who.max_hp)
    if wounded:
        # This row has no passing effect and rolls no die, so it changes no roll.
        stand_in = StandIn(row=gore.GLASSJAW)
        stand_in.rules = who.rules
        who.wounds.append(stand_in)


def _at_the_brink(who: GrotCharacter, already: bool) -> None:
    who.hp = 0 if already else 1


def _out_cold(who: GrotCharacter, hp: int) -> None:
    who.hp = hp
    who.gain("unconscious")


def _gripped(who: GrotCharacter, row: int) -> None:
    held = who.new_wound(row=row, trigger=1)
    held.validate()
    who.add_wound(held)
    grip(who, held)


def _on_the_clock(who: GrotCharacter, hp: int) -> None:
    who.hp, who.max_hp = hp, max(hp, who.max_hp)
    who.gain("deathclock")


def make_rollers(numbers: GrotNumbers, wounds: Table) -> tuple[Roller, ...]:
    """The rollers. With real dice they ask whether the player is mad, if a row wants to know."""
    return (
        Roller(
            wound,
            "Roll a wound",
            "hit",
            damage=Number("Damage", 6, low=1, hint="With a die on its top face"),
            critical=CRITICAL.but(),
            deathblow=DEATHBLOW.but(),
        )
        .using(*_EVERYTHING)
        .assuming(mad=False),
        Roller(modifier, "Find the modifier", "basics").using("con"),
        Roller(
            damage,
            "Roll damage",
            "hit",
            roll=Notation("Roll", parse_dice("2d6+1")),
            critical=CRITICAL.but(),
        ),
        Roller(
            fight.hit,
            "Take the blow",
            "hit",
            roll=Notation("Roll", parse_dice("1d8")),
            critical=CRITICAL.but(),
            deathblow=DEATHBLOW.but(),
            risk_weapon=weapon_field(numbers),
        )
        .using(*_EVERYTHING)
        .assuming(mad=False),
        Roller(
            weapon,
            "Stake the weapon",
            "weapon",
            risk_weapon=weapon_field(numbers).but(default="basic"),
        ),
        Roller(
            table,
            "Roll on Blood & Guts",
            "blood-and-guts",
            damage=Number("Damage of the hit", 6, low=1),
            permanent=Flag("Critical or Deathblow"),
        )
        .using(*_EVERYTHING)
        .assuming(mad=False),
        Roller(side, "Roll a side", "reading"),
        Roller(zero, "Roll to survive", "zero")
        .staged(_at_the_brink, already=Flag("At 0 HP or less already"))
        .using("con"),
        Roller(fight.round_, "Roll this round's check", "rounds")
        .staged(_gripped, row=RowOption("Wound", wounds, CHECKED).but(default=gore.BAD_BACK))
        .using("con", "int"),
        Roller(fight.turn, "Roll to wake", "waking")
        .staged(_out_cold, hp=Number("HP", -3, high=0))
        .using("die"),
        Roller(recovery.level_up, "Level up", "levels").using("hit_dice", "die", "max_hp"),
        Roller(fight.exert, "Exert", "exert")
        .staged(_at, hp=Number("HP", 0, high=0), wounded=WOUNDED.but())
        .using("con"),
        Roller(deathclock, "Roll the Deathclock", "deathclock")
        .staged(_on_the_clock, hp=Number("HP", 6, low=1))
        .using("die", "con"),
        Roller(recovery.snack, "Roll a snack", "snack")
        .staged(_at, hp=Number("HP", 4))
        .using(*_BODY),
        Roller(recovery.sleep, "Roll a night's sleep", "sleep", **CAMP)
        .staged(_at, hp=Number("HP", 4), wounded=WOUNDED.but(default=True))
        .using(*_BODY),
    )
