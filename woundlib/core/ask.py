"""The questions that a rule may ask.

A rule is a procedure `(character, ask, **arguments)`. It never rolls: it asks for what it cannot
know, and whoever stands behind `ask` answers with random dice, real dice, a recording or every
possibility in turn. Each question returns only what the rule can tell apart, which is what keeps
exact odds affordable.

`name` is the die's name in a scenario. `about` picks its wording where one name serves several
purposes, and any further keywords are facts for that wording.
"""

from woundlib.core.compat import Any, Sequence
from woundlib.core.dice import Dice
from woundlib.core.table import Table

ONES = "ones"
TOP_FACE = "top_face"
# No rule tells two 1s from three, or one top face from two.
WATCHED_UP_TO = {"": 0, ONES: 2, TOP_FACE: 1}
NO_ROW_LEFT = "The dice can land on no row that is left."


def passes(face: int, needed: int, *, high: bool) -> bool:
    """Whether a face meets a check."""
    return face >= needed if high else face <= needed


class Ask:
    """What stands behind a procedure."""

    # Whether `tell` and `mark` are heard. If not, a busy rule may skip working out what to say.
    is_heard = True

    def die(self, name: str, sides: int, about: str = "", **facts: Any) -> int:
        """The face of one die."""
        raise NotImplementedError

    def row(
        self, name: str, table: Table, sides: Any = 0, skip: Sequence[Any] = (), modifier: int = 0
    ) -> Any:
        """The key of the row that the table's dice land on, rolling again on any key in `skip`.

        `sides` picks other dice than its usual ones. With a `modifier`, a total past either end
        takes the end row.
        """
        raise NotImplementedError

    def check(
        self,
        name: str,
        needed: int,
        *,
        sides: int = 20,
        times: int = 1,
        high: bool = False,
        about: str = "",
        **facts: Any,
    ) -> bool:
        """Whether the worst of `times` dice is `needed` or less; with `high`, or more."""
        raise NotImplementedError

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
        """0 if the highest of `times` d20s is `needed` or less, and otherwise its face.

        With `only`, the rule cares for that face alone, and any other failure gives -1.
        """
        raise NotImplementedError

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
        """A total, and how many of the dice kept show what `watch` names (see `WATCHED_UP_TO`).

        The `drop` highest dice do not count. Of `times` such pools the lowest stands, and the
        first on a tie. The total is held `within` the range that the rule can tell apart.
        Only a pool of like dice can drop any. A d66 is watched as one die, from 11 to 66.
        """
        raise NotImplementedError

    def choice(self, name: str, options: Sequence[Any] | None = None, label: str = "") -> Any:
        """A person's answer to one of the rule set's `choices`, narrowed to `options` if given.

        One answer serves the whole action. `label` words the question in place of the field's.
        """
        raise NotImplementedError

    def verdict(self, name: str, label: str) -> bool:
        """Whether a save that has no numbers is passed. It is told as a `save` event.

        The choice `name` may give the verdict in advance. Failing that, `SAVE_CHANCE` may
        give a percentage, and a d20 decides. With neither, a person is asked each time, and the
        odds take an even chance.
        """
        raise NotImplementedError

    def suppose(self, name: str, answer: Any) -> None:
        """In a procedure that only the odds run, give a choice its answer in advance."""
        raise NotImplementedError

    def tell(self, kind: str, **facts: Any) -> None:
        """Report that something happened."""

    def so(self, kind: str, **facts: Any) -> None:
        """Report what follows from the last roll, or from the last thing told."""

    def mark(self, table: Table, key: Any) -> None:
        """Point to a table row that applies, though no die landed on it."""
