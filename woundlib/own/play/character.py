"""A character under a group's own tables."""

from woundlib.core.ask import Ask
from woundlib.core.card import Caution, Offer
from woundlib.core.character import Character
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.dice import LARGEST_NUMBER, parse_dice
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, Number, Text
from woundlib.core.record import Record, Records
from woundlib.core.text import capital, number, spoken
from woundlib.own.format.heading import LONGEST_NAME
from woundlib.own.format.keys import key_of
from woundlib.own.play.wound import Condition, OwnWound
from woundlib.own.play.wounding import Wounding

BLEEDING, DYING = "bleeding", "dying"
_HP = ("hp", "hit_points")
_MAX_HP = ("max_hp", "maximum_hp", "hp_maximum", "hit_point_maximum", "maximum_hit_points")
# A character's fields are passed by name beside these, so a score cannot be one of them.
_ARGUMENTS = (
    "self cls id_ text foe temp_hp ailments history initiative side group count member roller seed "
    "dice real_dice damage modifier type save second_save third_save save_chance"
)


class ScoreChange(Record):
    """What has happened to a score whose value nobody entered."""

    score = Text("Score", longest=LONGEST_NAME)
    amount = Number("Amount")


class OwnCharacter(Character):
    """Every condition and penalty belongs to a wound. `with_scores` adds a document's scores."""

    rules: Any
    SCORES: Sequence[Field] = ()
    # What each score's field is called on a sheet. A scenario or a save may call it that too.
    SHEET_KEYS: dict[str, str]

    wounds = Records(OwnWound)
    lasting = Records(OwnWound)
    changes = Records(ScoreChange)

    def __reduce__(self) -> tuple[Any, ...]:
        # `with_scores` makes a class for each document, which pickle cannot find by name.
        return self.rules.restore, (self.dump(), self.switches)

    def scores(self) -> dict[str, int]:
        values = self.values()
        entered = [field for field in self.SCORES if values[field.name] is not None]
        return {self.SHEET_KEYS[field.name]: values[field.name] for field in entered}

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
        """Seconds until the first countdown kills, or 0. A wound that heals first does not."""
        clocks = [(wound.dies_in, wound.heals_in()) for wound in self.wounds if wound.dies_in]
        return int(min([dies for dies, heals in clocks if not heals or dies < heals] or [0]))

    def untended(self) -> list[Caution]:
        first_aid = Offer("first_aid", "First aid")
        return [Caution("Will die without first aid.", first_aid)] if self.dies_in() else []

    def has(self, condition: str) -> bool:
        return condition in self.all_conditions()

    def all_conditions(self) -> list[str]:
        found = {key_of(held.name) for wound in self.wounds for held in wound.conditions}
        if self.dies_in():
            found.add(DYING)
        if [wound for wound in self.wounds if wound.bleeding]:
            found.add(BLEEDING)
        return sorted(found)

    def lose_hp(self, ask: Ask, amount: int) -> None:
        """Lose hit points, down to 0 or past it as the group plays."""
        left = self.hp - amount
        self.change_hp(ask, max(left, min(self.hp, 0)) if self.rules.stops_at_zero else left)

    def change_score(self, ask: Ask, score: str, amount: int) -> None:
        """Move a score, or keep count of the change if its value is not known."""
        key = key_of(score)
        field = next(iter([f for f in self.SCORES if key_of(f.label) == key]), None)
        if key in _HP:
            self.lose_hp(ask, -amount)
        elif key in _MAX_HP:
            before = self.max_hp
            self.max_hp = max(1, min(before + amount, LARGEST_NUMBER))
            ask.tell("score", score="Maximum HP", before=before, after=self.max_hp)
            self.change_hp(ask, self.hp)
        elif field and getattr(self, field.attribute) is not None:
            before = getattr(self, field.attribute)
            setattr(self, field.attribute, before + amount)
            ask.tell("score", score=score, before=before, after=before + amount)
        else:
            amount_before = sum([old.amount for old in self.changes if key_of(old.score) == key])
            self.changes = [old for old in self.changes if key_of(old.score) != key]
            if amount_before + amount:
                self.changes.append(ScoreChange(score=score, amount=amount_before + amount))
            ask.tell("score_moves", score=score, amount=amount)

    def set_condition(self, condition: str, *, on: bool) -> None:
        if on and not self.has(condition):
            wound = self.new_wound(name=capital(spoken(condition)))
            if condition == BLEEDING:
                wound.bleeding = parse_dice(1)
            else:
                wound.conditions.append(Condition(name=spoken(condition)))
            self.wounds.append(wound)
        elif not on:
            for wound in self.wounds[:]:
                self._end_condition(wound, condition)

    def _end_condition(self, wound: Any, condition: str) -> None:
        hindered = wound.hinders()
        wound.conditions = [held for held in wound.conditions if key_of(held.name) != condition]
        if condition == BLEEDING:
            wound.bleeding = None
        if hindered and wound.ends_with([spoken(condition)]):
            self.close(wound)

    def reconcile(self, before: Character) -> None:
        if self.rules.stops_at_zero and self.hp < min(0, before.hp):
            raise InputError(
                f"HP: it stops at 0 under these rules, so cannot be {number(self.hp)}."
            )
        entered = [key_of(f.label) for f in self.SCORES if getattr(self, f.attribute) is not None]
        self.changes = [change for change in self.changes if key_of(change.score) not in entered]

    def inflict(self, ask: Ask, given: Values) -> Any:
        """A wound that has the name of a row brings that row's effects."""
        row = self.rules.row_named(given["name"])
        if row is None:
            return super().inflict(ask, given)
        wound = Wounding(self, ask).suffer(row)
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
        wound.penalties, wound.conditions = [], []
        super().close(wound)

    def make_permanent(self, ask: Ask, wound: Any) -> None:
        wound.permanent = True
        wound.heal_in(0)

    def revive(self) -> None:
        super().revive()
        for wound in self.wounds:
            wound.bleeding = wound.dies_in = None


def with_scores(names: Sequence[str]) -> type[OwnCharacter]:
    """The kind of character that has a field for each of these scores."""

    class ScoredCharacter(OwnCharacter):
        pass

    taken = [field.name for field in OwnCharacter.FIELDS] + ["name", "note", "rules", "switches"]
    keys, scores = [key_of(label) for label in names], []
    ScoredCharacter.SHEET_KEYS = {}
    for key, label in zip(keys, names):
        if key not in _HP + _MAX_HP:
            field = Number(label, None, hint="Leave empty to count only the changes")
            field.attribute, field.name = "score_" + key, key
            if key in taken or key in _ARGUMENTS.split():
                field.name = field.attribute
                while field.name in keys:
                    field.name += "_2"
            ScoredCharacter.SHEET_KEYS[field.name] = field.name if key in taken else key
            scores.append(field)
    ScoredCharacter.SCORES = scores
    ScoredCharacter.FIELDS = OwnCharacter.FIELDS + tuple(scores)
    return ScoredCharacter
