"""A party in play: actions, moves and edits, each taken to its end one question at a time."""

from woundlib.core.card import Caution
from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.dice import FairDice
from woundlib.core.errors import RefusedError, WoundError
from woundlib.core.reading import named, of_kind
from woundlib.core.result import Result
from woundlib.core.ruleset import Roller
from woundlib.core.text import counted
from woundlib.party import moves, turns
from woundlib.party.blow import HEAL, HIT, TEMPORARY, read_amount
from woundlib.party.bookkeeping import Bookkeeping
from woundlib.party.catalogue import PARTS, Catalogue
from woundlib.party.checks import ID, function, list_of, typed
from woundlib.party.chronicle import history_changes
from woundlib.party.faults import Faults
from woundlib.party.fight import BY, EACH_ROUND
from woundlib.party.history_line import CAUSE
from woundlib.party.log import Entry
from woundlib.party.member import TEMP_HP, Member
from woundlib.party.member_action import ACTION, EDIT, ROLLER, THROW, MemberAction
from woundlib.party.migration import first_versions
from woundlib.party.names import told_apart
from woundlib.party.roster import EXTRAS, Roster, read_roster
from woundlib.party.targets import blow_task
from woundlib.party.task import Task
from woundlib.party.task_outcome import INITIATIVE_SET, outcome
from woundlib.party.throws import THROW_ONE, throw_arguments
from woundlib.party.versions import Versions

_ALL_STEPS = 1 << 20


class Party(Bookkeeping):
    """Characters under any rule sets, side by side.

    An action, a move or an edit may stop at a question. It is then `party.task` until `answer`
    finishes it or `cancel` drops it, and nothing else can happen. With `real_dice`, every die is
    a question. With `pace`, a long skip takes only that many steps in a call, and `carry_on`
    takes more.
    """

    def __init__(
        self, name: str = "Our party", *, dice: Callable[[int], int] | None = None
    ) -> None:
        super().__init__(name, FairDice() if dice is None else function("dice", dice))
        self.camp: Values = {}
        self.real_dice = False
        self.pace = _ALL_STEPS
        # For a shelf: the [number, size] of each older page of the log, and the latest save's text.
        self.pages: list[list[int]] = []
        self.last_save: str | None = None

    # The GM's last word

    def edit(self, id_: str, edit: str, **arguments: Any) -> None:
        """Make one of the GM's edits to a member's wounds, conditions or life."""
        self._start_one(MemberAction(id_, edit, arguments, EDIT))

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
        named("position", typed, position, int)
        result = self.last_result()
        rolls = result.replaceable() if result else []
        if not (result and self.last and 0 <= position < len(rolls)):
            raise RefusedError("The last event has no such roll to replace.")
        result.dice = None if self.real_dice else self.dice
        redone, step = result.replace(rolls[position], row), self.last[0]
        title = f"{self.member(step.member).name}: {rolls[position].name} replaced"
        task = Task(title, [step], edit=True)
        task.characters[step.member] = result.call.who
        task.retracted = len(history_changes(result.call.who, result.character))
        history = self.member(step.member).history
        task.cause = history[-1].cause if task.retracted and history else ""
        task.answers, task.spare = redone.answers, list(redone.spare)
        self._start(task)

    # Play

    def act(self, id_: str, action: str, **arguments: Any) -> None:
        """One member takes an action: `party.act(brin.id, "hit", damage=5)`."""
        member, step = self.member(id_), MemberAction(id_, action, arguments)
        if not (member.temp_hp and step.find(member.character.rules).name == HIT):
            self._start_one(step)
            return
        call = step.call(member.character)
        given = call.arguments()
        damage = given.pop("damage") if "damage" in given else None
        if damage is None:
            damage = given.pop(call.action.blow.get("dice", ""), None)
        self.hit(id_, damage, **given)

    def hit(
        self, targets: Any, damage: Any, *, halved: Any = (), cause: str = "", **arguments: Any
    ) -> None:
        """One blow of `7`, `"7+3"` or `"2d6+1"`, to an id or to a list of them in turn.

        Those in `halved` take half. Temporary HP is spent first, and the rules see what is left.
        Each of the `arguments` goes to the targets whose rules know it.
        """
        members, halved = self._targets("targets", targets), self._targets("halved", halved)
        task = blow_task(HIT, self.roster, members, damage, halved, arguments)
        task.cause = CAUSE.read(cause)
        self._start(task)

    def heal(self, targets: Any, hp: Any, **arguments: Any) -> None:
        """Give back the same HP, typed or rolled, to an id or to a list of them."""
        members = self._targets("targets", targets)
        self._start(blow_task(HEAL, self.roster, members, hp, (), arguments))

    def give_temp_hp(self, id_: str, hp: Any) -> None:
        """Put temporary HP, typed or rolled, in the place of any that a member has."""
        member = self.member(id_)
        arguments = throw_arguments(TEMP_HP, read_amount(TEMPORARY, hp))
        step = MemberAction(id_, THROW_ONE.name, arguments, THROW)
        self._start(Task(f"{member.name}: Temporary HP", [step]))

    def _targets(self, name: str, ids: Any) -> list[Member]:
        ids = [ids] if isinstance(ids, str) else list_of(name, ids, str, "members' ids")
        return [self.member(id_) for at, id_ in enumerate(ids) if id_ not in ids[:at]]

    def apply(self, id_: str, result: Result) -> None:
        """Keep a result that was rolled elsewhere on a member as they now stand."""
        call = of_kind("result", result, Result, "a Result").finished().call
        member = self.member(id_)
        if not _same(call.who, member.character):
            raise RefusedError(f"{member.name} has changed since that roll. Roll again.")
        if member.temp_hp and call.action.name == HIT:
            why = "has temporary HP, which that roll did not spend"
            raise RefusedError(f"{member.name} {why}. Use Take damage in the party tracker.")
        way = ROLLER if isinstance(call.action, Roller) else ACTION
        self._start_one(MemberAction(id_, call.action.name, call.arguments(), way), result.answers)

    def cannot(self, move: str) -> list[tuple[Member, str]]:
        """Who could not take part in a "round", "turn", "rest" or "day", and why."""
        return moves.refusals(self.roster, moves.steps_for(self.roster, moves.MOVE.read(move), {}))

    def cautions(self) -> list[tuple[Member, Caution]]:
        """What will go wrong, or stay wrong, if days pass under the remembered conditions."""
        return moves.cautions(self.roster, self.camp)

    def move(self, move: str, *, days: int = 1, camp: Any = None, others: bool = False) -> None:
        """The whole party takes a "round", a "turn", a "rest", or a "day" `days` times.

        `camp` gives the days' conditions by rule set, and is remembered. If anyone `cannot` take
        part it is refused, unless the `others` are to go on without them.
        """
        move = moves.MOVE.read(move)
        days = moves.DAYS.read(days) if move == "day" else 0
        camp = self.camp | named(
            "camp", moves.read_camp, {} if camp is None else camp, self.catalogue
        )
        steps = moves.steps_for(self.roster, move, camp)
        # Every rule set lets a round begin, so the commonest move need not be tried out first.
        refused = [] if move == "round" else moves.refusals(self.roster, steps)
        if refused and not others:
            raise RefusedError(" ".join([f"{member.name}: {why}" for member, why in refused]))
        steps = [step for step in steps if step.member not in [member.id for member, _ in refused]]
        if not steps:
            raise RefusedError("Nobody here can take part in that.")
        steps += turns.round_throws(self.roster) if move == "round" else []
        task = Task(moves.days_title(days) if days else moves.TITLES[move], steps, days)
        task.move = move
        for member, why in refused:
            task.leave_out(member, why)
        self._start(task)
        self.camp = camp

    # Turns

    def set_initiative(self, scores: Values, *, by: Any = None, each_round: Any = None) -> None:
        """Set scores by member's id: a number, a bonus such as "+2", dice, or None for none.

        Turns are taken `by` "one", "group" or "side", and those who share a turn share a score.
        With `each_round`, every new round rolls again. Both are remembered from fight to fight.
        """
        for id_ in of_kind("scores", scores, dict, "ids and numbers"):
            self.member(id_)
        by = self.fight.by if by is None else BY.read(by)
        again = self.fight.each_round if each_round is None else EACH_ROUND.read(each_round)
        fight, throws = turns.arranged(self.roster, scores, by, each_round=again)
        if throws:
            task = Task("Initiative", throws)
            task.fight = fight
            self._start(task)
        elif fight != self.fight:
            self._settle(Entry(INITIATIVE_SET, []), self.roster.but(fight=fight))

    def roll_initiative(self) -> None:
        """Roll for all who can act, with the dice that each last rolled."""
        throws = turns.new_throws(self.roster)
        if not throws:
            raise RefusedError("Nobody here can act.")
        self._start(Task("Initiative", throws))

    def next_turn(self) -> None:
        """Pass the turn to the highest who has yet to act. After the last, it is the next round."""
        fight = self.fight.passed(self.members)
        if fight.turn:
            self._pass_turn(fight)
        else:
            self.move("round")

    def remove(self, id_: str) -> None:
        """Take a member out of the party. If theirs was the last turn, the next round begins."""
        title, rest = f"{self.member(id_).name} removed", turns.without(self.roster, [id_])
        steps = moves.steps_for(rest, "round", {}) if turns.ends_round(self.roster, id_) else []
        if steps:
            task = Task(f"{title}. {moves.TITLES['round']}", steps + turns.round_throws(rest))
            task.move, task.leaving = "round", [id_]
            self._start(task)
        else:
            self._settle(Entry(title, [], edit=True), rest)

    def end_fight(self) -> None:
        """Remove every foe, clear the initiative, and end what lasts only as long as a fight."""
        foes = [member.id for member in self.members if member.foe]
        steps = turns.closing_steps(self.roster)
        if not (foes or steps or self.fight.is_on):
            raise RefusedError("There is no fight to end: no foes, and no initiative.")
        title = "End of the fight" + (f": {counted(len(foes), 'foe')} removed" if foes else "")
        if steps:
            task = Task(title, steps)
            task.fight, task.leaving = self.fight.over(), foes
            self._start(task)
        else:
            rest = turns.without(self.roster, foes)
            self._settle(Entry(title, []), rest.but(fight=self.fight.over()))

    # An event under way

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

    # Saving

    @classmethod
    def restore(cls, saved: Any, more: Sequence[str] = (), *, is_save: bool = False) -> "Party":
        """A party from its `dump`, with any `camp` and `log`. It may have `more` names too."""
        names = ("id", "name", "switches", "members", "camp", "log", "versions") + EXTRAS + PARTS
        faults = Faults(saved, names + tuple(more))
        catalogue = Catalogue.restore(faults, is_save=is_save)
        catalogue.is_reading_a_save = is_save
        id_, roster = faults.field(ID), read_roster(faults, catalogue)
        camp = faults.attempt("camp", catalogue.settings, saved.get("camp", {}), moves.camp_under)
        catalogue.is_reading_a_save = False
        versions = None
        if "versions" in saved:
            versions = faults.attempt("versions", Versions.restore, saved["versions"])
        log = faults.each("log", "log entry", Entry.restore)
        faults.finish()
        assert roster
        if versions is None:
            # Format 1 let two members have one name.
            roster = roster.replacing(told_apart(roster.members))
        party = cls()
        party.id, party.roster, party.camp, party.log = id_, roster, camp, log
        party.catalogue, party.versions = catalogue, versions or first_versions(roster)
        party.versions.label(roster)
        return party

    def _start_one(self, step: MemberAction, answers: Sequence[list[Any]] = ()) -> None:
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
        self._commit(*outcome(task, self.roster))
        result = task.result
        if (
            result
            and result.answers
            and len(task.members()) == 1
            and not (task.days or task.totals)
        ):
            self.last = (task.steps[-1], result.call.who.dump(), result.answers)

    def _turn_to(self, roster: Roster) -> None:
        if self.camp:
            self.camp = moves.carried_camp(self.camp, self.roster, roster)
        super()._turn_to(roster)

    def _waiting(self) -> Task:
        if self.task is None:
            raise RefusedError("Nothing is waiting for an answer.")
        if self.task.stale:
            raise RefusedError("The rule has changed since this began. Cancel it and start again.")
        return self.task


def _same(one: Character, other: Character) -> bool:
    return (one.rules, one.dump(), one.switches) == (other.rules, other.dump(), other.switches)
