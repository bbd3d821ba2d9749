"""What is worth knowing of the odds under a group's own tables."""

from woundlib.core.ask import Ask
from woundlib.core.compat import Any
from woundlib.core.dice import Dice
from woundlib.core.errors import RefusedError
from woundlib.core.result import Call
from woundlib.core.roller_call import sample_call
from woundlib.kit import OddsLine, OrdinaryHit, Recovery, Risks, harm
from woundlib.own.format.schema import is_modified
from woundlib.own.play import actions

# These dice say how long and how much, and never whether someone is hurt, maimed or killed.
_AMOUNTS = ("countdown", "heals", "condition", "penalty", "score")
_BLOWS = {
    "critical": "The blow is a critical hit. ",
    "asked": "The GM calls for a roll if the blow leaves 0 HP or less. ",
}


def _is_dying(outcome: Any) -> bool:
    who = outcome.character
    return not who.dead and bool([wound for wound in who.wounds if wound.dies_in])


def _blow(call: Call, title: str = "This blow") -> list[OddsLine]:
    was_dying = [wound for wound in call.who.wounds if wound.dies_in]
    also = [] if was_dying else [("dying without first aid", _is_dying)]
    return [harm(title, call, also=also, ignoring=_AMOUNTS)]


def _roll(call: Call) -> list[OddsLine]:
    return _blow(call, "One roll")


def _landmarks(rules: Any) -> list[OddsLine]:
    return _roll(sample_call(rules, rules.roller("wound"), {}, None))


def _like_blow(who: Any, ask: Ask, damage: Dice, _edged: bool) -> None:
    total = max(0, ask.pool("damage", damage)[0])
    actions.hit(who, ask, total, critical=True)
    if who.rules.trigger["when"] == "asked" and total and who.hp <= 0:
        actions.wound(who, ask, total)


def _is_mending(who: Any) -> bool:
    return bool([wound for wound in who.wounds if wound.days_left or wound.dies_in])


def risks(rules: Any) -> Risks:
    """The rule set's odds, or a RefusedError while one of its tables needs mending."""
    trigger, first = rules.trigger, rules.tables[0].name
    for table in [table for table in rules.tables if table.name in rules.reached()]:
        cover = table.coverage
        out_of_reach = cover.unreached and not (is_modified(trigger) and table.name == first)
        if cover.gaps or cover.overlaps or out_of_reach:
            raise RefusedError(f"There are no odds until the ranges of {table.title} are mended.")
    return Risks(
        lines={"hit": _blow, "wound": _roll},
        landmarks=_landmarks,
        recovery=Recovery(mending=_is_mending, stride=7),
        ordinary_hit=OrdinaryHit(
            lambda _level: {},
            _like_blow,
            _BLOWS.get(trigger["when"], "") + "First aid comes in time. Maimed is a lasting wound.",
            ignoring=_AMOUNTS,
        ),
    )
