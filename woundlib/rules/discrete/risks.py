"""What is worth knowing of the odds under Discrete Injury."""

from woundlib.kit import (
    LIMBS,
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
    call_of,
    harm,
    survival,
)
from woundlib.rules.discrete import fight
from woundlib.rules.discrete.numbers import NATURAL_20, WEEK, DiscreteNumbers
from woundlib.rules.discrete.patient import Patient
from woundlib.rules.discrete.recovery import AT_RANDOM, con_at_stake, week
from woundlib.rules.discrete.tables import DAMAGED, SEVERE

# These decide who is awake, and never who is maimed or dead when the fight ends.
_PASSING = ("stun", "consciousness", "sense")


def _bleeding_merge_key(who: Patient) -> Any:
    return who.hp, who.bleeds(), _bleeds_inside(who)


def _bleeds_inside(who: Patient) -> bool:
    torso = who.wound_at("torso")
    return bool(torso and torso.bleeding)


def _helped_round(who: Patient, ask: Ask) -> None:
    who.lose("bleeding")
    for wound in who.wounds:
        if wound.bleeding and wound.location in LIMBS:
            fight.bandage(who, ask, wound.location, first_aid=True)
    fight.round_(who, ask)


def _bleeding(title: str, call: Call, lead: str, note: str) -> OddsLine:
    again = Patient.bleeds
    return survival(
        title, call, lead, again=again, merge_key=_bleeding_merge_key, ignoring=_PASSING, note=note
    )


def _round(call: Call) -> list[OddsLine]:
    who: Any = call.who
    if not who.bleeds():
        return []
    if who.bleeds() == who.numbers.bleeding_hp and _bleeds_inside(who):
        note = "No bandage helps. They bleed each round until it clots."
    else:
        note = "A limb bleeds until it is bandaged."
    return [_bleeding("With no help", call, "lives", note)]


def _exert(call: Call) -> list[OddsLine]:
    reopened: Any = call.run(None).character
    if not _bleeds_inside(reopened):
        return []
    note = "Bleeding inside goes on until it clots. Any limb is bandaged again at once."
    return [_bleeding("Exerting", call_of(reopened, _helped_round), "dies", note)]


def _blow(call: Call) -> list[OddsLine]:
    return [harm("This blow", call, ignoring=_PASSING, note="Bleeding afterwards is not counted.")]


def _attack(who: Patient, ask: Ask) -> None:
    """Any attack on someone with HP to spare."""
    if ask.check("attack", NATURAL_20, high=True):
        _lucky_blow(who, ask)


def _lucky_blow(who: Patient, ask: Ask) -> None:
    fight.hit(who, ask, 1, natural_20=True, die=who.numbers.severity_die)


def _any_attack(rules: RuleSet) -> OddsLine:
    call = call_of(rules.character(rules.sample), _attack)
    return survival("Instant death from any one attack, by a natural 20", call, "dies")


def _landmarks(rules: RuleSet) -> list[OddsLine]:
    title = f"Instant death from one injury roll on a d{rules.numbers.severity_die}"
    call = call_of(rules.character(rules.sample), _lucky_blow)
    return [survival(title, call, "dies"), _any_attack(rules)]


def _worsened(outcome: Outcome) -> bool:
    return outcome.told("worsens")


def _week(call: Call) -> list[OddsLine]:
    cases = ("mends", "loses CON", "a wound worsens", "dies")

    def sort(outcome: Outcome) -> str:
        if outcome.character.dead:
            return cases[3]
        return cases[2] if _worsened(outcome) else cases[1 if outcome.told("con_falls") else 0]

    watch = ("worsens", "con_falls")
    line = OddsLine("This week", call, cases, sort, lead=cases[1:], watch=watch, ignoring=("lose",))
    return [line] if call.who.wounds else []


def _healing_merge_key(who: Patient, days: int) -> Any:
    """Time left on a wound matters only if it runs out, and CON only if it can.

    One limb is as good as another, so their order does not matter either.
    """
    con, coma = who.current_con(), "coma" in who.conditions
    frail = coma or con <= con_at_stake(who, days)
    wounds, settled = [], not frail
    for wound in who.wounds:
        place = "limb" if wound.location in LIMBS else wound.location
        key = f"{place} {wound.severity} {min(wound.days_left, days + 1)}"
        if frail:
            key += repr((wound.first_aid, wound.neglect_days, wound.neglect_con))
            key += repr(wound.faces_neglect())
        wounds.append(key)
        settled = settled and wound.is_stump() and wound.days_left > days
    if settled:
        # Nothing can change any more, so one week's working serves for all that are to come.
        return len(who.lasting), len(wounds)
    wounds.sort()
    if not frail:
        return days, who.mending_days, len(who.lasting), wounds
    hp = min(who.hp, 0) if coma else 0
    return days, who.mending_days, len(who.lasting), wounds, con, coma, who.coma_days, hp


def _nursed_week(who: Patient, ask: Ask) -> None:
    week(who, ask, -who.numbers.healer_bonus, 0)


def _long_wait(location: str, severity: str) -> Callable[[RuleSet], OddsLine]:
    """Whether a wound worsens before it mends, under the best of care."""

    def waiting(who: Patient) -> bool:
        return bool(who.wounds) and who.wounds[0].severity == severity

    def line(rules: RuleSet) -> OddsLine:
        who = rules.character(rules.sample)
        fields = {"location": location, "severity": severity, "tended": True, "first_aid": True}
        who.add_wound(who.new_wound(**fields))
        return OddsLine(
            "A long wait",
            call_of(who, _nursed_week),
            ("never worsens", "worsens"),
            lambda outcome: "worsens" if _worsened(outcome) else "never worsens",
            lead=("worsens",),
            again=waiting,
            merge_key=lambda who: _healing_merge_key(who, who.wounds[0].days_left),
            watch=("worsens",),
        )

    return line


def _is_down(who: Any) -> bool:
    return bool(who.hp < 0 or who.has("unconscious"))


def _ordinary_blow(who: Patient, ask: Ask, damage: Dice, _edged: bool) -> None:
    total, _ = ask.pool("damage", damage)
    fight.hit(who, ask, max(total, 0), natural_20=False, die=who.numbers.severity_die)


def _injury_on(die: int) -> Callable[..., None]:
    def injury(who: Patient, ask: Ask) -> None:
        fight.roll_injury(who, ask, die)

    return injury


def make_risks(numbers: DiscreteNumbers) -> Risks:
    """The odds of one rule set."""
    return Risks(
        policy={
            "worsen": (AT_RANDOM, "The wound that a natural 20 worsens is picked at random."),
            "lose": ("int", "A coma costs INT, not WIS."),
        },
        lines={"round": _round, "exert": _exert, "hit": _blow, "week": _week, "weekly": _week},
        landmarks=_landmarks,
        combat=Combat(_is_down, "Down is below 0 HP, or unconscious."),
        aftermath=Aftermath(
            _helped_round,
            Patient.bleeds,
            "A bleeding limb is bandaged at once, and bleeding inside goes on until it clots.",
            merge_key=_bleeding_merge_key,
            ignoring=_PASSING,
        ),
        recovery=Recovery(
            stride=WEEK,
            good=("A healer in attendance", {"care": -numbers.healer_bonus}),
            poor=("In the wilderness", {"care": numbers.wilderness_penalty}),
            setbacks=[("a natural 20 worsens a wound", _worsened)],
            merge_key=_healing_merge_key,
            watch=("worsens",),
            ignoring=("lose",),
        ),
        ordinary_hit=OrdinaryHit(
            lambda _level: {},
            _ordinary_blow,
            f"The attack is no natural 20, and severity is rolled on a d{numbers.severity_die}. "
            "Maimed is a limb lost.",
            ignoring=_PASSING,
        ),
        rows={"effects": [(f"d{die}", _injury_on(die)) for die in numbers.severity_dice]},
        figures={
            "instant_kill": _any_attack,
            "damaged_limb_worsens": _long_wait("left_leg", DAMAGED),
            "severe_limb_worsens": _long_wait("left_leg", SEVERE),
            "damaged_torso_worsens": _long_wait("torso", DAMAGED),
            "severe_torso_worsens": _long_wait("torso", SEVERE),
        },
    )
