"""What each row of Blood & Guts does: at once, and when it is permanent."""

from woundlib.kit import Ask, pool_of
from woundlib.rules.grot import gore
from woundlib.rules.grot.body import Body
from woundlib.rules.grot.wound import GrotWound

# What each face of the die for a lost limb takes off.
STUMPS = {
    gore.ARMLESS: ("the hand",) * 2 + ("the arm from the elbow",) * 2 + ("the whole arm",) * 2,
    gore.LEGLESS: ("the foot",) * 2 + ("the leg from the knee",) * 2 + ("the whole leg",) * 2,
}
TIMED = {gore.SPILL_YOUR_GUTS: "retching_rounds", gore.FACIAL_RECONSTRUCTION: "face_rounds"}
CHECKED = (gore.ANAL_TRAUMA, gore.HELLO_DARKNESS, gore.BAD_BACK, gore.STUPEFIED)
_COSTLY = (
    gore.RIDDLED_WITH_IT,
    gore.TOTAL_ECLIPSE,
    gore.DISEMBOWELMENT,
    gore.FACIAL_RECONSTRUCTION,
)
_COSTLY_IF_PERMANENT = (
    gore.SPILL_YOUR_GUTS,
    gore.BLINDED,
    gore.HELLO_DARKNESS,
    gore.ARMLESS,
    gore.LEGLESS,
    gore.PEELED,
)
_LINGERING = CHECKED + (gore.BLINDED, gore.BELOW_THE_BELT, gore.WET_MESS)


def roll_wound(who: Body, ask: Ask, damage: int, *, permanent: bool, up: bool) -> None:
    """Roll on Blood & Guts and resolve it in full. `up` is whether the hit left HP above 0."""
    row = ask.row("wound", who.rules.table("wound"))
    wound = who.new_wound(row=row, permanent=permanent, trigger=damage)
    take(who, ask, wound, damage, len(who.wounds), up=up)


def take(
    who: Body,
    ask: Ask,
    wound: GrotWound,
    damage: int | None,
    position: int,
    *,
    up: bool,
    spent: bool = False,
) -> None:
    """Bear a wound, rolled or given, with all that it brings. A `spent` one no longer grips."""
    wound.permanent = wound.permanent or always_permanent(who, wound.row)
    if wound.row in gore.SIDED and not wound.side:
        wound.side = ask.row("side", who.rules.table("side"))
    wound.validate()
    who.wounds.insert(position, wound)
    ask.tell(
        "wound",
        row=wound.row,
        side=wound.side,
        trigger=wound.trigger,
        permanent=wound.permanent,
        spent=spent,
    )
    if not spent:
        grip(who, wound)
        if wound.row in gore.TRIGGERED:
            flare(who, ask, wound)
    _strike(who, ask, wound, damage)
    if wound.permanent:
        _scar(who, ask, wound)
    start_clock(who, ask, wound, up=up)


def always_permanent(who: Body, row: int) -> bool:
    """Whether a row is permanent however it is taken."""
    return row >= who.numbers.permanent_from


def winds_clock(wound: GrotWound) -> bool:
    """Whether a wound is bad enough for the Deathclock."""
    return wound.permanent and bool(wound.row >= wound.rules.numbers.deathclock_from)


def start_clock(who: Body, ask: Ask, wound: GrotWound, *, up: bool) -> None:
    """Start the Deathclock if a wound calls for it."""
    if up and winds_clock(wound) and not who.has("deathclock"):
        who.gain("deathclock")
        ask.tell("deathclock", die=who.die)


def has_cost(wound: GrotWound) -> bool:
    """Whether a wound changed more than itself: HP, a score, the Hit Dice or an illness."""
    scarred = wound.permanent and wound.row in _COSTLY_IF_PERMANENT
    return scarred or wound.mad or wound.row in _COSTLY


def grip(who: Body, wound: GrotWound) -> None:
    """Begin a wound's passing effect, if its row has one."""
    if wound.row in TIMED:
        wound.rounds = getattr(who.numbers, TIMED[wound.row]) + 1
    wound.active = wound.row in TIMED or wound.row in _LINGERING


def make_permanent(who: Body, ask: Ask, wound: GrotWound) -> None:
    """Turn a wound permanent after the fact, with all that follows from that."""
    if not wound.permanent:
        wound.permanent = True
        ask.tell("now_permanent", **wound.facts())
        _scar(who, ask, wound)


def flare(who: Body, ask: Ask, wound: GrotWound) -> None:
    """What a row with a trigger number does, when taken and whenever the number comes up."""
    if wound.row == gore.TREMOR:
        ask.tell("fumbles")
    else:
        shake_off(who, ask, wound, who.doom())


def shake_off(who: Body, ask: Ask, wound: GrotWound, doom: int) -> None:
    """The check that a `CHECKED` row calls for each round, for someone with this much Doom."""
    row = wound.row
    if row == gore.STUPEFIED:
        passed = who.check(ask, "check", "stupor", doom, "int")
    else:
        if row != gore.BAD_BACK:
            doom = min(doom + 1, who.numbers.most_doom)
        passed = who.check(ask, "check", f"row_{row}", doom)
        wound.active = not passed
    ask.so("shaken_off" if passed else "still_gripped", row=row)


def _strike(who: Body, ask: Ask, wound: GrotWound, damage: int | None) -> None:
    row, numbers = wound.row, who.numbers
    if row == gore.RIDDLED_WITH_IT:
        loss = ask.die("extra", numbers.abscess_die)
        ask.so("abscess", loss=loss)
        who.lose_hp(ask, loss)
    elif row == gore.TOTAL_ECLIPSE:
        left = max(1, who.hit_dice - numbers.heart_dice)
        ask.tell("hit_dice", before=who.hit_dice, after=left)
        who.hit_dice = left
        dice = pool_of(left, who.die)
        total, _ = ask.pool("hit_dice", dice, within=(1, who.max_hp), about="dice_left")
        who.set_max_hp(ask, total)
    elif row == gore.DISEMBOWELMENT:
        if damage:
            who.lower_score(ask, "con", damage // numbers.gut_divisor)
        else:
            ask.tell("no_damage_given")
    elif row == gore.FACIAL_RECONSTRUCTION:
        who.set_score(ask, "cha", ask.pool("cha", pool_of(numbers.cha_dice, numbers.cha_die))[0])
    elif row == gore.FOUNTAIN:
        who.perish(ask, wound.gore().either("in a fountain of gore", "of {}"))


def _scar(who: Body, ask: Ask, wound: GrotWound) -> None:
    row, numbers = wound.row, who.numbers
    if row == gore.SPILL_YOUR_GUTS:
        who.set_max_hp(ask, who.max_hp - ask.die("loss", numbers.retching_die))
    elif row == gore.BLINDED:
        who.lower_score(ask, "dex", ask.die("loss", numbers.eye_die))
    elif row == gore.HELLO_DARKNESS:
        who.lower_score(ask, "int", ask.die("loss", numbers.darkness_die))
    elif row == gore.BELOW_THE_BELT:
        _brood(who, ask, wound)
    elif row == gore.MANGLED_HAND:
        wound.loss = ask.die("loss", numbers.digits_die) + numbers.digits_bonus
        ask.so("digits", count=wound.loss)
    elif row in STUMPS:
        wound.loss = ask.die("loss", len(STUMPS[row]))
        ask.so("amputated", row=row, loss=wound.loss)
        for score in ("str", "dex") if row == gore.ARMLESS else ("dex",):
            who.lower_score(ask, score, wound.loss, numbers.limb_floor)
    elif row == gore.PEELED:
        fall_ill(who, ask, "infected" if who.hp > 0 else "diseased")
    elif row == gore.RIDDLED_WITH_IT:
        fall_ill(who, ask, "festering")


def _brood(who: Body, ask: Ask, wound: GrotWound) -> None:
    wound.mad = ask.choice("mad")
    if not wound.mad:
        ask.tell("not_mad")
        return
    shift = ask.die("loss", who.numbers.mad_die, "mad")
    ask.so("mad")
    who.lower_score(ask, "cha", shift)
    who.set_score(ask, "wis", who.wis + shift)


def fall_ill(who: Body, ask: Ask, illness: str) -> None:
    """Come down with something that blocks natural healing."""
    who.gain(illness)
    ask.tell(illness)
