"""The taps that answer a task, and turn to one that waits."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.results import questions
from site_assets.widgets.tracker.places import PARTY_PANE, place_of
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.tracker.views.task_view import is_unrolled, waiting_view
from site_assets.widgets.ui.html import Html
from woundlib.core.compat import Callable
from woundlib.core.errors import RefusedError
from woundlib.party import Party
from woundlib.party.events.task import Task


def start(tracker: Tracker) -> None:
    """Open on the question that was last in hand."""
    if tracker.storage.party.task and not tracker.panel:
        tracker.attend_to(tracker.storage.party.task)


def notices(tracker: Tracker) -> list[Html]:
    """The whole party's tasks that are out of sight. A member's own is in their row."""
    tasks = [task for task in tracker.storage.party.tasks if task is not tracker.task]
    return [waiting_view(task) for task in tasks if place_of(task) == PARTY_PANE]


def on_attend(tracker: Tracker, tap: Tap) -> None:
    task = tracker.storage.party.task_of(tap.value)
    if tracker.panel:
        tracker.put_panel_aside()
    if task:
        tracker.attend_to(task)


def on_answer(tracker: Tracker, tap: Tap) -> None:
    _in_task(tracker, lambda party: questions.act_on(tap, party, tracker.asked))


on_back = on_answer


def on_go_on(tracker: Tracker, tap: Tap) -> None:
    _in_task(tracker, lambda party: party.carry_on(tracker.asked, phone_dice=bool(tap.value)))


def on_stop(tracker: Tracker, _tap: Tap) -> None:
    _in_task(tracker, lambda party: party.stop_here(tracker.asked))


def on_cancel(tracker: Tracker, tap: Tap) -> None:
    task = _shown(tracker)
    if is_unrolled(tracker.storage.party, task):
        put_aside(tracker, task)
    elif task.revises:
        on_answer(tracker, tap)
    else:
        tracker.storage.change(lambda party: party.cancel(tracker.asked))
        put_aside(tracker, task)


def go_back(tracker: Tracker, task: Task) -> None:
    """The browser's Back takes back a face, and from the first question it cancels.

    It never drops dice that the table has seen, which takes Cancel: the question waits.
    """
    if task.real_dice and task.answers and not task.stale:
        on_answer(tracker, Tap(tracker.id, "back"))
    elif task.done or task.answers or task.revises:
        put_aside(tracker, task)
    else:
        on_cancel(tracker, Tap(tracker.id, "cancel"))


def put_aside(tracker: Tracker, task: Task) -> None:
    """Stop showing a task."""
    tracker.asked = ""
    tracker.look_at(place_of(task))


def _shown(tracker: Tracker) -> Task:
    if tracker.task is None:
        raise RefusedError("Nothing is waiting for an answer.")
    return tracker.task


def _in_task(tracker: Tracker, event: Callable[[Party], None]) -> None:
    tracker.turn_to(place_of(_shown(tracker)))
    tracker.happen(event, answering=True)
