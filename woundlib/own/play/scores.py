"""The scores that a document names: a character's field for each, and how an effect moves one."""

from woundlib.core.ask import Ask
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.dice import LARGEST_NUMBER
from woundlib.core.fields import Field, Number, Text
from woundlib.core.record import Record
from woundlib.core.text import number
from woundlib.own.format.heading import LONGEST_NAME
from woundlib.own.format.keys import key_of
from woundlib.own.format.procedure import SPILL, Procedure

HP = ("hp", "hit_points")
_MAX_HP = ("max_hp", "maximum_hp", "hp_maximum", "hit_point_maximum", "maximum_hit_points")
# A character's fields are passed by name beside these, so a score cannot be one of them.
_ARGUMENTS = (
    "self cls id_ text foe temp_hp ailments history initiative side group count member roller seed "
    "dice real_dice damage modifier type save second_save third_save save_chance check_first"
)
_USUAL = 10


class ScoreChange(Record):
    """What has happened to a score whose value nobody entered."""

    score = Text("Score", longest=LONGEST_NAME)
    amount = Number("Amount")


class Score:
    """One of a document's scores. It has a `maximum` if rest brings it back."""

    maximum: Field | None = None
    fatal_at: int | None = None
    at_zero = ""

    def __init__(self, label: str, *, is_needed: bool) -> None:
        self.label = label
        self.key = self.sheet_key = key_of(label)
        hint = "" if is_needed else "Leave empty to count only the changes"
        self.field = Number(label, _USUAL if is_needed else None, hint=hint)
        self.field.attribute, self.field.name = "score_" + self.key, self.key

    def of(self, who: Any) -> Any:
        """Its value, or None if nobody entered one."""
        return getattr(who, self.field.attribute)

    def most(self, who: Any) -> Any:
        """The value that it returns to."""
        most = getattr(who, self.maximum.attribute) if self.maximum else None
        return self.of(who) if most is None else most

    def put(self, who: Any, value: int, most: int) -> None:
        """Set it and its maximum. The maximum is stored only while the score is below it."""
        setattr(who, self.field.attribute, value)
        if self.maximum:
            setattr(who, self.maximum.attribute, most if most > value else None)


def scores_for(procedure: Procedure, effects: Sequence[Values], taken: list[str]) -> list[Score]:
    """Each score once, as it is first spelt. `taken` has the names of the other fields."""
    checks = procedure.checks() + [effect["check"] for effect in effects if "check" in effect]
    needed = [score["name"] for score in procedure.scores] + [procedure.trigger["add_score"]]
    needed += [procedure.hp["score"]] if procedure.zero == SPILL else []
    needed += [check.get("score", "") for check in checks]
    changed = [effect["score"] for effect in effects if effect["kind"] == "score"]
    changed = [
        label for _, _, label in sorted([(key_of(n), at, n) for at, n in enumerate(changed)])
    ]
    has_maxima, keys = procedure.rests["scores"], [key_of(label) for label in needed + changed]
    scores: list[Score] = []
    for label, key in zip(needed + changed, keys):
        is_known = key in HP + _MAX_HP or key in [score.key for score in scores]
        if key and not (is_known or (has_maxima and _of_maximum(key) in keys and _of_maximum(key))):
            scores.append(Score(label, is_needed=label in needed))
    for score in scores:
        _name_fields(score, taken, keys, has_maximum=bool(has_maxima))
        for given in [given for given in procedure.scores if key_of(given["name"]) == score.key]:
            score.fatal_at, score.at_zero = given["fatal_at"], given["at_zero"]
    return scores


def _name_fields(score: Score, taken: list[str], keys: list[str], *, has_maximum: bool) -> None:
    field = score.field
    if score.key in taken or score.key in _ARGUMENTS.split():
        field.name = field.attribute
        while field.name in keys:
            field.name += "_2"
    if score.key in taken:
        score.sheet_key = field.name
    if has_maximum:
        hint = "Leave empty if it is the same"
        score.maximum = Number(f"Maximum {score.label}", None, hint=hint, folded=True)
        score.maximum.attribute, score.maximum.name = "most_" + score.key, "max_" + field.name


def _of_maximum(key: str) -> str:
    """`str` for `maximum_str`, and otherwise nothing."""
    first, _, rest = key.partition("_")
    return rest if first in ("max", "maximum") else ""


def find(who: Any, name: str) -> tuple[Score | None, bool]:
    """The score that a name means, if it has a value, and whether the name is of its maximum."""
    key = key_of(name)
    for score in [score for score in who.SCORES if score.of(who) is not None]:
        if key == score.key or (score.maximum and _of_maximum(key) == score.key):
            return score, key != score.key
    return None, False


def value_of(who: Any, name: str) -> int | None:
    """A score, a maximum or HP by its name, or None if nobody entered it."""
    score, is_maximum = find(who, name)
    if score:
        return int(score.most(who) if is_maximum else score.of(who))
    key = key_of(name)
    return int(who.hp) if key in HP else int(who.max_hp) if key in _MAX_HP else None


def change(who: Any, ask: Ask, name: str, amount: int) -> None:
    """Move any score but HP, or keep count of the change if its value is not known."""
    key, (score, is_maximum) = key_of(name), find(who, name)
    if key in _MAX_HP:
        before = who.max_hp
        who.max_hp = max(1, min(before + amount, LARGEST_NUMBER))
        ask.tell("score", score="Maximum HP", before=before, after=who.max_hp)
        who.change_hp(ask, who.hp)
    elif score:
        value, most = score.of(who), score.most(who)
        before = most if is_maximum else value
        after = before + amount if score.fatal_at is None else max(before + amount, score.fatal_at)
        after = max(after, min(before, 0)) if score.at_zero else after
        score.put(who, *((min(value, after), after) if is_maximum else (after, most)))
        ask.tell("score", score=name, before=before, after=after)
        if amount < 0 and score.fatal_at is not None and score.of(who) <= score.fatal_at:
            who.perish(ask, f"at {score.label} {number(score.fatal_at)}")
    else:
        amount_before = sum([old.amount for old in who.changes if key_of(old.score) == key])
        who.changes = [old for old in who.changes if key_of(old.score) != key]
        if amount_before + amount:
            who.changes.append(ScoreChange(score=name, amount=amount_before + amount))
        ask.tell("score_moves", score=name, amount=amount)
