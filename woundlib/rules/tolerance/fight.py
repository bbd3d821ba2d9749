"""Wound Tolerance in a fight: a blow, the saves that it calls for, and dying."""

from woundlib.kit import Any, Ask, RefusedError, number
from woundlib.rules.tolerance.character import Form, ToleranceCharacter
from woundlib.rules.tolerance.tables import GM_DECIDES, MODERATE, OVERWHELMING, SERIOUS, SKILL_LISTS
from woundlib.rules.tolerance.wound import ToleranceWound, row_name


def hit(who: ToleranceCharacter, ask: Ask, damage: int) -> None:
    """Take a blow, after damage reduction."""
    if not damage:
        ask.tell("nothing")
        return
    must_stabilise = who.hp < 0 or who.defiant
    if who.hp < 0:
        amount = damage
        _lose_hp(who, ask, damage)
    else:
        amount = max(0, damage - who.hp)
        who.change_hp(ask, max(0, who.hp - damage))
    if amount:
        ask.so("overflow", amount=amount)
    else:
        amount = massive_amount(who, ask, damage)
    disabled = amount > 0 and _wound(who, ask, amount)
    if disabled or must_stabilise:
        _stabilise_or_start_dying(who, ask)


def massive_amount(who: ToleranceCharacter, ask: Ask, damage: int) -> int:
    """The amount to grade when a blow leaves HP to spare: 0 unless a massive save is failed."""
    if damage < who.scores()["massive"] or massive_save(who, ask, damage):
        return 0
    amount: int = ask.choice("base_damage")
    ask.so("base_damage" if amount > 0 else "base_too_low", amount=amount)
    return amount


def massive_save(who: ToleranceCharacter, ask: Ask, damage: int) -> bool:
    """The Fort save against massive damage."""
    dc = who.numbers.massive_dc + damage // who.numbers.massive_step
    passed = fort_save(who, ask, "massive", dc)
    ask.so("massive_passed" if passed else "massive_failed")
    return passed


def fort_save(
    who: ToleranceCharacter, ask: Ask, die: str, dc: int, care: int = 0, **facts: Any
) -> bool:
    """A Fort save, on which a natural 1 always fails and a natural 20 always passes."""
    fort = who.fort_bonus()
    needed = max(2, min(dc - fort - care, 20))
    return ask.check(die, needed, high=True, dc=dc, fort=fort, care=care, **facts)


def grade(who: ToleranceCharacter, ask: Ask, amount: int) -> str:
    """Look an amount up on the severity table."""
    severity = who.severity_of(amount)
    if ask.is_heard:
        ask.mark(who.rules.table("severity"), severity)
        ask.tell("graded", amount=amount, result=severity, **who.scores())
    return severity


def locations(who: ToleranceCharacter, ask: Ask) -> list[str]:
    """Where a wound falls: one place, or two if the GM says so on an 8."""
    table = who.rules.table("location")
    first = ask.row("location", table)
    if first != GM_DECIDES:
        return [first]
    ruling = ask.choice("eight")
    ask.so("eight", ruling=ruling)
    if ruling not in ("reroll", "two"):
        ask.mark(table, ruling)
        return [ruling]
    places = [ask.row("location", table, skip=(GM_DECIDES,))]
    if ruling == "two":
        places.append(ask.row("location", table, skip=(GM_DECIDES, places[0])))
    return places


def describe(
    who: ToleranceCharacter, ask: Ask, location: str, severity: str, kind: str
) -> ToleranceWound:
    """A new wound, told and marked on the tables."""
    wound = who.wound_at(location, severity, kind)
    if not ask.is_heard:
        return wound
    ask.mark(who.rules.table("effects"), wound.effect_key())
    ask.mark(who.rules.table("injuries"), wound.injury_key())
    if wound.body_part() in SKILL_LISTS:
        ask.mark(who.rules.table("skills"), wound.body_part())
    ask.tell("wound", location=location, severity=severity, type=kind, lost=wound.lost)
    return wound


def land(who: ToleranceCharacter, ask: Ask, severity: str) -> list[ToleranceWound]:
    """The wounds of one blow, wherever it lands. They are not borne yet."""
    kind = ask.choice("type")
    return [describe(who, ask, place, severity, kind) for place in locations(who, ask)]


def _wound(who: ToleranceCharacter, ask: Ask, amount: int) -> bool:
    """Inflict the wound for an amount, and return whether it disabled."""
    severity = grade(who, ask, amount)
    overwhelming = severity == OVERWHELMING
    wounds = land(who, ask, SERIOUS if overwhelming else severity)
    who.wounds.extend(wounds)
    if overwhelming:
        _overwhelm(who, ask)
        return True
    return _disabled_by(who, ask, wounds)


def _disabled_by(who: ToleranceCharacter, ask: Ask, wounds: list[ToleranceWound]) -> bool:
    if [wound for wound in wounds if wound.disables()]:
        who.gain("disabled")
        is_authors = [wound for wound in wounds if wound.disables() and not wound.own_shock()]
        ask.tell("disabled_outright" if is_authors else "shocked")
        return True
    # `any` stops at the first failure: nobody saves again once this hit has disabled them.
    return any(not shock_save(who, ask) for wound in wounds if wound.shocks())


def tell_what_is_owed(ask: Ask, wounds: list[ToleranceWound]) -> None:
    """Name what fresh wounds call for, with no roll. A group's own words have said it already."""
    unsaid = [wound for wound in wounds if not wound.own_shock()]
    if [wound for wound in wounds if wound.disables()]:
        is_said = not [wound for wound in unsaid if wound.disables()]
        ask.tell("stabilise_owed" if is_said else "disabling_owed")
    elif [wound for wound in unsaid if wound.shocks()]:
        ask.tell("shock_owed")


def withstand(who: ToleranceCharacter, ask: Ask, wounds: list[ToleranceWound]) -> None:
    """Everything that follows from fresh wounds: shock, being disabled, and stabilising."""
    if _disabled_by(who, ask, wounds):
        _stabilise_or_start_dying(who, ask)


def shock(who: ToleranceCharacter, ask: Ask) -> None:
    """Make the rolls for the newest wound, as when the GM has added a fresh one by hand."""
    newest = [wound for wound in who.wounds[-1:] if wound.shocks() or wound.disables()]
    if newest:
        withstand(who, ask, newest)
    else:
        ask.tell("no_shock")


def _overwhelm(who: ToleranceCharacter, ask: Ask) -> None:
    who.change_hp(ask, min(who.hp, 0))
    who.gain("disabled")
    if who.ferocity:
        who.defiant = True
        ask.tell("defiant")
    else:
        who.gain("collapsed")
        ask.tell("collapsed")


def shock_save(who: ToleranceCharacter, ask: Ask) -> bool:
    """The Fort save against shock. A failure disables."""
    passed = fort_save(who, ask, "shock", who.numbers.shock_dc)
    if not passed:
        who.gain("disabled")
    ask.so("shock_passed" if passed else "shocked")
    return passed


def stabilises(who: ToleranceCharacter, ask: Ask) -> bool:
    """The stabilisation roll, of whichever kind the table uses."""
    if who.switches["stabilise"] == "fort":
        return fort_save(who, ask, "stabilise", who.numbers.stabilise_dc, about="stabilise_fort")
    return ask.check("stabilise", who.numbers.stabilise_percent, sides=100)


def _stabilise_or_start_dying(who: ToleranceCharacter, ask: Ask) -> None:
    if who.has("dying"):
        return
    if stabilises(who, ask):
        ask.so("holds_on")
    else:
        ask.so("dying")
        who.change_hp(ask, who.start_dying())


def _lose_hp(who: ToleranceCharacter, ask: Ask, amount: int) -> None:
    who.change_hp(ask, who.hp - amount)
    if who.hp <= who.numbers.death_hp:
        who.perish(ask, f"on reaching {number(who.numbers.death_hp)} HP")


def round_(who: ToleranceCharacter, ask: Ask) -> None:
    """A new round: the dying try to stabilise."""
    if not who.has("dying"):
        return
    if stabilises(who, ask):
        who.lose("dying")
        ask.so("stable")
    else:
        _lose_hp(who, ask, who.numbers.dying_loss)
        ask.so("still_dying", lost=who.numbers.dying_loss)


def use(who: ToleranceCharacter, ask: Ask, location: str, crutch: bool) -> None:
    """Walk on a hurt leg, or work a hurt arm, for a round."""
    worst = who.worst_at(location)
    is_leg = location.endswith("leg")
    if worst == SERIOUS:
        raise RefusedError(f"The {row_name(who.rules, 'location', location)} is useless.")
    if worst != MODERATE or (is_leg and crutch):
        ask.tell("limb_needs_no_save", location=location)
    elif fort_save(who, ask, "limb", who.numbers.limb_dc, location=location):
        ask.so("limb_holds", location=location)
        if is_leg:
            stand_up(who, ask)
    elif is_leg:
        who.gain("prone")
        ask.so("falls")
    else:
        ask.so("drops")


def stand_up(who: ToleranceCharacter, ask: Ask) -> None:
    """Stop being prone."""
    if who.has("prone"):
        who.lose("prone")
        ask.so("stands")


def strain(who: ToleranceCharacter, ask: Ask) -> None:
    """Do something strenuous, which costs the disabled HP."""
    if who.has("dying"):
        raise RefusedError("Someone who is dying cannot strain.")
    if not who.has("disabled"):
        ask.tell("strain_is_free")
        return
    _lose_hp(who, ask, who.numbers.strain_loss)
    if who.hp < 0 or who.defiant:
        _stabilise_or_start_dying(who, ask)


def first_aid(who: ToleranceCharacter, ask: Ask, bonus: int) -> None:
    """Someone tries a Heal check on the dying."""
    dc = who.numbers.first_aid_dc
    if not who.has("dying"):
        ask.tell("not_dying")
    elif ask.check("heal", dc - bonus, high=True, dc=dc, bonus=bonus):
        who.lose("dying")
        ask.so("stable")
    else:
        ask.so("still_dying")


def change_form(
    who: ToleranceCharacter, ask: Ask, con: int, fort: int | None, racial_hd: int
) -> None:
    """Take another shape. The scores change, and no wound is graded again."""
    who.last_form = [Form(con=who.con, fort=who.fort, racial_hd=who.racial_hd)]
    who.con, who.fort, who.racial_hd = con, fort, racial_hd
    ask.tell("scores", **who.scores())
