"""An event under way, which gathers its dice and answers one question at a time.

Nothing reaches the party until the task is done, so cancelling is simply forgetting it.
"""

from woundlib.core.compat import Any, Callable, Sequence, Values, unshared
from woundlib.core.errors import InputError, RefusedError, WoundError
from woundlib.core.faults import Faults
from woundlib.core.question import Question
from woundlib.core.result import Result
from woundlib.core.sources import Spare, first_of, rolling
from woundlib.party.events.event import Draft, read_parts
from woundlib.party.play import throws
from woundlib.party.play.course import Course
from woundlib.party.play.facts import facts_of
from woundlib.party.play.step import ACT, HIT, MOST_DAYS, RUNS_RULES, SET, read_part, shaped
from woundlib.party.state.checks import texts, whole_from
from woundlib.party.state.fight import Fight
from woundlib.party.state.history import CAUSE
from woundlib.party.state.roster import FIGHT, Roster, is_setting, under_switches

# Whether days have been `had` is worked out again wherever the event is played.
_PROVISIONAL = ("answers", "real", "had")


class TaskStep:
    """One thing to find out: a `member`'s course through the rules, or `dice` for a `purpose`."""

    def __init__(self, member: str, purpose: str = "", dice: str = "") -> None:
        self.member = member
        self.purpose = purpose
        self.dice = dice
        # The answers that it has had, and those that it may be given before anyone is asked.
        self.answers: list[list[Any]] = []
        self.spare: list[list[Any]] = []


class Task:
    """A draft's `steps`, taken in turn on each of its `days`, or with 0 days just once.

    It waits while `result` has a question, or while there are `alerts` that the table must hear.
    It is `stale`, and says why, if its characters or their rules no longer allow it. A task that
    `revises` an event asks what that event lacks, now that it has been played again.
    """

    title = ""

    def __init__(
        self, draft: Draft, dice: Sequence[TaskStep] = (), queued: Sequence[str] = ()
    ) -> None:
        self.draft = draft
        self.queued = list(queued)
        self.parts = {item: dict(part) for item, part in draft.parts}
        ids = [it for it, part in draft.parts if part["do"] in RUNS_RULES and not is_setting(it)]
        self._members = [id_ for id_ in ids if id_ not in queued]
        # Initiative is rolled once a round's bleeding is done, and any other dice before the rules.
        self.steps = [it for it in dice if it.purpose != throws.INITIATIVE]
        self.steps += [TaskStep(id_) for id_ in self._members]
        self.steps += [it for it in dice if it.purpose == throws.INITIATIVE]
        self.days: int = max([0] + [part.get("days", 0) for _, part in draft.parts])
        self.real_dice = False
        self.revises = ""
        self.stale = ""
        self.done = 0
        self.answers: list[list[Any]] = []
        self.alerts: list[str] = []
        self.result: Result | None = None
        self.courses: dict[str, Course] = {}
        self._scores: dict[str, int] = {}
        # The ids of those whom more days will not heal, once the table has been told so.
        self._stalled: list[str] = []

    @property
    def question(self) -> Question | None:
        """The question that is waiting, if one is."""
        return self.result.question if self.result else None

    @property
    def step(self) -> TaskStep:
        """The step that comes next."""
        return self.steps[self.done % len(self.steps)]

    @property
    def days_done(self) -> int:
        """How many days have passed for everyone."""
        return self.done // len(self.steps)

    @property
    def finished(self) -> bool:
        """Whether every step has been taken."""
        return not self.steps or self.days_done >= max(self.days, 1)

    @property
    def paused(self) -> bool:
        """Whether a day has ended with something that the table must hear."""
        return bool(self.alerts) and not self.done % len(self.steps) and not self.finished

    @property
    def running(self) -> bool:
        """Whether it can go on with nobody's help."""
        return not (self.finished or self.stale or self.paused or self.question)

    def members(self) -> list[str]:
        """The ids of those who take part, in turn."""
        return self._members or [step.member for step in self.steps]

    def holds(self) -> list[str]:
        """The items that nothing else may change until it is done."""
        ids = [item for item in self.parts if item not in self.queued]
        return ids + [FIGHT] if self.draft.fight else ids

    def advance(self, roster: Roster, dice: Callable[[int], int] | None, most_steps: int) -> None:
        """Take steps until the task finishes or has to wait, but no more than `most_steps`."""
        for _ in range(most_steps):
            if self.finished or self.paused:
                return
            step = self.step
            spare = Spare(self.answers + step.spare)
            source = first_of(spare, rolling(None if self.real_dice else dice))
            take = self._throw if step.purpose else self._take
            self.result = take(step, roster, source)
            step.spare = spare.left
            self.answers = self.result.answers if self.result else []
            if self.question:
                return
            step.answers, self.answers = step.answers + self.answers, []
            self.done += 1

    def _throw(self, step: TaskStep, _roster: Roster, source: Any) -> Result:
        result = throws.throw_call(step.purpose, step.dice).ask(source)
        if result.question:
            return result
        total = result.events.pop().facts
        if step.purpose == throws.INITIATIVE:
            self._scores[step.member] = total["amount"]
            return result
        self.draft.about["roll"] = facts_of(result)[0][0]
        for part in self.parts.values():
            if part["do"] == SET:
                part["fields"] = {"temp_hp": total["amount"]}
            else:
                part["amount"] = total["amount"]
                part.update({"top": True} if total["top_face"] and part["do"] == HIT else {})
        return result

    def _take(self, step: TaskStep, roster: Roster, source: Any) -> Result | None:
        if step.member not in roster.by_id:
            raise RefusedError("That character is no longer in the party.")
        member, part = roster.by_id[step.member], self.parts[step.member]
        if self.revises:
            member = under_switches(member, part.get("switches", {}))
        course = self.courses.get(member.id) or Course(member, part)
        self.courses[member.id] = course
        result = course.take(source)
        if result and not result.question:
            if part["do"] == HIT:
                self._pass_on_answer(result, roster)
            if self.days and not self.revises:
                self._alert(member.id, member.name, result)
        return result

    def _pass_on_answer(self, result: Result, roster: Roster) -> None:
        """What kind of blow it was is asked once, and not of every target."""
        same = [it for it in result.answers if it[0] == result.call.action.blow.get("same")]
        for step in self.steps[self.done + 1 :] if same else ():
            if roster.by_id[step.member].character.rules is result.character.rules:
                step.spare += same

    def _alert(self, id_: str, name: str, result: Result) -> None:
        self.alerts += [f"{name}: {alert}" for alert in result.alerts()]
        who = result.character
        stalled = None if who.dead or id_ in self._stalled else who.stalled(result.call.values)
        if stalled:
            self._stalled.append(id_)
            self.alerts.append(f"{name}: {stalled.text}")

    def answer(self, value: Any) -> None:
        """Record the answer to the waiting question."""
        question = self.question
        if question is None:
            raise RefusedError("No question is waiting.")
        self.answers = self.answers + [[question.name, question.sides, question.read(value)]]

    def stop_here(self) -> None:
        """Keep the days that have passed, and no more."""
        for part in [part for part in self.parts.values() if "days" in part]:
            part["days"] = self.days_done
        self.days = self.days_done

    def completed(self, roster: Roster) -> Draft:
        """The draft with every die and answer in it."""
        draft, parts = self.draft, []
        for item, _ in draft.parts:
            part, course = self.parts[item], self.courses.get(item)
            is_real = self.real_dice and part["do"] in RUNS_RULES and not is_setting(item)
            is_real = is_real or (item in self.queued and "real" in part)
            more = (("answers", course and course.answers), ("real", is_real))
            part = {name: value for name, value in part.items() if name not in _PROVISIONAL}
            parts.append((item, part | {name: value for name, value in more if value}))
        fight = draft.fight
        if fight and self._scores:
            fight = fight.with_scores(roster.members, self._scores)
        return Draft(draft.kind, parts, draft.about, cause=draft.cause, fight=fight)

    def dump(self) -> Values:
        """The task as plain JSON: its draft and its answers, from which all the rest follows."""
        draft, in_hand = self.draft, self.step if self.answers else None
        answers = [
            it.answers + (self.answers if it is in_hand else []) + it.spare for it in self.steps
        ]
        saved = {
            "kind": draft.kind,
            "parts": draft.parts,
            "about": draft.about,
            "cause": draft.cause,
            "fight": draft.fight and draft.fight.dump(),
            "dice": [[it.member, it.purpose, it.dice] for it in self.steps if it.purpose],
            "queued": self.queued,
            "answers": answers,
            "done": self.done,
            "real_dice": self.real_dice,
            "revises": self.revises,
            "asking": bool(self.question or self.stale),
        }
        return dict(unshared(saved))

    @classmethod
    def restore(cls, saved: Any, roster: Roster) -> "Task":
        """The task that `dump` wrote, taken again as far as it had come, on the roster as it is."""
        faults = Faults(saved)
        parts = faults.attempt("parts", read_parts, faults.part("parts", [])) or []
        fight = saved.get("fight")
        fight = None if fight is None else faults.attempt("fight", Fight.restore, fight)
        about, cause = faults.part("about", {}), faults.field(CAUSE)
        draft = Draft(faults.part("kind", ""), parts, dict(about), cause=cause, fight=fight)
        dice = faults.each(
            "dice", "throw", lambda it: TaskStep(*shaped(it, (str,) * 3, "it is not dice."))
        )
        task = cls(draft, dice, faults.attempt("queued", texts, faults.part("queued", [])) or ())
        answers = faults.each(
            "answers", "step", lambda it: read_part({"do": ACT, "action": "", "answers": it})
        )
        for step, part in zip(task.steps, answers):
            step.spare = part["answers"]
        task.real_dice, task.revises = faults.part("real_dice", False), faults.part("revises", "")
        most = len(task.steps) * MOST_DAYS
        done = faults.attempt("", whole_from, "done", saved.get("done", 0), 0, most)
        faults.finish()
        if not task.steps:
            raise InputError("it has nothing to do.")
        task.catch_up(roster, done + faults.part("asking", False))
        return task

    def catch_up(self, roster: Roster, steps: int) -> None:
        """Take some steps on spare answers alone."""
        try:
            while self.done < steps and not (self.finished or self.question):
                self.alerts = [] if self.paused else self.alerts
                self.advance(roster, None, 1)
        except WoundError as error:
            self.stale, self.result = error.for_players(), None
