"""Discrete Injury over days and weeks, and under healing magic."""

from woundlib.kit import BODY, Ask, RefusedError, counted
from woundlib.rules.discrete.fight import (
    catch_breath,
    face_death_line,
    let_rounds_pass,
    refuse_while_bleeding,
)
from woundlib.rules.discrete.numbers import NATURAL_20, WEEK
from woundlib.rules.discrete.patient import Patient
from woundlib.rules.discrete.tables import DAMAGED, DESTROYED, SEVERITIES, row_name
from woundlib.rules.discrete.wound import DiscreteWound

AT_RANDOM = "random"


def day(who: Patient, ask: Ask, care: int, filth: int) -> None:
    """A day ends."""
    refuse_while_bleeding(who)
    _end_day(who, ask, care, filth)


def week(who: Patient, ask: Ask, care: int, filth: int) -> None:
    """Seven days end, one at a time."""
    refuse_while_bleeding(who)
    for _ in range(WEEK):
        _end_day(who, ask, care, filth)


def rest_day(who: Patient, ask: Ask, care: int, filth: int) -> None:
    """A breather, for anyone awake to take it, and then the day ends."""
    refuse_while_bleeding(who)
    if "coma" not in who.conditions:
        catch_breath(who, ask)
    _end_day(who, ask, care, filth)


def _end_day(who: Patient, ask: Ask, care: int, filth: int) -> None:
    let_rounds_pass(who, ask)
    head = who.wound_at("head")
    if head and head.severity == DAMAGED:
        _close(who, ask, head)
    for wound in who.wounds:
        if wound.fresh:
            _end_first_day(who, ask, wound)
    if "coma" in who.conditions:
        who.coma_days = (who.coma_days + 1) % WEEK
        if not who.coma_days:
            coma_check(who, ask)
    if who.wounds:
        who.sound_days, who.mending_days = 0, (who.mending_days + 1) % WEEK
        worsened = None if who.mending_days else weekly_check(who, ask, care, filth)
        _mend(who, ask, worsened)
    else:
        who.mending_days, who.sound_days = 0, (who.sound_days + 1) % WEEK
        if who.con_lost and not who.sound_days:
            who.con_lost = max(0, who.con_lost - who.numbers.weekly_con_return)
            ask.tell("con_returns", con=who.current_con())


def _end_first_day(who: Patient, ask: Ask, wound: DiscreteWound) -> None:
    neglected = wound.faces_neglect()
    wound.fresh = False
    if not neglected:
        return
    again = wound.neglect_days > 0
    if not again:
        wound.neglect_con = who.numbers.neglect_con
    wound.neglect_days = days = who.numbers.neglect_days
    kind = "neglected_again" if again else "neglected"
    ask.tell(kind, location=wound.location, cost=wound.neglect_con, days=days)
    face_death_line(who, ask)


def coma_check(who: Patient, ask: Ask) -> None:
    """A week in a coma: wake, or lose some of the mind."""
    con, loss = who.current_con(), who.numbers.coma_loss
    if ask.check("coma", con, times=who.con_rolls(), con=con):
        who.end_coma()
        ask.so("wakes")
    elif ask.choice("lose") == "int":
        who.int_ = max(0, who.int_ - loss)
        ask.so("mind_slips", score="INT", now=who.int_)
    else:
        who.wis = max(0, who.wis - loss)
        ask.so("mind_slips", score="WIS", now=who.wis)


def weekly_check(who: Patient, ask: Ask, care: int, filth: int) -> DiscreteWound | None:
    """The week's CON check. Return the wound that it worsened, if any."""
    con = who.current_con()
    aid = (
        0
        if [wound for wound in who.wounds if not wound.first_aid]
        else -who.numbers.first_aid_bonus
    )
    face = ask.failing_face(
        "recovery",
        min(con - care - filth - aid, NATURAL_20 - 1),
        times=who.con_rolls() if who.switches["torso_hinders_recovery"] else 1,
        only=NATURAL_20,
        con=con,
        care=care,
        filth=filth,
        aid=aid,
    )
    if not face:
        ask.so("mending")
        return None
    loss = min(who.numbers.weekly_con_loss, con)
    who.con_lost += loss
    ask.so("con_falls" if loss else "con_holds", con=con - loss)
    face_death_line(who, ask)
    return _worsen(who, ask) if face == NATURAL_20 else None


def con_at_stake(who: Patient, days: int) -> int:
    """The most CON that so many days can cost, if every check fails."""
    at_stake = (who.mending_days + days) // WEEK * who.numbers.weekly_con_loss
    for wound in who.wounds:
        if wound.faces_neglect():
            at_stake += who.numbers.neglect_con
    return at_stake


def _worsen(who: Patient, ask: Ask) -> DiscreteWound | None:
    places = [wound.location for wound in who.wounds if wound.severity != DESTROYED]
    if not places:
        ask.so("cannot_worsen")
        return None
    place = ask.choice("worsen", places + [AT_RANDOM]) if len(places) > 1 else places[0]
    if place == AT_RANDOM:
        place = places[ask.die("pick", len(places), places=places) - 1]
    wound = who.wound_at(place)
    assert wound
    wound.start(SEVERITIES[wound.grade()])
    ask.mark(who.rules.table("effects"), wound.effect().key)
    ask.so("worsens", location=place, severity=wound.severity)
    if wound.effect().fatal:
        who.perish(ask, "of the wound")
    return wound


def _mend(who: Patient, ask: Ask, worsened: DiscreteWound | None) -> None:
    for wound in who.wounds[:]:
        if wound.neglect_days:
            wound.neglect_days -= 1
            if not wound.neglect_days:
                ask.tell("neglect_ends", location=wound.location)
        if wound is worsened:
            continue
        if wound.stump_days:
            wound.stump_days -= 1
        if wound.days_left > 1:
            wound.days_left -= 1
        elif wound.location != "head" or not who.has("coma"):
            _close(who, ask, wound)


def _close(who: Patient, ask: Ask, wound: DiscreteWound) -> None:
    who.close(wound)
    ask.tell("stump_mends" if wound.maims() else "heals", location=wound.location)


def cure(who: Patient, ask: Ask, level: int, spend: dict[str, int], hp: int) -> None:
    """A healing spell undoes one stage of injury for each of its levels."""
    if sum(spend.values()) > level:
        spent = counted(sum(spend.values()), "stage")
        raise RefusedError(f"A level {level} spell cannot undo {spent}.")
    for location in sorted(spend):
        wound, name = who.wound_at(location), row_name(who.rules.table("location"), location)
        if who.has_lost(location):
            raise RefusedError(f"The {name} is gone, and no cure brings it back.")
        if wound is None:
            raise RefusedError(f"The {name} is not hurt.")
        if spend[location] > wound.grade():
            raise RefusedError(f"The {name} has only {counted(wound.grade(), 'stage')} to undo.")
        if spend[location] == wound.grade():
            _close(who, ask, wound)
        else:
            who.ease(wound)
            ask.tell("eases", location=location, severity=wound.severity)
    who.change_hp(ask, who.hp + hp)


def heal_spell(who: Patient, ask: Ask, hp: int) -> None:
    """The Heal spell mends every wound, and brings back lost limbs."""
    who.lose("bleeding")
    for location in [wound.location for wound in who.wounds] + list(BODY):
        regenerate(who, ask, location)
    who.change_hp(ask, who.hp + hp)


def regenerate(who: Patient, ask: Ask, location: str) -> None:
    """Make one location whole."""
    wound = who.wound_at(location)
    if wound:
        who.close(wound)
    scars = len(who.lasting)
    who.lasting = [scar for scar in who.lasting if scar.location != location]
    if wound or len(who.lasting) < scars:
        ask.tell("whole", location=location)
