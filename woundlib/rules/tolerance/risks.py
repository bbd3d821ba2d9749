"""What is worth knowing of the odds under Wound Tolerance."""

from woundlib.kit import (
    Aftermath,
    Any,
    Ask,
    Call,
    Callable,
    Combat,
    Dice,
    OddsLine,
    OrdinaryHit,
    Outcome,
    Recovery,
    Risks,
    RuleSet,
    Values,
    call_of,
    harm,
    number,
    sample_call,
    survival,
)
from woundlib.rules.tolerance import fight, tables
from woundlib.rules.tolerance.character import WEEK, ToleranceCharacter
from woundlib.rules.tolerance.recovery import weekly_save


def _dying(who: Any) -> bool:
    return "dying" in who.conditions


def _hp(who: ToleranceCharacter) -> int:
    return who.hp


def _round(call: Call) -> list[OddsLine]:
    if not _dying(call.who):
        return []
    rounds = call_of(call.who, fight.round_)
    note = "They roll each round until they are stable or dead."
    return [survival("With no help", rounds, "lives", again=_dying, merge_key=_hp, note=note)]


def _first_aid(call: Call) -> list[OddsLine]:
    def sort(outcome: Outcome) -> str:
        return "still dying" if _dying(outcome.character) else "stable"

    line = OddsLine("First aid", call, ("stable", "still dying"), sort, lead=("stable",))
    return [line] if _dying(call.who) else []


def _strain(call: Call) -> list[OddsLine]:
    def sort(outcome: Outcome) -> str:
        who = outcome.character
        return "dead" if who.dead else "dying" if _dying(who) else "holds on"

    line = OddsLine("Straining", call, ("holds on", "dying", "dead"), sort, lead=("dying", "dead"))
    return [line] if call.who.has("disabled") else []


def _blow(call: Call) -> list[OddsLine]:
    also = [("left dying", lambda end: _dying(end.character) and not end.character.dead)]
    return [harm("This blow", call, also=also)]


def _death_unaided(rules: RuleSet) -> OddsLine:
    dying = sample_call(rules, rules.roller("stabilise"), {}, None)
    title = f"Death, for someone dying at {number(dying.who.hp)} HP with no help"
    return survival(title, dying, "dies", again=_dying)


def _helped_round(who: ToleranceCharacter, ask: Ask) -> None:
    fight.first_aid(who, ask, bonus=0)
    fight.round_(who, ask)


def _healing_merge_key(who: ToleranceCharacter, _days: int) -> Any:
    # A weekly save heeds neither HP nor where the wound is.
    return who.days, sorted([wound.severity for wound in who.mending()])


def _fields_at(level: int) -> Values:
    return {"level": level, "base_fort": 2 + level // 2}


def _is_down(who: Any) -> bool:
    return bool(who.conditions and (who.has("disabled") or _dying(who)))


def _ordinary_blow(who: ToleranceCharacter, ask: Ask, damage: Dice, edged: bool) -> None:
    total, _ = ask.pool("damage", damage)
    ask.suppose("type", tables.SLASHING if edged else tables.BLUDGEONING)
    ask.suppose("base_damage", total)
    fight.hit(who, ask, max(total, 0))


def _rerolled(who: ToleranceCharacter, ask: Ask) -> None:
    ask.row("location", who.rules.table("location"), skip=(tables.GM_DECIDES,))


def _sample_wound(who: ToleranceCharacter, ask: Ask) -> None:
    sample_call(who.rules, who.rules.roller("wound"), {}, None).apply(who, ask)


def _each_severity(who: ToleranceCharacter, ask: Ask) -> None:
    for place in fight.locations(who, ask):
        for severity in tables.SEVERITIES:
            fight.describe(who, ask, place, severity, tables.SLASHING)


def _weekly_passes(care: bool) -> Callable[..., None]:
    def passes(who: ToleranceCharacter, ask: Ask) -> None:
        for severity in tables.SEVERITIES:
            if weekly_save(who, ask, severity, care):
                ask.mark(who.rules.table("recovery"), severity)

    return passes


RISKS = Risks(
    policy={
        "eight": ("reroll", "An 8 for location is rolled again."),
        "type": (tables.SLASHING, "The weapon is slashing, the only kind that takes a limb off."),
    },
    lines={
        "round": _round,
        "stabilise": _round,
        "first_aid": _first_aid,
        "strain": _strain,
        "hit": _blow,
    },
    landmarks=lambda rules: [_death_unaided(rules)],
    figures={"death_unaided": _death_unaided},
    combat=Combat(
        _is_down, "Down is disabled or dying, so 0 HP alone stops nobody.", heeds_rounds=_dying
    ),
    aftermath=Aftermath(
        _helped_round,
        _dying,
        "A friend with no Heal bonus tries first aid on the dying, before each round's roll.",
        merge_key=_hp,
    ),
    recovery=Recovery(
        stride=WEEK,
        good=("Long-term care, in bed", {"care": True, "bed_rest": True}),
        poor=("With no carer", {}),
        mending=ToleranceCharacter.mending,
        merge_key=_healing_merge_key,
    ),
    ordinary_hit=OrdinaryHit(
        _fields_at,
        _ordinary_blow,
        "Base Fort is 2 + half the level. An edged weapon is slashing, and any other bludgeoning. "
        "The blow has no extras, so all of it is base damage. An 8 for location is rolled again. "
        "Maimed is a limb cut off.",
    ),
    rows={
        "location": [("8s rerolled", _rerolled)],
        "severity": [("Sample wound", _sample_wound)],
        "effects": [("At this severity", _each_severity)],
        "injuries": [("At this severity", _each_severity)],
        "skills": [("Any wound", _each_severity)],
        "recovery": [
            ("Sample passes", _weekly_passes(care=False)),
            ("Under care", _weekly_passes(care=True)),
        ],
    },
)
