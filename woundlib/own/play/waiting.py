"""Time passing: clocks run down, what waited on them follows, and rest gives something back."""

from woundlib.core import clock
from woundlib.core.ask import Ask
from woundlib.core.compat import Any
from woundlib.core.dice import LARGEST_NUMBER, parse_dice
from woundlib.core.errors import RefusedError
from woundlib.core.text import quoted
from woundlib.own.format.procedure import RESTS, TRACK
from woundlib.own.play import actions, zero
from woundlib.own.play.character import BLEEDING, DAYS_IN_A_WEEK, OwnCharacter
from woundlib.own.play.wounding import Wounding

_ROUNDS_COUNTED = 30
# How often the clocks of one character may strike in one move of time.
_MOST_STRIKES = 200
_REST_ORDER = [key for key, _ in RESTS]


def round_(who: OwnCharacter, ask: Ask, in_turns: bool = False) -> None:
    """A new round: clocks run down, wounds bleed, and the dying save unless it waits for a turn."""
    _run_clocks(who, ask, clock.ROUND)
    bleeding: list[Any] = [wound.bleeding for wound in who.wounds if wound.bleeding]
    lost = sum([ask.pool(BLEEDING, dice, within=(0, LARGEST_NUMBER))[0] for dice in bleeding])
    if lost:
        ask.tell("bled", lost=lost)
        zero.lose_hp(who, ask, lost)
    who.has_saved = False
    if not in_turns:
        zero.death_save(who, ask)


def rest(who: OwnCharacter, ask: Ask) -> None:
    """A few moments, with a drink of water."""
    _wait(who, ask, clock.MINUTE)
    _recover(who, ask, "rest")


def turn(who: OwnCharacter, ask: Ask) -> None:
    """Ten minutes."""
    _wait(who, ask, clock.TURN)


def hour(who: OwnCharacter, ask: Ask) -> None:
    """A short rest."""
    _wait(who, ask, clock.HOUR)
    _recover(who, ask, "hour", who.rules.procedure.rests["hour_hp"])


def day(
    who: OwnCharacter, ask: Ask, hp: int = 0, healer: bool = True, treated: bool = False
) -> None:
    """A day and a night. If wounds are `treated`, each gets one try in the morning."""
    procedure = who.rules.procedure
    if treated:
        _refuse_for_the_dying(who)
        for wound in [wound for wound in who.wounds if wound.awaits("treatment")]:
            actions.treat_wound(who, ask, wound, 0)
    _wait(who, ask, clock.DAY)
    is_short = who.hp < who.max_hp or [s for s in who.SCORES if s.of(who) != s.most(who)]
    if procedure.counts_weeks and healer and not who.is_denied_rest():
        who.days_rested = (who.days_rested + 1) % DAYS_IN_A_WEEK if is_short else 0
        if is_short and not who.days_rested:
            _recover(who, ask, "week")
    _recover(who, ask, "day", procedure.rests["night_hp"])
    who.change_hp(ask, who.hp + hp)


def week(
    who: OwnCharacter, ask: Ask, hp: int = 0, healer: bool = True, treated: bool = False
) -> None:
    """Seven days, with `hp` back for each."""
    if who.rules.procedure.has_rests or [wound for wound in who.wounds if wound.pending]:
        for _ in range(DAYS_IN_A_WEEK):
            day(who, ask, hp, healer, treated)
    else:
        _wait(who, ask, clock.WEEK)
        who.change_hp(ask, who.hp + hp * DAYS_IN_A_WEEK)


def end_fight(who: OwnCharacter, ask: Ask) -> None:
    """One more fight is over."""
    _count_off(who, ask, "fights")


def end_session(who: OwnCharacter, ask: Ask) -> None:
    """One more game night is over."""
    _count_off(who, ask, "sessions")


def _recover(who: OwnCharacter, ask: Ask, length: str, hp: Any = None) -> None:
    """Give back what a rest of that length gives."""
    procedure, reached = who.rules.procedure, _REST_ORDER[: _REST_ORDER.index(length) + 1]
    if who.is_denied_rest():
        ask.tell("no_rest", name=procedure.rests["unless"])
        return
    if procedure.rests["scores"] in reached:
        for score in [score for score in who.SCORES if score.of(who) != score.most(who)]:
            who.change_score(ask, score.label, score.most(who) - score.of(who))
    if who.hp == who.max_hp or (procedure.zero == TRACK and who.hp < 1):
        return
    if procedure.rests["full"] in reached:
        who.change_hp(ask, who.max_hp)
    elif hp is not None:
        gained = ask.pool("rest", parse_dice(hp), within=(0, who.max_hp - who.hp))[0]
        who.change_hp(ask, who.hp + gained)


def _refuse_for_the_dying(who: OwnCharacter) -> None:
    if who.is_dying():
        raise RefusedError("They are dying: nothing longer than a round can pass.")


def _wait(who: OwnCharacter, ask: Ask, seconds: int) -> None:
    _refuse_for_the_dying(who)
    # Bleeding has a cost only by the round, and an hour of it would be hundreds of rolls.
    if who.has(BLEEDING) and not 0 < who.dies_in() <= seconds:
        raise RefusedError("They are bleeding: give first aid before more than a round passes.")
    for wound, due in _clocks(who):
        if due.every and min(seconds, wound.heals_in() or seconds) > due.every * _MOST_STRIKES:
            raise _too_often(wound)
    _run_clocks(who, ask, seconds)


def _too_often(wound: Any) -> RefusedError:
    return RefusedError(f"{quoted(wound.name)} acts too often for so long a wait: see to it first.")


def _clocks(who: OwnCharacter) -> list[tuple[Any, Any]]:
    return [(wound, due) for wound in who.wounds for due in wound.pending if due.seconds]


def _run_clocks(who: OwnCharacter, ask: Ask, seconds: int) -> None:
    """Time passes in spans, each ending where something follows, so that all happens in order."""
    strikes = 0
    while seconds:
        running = _clocks(who)
        ends = [wound.heals_in() for wound in who.wounds if wound.awaits("ending")]
        span = min([seconds] + [due.seconds for _, due in running] + [end for end in ends if end])
        seconds -= span
        _run_span(who, ask, span, ask if not seconds else Ask())
        for _, due in running:
            due.seconds -= span
        for wound, due in [pair for pair in running if not pair[1].seconds]:
            strikes += 1
            if strikes > _MOST_STRIKES * len(running):
                raise _too_often(wound)
            due.seconds = due.every
            Wounding(who, ask).strike(wound, due)


def _run_span(who: OwnCharacter, ask: Ask, seconds: int, remind: Ask) -> None:
    """`remind` hears of the time that is left, which is news only after the last span."""
    due = [wound for wound in who.wounds if 0 < wound.kills_in() <= seconds]
    if due:
        first = min([wound.kills_in() for wound in due])
        ask.tell("ran_out", name=next(iter([it.name for it in due if it.kills_in() == first])))
        who.perish(ask, "for want of first aid")
    zero.run_clocks(who, ask, seconds)
    for wound in [wound for wound in who.wounds if _runs_out(wound, ask, seconds, remind)]:
        Wounding(who, ask).end(wound)
    if who.dies_in():
        remind.tell("dying", seconds=who.dies_in())


def _runs_out(wound: Any, ask: Ask, seconds: int, remind: Ask) -> bool:
    """Run a wound's clocks down, and say whether that ends it."""
    if 0 < wound.heals_in() <= seconds:
        ask.tell("healed", name=wound.name, permanent=wound.permanent)
        return True
    wound.heal_in(max(0, wound.heals_in() - seconds))
    # A round is no news to a wound that takes weeks.
    if wound.heals_in() and seconds >= min(clock.DAY, wound.heals_in() // _ROUNDS_COUNTED):
        remind.tell("left", name=wound.name, seconds=wound.heals_in())
    if wound.dies_in:
        wound.dies_in -= seconds
    over = []
    if wound.bleeds_for:
        wound.bleeds_for = max(0, wound.bleeds_for - seconds) or None
        if wound.bleeding and not wound.bleeds_for:
            wound.bleeding, over = None, [BLEEDING]
            ask.tell("over", name=BLEEDING)
    for held in [held for held in wound.conditions + wound.penalties if held.seconds]:
        held.seconds -= seconds
        if held.seconds > 0:
            remind.tell("left", name=held.title(), seconds=held.seconds)
        else:
            over.append(_take_out(wound, ask, held))
    return bool(over) and wound.ends_with(over)


def _take_out(wound: Any, ask: Ask, held: Any) -> str:
    (wound.conditions if held in wound.conditions else wound.penalties).remove(held)
    ask.tell("over", name=held.title())
    return str(held.title())


def _count_off(who: OwnCharacter, ask: Ask, unit: str) -> None:
    """Run down the lengths that are counted in fights, or in game nights."""
    for wound in who.wounds[:]:
        over = []
        for timed in [it for it in wound.timed() if it.counts == unit]:
            timed.count -= 1
            if timed.count:
                name = wound.name if timed in wound.pending else timed.title()
                ask.tell("count_left", name=name, count=timed.count, unit=unit)
            elif timed is wound:
                ask.tell("healed", name=wound.name, permanent=wound.permanent)
                Wounding(who, ask).end(wound)
                break
            elif timed in wound.pending:
                timed.count = timed.every
                Wounding(who, ask).strike(wound, timed)
            elif wound in who.wounds:
                over.append(_take_out(wound, ask, timed))
        if over and wound in who.wounds and wound.ends_with(over):
            Wounding(who, ask).end(wound)
