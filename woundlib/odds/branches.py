"""Answers a procedure's questions in every possible way, one run at a time."""

from woundlib.core.ask import NO_ROW_LEFT, Ask
from woundlib.core.compat import Any, Sequence
from woundlib.core.dice import Dice
from woundlib.core.errors import RefusedError
from woundlib.core.question import PASS
from woundlib.core.saves import face_for
from woundlib.core.table import Table
from woundlib.odds.distribution import Outcome
from woundlib.odds.policy import Policy
from woundlib.odds.pools import Pool
from woundlib.odds.watch import Watch, row_mark

_D20 = 20


class Uncounted(Exception):  # noqa: N818 - control flow, and no error
    """Stops a run at a new pool, so that the pool can be counted in slices before it is rerun."""

    def __init__(self, pool: Pool) -> None:
        super().__init__()
        self.pool = pool


class Branches(Ask):
    """Each run repeats the last one's dice, and changes the latest that has a result untried.

    `seen` collects the watched events and rows. The dice and choices named in `ignoring` have no
    bearing on the question, so one result stands for all of theirs.
    """

    def __init__(self, policy: Policy, ignoring: Sequence[str]) -> None:
        self._policy = policy
        self._watch = Watch()
        self._ignoring = ignoring
        self._pools: dict[str, Pool] = {}
        self._rows: dict[Table, dict[str, list[tuple[Any, int]]]] = {}
        # For each question on the way: [(answer, weight) pairs, their total, which one is taken].
        self._forks: list[list[Any]] = []
        self._depth = 0
        self.seen: tuple[str, ...] = ()

    def rewind(self, start: Outcome) -> None:
        """Get ready for a run from an outcome."""
        self._depth = 0
        self.seen = start.seen
        self._watch = start.watch

    def weight(self) -> tuple[int, int]:
        """The chance of the run just made, as ways and a total."""
        ways = total = 1
        for weighted, of, taken in self._forks:
            ways *= weighted[taken][1]
            total *= of
        return ways, total

    def turn(self) -> bool:
        """Move on to the next branch, or return False when there is none."""
        forks = self._forks
        while forks:
            fork = forks[-1]
            fork[2] += 1
            if fork[2] < len(fork[0]):
                return True
            forks.pop()
        return False

    def was_asked(self) -> bool:
        """Whether this run has rolled anything yet."""
        return self._depth > 0

    def abandon(self) -> None:
        """Give up the branches not yet tried."""
        self._forks = []

    def guess_runs(self, runs: int) -> int:
        """How many runs there are in all, if the branches to come are like these first `runs`."""
        passed, branches = 0, 1
        for weighted, _, taken in self._forks:
            passed, branches = passed * len(weighted) + taken, branches * len(weighted)
        return runs * branches // (passed + 1)

    def suppose(self, name: str, answer: Any) -> None:
        """Answer a choice in advance, for a procedure that knows the answer from its own dice."""
        self._policy.given[name] = answer

    def die(self, name: str, sides: int, about: str = "", **facts: Any) -> int:
        if self._depth == len(self._forks):
            self._fork(name, [(face, 1) for face in range(1, sides + 1)], sides)
        face: int = self._follow()
        return face

    def row(
        self, name: str, table: Table, sides: Any = 0, skip: Sequence[Any] = (), modifier: int = 0
    ) -> Any:
        if self._depth == len(self._forks):
            # Rolling again until some row comes up is the same as a die without the other faces.
            weighted = [pair for pair in self._ways(table, sides, modifier) if pair[0] not in skip]
            if not weighted:
                raise RefusedError(NO_ROW_LEFT)
            self._fork(name, weighted, sum([ways for _, ways in weighted]))
        key = self._follow()
        if self._watch.tables:
            self.mark(table, key)
        return key

    def check(
        self,
        name: str,
        needed: int,
        *,
        sides: int = _D20,
        times: int = 1,
        high: bool = False,
        about: str = "",
        **facts: Any,
    ) -> bool:
        if self._depth == len(self._forks):
            passes = max(0, min(sides + 1 - needed if high else needed, sides)) ** times
            self._fork(name, [(True, passes), (False, sides**times - passes)], sides**times)
        passed: bool = self._follow()
        return passed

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
        if self._depth == len(self._forks):
            needed = max(0, min(needed, _D20))
            faces = [only] if only else range(needed + 1, _D20 + 1)
            weighted = [(0, needed**times)]
            weighted += [(n, n**times - (n - 1) ** times) for n in faces if needed < n <= _D20]
            weighted.append((-1, _D20**times - sum([weight for _, weight in weighted])))
            self._fork(name, weighted, _D20**times)
        face: int = self._follow()
        return face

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
        if self._depth == len(self._forks):
            key = repr([dice.formula or dice.terms, dice.modifier, dice.digits, drop, times, watch])
            if key not in self._pools:
                self._pools[key] = Pool(dice, drop, times, watch)
            pool = self._pools[key]
            if not pool.ways:
                raise Uncounted(pool)
            self._fork(name, pool.held(*within) if within else pool.ways, pool.total)
        thrown: tuple[int, int] = self._follow()
        return thrown

    def choice(self, name: str, options: Sequence[Any] | None = None, label: str = "") -> Any:
        return self._policy.answer(name, options, matters=name not in self._ignoring)

    def verdict(self, name: str, label: str) -> bool:
        self.tell("save")
        given = self._policy.given[name]
        if given is not None:
            return bool(given == PASS)
        return self.check(name, face_for(self._policy.save_chance()), high=True)

    def tell(self, kind: str, **facts: Any) -> None:
        if kind in self._watch.kinds:
            self._note(kind)

    so = tell

    def mark(self, table: Table, key: Any) -> None:
        if table.key in self._watch.tables:
            self._note(row_mark(table.key, key))

    def _ways(self, table: Table, sides: Any, modifier: int) -> list[tuple[Any, int]]:
        known = self._rows.setdefault(table, {})
        key = f"{sides} {modifier}"
        if key not in known:
            known[key] = [pair for pair in table.ways(sides, modifier) if pair[1]]
        return known[key]

    def _note(self, what: str) -> None:
        if what not in self.seen:
            self.seen = tuple(sorted(self.seen + (what,)))

    def _fork(self, name: str, weighted: Sequence[tuple[Any, int]], total: int) -> None:
        possible = [pair for pair in weighted if pair[1]]
        if len(possible) == 1 or name in self._ignoring:
            possible, total = [(possible[0][0], 1)], 1
        self._forks.append([possible, total, 0])

    def _follow(self) -> Any:
        fork = self._forks[self._depth]
        self._depth += 1
        return fork[0][fork[2]][0]
