"""Discrete Injury's tables. The procedures and the rule page both read them."""

from woundlib.kit import BODY, Callable, Row, Table, capital, counted, fill, signed, spoken
from woundlib.rules.discrete.numbers import DiscreteNumbers

DAMAGED, SEVERE, DESTROYED = SEVERITIES = ("damaged", "severe", "destroyed")
SENSES = ("sight", "hearing", "taste_and_smell", "balance")
# Made once, since MicroPython is slow to make a string and the odds ask thousands of times.
_KINDS = {location: location.rpartition("_")[2] for location in BODY}
_EFFECT_KEYS = {at: {stage: f"{_KINDS[at]}_{stage}" for stage in SEVERITIES} for at in BODY}

_BREAK = "A fracture or a deep cut"
_ARTERY = "A cut artery or tendon"
_LOST = "Hacked off or crushed"
_ARM = "{penalty} to all actions. The arm is hardly usable, and off-hand penalties may apply."
_STUMP = "Gone for good. {penalty} to all actions for {stump_days:day}."
_TORSO = "{penalty} to all actions. STR and CON checks roll {times} and keep the worse."
_HEAD = "INT, WIS and CHA checks roll {times} for the day."
# A kind of body part, a severity, what the harm might be, and what it does.
_EFFECTS = (
    ("arm", DAMAGED, _BREAK, _ARM),
    ("arm", SEVERE, _ARTERY, _ARM),
    ("arm", DESTROYED, _LOST, _STUMP),
    ("leg", DAMAGED, _BREAK, "{penalty} to all actions. The leg is hardly usable: half speed."),
    ("leg", SEVERE, _ARTERY, "{penalty} to all actions. Stands only with support, and crawls."),
    ("leg", DESTROYED, _LOST, _STUMP + " Stands only with support."),
    ("torso", DAMAGED, "Cracked ribs, or a stab that misses the organs", _TORSO),
    ("torso", SEVERE, "An open belly or a holed lung", _TORSO),
    ("torso", DESTROYED, "A pierced heart", "Death."),
    ("head", DAMAGED, "A stunning blow", _HEAD),
    ("head", SEVERE, "A torn eye, a broken jaw or a burst eardrum", _HEAD),
    ("head", DESTROYED, "A torn throat", "Death."),
)


class Effect(Row):
    """What an injury of one severity does to one kind of body part."""

    def __init__(
        self, numbers: DiscreteNumbers, kind: str, severity: str, harm: str, does: str
    ) -> None:
        self.fatal = severity == DESTROYED and kind in ("torso", "head")
        self.bleeds = kind != "head" and severity != DAMAGED
        self._does = does
        self._facts = {"stump_days": numbers.stump_penalty_days, "times": numbers.hindered_times}
        self.days, time = (0, "") if self.fatal else _mending(numbers, kind, severity)
        stun = then = bleeding = ""
        if kind == "head" and not self.fatal:
            stun = f"Stunned for d{numbers.stun_die} rounds, and blind for {numbers.blind_rounds}."
        if (kind, severity) == ("head", SEVERE):
            penalty = signed(numbers.sense_penalty)
            then = f"Then a coma, or else {penalty} to all actions and a ruined sense."
        if self.bleeds and not self.fatal:
            bleeding = "Bleeds inside." if kind == "torso" else "Bleeds until bandaged."
        does = self._filled(numbers.penalty_for(kind))
        self._certain = _joined(does, bleeding, time)
        super().__init__(
            f"{kind}_{severity}",
            f"{capital(kind)}, {severity}",
            text=_joined(stun, does, then, bleeding, time),
            notes=[("Such as", harm + ".")],
        )

    def harm(self) -> str:
        """What the injury might be, as a sentence."""
        return self.notes[0][1]

    def does(self, penalty: int) -> str:
        """What a wound with that penalty does while it lasts."""
        return self.own_words() or self._filled(penalty)

    def certainties(self) -> str:
        """The row's text, without what further dice settle."""
        return self.own_words() or self._certain

    def _filled(self, penalty: int) -> str:
        return fill(self._does, self._facts | {"penalty": signed(penalty)})


def _mending(numbers: DiscreteNumbers, kind: str, severity: str) -> tuple[int, str]:
    if severity == DESTROYED:
        return numbers.stump_days, f"The stump mends in {counted(numbers.stump_days, 'day')}."
    if (kind, severity) == ("head", DAMAGED):
        return 1, "Over when the day ends."
    days = numbers.severe_days if severity == SEVERE else numbers.damaged_days
    return days, f"Mends in {counted(days, 'day')}."


def _joined(*sentences: str) -> str:
    return " ".join([sentence for sentence in sentences if sentence])


def _a_face_each(keys: tuple[str, ...]) -> list[Row]:
    return [Row(key, capital(spoken(key)), (face, face)) for face, key in enumerate(keys, 1)]


def make_tables(numbers: DiscreteNumbers) -> tuple[Table, ...]:
    """New tables, for one rule set to own."""
    severities = (
        Row(DESTROYED, "Destroyed", (1, numbers.destroyed_up_to)),
        Row(SEVERE, "Severe", (numbers.destroyed_up_to + 1, numbers.severe_up_to)),
        Row(DAMAGED, "Damaged", (numbers.severe_up_to + 1, None)),
    )
    effects = [Effect(numbers, *row) for row in _EFFECTS]
    return (
        Table("location", "Location", _a_face_each(BODY), (len(BODY),), replaceable=True),
        Table("severity", "Severity", severities, numbers.severity_dice),
        Table("effects", "What injuries do", effects, cites=("severity", "location")),
        Table("sense", "Ruined sense", _a_face_each(SENSES), (len(SENSES),)),
    )


def kind_of(location: str) -> str:
    """`arm`, `leg`, `torso` or `head`."""
    return _KINDS[location]


def effect_of(table: Callable[[str], Table], location: str, severity: str) -> Effect:
    """An injury's row in the table of effects."""
    effect = table("effects")[_EFFECT_KEYS[location][severity]]
    assert isinstance(effect, Effect)
    return effect


def row_name(table: Table, key: str) -> str:
    """A row's name for the middle of a sentence. A name with several capitals keeps them."""
    return table[key].mention()


def injury_title(table: Callable[[str], Table], location: str, severity: str) -> str:
    """`Left arm damaged`, or `Severe injury, torso`."""
    place, effect = row_name(table("location"), location), effect_of(table, location, severity)
    if effect.is_renamed():
        return f"{effect.name}, {place}"
    stage = row_name(table("severity"), severity)
    return capital(f"{stage} injury, {place}" if severity == SEVERE else f"{place} {stage}")
