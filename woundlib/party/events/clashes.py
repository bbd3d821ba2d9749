"""Steps made apart that cannot both stand: two values for one field, or a change and a removal."""

from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.party.play import step as steps
from woundlib.party.play.step import Step

# Stands for all of a step that has no fields.
WHOLE = "*"
_NO_CHANGE = (steps.MOVE, steps.EXPIRE, steps.JOIN, steps.REMOVE, steps.HISTORY)


class Clashes:
    """By id, the fields of each step that is `held`, and the ids of those that `stand`.

    Of steps that clash, the one of lowest `rank` stands. A later step that saw both settles it.
    """

    def __init__(self, order: Sequence[Step], rank: Callable[[Step], Any], *, is_foe: bool) -> None:
        self.held: dict[str, list[str]] = {}
        self.stand: list[str] = []
        self._rank = rank
        setters: dict[str, list[Step]] = {}
        for step in order:
            for field in _claims(step):
                setters.setdefault(field, []).append(step)
        for field in sorted(setters):
            self._weigh_values(field, setters[field])
        removals = [step for step in order if step.do == steps.REMOVE]
        if removals and not is_foe:
            self._weigh_removals(removals, [step for step in order if step.do not in _NO_CHANGE])

    def _weigh_values(self, field: str, setters: list[Step]) -> None:
        latest = [it for it in setters if not [other for other in setters if other.saw(it)]]
        if [it for it in latest if _claims(it)[field] != _claims(latest[0])[field]]:
            winner = self._best(latest)
            self.stand.append(winner.id)
            for step in [it for it in setters if it.is_apart_from(winner)]:
                self._hold(step, field if step.do == steps.SET else WHOLE)

    def _weigh_removals(self, removals: list[Step], changes: list[Step]) -> None:
        changes = [it for it in changes if all(it.is_apart_from(other) for other in removals)]
        if changes:
            is_removed = self._best(removals + changes) in removals
            self.stand += [step.id for step in (removals if is_removed else changes)]
            for step in changes if is_removed else removals:
                self._hold(step, WHOLE)

    def _best(self, rivals: list[Step]) -> Step:
        return rivals[
            min([(self._rank(it), it.stamp, it.id, at) for at, it in enumerate(rivals)])[-1]
        ]

    def _hold(self, step: Step, field: str) -> None:
        self.held.setdefault(step.id, []).append(field)


def without(part: Values, fields: Sequence[str]) -> Values | None:
    """What is left of a part without some fields, if anything is."""
    left = {name: value for name, value in part.get("fields", {}).items() if name not in fields}
    return None if WHOLE in fields or not left else part | {"fields": left}


def _claims(step: Step) -> Values:
    """The values that a step sets outright, by field."""
    if step.do == steps.SET:
        return dict(step.part["fields"])
    if step.do == steps.RULES:
        return {":rules": step.part["to"]}
    # Two orders of the party are no matter for a question: the later stands.
    is_value = step.do == steps.PUT and type(step.part["state"].get("value")) is not list
    return {":state": step.part["state"]} if is_value else {}
