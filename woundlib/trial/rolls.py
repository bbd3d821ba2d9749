"""Answers a procedure's questions with seeded dice, and keeps no record of them."""

import hashlib
import struct

from woundlib.core.ask import NO_ROW_LEFT, ONES, TOP_FACE, WATCHED_UP_TO, Ask, passes
from woundlib.core.compat import Any, Callable, Iterator, Sequence
from woundlib.core.dice import DIGIT_SIDES, MOST_DICE, Dice
from woundlib.core.errors import RefusedError
from woundlib.core.question import PASS
from woundlib.core.saves import face_for
from woundlib.core.table import Table
from woundlib.odds.policy import Policy

DRAWS = 1 << 16
_D20 = 20
_TRIES_BEFORE_DOUBT = 20
_MOST_LISTED = 256


def seeded_draws(seed: int) -> Callable[[], int]:
    """A function that gives numbers below `DRAWS`, the same ones on every interpreter."""
    return _draws(seed).__next__


def _draws(seed: int) -> Iterator[int]:
    block = 0
    while True:
        block += 1
        yield from struct.unpack(">16H", hashlib.sha256(f"{seed}:{block}".encode()).digest())


class Rolls(Ask):
    """Rolls every die, and takes the `policy` for each choice. `rolled` says that it was asked."""

    is_heard = False

    def __init__(self, draw: Callable[[], int], policy: Policy) -> None:
        self.policy = policy
        self.rolled = False
        self.draw = draw

    def face(self, sides: int) -> int:
        """One die."""
        self.rolled = True
        # Draws past the last whole multiple of `sides` would favour the low faces.
        draw = self.draw()
        while draw >= DRAWS - DRAWS % sides:
            draw = self.draw()
        return draw % sides + 1

    def throw(self, dice: Dice, drop: int = 0, watch: str = "") -> tuple[int, int]:
        """The total of some dice, and how many of those kept show what `watch` names."""
        sums, seen = [], 0
        for count, sides in dice.terms:
            places = dice.places(sides) if dice.digits else ()
            if places:
                faces = [self._digits(places) for _ in range(abs(count))]
            else:
                faces = [self.face(sides) for _ in range(abs(count))]
            if drop:
                faces = sorted(faces)[: max(0, len(faces) - drop)]
            if watch and count > 0:
                seen += faces.count((sum(places) or 1) if watch == ONES else sides)
            sums.append(-sum(faces) if count < 0 and not dice.formula else sum(faces))
        return (dice.total(sums) if dice.formula else sum(sums) + dice.modifier), seen

    def _digits(self, places: Sequence[int]) -> int:
        return sum([place * self.face(DIGIT_SIDES) for place in places])

    def die(self, name: str, sides: int, about: str = "", **facts: Any) -> int:
        return self.face(sides)

    def row(
        self, name: str, table: Table, sides: Any = 0, skip: Sequence[Any] = (), modifier: int = 0
    ) -> Any:
        dice, tries = sides or table.dice[0], 0
        while True:
            total = self.face(dice) if type(dice) is int else self.throw(table.rolled_on(dice))[0]
            key = table.landing(total + modifier).key
            if key not in skip:
                return key
            tries += 1
            if tries == _TRIES_BEFORE_DOUBT:
                reached = [key for key, ways in table.ways(sides, modifier) if ways]
                if all(key in skip for key in reached):
                    raise RefusedError(NO_ROW_LEFT)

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
        faces = [self.face(sides) for _ in range(times)]
        return passes(min(faces) if high else max(faces), needed, high=high)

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
        face = max([self.face(_D20) for _ in range(times)])
        return 0 if face <= needed else -1 if only and face != only else face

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
        total, seen = self.throw(dice, drop, watch)
        for _ in range(times - 1):
            again = self.throw(dice, drop, watch)
            if again[0] < total:
                total, seen = again
        if within:
            total = max(within[0], min(total, within[1]))
        return total, min(seen, WATCHED_UP_TO[watch])

    def choice(self, name: str, options: Sequence[Any] | None = None, label: str = "") -> Any:
        return self.policy.answer(name, options, matters=True)

    def verdict(self, name: str, label: str) -> bool:
        given = self.policy.given[name]
        if given is not None:
            return bool(given == PASS)
        return self.face(_D20) >= face_for(self.policy.save_chance())

    def suppose(self, name: str, answer: Any) -> None:
        self.policy.given[name] = answer


class Thrower:
    """Throws one roll often. A throw is its total, and how many dice show their top face.

    Every throw of a small roll is listed once, and then a single draw picks one.
    """

    def __init__(self, dice: Dice, rolls: Rolls) -> None:
        self._dice = dice
        self._rolls = rolls
        self._draw = rolls.draw
        self._listed = [(dice.modifier, 0)] if dice.is_sum() else []
        for count, sides in dice.terms:
            sign = 1 if count > 0 else -1
            for _ in range(abs(count)):
                is_small = len(self._listed) * sides <= _MOST_LISTED
                self._listed = [
                    (total + sign * face, tops + (sign * face == sides))
                    for total, tops in (self._listed if is_small else ())
                    for face in range(1, sides + 1)
                ]
        self._count = len(self._listed)

    def once(self) -> tuple[int, int]:
        """An ordinary throw."""
        if self._count:
            return self._listed[self._draw() * self._count // DRAWS]
        return self._rolls.throw(self._dice, 0, TOP_FACE)

    def doubled(self) -> tuple[int, int]:
        """A throw of twice the dice, if a roll may have so many."""
        fits = 2 * self._dice.count() <= MOST_DICE
        return self._rolls.throw(self._dice.doubled() if fits else self._dice, 0, TOP_FACE)
