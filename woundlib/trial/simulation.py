"""A trial: many runs of a lineup as it stands, and then as many under each of some other rules."""

from woundlib.core.character import Character
from woundlib.core.compat import Any, Generator, Iterator, Sequence, Values
from woundlib.core.errors import RefusedError
from woundlib.core.reading import named, of_kind, read_seed
from woundlib.core.ruleset import RuleSet
from woundlib.odds.work import Work, read_count
from woundlib.rules import rule_set
from woundlib.trial import words
from woundlib.trial.combatant import Combatant
from woundlib.trial.fight import Fight
from woundlib.trial.lineup import NIGHTS, Lineup
from woundlib.trial.rolls import seeded_draws
from woundlib.trial.tally import Tally

RUNS = 10_000
MOST_RUNS = 1_000_000
# Some minutes of work on CPython, for each choice of rules.
BUDGET = 50_000_000
# Weeks of healing cost far more than a fight, so they are played for only this many runs.
FOLLOWED = 101
_FOLLOWED_EARLY = 3
_RUNS_BEFORE_GUESSING = 5
_NO_LIMIT = 1 << 60


class Trial(Work):
    """`tallies` has one for the party as it stands, and one for each rule set in `compare`.

    They fill as the work is advanced. `budget` limits the work on each, in runs of a rule.
    """

    def __init__(
        self,
        lineup: Lineup,
        *,
        runs: int = RUNS,
        seed: Any = 0,
        compare: Sequence[Any] = (),
        budget: int = BUDGET,
    ) -> None:
        super().__init__(_NO_LIMIT)
        self.lineup = lineup
        self.runs = read_count("runs", runs, MOST_RUNS)
        self.seed = named("seed", read_seed, seed)
        self._most_work = budget
        self._others: list[RuleSet] = []
        self._parties: list[list[Combatant]] = []
        self.tallies = [self._tally(words.rule_names(lineup))]
        self.compare_with(compare)

    def compare_with(self, others: Sequence[Any]) -> None:
        """Add rules to play it under, even after the work has begun."""
        for given in of_kind("compare", others, (list, tuple), "a list of rule sets"):
            rules = named("compare", rule_set, given)
            is_played = all(fighter.who.rules == rules for fighter in self.lineup.party)
            if not (is_played or rules in self._others):
                self._others.append(rules)
                self.tallies.append(self._tally(rules.name))
        if self.done:
            self.done, self._steps = False, self._work()

    def _tally(self, label: str) -> Tally:
        return Tally(label, [fighter.name for fighter in self.lineup.party], self.lineup.fights)

    def __str__(self) -> str:
        assumed = ["", "Assumed:"] + [f"- {line}" for line in self.assumed()]
        return "\n".join(words.figures(self.tallies) + assumed)

    def assumed(self) -> list[str]:
        """What the figures so far rest on, a sentence or two each."""
        return words.assumed(self.lineup, self._parties, FOLLOWED)

    def to_json(self) -> Values:
        """The answer as plain JSON."""
        compared = [tally.to_json() for tally in self.tallies[1:]]
        more = {"seed": self.seed, "compared": compared, "assumed": self.assumed()}
        return self.tallies[0].to_json() | more

    def _work(self) -> Iterator[None]:
        while len(self._parties) < len(self.tallies):
            done = len(self._parties)
            tally = self.tallies[done]
            lineup = self.lineup.under(self._others[done - 1]) if done else self.lineup
            for _ in self._play(lineup, tally):
                played = done * self.runs + tally.runs
                self.progress = min(99, 100 * played // (self.runs * len(self.tallies)))
                yield

    def _play(self, lineup: Lineup, tally: Tally) -> Iterator[None]:
        draw, budget = seeded_draws(self.seed), self.budget
        party = [Combatant(fighter, draw, budget) for fighter in lineup.party]
        self._parties.append(party)
        fight, spent = Fight(lineup, party, budget), budget.spent
        waiting: list[list[tuple[Combatant, Character]]] = []
        for run in range(1, self.runs + 1):
            by_fight, wipe = yield from _run(lineup, party, fight)
            laid_up = [member for member in party if member.is_laid_up(member.who)]
            tally.add(by_fight, wipe=wipe, laid_up=bool(laid_up))
            if laid_up and tally.any_laid_up <= FOLLOWED:
                waiting.append([(member, member.who.copy()) for member in laid_up])
            if run == _RUNS_BEFORE_GUESSING:
                self._refuse_the_endless((budget.spent - spent) * self.runs // run)
            # A few are followed early, so that the first figures have a time to heal.
            if waiting and run > _RUNS_BEFORE_GUESSING and len(tally.days) < _FOLLOWED_EARLY:
                yield from self._heal(waiting.pop(), tally)
        for patients in waiting:
            yield from self._heal(patients, tally)

    def _heal(self, patients: list[tuple[Combatant, Character]], tally: Tally) -> Iterator[None]:
        longest = 0
        for member, who in patients:
            for days in member.days_to_heal(who):
                longest = max(longest, days)
                if self.budget.spend(0):
                    yield
        tally.days.append(longest)

    def _refuse_the_endless(self, work: int) -> None:
        if work > self._most_work:
            raise RefusedError("This trial would take too long. Try fewer fights, rounds or foes.")


def _run(
    lineup: Lineup, party: Sequence[Combatant], fight: Fight
) -> Generator[None, None, tuple[list[list[str]], bool]]:
    """Everyone's fate after each fight, and whether the last was a wipe."""
    rest = ["rest"] if lineup.rest == "short" else ["day"] * NIGHTS[lineup.rest]
    by_fight: list[list[str]] = []
    wipe = False
    for member in party:
        member.reset()
    while len(by_fight) < lineup.fights and not wipe:
        for move in rest if by_fight else ():
            for member in party:
                member.rest(move)
        wipe = yield from fight.play()
        for member in party:
            member.settle()
        by_fight.append([member.fate() for member in party])
    return by_fight, wipe
