"""Plays a procedure die by die, and keeps everything that was rolled, answered and told."""

from woundlib.core.ask import NO_ROW_LEFT, ONES, WATCHED_UP_TO, Ask, passes
from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.dice import DIGIT_SIDES, Dice
from woundlib.core.errors import RefusedError
from woundlib.core.events import Event, Roll
from woundlib.core.fields import Field
from woundlib.core.question import FAIL, PASS, Question
from woundlib.core.saves import SAVE_CHANCE, face_for
from woundlib.core.table import Table


class Unanswered(Exception):  # noqa: N818 - control flow, and no error
    """Stops a procedure at a question that nobody has answered yet."""


class Recorder(Ask):
    """Puts each question to `source`, which returns None if it cannot answer.

    `answers` fills with [name, sides, value], which is all that a replay needs.
    """

    def __init__(
        self, choices: Sequence[Field], chosen: Values, source: Callable[[Question], Any]
    ) -> None:
        self._choices = {field.name: field for field in choices}
        self._chosen = chosen.copy()
        self._source = source
        self.events: list[Event | Roll] = []
        self.answers: list[list[Any]] = []
        self.marks: list[tuple[str, Any]] = []
        # The choices that came up and that nobody was asked, each with its answer.
        self.assumed: list[tuple[Field, Any]] = []
        self._given = [name for name in self._choices if chosen.get(name) is not None]
        self._in_advance = self._given[:]
        self.question: Question | None = None

    def die(self, name: str, sides: int, about: str = "", **facts: Any) -> int:
        roll = self._begin(name, f"d{sides}", about, facts)
        roll.value = self._throw(roll, sides)
        self.events.append(roll)
        return roll.faces[0]

    def row(
        self, name: str, table: Table, sides: Any = 0, skip: Sequence[Any] = (), modifier: int = 0
    ) -> Any:
        dice = table.rolled_on(sides)
        roll = self._begin(name, table.dice_name(sides, modifier), "", {})
        roll.table, roll.rolled_with = table, (sides, modifier)
        while roll.value is None or roll.row in skip:
            if roll.value is not None and all(key in skip for key in roll.rows_in_reach()):
                raise RefusedError(NO_ROW_LEFT)
            roll.value = self._throw_pool(roll, dice, 0, 1, "")[0] + modifier
            roll.row = table.landing(roll.value).key
            roll.totals += (roll.value,)
        if list(roll.totals) == roll.faces:
            roll.totals = ()
        self.events.append(roll)
        self.mark(table, roll.row)
        return roll.row

    def check(
        self,
        name: str,
        needed: int,
        *,
        sides: int = 20,
        times: int = 1,
        high: bool = False,
        about: str = "",
        **facts: Any,
    ) -> bool:
        roll = self._begin(name, f"d{sides}", about, facts)
        roll.high = high
        return self._check(roll, needed, sides, times, (PASS, FAIL))

    def failing_face(
        self,
        name: str,
        needed: int,
        *,
        times: int = 1,
        only: int = 0,
        about: str = "",
        **facts: Any,
    ) -> int:
        roll = self._begin(name, "d20", about, facts)
        if self._check(roll, needed, 20, times, (PASS,)):
            return 0
        face = max(roll.faces)
        return -1 if only and face != only else face

    def pool(
        self,
        name: str,
        dice: Dice,
        *,
        drop: int = 0,
        times: int = 1,
        watch: str = "",
        within: tuple[int, int] | None = None,
        about: str = "",
        **facts: Any,
    ) -> tuple[int, int]:
        if not dice.terms:
            total, seen = dice.modifier, 0
        else:
            roll = self._begin(name, str(dice), about, facts)
            throws = [self._throw_pool(roll, dice, drop, times, watch) for _ in range(times)]
            roll.totals = tuple([total for total, _ in throws])
            total, seen = throws[roll.totals.index(min(roll.totals))]
            roll.value, roll.dropped = total, drop
            self.events.append(roll)
        if within:
            total = max(within[0], min(total, within[1]))
        return total, min(seen, WATCHED_UP_TO[watch])

    def choice(self, name: str, options: Sequence[Any] | None = None, label: str = "") -> Any:
        field = self._choices[name]
        if options is not None:
            field = field.but(options=tuple(options))
        if self._chosen.get(name) is None:
            question = Question(name)
            question.field = field.but(label=label) if label else field
            self._chosen[name] = self._put(question)
        answer = field.read(self._chosen[name])
        if name in self._given:
            self._given.remove(name)
            self.assumed.append((field, answer))
        return answer

    def verdict(self, name: str, label: str) -> bool:
        is_given, percent = name in self._in_advance, self._chosen.get(SAVE_CHANCE.name)
        rolled = type(percent) is int and not is_given
        if rolled:
            facts: Values = {"about": "save", "label": label, "percent": percent}
            passed = self.check(name, face_for(facts["percent"]), high=True, **facts)
            if name not in [field.name for field, _ in self.assumed]:
                self.assumed.append((self._choices[name], PASS if passed else FAIL))
        else:
            if not is_given:
                self._chosen[name] = None
            passed = self.choice(name, label=label) == PASS
        self.tell("save", name=label, failed=not passed, rolled=rolled)
        return passed

    def tell(self, kind: str, **facts: Any) -> None:
        self.events.append(Event(kind, facts))

    def so(self, kind: str, **facts: Any) -> None:
        self.events.append(Event(kind, facts, follows=True))

    def mark(self, table: Table, key: Any) -> None:
        self.marks.append((table.key, key))

    def _begin(self, name: str, dice: str, about: str, facts: Values) -> Roll:
        return Roll(name, dice, about, facts, len(self.answers))

    def _check(
        self, roll: Roll, needed: int, sides: int, times: int, verdicts: tuple[str, ...]
    ) -> bool:
        roll.needed = needed
        first = self._throw(roll, sides, times, verdicts)
        if roll.faces:
            for _ in range(times - 1):
                self._throw(roll, sides, times)
            roll.value = worst = min(roll.faces) if roll.high else max(roll.faces)
            roll.passed = passes(worst, needed, high=roll.high)
        else:
            roll.passed = first == PASS
        self.events.append(roll)
        return roll.passed

    def _throw_pool(
        self, roll: Roll, dice: Dice, drop: int, times: int, watch: str
    ) -> tuple[int, int]:
        sums, seen = [], 0
        for count, sides in dice.terms:
            faces = sorted([self._throw_one(roll, dice, sides, times) for _ in range(abs(count))])
            kept = faces[: max(0, len(faces) - drop)]
            sums.append(sum(kept))
            if count > 0:
                seen += kept.count((sum(dice.places(sides)) or 1) if watch == ONES else sides)
        return dice.total(sums), seen

    def _throw_one(self, roll: Roll, dice: Dice, sides: int, times: int) -> int:
        """One die of a pool, or all the digits of one d66.

        A roll that release 1.0 began with a d66 as one die goes on that way.
        """
        if not dice.digits or any(map(dice.places, roll.sides)):
            return int(self._throw(roll, sides, times * dice.count()))
        in_all = times * sum([abs(n) * (len(dice.places(size)) or 1) for n, size in dice.terms])
        if not dice.places(sides):
            return int(self._throw(roll, sides, in_all))
        value = 0
        for place in dice.places(sides):
            question = Question(roll.name, DIGIT_SIDES)
            question.place, question.whole = place, 0 if value else sides
            face: int = self._throw_for(roll, question, in_all)
            if question.sides == sides:
                roll.dice = str(Dice(dice.terms, dice.modifier, formula=dice.formula))
                return face
            value += place * face
        return value

    def _throw(self, roll: Roll, sides: int, count: int = 1, verdicts: tuple[str, ...] = ()) -> Any:
        question = Question(roll.name, sides)
        question.verdicts = verdicts
        return self._throw_for(roll, question, count)

    def _throw_for(self, roll: Roll, question: Question, count: int) -> Any:
        question.roll = roll
        question.position, question.count = len(roll.faces) % count + 1, count
        answer = self._put(question)
        if answer not in question.verdicts:
            roll.faces.append(answer)
            roll.sides.append(question.sides)
        return answer

    def _put(self, question: Question) -> Any:
        raw = self._source(question)
        if raw is None:
            self.question = question
            raise Unanswered
        answer = question.read_listed(raw)
        self.answers.append([question.name, question.sides, answer])
        return answer
