"""A Discrete Injury character as the procedures see them, and what their wounds add up to."""

from woundlib.kit import Any, Character, Flag, InputError, Number, Options, Records, Values
from woundlib.rules.discrete.numbers import WEEK, DiscreteNumbers
from woundlib.rules.discrete.tables import DAMAGED, DESTROYED, SEVERE
from woundlib.rules.discrete.wound import DiscreteWound

CONDITIONS = ("unconscious", "coma", "bleeding", "stunned", "blind")
_TIMERS = {"unconscious": "out_for", "stunned": "stunned_for", "blind": "blind_for"}


class Patient(Character):
    """A character whose hit points come back quickly, and whose body does not."""

    numbers: DiscreteNumbers

    con = Number("CON", low=1)
    int_ = Number("INT", 10, low=1, floor=0)
    wis = Number("WIS", 10, low=1, floor=0)
    dex = Number("DEX", 10, low=1, floor=0)
    minor = Flag("A minor NPC or monster", hint="Dies at any negative HP")

    con_lost = Number("CON lost to weekly checks", 0, low=0, state=True)
    # Apart from "coma", these are only ever recorded by the GM: the rules use timers and wounds.
    conditions = Options("", CONDITIONS, state=True)
    wounds = Records(DiscreteWound)
    lasting = Records(DiscreteWound)
    # Each counts the `round`s to come until the effect ends.
    out_for = Number("", 0, low=0, state=True)
    stunned_for = Number("", 0, low=0, state=True)
    blind_for = Number("", 0, low=0, state=True)
    # Each counts days in a row, and starts again on the seventh.
    coma_days = Number("", 0, low=0, high=WEEK - 1, state=True)
    mending_days = Number("", 0, low=0, high=WEEK - 1, state=True)
    sound_days = Number("", 0, low=0, high=WEEK - 1, state=True)
    # Has had a breather since the last hit.
    rested = Flag("", state=True)

    def validate(self) -> None:
        super().validate()
        for wound in self.wounds + self.lasting:
            self._take_on(wound)
        places = [wound.location for wound in self.wounds]
        if len(set(places)) < len(places):
            raise InputError("A location holds one wound; change the one that is there.")
        if not self.dead and [w for w in self.wounds + self.lasting if w.effect().fatal]:
            raise InputError("A destroyed torso or head is death; mark the death instead.")

    def add_wound(self, wound: Any) -> None:
        self._take_on(wound)
        self.wounds.append(wound)

    def _take_on(self, wound: DiscreteWound) -> None:
        """A wound read on its own has no rules to tell it its usual time."""
        wound.rules = self.rules
        if wound.days_left is None:
            wound.start(wound.severity)

    def current_con(self) -> int:
        """CON after weekly losses and neglect."""
        con = self.con - self.con_lost
        for wound in self.wounds:
            if wound.neglect_days:
                con -= wound.neglect_con
        return con

    def death_line(self) -> int:
        """The lowest HP that the character can live at."""
        share = self.max_hp * self.numbers.death_line_percent // 100
        return 0 if self.minor else -min(self.current_con(), share)

    def wound_at(self, location: str) -> DiscreteWound | None:
        """The open wound at a location."""
        for wound in self.wounds:
            if wound.location == location:
                found: DiscreteWound = wound
                return found
        return None

    def has_lost(self, location: str) -> bool:
        """Whether a limb is gone, be the stump mending or mended."""
        return bool([w for w in self.wounds + self.lasting if w.location == location and w.maims()])

    def con_rolls(self) -> int:
        """How many dice a CON check takes the worst of."""
        for wound in self.wounds + self.lasting:
            if wound.location == "torso":
                return self.numbers.hindered_dice
        return 1

    def bleeds(self) -> int:
        """The HP that bleeding costs each round."""
        count = 1 if "bleeding" in self.conditions else 0
        for wound in self.wounds:
            if wound.bleeding:
                count += 1
        return count * self.numbers.bleeding_hp

    def penalty(self) -> int:
        """The total penalty to what the character chooses to do."""
        worst: dict[str, int] = {}
        for wound in self.wounds + self.lasting:
            worst[wound.location] = min(worst.get(wound.location, 0), wound.penalty())
        return sum(worst.values())

    def timer(self, condition: str) -> int:
        """The `round`s to come until a timed condition ends."""
        return int(getattr(self, _TIMERS[condition])) if condition in _TIMERS else 0

    def suffer(self, condition: str, rounds: int) -> None:
        """Start a condition for the rest of this round and `rounds` more, or keep a longer one."""
        setattr(self, _TIMERS[condition], max(self.timer(condition), rounds + 1))

    def run_timers(self) -> list[str]:
        """Count a round off each timer, and return the conditions that end."""
        if not (self.out_for or self.stunned_for or self.blind_for):
            return []
        running = [condition for condition in CONDITIONS if self.timer(condition)]
        for condition in running:
            setattr(self, _TIMERS[condition], self.timer(condition) - 1)
        return [condition for condition in running if not self.has(condition)]

    def end_timers(self) -> list[str]:
        """Run every timer out, and return the conditions that end."""
        if not (self.out_for or self.stunned_for or self.blind_for or self.conditions):
            return []
        held = self.all_conditions()
        self.out_for = self.stunned_for = self.blind_for = 0
        self.lose(*_TIMERS)
        return [condition for condition in held if not self.has(condition)]

    def has(self, condition: str) -> bool:
        if condition in self.conditions:
            return True
        if condition == "bleeding":
            return self.bleeds() > 0
        return self.timer(condition) > 0 or (condition == "unconscious" and self.has("coma"))

    def scores(self) -> dict[str, int]:
        # The loss that kills may be more than there was left to lose.
        con = max(0, self.current_con())
        return {"con": con, "int": self.int_, "wis": self.wis, "dex": self.dex}

    def sheet(self) -> Values:
        return super().sheet() | {"penalty": self.penalty()}

    def set_condition(self, condition: str, *, on: bool) -> None:
        super().set_condition(condition, on=on)
        if on:
            return
        if condition in _TIMERS:
            setattr(self, _TIMERS[condition], 0)
        if condition in ("coma", "unconscious"):
            self.end_coma()
        if condition == "bleeding":
            for wound in self.wounds:
                wound.bleeding = False

    def end_coma(self) -> None:
        """Wake from a coma, if in one."""
        self.lose("coma")
        self.coma_days = 0

    def clear_head(self) -> None:
        """End what goes with a head wound."""
        self.end_coma()
        self.stunned_for = self.blind_for = 0

    def ease(self, wound: Any) -> None:
        if wound.severity == DAMAGED:
            self.close(wound)
        elif wound.severity == DESTROYED:
            wound.severity, wound.stump_days = SEVERE, 0
        else:
            wound.severity = DAMAGED
            wound.ruin(None)
            wound.days_left = min(wound.days_left, wound.effect().days)
            wound.bleeding, wound.tended = False, True
            if wound.location == "head":
                self.end_coma()

    def close(self, wound: Any) -> None:
        self.wounds.remove(wound)
        if wound.location == "head":
            self.clear_head()
        if wound.maims():
            self.scar(wound)

    def scar(self, wound: DiscreteWound) -> None:
        """Keep a wound that has closed among the lasting ones."""
        kept = ("location", "severity", "sense", "house_penalty")
        self.lasting.append(self.new_wound(days_left=0, **{n: getattr(wound, n) for n in kept}))
