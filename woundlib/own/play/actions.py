"""What can be done to a character under a document: a hit, a roll, and seeing to their wounds."""

from woundlib.core.ask import Ask
from woundlib.core.compat import Any
from woundlib.core.dice import LARGEST_NUMBER, Dice
from woundlib.core.errors import InputError
from woundlib.own.play import zero
from woundlib.own.play.character import OwnCharacter
from woundlib.own.play.wounding import Wounding

_PERCENT = 100


def hit(
    who: OwnCharacter, ask: Ask, damage: int, critical: bool = False, modifier: int = 0
) -> None:
    """Take damage, and roll if the group's trigger says so."""
    if damage and who.armor:
        ask.tell("armor", stops=min(damage, who.armor))
        damage = max(0, damage - who.armor)
    if not damage:
        return
    trigger, was_up = who.rules.procedure.trigger, who.hp > 0
    past_zero = damage - max(who.hp, 0)
    if who.days_rested:
        who.days_rested = 0
    zero.lose_hp(who, ask, damage, critical=critical)
    least, share = trigger["damage"], trigger["share"]
    is_big = (least and damage >= least) or (share and damage * _PERCENT >= share * who.max_hp)
    moments = {
        "zero": past_zero >= 0,
        "drops": was_up and past_zero >= 0,
        "exactly_zero": past_zero == 0,
        "below_zero": past_zero > 0,
        "big_hit": is_big,
        "critical": critical,
    }
    if any(moments[moment] for moment in trigger["when"]):
        Wounding(who, ask, damage, past_zero).begin(modifier, check_first=True)


def wound(
    who: OwnCharacter,
    ask: Ask,
    damage: int | Dice = 0,
    modifier: int = 0,
    check_first: bool = False,
) -> None:
    """Roll the first table, whatever the character's HP."""
    if isinstance(damage, Dice):
        damage = ask.pool("damage", damage, within=(0, LARGEST_NUMBER))[0]
    Wounding(who, ask, damage, damage).begin(modifier, check_first=check_first)


def blow(
    who: OwnCharacter, ask: Ask, damage: Dice, critical: bool = False, modifier: int = 0
) -> None:
    """Roll damage, and take it."""
    hit(who, ask, ask.pool("damage", damage, within=(0, LARGEST_NUMBER))[0], critical, modifier)


def first_aid(who: OwnCharacter, ask: Ask, bonus: int = 0) -> None:
    """See to somebody at 0 HP, and stop the countdowns and bleeding that need no treatment."""
    is_needed = _bind(who, ask)
    if not (zero.give_aid(who, ask, bonus) or is_needed):
        ask.tell("nothing")


def _bind(who: OwnCharacter, ask: Ask) -> bool:
    tended = [wound for wound in who.wounds if wound.needs_first_aid()]
    for wound in tended:
        ask.tell("tended", name=wound.name, dying=bool(wound.dies_in))
        wound.dies_in = wound.bleeding = None
    return bool(tended)


def heal(who: OwnCharacter, ask: Ask, hp: int) -> None:
    """Get hit points back."""
    who.change_hp(ask, who.hp + hp)
    if hp and who.rules.procedure.hp["healing_aids"]:
        _bind(who, ask)
        zero.give_aid(who, ask, 0)


def treat(who: OwnCharacter, ask: Ask, wound: int | None = None, bonus: int = 0) -> None:
    """Try the treatment that a wound waits for. `wound` counts from 1, and is else the oldest."""
    chosen = _chosen(who, wound, [it for it in who.wounds if it.awaits("treatment")])
    if chosen and chosen.awaits("treatment"):
        treat_wound(who, ask, chosen, bonus)
    else:
        ask.tell("nothing")


def treat_wound(who: OwnCharacter, ask: Ask, wound: Any, bonus: int) -> None:
    """One try. It stops the wound's countdown, bleeding and clocks, and then its effects follow."""
    waiting, wounding = wound.awaits("treatment")[0], Wounding(who, ask)
    effect = waiting.effect()
    name = effect.get("name", "Treatment")
    if "check" in effect and not wounding.checks.passed(effect["check"], name, bonus=bonus):
        ask.tell("in_vain")
        return
    ask.tell("treated", name=wound.name)
    stopped = [due for due in wound.awaits("later") if not due.effect().get("regardless")]
    wound.pending = [due for due in wound.pending if due is not waiting and due not in stopped]
    wound.dies_in = wound.bleeding = None
    if effect.get("halves") and wound.heals_in():
        wound.heal_in(max(1, wound.heals_in() // 2))
        ask.tell("left", name=wound.name, seconds=wound.heals_in())
    wounding.carry_out(wound, effect)


def mend(who: OwnCharacter, ask: Ask, wound: int | None = None) -> None:
    """The GM says that a wound has been seen to, so it closes and what waited on it follows."""
    chosen = _chosen(who, wound, [it for it in who.wounds if it.can_be_mended()])
    if chosen:
        ask.tell("healed", name=chosen.name, permanent=chosen.permanent)
        Wounding(who, ask).end(chosen)
    else:
        ask.tell("nothing")


def _chosen(who: OwnCharacter, place: int | None, usual: list[Any]) -> Any:
    if place is None:
        return usual[0] if usual else None
    if place > len(who.wounds):
        raise InputError("There is no such wound.")
    return who.wounds[place - 1]


def death_saves(who: OwnCharacter, ask: Ask) -> None:
    """Drop to 0 HP, and save until it is settled one way or the other."""
    if not who.is_dying():
        who.change_hp(ask, 0)
        who.fall()
    while who.is_dying():
        zero.death_save(who, ask)
