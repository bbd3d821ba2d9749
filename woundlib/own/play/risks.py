"""What is worth knowing of the odds under a group's own tables."""

from woundlib.core.ask import Ask
from woundlib.core.compat import Any, Sequence
from woundlib.core.dice import Dice
from woundlib.core.errors import RefusedError
from woundlib.core.result import Call
from woundlib.core.roller_call import sample_call
from woundlib.kit import (
    Aftermath,
    Combat,
    OddsLine,
    OrdinaryHit,
    Recovery,
    Risks,
    call_of,
    harm,
    survival,
)
from woundlib.odds.fates import MAIMED
from woundlib.own.format.procedure import NOTHING, SPILL, TRACK, is_modified
from woundlib.own.format.walking import effects_in
from woundlib.own.play import actions, zero
from woundlib.own.play.checks import AMOUNTS

_CRITICAL = "The blow is a critical hit. "
_ASKED = "The GM calls for a roll if the blow leaves 0 HP or less. "
_UNAIDED = "The dying roll their death saves with no help."


def _unimportant(rules: Any) -> Sequence[str]:
    """The dice that say how long and how much, and never who is hurt, maimed or killed."""
    hp = rules.procedure.hp
    can_kill = hp["zero"] != NOTHING or hp["dies_at"] is not None or hp["massive"]
    scores_matter = can_kill or any(it.field.default is not None for it in rules.kind.SCORES)
    return [name for name in AMOUNTS + ("wake",) if not (name == "score" and scores_matter)]


def _is_dying(who: Any) -> bool:
    has_countdown = who.fails_in or any(wound.dies_in for wound in who.wounds)
    return not who.dead and bool(has_countdown or who.is_dying())


def _blow(call: Call, title: str = "This blow") -> list[OddsLine]:
    who: Any = call.who
    label = "dying" if who.rules.procedure.zero == TRACK else "dying without first aid"
    also = [] if _is_dying(who) else [(label, lambda outcome: _is_dying(outcome.character))]
    return [harm(title, call, also=also, ignoring=_unimportant(who.rules))]


def _roll(call: Call) -> list[OddsLine]:
    return _blow(call, "One roll")


def _pips(who: Any) -> list[int]:
    return [who.successes, who.failures]


def _unaided(call: Call) -> list[OddsLine]:
    """The death saves of somebody who is dying, or who has just dropped."""
    who: Any = call.who.copy()
    if not who.is_dying():
        if call.action.name != "death_saves":
            return []
        who.hp = 0
        who.fall()
    saves = call_of(who, zero.death_save)
    return [
        survival(
            "Death saves, with no help",
            saves,
            "dies",
            again=lambda who: who.is_dying(),
            merge_key=_pips,
            ignoring=("wake",),
        )
    ]


def _landmarks(rules: Any) -> list[OddsLine]:
    """One roll's fates, or where 0 HP means something, a figure for each step of it."""
    calls = {roller.name: sample_call(rules, roller, {}, None) for roller in rules.rollers}
    if "hit" not in calls:
        return _roll(calls["wound"])
    hit = calls["hit"]
    struck = f"A hit for {hit.values['damage']}, on {hit.who.hp} HP,"
    lines = [_only(_roll(calls["wound"]), MAIMED, "One roll leaves a mark for good")]
    dying = _blow(hit)
    lines.append(_only(dying, dying[0].also[0][0], f"{struck} leaves them dying"))
    if "death_saves" in calls:
        lines.append(_only(_unaided(calls["death_saves"]), "dies", "Death saves kill the unaided"))
    return lines


def _only(lines: list[OddsLine], lead: str, title: str) -> OddsLine:
    lines[0].lead, lines[0].title = (lead,), title
    return lines[0]


def _ordinary_hit(who: Any, ask: Ask, damage: Dice, _edged: bool) -> None:
    total, when = max(0, ask.pool("damage", damage)[0]), who.rules.procedure.trigger["when"]
    actions.hit(who, ask, total, critical=when == ("critical",))
    if not when:
        _roll_if_asked(who, ask, total)


def _is_mending(who: Any) -> bool:
    waits = [it for it in who.wounds if it.awaits("treatment") or it.awaits("later")]
    return bool(waits or who.fails_in or [it for it in who.wounds if it.days_left or it.dies_in])


def _recovery(rules: Any) -> Recovery:
    kinds = [effect["kind"] for table in rules.tables for effect in effects_in(table.given)]
    rests = rules.procedure.rests
    rolls_daily = "later" in kinds or "treatment" in kinds or isinstance(rests["night_hp"], str)
    if "treatment" not in kinds:
        return Recovery(mending=_is_mending, stride=1 if rolls_daily else 7)
    return Recovery(
        mending=_is_mending,
        good=("Each wound is treated every morning, until that works", {"treated": True}),
        poor=("No wound is treated", {}),
    )


def _roll_if_asked(who: Any, ask: Ask, damage: int) -> None:
    if damage and who.hp <= 0:
        actions.wound(who, ask, damage)


def _combat(rules: Any) -> Combat:
    procedure = rules.procedure
    combat = Combat(
        after_hit=None if procedure.trigger["when"] else _roll_if_asked,
        heeds_rounds=lambda who: who.wounds or who.down or who.failing,
    )
    if procedure.zero == SPILL:
        combat.down = lambda who: who.failing or who.dies_in() or who.has("unconscious")
        combat.words = (
            f"They fight on at 0 HP, until they are {procedure.hp['condition']} or dying."
        )
    return combat


def risks(rules: Any) -> Risks:
    """The rule set's odds, or a RefusedError while one of its tables needs mending."""
    when, first = rules.procedure.trigger["when"], rules.tables[0].name
    is_added_to = is_modified(rules.source.get("trigger", {}))
    for table in [table for table in rules.tables if table.name in rules.reached()]:
        cover = table.coverage
        out_of_reach = cover.unreached and not (is_added_to and table.name == first)
        if cover.gaps or cover.overlaps or out_of_reach:
            raise RefusedError(f"There are no odds until the ranges of {table.title} are mended.")
    saves = Aftermath(
        zero.death_save, lambda who: who.is_dying(), _UNAIDED, merge_key=_pips, ignoring=("wake",)
    )
    is_tracked = rules.procedure.zero == TRACK
    words = _CRITICAL if when == ("critical",) else "" if when else _ASKED
    words += "" if is_tracked else "First aid comes in time. "
    words += "Damage to a score is no wound. " if rules.procedure.zero == SPILL else ""
    lines = {"hit": _blow, "wound": _roll}
    return Risks(
        lines=lines | {"death_save": _unaided, "death_saves": _unaided},
        landmarks=_landmarks,
        aftermath=saves if is_tracked else None,
        recovery=_recovery(rules),
        combat=_combat(rules),
        ordinary_hit=OrdinaryHit(
            lambda _level: {},
            _ordinary_hit,
            words + "Maimed is a lasting wound.",
            ignoring=_unimportant(rules),
        ),
    )
