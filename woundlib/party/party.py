"""A party, and everything that can happen to it. Each public method is one whole event."""

from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.dice import FairDice
from woundlib.core.errors import InputError, RefusedError, WoundError
from woundlib.core.report import Report
from woundlib.core.result import Result
from woundlib.core.ruleset import Roller
from woundlib.party import moves
from woundlib.party.compare import editable_fields, member_changes, roster_changes
from woundlib.party.edits import with_fields
from woundlib.party.history import History
from woundlib.party.log import Entry, MemberReport
from woundlib.party.member import Member
from woundlib.party.roster import Roster, read_roster, read_switches
from woundlib.party.saved import ID, LONGEST_NAME, NAME, NOTE, Faults, new_id
from woundlib.party.task import ACTION, EDIT, ROLLER, Step, Task
from woundlib.rules import rule_set

_ALL_STEPS = 1 << 20


class Party:
    """Characters under any rule sets, side by side.

    An action, a move or an edit may stop at a question. It is then `party.task` until `answer`
    finishes it or `cancel` drops it, and nothing else can happen. With `real_dice`, every die is
    a question. With `pace`, a long skip takes only that many steps in a call, and `carry_on`
    takes more.
    """

    def __init__(
        self, name: str = "Our party", *, dice: Callable[[int], int] | None = None
    ) -> None:
        self.dice = dice or FairDice()
        self.id = new_id(self.dice)
        self.roster = Roster(NAME.read(name), {}, ())
        self.camp: Values = {}
        self.log: list[Entry] = []
        self.history = History()
        self.task: Task | None = None
        # The last event's step, character and answers, if it was one member's: see `last_result`.
        self.last: tuple[Step, Values, list[list[Any]]] | None = None
        self.real_dice = False
        self.pace = _ALL_STEPS

    @property
    def name(self) -> str:
        """The party's name."""
        return self.roster.name

    @property
    def members(self) -> tuple[Member, ...]:
        """The members, in order."""
        return self.roster.members

    def member(self, id_: str) -> Member:
        """The member with that id."""
        if id_ not in self.roster.by_id:
            raise InputError("That character is no longer in the party.")
        return self.roster.by_id[id_]

    # Who is in the party

    def add(self, name: str, rules: str, *, note: str = "", **fields: Any) -> Member:
        """Add a new character: `party.add("Brin", "discrete", con=12, max_hp=16)`."""
        found = rule_set(rules)
        faults = Faults({"name": name, "note": note}, ("name", "note"))
        name, note = faults.field(NAME), faults.field(NOTE)
        who = faults.attempt("", found.character, fields, self.roster.switches.get(found.key))
        faults.finish()
        return self.welcome(Member(new_id(self.dice), name, note, who))

    def welcome(self, member: Member, *, as_copy: bool = False) -> Member:
        """Take in a member from elsewhere. One already here is updated, unless `as_copy`."""
        if as_copy:
            member = Member(new_id(self.dice), member.name, member.note, member.character)
        old = self.roster.by_id.get(member.id)
        if old:
            members = self.roster.replacing([member]).members
            self._edited(f"{member.name} updated", members, member, member_changes(old, member))
        else:
            self._edited(f"{member.name} joins", self.members + (member,))
        return self.member(member.id)

    def duplicate(self, id_: str) -> Member:
        """Add a numbered copy of a member, just after them."""
        old = self.member(id_)
        name = unused_name(old.name, [member.name for member in self.members])
        twin = Member(new_id(self.dice), name, old.note, old.character)
        members = list(self.members)
        members.insert(members.index(old) + 1, twin)
        self._edited(f"{name} joins", members)
        return twin

    def reorder(self, id_: str, position: int) -> None:
        """Move a member to a position, counting from 0."""
        member = self.member(id_)
        members = [other for other in self.members if other is not member]
        members.insert(max(0, position), member)
        if tuple(members) != self.members:
            self._edited(f"{member.name} moved", members)

    def remove(self, id_: str) -> None:
        """Take a member out of the party."""
        member = self.member(id_)
        self._edited(f"{member.name} removed", [m for m in self.members if m is not member])

    def rename(self, name: str) -> None:
        """Name the party."""
        self.become(Roster(NAME.read(name), self.roster.switches, self.members), "Party renamed")

    def set_switches(self, rules: str, **switches: Any) -> None:
        """Set some of a rule set's switches, for everyone here who is under it."""
        key = rule_set(rules).key
        current = self.roster.switches
        chosen = read_switches(current | {key: current.get(key, {}) | switches})
        self.become(Roster(self.name, chosen, ()).with_members(self.members), "Switches changed")

    def become(self, roster: Roster, title: str) -> None:
        """Replace the whole roster, as one event that can be undone."""
        reports = [
            MemberReport("", name, Report(" ".join(changes), [], []))
            for name, changes in roster_changes(self.roster, roster)
        ]
        if reports:
            self._commit(Entry(title, reports, edit=True), roster)

    # The GM's last word

    def set(self, id_: str, **fields: Any) -> None:
        """Set a member's `name`, `note`, HP or scores, without running any rule."""
        old = self.member(id_)
        name, note = (
            NAME.read(fields.pop("name", old.name)),
            NOTE.read(fields.pop("note", old.note)),
        )
        who = with_fields(old.character, editable_fields(old.character), fields)
        new = Member(old.id, name, note, who)
        changes = member_changes(old, new)
        if changes:
            self._edited(f"{name} edited", self.roster.replacing([new]).members, new, changes)

    def edit(self, id_: str, edit: str, **arguments: Any) -> None:
        """Make one of the GM's edits to a member's wounds, conditions or life."""
        self._start_one(Step(id_, edit, arguments, EDIT))

    def last_result(self) -> Result | None:
        """The last event played again, if it was one member's action and still fits its rule."""
        if self.last is None:
            return None
        step, saved, answers = self.last
        try:
            who = self.member(step.member).character
            return step.call(who.rules.restore(saved, who.switches)).run(None, answers).finished()
        except WoundError:
            return None

    def replace_roll(self, position: int, row: Any = None) -> None:
        """Put one of `last_result().replaceable()` on another row, or roll it again."""
        result = self.last_result()
        rolls = result.replaceable() if result else []
        if not (result and self.last and 0 <= position < len(rolls)):
            raise RefusedError("The last event has no such roll to replace.")
        result.dice = None if self.real_dice else self.dice
        redone, step = result.replace(rolls[position], row), self.last[0]
        title = f"{self.member(step.member).name}: {rolls[position].name} replaced"
        task = Task(title, [step], edit=True)
        task.characters[step.member] = result.call.who
        task.answers, task.spare = redone.answers, list(redone.spare)
        self._start(task)

    # Play

    def act(self, id_: str, action: str, **arguments: Any) -> None:
        """One member takes an action: `party.act(brin.id, "hit", damage=5)`."""
        self._start_one(Step(id_, action, arguments))

    def apply(self, id_: str, result: Result) -> None:
        """Keep a result that was rolled elsewhere on a member as they now stand."""
        call, member = result.finished().call, self.member(id_)
        if (call.who.dump(), call.who.switches) != (
            member.character.dump(),
            member.character.switches,
        ):
            raise RefusedError(f"{member.name} has changed since that roll. Roll again.")
        way = ROLLER if isinstance(call.action, Roller) else ACTION
        self._start_one(Step(id_, call.action.name, call.arguments(), way), result.answers)

    def cannot(self, move: str) -> list[tuple[Member, str]]:
        """Who could not take part in a "round", "turn", "rest" or "day", and why."""
        return moves.refusals(self.roster, moves.steps_for(self.roster, moves.MOVE.read(move), {}))

    def move(self, move: str, *, days: int = 1, camp: Any = None, others: bool = False) -> None:
        """The whole party takes a "round", a "turn", a "rest", or a "day" `days` times.

        `camp` gives the days' conditions by rule set, and is remembered. If anyone `cannot` take
        part it is refused, unless the `others` are to go on without them.
        """
        move = moves.MOVE.read(move)
        days = moves.DAYS.read(days) if move == "day" else 0
        camp = self.camp | moves.read_camp(camp or {})
        steps = moves.steps_for(self.roster, move, camp)
        # Every rule set lets a round begin, so the commonest move need not be tried out first.
        refused = [] if move == "round" else moves.refusals(self.roster, steps)
        if refused and not others:
            raise RefusedError(" ".join([f"{member.name}: {why}" for member, why in refused]))
        steps = [step for step in steps if step.member not in [member.id for member, _ in refused]]
        if not steps:
            raise RefusedError("Nobody here can take part in that.")
        self._start(Task(moves.days_title(days) if days else moves.TITLES[move], steps, days))
        self.camp = camp

    def answer(self, value: Any) -> None:
        """Answer the task's question with a face, "pass", "fail" or a choice."""
        task = self._waiting()
        answers = task.answers
        task.answer(value)
        try:
            self._advance(task)
        except WoundError:
            task.answers = answers
            raise

    def take_back(self) -> None:
        """Withdraw the last real die or answer of the action in hand."""
        task = self._waiting()
        if not (task.real_dice and task.answers):
            raise RefusedError("There is no answer to take back.")
        task.answers = task.answers[:-1]
        self._advance(task)

    def carry_on(self, *, phone_dice: bool = False) -> None:
        """Go on after an alert or a slice of a skip. `phone_dice` rolls all the dice left."""
        task = self._waiting()
        task.real_dice = task.real_dice and not phone_dice
        if task.paused:
            task.alerts = []
        self._advance(task)

    def stop_here(self) -> None:
        """End a skip at its alert, keeping the days that have passed."""
        task = self._waiting()
        if not task.paused:
            raise RefusedError("A skip can stop only at the end of a day.")
        task.days = task.days_done
        task.title = moves.days_title(task.days)
        self._advance(task)

    def cancel(self) -> None:
        """Drop the task, with no effect."""
        self.task = None

    def undo(self) -> None:
        """Reverse the last event, whole."""
        self._travel(self.history.undo, "Undone")

    def redo(self) -> None:
        """Repeat the event last undone, with the same dice."""
        self._travel(self.history.redo, "Redone")

    # Saving

    def dump(self) -> Values:
        """The party as plain JSON, without its log or history."""
        saved = {"id": self.id, "name": self.name, "switches": self.roster.switches}
        return saved | {"members": [member.dump() for member in self.members]}

    @classmethod
    def restore(cls, saved: Any, more: Sequence[str] = ()) -> "Party":
        """A party from its `dump`, with any `camp` and `log`. It may have `more` names too."""
        faults = Faults(saved, ["id", "name", "switches", "members", "camp", "log"] + list(more))
        id_, roster = faults.field(ID), read_roster(faults)
        camp = faults.attempt("camp", moves.read_camp, saved.get("camp", {}))
        log = faults.each("log", "log entry", Entry.restore)
        faults.finish()
        assert roster
        party = cls()
        party.id, party.roster, party.camp, party.log = id_, roster, camp, log
        return party

    def _start_one(self, step: Step, answers: Sequence[list[Any]] = ()) -> None:
        member = self.member(step.member)
        call = step.call(member.character)
        step.action, step.arguments = call.action.name, call.arguments()
        task = Task(f"{member.name}: {call.action.label}", [step], edit=step.way == EDIT)
        task.answers = list(answers)
        self._start(task)

    def _start(self, task: Task) -> None:
        self._must_be_idle()
        task.real_dice = self.real_dice
        self._advance(task)

    def _advance(self, task: Task) -> None:
        task.advance(self.roster, self.dice, self.pace if task.days else _ALL_STEPS)
        if not task.finished:
            self.task = task
            return
        self.task = None
        changed = [
            self.member(id_).with_character(who)
            for id_, who in task.characters.items()
            if repr(who) != repr(self.member(id_).character)
        ]
        entry = Entry(task.title, task.summaries(self.roster), edit=task.edit)
        self._commit(entry, self.roster.replacing(changed))
        result = task.result
        if result and result.answers and len(task.steps) == 1 and not task.days:
            self.last = (task.step, result.call.who.dump(), result.answers)

    def _edited(
        self,
        title: str,
        members: Sequence[Member],
        member: Member | None = None,
        changes: Sequence[str] = (),
    ) -> None:
        report = Report(" ".join(changes) or "No change.", [], [])
        reports = [MemberReport(member.id, member.name, report)] if member else []
        self._commit(Entry(title, reports, edit=True), self.roster.with_members(members))

    def _commit(self, entry: Entry, roster: Roster) -> None:
        self._must_be_idle()
        self.history.record(entry.title, self.roster, roster)
        self.roster, self.last = roster, None
        self.log.append(entry)

    def _travel(self, move: Callable[[Roster], tuple[str, Roster]], verb: str) -> None:
        self._must_be_idle()
        title, self.roster = move(self.roster)
        self.last = None
        self.log.append(Entry(f"{verb}: {title}", []))

    def _must_be_idle(self) -> None:
        if self.task:
            raise RefusedError(f"Finish or cancel “{self.task.title}” first.")

    def _waiting(self) -> Task:
        if self.task is None:
            raise RefusedError("Nothing is waiting for an answer.")
        if self.task.stale:
            raise RefusedError("The rule has changed since this began. Cancel it and start again.")
        return self.task


def unused_name(name: str, taken: Sequence[str]) -> str:
    """`Goblin 2`, or the next number that is free."""
    stem, _, last = name.rpartition(" ")
    stem = stem if stem and last.isdigit() else name
    count = 2
    while f"{stem[: LONGEST_NAME - 4]} {count}" in taken:
        count += 1
    return f"{stem[: LONGEST_NAME - 4]} {count}"
