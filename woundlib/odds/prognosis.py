"""Week by week, the chances that a wounded character is healed, mending, maimed or dead."""

from woundlib.core.character import Character, read_character
from woundlib.core.compat import Any, Generator, Iterator, Values
from woundlib.core.errors import RefusedError
from woundlib.core.fields import Number
from woundlib.core.result import Call
from woundlib.core.text import counted
from woundlib.odds.aftermath import Settling
from woundlib.odds.chance import Chance
from woundlib.odds.distribution import Distribution, Outcome, only
from woundlib.odds.fates import DEAD, HEALED, MAIMED, PROSPECTS, Before
from woundlib.odds.risks import policy_for, risks_of
from woundlib.odds.transition import Transition
from woundlib.odds.work import BUDGET, Work, read_count

MOST_STEPS = 104


class Course:
    """One level of care. `steps` has the chances after each week or night.

    `setbacks` are (label, chance) over all of those steps.
    """

    def __init__(self, label: str, words: str, call: Call) -> None:
        self.label = label
        self.words = words
        self.call = call
        self.steps: list[dict[str, Chance]] = []
        self.setbacks: list[tuple[str, Chance]] = []

    def to_json(self) -> Values:
        """The course as plain JSON."""
        return {
            "care": self.label,
            "arguments": self.call.arguments(),
            "steps": [{name: step[name].to_json() for name in PROSPECTS} for step in self.steps],
            "setbacks": {label: chance.to_json() for label, chance in self.setbacks},
        }


class Prognosis(Work):
    """A `Course` for good care and one for poor, each `length` of its `unit` long.

    `arguments` for the day move that match neither kind of care get their own course, put first.
    """

    def __init__(
        self,
        who: Character,
        arguments: Values | None = None,
        *,
        length: int | None = None,
        budget: int = BUDGET,
    ) -> None:
        super().__init__(budget)
        if "day" not in who.rules.moves:
            raise RefusedError(f"No days pass under {who.rules.name}, so it has no prognosis.")
        self._who = who
        self._before = Before(who)
        self._recovery = recovery = risks_of(who.rules).recovery
        self.unit = recovery.unit
        self.setbacks = tuple([label for label, _ in recovery.setbacks])
        self.length = read_count("length", recovery.steps if length is None else length, MOST_STEPS)
        self.courses = self._courses(arguments)
        self._policy = policy_for(self.courses[0].call)
        self.assumed = self._policy.assumed
        self.assumed.append("No magic is used, and no new harm is done.")
        if self._before.maimings:
            self.assumed.append("Lasting harm that they have already does not count as maimed.")
        self._days_to_come = 0

    def _courses(self, arguments: Values | None) -> list[Course]:
        who, recovery = self._who, self._recovery
        day = who.rules.action(who.rules.moves["day"])
        courses = [
            Course(label, care[0], Call(who, day, care[1]))
            for label, care in (("Good care", recovery.good), ("Poor care", recovery.poor))
            if care
        ]
        if arguments is None and courses:
            return courses
        chosen = Call(who, day, arguments or {})
        for course in courses:
            if all(course.call.values[f.name] == chosen.values[f.name] for f in day.fields):
                course.call = chosen
                return [course] + [other for other in courses if other is not course]
        return [Course("As things stand", _conditions(chosen), chosen)] + courses

    def _work(self) -> Iterator[None]:
        start = only(self._who, self._recovery.watch)
        aftermath = risks_of(self._who.rules).aftermath
        settling = Settling(aftermath, self._who, self.budget, self._policy, fates_only=False)
        if aftermath and settling.unsettled(Outcome(self._who)):
            self.assumed.append(aftermath.words)
            start = yield from settling.after(start)
        for course in self.courses:
            yield from self._follow(course, start)

    def _follow(self, course: Course, start: Distribution) -> Generator[None, None, None]:
        recovery = self._recovery
        transition = Transition(
            course.call,
            self.budget,
            self._policy,
            times=recovery.stride,
            merge_key=self._merge_key,
            ignoring=recovery.ignoring,
        )
        self._days_to_come = self.length * recovery.days
        distribution = start.merged(self._merge_key)
        for _ in range(self.length):
            for _ in range(recovery.days // recovery.stride):
                self._days_to_come -= recovery.stride
                distribution = yield from transition.after(distribution, self._mending)
            course.steps.append(distribution.shares(PROSPECTS, self._prospect))
            course.setbacks = [
                (label, distribution.chance(test)) for label, test in recovery.setbacks
            ]
            done = sum([len(each.steps) for each in self.courses])
            self.progress = 100 * done // (self.length * len(self.courses))
            self.budget.spend(1)
            yield

    def _mending(self, outcome: Outcome) -> bool:
        return not outcome.character.dead and bool(self._recovery.mending(outcome.character))

    def _prospect(self, outcome: Outcome) -> str:
        return self._before.prospect(outcome.character, mending=self._mending(outcome))

    def _merge_key(self, outcome: Outcome) -> str:
        recovery, who, mending = self._recovery, outcome.character, self._mending(outcome)
        if mending:
            rest = [recovery.merge_key(who, self._days_to_come), outcome.seen]
        else:
            rest = [test(outcome) for _, test in recovery.setbacks]
        return repr([self._before.prospect(who, mending=mending), rest])

    def to_json(self) -> Values:
        """The answer as plain JSON."""
        courses = [course.to_json() for course in self.courses]
        return {"unit": self.unit, "courses": courses, "assumed": self.assumed}


class Outlook(Prognosis):
    """Only the course for the conditions that are given, to be told in one line."""

    def _courses(self, arguments: Values | None) -> list[Course]:
        return super()._courses(arguments)[:1]

    def line(self) -> str:
        """`Likely healed within 3 weeks. After 12 weeks: maimed 2%, dead 1 in 600`."""
        steps = self.courses[0].steps
        likely = [
            n for n, step in enumerate(steps, 1) if 2 * step[HEALED].ways > step[HEALED].total
        ]
        shown = (MAIMED, DEAD) if likely else PROSPECTS
        end = ", ".join([f"{name} {steps[-1][name]}" for name in shown if steps[-1][name]])
        parts = [f"After {counted(self.length, self.unit)}: {end}."] if end else []
        if likely:
            lead = "Healed" if steps[likely[0] - 1][HEALED].certain() else "Likely healed"
            parts.insert(0, f"{lead} within {counted(likely[0], self.unit)}.")
        return " ".join(parts)


def _conditions(day: Call) -> str:
    parts = []
    for field in day.action.fields:
        value = day.values[field.name]
        if value != field.default and isinstance(field, Number) and field.labels:
            parts.append(field.labels[value])
        elif value != field.default:
            parts.append(field.label + ("" if value is True else " " + field.show(value)))
    return "; ".join(parts) or "Ordinary conditions"


def prognosis(
    who: Character, length: int | None = None, *, budget: int = BUDGET, **arguments: Any
) -> Prognosis:
    """Recovery under good care and poor, and under any `arguments` for the passing of a day."""
    return Prognosis(read_character(who), arguments or None, length=length, budget=budget).finish()
