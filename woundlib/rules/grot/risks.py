"""What is worth knowing of the odds under GROT."""

from woundlib.kit import (
    Aftermath,
    Any,
    Ask,
    Call,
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
    pool_of,
    survival,
)
from woundlib.rules.grot import fight, gore, recovery
from woundlib.rules.grot.character import GrotCharacter

# These say what a wound is like, and never whether it maims or kills.
_LOOKS = ("side", "cha", "check", "mad")
# These can cost HP, which matters only if a second wound follows.
_LOSSES = ("loss", "hit_dice")
_LIKE_DIE = 8
_MISHAPS = (("faint", "passes out"), ("torn", "wounds turn permanent"), ("death", "dies"))
_ILLNESS = ("no illness", "Infection", "Disease")


def _exert(call: Call) -> list[OddsLine]:
    who = call.who
    if who.hp <= 0:
        cases = ["gets away with it"] + [_mishap_case(who.rules, *case) for case in _MISHAPS]
    elif who.has("deathclock"):
        cases = ["keeps their HP", "loses HP", "drops to 0 HP", "dies"]
    else:
        return []

    def sort(outcome: Outcome) -> str:
        after = outcome.character
        if after.dead:
            return cases[3]
        if outcome.told("now_permanent") or after.hp <= 0 < who.hp:
            return cases[2]
        return cases[1] if outcome.told("faints") or outcome.told("clock_under") else cases[0]

    watch = ("now_permanent", "faints", "clock_under")
    ignoring = _LOOKS + _LOSSES
    return [OddsLine("Exerting", call, cases, sort, lead=cases[3:], watch=watch, ignoring=ignoring)]


def _mishap_case(rules: RuleSet, key: str, authors: str) -> str:
    row = rules.table("mishap")[key]
    if key == "death" and row.is_renamed():
        return f"dies ({row.name})"
    is_changed = key != "death" and (row.is_renamed() or row.own_words())
    return row.name if is_changed else authors


def _round(call: Call) -> list[OddsLine]:
    who: Any = call.who
    loss = fight.bleeding_loss(who)
    if not loss or who.hp > loss:
        return []
    note = "They bleed, and save again, every round until they get some healing."
    return [survival("Next round, with no help", call, "lives", ignoring=_LOOKS, note=note)]


def _turn(call: Call) -> list[OddsLine]:
    def sort(outcome: Outcome) -> str:
        return "stays out" if outcome.character.has("unconscious") else "wakes"

    line = OddsLine("After a Turn", call, ("wakes", "stays out"), sort, lead=("wakes",))
    return [line] if call.who.hp <= 0 and call.who.has("unconscious") else []


def _weapon(call: Call) -> list[OddsLine]:
    table = call.who.rules.table("weapon")
    rows = list(table.rows)[::-1]
    cases = [row.mention() for row in rows]

    def stake(who: GrotCharacter, ask: Ask) -> None:
        fight.stake(who, ask, call.values["risk_weapon"])

    def sort(outcome: Outcome) -> str:
        return cases[[outcome.landed(table, row.key) for row in rows].index(True)]

    staked = call_of(call.who, stake)
    return [OddsLine(table.title, staked, cases, sort, lead=cases[:1], watch=[table])]


def _blow(call: Call) -> list[OddsLine]:
    if not call.values.get("risk_weapon"):
        note = "Any permanent wound counts as maimed."
        return [harm("This blow", call, ignoring=_LOOKS + _LOSSES, note=note)]
    # Two wounds from one blow fall too many ways for a glance, and the second always maims.
    return _weapon(call) if call.values["critical"] else []


def _full_hp(outcome: Outcome) -> bool:
    return outcome.character.hp == outcome.character.max_hp


def _healing(title: str, call: Call) -> OddsLine:
    def sort(outcome: Outcome) -> str:
        who: Any = outcome.character
        ill = who.conditions + who.incubating
        return _ILLNESS[2 if "diseased" in ill else 1 if "infected" in ill else 0]

    full = "full HP"
    return OddsLine(
        title,
        call,
        _ILLNESS,
        sort,
        lead=(full,) + _ILLNESS[1:],
        hope=full,
        also=[(full, _full_hp)],
        ignoring=("dream",),
    )


def _snack(call: Call) -> list[OddsLine]:
    rolls = call.action.name == "snack" or call.who.hp < call.who.max_hp
    return [_healing("A snack", call)] if rolls else []


def _sleep(call: Call) -> list[OddsLine]:
    who: Any = call.who
    if not who.blocked_by():
        return [_healing("Tonight", call)] if who.wounds or who.incubating else []

    def sort(outcome: Outcome) -> str:
        after: Any = outcome.character
        return "still ill" if after.blocked_by() else "recovers"

    note = "No HP returns on a night that begins ill."
    return [
        OddsLine("Tonight", call, ("recovers", "still ill"), sort, lead=("recovers",), note=note)
    ]


def _fountain(rules: RuleSet) -> OddsLine:
    table = rules.table("wound")
    cases = ("anything else", table[gore.FOUNTAIN].name)

    def sort(outcome: Outcome) -> str:
        return cases[1] if outcome.landed(table, gore.FOUNTAIN) else cases[0]

    blow = Call(rules.character(rules.sample), rules.action("hit"), {"roll": "1d8"})
    title = f"A {cases[1]} from an ordinary 1d8 hit"
    return OddsLine(title, blow, cases, sort, lead=cases[1:], watch=[table], ignoring=_LOOKS)


def _needs_treatment(outcome: Outcome) -> bool:
    return outcome.character.has("diseased") or outcome.character.has("festering")


def _healing_merge_key(who: GrotCharacter, _days: int) -> Any:
    # A healing roll replaces HP, so all that counts is whether HP is short at all.
    return who.hp < who.max_hp, who.conditions, who.incubating


def _fields_at(level: int) -> Values:
    return {"hit_dice": level, "die": _LIKE_DIE}


def _is_down(who: Any) -> bool:
    return bool(who.hp <= 0 or who.has("unconscious") or who.has("helpless"))


def _ordinary_blow(who: GrotCharacter, ask: Ask, damage: Dice, _edged: bool) -> None:
    fight.hit(who, ask, roll=damage)


def _rolled_con(who: GrotCharacter, ask: Ask) -> None:
    who.con, _ = ask.pool("con", pool_of(3, 6))
    ask.mark(who.rules.table("modifier"), who.modifier())


RISKS = Risks(
    policy={"mad": (False, "The player is not mad about a wound that asks.")},
    lines={
        "exert": _exert,
        "deathclock": _exert,
        "round": _round,
        "turn": _turn,
        "weapon": _weapon,
        "hit": _blow,
        "snack": _snack,
        "rest": _snack,
        "sleep": _sleep,
    },
    landmarks=lambda rules: [_fountain(rules)],
    figures={"fountain_chance": _fountain},
    combat=Combat(_is_down, "Down is 0 HP or less, out cold or helpless."),
    aftermath=Aftermath(
        recovery.first_aid,
        fight.bleeding_loss,
        "First aid stops any bleeding at once, and the fallen lie still.",
        merge_key=fight.bleeding_loss,
    ),
    recovery=Recovery(
        unit="night",
        days=1,
        steps=14,
        good=("Safe, with carers", {"care": True}),
        poor=("In an unsafe camp", {"unsafe": True}),
        setbacks=[("ill until treated", _needs_treatment)],
        merge_key=_healing_merge_key,
    ),
    ordinary_hit=OrdinaryHit(
        _fields_at,
        _ordinary_blow,
        "One d8 Hit Die a level. The hit is no critical or Deathblow, and only a die on its top "
        "face wounds, so a plain number never does. Maimed is any permanent wound.",
        ignoring=_LOOKS + _LOSSES,
    ),
    rows={"modifier": [("On 3d6", _rolled_con)]},
)
