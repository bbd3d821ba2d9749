"""GROT in a fight: a blow, the rounds that follow, and the gamble of getting up."""

from woundlib.kit import TOP_FACE, Any, Ask, Dice, InputError, Option, RefusedError, Table, with_key
from woundlib.rules.grot import gore
from woundlib.rules.grot.character import GrotCharacter
from woundlib.rules.grot.wounds import CHECKED, TIMED, flare, make_permanent, roll_wound, shake_off

BROKEN = "broken"
CLEARED_ROWS = {
    "blood": gore.BLINDED,
    "initiative": gore.BELOW_THE_BELT,
    "woken": gore.HELLO_DARKNESS,
    "fight": gore.STUPEFIED,
}
_CLEAR_LABELS = {
    "blood": "Blood stopped",
    "initiative": "Won initiative",
    "woken": "Woken by Leechcraft",
    "fight": "Fight over",
}
TOP_FACE_SHOWN = "A die showed its top face"
WEAPON_STAKED = "Weapon staked"


def clear_label(what: str, row: Any) -> str:
    """The words on the button that ends the effect of this `row`, which was waiting for `what`."""
    label: str = row.either(_CLEAR_LABELS[what], "End {}")
    return label


class Cleared(Option):
    """What the table can report, by the labels of those buttons."""

    def __init__(self, wounds: Table) -> None:
        super().__init__("What happened", ("blood", "initiative", "woken", "fight"))
        self.wounds = wounds

    def show(self, value: Any) -> str:
        return clear_label(value, self.wounds[CLEARED_ROWS[value]])


def hit(
    who: GrotCharacter,
    ask: Ask,
    *,
    damage: int | None = None,
    maxed: bool = False,
    roll: Dice | None = None,
    critical: bool = False,
    deathblow: bool = False,
    melee: bool = False,
    risk_weapon: str | None = None,
) -> None:
    """Take a blow, given as a `roll`, or as `damage` and whether any die was `maxed`."""
    if roll is None and damage is None:
        raise InputError("Give the damage, or a roll to make.")
    if roll and damage is not None:
        raise InputError("Give the damage or a roll to make, but not both.")
    if roll and maxed:
        raise InputError(
            with_key(TOP_FACE_SHOWN, "maxed") + ": a roll made here shows its own top faces."
        )
    if risk_weapon and not critical:
        raise InputError(with_key(WEAPON_STAKED, "risk_weapon") + ": that takes a critical.")
    if melee and who.hp <= 0 and who.has("unconscious"):
        who.perish(ask, "where they lie, to a killing blow")
    if roll:
        damage, maxed = roll_damage(ask, roll, critical=critical)
    if not damage:
        ask.tell("nothing")
        return
    who.lose_hp(ask, damage)
    up = who.hp > 0
    if maxed:
        roll_wound(who, ask, damage, permanent=critical or deathblow or not up, up=up)
    if risk_weapon:
        stake(who, ask, risk_weapon)
        roll_wound(who, ask, damage, permanent=True, up=up)


def roll_damage(ask: Ask, dice: Dice, *, critical: bool) -> tuple[int, bool]:
    """The damage, and whether any die showed its top face."""
    total, top_faces = ask.pool("damage", dice.doubled() if critical else dice, watch=TOP_FACE)
    if total <= 0:
        return 0, False
    if top_faces:
        ask.so("top_face")
    return total, top_faces > 0


def stake(who: GrotCharacter, ask: Ask, weapon: str) -> None:
    """What becomes of a weapon that is staked on a critical."""
    table = who.rules.table("weapon")
    if weapon == BROKEN:
        ask.mark(table, "destroyed")
        ask.tell("weapon", fate="destroyed")
    else:
        ask.tell("weapon", fate=ask.row("weapon", table, who.numbers.weapon_dice()[weapon]))


def round_(who: GrotCharacter, ask: Ask) -> None:
    """A new round: timers, then bleeding, then each wound's check."""
    for wound in who.active(*TIMED):
        if wound.rounds > 1:
            wound.rounds -= 1
        else:
            wound.calm()
            ask.tell("timer_ends", row=wound.row)
    loss = bleeding_loss(who)
    if loss:
        ask.tell("bleeds", loss=loss, left=who.hp - loss)
        who.lose_hp(ask, loss)
        who.set_max_hp(ask, who.max_hp - loss)
    doom = who.doom()
    for wound in who.active(*CHECKED):
        shake_off(who, ask, wound, doom)


def bleeding_loss(who: GrotCharacter) -> int:
    """The HP, and the maximum HP, that bleeding costs each round."""
    sources = len(who.active(gore.WET_MESS)) or (1 if "bleeding" in who.conditions else 0)
    return sources * who.numbers.bleeding_loss


def exert(who: GrotCharacter, ask: Ask) -> None:
    """Run or attack: a gamble at 0 HP or less, or on the Deathclock."""
    if who.has("unconscious"):
        raise RefusedError("Someone unconscious cannot exert themselves.")
    if who.hp <= 0:
        if who.check(ask, "save", "exert_save", who.doom()):
            ask.so("gets_away_with_it")
        else:
            _mishap(who, ask)
    elif who.has("deathclock"):
        _tick(who, ask)
    else:
        ask.tell("safe_exertion")


def _mishap(who: GrotCharacter, ask: Ask) -> None:
    mishap = ask.row("mishap", who.rules.table("mishap"))
    if mishap == "death":
        who.perish(ask, "of the effort")
    if mishap == "faint":
        who.gain("unconscious")
        ask.tell("faints")
        return
    fresh = [wound for wound in who.wounds if not wound.permanent]
    for wound in fresh:
        make_permanent(who, ask, wound)
    if not fresh:
        ask.so("nothing_to_tear")


def _tick(who: GrotCharacter, ask: Ask) -> None:
    face = ask.die("clock", who.die, hp=who.hp)
    if face == who.hp:
        ask.so("clock_ties", hp=who.hp)
    else:
        ask.so("clock_under" if face < who.hp else "clock_over", face=face)
        who.lose_hp(ask, who.hp - face if face < who.hp else who.hp)


def trigger(who: GrotCharacter, ask: Ask, row: int) -> None:
    """A watched number came up."""
    for wound in who.lasting + who.wounds:
        if wound.row == row:
            ask.mark(who.rules.table("wound"), row)
            flare(who, ask, wound)
            return
    name = who.rules.table("wound")[row].name
    raise RefusedError(f"There is no {name} (row {row}) to trigger.")


def turn(who: GrotCharacter, ask: Ask) -> None:
    """Ten minutes pass: the fight is over, and the fallen may come round."""
    refuse_while_bleeding(who)
    end_fight(who, ask)
    if who.hp > 0 or not who.has("unconscious"):
        return
    if who.die <= -who.hp:
        ask.tell("cannot_wake", die=who.die, hp=who.hp)
    elif ask.check("wake", 1 - who.hp, sides=who.die, high=True, hp=who.hp):
        wake(who, ask)
        who.change_hp(ask, who.numbers.waking_hp)
    else:
        ask.so("sleeps_on")


def end_fight(who: GrotCharacter, ask: Ask) -> None:
    """End whatever lasts for some rounds, or until the fight is over."""
    for row in sorted({wound.row for wound in who.active(gore.STUPEFIED, *TIMED)}):
        who.calm(row)
        ask.tell("timer_ends", row=row)


def wake(who: GrotCharacter, ask: Ask) -> None:
    """Come round, whatever the cause of being out."""
    if who.has("unconscious"):
        who.set_condition("unconscious", on=False)
        ask.so("wakes")


def clear(who: GrotCharacter, ask: Ask, what: str) -> None:
    """The table reports something that a wound was waiting for."""
    who.calm(CLEARED_ROWS[what])
    if what == "blood":
        who.lose("surprised")
    # Above 0 HP no Turn wakes anyone, so Leechcraft has to.
    if what == "woken" and who.hp > 0:
        who.lose("unconscious")
    ask.tell("cleared", what=what)


def refuse_while_bleeding(who: GrotCharacter) -> None:
    """No time passes during a Wet Mess."""
    if who.has("bleeding"):
        name = who.rules.table("wound")[gore.WET_MESS].name
        raise RefusedError(f"Still bleeding ({name}). Give first aid or healing first.")
