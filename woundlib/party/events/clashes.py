"""Steps made apart that cannot both stand.

They are two values for one field, a change and a removal, or two corrections of one event.
"""

from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.party.events.entry import Entry
from woundlib.party.play import step as steps
from woundlib.party.play.step import Step

# Stands for all of a step that has no fields.
WHOLE = "*"
# The kind of event that puts other values into an earlier one.
CORRECT = "correct"
# The kind that settles a clash.
CHOOSE = "choose"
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
        latest = _latest(setters)
        if [it for it in latest if _claims(it)[field] != _claims(latest[0])[field]]:
            winner = _best(latest, self._rank)
            self.stand.append(winner.id)
            for step in [it for it in setters if it.is_apart_from(winner)]:
                self._hold(step, field if step.do == steps.SET else WHOLE)

    def _weigh_removals(self, removals: list[Step], changes: list[Step]) -> None:
        changes = [it for it in changes if all(it.is_apart_from(other) for other in removals)]
        if changes:
            is_removed = _best(removals + changes, self._rank) in removals
            self.stand += [step.id for step in (removals if is_removed else changes)]
            for step in changes if is_removed else removals:
                self._hold(step, WHOLE)

    def _hold(self, step: Step, field: str) -> None:
        self.held.setdefault(step.id, []).append(field)


class Verdicts:
    """By id, the verdict that is `standing` on each event: False, True, or a part in its place.

    The latest counts, unless a correction and another verdict were given apart. That event is then
    `disputed`, and the one of lowest `rank` counts. `held` has, by id, what the others were on.
    """

    def __init__(self, entries: Sequence[Entry], item: str, rank: Callable[[Step], Any]) -> None:
        self.standing: Values = {}
        self.disputed: list[str] = []
        self.held: dict[str, list[str]] = {}
        self._kinds = {entry.id: entry.event.kind for entry in entries}
        revisions: dict[str, list[Step]] = {}
        for entry in _in_force(entries, item):
            part = entry.event.parts[item]
            for id_ in part.get("verdicts", ()):
                revisions.setdefault(id_, []).append(Step(entry.event, part))
        for id_ in sorted(revisions):
            winner, latest = revisions[id_][-1], _latest(revisions[id_])
            if id_ in self._kinds and self._disagree(id_, latest):
                winner = _best(latest, rank)
                self.disputed.append(id_)
                for step in [it for it in revisions[id_] if it.is_apart_from(winner)]:
                    self.held.setdefault(step.id, []).append(id_)
            self.standing[id_] = winner.part["verdicts"][id_]

    def _disagree(self, id_: str, latest: list[Step]) -> bool:
        # Who rolls the dice is no part of what a correction says.
        given = [step.part["verdicts"][id_] for step in latest]
        given = [it | {"real": True} if type(it) is dict else it for it in given]
        is_corrected = CORRECT in [self._kinds[step.id] for step in latest]
        return is_corrected and any(it != given[0] for it in given)


def _in_force(entries: Sequence[Entry], item: str) -> list[Entry]:
    """An undo `lifts` a choice, since a further verdict would only settle the clash another way."""
    lifted, kept = [], []
    for entry in entries[::-1]:
        part = entry.event.parts[item]
        if "verdicts" not in part or entry.id in lifted:
            continue
        if part.get("lifts"):
            lifted.append(part["lifts"])
        else:
            kept.append(entry)
    return kept[::-1]


def _latest(rivals: list[Step]) -> list[Step]:
    return [it for it in rivals if not [other for other in rivals if other.saw(it)]]


def _best(rivals: list[Step], rank: Callable[[Step], Any]) -> Step:
    return rivals[min([(rank(it), it.stamp, it.id, at) for at, it in enumerate(rivals)])[-1]]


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
    if step.do == steps.AILMENT and "id" in step.part and "ailment" in step.part:
        return {f":ailment {step.part['id']}": step.part["ailment"]}
    if step.do == steps.EDIT and step.part["action"] == "change_wound":
        return _within(f":wound {step.part.get('id')}", step.part.get("with", {}).get("fields"))
    if step.do == steps.HISTORY and len(step.part["lines"]) == 1:
        line = step.part["lines"][0]
        return _within(f":line {line[0]}", line[-1]) if type(line) is list and line else {}
    # Two orders of the party are no matter for a question: the later stands.
    is_value = step.do == steps.PUT and type(step.part["state"].get("value")) is not list
    return {":state": step.part["state"]} if is_value else {}


def _within(owner: str, fields: Any) -> Values:
    return {f"{owner} {name}": fields[name] for name in fields} if type(fields) is dict else {}
