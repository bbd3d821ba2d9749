"""A line of odds, such as "With no help: lives 34%", as a rule set declares it."""

from woundlib.core.compat import Any, Callable, Sequence
from woundlib.core.result import Call
from woundlib.odds.distribution import Outcome
from woundlib.odds.fates import DEAD, FATES, MAIMED, WOUNDED, Before


class OddsLine:
    """The odds of a call: `sort` puts each outcome into one of `cases`, listed best first.

    `also` has a (label, test) for each further chance, which may overlap the cases. The line
    shows the labels in `lead`, leaving out any at 0% but the one named as `hope`. With `again`,
    the call is repeated while `again(character)` is true.
    """

    def __init__(
        self,
        title: str,
        call: Call,
        cases: Sequence[str],
        sort: Callable[[Outcome], str],
        *,
        lead: Sequence[str],
        hope: str = "",
        also: Sequence[tuple[str, Callable[[Outcome], Any]]] = (),
        note: str = "",
        again: Callable[[Any], Any] | None = None,
        merge_key: Callable[[Any], Any] = repr,
        watch: Sequence[Any] = (),
        ignoring: Sequence[str] = (),
    ) -> None:
        self.title = title
        self.call = call
        self.cases = cases
        self.sort = sort
        self.lead = lead
        self.hope = hope
        self.also = also
        self.note = note
        self.again = again
        self.merge_key = merge_key
        self.watch = watch
        self.ignoring = ignoring


def harm(title: str, call: Call, **more: Any) -> OddsLine:
    """The chances that a call wounds, maims or kills."""
    before = Before(call.who)
    lead = [WOUNDED, MAIMED] + [label for label, _ in more.get("also", ())] + [DEAD]
    return OddsLine(title, call, FATES, lambda end: before.fate(end.character), lead=lead, **more)


def survival(title: str, call: Call, lead: str, **more: Any) -> OddsLine:
    """The chances of living through a call, led by "lives" or by "dies"."""
    return OddsLine(title, call, ("lives", "dies"), _lives, lead=(lead,), **more)


def _lives(outcome: Outcome) -> str:
    return "dies" if outcome.character.dead else "lives"
