"""What a character can do under a group's own tables."""

from woundlib.core.ask import Ask
from woundlib.core.compat import Any
from woundlib.core.dice import LARGEST_NUMBER
from woundlib.core.errors import RefusedError
from woundlib.own.format import clock
from woundlib.own.play.character import BLEEDING, OwnCharacter
from woundlib.own.play.wounding import Wounding

_PERCENT = 100
_ROUNDS_COUNTED = 30


def hit(
    who: OwnCharacter, ask: Ask, damage: int, critical: bool = False, modifier: int = 0
) -> None:
    """Take damage, and roll if the group's trigger says so."""
    if not damage:
        return
    trigger, past_zero = who.rules.trigger, damage - max(who.hp, 0)
    who.lose_hp(ask, damage)
    least, share = trigger["damage"], trigger["share"]
    is_big = (least and damage >= least) or (share and damage * _PERCENT >= share * who.max_hp)
    at_zero = past_zero >= 0
    wounds = {"zero": at_zero, "past_zero": at_zero, "big_hit": is_big, "critical": critical}
    if wounds.get(trigger["when"]):
        wound(who, ask, past_zero if trigger["when"] == "past_zero" else damage, modifier)


def wound(who: OwnCharacter, ask: Ask, damage: int = 0, modifier: int = 0) -> None:
    """Roll the first table, whatever the character's HP."""
    trigger, first = who.rules.trigger, who.rules.tables[0]
    if trigger["when"] == "past_zero" and first.dice:
        modifier += damage
    open_wounds = [wound for wound in who.wounds if wound.days_left or not wound.permanent]
    Wounding(who, ask, damage).roll(first.name, modifier + trigger["per_wound"] * len(open_wounds))


def first_aid(who: OwnCharacter, ask: Ask) -> None:
    """Stop every countdown, and all bleeding."""
    tended = [wound for wound in who.wounds if wound.dies_in or wound.bleeding]
    for wound in tended:
        ask.tell("tended", name=wound.name, dying=bool(wound.dies_in))
        wound.dies_in = wound.bleeding = None
    if not tended:
        ask.tell("nothing")


def heal(who: OwnCharacter, ask: Ask, hp: int) -> None:
    """Get hit points back."""
    who.change_hp(ask, who.hp + hp)


def round_(who: OwnCharacter, ask: Ask) -> None:
    """A new round: clocks run down, and then wounds bleed."""
    _run_clocks(who, ask, clock.ROUND)
    bleeding: list[Any] = [wound.bleeding for wound in who.wounds if wound.bleeding]
    lost = sum([ask.pool(BLEEDING, dice, within=(0, LARGEST_NUMBER))[0] for dice in bleeding])
    if lost:
        ask.tell("bled", lost=lost)
        who.lose_hp(ask, lost)


def turn(who: OwnCharacter, ask: Ask) -> None:
    """Ten minutes."""
    _wait(who, ask, clock.TURN)


def hour(who: OwnCharacter, ask: Ask) -> None:
    """A short rest."""
    _wait(who, ask, clock.HOUR)


def day(who: OwnCharacter, ask: Ask, hp: int) -> None:
    """A day and a night."""
    _wait(who, ask, clock.DAY)
    heal(who, ask, hp)


def week(who: OwnCharacter, ask: Ask, hp: int) -> None:
    """Seven days, with `hp` back for each."""
    _wait(who, ask, clock.WEEK)
    heal(who, ask, hp * (clock.WEEK // clock.DAY))


def _wait(who: OwnCharacter, ask: Ask, seconds: int) -> None:
    # Bleeding has a cost only by the round, and an hour of it would be hundreds of rolls.
    if who.has(BLEEDING) and not 0 < who.dies_in() <= seconds:
        raise RefusedError("They are bleeding: give first aid before more than a round passes.")
    _run_clocks(who, ask, seconds)


def _run_clocks(who: OwnCharacter, ask: Ask, seconds: int) -> None:
    fatal = who.dies_in()
    if 0 < fatal <= seconds:
        name = next(iter([wound.name for wound in who.wounds if wound.dies_in == fatal]))
        ask.tell("ran_out", name=name)
        who.perish(ask, "for want of first aid")
    ended = [wound for wound in who.wounds if _runs_out(wound, ask, seconds)]
    for wound in ended:
        who.close(wound)
    if who.dies_in():
        ask.tell("dying", seconds=who.dies_in())


def _runs_out(wound: Any, ask: Ask, seconds: int) -> bool:
    """Run a wound's clocks down, and say whether that ends it."""
    if 0 < wound.heals_in() <= seconds:
        ask.tell("healed", name=wound.name, permanent=wound.permanent)
        return True
    wound.heal_in(max(0, wound.heals_in() - seconds))
    # A round is no news to a wound that takes weeks.
    if wound.heals_in() and seconds >= min(clock.DAY, wound.heals_in() // _ROUNDS_COUNTED):
        ask.tell("left", name=wound.name, seconds=wound.heals_in())
    if wound.dies_in:
        wound.dies_in -= seconds
    over = _run_down(wound.conditions, ask, seconds)
    over += _run_down(wound.penalties, ask, seconds)
    return bool(over) and wound.ends_with(over)


def _run_down(held: list[Any], ask: Ask, seconds: int) -> list[str]:
    """Run down a wound's conditions or penalties. Those that end are taken out, and named."""
    over = []
    for one in [one for one in held if one.seconds]:
        one.seconds -= seconds
        if one.seconds > 0:
            ask.tell("left", name=one.title(), seconds=one.seconds)
        else:
            held.remove(one)
            over.append(one.title())
            ask.tell("over", name=one.title())
    return over
