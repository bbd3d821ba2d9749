"""A save: one party as a backup document, with all that play needs to go on after a reload."""

from woundlib.core.compat import Any, Callable, Sequence, Values, json_text
from woundlib.core.errors import InputError
from woundlib.core.faults import Faults, typed
from woundlib.party.events.event import Phone
from woundlib.party.events.recording import recorded
from woundlib.party.events.task import Task
from woundlib.party.events.timeline import Page
from woundlib.party.events.undo import Reversal, reversal_of_event
from woundlib.party.party import Party
from woundlib.party.play.step import shaped
from woundlib.party.state.checks import ID, texts, whole_from, whole_letters
from woundlib.party.storage import migration, old_task
from woundlib.party.storage.document import LARGEST_FILE, document, read_document
from woundlib.party.storage.saved_party import (
    SAVE_ONLY,
    LogReader,
    former_keys,
    party_pieces,
    read_party,
    with_log,
)


def write_save(party: Party, pages: Sequence[list[int]] = ()) -> str:
    """The save's text. `pages` has the [number, size] of each page of its log."""
    timeline, undos, redos = party.timeline, party.history.undos, party.history.saved_redos()
    more = (
        ("undo", [reversal.json() for reversal in undos]),
        ("redo", [reversal.json() for reversal in redos]),
        ("tasks", json_text([task.dump() for task in party.tasks])),
        ("pages", json_text(list(pages))),
        ("unsettled", json_text(list(timeline.unsettled))),
        ("device", json_text(party.phone.device)),
    )
    keys = former_keys(party, list(timeline.entries) + undos + redos)
    return document([party_pieces(party, [it.json() for it in timeline.entries], keys, more)])


def read_save(
    text: str, parse: Callable[[Any], Any], page_of: Callable[[Party, int, int], Page]
) -> Party:
    """The party that `write_save` wrote. `page_of` gives its page with a number and a size."""
    parties = typed(read_document(text, parse).get("parties"), list)
    if len(parties) != 1:
        raise InputError("A save holds one party.")
    saved = parties[0]
    party, faults = read_party(saved, SAVE_ONLY, is_save=True), Faults(saved)
    if "\\ud" in text or "\\uD" in text:
        # Much of it is checked only when it is used, but must be fit to write out again.
        faults.attempt("", whole_letters, json_text(saved))
    log = faults.each("log", "log entry", LogReader(party.catalogue).entry)
    pages = [page_of(party, *page) for page in faults.each("pages", "page", _read_page)]
    unsettled = faults.attempt("unsettled", texts, faults.part("unsettled", []))
    faults.finish()
    party.timeline = with_log(party.timeline, log).but(pages=pages, unsettled=unsettled)
    if migration.is_old(saved):
        _resume_old(party, saved)
    else:
        party.phone = Phone(
            ID.read(saved["device"]) if "device" in saved else "", party.timeline.stamp
        )
        party.history.undos = faults.each("undo", "undo step", Reversal.restore)
        party.history.redos = faults.each("redo", "redo step", Reversal.restore)
        party.tasks = faults.each("tasks", "task", lambda it: Task.restore(it, party.roster))
        faults.finish()
    party.turn_to(party.timeline)
    party.last_save = text
    return party


def _resume_old(party: Party, saved: Values) -> None:
    party.history.undos, party.history.redos = [
        migration.reversals(saved, it) for it in ("undo", "redo")
    ]
    old = saved.get("task")
    if old is None:
        return
    try:
        draft, before = old_task.finished_steps(old, party.roster), party.timeline
        if draft.parts:
            party.timeline = recorded(before, party.phone, draft)
            party.history.push(reversal_of_event(before, party.timeline))
        party.tasks = [Task.restore(old_task.upgraded_task(old, party.roster), party.roster)]
        party.tasks[0].alerts = texts(old.get("alerts", []))
    except migration.MISSHAPEN + (ZeroDivisionError,):
        raise InputError("task: it is damaged.") from None


def _read_page(saved: Any) -> list[int]:
    number, size = shaped(saved, (int, int), "it is a number and a size.")
    return [whole_from("number", number, 1), whole_from("size", size, 0, LARGEST_FILE)]
