"""Running an action on a character, and the result of doing so."""

from woundlib.core.account import Account
from woundlib.core.ask import Ask
from woundlib.core.character import Character, Died
from woundlib.core.compat import Any, Callable, Sequence, Values, unshared
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.events import Roll
from woundlib.core.fields import Option, dump_fields, read_fields
from woundlib.core.question import Question
from woundlib.core.recorder import Recorder, Unanswered
from woundlib.core.ruleset import Action, Roller
from woundlib.core.sources import Replay, Spare, first_of, rolling
from woundlib.core.text import listed


class Call:
    """An action about to be taken by a character, with its arguments checked.

    Among the arguments may be answers to the rule set's choices, given in advance.
    """

    # For a roller on a sample: the character before it was set up, and the inputs that did so.
    staging: tuple[Character, Values] | None = None

    def __init__(self, who: Character, action: Action, given: Any) -> None:
        if who.dead and not action.for_the_dead:
            raise RefusedError("The dead take no action.")
        self.who = who
        self.action = action
        self.fields, passed = action.fields_beside(who.rules.choices)
        self.values = read_fields(self.fields, given)
        self._keywords = {field.attribute: self.values[field.name] for field in passed}

    def __reduce__(self) -> tuple[Any, ...]:
        # An action's procedure and fields are its rule set's, and are looked up again by name.
        action, rules = self.action, self.who.rules
        is_declared = action in rules.actions or action in rules.rollers
        known_as = (action.name, isinstance(action, Roller)) if is_declared else action
        return _unpickled, (self.who, known_as, self.arguments()), {"staging": self.staging}

    def arguments(self) -> Values:
        """The arguments as plain JSON, leaving out those at their default."""
        return dump_fields(self.fields, self.values)

    def apply(self, who: Character, ask: Ask) -> None:
        """Run the procedure on `who` itself, to its end or to a death."""
        try:
            self.action.procedure(who, ask, **self._keywords)
        except Died:
            pass

    def ask(self, source: Callable[[Question], Any], *, in_place: bool = False) -> "Result":
        """Run as far as `source` can answer, on a copy of the character unless `in_place`."""
        recorder = Recorder(self.who.rules.choices, self.values, source)
        after = self.who if in_place else self.who.copy()
        try:
            self.apply(after, recorder)
        except Unanswered:
            after = self.who
        return Result(self, after, recorder)

    def run(
        self,
        dice: Callable[[int], int] | None,
        answers: Sequence[Sequence[Any]] = (),
        spare: Sequence[Sequence[Any]] = (),
    ) -> "Result":
        """Replay `answers`, and carry on with any `spare` that fits and then with `dice`."""
        replay, spares = Replay(answers), Spare(spare)
        result = self.ask(first_of(replay, spares, rolling(dice)))
        replay.finish()
        result.dice, result.spare = dice, spares.left if result.question else []
        return result


def _unpickled(who: Character, action: Any, arguments: Values) -> Call:
    if not isinstance(action, Action):
        name, is_roller = action
        action = who.rules.roller(name) if is_roller else who.rules.action(name)
    return Call(who, action, arguments)


class Result(Account):
    """What an action came to. `str(result)` tells it in full.

    While `question` is set the action is not finished, and `character` is still unchanged.
    """

    dice: Callable[[int], int] | None = None
    spare: Sequence[Sequence[Any]] = ()

    def __init__(self, call: Call, character: Character, recorder: Recorder) -> None:
        super().__init__(character.rules, recorder.events, recorder.marks, died=character.dead)
        self.call = call
        self.character = character
        self.question = recorder.question
        self.answers = recorder.answers
        self.assumed = recorder.assumed
        if call.action.name == "hit" and character.rules.tables and not self.marks:
            were, now = [[wound.key() for wound in it.wounds] for it in (call.who, character)]
            self.only_costs_hp = character.hp < call.who.hp and were == now

    def _identity(self) -> list[Any]:
        return [self.call.who, self.call.action.name, self.call.arguments(), self.answers]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self.call.who.key() + repr(self.answers))

    def __repr__(self) -> str:
        state = f"waits for {self.question.name}" if self.question else repr(self.headline())
        return f"<Result of {self.call.who.rules.key} {self.call.action.name}: {state}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return self.call.run, (None, self.answers), {"dice": self.dice, "spare": self.spare}

    def rolls(self) -> list[Roll]:
        """Every throw, in order."""
        return [event for event in self.events if isinstance(event, Roll)]

    def quiet_words(self) -> str:
        # A clock can run down with nothing to tell.
        is_a_wait = self.call.action.name in self.character.rules.moves.values()
        return (
            "Time passes."
            if is_a_wait and self.character != self.call.who
            else super().quiet_words()
        )

    def prompt(self) -> tuple[str, str]:
        """The waiting question's title, and a line about it."""
        return self._rules.wording.prompt(self._waiting())

    def answer(self, value: Any) -> "Result":
        """Answer the waiting question, and go on to the next or to the end."""
        question = self._waiting()
        answer = [question.name, question.sides, question.read(value)]
        return self.call.run(self.dice, self.answers + [answer], self.spare)

    def replaceable(self) -> list[Roll]:
        """The rolls that the GM may replace."""
        return [roll for roll in self.rolls() if roll.table and roll.table.replaceable]

    def replace(self, roll: Roll, row: Any = None) -> "Result":
        """The same action with a table roll put on another `row`, or rolled again.

        The dice that came after it are kept wherever the rule still asks for them.
        """
        if not (roll in self.rolls() and roll.table):
            raise InputError("roll: expected one of this result's rolls on a table.")
        before = self.answers[: roll.start]
        after = self.answers[roll.start + len(roll.faces) :]
        if row is None:
            return self.call.run(self.dice, before, [a for a in after if a[0] != roll.name])
        table, (sides, modifier) = roll.table, roll.rolled_with
        wanted, dice = table[Option(table.title, table.keys).read(row)], table.rolled_on(sides)
        for total in dice.possible():
            if table.landing(total + modifier) is wanted:
                faces = [[roll.name, size, face] for size, face in dice.faces_for(total)]
                return self.call.run(self.dice, before + faces, after)
        raise RefusedError(f"{roll.dice} cannot land on {wanted.name}.")

    def finished(self) -> "Result":
        """This result, or an InputError that names the die or answer still needed."""
        question = self.question
        if question is None:
            return self
        if question.field is None:
            raise InputError(f"die {question.name}: a face of a d{question.sides} is missing.")
        options = question.field.options if isinstance(question.field, Option) else ()
        advice = f"; use {listed(options, 'or')}" if options else ""
        raise InputError(f"{question.field.title()}: an answer is needed{advice}.")

    def to_json(self) -> Values:
        """The result as plain JSON."""
        return {
            "rules": self.character.rules.key,
            "action": self.call.action.name,
            "headline": self.headline(),
            "details": self.details(),
            "lines": [str(line) for line in self.lines()],
            "events": unshared([event.to_json() for event in self.events]),
            "sheet": self.character.sheet(),
        }

    def __str__(self) -> str:
        lines = [str(line) for line in self.lines()]
        if self.question:
            return "\n".join(lines + [": ".join([part for part in self.prompt() if part])])
        headline = self.headline()
        said = self.headlines() + [headline]
        return "\n".join([headline] + self.details() + [line for line in lines if line not in said])

    def _waiting(self) -> Question:
        if self.question is None:
            raise RefusedError("No question is waiting.")
        return self.question
