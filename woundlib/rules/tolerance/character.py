"""A Wound Tolerance character, and what their wounds add up to."""

from woundlib.kit import (
    Any,
    Ask,
    Character,
    Flag,
    InputError,
    Number,
    Options,
    Record,
    Records,
    Values,
    Wound,
    number,
)
from woundlib.rules.tolerance.numbers import ToleranceNumbers
from woundlib.rules.tolerance.tables import (
    MILD,
    MODERATE,
    NO_WOUND,
    OVERWHELMING,
    SERIOUS,
    SEVERITIES,
)
from woundlib.rules.tolerance.wound import ToleranceWound, row_name

CONDITIONS = ("disabled", "dying", "collapsed", "mute", "prone")
WEEK = 7

CON = Number("Con", low=1)
FORT = Number(
    "Total Fort bonus", None, hint="Leave empty for base Fort + Con modifier", folded=True
)
RACIAL_HD = Number("Racial Hit Dice", 0, low=0)


class Form(Record):
    """The scores that go with one of a shapechanger's forms."""

    con = CON
    fort = FORT
    racial_hd = RACIAL_HD


class ToleranceCharacter(Character):
    """A character whose hit points are luck, and whose wounds are graded by their toughness."""

    numbers: ToleranceNumbers

    con = CON.but()
    base_fort = Number("Base Fort save")
    fort = FORT.but()
    level = Number("Level", 1, low=1, hint="Sets the HP that a night restores")
    racial_hd = RACIAL_HD.but()
    speed = Number("Speed in feet", 30, low=0)
    ferocity = Flag("Has Ferocity or the like")

    conditions = Options("", CONDITIONS, state=True)
    wounds = Records(ToleranceWound)
    lasting = Records(ToleranceWound)
    last_form = Records(Form)
    # Still up through ferocity after an overwhelming wound.
    defiant = Flag("", state=True)
    # Days in a row with a wound that can mend, since the last weekly saves.
    days = Number("", 0, low=0, high=WEEK - 1, state=True)

    def fort_bonus(self) -> int:
        """The whole bonus to a Fort save."""
        given: int | None = self.fort
        return self.base_fort + (self.con - 10) // 2 if given is None else given

    def scores(self) -> dict[str, int]:
        extra_dice = max(0, self.racial_hd - 1)
        tolerance = self.con + self.base_fort
        if self.switches["racial_dice_add_tolerance"]:
            tolerance += extra_dice
        numbers = self.numbers
        parts = numbers.tolerance_parts
        return {
            "massive": numbers.massive_threshold + extra_dice,
            "tolerance": tolerance,
            "moderate": (tolerance * numbers.moderate_parts + parts - 1) // parts,
            "serious": (tolerance * numbers.serious_parts + parts - 1) // parts,
        }

    def severity_of(self, amount: int) -> str:
        """The row of the severity table for an amount of damage."""
        if amount <= 0:
            return NO_WOUND
        scores = self.scores()
        for score, severity in (("moderate", MILD), ("serious", MODERATE), ("tolerance", SERIOUS)):
            if amount < scores[score]:
                return severity
        return OVERWHELMING

    def has(self, condition: str) -> bool:
        if condition == "mute" and [wound for wound in self.wounds if wound.mutes()]:
            return True
        if condition == "disabled" and "collapsed" in self.conditions:
            return True
        return condition in self.conditions

    def worst_at(self, location: str) -> str | None:
        """The severity of the worst wound at a location."""
        found = {wound.severity for wound in self.wounds if wound.location == location}
        return max(found, key=SEVERITIES.index) if found else None

    def mending(self) -> list[ToleranceWound]:
        """The wounds that get a weekly save."""
        return [wound for wound in self.wounds if not wound.maims()]

    def penalties(self) -> dict[str, int]:
        """The total penalty to each skill or attack: the worst in each location, added up."""
        worst: dict[str, dict[str, int]] = {}
        for wound in self.wounds:
            here = worst.setdefault(wound.location, {})
            part = wound.body_part()
            penalty = self.numbers.penalty(part, mild=wound.severity == MILD)
            for task in wound.hindered():
                here[task] = min(here.get(task, 0), penalty)
            for task in wound.eye_tasks():
                here[task] = self.numbers.eye_penalty
        totals: dict[str, int] = {}
        for here in worst.values():
            for task, penalty in here.items():
                totals[task] = totals.get(task, 0) + penalty
        return {task: total for task, total in totals.items() if total}

    def current_speed(self) -> int:
        """Speed, cut once for each location that slows."""
        cuts = len({wound.location for wound in self.wounds if wound.slows()})
        if not cuts:
            return self.speed
        step = self.numbers.speed_step
        slowed: int = self.speed * self.numbers.slowed_percent**cuts // 100**cuts
        return min(self.speed, max(step, slowed // step * step))

    def sheet(self) -> Values:
        return super().sheet() | {"penalties": self.penalties(), "speed": self.current_speed()}

    def disabling_wounds(self) -> list[ToleranceWound]:
        """The wounds that keep them disabled, whatever their HP."""
        return [wound for wound in self.wounds if wound.disables()]

    def wound_at(self, location: str, severity: str, kind: str) -> ToleranceWound:
        """The wound that such a blow leaves, which they do not bear yet."""
        wound: ToleranceWound = self.new_wound(location=location, severity=severity, type=kind)
        wound.lost = wound.severs()
        return wound

    def start_dying(self) -> int:
        """Be dying, and return the HP that this drops them to."""
        self.gain("dying")
        return min(self.hp, self.numbers.dying_hp)

    def get_up(self) -> list[str]:
        """End the conditions that HP above 0 ends, and return those that did end."""
        if self.hp <= 0:
            return []
        self.defiant = False
        ending = ("collapsed",) if self.disabling_wounds() else ("collapsed", "disabled")
        ended = [condition for condition in ending if self.has(condition)]
        self.lose(*ended)
        return ended

    def set_condition(self, condition: str, *, on: bool) -> None:
        super().set_condition(condition, on=on)
        if on and condition == "dying":
            self.hp = self.start_dying()
        elif on and condition == "collapsed":
            self.hp = min(self.hp, 0)
        elif not on and condition == "mute":
            for wound in self.wounds:
                wound.speaks = wound.speaks or wound.mutes()
        elif not on and condition == "disabled":
            for wound in self.disabling_wounds():
                raise InputError(f"{wound.title()}: this disables. Ease or close the wound first.")
            self.lose("collapsed")
            self.defiant = False

    def inflict(self, ask: Ask, given: Values) -> Wound:
        rolled = self.wound_at(given["location"], given["severity"], given["type"])
        wound = super().inflict(ask, rolled.values() | given)
        self._admit(ask, wound)
        return wound

    def correct(self, ask: Ask, old: Any, given: Values) -> Wound:
        new = self.new_wound(**(old.values() | given))
        if "lost" not in given:
            was_ruled = old.lost != old.severs()
            new.lost = old.lost and new.ruins_limb() if was_ruled else new.severs()
        if new.location != old.location:
            new.speaks = False
        wound = super().correct(ask, old, new.values())
        if old.disables() and not (self.has("dying") or self.defiant):
            # The disabling wound never happened. `reconcile` puts back what anything else brings.
            self.lose("disabled")
        self._admit(ask, wound, old)
        return wound

    def _admit(self, ask: Ask, wound: Any, old: Any = None) -> None:
        """Check a wound from the GM, and say what it brings. No die is rolled: it may be old."""
        was_lost = old and old.lost and old.location == wound.location
        stumps = [each for each in self.wounds if each.lost and each.location == wound.location]
        if wound.lost and not was_lost and len(stumps) > 1:
            limb = row_name(self.rules, "location", wound.location)
            raise InputError(f"The {limb} is already cut off. Choose another location.")
        if old and old.effect_key() == wound.effect_key():
            return
        if wound.own_shock():
            ask.tell("own_shock_if_fresh", words=wound.own_shock())
        elif wound.disables():
            ask.tell("disables_if_fresh")
        elif wound.shocks():
            ask.tell("shocks_if_fresh")

    def reconcile(self, before: Any) -> None:
        death_hp = self.numbers.death_hp
        if self.hp <= death_hp and not self.dead:
            if self.hp == before.hp:
                raise InputError(
                    f"Nobody lives at {number(death_hp)} HP or less. Raise the HP, or mark a death."
                )
            self.dead = True
        if self.hp >= 0:
            self.lose("dying")
        if self.defiant and not self.ferocity:
            self.defiant = False
            self.gain("collapsed")
        # Shock can disable someone with HP to spare, so only a change for the better ends that.
        mended = before.disabling_wounds() and not self.disabling_wounds()
        if self.hp > before.hp or mended or self.has("collapsed") or self.defiant:
            self.get_up()
        if self.disabling_wounds():
            self.gain("disabled")
        if not self.mending():
            self.days = 0

    def ease(self, wound: Any) -> None:
        if wound.severity == MILD:
            self.close(wound)
        else:
            wound.improve()

    def close(self, wound: Wound) -> None:
        self.wounds.remove(wound)

    def make_permanent(self, ask: Ask, wound: Any) -> None:
        wound.permanent = True

    def revive(self) -> None:
        super().revive()
        self.hp = max(self.hp, self.numbers.death_hp + 1)
        self.lose("dying")
