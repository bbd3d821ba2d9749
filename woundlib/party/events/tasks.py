"""The tasks that are waiting. Each holds up the characters in it, and nobody else."""

from woundlib.core.compat import Sequence
from woundlib.core.errors import RefusedError
from woundlib.party.events.corrections import ANSWER, revising
from woundlib.party.events.early_rests import allow_for_early_rests
from woundlib.party.events.event import Draft, Phone
from woundlib.party.events.task import Task
from woundlib.party.events.timeline import Timeline


def must_be_free(tasks: Sequence[Task], items: Sequence[str]) -> None:
    """Refuse a change to any item that a task holds."""
    for task in tasks:
        if [item for item in task.holds() if item in items]:
            raise RefusedError(f"Finish or cancel “{task.title}” first.")


def in_step(tasks: Sequence[Task], before: Timeline, after: Timeline, phone: Phone) -> list[Task]:
    """The tasks for a timeline that has moved on.

    One whose characters have changed under it starts again with the answers that it has. An event
    that has come to a question in being played again gains a task, which asks it.
    """
    waiting, kept = after.waiting(), []
    for task in tasks:
        ids = task.members()
        if task.revises:
            if ids[0] not in waiting or waiting[ids[0]].id != task.revises:
                continue
            del waiting[ids[0]]
        is_same = all(before.roster.by_id.get(id_) is after.roster.by_id.get(id_) for id_ in ids)
        if task.days and not (is_same or task.revises):
            allow_for_early_rests(task.draft, after, phone)
        kept.append(task if is_same else Task.restore(task.dump() | {"asking": True}, after.roster))
    return [_asking(after, item) for item in sorted(waiting)] + kept


def _asking(timeline: Timeline, item: str) -> Task:
    entry = timeline.waiting()[item]
    outcome, part = entry.outcomes[item], entry.part(item)
    part.update({"days": outcome.days} if outcome.days else {})
    task = Task(Draft(entry.event.kind, [(item, part)], dict(entry.event.about)))
    task.revises, task.real_dice = entry.id, "real" in part
    for step in task.steps:
        step.spare = list(outcome.facts.get("answers", part.get("answers")) or ())
    task.catch_up(timeline.roster, max(1, task.days))
    return task


def answered(task: Task, timeline: Timeline) -> Draft:
    """The draft that gives a waiting event all the answers that its task has gathered."""
    entry, (item, given) = timeline.find(task.revises), task.completed(timeline.roster).parts[0]
    assert entry
    part = {name: value for name, value in entry.part(item).items() if name != "real"}
    more = {name: given[name] for name in ("answers", "real") if name in given}
    return revising(ANSWER, entry, {item: part | more})
