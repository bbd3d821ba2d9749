"""A place on the screen is a member's id, for their pane, or one of these two."""

from woundlib.party.events.task import Task

PARTY_PANE, BAR = "", "-"


def place_of(task: Task) -> str:
    """Days pass in the party's pane, and dice for several are rolled there."""
    if not task.revises and (task.days or (task.step.purpose and task.members()[1:])):
        return PARTY_PANE
    return task.step.member
