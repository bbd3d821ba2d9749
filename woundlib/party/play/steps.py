"""Plays any step on the member or setting that it is for."""

from woundlib.core.compat import Any, Callable, Values
from woundlib.core.errors import RefusedError
from woundlib.core.sources import Spare, first_of, rolling
from woundlib.party.play import bookkeeping
from woundlib.party.play import step as steps
from woundlib.party.play.course import Course
from woundlib.party.play.step import Step
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.state.history import LAST_DAY
from woundlib.party.state.member import Member
from woundlib.party.state.patches import difference, patched
from woundlib.party.state.roster import is_setting, read_value, setting

# What the words for an edit are not made from.
_UNTOLD = ("history", "joined", "ids")


class Waiting(Exception):  # noqa: N818 - control flow, and no error
    """A step has come to a question that only a person can answer, with these `answers` so far."""

    def __init__(self, answers: list[list[Any]]) -> None:
        super().__init__()
        self.answers = answers


def play(
    step: Step, item: str, value: Any, catalogue: Catalogue, course: Course | None = None
) -> tuple[Any, Values]:
    """An item's value after a step, and the facts. A step that runs rules needs its `course` run.

    It raises a WoundError if the step is refused.
    """
    if is_setting(item):
        return _on_setting(step, item, value, catalogue), {}
    if step.do == steps.JOIN:
        if value:
            raise RefusedError("They are in the party already.")
        return read_value(item, step.part["member"], catalogue), {}
    if step.do == steps.PUT:
        new = read_value(item, step.part["state"], catalogue)
        return new, comparison(value, new) if value and new else {}
    if value is None:
        raise RefusedError("They are not in the party.")
    if step.do == steps.REMOVE:
        return None, {}
    new, facts = course.finish(step) if course else (_edited(step, value, catalogue), {})
    ending = [it for it in new.ailments if it.id in step.part.get("ends", ())]
    if ending:
        new = new.but(ailments=[it for it in new.ailments if it.id not in step.part["ends"]])
        facts["ended"] = facts.get("ended", []) + [ailment.text for ailment in ending]
    is_rest = "days" in step.part and not (step.part.get("out") or value.character.dead)
    if is_rest or step.do in (steps.SET, steps.RULES, steps.AILMENT):
        facts |= comparison(value, new)
    return new, facts


def run_course(
    step: Step, member: Member, spare: Spare, dice: Callable[[int], int] | None
) -> Course:
    """A step's whole course, on spare answers and then dice. It raises `Waiting` if it must ask."""
    course = Course(member, step.part)
    while course.done < step.days:
        result = course.take(first_of(spare, rolling(dice)))
        if result and result.question:
            raise Waiting(course.answers + result.answers + spare.left)
    return course


def comparison(old: Member, new: Member) -> Values:
    """The facts from which a change to a member is told: how they `were`, and a patch to `now`."""
    were, now = [{k: v for k, v in it.saved().items() if k not in _UNTOLD} for it in (old, new)]
    if old.note == new.note:
        were, now = [{k: v for k, v in state.items() if k != "note"} for state in (were, now)]
    return {"were": were, "now": difference(were, now)}


def _edited(step: Step, member: Member, catalogue: Catalogue) -> Member:
    part = step.part
    if step.do == steps.RULES:
        return bookkeeping.put_under(member, catalogue.playable(part["to"]), part.get("fields"))
    edits = {
        steps.SET: bookkeeping.set_values,
        steps.AILMENT: bookkeeping.set_ailment,
        steps.HISTORY: bookkeeping.set_history,
    }
    return edits[step.do](member, step) if step.do in edits else member


def _on_setting(step: Step, item: str, state: Values, catalogue: Catalogue) -> Any:
    if step.do == steps.MOVE:
        state = setting(min(state.get("value", 1) + step.days, LAST_DAY))
    elif step.do == steps.PATCH:
        state = patched(state, step.part["patch"])
    else:
        state = step.part.get("state", state)
    return read_value(item, state, catalogue)
