"""Losing hit points, and what 0 HP means: nothing more, being down, death saves or a lost score."""

from woundlib.core.ask import Ask, passes
from woundlib.core.clock import seconds_in
from woundlib.core.compat import Any
from woundlib.core.dice import LARGEST_NUMBER, parse_dice
from woundlib.core.text import number
from woundlib.own.format.procedure import DOWN, SPILL, TRACK
from woundlib.own.play.checks import Checks, die_for
from woundlib.own.play.wounding import Wounding


def lose_hp(who: Any, ask: Ask, amount: int, *, critical: bool = False) -> None:
    """Lose hit points to a hit or to a wound, with all that follows at 0."""
    procedure, before = who.rules.procedure, who.hp
    left, past_zero = before - amount, amount - max(before, 0)
    who.change_hp(ask, max(left, min(before, 0)) if procedure.stops_at_zero else left)
    if amount <= 0 or past_zero < 0:
        return
    hp = procedure.hp
    if hp["massive"] and past_zero >= who.max_hp:
        who.perish(ask, f"outright, as {past_zero} damage past 0 is at least their maximum HP")
    if hp["dies_at"] is not None and left <= hp["dies_at"]:
        who.perish(ask, f"at {number(hp['dies_at'])} HP")
    if procedure.zero in (DOWN, TRACK) and (who.stable or not who.down):
        who.fall()
        ask.tell("down", dying=procedure.zero == TRACK)
    if procedure.zero == TRACK and before <= 0:
        _fail(who, ask, 2 if critical else 1, ask.tell)
    elif procedure.zero == SPILL and past_zero:
        _spill(who, ask, amount, past_zero)


def death_save(who: Any, ask: Ask) -> None:
    """Roll one death save, if they are dying."""
    if not who.is_dying():
        return
    hp, checks = who.rules.procedure.hp, Checks(who, ask)
    check, who.has_saved = hp["check"], True
    dice, needed, facts = checks.terms(check, check["name"])
    is_worst = False
    if hp["extremes"] and needed is not None:
        total = ask.pool(die_for(check), dice, about="total", **facts)[0]
        ends = [dice.lowest(), dice.highest()]
        worst, best = ends[::-1] if check.get("under") else ends
        if total == best:
            ask.so("rallies")
            who.change_hp(ask, 1)
            return
        passed, is_worst = passes(total, needed, high=not check.get("under")), total == worst
    else:
        passed = checks.passed(check, "")
    if not passed:
        _fail(who, ask, 2 if is_worst else 1, ask.so)
        return
    who.successes += 1
    ask.so("pips", noun="success", gained=1, count=who.successes, of=hp["successes"])
    if who.successes >= hp["successes"]:
        _stabilise(who, ask)


def give_aid(who: Any, ask: Ask, bonus: int) -> bool:
    """First aid for what 0 HP has done to them. Returns whether there was any call for it."""
    hp = who.rules.procedure.hp
    if who.failing:
        who.rally()
        ask.tell("aided", name=hp["condition"])
    elif not who.is_dying():
        return False
    elif "aid" not in hp or Checks(who, ask).passed(hp["aid"], "First aid", bonus=bonus):
        _stabilise(who, ask)
    else:
        ask.tell("in_vain")
    return True


def run_clocks(who: Any, ask: Ask, seconds: int) -> None:
    """Time passes for somebody who is waiting to wake, or to die."""
    if who.fails_in:
        if who.fails_in <= seconds:
            who.perish(ask, "for want of first aid")
        who.fails_in -= seconds
    if who.wakes_in:
        who.wakes_in = max(0, who.wakes_in - seconds) or None
        if not who.wakes_in:
            who.change_hp(ask, 1)


def _fail(who: Any, ask: Ask, times: int, say: Any) -> None:
    limit = who.rules.procedure.hp["failures"]
    who.failures = min(who.failures + times, limit)
    say("pips", noun="failure", gained=times, count=who.failures, of=limit)
    if who.failures == limit:
        who.perish(ask, "of their wounds")


def _stabilise(who: Any, ask: Ask) -> None:
    who.fall(stable=True)
    ask.tell("stable")
    wake = who.rules.procedure.hp["wake"]
    if wake is not None:
        hours = _rolled(ask, "wake", wake, "hours")
        ask.so("wakes", count=hours, unit="hours")
        who.wakes_in = seconds_in(hours, "hours")


def _spill(who: Any, ask: Ask, damage: int, past_zero: int) -> None:
    hp = who.rules.procedure.hp
    who.change_score(ask, hp["score"], -past_zero)
    if "check" not in hp:
        return
    marked = [wound for wound in who.wounds if wound.awaits("marked")]
    wounding = Wounding(who, ask, damage, past_zero)
    if wounding.checks.save(hp["check"], f"{hp['score']} save"):
        for wound in marked:
            wounding.end(wound)
        return
    if marked:
        who.perish(ask, "as they were marked to")
    who.failing = True
    ask.tell("failing", name=hp["condition"])
    if hp["after"] is not None and not who.fails_in:
        count = _rolled(ask, "countdown", hp["after"], hp["unit"])
        ask.so("countdown", count=count, unit=hp["unit"])
        who.fails_in = seconds_in(count, hp["unit"])


def _rolled(ask: Ask, name: str, amount: Any, unit: str) -> int:
    return ask.pool(name, parse_dice(amount), within=(0, LARGEST_NUMBER), of=unit)[0]
