"""How a rule set deals the one ordinary hit on which rule sets are compared."""

from woundlib.core.compat import Callable, Sequence, Values


class OrdinaryHit:
    """A comparable character, the hit that they take, and `words` that state the assumptions.

    `fields(level)` gives a character's fields besides CON and HP, and the `blow` is a procedure
    `(who, ask, damage, edged)`.
    """

    def __init__(
        self,
        fields: Callable[[int], Values],
        blow: Callable[..., None],
        words: str,
        *,
        ignoring: Sequence[str] = (),
    ) -> None:
        self.fields = fields
        self.blow = blow
        self.words = words
        self.ignoring = ignoring
