"""A character under a group's own tables."""

from woundlib.core.ask import Ask
from woundlib.core.card import Caution, Offer
from woundlib.core.character import Character
from woundlib.core.clock import LONGEST
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.dice import parse_dice
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, Flag, Number, in_order
from woundlib.core.record import Records
from woundlib.core.text import capital, number, spoken
from woundlib.own.format.keys import key_of
from woundlib.own.format.procedure import DOWN, MOST_PIPS, SPILL, TRACK, Procedure
from woundlib.own.play import cautions, scores, zero
from woundlib.own.play.scores import Score, ScoreChange
from woundlib.own.play.wound import Condition, OwnWound
from woundlib.own.play.wounding import Wounding

BLEEDING, UNCONSCIOUS, DYING, STABLE = "bleeding", "unconscious", "dying", "stable"
DAYS_IN_A_WEEK = 7


class OwnCharacter(Character):
    """Every penalty belongs to a wound, and so does every condition but those of 0 HP.

    `kind_for` adds the fields that a document uses. Those that it leaves out keep these values.
    """

    rules: Any
    SCORES: Sequence[Score] = ()
    armor = days_rested = successes = failures = 0
    # They are `down` at 0 HP, or `failing` after a failed save against damage to a score.
    down = stable = failing = has_saved = False
    wakes_in: int | None = None
    fails_in: int | None = None

    wounds = Records(OwnWound)
    lasting = Records(OwnWound)
    changes = Records(ScoreChange)

    def __reduce__(self) -> tuple[Any, ...]:
        # `kind_for` makes a class for each document, which pickle cannot find by name.
        return self.rules.restore, (self.dump(), self.switches)

    def scores(self) -> dict[str, int]:
        return {it.sheet_key: it.of(self) for it in self.SCORES if it.of(self) is not None}

    def score(self, name: str) -> int | None:
        """A score by the name that a document gives it, or None if nobody entered it."""
        return scores.value_of(self, name)

    def validate(self) -> None:
        super().validate()
        for score in [score for score in self.SCORES if score.of(self) is not None]:
            score.put(self, score.of(self), score.most(self))

    def sheet(self) -> Values:
        changes = {key_of(change.score): change.amount for change in self.changes}
        return super().sheet() | {"penalties": dict(self.penalties()), "score_changes": changes}

    def penalties(self) -> list[tuple[str, int]]:
        """The sum against each thing that is named, leaving out those that come to 0."""
        names, sums = {}, {}  # type: dict[str, str], dict[str, int]
        for wound in self.wounds:
            for penalty in wound.penalties:
                key = key_of(penalty.to)
                names.setdefault(key, penalty.to)
                sums[key] = sums.get(key, 0) + penalty.amount
        return [(names[key], sums[key]) for key in sorted(sums) if sums[key]]

    def dies_in(self) -> int:
        """Seconds until the first countdown kills, or 0."""
        clocks = [wound.kills_in() for wound in self.wounds] + [self.fails_in]
        return int(min([seconds for seconds in clocks if seconds] or [0]))

    def is_dying(self) -> bool:
        """Whether they are rolling death saves."""
        return self.down and not self.stable and self.rules.procedure.zero == TRACK

    def is_denied_rest(self) -> bool:
        """Whether they have the condition under which rest gives nothing back."""
        condition = self.rules.procedure.rests["unless"]
        return bool(condition) and self.has(key_of(condition))

    def untended(self) -> list[Caution]:
        return cautions.untended(self)

    def stalled(self, conditions: Values) -> Caution | None:
        return cautions.stalled(self, conditions)

    def counts(self, unit: str) -> bool:
        """Whether anything of theirs is counted in fights, or in game nights."""
        return unit in [timed.counts for wound in self.wounds for timed in wound.timed()]

    def after_fight(self) -> Offer | None:
        return Offer("end_fight", "The fight is over") if self.counts("fights") else None

    def at_own_turn(self) -> Offer | None:
        is_due = self.is_dying() and not self.has_saved
        return Offer("death_save", self.rules.procedure.hp["check"]["name"]) if is_due else None

    def has(self, condition: str) -> bool:
        return condition in self.all_conditions()

    def all_conditions(self) -> list[str]:
        found = {key_of(held.name) for wound in self.wounds for held in wound.conditions}
        holding = (
            (DYING, self.is_dying() or [wound for wound in self.wounds if wound.kills_in()]),
            (BLEEDING, [wound for wound in self.wounds if wound.bleeding]),
            (UNCONSCIOUS, self.down),
            (STABLE, self.stable),
            (self._failing_key(), self.failing),
        )
        return sorted(found | {name for name, holds in holding if holds})

    def _failing_key(self) -> str:
        procedure = self.rules.procedure
        return key_of(procedure.hp["condition"]) if procedure.zero == SPILL else ""

    def fall(self, *, stable: bool = False) -> None:
        """Be down, with no death save counted."""
        self._rise()
        self.down, self.stable = True, stable

    def _rise(self) -> None:
        self.down, self.stable, self.has_saved, self.wakes_in = False, False, False, None
        self.successes = self.failures = 0

    def rally(self) -> None:
        """Be no longer `failing`."""
        self.failing, self.fails_in = False, None

    def change_hp(self, ask: Ask, hp: int) -> None:
        super().change_hp(ask, hp)
        if self.down and self.hp > 0:
            self._rise()
            ask.tell("rises")

    def change_score(self, ask: Ask, score: str, amount: int) -> None:
        """Move a score, HP or a maximum."""
        if key_of(score) in scores.HP:
            zero.lose_hp(self, ask, -amount)
        else:
            scores.change(self, ask, score, amount)

    def set_condition(self, condition: str, *, on: bool) -> None:
        if on and self.has(condition):
            return
        is_own = self._set_state(condition, on=on)
        if not on:
            for wound in self.wounds[:]:
                self._end_condition(wound, condition)
        elif not is_own:
            wound = self.new_wound(name=capital(spoken(condition)))
            if condition == BLEEDING:
                wound.bleeding = parse_dice(1)
            else:
                wound.conditions.append(Condition(name=spoken(condition)))
            self.wounds.append(wound)

    def _set_state(self, condition: str, *, on: bool) -> bool:
        """Set or clear a condition of 0 HP, and return whether it is one."""
        meaning = self.rules.procedure.zero
        if condition == self._failing_key():
            self.rally()
            self.failing = on
        elif meaning == TRACK and condition in (DYING, STABLE):
            if on or (self.has(condition) and self.down):
                self.hp = 0
                self.fall(stable=on == (condition == STABLE))
        elif meaning in (DOWN, TRACK) and condition == UNCONSCIOUS and self.hp <= 0:
            self._rise()
            if on:
                self.fall(stable=meaning == TRACK)
        else:
            return False
        return True

    def _end_condition(self, wound: Any, condition: str) -> None:
        hindered = wound.hinders()
        wound.conditions = [held for held in wound.conditions if key_of(held.name) != condition]
        if condition == BLEEDING:
            wound.bleeding = None
        if hindered and wound.ends_with([spoken(condition)]):
            self.close(wound)

    def reconcile(self, before: Character) -> None:
        if self.rules.procedure.stops_at_zero and self.hp < min(0, before.hp):
            raise InputError(
                f"HP: it stops at 0 under these rules, so cannot be {number(self.hp)}."
            )
        hp = self.rules.procedure.hp
        if self.hp > 0 or not self.down:
            self._rise()
        elif self.stable or self.successes >= hp["successes"]:
            self.stable, self.successes, self.failures = True, 0, 0
        elif self.failures >= hp["failures"]:
            self.dead = True
        entered = [score.key for score in self.SCORES if score.of(self) is not None]
        self.changes = [change for change in self.changes if key_of(change.score) not in entered]

    def inflict(self, ask: Ask, given: Values) -> Any:
        """A wound that has the name of a row brings that row's effects."""
        row = self.rules.row_named(given["name"])
        if row is None:
            return super().inflict(ask, given)
        wound = Wounding(self, ask).suffer(row, is_rolled=False)
        if wound not in self.wounds and not row.given.get("effects"):
            self.add_wound(wound)
        typed = {name: value for name, value in given.items() if value and name != "name"}
        return self.correct(ask, wound, typed) if wound in self.wounds else wound

    def correct(self, ask: Ask, old: Any, given: Values) -> Any:
        if given.get("days_left", old.days_left) != old.days_left:
            given = given | {"seconds_gone": 0}
        return super().correct(ask, old, given)

    def close(self, wound: Any) -> None:
        wound.heal_in(0)
        wound.bleeding = wound.dies_in = None
        wound.penalties, wound.conditions, wound.pending = [], [], []
        wound.count = wound.counts = None
        super().close(wound)

    def make_permanent(self, ask: Ask, wound: Any) -> None:
        wound.permanent, wound.count, wound.counts = True, None, None
        wound.heal_in(0)

    def revive(self) -> None:
        super().revive()
        self.rally()
        if self.down:
            self.fall(stable=self.rules.procedure.zero == TRACK)
        for wound in self.wounds:
            wound.bleeding = wound.dies_in = None
        for score in [score for score in self.SCORES if score.fatal_at is not None]:
            score.put(self, max(score.of(self), (score.fatal_at or 0) + 1), score.most(self))


def kind_for(procedure: Procedure, effects: Sequence[Values]) -> type[OwnCharacter]:
    """The kind of character that has the fields which a document uses, and no others."""

    class DocumentCharacter(OwnCharacter):
        pass

    states = _state_fields(procedure)
    taken = [field.name for field in OwnCharacter.FIELDS + states]
    found = scores.scores_for(procedure, effects, taken + ["name", "note", "rules", "switches"])
    DocumentCharacter.SCORES = found
    values: list[Field] = [score.field for score in found]
    maxima: list[Field] = [score.maximum for score in found if score.maximum]
    DocumentCharacter.FIELDS = OwnCharacter.FIELDS + tuple(values) + states + tuple(maxima)
    return DocumentCharacter


def _state_fields(procedure: Procedure) -> tuple[Field, ...]:
    fields: dict[str, Field] = {}
    clock = Number("", None, low=1, high=LONGEST, state=True)
    if procedure.hp["armor"]:
        fields["armor"] = Number("Armour", 0, low=0, high=procedure.hp["armor"])
    if procedure.zero in (DOWN, TRACK):
        fields["down"] = Flag("", state=True)
    if procedure.zero == TRACK:
        fields |= {"stable": Flag("", state=True), "wakes_in": clock}
        # Whether this round's death save is made, however the turn goes back and forth.
        fields["has_saved"] = Flag("", state=True)
        fields["successes"] = Number("Death saves passed", 0, low=0, high=MOST_PIPS, state=True)
        fields["failures"] = Number("Death saves failed", 0, low=0, high=MOST_PIPS, state=True)
    if procedure.zero == SPILL:
        fields |= {"failing": Flag("", state=True), "fails_in": clock}
    if procedure.counts_weeks:
        fields["days_rested"] = Number("", 0, low=0, high=DAYS_IN_A_WEEK - 1, state=True)
    return in_order(fields)
