"""Plays a procedure die by die, and keeps everything that was rolled, answered and told."""

from woundlib.core.ask import ONES, WATCHED_UP_TO, Ask, passes
from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.dice import Dice
from woundlib.core.events import Event, Roll
from woundlib.core.fields import Field
from woundlib.core.question import FAIL, PASS, Question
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
        self.question: Question | None = None

    def die(self, name: str, sides: int, about: str = "", **facts: Any) -> int:
        roll = self._begin(name, f"d{sides}", about, facts)
        roll.value = self._throw(roll, sides)
        self.events.append(roll)
        return roll.faces[0]

    def row(self, name: str, table: Table, sides: int = 0, skip: Sequence[Any] = ()) -> Any:
        sides = sides or table.dice[0]
        roll = self._begin(name, f"d{sides}", "", {})
        roll.table = table
        while roll.value is None or roll.row in skip:
            roll.value = face = self._throw(roll, sides)
            roll.row = table.at(face).key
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

    def choice(self, name: str, options: Sequence[Any] | None = None) -> Any:
        field = self._choices[name]
        if options is not None:
            field = field.but(options=tuple(options))
        if self._chosen.get(name) is None:
            question = Question(name)
            question.field = field
            self._chosen[name] = self._put(question)
        return field.read(self._chosen[name])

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
        total, seen, in_all = dice.modifier, 0, dice.count() * times
        for count, sides in dice.terms:
            faces = sorted([self._throw(roll, sides, in_all) for _ in range(abs(count))])
            kept = faces[: max(0, len(faces) - drop)]
            if count < 0:
                total -= sum(kept)
            else:
                total += sum(kept)
                seen += kept.count(1 if watch == ONES else sides)
        return total, seen

    def _throw(self, roll: Roll, sides: int, count: int = 1, verdicts: tuple[str, ...] = ()) -> Any:
        question = Question(roll.name, sides)
        question.roll, question.verdicts = roll, verdicts
        question.position, question.count = len(roll.faces) + 1, count
        answer = self._put(question)
        if answer not in verdicts:
            roll.faces.append(answer)
        return answer

    def _put(self, question: Question) -> Any:
        raw = self._source(question)
        if raw is None:
            self.question = question
            raise Unanswered
        answer = question.read(raw)
        self.answers.append([question.name, question.sides, answer])
        return answer
