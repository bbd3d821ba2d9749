"""An event under way: one action for each of some members, perhaps day after day.

Nothing reaches the party until the task is done, so cancelling is simply forgetting it.
"""

from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Sequence, Values, unshared
from woundlib.core.errors import RefusedError, WoundError
from woundlib.core.fields import Field
from woundlib.core.question import Question
from woundlib.core.report import Report, labelled, recorded_lines, report_of, told_lines
from woundlib.core.result import Result
from woundlib.core.sources import RULE_CHANGED
from woundlib.party.blow import Blow
from woundlib.party.checks import texts, whole_from
from woundlib.party.chronicle import history_changes, read_pending
from woundlib.party.faults import Faults
from woundlib.party.fight import Fight
from woundlib.party.history_line import CAUSE
from woundlib.party.log import MemberReport
from woundlib.party.member import Member
from woundlib.party.member_action import AMOUNT, EDIT, THROW, MemberAction, read_answers
from woundlib.party.move_reports import add_day, round_report
from woundlib.party.roster import Roster
from woundlib.party.throws import read_totals

MOVES = ("round", "turn", "rest", "day")
MOST_DAYS = 364


class Task:
    """`steps`, taken in turn, on each of `days` days. With 0 days they are taken once.

    It waits while `result` has a question, or while there are `alerts` that the table must hear.
    It is `stale` if its saved dice no longer fit a corrected rule.
    """

    def __init__(
        self, title: str, steps: list[MemberAction], days: int = 0, *, edit: bool = False
    ) -> None:
        self.title = title
        self.steps = steps
        self.days = days
        self.edit = edit
        # Which of `MOVES` it is, if the whole party makes it.
        self.move = "day" if days else ""
        self.blow: Blow | None = None
        # What its `THROW` steps have come to, by member's id.
        self.totals: dict[str, int | None] = {}
        # The fight as it has been arranged, and the ids of those who leave as the task ends.
        self.fight: Fight | None = None
        self.leaving: list[str] = []
        # For each member's history: [days gone by, kind, title], and what they are put down to.
        self.happenings: dict[str, list[list[Any]]] = {}
        self.cause = ""
        # How many lines of history a replaced roll had written.
        self.retracted = 0
        # The ids of those of whom the table has heard that more days will not heal them.
        self.stalled: list[str] = []
        self.real_dice = False
        self.done = 0
        self.characters: dict[str, Character] = {}
        self.reports: dict[str, MemberReport] = {}
        self.answers: list[list[Any]] = []
        self.spare: list[Any] = []
        self.alerts: list[str] = []
        self.stale = False
        # The fields that still describe a stale step's arguments.
        self._inputs: Sequence[Field] = ()
        self.result: Result | None = None

    @property
    def question(self) -> Question | None:
        """The question that is waiting, if one is."""
        return self.result.question if self.result else None

    @property
    def step(self) -> MemberAction:
        """The step that comes next."""
        return self.steps[self.done % len(self.steps)]

    @property
    def days_done(self) -> int:
        """How many days have passed for everyone."""
        return self.done // len(self.steps)

    @property
    def finished(self) -> bool:
        """Whether every step has been taken."""
        return self.days_done >= max(self.days, 1)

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
        # A round's throws for new initiative come after it, and are no part of it.
        aside = (AMOUNT, THROW) if self.move else (AMOUNT,)
        return [step.member for step in self.steps if step.way not in aside]

    def deal(self, roster: Roster) -> None:
        """Give each target of the blow their share, now that its amount is known."""
        assert self.blow
        for step in self.steps:
            if step.way != AMOUNT:
                member = roster.by_id[step.member]
                step.arguments |= self.blow.arguments(member, step.find(member.character.rules))

    def advance(self, roster: Roster, dice: Callable[[int], int], most_steps: int) -> None:
        """Take steps until the task finishes or has to wait, but no more than `most_steps`."""
        for _ in range(most_steps):
            if self.finished or self.paused:
                return
            step = self.step
            member = roster.by_id[step.member]
            who = self.characters.get(member.id, member.character)
            if self.blow and step.way != AMOUNT and self.blow.misses(member, step.find(who.rules)):
                nothing = Report("Nothing changes.", [], [])
                self.reports[member.id] = MemberReport(member.id, member.name, nothing)
                self.result = None
            elif not who.dead or step.way in (EDIT, THROW):
                result = step.call(who).run(
                    None if self.real_dice else dice, self.answers, self.spare
                )
                self.result = result
                if result.question:
                    self.answers, self.spare = result.answers, list(result.spare)
                    return
                if self.blow and step.way == AMOUNT:
                    self.blow.rolled(result)
                    self.deal(roster)
                elif step.way == THROW:
                    self.totals[member.id] = result.events.pop().facts["amount"]
                    rolled = Report("", [], told_lines(result))
                    if not self.move:
                        self.reports[member.id] = MemberReport(member.id, member.name, rolled)
                else:
                    self._record(member.id, member.name, result)
                    self._pass_on_answer(result, roster)
            self.answers, self.spare = [], []
            self.done += 1

    def _pass_on_answer(self, result: Result, roster: Roster) -> None:
        """What kind of blow it was is asked once, and not of every target."""
        same, rules = result.call.action.blow.get("same"), result.character.rules
        for name, _, value in result.answers if same and self.blow else ():
            for step in self.steps[self.done + 1 :] if name == same else ():
                if roster.by_id[step.member].character.rules is rules:
                    step.arguments[name] = value

    def _record(self, member: str, name: str, result: Result) -> None:
        self.characters[member] = result.character
        for kind, title in (
            history_changes(result.call.who, result.character) if result.events else ()
        ):
            self.happenings.setdefault(member, []).append([self.days_done, kind, title])
        if not self.days:
            if result.events or not self.move:
                report = (round_report if self.move == "round" else report_of)(result)
                self.reports[member] = MemberReport(member, name, report)
            return
        self._tell_day(member, name, result)
        who = result.character
        stalled = None if who.dead else who.stalled(result.call.values)
        if stalled:
            self.reports.setdefault(member, MemberReport(member, name)).details = [stalled.text]
        if stalled and member not in self.stalled:
            self.stalled.append(member)
            self.alerts.append(f"{name}: {stalled.text}")

    def _tell_day(self, member: str, name: str, result: Result) -> None:
        if not result.events:
            if member in self.reports:
                self.reports[member].details = []
            return
        report = self.reports.setdefault(member, MemberReport(member, name))
        add_day(report, result, f"Day {self.days_done + 1}. " if self.days > 1 else "")
        self.alerts += [f"{name}: {alert}" for alert in result.alerts()]

    def leave_out(self, member: Member, why: str) -> None:
        """Note that a member takes no part."""
        report = Report(f"Left out. {why}", [], [])
        self.reports[member.id] = MemberReport(member.id, member.name, report)

    def answer(self, value: Any) -> None:
        """Record the answer to the waiting question."""
        question = self.question
        if question is None:
            raise RefusedError("No question is waiting.")
        self.answers = self.answers + [[question.name, question.sides, question.read(value)]]

    def stale_report(self) -> Report:
        """The inputs and faces of a task that can no longer be finished."""
        step = self.step
        inputs = [f"Inputs: {labelled(step.arguments, self._inputs)}."] if step.arguments else []
        return Report(RULE_CHANGED, inputs, recorded_lines(self.answers))

    def dump(self) -> Values:
        """The task as plain JSON."""
        return {
            "title": self.title,
            "steps": [step.dump() for step in self.steps],
            "days": self.days,
            "edit": self.edit,
            "real_dice": self.real_dice,
            "done": self.done,
            "characters": {member: who.dump() for member, who in self.characters.items()},
            "reports": [self.reports[member].dump() for member in sorted(self.reports)],
            "answers": unshared(self.answers),
            "spare": unshared(self.spare),
            "alerts": list(self.alerts),
            "move": self.move,
            "blow": self.blow.dump() if self.blow else None,
            "totals": dict(self.totals),
            "fight": self.fight.dump() if self.fight else None,
            "leaving": list(self.leaving),
            "happenings": unshared(self.happenings),
            "cause": self.cause,
            "stalled": list(self.stalled),
            "retracted": self.retracted,
            "asking": self.question is not None or self.stale,
        }

    @classmethod
    def restore(cls, saved: Any, roster: Roster) -> "Task":
        """The task that `dump` wrote, back at the question that it had reached."""
        names = (
            "title steps days edit real_dice done characters reports answers spare alerts asking"
        )
        extras = " move blow totals happenings cause retracted stalled fight leaving"
        faults = Faults(saved, (names + extras).split())
        steps = faults.each("steps", "step", MemberAction.restore)
        task = cls(faults.part("title", ""), steps)
        task.days = faults.attempt("", whole_from, "days", saved.get("days", 0), 0, MOST_DAYS) or 0
        last_step = max(0, len(steps) * max(task.days, 1) - 1)
        task.edit, task.real_dice = saved.get("edit") is True, saved.get("real_dice") is True
        task.done = faults.attempt("", whole_from, "done", saved.get("done", 0), 0, last_step)
        task.reports = {r.member: r for r in faults.each("reports", "report", MemberReport.restore)}
        task.answers = faults.attempt("answers", read_answers, saved.get("answers", []))
        task.spare = faults.attempt("spare", read_answers, saved.get("spare", []))
        task.alerts = faults.attempt("alerts", texts, saved.get("alerts", []))
        task._restore_extras(faults)
        characters = faults.part("characters", {})
        members = [step.member for step in steps] + list(characters)
        if not steps or [member for member in members if member not in roster.by_id]:
            faults.add("it is for a character who is not in the party.")
        faults.finish()
        for member, state in characters.items():
            who = roster.by_id[member].character
            task.characters[member] = who.rules.restore(state, who.switches)
        if saved.get("asking"):
            task._ask_again(roster)
        return task

    def _restore_extras(self, faults: Faults) -> None:
        """The parts that the first release did not save."""
        get = faults.saved.get
        self.move, self.cause = faults.part("move", ""), faults.field(CAUSE)
        self.move = "day" if self.days else self.move
        if self.move and self.move not in MOVES:
            faults.add("move: there is no such move.")
        if get("blow") is not None:
            self.blow = faults.attempt("blow", Blow.restore, get("blow"))
        if get("fight") is not None:
            self.fight = faults.attempt("fight", Fight.restore, get("fight"))
        self.leaving = faults.attempt("leaving", texts, get("leaving", []))
        self.totals = faults.attempt("totals", read_totals, get("totals", {}))
        self.happenings = faults.attempt("happenings", read_pending, get("happenings", {}))
        self.stalled = faults.attempt("stalled", texts, get("stalled", []))
        self.retracted = faults.attempt("", whole_from, "retracted", get("retracted", 0), 0)

    def _ask_again(self, roster: Roster) -> None:
        step = self.step
        who = self.characters.get(step.member, roster.by_id[step.member].character)
        try:
            call = step.call(who)
            self._inputs = call.fields
            result = call.run(None, self.answers)
        except WoundError:
            self.stale = True
            return
        self.stale = result.question is None
        self.result = None if self.stale else result
