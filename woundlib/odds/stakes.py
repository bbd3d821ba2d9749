"""The odds at the moment of choice: a line for each thing at stake."""

from woundlib.core.character import Character, read_character
from woundlib.core.compat import Any, Generator, Iterator, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.result import Call
from woundlib.core.text import listed, quoted
from woundlib.odds.chance import Chance
from woundlib.odds.distribution import Distribution, Outcome, only
from woundlib.odds.fates import NO_WOUND
from woundlib.odds.line import OddsLine, harm
from woundlib.odds.loops import repeat
from woundlib.odds.risks import policy_for, risks_of
from woundlib.odds.transition import Transition
from woundlib.odds.work import BUDGET, Work


class Stake:
    """An `OddsLine`, worked out. `lead`, `also` and `cases` are lists of (label, chance)."""

    def __init__(self, line: OddsLine, distribution: Distribution, assumed: list[str]) -> None:
        shares = distribution.shares(line.cases, line.sort)
        self.title = line.title
        self.cases = [(case, shares[case]) for case in line.cases]
        self.also = [(label, distribution.chance(test)) for label, test in line.also]
        lead = [(label, self[label]) for label in line.lead]
        # A chance of 0% is left out, unless it is the outcome that the player hopes for.
        self.lead = [pair for pair in lead if pair[1] or pair[0] == line.hope] or lead[:1]
        self.notes = ([line.note] if line.note else []) + assumed

    def to_json(self) -> Values:
        """The stake as plain JSON."""
        chances = {label: chance.to_json() for label, chance in self.also + self.cases}
        return {"title": self.title, "line": str(self), "chances": chances, "assumed": self.notes}

    def __getitem__(self, label: str) -> Chance:
        for known, chance in self.also + self.cases:
            if known == label:
                return chance
        labels = listed([quoted(known) for known, _ in self.also + self.cases], "or")
        raise InputError(f"label: {quoted(label)} is not at stake; use {labels}.")

    def __str__(self) -> str:
        return f"{self.title}: " + ", ".join([f"{label} {chance}" for label, chance in self.lead])


class StakeList(list):  # type: ignore[type-arg]  # MicroPython cannot subscript `list`
    """A list of `Stake`."""

    def to_json(self) -> list[Values]:
        """The stakes as plain JSON."""
        return [stake.to_json() for stake in self]


class Stakes(Work):
    """Works out each `OddsLine`, and puts its `Stake` in `found`."""

    def __init__(self, lines: Sequence[OddsLine], *, budget: int = BUDGET) -> None:
        super().__init__(budget)
        self._lines = lines
        self.found: list[Stake] = []

    def _work(self) -> Iterator[None]:
        for position, line in enumerate(self._lines):
            self.progress = 100 * position // len(self._lines)
            stake = yield from self._weigh(line)
            if not dict(stake.cases).get(NO_WOUND, Chance(0, 1)).certain():
                self.found.append(stake)

    def _weigh(self, line: OddsLine) -> Generator[None, None, Stake]:
        again = line.again

        def going(outcome: Outcome) -> bool:
            return bool(again and not outcome.character.dead and again(outcome.character))

        def merge_key(outcome: Outcome) -> str:
            if again and going(outcome):
                return repr([line.merge_key(outcome.character), outcome.seen])
            return line.sort(outcome) + "".join(["+" if t(outcome) else "-" for _, t in line.also])

        policy = policy_for(line.call)
        transition = Transition(
            line.call,
            self.budget,
            policy,
            merge_key=merge_key,
            ignoring=line.ignoring,
        )
        distribution = yield from transition.after(only(line.call.who, line.watch))
        if again:
            distribution = yield from repeat(transition, distribution, going)
        return Stake(line, distribution, policy.assumed)


def lines_in(call: Call) -> Sequence[OddsLine]:
    """What is at stake in a call. A rule set that does not say gets the call's fates."""
    declared = risks_of(call.who.rules).lines
    if declared is None:
        return [harm("Odds", call)]
    return declared[call.action.name](call) if call.action.name in declared else ()


def stakes(who: Character, action: str, *, budget: int = BUDGET, **arguments: Any) -> StakeList:
    """The lines that the site shows before an action is taken."""
    call = Call(read_character(who), who.rules.action(action), arguments)
    return StakeList(Stakes(lines_in(call), budget=budget).finish().found)
